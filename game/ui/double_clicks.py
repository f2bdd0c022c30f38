"""Tells the second press of a double click from a click of its own."""

import math

import pygame
from pygame import Event

WITHIN = 0.5  # seconds from the first press, as most systems have it
SLOP = 6  # logical pixels


class DoubleClicks:
    """Sees input as it arrives, since it may then wait in the queue through the slow frame that a click began."""

    def __init__(self) -> None:
        self._first_at = -math.inf
        self._place = (0, 0)

    def marked(self, event: Event, now: float, scale: float) -> Event:
        """The event. If it is a press of the left button, it now has `again`."""
        moved = hasattr(event, "pos") and math.dist(event.pos, self._place) > SLOP * scale
        if moved or event.type in (pygame.KEYDOWN, pygame.MOUSEWHEEL, pygame.WINDOWLEAVE):
            self._first_at = -math.inf
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_LEFT:
            return event
        again = now - self._first_at < WITHIN
        if not again:
            self._first_at, self._place = now, event.pos
        return Event(event.type, event.dict | {"again": again})
