"""Dates. `day` counts workdays: five make a week, four weeks a season. Weekends and holidays pass off screen."""

from dataclasses import dataclass
from typing import Literal, get_args

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday"]
Season = Literal["spring", "summer", "autumn", "winter"]
Holiday = Literal["year_end", "new_year", "seollal", "golden_week", "summer_break", "chuseok"]

WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
SEASONS: tuple[Season, ...] = get_args(Season)
HOLIDAYS: tuple[Holiday, ...] = get_args(Holiday)

WEEK = len(WEEKDAYS)
SEASON = 4 * WEEK
FIRST_SEASON: Season = "winter"
PAYDAY = 17  # of each season
HOLIDAY_NOTICE = 3  # workdays

# Each holiday lengthens the weekend after this Friday of its season.
_AFTER: dict[tuple[Season, int], Holiday] = {
    ("winter", 5): "year_end",
    ("winter", 10): "new_year",
    ("winter", 15): "seollal",
    ("spring", 15): "golden_week",
    ("summer", 15): "summer_break",
    ("autumn", 10): "chuseok",
}


@dataclass(frozen=True, slots=True)
class Date:
    weekday: Weekday
    season: Season
    year: int  # of the office, from 1
    day_of_season: int  # 1 to 20
    season_number: int  # from 1, counting on across years


def date_of(day: int) -> Date:
    """Day 1 is a Monday, and the first day of winter."""
    seasons, into = divmod(day - 1, SEASON)
    season = SEASONS[(SEASONS.index(FIRST_SEASON) + seasons) % len(SEASONS)]
    return Date(WEEKDAYS[into % WEEK], season, seasons // len(SEASONS) + 1, into + 1, seasons + 1)


def is_payday(day: int) -> bool:
    return date_of(day).day_of_season == PAYDAY


def holiday_after(day: int) -> Holiday | None:
    """The holiday that falls between this workday and the next."""
    date = date_of(day)
    return _AFTER.get((date.season, date.day_of_season))


def holiday_near(day: int) -> Holiday | None:
    """The holiday that is at most `HOLIDAY_NOTICE` workdays off, counting this one."""
    return next(filter(None, map(holiday_after, range(day, day + HOLIDAY_NOTICE))), None)


def days_between(earlier: int, later: int) -> int:
    """As people count them, weekends included: from Friday to Monday is 3."""
    return later - earlier + 2 * weeks_between(earlier, later)


def weeks_between(earlier: int, later: int) -> int:
    return (later - 1) // WEEK - (earlier - 1) // WEEK
