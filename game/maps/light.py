"""Light through the day, from the windows, lamps, screens and clocks in a map's `lights` layer."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame
from pygame import BLEND_RGB_ADD, BLEND_RGB_MAX, BLEND_RGB_MULT, Color, Rect, Surface

from engine.sim.base.text import BadInput
from game.maps import limits
from game.maps.layers import Layers
from game.maps.outside import Outside
from game.maps.picture import FLAT, Picture, span


class Hour(NamedTuple):
    """The colours of one moment. Those in between are blended."""

    room: Color  # multiplies everything indoors
    sun: Color  # added under the windows
    lamps: Color  # the strength of lamps and screens
    sky: Color  # multiplies the view
    horizon: Color  # added to the bottom of the view
    city: Color  # multiplies the lit windows in the view


def _hour(colours: str) -> Hour:
    return Hour(*(Color(f"#{colour}") for colour in colours.split()))


NIGHT = _hour("9490bc 000000 ffffff 242858 180c1c ffe890")
HOURS = (
    (0.0, NIGHT),
    (6.0, NIGHT),
    (8.5, _hour("f6f8ff 201e16 000000 f4f0ff 201004 c8d8ff")),
    (10.0, _hour("ffffff 221e12 000000 ffffff 000000 d0e0ff")),
    (15.0, _hour("ffffff 241e0e 000000 ffffff 000000 d0e0ff")),
    (17.0, _hour("fff0dc 34240a 000000 ffe8d0 402000 ffe8d0")),
    (18.0, _hour("f4d4c4 401e04 303030 f0a8a0 803000 ffe0b0")),
    (18.75, _hour("b8a4c8 100400 b0b0b0 7858a0 682018 ffe890")),
    (19.5, NIGHT),
    (24.0, NIGHT),
)
LAMP, SCREEN = (107, 86, 30), (96, 116, 84)
KINDS = ("window", "lamp", "screen", "clock")
CLOCK_HANDS = (40, 32, 56)
SCREEN_REACH = 13  # pixels around a screen
SUN_DROP = 14  # pixels from the bottom of a window to the floor
BANDS = 10  # pools of light fade in steps, as pixel art does


@dataclass(frozen=True, slots=True)
class Light:
    shade: Surface
    glow: Surface

    def fall_on(self, surface: Surface, at: tuple[int, int] = (0, 0)) -> None:
        surface.blit(self.shade, at, special_flags=BLEND_RGB_MULT)
        surface.blit(self.glow, at, special_flags=BLEND_RGB_ADD)


@dataclass(frozen=True, slots=True)
class _Pane:
    rect: Rect
    view: pygame.Mask  # the part that no furniture hides
    lit: pygame.Mask  # its warm pixels: other people's windows
    haze: Surface


class Lighting:
    def __init__(self, layers: Layers, picture: Picture) -> None:
        width, height = picture.foot_y.shape
        self._size = (width, height)
        self._pools = Surface(self._size, depth=32)
        self._panes: list[_Pane] = []
        self._clocks: list[Rect] = []
        # Dark things and furniture catch less of the sun than the floor does.
        brightness = np.clip(picture.colours[..., 1].astype(np.int16) * 3 - 150, 0, 255)
        self._catches_sun = _grey(np.where(picture.foot_y == FLAT, brightness, brightness // 3))
        pixels = 0
        for thing in layers.things("lights"):
            if thing.kind not in KINDS and (thing.cell or not thing.kind):
                continue  # the picture of a lamp, or a note
            rect = Rect(thing.x, thing.y, thing.width, thing.height).clip(self._pools.get_rect())
            pixels += rect.width * rect.height
            limits.cap(pixels, limits.MAX_DRAWN_PIXELS // 4, "pixels of light", "조명 픽셀 수")
            if thing.kind not in KINDS:
                raise BadInput(
                    f"Object {thing.number} in 'lights' needs one of these classes: {', '.join(KINDS)}.",
                    f"'lights'의 오브젝트 {thing.number}: class를 {', '.join(KINDS)} 중 하나로 정해 주세요.",
                )
            if rect and thing.kind == "window":
                self._panes.append(_pane(rect, picture))
            elif thing.kind == "clock":
                self._clocks.append(rect)
            elif rect and thing.kind == "screen":
                self._pool(rect.inflate(2 * SCREEN_REACH, 2 * SCREEN_REACH), SCREEN)
                self._pools.fill("white", rect)
            elif rect:
                self._pool(rect, LAMP)

    @property
    def windows(self) -> list[Rect]:
        return [pane.rect for pane in self._panes]

    def at(self, minute: float, outside: Outside | None = None) -> Light:
        time = minute / 60 % 24
        (start, before), (end, after) = next(pair for pair in pairwise(HOURS) if time <= pair[1][0])
        hour = Hour(*(a.lerp(b, (time - start) / (end - start)) for a, b in zip(before, after, strict=True)))
        shade, glow = Surface(self._size, depth=32), Surface(self._size, depth=32)
        if hour.lamps.r:
            shade.fill(hour.lamps)
            shade.blit(self._pools, special_flags=BLEND_RGB_MULT)
            shade.fill(hour.room, special_flags=BLEND_RGB_ADD)
        else:
            shade.fill(hour.room)
        sun = Color("black").lerp(hour.sun, outside.air.sun if outside else 1)
        horizon = hour.horizon.lerp("black", outside.air.thickness if outside else 0)
        patches = [pygame.draw.polygon(glow, sun, _sun_patch(pane.rect, time)) for pane in self._panes]
        if patches:
            sunny = patches[0].unionall(patches)
            glow.blit(self._catches_sun, sunny, sunny, special_flags=BLEND_RGB_MULT)
        for index, pane in enumerate(self._panes):
            lit = pane.lit.overlap_mask(outside.panes[index].city, (0, 0)) if outside else pane.lit
            pane.view.to_surface(shade, setcolor=hour.sky, unsetcolor=None, dest=pane.rect)
            lit.to_surface(shade, setcolor=hour.city, unsetcolor=None, dest=pane.rect)
            haze = pane.haze.copy()
            haze.fill(horizon, special_flags=BLEND_RGB_MULT)
            glow.blit(haze, pane.rect)
        for face in self._clocks:
            for turns, reach in ((time, 0.33), (time / 12, 0.22)):
                hand = pygame.Vector2(0, -face.height * reach).rotate(360 * turns)
                pygame.draw.line(shade, CLOCK_HANDS, face.center, round(hand) + face.center)
        return Light(shade, glow)

    def _pool(self, rect: Rect, colour: tuple[int, int, int]) -> None:
        pool = Surface(rect.size, depth=32)
        for band in range(BANDS):
            shrink = -0.5 * band / BANDS
            ring = pool.get_rect().inflate(rect.width * shrink, rect.height * shrink)
            pygame.draw.ellipse(pool, [part * (band + 1) // BANDS for part in colour], ring)
        self._pools.blit(pool, rect, special_flags=BLEND_RGB_MAX)


def _sun_patch(pane: Rect, time: float) -> list[tuple[float, float]]:
    """Long and to one side in the morning, short at noon, long and to the other side by evening."""
    turn = max(-1.0, min(1.0, (time - 13) / 5))
    length = pane.height * (1.1 + 1.3 * turn * turn)
    top, near, far = pane.bottom + SUN_DROP, turn * 5, turn * (5 + length * 0.7)
    left, right = pane.left + 1, pane.right - 2
    return [(left + near, top), (right + near, top), (right + far, top + length), (left + far, top + length)]


def _pane(rect: Rect, picture: Picture) -> _Pane:
    colours, view = picture.colours[span(rect)], picture.foot_y[span(rect)] == FLAT
    lit = view & (colours[..., 0] > colours[..., 2])
    fade = np.linspace(0.1, 1, rect.height)[None, :] * colours[..., 2]
    return _Pane(rect, _mask(view), _mask(lit), _grey((view & ~lit) * fade))


def _grey(levels: np.ndarray) -> Surface:
    surface = Surface(levels.shape, depth=32)
    pygame.surfarray.pixels3d(surface)[:] = levels[..., None]
    return surface


def _mask(where: np.ndarray) -> pygame.Mask:
    return pygame.mask.from_threshold(_grey(where * 255), "white", (1, 1, 1))
