"""Plays an App as a player would, through pygame's own event queue. The `drive` fixture makes one.

A target is a widget's id, label, tooltip or icon name, or any text on the screen. Points are logical pixels.
"""

from itertools import combinations

import pygame

from game.ui.canvas import Record
from game.ui.keys import MODIFIERS, SCANCODES

DT = 1 / 60


class Driver:
    def __init__(self, app):
        self.app = app
        self.ui.record = Record()
        pygame.event.clear()
        self.frames(2)

    @property
    def ui(self):
        return self.app.ui

    def frames(self, count=1, dt=DT):
        for _ in range(count):
            self.app.frame(dt)

    def wait(self, seconds, dt=0.1):
        self.frames(round(seconds / dt), dt)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def settle(self):
        """Runs until all input is taken and its result is on the screen."""
        self.frames()
        while self.ui.busy:
            self.frames()
        self.frames(2)

    def _matches(self, target):
        record = self.ui.record
        return (
            [rect for names, rect in record.widgets if target in names]
            or [rect for text, rect in record.places if text == target]
            or [rect for text, rect in record.places if target in text]
        )

    def has(self, target):
        """Whether the target is on the screen and not under a modal."""
        return bool(self._matches(target))

    def find(self, target, nth=-1):
        """The target's logical rectangle. Of several it is the last drawn, which is on top, or the nth."""
        matches = self._matches(target)
        if not matches:
            names = sorted({name for names, _ in self.ui.record.widgets for name in names if name})
            raise AssertionError(f"No {target!r} on the screen.\nWidgets: {names}\nTexts: {self.texts()}")
        return pygame.Rect([round(side / self.ui.scale) for side in matches[nth]])

    def _real(self, target, nth=-1):
        x, y = self.find(target, nth).center if isinstance(target, str) else target
        return round(x * self.ui.scale), round(y * self.ui.scale)

    def _move(self, pos):
        self.post(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0))

    def hover(self, target, nth=-1):
        """Rests the mouse on the target for long enough to see its tooltip."""
        self._move(self._real(target, nth))
        self.frames(3, 0.25)

    def _reach(self, target, nth=-1):
        """The mouse comes from elsewhere, so that this is no part of a double click."""
        pos = self._real(target, nth)
        self.post(pygame.WINDOWLEAVE)
        self._move(pos)
        return pos

    def click(self, target, nth=-1, times=1):
        pos = self._reach(target, nth)
        for _ in range(times):
            self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=1)
            self.post(pygame.MOUSEBUTTONUP, pos=pos, button=1)
            self.settle()

    def click_at(self, x, y):
        self.click((x, y))

    def drag(self, start, end):
        start, end = self._reach(start), self._real(end)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self._move(end)
        self.settle()
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
        self.settle()

    def scroll(self, target, notches):
        """Turns the wheel over the target. Positive goes down the page."""
        self._move(self._real(target))
        self.post(pygame.MOUSEWHEEL, x=0, y=-notches, precise_x=0.0, precise_y=float(-notches))
        self.settle()

    def scroll_to(self, target, within):
        """Scrolls down `within` until the target shows."""
        for _ in range(100):
            if self.has(target):
                break
            self.scroll(within, 2)
        return self.find(target)

    def press(self, *keys):
        """Presses each key in turn: `press("ctrl+a", "backspace")`."""
        for name in keys:
            *held, base = name.split("+")
            mod = sum(MODIFIERS[modifier] for modifier in held)
            key = ord(base) if len(base) == 1 else 0
            self.post(pygame.KEYDOWN, key=key, scancode=SCANCODES[base], mod=mod, unicode="")
            self.post(pygame.KEYUP, key=key, scancode=SCANCODES[base], mod=0, unicode="")
        self.settle()

    def type(self, text):
        for char in text:
            self.post(pygame.TEXTINPUT, text=char)
        self.settle()

    def compose(self, syllable):
        """Shows an unfinished syllable, as an input method does."""
        self.post(pygame.TEXTEDITING, text=syllable, start=0, length=len(syllable))
        self.settle()

    def fill(self, target, text):
        """Replaces what a field holds."""
        self.click(target)
        self.press("ctrl+a", "backspace")
        self.type(text)

    def resize(self, size):
        self.app.window.size = size
        self.settle()

    def texts(self):
        """Everything drawn in the last frame, each label or paragraph whole."""
        return list(self.ui.record.texts)

    def sees(self, words):
        return any(words in text for text in self.ui.record.texts)

    def clipped(self):
        """Texts that ended in an ellipsis, or did not fit their box or the window."""
        return list(self.ui.record.clipped)

    def overlaps(self):
        """Pairs of texts drawn across each other, with no panel or card between them."""
        slack = -round(5 * self.ui.scale)
        inked = [(text, rect.inflate(-2, slack)) for text, rect in self.ui.record.places]
        return [(a, b) for (a, here), (b, there) in combinations(inked, 2) if here.colliderect(there)]

    def screenshot(self, path):
        pygame.image.save(self.ui.surface, str(path))
