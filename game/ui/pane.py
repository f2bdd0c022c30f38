"""What the screens draw on: the window itself, or a stand-in while the window is smaller than they can bear."""

import pygame
from pygame import Event, Rect, Surface

from game.ui import theme
from game.ui.layout import SMALLEST

_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Pane:
    """A tiling window manager ignores the minimum size. The whole picture is then shrunk, so nothing is lost."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._stand_in: Surface | None = None
        self._shrunk = Rect()  # where the stand-in shows

    def begin(self) -> Surface:
        surface = self._window.get_surface()
        size = max(surface.width, SMALLEST[0]), max(surface.height, SMALLEST[1])
        if size == surface.size:
            self._stand_in = None
            return surface
        if not self._stand_in or self._stand_in.size != size:
            self._stand_in = Surface(size, 0, 32)
        self._shrunk = self._stand_in.get_rect().fit(surface.get_rect())
        self._shrunk.size = max(1, self._shrunk.w), max(1, self._shrunk.h)
        return self._stand_in

    def show(self) -> None:
        if self._stand_in:
            surface = self._window.get_surface()
            surface.fill(theme.FRAME)
            surface.blit(pygame.transform.smoothscale(self._stand_in, self._shrunk.size), self._shrunk)
        self._window.flip()

    def placed(self, event: Event) -> Event:
        """The event, with the mouse where the screens would have it."""
        if not self._stand_in or event.type not in _POINTING:
            return event
        x, y = (
            (event.pos[axis] - self._shrunk[axis]) * self._stand_in.size[axis] // self._shrunk.size[axis]
            for axis in (0, 1)
        )
        return Event(event.type, event.dict | {"pos": (x, y)})
