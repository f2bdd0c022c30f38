"""Portrait parts, 32×32: shoulders, a head, its faces, and each haircut in a back and a front layer."""

from tools.art.canvas import Canvas, grid

Point = tuple[int, int]
CAP_LINE = 9
# The left half of each face from the brow down, which is mirrored.
FACES = {
    "neutral": "..www... ........ ...##... ..#+#... ..###... ...ww... .**...0. .......0 ........",
    "happy": "...ww... ........ ........ ..###... .#...#.. ........ ***..000 ......0! .......0",
    "sad": "....qq.. ..qq.... ........ .####... ..+##... ..dww... ..f..... .......0 ......0.",
    "angry": ".qq..... ...qq... .###qq.. ..+###.. ..+w#... ........ ***...00 .....0++ .....000",
    "shy": "....w... ..ww.... ........ ..###... ..+##... ...##... *!*!*... .***...0 ........",
    "tired": "........ ..qqq... ........ ........ .#####.. ..#w#... ..111... .......0 .......1",
    "shocked": "..qqq... ........ ..###... .#+++#.. .#+#+#.. ..###... .......0 ......0# .......0",
    "smitten": "...ww... ........ .!!.!!.. .!+!!!.. ..!!!... ...!.... ***..000 ......0! .......0",
    "crying": "....qq.. ..qq.... ........ .#####.. ..fdf... ..fd.... ..fd..00 ..df.0#! ...f..00",
}
# The lower edge of the fringe, from left to right.
FRINGES: dict[str, tuple[Point, ...]] = {
    "short": ((6, 17), (8, 12), (11, 10), (12, 12), (15, 9), (17, 12), (20, 10), (23, 12), (25, 17)),
    "parted": ((6, 17), (8, 13), (13, 11), (17, 8), (19, 6), (21, 9), (24, 12), (25, 17)),
    "spiky": ((6, 16), (8, 10), (10, 12), (12, 8), (15, 12), (18, 8), (21, 11), (23, 9), (25, 16)),
    "curly": ((5, 17), (8, 12), (10, 12), (12, 10), (15, 12), (18, 10), (21, 12), (23, 12), (26, 17)),
    "buzz": ((7, 14), (8, 9), (11, 8), (20, 8), (23, 9), (24, 14)),
    "bob": ((5, 24), (8, 25), (7, 19), (8, 11), (23, 11), (24, 19), (23, 25), (26, 24)),
    "long": ((5, 28), (7, 30), (7, 15), (12, 11), (15, 7), (16, 7), (19, 11), (24, 15), (24, 30), (26, 28)),
    "ponytail": ((6, 20), (8, 13), (11, 10), (13, 8), (15, 11), (20, 11), (23, 13), (25, 20)),
    "bun": ((6, 20), (7, 14), (11, 10), (15, 8), (16, 8), (20, 10), (24, 14), (25, 20)),
    "wavy": ((4, 25), (7, 27), (6, 21), (8, 14), (14, 11), (19, 7), (23, 12), (25, 20), (24, 27), (27, 25)),
}
# Ovals of hair behind the head.
MASSES: dict[str, tuple[tuple[int, int, int, int], ...]] = {
    "bob": ((3, 6, 26, 21), (4, 18, 24, 9)),
    "long": ((4, 5, 24, 20), (3, 12, 26, 26)),
    "ponytail": ((22, 2, 8, 10), (25, 6, 6, 19)),
    "bun": ((11, 1, 10, 7),),
    "wavy": ((3, 7, 26, 13), (2, 16, 28, 8), (1, 22, 30, 9)),
}
# The left half of each neckline: 0123 is skin, qwer the top, asdf white and zxcv navy.
COLLARS = {
    "tee": "..r111 ..r122 ...rrr ...... ......",
    "shirt": ".+=111 .++=12 ..+++w ...+.r .....+",
    "suit": ".w+111 .w++=! .rw++! ..rw+! ...rw!",
    "hoodie": "...111 ....11 ...+.. ...+.. ...=..",
    "cardigan": ".rr111 .rr+12 ..r+++ ..r+++ ..$r++",
    "vest": ".qe+=111 .qe++=12 .qerw+++ .qeeew++ .qereeww",
    "tracksuit": "......qr... ......qrrw1 ...+++.!rrw ..++....!.= .++......!$ .+........$",
    "apron": "..qe.111 ..qe.s12 ..qe..ss .qrrrrrr .qe$eeee",
    "scrubs": ".wr111 ..wr12 ...wr2 ....wr .....w",
    "nurse_cardigan": "vxr111 vxer12 .vxer2 .vxeer .+xeee",
    "white_coat": "sfar111 sffar12 .sfaerr sffaeee .sffaee",
}
SHOULDERS = {"vest": "white", "apron": "white", "white_coat": "white", "nurse_cardigan": "navy"}
CURLS = ((2, 11), (23, 11), (2, 5), (23, 5), (6, 1), (19, 1), (12, 1), (7, 6), (18, 6), (13, 5))


def _blank() -> Canvas:
    return Canvas(32, 32)


def _head() -> Canvas:
    head = (
        _blank()
        .fill("skin1", 6, 17, 20, 4)
        .fill("skin1", 5, 17, 22, 3)
        .oval("skin2", 7, 5, 18, 16)
        .oval("skin2", 7, 11, 18, 15)
    )
    return head.fill("skin1", 13, 25, 6).outlined("skin0").dots("skin1", (16, 20))


def _face(mood: str) -> Canvas:
    half = _blank().put(grid(FACES[mood], "skin", "walnut", "blue"), 8, 14)
    return half.mirrored().put(half)


