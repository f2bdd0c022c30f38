"""The sheet of parts in assets/sprites, and dyeing a stack of them in a person's colours."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any, get_args

import pygame

from engine.folders import ASSETS
from engine.sim.vocab.looks import TWO_PIECE, Look
from engine.sim.vocab.pictures import Icon

FOLDER = ASSETS / "sprites"
MARKS: tuple[Icon, ...] = get_args(Icon)


@cache
def _sheet() -> tuple[pygame.Surface, dict[str, Any]]:
    index = json.loads((FOLDER / "parts.json").read_text(encoding="utf-8"))
    return pygame.image.load(FOLDER / "parts.png"), index


def _part(name: str) -> pygame.Surface:
    image, index = _sheet()
    return image.subsurface(index["parts"][name])


def haircut(look: Look) -> str:
    """A cap flattens whatever would stick out of its crown."""
    return f"{look.hair}_capped" if look.accessory in ("cap", "scrub_cap") else look.hair


def dress(look: Look, size: tuple[int, int], parts: Iterable[tuple[str, int]]) -> pygame.Surface:
    """The named parts, back to front and each lowered by its number, in the colours of `look`."""
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.blits([(_part(name), (0, drop)) for name, drop in parts])
    dyes = _sheet()[1]["dyes"]
    bottom = look.top if look.outfit in TWO_PIECE else look.bottom
    chosen = {"skin": look.skin, "hair": look.hair_color, "top": look.top, "bottom": bottom}
    with pygame.PixelArray(picture) as pixels:
        for slot, choice in chosen.items():
            for stand_in, dye in zip(dyes[slot]["stand_in"].split(), dyes[slot][choice].split(), strict=True):
                pixels.replace(pygame.Color(f"#{stand_in}"), pygame.Color(f"#{dye}"))
    return picture


@cache
def mark(name: str) -> pygame.Surface:
    return _part(f"mark/{name}").copy()


@cache
def prop(name: str, flipped: bool = False) -> pygame.Surface:
    return pygame.transform.flip(_part(f"prop/{name}"), flipped, False)


@cache
def shadow() -> pygame.Surface:
    """Goes under someone standing, centred on their feet."""
    return _part("shadow").copy()


def icon() -> pygame.Surface:
    return pygame.image.load(FOLDER / "icon.png")
