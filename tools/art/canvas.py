"""A small picture and the few strokes that all the art is made of. Strokes chain."""

from typing import Self

import pygame

from tools.art.palette import colour

SLOTS = ("0123", "qwer", "asdf", "zxcv")
FIXED = {"#": "ink0", "+": "white3", "=": "white1", "*": "red3", "!": "red2", "$": "yellow2"}
SHADOW_MARGIN = 2


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.surface = pygame.Surface((width, height), pygame.SRCALPHA)

    def fill(self, paint: str, x: int, y: int, w: int = 1, h: int = 1) -> Self:
        self.surface.fill(colour(paint), pygame.Rect(x, y, w, h).clip(self.surface.get_rect()))
        return self

    def dots(self, paint: str, *points: tuple[int, int]) -> Self:
        for x, y in points:
            self.fill(paint, x, y)
        return self

    def line(self, paint: str, *points: tuple[int, int]) -> Self:
        pygame.draw.lines(self.surface, colour(paint), False, points)
        return self

    def shape(self, paint: str, *points: tuple[int, int]) -> Self:
        pygame.draw.polygon(self.surface, colour(paint), points)
        return self

    def oval(self, paint: str, x: int, y: int, w: int, h: int) -> Self:
        for row in range(h):
            inset = round(w / 2 * (1 - (1 - ((2 * row + 1) / h - 1) ** 2) ** 0.5))
            self.fill(paint, x + inset, y + row, w - 2 * inset)
        return self

    def panel(self, edge: str, paint: str, x: int, y: int, w: int, h: int) -> Self:
        """An outlined rectangle with clipped corners."""
        self.fill(edge, x + 1, y, w - 2, h).fill(edge, x, y + 1, w, h - 2)
        return self.fill(paint, x + 1, y + 1, w - 2, h - 2)

    def box(self, ramp: str, x: int, y: int, w: int, top: int, front: int) -> Self:
        """A block in three-quarter view, lit from the upper left, `top + front + 2` high."""
        self.panel(f"{ramp}0", f"{ramp}2", x, y, w, top + front + 2)
        self.fill(f"{ramp}1", x + 1, y + 1 + top, w - 2, front)
        return self.fill(f"{ramp}3", x + 1, y + top, w - 2).fill(f"{ramp}3", x + 1, y + 1, 1, top)

    def put(self, other: "Canvas", x: int = 0, y: int = 0) -> Self:
        self.surface.blit(other.surface, (x, y))
        return self

    def stand(self, other: "Canvas", x: int, foot: int) -> Self:
        """Put a thing down with its base on row `foot`."""
        return self.put(other, x, foot - other.height)

    def cut(self, x: int, y: int, w: int, h: int) -> "Canvas":
        return Canvas(w, h).put(self, -x, -y)

    def below(self, y: int) -> "Canvas":
        return Canvas(self.width, self.height).put(self.cut(0, y, self.width, self.height), 0, y)

    def mirrored(self) -> "Canvas":
        twin = Canvas(self.width, self.height)
        twin.surface = pygame.transform.flip(self.surface, True, False)
        return twin

    def outlined(self, paint: str) -> "Canvas":
        """The same picture with a line around it, which needs a free pixel on each side."""
        edge = pygame.mask.from_surface(self.surface).to_surface(setcolor=colour(paint), unsetcolor=(0, 0, 0, 0))
        result = Canvas(self.width, self.height)
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            result.surface.blit(edge, step)
        return result.put(self)

    def shadowed(self, depth: int = 6, rounded: bool = False) -> "Canvas":
        """The same piece over its shadow, so that the two move together in Tiled."""
        ground = Canvas(self.width + 2 * SHADOW_MARGIN, self.height + SHADOW_MARGIN)
        stroke = ground.oval if rounded else ground.fill
        stroke("shadow", SHADOW_MARGIN + 1, ground.height - depth, self.width + (not rounded), depth)
        return ground.put(self, SHADOW_MARGIN)


def grid(text: str, *ramps: str) -> Canvas:
    """A picture typed as rows. The ramps take the letters 0123, qwer, asdf and zxcv in turn."""
    paints = dict(FIXED)
    for letters, ramp in zip(SLOTS, ramps, strict=False):
        paints |= {letter: f"{ramp}{step}" for step, letter in enumerate(letters)}
    rows = text.split()
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"Rows differ in width: {[(row, len(row)) for row in rows]}")
    picture = Canvas(len(rows[0]), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                picture.fill(paints[letter], x, y)
    return picture
