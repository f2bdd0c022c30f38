"""An incident that a model has proposed. It is read as a player's file is, and held to tighter bounds."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from engine.office import clauses
from engine.office.incidents import read_incident
from engine.office.mistakes import Mistake
from engine.sim.state.incident import PROPOSED_ACTS, PROPOSED_BOUNDS, PROPOSED_CAST, Clause, Incident

ID = "proposed"  # one has ended before the next is asked for
MOST_EFFECTS = 4  # of one ending
UNBOUNDED = ("feels", "forgives")


def recipe_of(document: dict[str, Any]) -> str:
    """As a thread keeps it. A lean or an effect that will not do costs only itself."""
    endings = [
        ending | {"leans": dict(_sound_leans(ending["leans"])), "effects": _sound_effects(ending["effects"])}
        for ending in document["endings"]
    ]
    return json.dumps(document | {"endings": endings}, ensure_ascii=False)


def read_proposal(recipe: str) -> Incident | None:
    """None if it is no whole incident, or could change more than a model may."""
    try:
        incident = read_incident(ID, json.loads(recipe))
    except (Mistake, ValueError, RecursionError):
        return None
    turns = (*incident.turns, *(ending.turn for ending in incident.endings.values()))
    return incident if all(_within_bounds(effect) for turn in turns for effect in turn.effects) else None


def _sound_leans(leans: dict[str, float]) -> Iterator[tuple[str, float]]:
    for typed, weight in leans.items():
        with suppress(Mistake):
            clauses.condition(typed, PROPOSED_CAST)
            yield typed, weight


def _sound_effects(effects: list[str]) -> list[str]:
    """Each verb counts once for the same people, or a bound could be passed in steps."""
    kept: dict[tuple[str, ...], str] = {}
    for typed in effects:
        with suppress(Mistake):
            if _within_bounds(effect := clauses.effect(typed, PROPOSED_CAST)):
                kept.setdefault((effect.verb, *effect.parts), typed)
    return list(kept.values())[:MOST_EFFECTS]


def _within_bounds(effect: Clause) -> bool:
    if effect.verb in PROPOSED_BOUNDS:
        return abs(int(effect.arguments[-1])) <= PROPOSED_BOUNDS[effect.verb]
    return effect.verb in UNBOUNDED or (effect.verb == "intends" and effect.arguments[1] in PROPOSED_ACTS)
