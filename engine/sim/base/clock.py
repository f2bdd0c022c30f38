"""Game time. A tick is a quarter of a game minute, and at 1x a game minute takes one real second."""

from typing import Literal

Phase = Literal["arrival", "morning", "lunch", "afternoon", "evening"]

MINUTE = 4  # ticks
HOUR = 60 * MINUTE
TICKS_PER_SECOND = 4

# Times of day are minutes after midnight. Nights take no ticks: 20:30 is followed by 08:30.
OPENING = 8 * 60 + 30
LUNCH = 12 * 60
AFTERNOON = 13 * 60 + 30
HOME_TIME = 18 * 60
CLOSING = 20 * 60 + 30
DAY = (CLOSING - OPENING) * MINUTE

PHASES: dict[Phase, int] = {
    "arrival": OPENING,
    "morning": 9 * 60 + 30,
    "lunch": LUNCH,
    "afternoon": AFTERNOON,
    "evening": HOME_TIME,
}
LONG_AGO = -1000 * DAY


def day_of(tick: int) -> int:
    """Days count from 1. An office's past lies on day 0 and before."""
    return tick // DAY + 1


def minute_of(tick: int) -> int:
    return OPENING + tick % DAY // MINUTE


def tick_at(day: int, minute: int) -> int:
    return (day - 1) * DAY + (minute - OPENING) * MINUTE


def phase_of(tick: int) -> Phase:
    minute = minute_of(tick)
    return next(phase for phase, start in reversed(PHASES.items()) if minute >= start)


def hhmm(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"
