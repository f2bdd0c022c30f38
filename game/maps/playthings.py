"""Finds the cat, the arcade and the coffee machine on a map, by their pictures: a map keeps no names for its tiles."""

from functools import cache

import pygame

from engine.folders import ASSETS
from engine.sim.vocab.levers import Thing
from game.maps.stamps import Stamp

PICTURES: dict[str, Thing] = {
    "furniture/cat": "cat",
    "furniture/arcade": "arcade",
    "furniture/coffee_counter": "coffee_machine",
    "hospital_furniture/coffee_counter": "coffee_machine",
}


def _pixels(image: pygame.Surface) -> bytes:
    return pygame.image.tobytes(image, "RGBA")


@cache
def _known() -> dict[tuple[int, int], dict[bytes, Thing]]:
    known: dict[tuple[int, int], dict[bytes, Thing]] = {}
    for name, thing in PICTURES.items():
        image = pygame.image.load(ASSETS / "tilesets" / f"{name}.png")
        known.setdefault(image.size, {})[_pixels(image)] = thing
    return known


def playthings(pieces: list[Stamp]) -> list[tuple[Thing, pygame.Rect]]:
    alike = (piece for piece in pieces if piece.image.size in _known())
    named = ((_known()[piece.image.size].get(_pixels(piece.image)), piece) for piece in alike)
    return [(thing, piece.image.get_rect(topleft=(piece.x, piece.y))) for thing, piece in named if thing]
