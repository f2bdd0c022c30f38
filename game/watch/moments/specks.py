"""What flies through the air of a big moment. Where each speck is depends only on the time."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from pygame import Surface

from game.sprites import prop


class Air(NamedTuple):
    sprites: tuple[tuple[str, ...], ...]  # the frames of each sort of speck
    many: int
    drift: tuple[float, float]  # of the picture's width and height, a second
    sway: float = 0.015


def _turning(*names: str) -> tuple[tuple[str, ...], ...]:
    return tuple((name, f"{name}_turned") for name in names)


AIRS = {
    "petals": Air(_turning("petal"), 22, (0.05, 0.12)),
    "hearts": Air((("heart",), *_turning("petal")), 30, (0, -0.18)),
    "papers": Air(_turning("paper"), 12, (0.04, 0.3), sway=0.04),
    "rain": Air((("rain",),), 46, (0, 1.3), sway=0),
    "leaves": Air(_turning("leaf"), 14, (0.09, 0.13)),
    "stars": Air(_turning("star"), 20, (0, -0.06), sway=0),
    "confetti": Air(_turning(*(f"confetti_{index}" for index in range(5))), 90, (0, 0.26)),
}
_SEEDS = [(dice.random(), dice.random(), dice.random()) for dice in map(Random, range(90))]


def specks(name: str, seconds: float) -> Iterator[tuple[Surface, float, float]]:
    """Each with its place, from 0 to 1 across the picture and down it."""
    air = AIRS[name]
    for index, (x, y, pace) in enumerate(_SEEDS[: air.many]):
        time, frames = seconds * (0.7 + 0.6 * pace), air.sprites[index % len(air.sprites)]
        x += air.drift[0] * time + air.sway * math.sin(3 * time + index)
        yield prop(frames[int(3 * time + index) % len(frames)]), x % 1, (y + air.drift[1] * time) % 1
