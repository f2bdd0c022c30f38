"""The secrets, romances and misconduct that the game has made up about people, as against the player's own."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from engine.sim.base.text import Text
from engine.sim.social import versions
from engine.sim.state.incident import Incident, Turn
from engine.sim.state.world import Fact, World
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.claims import ACCUSATIONS, Invented
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import KINDS, SECRET_KINDS, TOPIC_OF

# Whether what a model says of someone is harmless cannot be told, so the player is shown all of it.
Sort = Invented | Literal["model"]


@dataclass(frozen=True, slots=True)
class Invention:
    sort: Sort
    what: Happening


def listed(world: World) -> list[Invention]:
    """All that anyone still feels, believes or remembers."""
    found = (*_romances(world), *_claims(world), *_stories(world))
    return list({invention.what: invention for invention in found}.values())


def incidents(world: World) -> dict[str, Incident]:
    return {**world.library.incidents, **world.proposed}


def tellers(world: World) -> dict[Text, tuple[Incident, Sort | None]]:
    """By the words of each tale: the incident that tells it, and what it makes up."""
    return {
        turn.tale.told: (incident, _sort(incident, turn))
        for incident in incidents(world).values()
        for turn in (*incident.turns, *(ending.turn for ending in incident.endings.values()))
        if turn.tale
    }


def _romances(world: World) -> Iterator[Invention]:
    written = {(bond.source, bond.to): bond.state for bond in world.office.bonds}
    for a, person in world.people.items():
        for b, bond in person.bonds.items():
            states = {written.get((a, b)), written.get((b, a))}
            # What becomes of the player's couple, or of two who were written to fancy each other, is their story.
            theirs = states == {"crush"} or not states.isdisjoint((*DATING, "ex"))
            if bond.state == "crush" and written.get((a, b)) != "crush":
                yield Invention("romance", Happening("fell_for", a, b))
            elif bond.state in (*DATING, "ex") and a < b and not theirs:
                yield Invention("romance", Happening("broke_up" if bond.state == "ex" else "started_dating", a, b))


def _claims(world: World) -> Iterator[Invention]:
    for fact in world.facts.values():
        if sort := _made_up(fact):
            yield Invention(sort, fact.what)
            continue
        for person in world.people.values():
            if fact.id in person.beliefs and versions.blackens(fact, version := versions.held(person, fact)):
                yield Invention("misconduct", version)


def _made_up(fact: Fact) -> Sort | None:
    if fact.origin in ("office", "planted") or TOPIC_OF[fact.what.kind] == "romance":
        return None
    if fact.stake == "romance":
        return "romance"
    if fact.stake in ACCUSATIONS or (fact.author and not fact.true):
        return "misconduct"
    if fact.secret or fact.what.kind in SECRET_KINDS:
        return "secret"
    return "model" if fact.origin == "model" and fact.about else None


def _sort(incident: Incident, turn: Turn | None = None) -> Sort | None:
    declared = (*(turn.invents if turn else ()), *incident.invents)
    return declared[0] if declared else "model" if incident.origin == "model" else None


def _stories(world: World) -> Iterator[Invention]:
    for thread in world.storyline.threads:
        if (incident := incidents(world).get(thread.template)) and (sort := _sort(incident)):
            yield Invention(sort, thread.question)
    told, people = tellers(world), world.people.values()
    written = {(event.what.kind, event.what.people) for event in world.office.past}
    memories = [memory for person in people for memory in person.memories]
    for what in (
        *(legend.tale for legend in world.storyline.legends),
        *(mark.cause for person in people for mark in person.marks),
        *(memory.what for memory in memories if not memory.what.twists),
    ):
        if what.told in told and (sort := told[what.told][1]):
            yield Invention(sort, what)
        elif KINDS[what.kind].misconduct and (what.kind, what.people) not in written:
            yield Invention("misconduct", what)
    for memory in memories:
        # A drawn secret goes stale before the memory of it does. Its id is numbered after its kind.
        kind, stale = memory.what.kind, memory.fact not in world.facts and not memory.what.twists
        if stale and kind in (*SECRET_KINDS, "alleged") and (memory.fact or "").startswith(f"{kind}-"):
            yield Invention("secret" if kind in SECRET_KINDS else "misconduct", memory.what)
