"""When the next call may go: the per-minute limit, back-off after trouble, and how long calls take."""

from collections import deque
from collections.abc import Callable

from engine.llm.client.faults import FINAL, PASSING, Fault

Clock = Callable[[], float]  # seconds

MINUTE = 60.5  # a little over, since the server counts from when a request arrives
FIRST_BACKOFF = 1.0
LONGEST_BACKOFF = 60.0
STRIKES = 3  # failures in a row after which nobody is kept waiting for the server
DUDS_TO_TELL = 3  # unusable replies in a row before the player hears of it
DUDS_TO_REST = 8  # and before the model is left alone for a while, since each one is paid for


class Pace:
    def __init__(self, rpm: int | None, now: Clock) -> None:
        self._now = now
        self._rpm = rpm
        self._sent: deque[float] = deque(maxlen=rpm or 0)
        self._resume = 0.0
        self._duds = 0
        self.strikes = 0
        self.latency = 0.0  # of recent calls
        self.trouble: str | None = None
        self.final: str | None = None

    def wait(self, ahead: int = 0) -> float:
        """Seconds until a call may go, with `ahead` others before it."""
        start = self._resume
        if self._rpm:
            minutes, place = divmod(len(self._sent) + ahead, self._rpm)
            if minutes:
                since = self._sent[place] if place < len(self._sent) else self._now()
                start = max(start, since + minutes * MINUTE)
        return max(0.0, start - self._now())

    @property
    def resting(self) -> bool:
        """Whether questions should go straight to the rule mind."""
        left = self._resume - self._now()
        failing = self.strikes >= STRIKES or self._duds >= DUDS_TO_REST
        return bool(self.final) or left > LONGEST_BACKOFF or (failing and left > 0)

    def sent(self) -> None:
        self._sent.append(self._now())

    def took(self, seconds: float) -> None:
        self.latency = (self.latency + seconds) / 2 if self.latency else seconds

    def succeeded(self) -> None:
        self.strikes = self._duds = 0
        self.trouble = None

    def failed(self, fault: Fault) -> None:
        if fault.kind in FINAL:
            self.final = self.final or fault.kind
        elif fault.kind in PASSING:
            # One timeout has already cost as much waiting as many quick failures.
            self.strikes += STRIKES if fault.kind == "timeout" else 1
            backoff = min(LONGEST_BACKOFF, FIRST_BACKOFF * 2 ** min(self.strikes - 1, 10))
            self._rest(max(backoff, fault.retry_after or 0))
            self.trouble = fault.kind
        else:
            self.strikes = 0
            self._duds += 1
            self.trouble = fault.kind if self._duds >= DUDS_TO_TELL else None
            if self._duds >= DUDS_TO_REST:
                self._rest(LONGEST_BACKOFF)

    def _rest(self, seconds: float) -> None:
        self._resume = max(self._resume, self._now() + seconds)
