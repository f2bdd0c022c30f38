"""One-colour pixel icons, drawn from the grids in icons.txt."""

from functools import cache, lru_cache
from pathlib import Path

import pygame

from game.ui.theme import RGB


@cache
def grids() -> dict[str, list[str]]:
    """The sheet holds bands of icons side by side: a line of names, then their rows of `#` and `.`."""
    found = {}
    for band in Path(__file__).with_name("icons.txt").read_text(encoding="utf-8").strip().split("\n\n"):
        for name, *rows in zip(*(line.split() for line in band.splitlines()), strict=True):
            found[name] = rows
    return found


@lru_cache(maxsize=512)
def picture(name: str, colour: RGB, zoom: int) -> pygame.Surface:
    rows = grids()[name]
    icon = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, dot in enumerate(row):
            if dot == "#":
                icon.set_at((x, y), colour)
    return pygame.transform.scale_by(icon.subsurface(icon.get_bounding_rect()), zoom)