def _hair(style: str) -> Canvas:
    fringe, hair = FRINGES[style], _blank()
    top = {"buzz": 4, "bun": 4}.get(style, 3)
    dome = _blank().oval(
        "hair2", fringe[0][0] - (style != "buzz"), top, 32 - 2 * fringe[0][0] + 2 * (style != "buzz"), 20
    )
    hair.put(dome.cut(0, 0, 32, 8)).shape("hair1", *fringe, (fringe[-1][0], 8), (fringe[0][0], 8))
    hair.shape("hair2", *((x, y - 2) for x, y in fringe), (fringe[-1][0], 7), (fringe[0][0], 7))
    for x in (0, 32 - fringe[0][0] - 1):
        hair.put(dome.cut(x, 8, fringe[0][0] + 1, 7), x, 8)
    if style == "curly":
        for x, y in CURLS:
            hair.oval("hair1", x, y, 7, 7).oval("hair2", x, y, 6, 6).fill("hair3", x + 2, y + 1, 2)
    elif style == "spiky":
        for x, y, root in ((3, 6, 9), (8, 1, 11), (15, 1, 16), (22, 1, 20), (28, 5, 23)):
            hair.shape("hair2", (x, y), (root - 4, 8), (root + 3, 7))
    if style != "curly":
        hair.line("hair3", (9, top + 4), (11, top + 3), (14, top + 3)).fill("hair3", 17, top + 2, 3)
    if style != "buzz":
        hair.line("hair1", (12, 8), (11, 10)).line("hair1", (21, 7), (22, 10))
    return hair.outlined("hair0")


def _back_hair(style: str) -> Canvas:
    hair = _blank()
    for x, y, w, h in MASSES.get(style, ()):
        hair.oval("hair1", x, y, w, h)
    for x, y, w, h in MASSES.get(style, ()):
        hair.oval("hair2", x, y, min(w - 2, 6), h - 3)
    return hair.outlined("hair0")


def _outfit(name: str) -> Canvas:
    cloth = SHOULDERS.get(name, "top")
    bust = _blank().oval(f"{cloth}2", 4, 27, 24, 12).fill(f"{cloth}3", 8, 28, 4).fill(f"{cloth}1", 23, 30, 1, 2)
    bust.fill(f"{cloth}1", 8, 30, 1, 2)
    if name == "hoodie":
        bust.oval("top3", 7, 24, 18, 6).oval("top1", 10, 24, 12, 5)
    collar = grid(COLLARS[name], "skin", "top", "white", "navy")
    half = _blank().put(collar, 16 - collar.width, 32 - collar.height)
    bust = bust.outlined(f"{cloth}0").put(half).put(half.mirrored())
    if name in ("scrubs", "nurse_cardigan", "white_coat"):
        bust.fill("white3", 20, 30, 3, 2).fill("blue2", 20, 30, 3).fill("red2", 23, 29, 1, 2)
    return bust


def _accessories() -> dict[str, Canvas]:
    lens = _blank().put(
        grid("...22222.. 222.....22 ..2.....2. ..2.....2. ..2.....2. ..2.....2. ...22222..", "steel"), 6, 15
    )
    phone = _blank().line("white2", (4, 14), (4, 9), (6, 5), (11, 2), (15, 2)).outlined("white0")
    phone.box("white", 2, 13, 6, 8, 1).fill("red2", 3, 16, 2, 4)
    cap = _blank().put(_blank().oval("top2", 5, 2, 22, 18).cut(0, 0, 32, 11)).fill("top3", 10, 4, 4)
    cap.oval("top0", 6, 8, 20, 6).oval("top1", 7, 9, 18, 5).fill("top2", 10, 10, 8)
    cap.put(grid("+++ .+. .+."), 15, 4)
    strap = _blank().line("blue1", (11, 27), (14, 31)).line("blue2", (12, 27), (15, 31))
    tubes = _blank().line("ink1", (11, 26), (10, 28), (10, 31)).line("ink1", (20, 26), (21, 28))
    tubes.panel("steel1", "white3", 19, 28, 4, 4).dots("steel3", (9, 31), (11, 31))
    mask = _blank().put(
        grid("+......... .+....0000 ..+0003333 ...0322222 ...0333333 ....032222 .....00333 .......000", "sky"), 6, 19
    )
    scrub_cap = _blank().put(_blank().oval("top2", 4, 2, 24, 18).cut(0, 0, 32, 12)).fill("top1", 4, 10, 24, 2)
    scrub_cap.fill("top3", 10, 4, 4).dots("white3", (8, 7), (13, 8), (16, 4), (19, 7), (23, 6))
    return {
        "none": _blank(),
        "glasses": lens.mirrored().put(lens),
        "headphones": phone.mirrored().put(phone),
        "cap": cap.outlined("top0"),
        "hairpin": _blank().put(grid("..$.. .$$$. $$!$$ .$$$. ..$.."), 21, 7).outlined("yellow0"),
        "lanyard": strap.mirrored().put(strap),
        "stethoscope": tubes,
        "mask": mask.mirrored().put(mask),
        "scrub_cap": scrub_cap.outlined("top0"),
    }


def busts() -> dict[str, Canvas]:
    parts = {"head": _head()} | {f"face/{mood}": _face(mood) for mood in FACES}
    parts |= {f"outfit/{name}": _outfit(name) for name in COLLARS}
    parts |= {f"accessory/{name}": picture for name, picture in _accessories().items()}
    for style in FRINGES:
        for layer, picture in (("hair", _hair(style)), ("back_hair", _back_hair(style))):
            parts |= {f"{layer}/{style}": picture, f"{layer}/{style}_capped": picture.below(CAP_LINE)}
    return {f"portrait/{name}": picture for name, picture in parts.items()}
