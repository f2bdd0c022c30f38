"""Draws a big moment: the room close up in a pool of light, between a title and the panel of portraits."""

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from engine.sim.space.layout import Layout
from game.sprites import mark, prop
from game.ui import RGB, Box, Ui, t, theme
from game.ui.canvas import zoomed
from game.watch.camera import Camera
from game.watch.decor import OVERHEAD, decor
from game.watch.figures import Cutout, Figure
from game.watch.moments import panel, posing
from game.watch.moments.description import BigMoment
from game.watch.moments.playback import MOVE_IN, Playback
from game.watch.moments.specks import specks
from game.watch.stage import Stage

TITLE = 40
_PAN, _SHAKE = 0.5, 0.4  # seconds
# From the edge of the pool of light inwards: the size of each ring, as a share of the picture's, and how dark it is.
_RINGS = ((9, 170), (1.2, 130), (1.04, 90), (0.88, 45), (0.72, 0))


class _Lens(Camera):
    """A camera at any scale."""

    power = 1.0

    @property
    def scale(self) -> float:
        return self.power


class Theatre:
    def __init__(self, stage: Stage, layout: Layout, start: Camera | None = None) -> None:
        """The camera moves in from `start`, or else from the whole map."""
        self._stage, self._layout = stage, layout
        self._start = start or Camera(stage.scenery.size, Vector2(stage.scenery.size) / 2)
        self._lens = _Lens(stage.scenery.size, Vector2())
        self._posed_for: object = None
        self._pictured: BigMoment | None = None
        self._figures: list[Figure] = []
        self._pan = Vector2(), Vector2()  # from the shot before to this one

    def draw(self, ui: Ui, view: Box, playback: Playback) -> Box:
        """Returns the part of the title bar that is left for buttons."""
        arrived, moment = _eased(playback.age / MOVE_IN), self._pose(playback)
        bar = Box(view.x, view.y - round(TITLE * (1 - arrived)), view.w, TITLE)
        picture = Rect(view.x, bar.bottom, view.w, view.bottom - round(panel.HEIGHT * arrived) - bar.bottom)
        with ui.clip(view):
            with ui.clip(picture):
                self._room(ui, ui.real(picture), moment, playback, arrived)
            panel.draw(
                ui,
                Box(view).move(0, round(view.h / 2 * (1 - arrived))),
                playback,
                posing.left_to_right(moment, playback.shot),
            )
            ui.box(bar.inflate(4, 0), theme.INK)
            colours, bar = playback.tableau.colours, bar.inset(14, 4)
            ui.fill(Rect(view.x, bar.bottom + 2, view.w, 2), colours.base)
            title = t(f"moment.title.{playback.tableau.title}")
            ui.label(bar.cut_left(ui.text_width(title, "title") + 2, 8), title, "title", colours.light)
            if playback.closing:
                _iris(ui, ui.real(view), ui.real(picture).center, playback.closing)
        return bar

    def _pose(self, playback: Playback) -> BigMoment:
        """Returns the moment as it is pictured."""
        shot, tableau, place = playback.shot, playback.tableau, (self._stage.scenery, self._layout)
        if not self._pictured or self._posed_for != (playback, shot, tableau):
            self._posed_for, before = (playback, shot, tableau), playback.moment.shots[max(0, playback.index - 1)]
            self._pictured = posing.in_the_open(playback.moment, shot, *place)
            self._figures = posing.posed(self._pictured, shot, tableau, *place)
            earlier = posing.in_the_open(playback.moment, before, *place)
            self._pan = posing.focus(earlier, before), posing.focus(self._pictured, shot)
        return self._pictured

    def _room(self, ui: Ui, picture: Rect, moment: BigMoment, playback: Playback, arrived: float) -> None:
        shot, tableau, lens = playback.shot, playback.tableau, self._lens
        for figure in self._figures:
            figure.animate(0, 0, playback.age)
        zoom, spot = self._aim(picture, playback, arrived)
        doings = ((actor.tile, actor.doing) for actor in moment.actors.values())
        things = decor(self._layout, doings, playback.age)
        things += posing.scenery_of(moment, shot, tableau, self._stage.scenery)
        if tableau.hung:
            first = next(figure for figure in self._figures if figure.who == shot.cast[0])
            place = prop(tableau.hung).get_rect(midbottom=first.rect.midtop)
            things.append(Cutout(prop(tableau.hung), place.topleft, OVERHEAD))
        self._stage.paint(ui.surface, lens, moment.minute, self._figures, {}, things)
        if arrived < 1:
            return
        lit = (lens.origin + spot * lens.scale - picture.topleft) // zoom
        ui.surface.blit(_pool(picture.size, zoom, (lit.x, lit.y), tableau.colours.outline), picture)
        for figure in self._figures:
            if name := posing.part_of(figure.who, shot, tableau).mark:
                sign, bob = zoomed(mark(name), zoom), round(math.sin(playback.age * 5 + figure.rect.x))
                head = lens.origin + Vector2(figure.rect.centerx, figure.rect.top - 1 + bob) * lens.scale
                ui.surface.blit(sign, sign.get_rect(midbottom=head))
        if tableau.air:
            air = picture.inflate(8 * zoom, 8 * zoom).move(-4 * zoom, -4 * zoom)
            flying = specks(tableau.air, playback.age)
            ui.surface.fblits([(zoomed(s, zoom), (air.x + x * air.w, air.y + y * air.h)) for s, x, y in flying])

    def _aim(self, picture: Rect, playback: Playback, arrived: float) -> tuple[int, Vector2]:
        """Returns the zoom that it is making for, and the spot of the map."""
        tableau, lens = playback.tableau, self._lens
        zoom = max(2, round(picture.h / tableau.height))
        spot = Vector2.lerp(*self._pan, _eased(playback.shot_age / _PAN))
        lens.power = self._start.scale + (zoom - self._start.scale) * arrived
        lens.centre = self._start.centre.lerp(spot - Vector2(0, 12 * bool(tableau.hung or tableau.scenery)), arrived)
        if tableau.shakes and 0 <= playback.shot_age < _SHAKE:
            lens.centre.x += 2 * math.sin(playback.shot_age * 50) * (1 - playback.shot_age / _SHAKE)
        lens.frame(picture)
        return zoom, spot


def _eased(share: float) -> float:
    return pygame.math.smoothstep(0, 1, share)


@lru_cache(maxsize=2)
def _pool(size: tuple[int, int], zoom: int, middle: tuple[float, float], colour: RGB) -> Surface:
    """In the map's own large pixels."""
    veil = Surface((size[0] // zoom + 1, size[1] // zoom + 1), pygame.SRCALPHA)
    for share, dark in _RINGS:
        ring = Rect(0, 0, 0.8 * share * veil.width, share * veil.height)
        pygame.draw.ellipse(veil, (*colour, dark), ring.move_to(center=middle))
    return pygame.transform.scale_by(veil, zoom)


def _iris(ui: Ui, view: Rect, middle: tuple[int, int], closed: float) -> None:
    dark = Surface(view.size)
    dark.fill(theme.INK)
    dark.set_colorkey(theme.WHITE)
    pygame.draw.circle(dark, theme.WHITE, Vector2(middle) - view.topleft, 0.7 * view.w * (1 - _eased(closed)))
    ui.surface.blit(dark, view)
