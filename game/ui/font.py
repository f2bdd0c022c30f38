"""Galmuri at crisp sizes: making text safe to draw, measuring it, wrapping it and rendering it."""

import unicodedata
from functools import cache, lru_cache
from typing import Literal

import pygame

from engine.folders import ASSETS
from game.ui import system_font
from game.ui.theme import RGB

Style = Literal["small", "body", "bold", "heading", "title"]
LINE_HEIGHT: dict[Style, int] = {"small": 14, "body": 16, "bold": 16, "heading": 22, "title": 32}

# Each style as (file, zoom, thickened). A pixel font cannot be zoomed by 1.5, so that scale swaps in the
# next size up, always a little narrower than 1.5 times: what fits at scale 1 fits there too.
_WHOLE: dict[Style, tuple[str, int, bool]] = {
    "small": ("9", 1, False),
    "body": ("11", 1, False),
    "bold": ("11-Bold", 1, False),
    "heading": ("14", 1, True),
    "title": ("11-Bold", 2, False),
}
_ONE_AND_A_HALF: dict[Style, tuple[str, int, bool]] = {
    "small": ("11", 1, False),
    "body": ("14", 1, False),
    "bold": ("14", 1, True),
    "heading": ("11-Bold", 2, False),
    "title": ("11-Bold", 3, False),
}
_FULLEST = "11"
_WHITE = (255, 255, 255)


@cache
def _font(name: str) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(ASSETS / "font" / f"Galmuri{name}.ttf", 0)


@cache
def _has(name: str, char: str) -> bool:
    return _draws(_font(name), char)


def _borrowed(char: str, size: int = 12) -> pygame.Font | None:
    """A font of the system's that has the letter."""
    if not system_font.wanted(char):
        return None
    return next((font for font in system_font.fonts(size) if _draws(font, char)), None)


def _draws(font: pygame.Font, char: str) -> bool:
    """Whether the font has a glyph. It will not say, so compare with what it draws for a non-character."""

    def picture(text: str) -> bytes:
        return pygame.image.tobytes(font.render(text, False, _WHITE), "RGBA")

    if unicodedata.category(char)[0] in "CM" or not font.size(char)[0]:
        return False
    return picture(char) != picture("\U0010fffd")


@cache
def _stand_in(char: str) -> str:
    if char in "\n\u2028\u2029":
        return "\n"
    if char.isspace():
        return "" if char == "\r" else " "
    if _has(_FULLEST, char):
        return char
    if plain := "".join(c for c in unicodedata.normalize("NFKD", char) if _has(_FULLEST, c)):
        return plain
    if _borrowed(char):
        return char
    # A missing letter leaves a mark, so that a name never vanishes. A missing emoji just goes.
    return "?" if char.isalnum() else ""


@lru_cache(maxsize=4096)
def drawable(text: str) -> str:
    """Any text as characters that the font has, and line breaks."""
    return "".join(map(_stand_in, unicodedata.normalize("NFC", text)))


def lacking(text: str) -> bool:
    """Whether a letter of it can only be drawn as a question mark."""
    return drawable(text).count("?") > unicodedata.normalize("NFKC", text).count("?")


class Face:
    """One style at one scale. All sizes are real pixels."""

    def __init__(self, name: str, zoom: int, thick: bool) -> None:
        self._name, self._zoom, self._thick = name, zoom, thick
        self._glyphs: dict[str, pygame.Surface] = {}
        self.height = _font(name).get_linesize() * zoom
        capital = self._glyph("H").get_bounding_rect()
        self.middle = (capital.top + capital.bottom) * zoom // 2

    def _glyph(self, char: str) -> pygame.Surface:
        if char not in self._glyphs:
            self._glyphs[char] = self._draw_glyph(" " if char.isspace() else char)
        return self._glyphs[char]

    def _draw_glyph(self, char: str) -> pygame.Surface:
        name = next((name for name in (self._name, _FULLEST) if _has(name, char)), None)
        font = _font(name) if name else _borrowed(char, _font(self._name).size("가")[0])
        if font is None:
            return self._glyph("?")
        ink = font.render(char, False, _WHITE)
        size = ink.get_width() + self._thick, _font(self._name).get_linesize()
        glyph = pygame.Surface(size, pygame.SRCALPHA)
        for x in range(1 + self._thick):
            glyph.blit(ink, (x, _font(self._name).get_ascent() - font.get_ascent()))
        return glyph

    def width(self, text: str) -> int:
        return sum(self._glyph(char).get_width() for char in text) * self._zoom

    def fitting(self, text: str, width: int) -> int:
        """How many characters fit in `width`."""
        for count, char in enumerate(text):
            width -= self._glyph(char).get_width() * self._zoom
            if width < 0:
                return count
        return len(text)

    def render(self, text: str, colour: RGB) -> pygame.Surface:
        line = pygame.Surface((self.width(text) // self._zoom, self.height // self._zoom), pygame.SRCALPHA)
        x = 0
        for glyph in map(self._glyph, text):
            line.blit(glyph, (x, 0))
            x += glyph.get_width()
        line.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.scale_by(line, self._zoom) if self._zoom > 1 else line


@cache
def face(style: Style, scale: float) -> Face:
    if scale == 1.5:
        return Face(*_ONE_AND_A_HALF[style])
    name, zoom, thick = _WHOLE[style]
    return Face(name, zoom * int(scale), thick)


@lru_cache(maxsize=1024)
def rendered(face: Face, text: str, colour: RGB) -> pygame.Surface:
    return face.render(text, colour)


@lru_cache(maxsize=4096)
def measure(face: Face, text: str) -> int:
    return face.width(drawable(text))


@lru_cache(maxsize=4096)
def shorten(face: Face, text: str, width: int) -> tuple[str, bool]:
    """The text on one line of at most `width`, and whether its end gave way to an ellipsis."""
    line = drawable(text).replace("\n", " ")
    if face.fitting(line, width) == len(line):
        return line, False
    return line[: face.fitting(line, width - face.width("…"))].rstrip() + "…", True


@lru_cache(maxsize=256)
def spans(face: Face, text: str, width: int) -> tuple[tuple[int, int], ...]:
    """Where each wrapped line starts and ends. Lines break at spaces, or inside a word too long for one."""
    lines = []
    start = 0
    for paragraph in text.split("\n"):
        stop = start + len(paragraph)
        while (end := start + max(1, face.fitting(text[start:stop], width))) < stop:
            space = text.rfind(" ", start + 1, end + 1)
            lines.append((start, end if space < 0 else space))
            start = end if space < 0 else space + 1
        lines.append((start, stop))
        start = stop + 1
    return tuple(lines)


@lru_cache(maxsize=2048)
def wrap(face: Face, text: str, width: int) -> tuple[str, ...]:
    safe = drawable(text).rstrip()
    return tuple(safe[start:end] for start, end in spans(face, safe, width))
