"""The colours of the interface. A colour is RGB, or the name of a role that suits the ground beneath it."""

from functools import lru_cache
from typing import Literal, NamedTuple

RGB = tuple[int, int, int]
Role = Literal[
    "text", "dim", "faint", "line", "well", "hover", "picked", "accent", "good", "warn", "bad", "info", "love"
]
Colour = RGB | Role
Skin = dict[Role, RGB]


def rgb(code: int) -> RGB:
    return code >> 16, code >> 8 & 255, code & 255


@lru_cache(maxsize=1024)
def mix(a: RGB, b: RGB, share: float) -> RGB:
    """`a`, moved `share` of the way to `b`."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def is_light(colour: RGB) -> bool:
    return 3 * colour[0] + 6 * colour[1] + colour[2] > 1450


class Ramp(NamedTuple):
    outline: RGB
    shade: RGB
    base: RGB
    light: RGB


def _ramp(*codes: int) -> Ramp:
    return Ramp(*map(rgb, codes))


INK = rgb(0x1C1828)
FRAME = rgb(0x2E2A42)
PANEL = rgb(0x38334F)
PAPER = rgb(0xF7F0DF)
WHITE = rgb(0xFFFDF7)

PLUM = _ramp(0x1C1828, 0x3B3552, 0x524B70, 0x6A6488)
CREAM = _ramp(0x5D5670, 0xD5C7AE, 0xF0E6D0, 0xFFFDF7)
GOLD = _ramp(0x6E4230, 0xC98A36, 0xF0BB4C, 0xFCE48C)
TEAL = _ramp(0x1C303E, 0x28535C, 0x357576, 0x5BA398)
RED = _ramp(0x4A1C2E, 0x8A303F, 0xB8444A, 0xDC6456)

ON_DARK: Skin = {
    "text": PAPER,
    "dim": rgb(0xB9B2D0),
    "faint": rgb(0x8780A5),
    "line": rgb(0x524B70),
    "well": rgb(0x231F33),
    "hover": rgb(0x443E5C),
    "picked": rgb(0x524B70),
    "accent": GOLD.base,
    "good": rgb(0x9BD060),
    "warn": rgb(0xF5A95C),
    "bad": rgb(0xF98F80),
    "info": rgb(0x8FC1EE),
    "love": rgb(0xF59CC0),
}
ON_PAPER: Skin = {
    "text": FRAME,
    "dim": rgb(0x675F7A),
    "faint": rgb(0x968C94),
    "line": rgb(0xD5C7AE),
    "well": rgb(0xE9DFCB),
    "hover": rgb(0xFBE9B7),
    "picked": rgb(0xFCE48C),
    "accent": rgb(0x2B6B6E),
    "good": rgb(0x2F7048),
    "warn": rgb(0x96560F),
    "bad": rgb(0xB03A44),
    "info": rgb(0x3A559C),
    "love": rgb(0xAD3672),
}
# Bars and swatches carry no text, so they stay bright on either ground.
FILLS: Skin = {
    "accent": GOLD.base,
    "good": rgb(0x6DB553),
    "warn": rgb(0xEE9A44),
    "bad": rgb(0xDC6456),
    "info": rgb(0x5F93DA),
    "love": rgb(0xE878A8),
}


@lru_cache(maxsize=256)
def skin(ground: RGB) -> Skin:
    return ON_PAPER if is_light(ground) else ON_DARK
