"""People whose names the player entered may be real, so the player is asked what the game may do with them."""

from functools import cache

from engine.office.library import shipped_library
from engine.office.loading import PRESETS, load_office
from engine.sim.base.text import Text
from engine.sim.state.definitions import Office


def has_own_people(office: Office) -> bool:
    return any(persona.name not in _fictional() for persona in office.people)


@cache
def _fictional() -> frozenset[Text]:
    casts = (*(load_office(preset).people for preset in PRESETS), shipped_library().applicants)
    return frozenset(persona.name for cast in casts for persona in cast)
