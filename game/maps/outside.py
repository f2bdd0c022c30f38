"""The season and the weather in a map's windows, painted over whatever view the map has there."""

import math
import random
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Color, Rect, Surface

from engine.sim.base.calendar import Season
from engine.sim.base.weather import Weather
from game.maps.picture import FLAT, Picture, span

FRAMES_A_SECOND = 8
SNOW = Color("#fdfdff")
ROOF_CONTRAST = 12  # a roof has this much less blue than the sky over it
SKY_BLUE = 228
STRIP = (132, 7)  # of treetops, which repeats along the wall
TILE = 48  # of falling things, which repeats both ways


def _colours(codes: str) -> tuple[Color, ...]:
    return tuple(Color(f"#{code}") for code in codes.split())


# Shade, base and light, for each sort of tree.
TREES: dict[Season, tuple[tuple[Color, ...], ...]] = {
    "spring": (_colours("d878a4 f8acc8 fee4ec"), _colours("e498b8 fcd0dc fff6f6"), _colours("55a34f 9bd060 d0ec90")),
    "summer": (_colours("24583f 38844c 6cb854"), _colours("2f7048 55a34f 9bd060")),
    "autumn": (_colours("a53e48 dc5a42 f4905a"), _colours("cf8a2c f4c03c fce88c"), _colours("b8542c f08c3c fcbc70")),
}
FIR = ("..*..", ".**#.", ".+##.", "***+#", ".+##.", "**+*#", "++###")
FIR_COLOURS = {"*": SNOW, "+": Color("#448078"), "#": Color("#2f5c60")}


class Fall(NamedTuple):
    """One layer of what the air is full of."""

    colours: tuple[Color, ...]
    many: int  # in a tile
    shape: tuple[tuple[int, int], ...]
    speed: tuple[float, float]  # pixels a frame
    sway: int = 0


class Air(NamedTuple):
    veil: Color = Color("white")  # over the view
    thickness: float = 0.0
    sun: float = 1.0  # how much reaches the floor
    falls: tuple[Fall, ...] = ()


