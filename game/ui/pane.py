"""What the screens draw on: the window itself, or a stand-in while the window is smaller than they can bear."""

import pygame
from pygame import Event, Rect, Surface

from game.ui import theme

_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Pane:
    """A tiling window manager ignores the minimum size. The whole picture is then shrunk, so nothing is lost.

    On a Retina display the system speaks of the window in points, and the screens draw in its pixels.
    """

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._stand_in: Surface | None = None
        self._shrunk = Rect()  # where the stand-in shows
        self._shown = self._drawn = Rect(0, 0, 1, 1)  # the picture: in the window's points, and in its own pixels

    def begin(self, smallest: tuple[int, int]) -> Surface:
        surface = self._window.get_surface()
        self._drawn = Rect(0, 0, max(surface.width, smallest[0]), max(surface.height, smallest[1]))
        if self._drawn.size == surface.size:
            self._stand_in, self._shown = None, Rect((0, 0), self._window.size)
            return surface
        if not self._stand_in or self._stand_in.size != self._drawn.size:
            self._stand_in = Surface(self._drawn.size, 0, 32)
        self._shrunk = _fitted(self._drawn, surface.size)
        self._shown = _fitted(self._drawn, self._window.size)
        return self._stand_in

    def show(self) -> None:
        if self._stand_in:
            surface = self._window.get_surface()
            surface.fill(theme.FRAME)
            surface.blit(pygame.transform.smoothscale(self._stand_in, self._shrunk.size), self._shrunk)
        self._window.flip()

    def placed(self, event: Event) -> Event:
        """The event, with the mouse where the screens would have it."""
        if event.type not in _POINTING:
            return event
        return Event(event.type, event.dict | {"pos": _carried(event.pos, self._shown, self._drawn)})

    def in_window(self, rect: Rect) -> Rect:
        """A part of the picture, as the system would have it."""
        left, top = _carried(rect.topleft, self._drawn, self._shown)
        right, bottom = _carried(rect.bottomright, self._drawn, self._shown)
        return Rect(left, top, right - left, bottom - top)


def _fitted(picture: Rect, room: tuple[int, int]) -> Rect:
    place = picture.fit((0, 0), room)
    place.size = max(1, place.w), max(1, place.h)
    return place


def _carried(point: tuple[int, int], source: Rect, target: Rect) -> tuple[int, int]:
    x, y = (target[axis] + (point[axis] - source[axis]) * target.size[axis] // source.size[axis] for axis in (0, 1))
    return x, y
