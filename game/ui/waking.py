"""The widget set's clock, and when the next frame is wanted. A window in which nothing changes is not drawn."""

import math

from game.ui.canvas import Canvas

SETTLE = 6  # frames after a change: what it opens shows in the next one, and is measured in the one after
GLANCE = 1.0  # seconds; a screen that changes without saying so is never later than this
LINGER = 10.0  # seconds after the last input, for which what moves only for show goes on moving


class Waking(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self._now = 0.0
        self._frames_owed = SETTLE
        self._drawn_at = 0.0
        self._input_at = 0.0
        self._alarm = math.inf
        self._had_alarm = False

    @property
    def time(self) -> float:
        """Seconds, for something that moves smoothly: reading it asks for the next frame."""
        self._wake_at(self._now)
        return self._now

    def beat(self, per_second: float, *, lasting: bool = False) -> int:
        """A count, for something that moves in steps: it asks for a frame only when it goes up.

        It stands still in a window that is left alone, unless it is `lasting`, as a sign of work going on is.
        """
        if not lasting and self._now > (stopped_at := self._input_at + LINGER):
            return int(stopped_at * per_second)
        count = int(self._now * per_second)
        self._wake_at((count + 1) / per_second)
        return count

    def wake(self) -> None:
        """Says that something on the screen has changed without the player's doing."""
        self._frames_owed = SETTLE

    @property
    def wants_frame(self) -> bool:
        return self._frames_owed > 0 or self._now >= min(self._alarm, self._drawn_at + GLANCE)

    def pass_time(self, dt: float) -> None:
        self._now += dt

    def _wake_at(self, time: float) -> None:
        """Lasts until the next frame, which asks again if it still needs to."""
        self._alarm = min(self._alarm, time)

    def _begin_waking(self) -> None:
        self._frames_owed = max(0, self._frames_owed - 1)
        self._had_alarm, self._alarm, self._drawn_at = self._alarm < math.inf, math.inf, self._now

    def _end_waking(self) -> None:
        if self._had_alarm and self._alarm == math.inf:
            self.wake()  # What was being waited for has come, and has to settle like any other change.
