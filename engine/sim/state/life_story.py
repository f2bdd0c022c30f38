"""Stories of life outside work. The rules know only their ids and how far each has got; the words are lines."""

from dataclasses import dataclass

PARTS = 6

# Each with the ages of someone who could tell it.
LIFE_STORIES: dict[str, range] = {
    "upstairs": range(200),
    "driving_test": range(45),
    "stray_cat": range(200),
    "dads_channel": range(45),
    "wrong_parcels": range(200),
    "swimming": range(200),
    "brother": range(40),
    "used_chair": range(200),
    "tomato": range(200),
    "wedding_song": range(45),
    "wisdom_tooth": range(50),
    "grandmas_stew": range(45),
    "residents_rep": range(30, 200),
    "niece": range(28, 200),
    "bus_rival": range(200),
    "parrot": range(200),
    "old_band": range(36, 200),
    "mums_school": range(38, 66),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Telling:
    """A life story that has begun. It is its teller's for good, and nobody else in the office tells it."""

    teller: str
    told: int  # parts
    listener: str  # who was told the latest one
