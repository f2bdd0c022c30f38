"""Open questions: what the present state of the office leaves hanging."""

from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from engine.chronicle.ties import Tie, named_ties
from engine.sim.person.stress import WARNING
from engine.sim.state.person import Person
from engine.sim.state.world import Fact, Project, World
from engine.sim.vocab.bond_states import BondState

MOST_OF_A_SORT = 2
OPEN_STATES: tuple[BondState, ...] = ("secret_couple", "feud", "crush")
LOOSE_TONGUE = 20  # points of affinity that a gossip need not have


class Leak(NamedTuple):
    """An outsider knows a secret, and gets on with someone who must not hear it."""

    risk: float
    fact: str
    knower: str
    wrong_ears: str


class Turnout(NamedTuple):
    gathering: Fact
    at: int  # tick
    coming: int


# A person stands for their stress, and a project for its deadline.
Prospect = Leak | Tie | Turnout | Person | Project


def prospects(world: World) -> list[Prospect]:
    """One of each sort in turn, so that the first few differ."""
    ties = named_ties(world)
    sufferer = max(world.people.values(), key=lambda person: person.stress)
    sorts: list[Iterable[Prospect]] = [
        likely_leaks(world),
        *([tie for tie in ties if tie.state == state] for state in OPEN_STATES),
        _turnouts(world),
        [sufferer] if sufferer.stress >= WARNING else [],
        [] if world.project.outcome else [world.project],
    ]
    turns = zip_longest(*(islice(sort, MOST_OF_A_SORT) for sort in sorts))
    return [prospect for turn in turns for prospect in turn if prospect]


def likely_leaks(world: World) -> list[Leak]:
    """The likeliest way out for each secret, riskiest first."""
    worst = (max(_leaks(world, fact), default=None) for fact in world.facts.values() if fact.secret)
    return sorted(filter(None, worst), reverse=True)


def _leaks(world: World, fact: Fact) -> Iterator[Leak]:
    for id in fact.hidden_from:
        if id in world.people and fact.id not in world.people[id].beliefs:
            for knower in world.people.values():
                if fact.id in knower.beliefs and knower.id not in fact.about:
                    yield Leak(knower.bonds[id].affinity + LOOSE_TONGUE * knower.has("gossip"), fact.id, knower.id, id)


def _turnouts(world: World) -> Iterator[Turnout]:
    for fact in world.facts.values():
        if fact.at is not None and fact.at > world.tick:
            beliefs = (person.beliefs.get(fact.id) for person in world.people.values())
            yield Turnout(fact, fact.at, sum(belief is not None and belief.rsvp == "yes" for belief in beliefs))
