"""Turns real time into ticks, and hands out the log entries that they produce."""

import time
from collections import deque
from collections.abc import Callable
from typing import Literal

from engine.sim.base import clock
from engine.sim.catalogue import BIG_MOMENTS
from engine.sim.talk import spoken_to
from engine.store.log import Entry, Record, Search
from game.running import Running

SPEEDS = (1, 2, 4)
EMPTY_SPEED = 40
TURN_SPEED = 16
LONGEST_FRAME = 0.25  # seconds; after a sleep or a stall the office does not rush to catch up
SKIP_SLICE = 0.008  # seconds of each frame that a skip may take
ERRAND_LIMIT = clock.DAY  # ticks; a skip or a turn that finds nothing in this long stops anyway


def is_big(record: Record) -> bool:
    return record["type"] == "event" and record["kind"] in BIG_MOMENTS


class Pace:
    def __init__(self, running: Running) -> None:
        self._running = running
        self.speed = 1
        self.paused = False
        self.held = False  # by a menu, which leaves the player's own pause as it was
        self.staging = False  # a big moment is on, which runs from one line straight to the next
        self.waiting = False  # for the player to read that line
        self.prompted = False  # the player has asked for the next, which even a pause runs on to
        self.each_tick: Callable[[list[Entry]], None] = lambda entries: None  # while the world is as they left it
        self.errand: Literal["skip", "turn"] | None = None
        self.between = 0.0  # how far the picture is from the last tick to the next, 0 to 1
        self.motion = 0.0  # seconds of animation, which stand still in a pause
        running.take_entries()
        # The number of the last entry handed out. Whatever came before this moment is history.
        self.shown = max((entry.number for entry in running.log(Search(limit=1))), default=0)
        self.gave_up = False
        self._unshown: deque[Entry] = deque()
        self._errand_ends = 0

    @property
    def hurrying(self) -> bool:
        return not self.paused and not self._running.session.world.present()

    @property
    def stopped(self) -> bool:
        return self._halted or self.held

    @property
    def _halted(self) -> bool:
        return self.paused and not self.prompted

    def run(self, speed: int) -> None:
        self.speed, self.paused, self.errand = speed, False, None

    def toggle(self) -> None:
        self.paused, self.errand = not self.paused, None

    def start(self, errand: Literal["skip", "turn"]) -> None:
        """Run on to the next big moment, or for one line."""
        self.errand, self.paused = errand, False
        self._errand_ends = self._running.session.world.tick + ERRAND_LIMIT

    def cancel(self) -> None:
        self.errand = None

    def advance(self, dt: float) -> list[Entry]:
        dt, self.gave_up = min(dt, LONGEST_FRAME), False
        if self.stopped:
            # A move made in the pause shows at once. Lines held back by a single turn come with it.
            entries = self._running.take_entries()
            self._unshown += entries
            return self._hand_out() if entries else []
        if self.waiting:
            return self._hand_out()
        self.motion += dt
        fresh = self._skip() if self.errand == "skip" else self._play(dt)
        if self.errand and self._running.session.world.tick >= self._errand_ends:
            self.paused, self.errand, self.gave_up = self.errand == "turn", None, True
        return fresh

    def _play(self, dt: float) -> list[Entry]:
        fresh = self._hand_out()
        if not self._halted:
            self.between += dt * clock.TICKS_PER_SECOND * self._rate()
        while self.between >= 1 and not (self._halted or self.waiting):
            was_empty = self.hurrying
            self.between -= 1
            self._running.session.step()
            fresh += self._hand_out()
            if self._halted or self.waiting or (was_empty and not self.hurrying):
                self.between %= 1
        return fresh

    def _rate(self) -> int:
        if self.hurrying:
            return EMPTY_SPEED
        if self.staging:
            return TURN_SPEED
        if self.errand == "turn":
            # A model has only so much game time to answer in.
            return SPEEDS[-1] if self._running.session.mind else TURN_SPEED
        return 1 if spoken_to.waiting(self._running.session.world) else self.speed

    def _skip(self) -> list[Entry]:
        fresh, until = self._hand_out(), time.perf_counter() + SKIP_SLICE
        while self.errand and self._running.session.world.tick < self._errand_ends:
            self._running.session.step()
            fresh += (entries := self._hand_out())
            if any(is_big(entry.record) for entry in entries):
                self.errand = None
            if time.perf_counter() > until:
                break
        return fresh

    def _hand_out(self) -> list[Entry]:
        """Two scenes may speak in one tick, so a single turn holds the second line back for the next."""
        self._unshown += self._running.take_entries()
        fresh: list[Entry] = []
        spoken = False
        while self._unshown:
            is_line = self._unshown[0].record["type"] == "line"
            if is_line and spoken and self.errand == "turn":
                break
            spoken |= is_line
            fresh.append(self._unshown.popleft())
            self.shown = fresh[-1].number
        if spoken and self.errand == "turn":
            self.paused, self.errand = True, None
        self.each_tick(fresh)
        return fresh
