"""Each day's weather, which follows from the seed alone. It shows in the windows and in what people say."""

from functools import lru_cache
from typing import Literal, get_args

from engine.sim.base.calendar import WEEK, Season, date_of
from engine.sim.base.chance import Dice

Weather = Literal["fair", "snow", "frost", "blossom", "dust", "rain", "heat", "leaves"]
WEATHERS: tuple[Weather, ...] = get_args(Weather)

# For each week of a season: what is typical of it, and how likely. The other days are fair.
_WEEKS: dict[Season, tuple[dict[Weather, float], ...]] = {
    "winter": ({"snow": 0.45}, {"snow": 0.4, "frost": 0.2}, {"snow": 0.3, "frost": 0.4}, {"snow": 0.2, "frost": 0.2}),
    "spring": ({"blossom": 0.4, "dust": 0.2}, {"blossom": 0.9}, {"dust": 0.3, "rain": 0.2}, {"rain": 0.2}),
    "summer": ({"rain": 0.4}, {"rain": 0.9}, {"rain": 0.2, "heat": 0.7}, {"heat": 0.7}),
    "autumn": ({"rain": 0.2}, {"leaves": 0.2}, {"leaves": 0.7}, {"leaves": 0.6, "rain": 0.2}),
}


@lru_cache(maxsize=16)
def weather_of(seed: int, day: int) -> Weather:
    """A season opens fair, so that its new view is first seen in the sun."""
    date = date_of(day)
    chances = _WEEKS[date.season][(date.day_of_season - 1) // WEEK]
    if date.day_of_season == 1:
        return "fair"
    return Dice(seed, day).weighted({**chances, "fair": 1 - sum(chances.values())}, "weather")
