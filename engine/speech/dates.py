"""Dates in words, and the words that a weekend makes untrue."""

import re

from engine.sim.base import calendar, clock
from engine.sim.base.text import Lang
from engine.sim.state.scene import Cue
from engine.speech.words import word

LONG_AGO = "long_ago"  # the tag of a story that is more than a week old

_UNTRUE_ON: dict[calendar.Weekday, re.Pattern[str]] = {
    "monday": re.compile(r"yesterday|last night|어제|어젯", re.IGNORECASE),
    "friday": re.compile(r"tomorrow|내일", re.IGNORECASE),
}


def days_ruled_out(wording: str) -> frozenset[str]:
    """Nobody was at work yesterday on a Monday, and nobody will be tomorrow on a Friday."""
    return frozenset(weekday for weekday, words in _UNTRUE_ON.items() if words.search(wording))


def age_tags(cue: Cue) -> tuple[str, ...]:
    old = cue.when is not None and clock.day_of(cue.now) - clock.day_of(cue.when) > calendar.WEEK
    return (LONG_AGO,) if old else ()


def weekday_name(day: int, lang: Lang) -> str:
    return word(lang, "weekday", calendar.date_of(day).weekday)


def season_name(day: int, lang: Lang) -> str:
    """The first year goes without saying."""
    date = calendar.date_of(day)
    season = word(lang, "season", date.season)
    return season if date.year == 1 else word(lang, "date", "season").format(season=season, year=date.year)


def week_name(day: int, lang: Lang) -> str:
    week = (calendar.date_of(day).day_of_season - 1) // calendar.WEEK + 1
    return word(lang, "date", "week").format(season=season_name(day, lang), week=week)


def date_name(day: int, lang: Lang) -> str:
    return word(lang, "date", "day").format(weekday=weekday_name(day, lang), week=week_name(day, lang))
