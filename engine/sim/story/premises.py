"""Whether a change in its people has left a thread with nothing to ask, or nothing to say weeks later."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from engine.sim.base.text import Text
from engine.sim.state.incident import Clause, Incident, Turn
from engine.sim.state.person import Person
from engine.sim.state.thread import Thread
from engine.sim.state.world import Fact, World
from engine.sim.story import conditions, effects
from engine.sim.vocab.because import Because
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.happenings import Happening

TOGETHER = Text(
    "the question fell away, with {who.me} and {whom} now a couple", "{who:이랑} {whom:이} 연인이 되어 그 고민은 끝났"
)
CHANGED = Text(
    "the question fell away, as things had changed between {who.me} and {whom}",
    "{who:이랑} {whom:의} 사이가 달라져 그 고민은 끝났",
)
LEAVING = Text("the question fell away, with {who.me} about to leave", "{who:이} 떠나게 되어 그 고민은 끝났")


class Upset(NamedTuple):
    tale: Happening
    because: Because


def of_rumour(world: World, fact: Fact) -> Upset | None:
    """Talk of someone's love life is out of date once they have a new partner."""
    subjects = (world.people[id] for id in fact.about if fact.stake == "romance" and id in world.people)
    return next((_upset(person, id) for person in subjects for id in _new_partners(person, fact.tick)), None)


def of_thread(world: World, thread: Thread, incident: Incident) -> Upset | None:
    """A change that one of its own scenes made is part of its story."""
    done = {effect.verb for turn in incident.turns[: thread.turns] for effect in turn.effects}
    if any(effects.EFFECTS[verb].reties for verb in done):
        return None
    if fact := world.facts.get(thread.fact or ""):
        return of_rumour(world, fact)
    person, part = world.people[thread.concerned], incident.cast[0]
    if person.notice and "leaves" not in done and Clause("is", (part, "leaving"), (part,)) not in incident.must:
        return Upset(Happening("came_to_nothing", person.id, told=LEAVING), person.notice.because)
    return next((upset for clause in incident.must for upset in _undone(world, thread, clause)), None)


def outlived(world: World, thread: Thread, turn: Turn) -> bool:
    """Whether a scene for weeks after the ending was written for people who no longer stand as they did then."""
    people = [world.people[thread.cast[part]] for part in turn.speakers]
    bonds = (a.bonds[b.id] for a, b in permutations(people, 2))
    changed = any(bond.state in (*DATING, "ex", "feud") and bond.since > (thread.closed or 0) for bond in bonds)
    return changed or any(person.notice for person in people)


def _undone(world: World, thread: Thread, clause: Clause) -> Iterator[Upset]:
    if clause.negated:
        return
    people = [world.people[thread.cast[part]] for part in clause.parts]
    if conditions.CONDITIONS[clause.verb].premise:
        person, other = people
        if person.bonds[other.id].since > thread.opened and not conditions.hold(world, [clause], thread.terms):
            yield _upset(person, other.id)
    elif clause.verb == "is" and clause.arguments[-1] == "single":
        yield from (_upset(people[0], id) for id in _new_partners(people[0], thread.opened))


def _new_partners(person: Person, since: int) -> Iterator[str]:
    return (id for id, bond in person.bonds.items() if bond.state in DATING and bond.since > since)


def _upset(person: Person, other: str) -> Upset:
    bond = person.bonds[other]
    told = TOGETHER if bond.state in DATING else CHANGED
    return Upset(Happening("came_to_nothing", person.id, other, told=told), bond.because)
