"""Paints the office and the people in it, in the window's real pixels.

The lit, zoomed room is kept from frame to frame. Only the patches where someone has moved are made anew.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
import pygame
from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface

from engine.sim.base.calendar import Season
from engine.sim.base.weather import Weather
from game.maps import Light, Scenery
from game.maps.outside import Outside
from game.sprites import shadow
from game.ui import RGB
from game.watch.camera import Camera
from game.watch.figures import Cutout, Figure

LIGHT_STEP = 5  # game minutes, for a map of the standard size; a larger one is relit less often
_STANDARD_AREA = 480 * 320
_RGB = 0xFFFFFF


@lru_cache(maxsize=128)
def _halo(sprite: Surface, colour: RGB) -> Surface:
    shape = pygame.mask.from_surface(sprite).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
    halo = Surface((sprite.width + 2, sprite.height + 2), pygame.SRCALPHA)
    halo.blits([(shape, at) for at in ((0, 1), (2, 1), (1, 0), (1, 2))])
    return halo


class Stage:
    def __init__(self, scenery: Scenery) -> None:
        self.scenery = scenery
        self._ground = scenery.ground.copy()  # with the day's weather in its windows
        self._detail = scenery.detail()
        self._day: tuple[Season, Weather] | None = None
        self._outside: Outside | None = None
        self._frame = 0  # of the weather
        self._frames: dict[int, int] = {}  # the one that each pane shows
        self._unlit = scenery.ground.copy()
        self._step = LIGHT_STEP * min(6, max(1, scenery.size[0] * scenery.size[1] // _STANDARD_AREA))
        self._light: tuple[int, Light] | None = None
        self._room = Surface((0, 0))
        self._room_shows: tuple[Rect, float, int] | None = None
        self._drawn: set[Cutout] = set()

    def set_weather(self, season: Season, weather: Weather, seconds: float) -> None:
        """`seconds` stand still in a pause, and so then does the snow."""
        if not self._outside or self._day != (season, weather):
            self._day, self._outside = (season, weather), self.scenery.outside(season, weather)
            self._light, self._room_shows, self._frames = None, None, {}
        self._frame = self._outside.frame_at(seconds)

    def paint(
        self,
        window: Surface,
        camera: Camera,
        minute: int,
        figures: list[Figure],
        halos: Mapping[str, RGB],
        things: Sequence[Cutout] = (),
    ) -> None:
        minute -= minute % self._step
        if not self._light or self._light[0] != minute:
            self._light = minute, self.scenery.light(minute, self._outside)
        scale, seen, ground = camera.scale, camera.seen, self._ground
        panes = self._paint_windows(seen)
        light, shown = self._light[1], _scaled(seen, scale)
        if self._room_shows != (seen, scale, minute):
            self._room_shows, self._drawn = (seen, scale, minute), set()
            if self._room.size != shown.size:
                self._room = Surface(shown.size, 0, ground)
            self._show(ground, seen, light, scale, self._room)

        cutouts = [*things, *(cutout for figure in figures for cutout in figure.cutouts(halos.get(figure.who)))]
        drawn = set(cutouts)
        if changed := {tuple(_patch(cutout)) for cutout in drawn ^ self._drawn} | panes:
            cutouts.sort(key=lambda cutout: cutout.depth)
            patches = list(map(_patch, cutouts))
        for patch in filter(None, map(seen.clip, changed)):
            self._unlit.blit(ground, patch, patch)
            for index in patch.collidelistall(patches):
                self._stand(cutouts[index], patch.clip(patches[index]))
            place = self._room.subsurface(_scaled(patch, scale).move(-shown.x, -shown.y))
            self._show(self._unlit, patch, light, scale, place)
        self._drawn = drawn
        window.blit(self._room, shown.move(camera.origin))

    def _show(self, unlit: Surface, part: Rect, light: Light, scale: float, onto: Surface) -> None:
        if not self._detail or scale <= 1:
            _enlarge(_lit(unlit, part, light), part, scale, onto)
            return

        def enlarged(source: Surface) -> Surface:
            large = Surface(onto.size, 0, source)
            _enlarge(source.subsurface(part), part, scale, large)
            return large

        # Wherever nobody stands and no weather falls, the map's own finer pixels show.
        picture = enlarged(unlit)
        pixels = pygame.surfarray.pixels2d(picture)
        bare = (pixels ^ pygame.surfarray.pixels2d(enlarged(self.scenery.ground))) & _RGB == 0
        np.copyto(pixels, self._detail.pixels(_scaled(part, scale), scale), where=bare)
        del pixels  # which unlocks the picture
        Light(enlarged(light.shade), enlarged(light.glow)).fall_on(picture)
        onto.blit(picture)

    def _paint_windows(self, seen: Rect) -> set[tuple[int, ...]]:
        """Returns those that have changed."""
        changed = set()
        for index, pane in enumerate(self._outside.panes if self._outside else ()):
            if self._outside and self._frames.get(index) != self._frame and seen.colliderect(pane.rect):
                self._frames[index] = self._frame
                self._outside.paint(self._ground, pane, self._frame)
                changed.add(tuple(pane.rect))
        return changed

    def _stand(self, cutout: Cutout, patch: Rect) -> None:
        unlit, (x, y) = self._unlit, cutout.pos
        unlit.set_clip(patch)
        if cutout.shadow:
            unlit.blit(shadow(), shadow().get_rect(center=cutout.shadow))
        if cutout.halo:
            unlit.blit(_halo(cutout.sprite, cutout.halo), (x - 1, y - 1))
        unlit.blit(cutout.sprite, cutout.pos)
        unlit.blits([(prop.image, prop.pos) for prop in self.scenery.props_over(patch, cutout.depth)], False)
        unlit.set_clip(None)


def _patch(cutout: Cutout) -> Rect:
    """With room for a halo, and for the shadow under someone who hops."""
    return Rect(cutout.pos[0] - 1, cutout.pos[1] - 1, cutout.sprite.width + 2, cutout.sprite.height + 6)


def _lit(source: Surface, part: Rect, light: Light) -> Surface:
    picture = source.subsurface(part).copy()
    picture.blit(light.shade, (0, 0), part, BLEND_RGB_MULT)
    picture.blit(light.glow, (0, 0), part, BLEND_RGB_ADD)
    return picture


def _scaled(part: Rect, scale: float) -> Rect:
    """Where a part of the map lies once the whole is enlarged."""
    left, top, right, bottom = (round(edge * scale) for edge in (*part.topleft, *part.bottomright))
    return Rect(left, top, right - left, bottom - top)


def _enlarge(picture: Surface, part: Rect, scale: float, onto: Surface) -> None:
    """`picture` shows that part of the map."""
    if scale % 1 == 0:
        pygame.transform.scale(picture, onto.size, onto)
        return
    # Some rows are a pixel thinner, which keeps every edge sharp. Their place on the map says which, so that a
    # patch meets the picture around it.
    widths = np.diff(np.round(np.arange(part.left, part.right + 1) * scale)).astype(int)
    heights = np.diff(np.round(np.arange(part.top, part.bottom + 1) * scale)).astype(int)
    rows = pygame.surfarray.pixels2d(picture).T
    pygame.surfarray.pixels2d(onto).T[:] = rows.repeat(widths, axis=1).repeat(heights, axis=0)
