"""What a player can do, as events in pygame's own queue. Each public method is one action."""

import faulthandler
import zlib
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pygame

from game.ui.keys import MODIFIERS, SCANCODES
from tools.monkey.driver import Driver

Point = tuple[int, int]
DT = 1 / 30
PATIENCE = 120  # real seconds for one action, after which the game has hung
TRAIL = 25
_MOST_FRAMES = 50  # for one action's input to be taken


class Enough(Exception):
    """The last action has been made."""


class Inputs:
    def __init__(self, driver: Driver, actions: int) -> None:
        self._driver = driver
        self._actions = actions
        self._hurried = False
        self.made: Counter[str] = Counter()  # by the screen that was on top
        self.kinds: Counter[str] = Counter()
        self.trail: deque[str] = deque(maxlen=TRAIL)
        self.digests = [0]  # of the run up to each action, so that two runs can be compared

    @contextmanager
    def action(self, kind: str, *about: object, opens: bool = True) -> Iterator[None]:
        """Counts what is done inside as one action. What it `opens` is drawn a frame later."""
        if self.made.total() == self._actions:
            raise Enough
        screen = type(self._driver.app.top).__name__
        self.made[screen] += 1
        self.kinds[kind] += 1
        self.trail.append(f"{self.made.total()} {screen}: {kind} {' '.join(map(ascii, about))[:120]}")
        # Words are left out, since they may name the folder.
        gist = screen, kind, [part for part in about if not isinstance(part, str)]
        self.digests.append(zlib.crc32(ascii(gist).encode(), self.digests[-1]))
        faulthandler.dump_traceback_later(PATIENCE, exit=True)
        yield
        if not self._hurried:
            self._settle(opens)

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """The actions inside all reach the game within one frame."""
        self._hurried = True
        yield
        self._hurried = False
        self._settle()

    def click(self, at: Point, name: str = "", times: int = 1, button: int = pygame.BUTTON_LEFT) -> None:
        with self.action("click", name, at, times, button):
            _post(pygame.WINDOWLEAVE)  # or two clicks in one place would be a double click
            _move(at)
            for _ in range(times):
                _post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
                _post(pygame.MOUSEBUTTONUP, pos=at, button=button)

    def hover(self, at: Point, name: str) -> None:
        with self.action("hover", name, at, opens=False):
            _move(at)
            self._driver.frame(DT)
            self._driver.frame(0.5)

    def drag(self, start: Point, end: Point, let_go: bool) -> None:
        with self.action("drag", start, end, let_go, opens=False):
            _post(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
            _move(end)
            if let_go:
                _post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)

    def wheel(self, at: Point, notches: float) -> None:
        with self.action("wheel", at, notches, opens=False):
            _move(at)
            _post(pygame.MOUSEWHEEL, x=0, y=int(notches), precise_x=0.0, precise_y=notches)

    def press(self, name: str, times: int = 1) -> None:
        """More than once is a key that is held down."""
        with self.action("press", name, times):
            _key(name, times)

    def type(self, text: str, replace: bool = False) -> None:
        with self.action("type", replace, text, opens=False):
            if replace:
                _key("ctrl+a")
            _post(pygame.TEXTINPUT, text=text)

    def paste(self, text: str) -> None:
        with self.action("paste", text, opens=False), patch.object(pygame.scrap, "get_text", lambda: text):
            _key("ctrl+v")
            self._settle(opens=False)

    def compose(self, steps: Sequence[str], ending: str | None) -> None:
        """An input method sends the key that ends a syllable before the syllable. With none, it stays open."""
        with self.action("compose", steps, ending):
            for step in steps:
                _post(pygame.TEXTEDITING, text=step, start=0, length=1)
            if ending:
                _key(ending)
                _post(pygame.TEXTINPUT, text=steps[-1])
                _post(pygame.TEXTEDITING, text="", start=0, length=0)

    def drop(self, path: Path) -> None:
        with self.action("drop", path.name):
            _post(pygame.DROPFILE, file=str(path))

    def resize(self, size: Point) -> None:
        """A tiling window manager pays no heed to the minimum."""
        with self.action("resize", size, opens=False):
            window = self._driver.app.window
            window.minimum_size, window.size = (1, 1), size

    def tell(self, *events: int) -> None:
        """What the system says of the window, a frame apart."""
        with self.action("tell", *map(pygame.event.event_name, events)):
            for event in events:
                _post(event)
                self._driver.frame(DT)

    def wait(self, frames: int, dt: float) -> None:
        with self.action("wait", frames, dt, opens=False):
            for _ in range(frames - 1):
                self._driver.frame(dt)

    def _settle(self, opens: bool = True) -> None:
        for _ in range(_MOST_FRAMES):
            self._driver.frame(DT)
            if not self._driver.app.ui.busy:
                break
        if opens:
            self._driver.frame(DT)


def _post(kind: int, **fields: object) -> None:
    pygame.event.post(pygame.Event(kind, fields))


def _move(to: Point) -> None:
    _post(pygame.MOUSEMOTION, pos=to, rel=(0, 0), buttons=(0, 0, 0))


def _key(name: str, times: int = 1) -> None:
    *held, base = name.split("+")
    key = {"key": ord(base) if len(base) == 1 else 0, "scancode": SCANCODES[base], "unicode": ""}
    for _ in range(times):
        _post(pygame.KEYDOWN, mod=sum(MODIFIERS[modifier] for modifier in held), **key)
    _post(pygame.KEYUP, mod=0, **key)
