"""Open questions: what the present state of the office leaves hanging."""

from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from engine.sim.person.stress import WARNING
from engine.sim.state.world import Fact, World
from game.boards.ties import Tie, named_ties
from game.cast import counted, narrate, short_name, when
from game.tie_styles import STYLES
from game.ui import language, t

MOST_OF_A_SORT = 2
OPEN_STATES = ("secret_couple", "feud", "crush")


class Question(NamedTuple):
    icon: str
    text: str
    detail: str = ""
    person: str | None = None  # whose bonds tell more
    fact: str | None = None  # or which rumour does


def days_left(world: World) -> int:
    return max(0, world.project.deadline_day - world.day)


def open_questions(world: World) -> list[Question]:
    """One of each sort in turn, so that the first few differ."""
    ties = named_ties(world)
    bonds = (_bonds(world, [tie for tie in ties if tie.state == state]) for state in OPEN_STATES)
    sorts = _secrets(world), *bonds, _gatherings(world), _strain(world), _deadline(world)
    turns = zip_longest(*(islice(sort, MOST_OF_A_SORT) for sort in sorts))
    return [question for turn in turns for question in turn if question]


def _bonds(world: World, ties: list[Tie]) -> Iterator[Question]:
    for tie in ties:
        key = "mutual_crush" if tie.state == "crush" and tie.mutual else tie.state
        text = t(f"boards.open.{key}", a=short_name(world, tie.source), b=short_name(world, tie.to))
        yield Question(STYLES[tie.state].icon, text, person=tie.source)


def _secrets(world: World) -> Iterator[Question]:
    risks = [risk for fact in world.facts.values() if fact.secret for risk in _risks(world, fact)]
    told: set[str] = set()
    for _, id, knower, wrong_ears in sorted(risks, reverse=True):
        if id not in told:
            told.add(id)
            text = t("boards.open.secret", a=short_name(world, knower), b=short_name(world, wrong_ears))
            yield Question("whisper", text, narrate(world, world.facts[id].what), fact=id)


def _risks(world: World, fact: Fact) -> Iterator[tuple[float, str, str, str]]:
    """Each outsider who knows, paired with someone who must not, by how well the two get on."""
    for id in fact.hidden_from:
        if id in world.people and fact.id not in world.people[id].beliefs:
            for knower in world.people.values():
                if fact.id in knower.beliefs and knower.id not in fact.about:
                    yield knower.bonds[id].affinity + 20 * knower.has("gossip"), fact.id, knower.id, id


def _gatherings(world: World) -> Iterator[Question]:
    for fact in world.facts.values():
        if fact.at is not None and fact.at > world.tick:
            beliefs = (person.beliefs.get(fact.id) for person in world.people.values())
            coming = sum(belief is not None and belief.rsvp == "yes" for belief in beliefs)
            text = t("boards.open.gathering", when=when(fact.at), n=coming)
            yield Question("people", text, narrate(world, fact.what), fact=fact.id)


def _strain(world: World) -> Iterator[Question]:
    person = max(world.people.values(), key=lambda person: person.stress)
    if person.stress >= WARNING:
        text = t("boards.open.strain", a=short_name(world, person.id), n=round(person.stress))
        yield Question("warning", text)


def _deadline(world: World) -> Iterator[Question]:
    project = world.project
    if not project.outcome:
        text = counted("boards.open.deadline", days_left(world), done=f"{project.progress:.0%}")
        yield Question("flag", text, project.name(language()))
