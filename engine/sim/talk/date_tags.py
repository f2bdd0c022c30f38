"""What a line may presuppose about the day."""

from functools import lru_cache

from engine.sim.base.calendar import date_of
from engine.sim.base.weather import weather_of


@lru_cache(maxsize=4)
def date_tags(seed: int, day: int) -> tuple[str, ...]:
    date = date_of(day)
    return date.weekday, date.season, f"weather={weather_of(seed, day)}"
