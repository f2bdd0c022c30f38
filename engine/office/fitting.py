"""Fits the library to one workplace: the incidents that suit it, and everything in its own words."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from engine.office.on_demand import ListOnDemand, OnDemand, possible_keys
from engine.sim.base.text import Text
from engine.sim.state.incident import Clause, Incident, Library
from engine.sim.state.workplace import Workplace
from engine.speech.swaps import swapped


def fitted(library: Library, workplace: Workplace) -> Library:
    def fit(id: str) -> Incident | None:
        incident = library.incidents.get(id)
        if incident is None or (incident.workplaces and workplace.known_as.isdisjoint(incident.workplaces)):
            return None
        return in_the_words_of(incident, workplace)

    incidents = OnDemand(possible_keys(library.incidents), fit)
    reworded = ListOnDemand(lambda: _reworded(tuple(library.applicants), workplace))
    return replace(library, incidents=incidents, applicants=reworded if workplace.words else library.applicants)


def in_the_words_of(incident: Incident, workplace: Workplace) -> Incident:
    """One that was written for it means what it says: a ward's own may speak of a drug company."""
    return _reworded(incident, workplace) if workplace.words and not workplace.owns(incident.workplaces) else incident


def _reworded(value: Any, workplace: Workplace) -> Any:
    if isinstance(value, Text):
        return swapped(value, workplace)
    if isinstance(value, tuple):
        return tuple(_reworded(part, workplace) for part in value)
    if isinstance(value, Mapping):
        return {key: _reworded(part, workplace) for key, part in value.items()}
    if is_dataclass(value) and not isinstance(value, Clause | type):
        return replace(value, **{f.name: _reworded(getattr(value, f.name), workplace) for f in fields(value)})
    return value
