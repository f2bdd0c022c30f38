"""A 32×32 bust of a person, with a face that shows their mood."""

from functools import lru_cache
from typing import get_args

import pygame

from engine.sim.vocab.looks import Look
from engine.sim.vocab.pictures import Face
from game.sprites.sheet import dress, haircut

SIZE = (32, 32)
MOODS: tuple[Face, ...] = get_args(Face)


@lru_cache(maxsize=1024)
def portrait(look: Look, mood: str = "neutral") -> pygame.Surface:
    hair = haircut(look)
    parts = (
        f"back_hair/{hair}",
        f"outfit/{look.outfit}",
        "head",
        f"hair/{hair}",
        f"face/{mood}",
        f"accessory/{look.accessory}",
    )
    return dress(look, SIZE, ((f"portrait/{name}", 0) for name in parts))
