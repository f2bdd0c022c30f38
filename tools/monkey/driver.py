"""Opens the game, steps its frames and quits it, and raises every error, even one that the game would survive."""

import logging
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from unittest.mock import patch

import pygame

from engine.folders import saves_folder
from engine.store import shelf
from engine.store.log import Search
from game import recovery
from game.host import Host
from game.running import Request, Running
from game.ui import App, Screen, Ui
from game.ui.canvas import Record
from game.ui.layout import SMALLEST
from game.watch import WatchScreen
from tools.monkey.fakes import Fakes

PLAYS_ON = 20  # ticks, for a save to count as open
IN_FULL, ROUND = 4, 40  # this many frames of each round are drawn in full, and the others sketched


class Planted(Exception):
    """The one error that is meant, so that the way back from an error is played too."""


class Trap(Screen):
    overlay = True

    def draw(self, ui: Ui) -> None:
        raise Planted


class Driver:
    def __init__(self, seed: int) -> None:
        self._fakes = Fakes(seed)
        self.frames: Counter[type[Screen]] = Counter()  # with that screen on top
        self._errors: list[BaseException | None] = []
        self._wrecks: set[bytes] = set()
        self.host: Host
        threading.excepthook = lambda failure: self._errors.append(failure.exc_value)
        sys.unraisablehook = lambda failure: self._errors.append(failure.exc_value)
        # asyncio and futures only log what goes wrong in a task or a callback.
        logged = logging.Handler(logging.ERROR)
        patch.object(logged, "emit", self._note_logged).start()
        logging.getLogger().addHandler(logged)
        # Recovery reports an error of its own, and carries on.
        patch.object(recovery, "write_report", self._note_reported).start()

    @property
    def app(self) -> App:
        return self.host.app

    def open(self, request: Request) -> None:
        self.host = host = Host(App(SMALLEST))
        recover = recovery.Recovery(host)

        def on_error(error: Exception) -> None:
            if not isinstance(error, Planted):
                raise error
            recover(error)

        host.app.on_error, host.app.ui.record = on_error, Record()
        host.launch(request, lambda: WatchScreen(host))
        pygame.event.clear()
        self.frame(0)

    def frame(self, dt: float) -> None:
        """If the monkey has quit the game, it opens again as `play` would."""
        self._fakes.clock.now += dt
        self.frames[type(self.app.top)] += 1
        with self._sketching() if self.frames.total() % ROUND >= IN_FULL else nullcontext():
            self.app.step(dt)
        self._fakes.catch_up()
        self._raise_noted()
        if not (self.app.running and self.app.screens):
            self.close()
            self.open(Request())

    def close(self) -> Path | None:
        """Returns the save that was open, having checked that it holds all that was played."""
        host, path = self.host, self.host.path
        self.app.close()
        if path:
            world, (last,) = host.world, host.running.log(Search(limit=1))
            host.close()
            saved = shelf.load(path)
            kept = saved.state.world.tick == world.tick and saved.records >= last.number
            assert kept, f"{path.name} has lost some of what was played."
        self._raise_noted()
        return path

    def wreck(self, path: Path) -> None:
        wreck = path.read_bytes()[:5000]
        path.write_bytes(wreck)
        self._wrecks.add(wreck)

    def reopen_saves(self) -> None:
        for path in sorted(saves_folder().glob("*.town")):
            if path.read_bytes() not in self._wrecks:
                running = Running(Request(save=path))
                for _ in range(PLAYS_ON):
                    running.session.step()
                running.close(save=False)
        self._raise_noted()

    @contextmanager
    def _sketching(self) -> Iterator[None]:
        """Leaves out plain fills, and the screens under a dialog. They take no input, and half of the time."""
        ui = self.app.ui
        left_out = [(ui, "_paint"), (ui, "shade"), *((screen, "draw") for screen in self.app.screens[:-1])]
        for owner, method in left_out:
            setattr(owner, method, lambda *_: None)
        yield
        for owner, method in left_out:
            delattr(owner, method)

    def _note_logged(self, record: logging.LogRecord) -> None:
        self._errors.append(record.exc_info[1] if record.exc_info else RuntimeError(record.getMessage()))

    def _note_reported(self, error: Exception) -> None:
        if not isinstance(error, Planted):
            self._errors.append(error)

    def _raise_noted(self) -> None:
        if self._errors:
            first, self._errors = self._errors[0], []
            raise RuntimeError("An error was raised out of sight.") from first