_DOT, _PAIR, _SLANT = ((0, 0),), ((0, 0), (1, 0)), ((0, 0), (1, 0), (1, 1))
AIR: dict[Weather, Air] = {
    "fair": Air(),
    "frost": Air(Color("#e4f0ff"), 0.25),
    "heat": Air(Color("#fff0c0"), 0.2),
    "dust": Air(Color("#d8c49c"), 0.62, 0.45),
    "snow": Air(Color("#8c98b8"), 0.55, 0.3, (
        Fall(_colours("e0e8f8"), 46, _DOT, (-0.125, 0.5), 1),
        Fall(_colours("ffffff"), 11, (*_PAIR, (0, 1), (1, 1)), (-0.25, 1), 1),
    )),
    "rain": Air(Color("#5c6884"), 0.6, 0.0, (
        Fall(_colours("98accc"), 30, ((0, 0), (0, 1)), (-1, 3)),
        Fall(_colours("d0e0f4"), 16, ((1, 0), (1, 1), (0, 2), (0, 3)), (-2, 5)),
    )),
    "blossom": Air(falls=(
        Fall(_colours("fff0f4 fcc8d4"), 18, _DOT, (0.5, 0.25), 1),
        Fall(_colours("f494b4 f8acc8"), 13, _PAIR, (1, 0.5), 1),
    )),
    "leaves": Air(falls=(
        Fall(_colours("f4c03c f08c3c"), 9, _PAIR, (0.5, 0.5), 1),
        Fall(_colours("dc5a42 f4c03c"), 7, _SLANT, (1, 0.5), 2),
    )),
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Glass:
    rect: Rect
    still: Surface  # the view, without what is falling
    furniture: Surface  # whatever stands in front of it
    city: pygame.Mask  # the part of the map's own view that no tree hides


class Outside:
    def __init__(self, windows: list[Rect], picture: Picture, season: Season, weather: Weather) -> None:
        self.air = AIR[weather]
        self.panes = [_glass(rect, picture, season, self.air) for rect in windows]
        self._tiles = [_tile(fall) for fall in self.air.falls]

    def frame_at(self, seconds: float) -> int:
        return int(seconds * FRAMES_A_SECOND) if self.air.falls else 0

    def paint(self, ground: Surface, pane: Glass, frame: int) -> None:
        rect = pane.rect
        ground.set_clip(rect)
        ground.blit(pane.still, rect)
        for fall, tile in zip(self.air.falls, self._tiles, strict=True):
            x = round(frame * fall.speed[0] + fall.sway * math.sin(frame / 3))
            left, top = rect.x - (rect.x - x) % TILE, rect.y - (rect.y - int(frame * fall.speed[1])) % TILE
            ground.fblits((tile, at) for at in product(range(left, rect.right, TILE), range(top, rect.bottom, TILE)))
        ground.blit(pane.furniture, rect)
        ground.set_clip(None)


def _glass(rect: Rect, picture: Picture, season: Season, air: Air) -> Glass:
    drawn = picture.colours[span(rect)]
    view = drawn.astype(np.float32)
    if season == "winter":
        _settle_snow(view, drawn)
    view += air.thickness * (np.array(air.veil[:3]) - view)
    near = Surface(rect.size, pygame.SRCALPHA)
    strip = _firs() if season == "winter" else _treetops(season)
    for x in range(-(rect.x % strip.width), rect.width, strip.width):
        near.blit(strip, (x, rect.height - strip.height))
    trees = pygame.surfarray.array_alpha(near) > 0
    # Being near, the trees are less veiled.
    foliage = pygame.surfarray.array3d(near).astype(np.float32)
    view[trees] = (foliage + 0.4 * air.thickness * (np.array(air.veil[:3]) - foliage))[trees]
    furniture = Surface(rect.size, pygame.SRCALPHA)
    furniture.blit(pygame.surfarray.make_surface(drawn))
    pygame.surfarray.pixels_alpha(furniture)[picture.foot_y[span(rect)] == FLAT] = 0
    city = pygame.mask.from_surface(near)
    city.invert()
    return Glass(rect, pygame.surfarray.make_surface(view.astype(np.uint8)), furniture, city)


def _settle_snow(view: NDArray[np.float32], drawn: NDArray[np.uint8]) -> None:
    """On whatever has sky, or something paler and further off, right above it."""
    red, blue = drawn[..., 0].astype(int), drawn[..., 2].astype(int)
    cool = blue > red
    roofs = cool[:, :-1] & cool[:, 1:] & (blue[:, 1:] < SKY_BLUE) & (blue[:, :-1] - blue[:, 1:] >= ROOF_CONTRAST)
    view[:, 1:][roofs] = SNOW[:3]


@cache
def _treetops(season: Season) -> Surface:
    strip, dice = Surface(STRIP, pygame.SRCALPHA), random.Random(3)
    x = 0
    while x < strip.width - 8:
        width, top = dice.randrange(8, 13), dice.randrange(0, 4)
        shade, base, light = TREES[season][x % len(TREES[season])]
        crown = Rect(x, top, width, 10)
        pygame.draw.ellipse(strip, shade, crown)
        pygame.draw.ellipse(strip, base, Rect(x, top, width - 1, 5))
        pygame.draw.ellipse(strip, light, Rect(x + 2, top, width - 5, 2))
        for colour in (light, shade, base, light, base):
            strip.set_at((x + dice.randrange(2, width - 2), top + dice.randrange(2, 6)), colour)
        x += width + dice.choice((-3, -2, -1, 3))
    return strip


@cache
def _firs() -> Surface:
    strip, dice = Surface(STRIP, pygame.SRCALPHA), random.Random(5)
    x = 1
    while x < strip.width - len(FIR[0]):
        top = dice.choice((0, 0, 2))
        for y, row in enumerate(FIR, top):
            for right, dot in enumerate(row):
                if dot in FIR_COLOURS:
                    strip.set_at((x + right, y), FIR_COLOURS[dot])
        x += dice.choice((4, 5, 10, 13))
    strip.fill(SNOW, (0, strip.height - 1, strip.width, 1))
    return strip


def _tile(fall: Fall) -> Surface:
    tile, dice = Surface((TILE, TILE), pygame.SRCALPHA), random.Random(fall.many)
    for number in range(fall.many):
        x, y, colour = dice.randrange(TILE), number * TILE // fall.many, dice.choice(fall.colours)
        for right, down in fall.shape:
            tile.set_at(((x + right) % TILE, (y + down) % TILE), colour)
    return tile
