"""Where a replay has got to, and what is being said there. It draws nothing."""

from collections.abc import Callable, Sequence

from engine.sim.base import clock
from engine.store.log import Entry
from game.watch.bubbles import Bubbles
from game.watch.clips.past import Past
from game.watch.clips.storyboard import Storyboard
from game.watch.moments.playback import Playback
from game.watch.pace import EMPTY_SPEED, LONGEST_FRAME, is_big
from game.watch.signs import Signs
from game.watch.story import Line

LINGERS = 8 * clock.MINUTE  # a line or a caption, at the foot of the picture


class Showing:
    """Of `ticks`, with only `entries` heard. `staged` are the big moments among them that are to be staged."""

    def __init__(self, past: Past, ticks: range, entries: Sequence[Entry], staged: Sequence[Storyboard]) -> None:
        self.past, self.ticks = past, ticks
        self._entries = entries
        self._staged = {board.shot_ticks[0]: board for board in staged if board.moment}
        self.speed, self.paused = 1, False
        self.seconds = 0.0  # of animation
        self._shot_ticks: list[int] = []  # of the big moment under way
        self.seek(ticks.start)

    @property
    def over(self) -> bool:
        return self.tick >= self.ticks[-1] and not self.playback

    @property
    def big_moments(self) -> list[Entry]:
        return [entry for entry in self._entries if is_big(entry.record)]

    def latest(self, fits: Callable[[Entry], bool]) -> Entry | None:
        """Unless it is stale. At the end, the last one stays up."""
        heard = (entry for entry in reversed(self._entries) if self._due(entry) <= self.tick and fits(entry))
        entry = next(heard, None)
        return entry if entry and (self.over or self.tick - self._due(entry) < LINGERS) else None

    def seek(self, tick: int) -> None:
        self.tick = float(min(max(tick, self.ticks.start), self.ticks[-1]))
        self._heard = int(self.tick) - 1
        self.bubbles, self.signs = Bubbles(), Signs()
        self.playback: Playback | None = None
        if said := self.latest(lambda entry: entry.record["type"] == "line" and self._due(entry) < self.tick):
            self._hear(said)

    def toggle(self) -> None:
        if self.over:
            self.seek(self.ticks.start)
            self.paused = False
        else:
            self.paused = not self.paused

    def advance(self, dt: float) -> str | None:
        """Returns a sound, if one is due."""
        dt = min(dt, LONGEST_FRAME)
        if self.playback:
            sound = self.playback.advance(dt, self.paused)
            self.tick = self._heard = self._shot_ticks[self.playback.index]
            if self.playback.over or self.speed > 1:
                self.playback = None
                self.bubbles.clear()
            return sound
        if self.paused or self.over:
            return None
        self.seconds += dt
        rate = self.speed if self.past.world.present() else EMPTY_SPEED
        self.tick = min(self.ticks[-1], self.tick + dt * clock.TICKS_PER_SECOND * rate)
        self.bubbles.update(dt, False, frozenset())
        passed, self._heard = range(self._heard + 1, int(self.tick) + 1), int(self.tick)
        for entry in self._entries if passed else ():
            if self._due(entry) in passed:
                self._hear(entry)
        for board in filter(None, map(self._staged.get, passed)):
            if board.moment and self.speed == 1:
                self.playback, self._shot_ticks = Playback(board.moment), board.shot_ticks
        return None

    def _due(self, entry: Entry) -> int:
        """What was logged at night shows at the end."""
        return int(min(max(entry.record["tick"], self.ticks.start), self.ticks[-1]))

    def _hear(self, entry: Entry) -> None:
        self.signs.react(entry.record, self.past.world, self.seconds)
        if entry.record["type"] == "line" and self.bubbles.offer(Line.of(entry)):
            for bubble in self.bubbles.showing:
                bubble.hushed = False  # It is all in the log by now.
