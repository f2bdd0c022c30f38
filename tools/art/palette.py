"""Every colour in the art, as ramps of outline, shade, base and light.

Shades lean purple and lights lean yellow. A colour is named by ramp and step, such as `wood2`.
"""

from pygame import Color

MATERIALS = {
    "wood": "5a3436 a2653f cf9558 ecc080",
    "birch": "6e4a44 c49a6c e8c996 f8e4b8",
    "walnut": "38202c 62382f 8c5538 b87c4c",
    "floor": "ad8f78 c4a688 ccb091 d3b99a",
    "carpet": "6f8496 8498a8 8ca1b0 9db1bd",
    "sage": "5f7f74 7f9f88 8bab90 b4ccaa",
    "clay": "96544e c07a62 d08e70 eec49c",
    "mint": "8aa8a8 b4d0c8 d2e2d2 eceedc",
    "stone": "948a90 bcb2ac cec6bc e0dace",
    "wall": "5d5670 cfc2b4 ebe0cc f8f1e0",
    "brick": "86484a b06858 c47c64 d8a488",
    "steel": "2b2a40 454a66 6b7491 9ba6bd",
    "ink": "1c1828 2e2a42 443e5c 6a6488",
    "leaf": "1f4038 2f7048 55a34f 9bd060",
    "sky": "78b0e8 98c8f0 bce0f6 eaf6fc",
    "city": "5c7098 7890b4 98b2d0 f0ecd0",
    "parquet": "a8845c cca874 d6b480 dec08e",
    "terrazzo": "84948c a8b8a8 bcc8b4 d8dcc4",
    "chalkboard": "1c3434 285044 346450 5c8c6c",
    "lime": "4c6850 84a868 a8c880 cce0a0",
    "lino": "98a8b4 c4d0d0 d6e0dc e2eae2",
    "powder": "546890 a0bcd8 b0cce2 cce0ee",
    "peach": "98586c e09c98 f4bcac fcdcc8",
}
CLOTHES = {
    "red": "5c2438 a53e48 dc5a52 f4907a",
    "orange": "6e3428 c4602c f08c3c fcbc70",
    "yellow": "6e4230 cf9436 f4c64c fce88c",
    "green": "1f4038 38804c 5cb058 9cd878",
    "teal": "203c4c 2f6e76 449c94 7cc8b0",
    "blue": "252d5a 3a5cac 5590dc 8fc4f4",
    "navy": "181a38 283060 3a4884 5a6eac",
    "purple": "34224e 604094 8c64c4 bc98e4",
    "pink": "6c2c50 cc6490 f494b4 fcc8d4",
    "white": "565a78 b4bace e4e7ec fdfaf2",
    "grey": "34344a 666a82 9094a8 bcc0cc",
    "black": "14121e 262436 3a384e 5c5a74",
}
HAIR = {
    "black": "14121e 26223a 3a3450 625c84",
    "brown": "2c1a24 4c2e2c 6c4434 966844",
    "chestnut": "48222a 823e2c b06236 dc9450",
    "blond": "6e4230 cc9844 f0cc68 fcf0a8",
    "red": "541c2c 9c3038 d45040 f48c60",
    "grey": "44445c 8488a0 b8bccc e8eaf0",
    "pink": "6c2c50 c8608c f08cb0 fcc8d8",
    "blue": "1c2450 304c98 4878cc 84b4f0",
}
SKIN = {
    "light": "804848 eab496 fcd8b8 ffecd4",
    "warm": "744038 dc9c70 f4c090 fcdcb0",
    "tan": "55302e b47450 d49c6c e8b888",
    "deep": "38202a 7c4c38 a06848 bc8660",
}
# Stand-ins on the doll sheet, which the game swaps for the colours of a person's look.
STAND_INS = {
    "skin": "805040 c09070 e0b090 f0d0b0",
    "hair": "400040 800080 c000c0 ff60ff",
    "top": "004040 008080 00c0c0 60ffff",
    "bottom": "000040 000080 0000c0 6060ff",
}
# For the patients and pupils, who are part of the furniture.
BODIES = {f"{name}_hair": steps for name, steps in HAIR.items()} | {
    f"{name}_skin": steps for name, steps in SKIN.items()
}
RAMPS = {
    name: [Color(f"#{step}") for step in steps.split()]
    for name, steps in (MATERIALS | CLOTHES | STAND_INS | BODIES).items()
}
SHADOW = Color(52, 32, 76, 60)


def colour(name: str) -> Color:
    return SHADOW if name == "shadow" else RAMPS[name[:-1]][int(name[-1])]
