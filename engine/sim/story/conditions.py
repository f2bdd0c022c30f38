"""What an incident may ask about an office. Each answer is a degree, from 0 to 1."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from engine.sim.acts.pair import Pair
from engine.sim.base import calendar, clock
from engine.sim.company import ledger, staffing, work
from engine.sim.person import ambitions, bonds, stress
from engine.sim.person.grounds import of_belief, of_their_own, of_treatment, treatment
from engine.sim.social import facts, romance
from engine.sim.space.layout import distance
from engine.sim.state.incident import RUMOUR, Clause
from engine.sim.state.person import Person
from engine.sim.state.workplace import POWERS
from engine.sim.state.world import World
from engine.sim.story.verbs import Sort, arguments
from engine.sim.vocab.ambitions import AMBITIONS
from engine.sim.vocab.because import Because, joined
from engine.sim.vocab.bond_states import DATING, BondState
from engine.sim.vocab.kinds import KINDNESSES, SECRET_KINDS, WRONGS, Kind
from engine.sim.vocab.qualities import DRIVES, TRAITS, TYPES
from engine.sim.vocab.reasons import Reason

HOLDS = 0.5  # the degree from which a `must` is met
NEW_FOR = 3 * clock.DAY
OLD_HAND_AFTER = len(calendar.SEASONS) * calendar.SEASON * clock.DAY
PROBATION = range(12 * clock.DAY, 30 * clock.DAY)  # after joining, when it is decided
MOVING = 22  # the weight of remembered kindnesses or wrongs that counts in full


class Condition(NamedTuple):
    sorts: tuple[Sort, ...]
    degree: Callable[..., float]  # of the world and the arguments
    reason: Reason = "occasion"  # given for an ending in which it weighed most; none of them names the listener
    pressing: bool = False  # it will not hold for ever, so an incident that needs it should not wait
    of_rumour: bool = False  # its degree is of the thread's rumour in place of the world; with no rumour it is 0
    behind: Callable[..., Because] = lambda *_: ()  # the events that made it so; of the same as `degree`
    premise: bool = False  # a tie between two that a question takes for granted, so that its thread ends with it


def _share(value: float, low: float, high: float) -> float:
    return min(1.0, max(0.0, (value - low) / (high - low)))


def _done_to(kinds: tuple[Kind, ...]) -> Callable[[World, Person], float]:
    def felt(world: World, person: Person) -> float:
        return _share(sum(m.weight(world.tick) for m in treatment(person, kinds)), 0, MOVING)

    return felt


def _loved(world: World, person: Person) -> float:
    regard = [other.bonds[person.id] for other in world.people.values() if other is not person]
    return min(1.0, sum(1 if b.state in DATING else 0.5 * (b.state in ("crush", "close_friend")) for b in regard))


def _popular(world: World, person: Person) -> float:
    regard = [other.bonds[person.id].affinity for other in world.people.values() if other is not person]
    return _share(sum(regard) / len(regard), 42, 66)


def _on_probation(world: World, person: Person) -> bool:
    """So is anyone whose rank is below those that people are usually hired at."""
    return world.tick - person.joined in PROBATION or (_temporary(world, person) and not is_new(world, person))


def _temporary(world: World, person: Person) -> bool:
    return world.level(person) < min(world.workplace.level[rank] for rank in world.workplace.usual_ranks)


def is_new(world: World, person: Person) -> bool:
    return world.tick - person.joined < NEW_FOR


def _old_hand(world: World, person: Person) -> bool:
    """Even if they were here on the first morning, an intern or a newbie has not been here long."""
    settled = person.joined < 0 or world.tick - person.joined >= OLD_HAND_AFTER
    return settled and not (_temporary(world, person) or person.has("mz_newbie"))


def _successor(world: World, person: Person) -> bool:
    return any(gone.person.desk == person.desk and gone.tick <= person.joined for gone in world.former.values())


def _seniority(world: World, person: Person) -> float:
    return world.level(person) / max(1, len(world.workplace.ranks) - 1)


STANDINGS: dict[str, Callable[[World, Person], float]] = {
    "lead": World.is_lead,
    "senior": _seniority,
    "junior": lambda world, p: 0.99 - _seniority(world, p),
    "young": lambda world, p: _share(p.persona.age, 36, 24),
    "older": lambda world, p: _share(p.persona.age, 28, 42),
    "single": lambda world, p: not romance.taken(p),
    "popular": _popular,
    "busy": lambda world, p: min(1.0, len(work.tasks_of(world, p)) / 2),
    "new": is_new,
    "old_hand": _old_hand,
    "successor": _successor,
    "on_probation": _on_probation,
    "promotable": lambda world, p: staffing.next_rank(world, p) is not None,
    "leaving": lambda world, p: p.notice is not None,
}
TREATED: dict[str, tuple[Kind, ...]] = {"valued": (*KINDNESSES, "thanked"), "wronged": WRONGS}
MOODS: dict[str, Callable[[World, Person], float]] = {
    **{mood: _done_to(kinds) for mood, kinds in TREATED.items()},
    "loved": _loved,
}
PROJECT: dict[str, Callable[[World], float]] = {
    "behind": work.behind,
    "calm": lambda world: 1 - work.pressure(world),
    "failed": lambda world: _lately(world, "project_failed"),
    "succeeded": lambda world: _lately(world, "project_succeeded"),
}
MONEY: dict[str, Callable[[World], bool]] = {"short": ledger.short_of_money, "plenty": ledger.flush}


def _lately(world: World, kind: Kind) -> bool:
    """The last project ended so, within the week."""
    ends = (m for p in world.people.values() for m in p.memories if m.what.kind == kind)
    return world.since("project_end") < 5 * clock.DAY and any(m.tick == world.last["project_end"] for m in ends)


def _its_result(world: World, word: str) -> Because:
    ended = world.company.projects[-1:] if word in ("failed", "succeeded") else []
    return joined(project.because for project in ended)


def _bond(*states: BondState) -> Callable[[World, Person, Person], bool]:
    return lambda world, a, b: a.bonds[b.id].state in states


def _knows(world: World, knower: Person, subject: Person, kind: Kind) -> bool:
    fact = facts.secret_of(world, subject.id, kind)
    return fact is not None and fact.id in knower.beliefs


def _knows_couple(world: World, knower: Person, a: Person, b: Person) -> bool:
    fact = facts.of_couple(world, a.id, b.id)
    return a.bonds[b.id].state == "couple" or (fact is not None and fact.id in knower.beliefs)


def _mood_behind(world: World, person: Person, mood: str) -> Because:
    if mood in TREATED:
        return of_treatment(world, person, TREATED[mood])
    regard = (other.bonds[person.id] for other in world.people.values() if other is not person)
    return joined(bond.because for bond in regard if bond.state in ("crush", *DATING))


def _learning(world: World, knower: Person, subject: Person, kind: Kind) -> Because:
    fact = facts.secret_of(world, subject.id, kind)
    return of_belief(knower, fact.id if fact else None)


def _tie(world: World, a: Person, b: Person) -> Because:
    return a.bonds[b.id].because


ONE: tuple[Sort, ...] = ("part",)
TWO: tuple[Sort, ...] = ("part", "part")
CONDITIONS: dict[str, Condition] = {
    "is": Condition(
        (*ONE, (*TYPES, *DRIVES, *TRAITS, *STANDINGS)),
        lambda world, p, word: STANDINGS[word](world, p) if word in STANDINGS else p.has(word),
        "character",
    ),
    "feels": Condition((*ONE, MOODS), lambda world, p, word: MOODS[word](world, p), "memory", behind=_mood_behind),
    "stressed": Condition(
        ONE, lambda world, p: _share(p.stress, 25, 80), "stress", behind=lambda w, p: stress.blamed(p)
    ),
    "had_coffee": Condition(
        ONE,
        lambda world, p: any(world.tick - t < 3 * clock.DAY for t in p.cups),
        "coffee",
        behind=lambda world, p: of_their_own(world, p, "got_coffee"),
    ),
    "wants": Condition((*ONE, AMBITIONS), lambda world, p, word: ambitions.of(world, p) == word, "ambition"),
    "has": Condition(
        (*ONE, "mark"),
        lambda world, p, id: any(mark.id == id for mark in p.marks),
        "memory",
        behind=lambda world, p, id: joined(mark.because for mark in p.marks if mark.id == id),
    ),
    "works_as": Condition((*ONE, "role"), lambda world, p, role: p.persona.role == role, "duty"),
    "can": Condition((*ONE, POWERS), lambda world, p, power: power in world.tools(p), "duty"),
    "hides": Condition(
        (*ONE, SECRET_KINDS),
        lambda w, p, kind: bool(facts.secret_of(w, p.id, kind)),
        "secrecy",
        True,
        behind=lambda world, p, kind: _learning(world, p, p, kind),
    ),
    "knows": Condition((*TWO, SECRET_KINDS), _knows, "knew", behind=_learning),
    "knows_couple": Condition((*TWO, "part"), _knows_couple, "knew"),
    "believes": Condition(
        ONE,
        lambda fact, p: fact.id in p.beliefs,
        "rumour",
        of_rumour=True,
        behind=lambda fact, p: of_belief(p, fact.id),
    ),
    "made_it_up": Condition(ONE, lambda fact, p: fact.author == p.id, "guilt", of_rumour=True),
    "rumour_true": Condition((), lambda fact: fact.true, "rumour", of_rumour=True),
    "likes": Condition(TWO, lambda world, a, b: _share(a.bonds[b.id].affinity, 35, 85), "memory"),
    "dislikes": Condition(TWO, lambda world, a, b: _share(a.bonds[b.id].affinity, 60, 20), "grudge"),
    "resents": Condition(
        TWO,
        lambda world, a, b: Pair(world, a, b).grudge,
        "grudge",
        behind=lambda world, a, b: of_treatment(world, a, WRONGS, b.id),
    ),
    "owes": Condition(
        TWO,
        lambda world, a, b: Pair(world, a, b).debt,
        "memory",
        behind=lambda world, a, b: of_treatment(world, a, KINDNESSES, b.id),
    ),
    "outranks": Condition(TWO, lambda world, a, b: world.level(a) > world.level(b), "duty"),
    "sits_near": Condition(TWO, lambda world, a, b: distance(a.desk, b.desk) <= 4),
    "mentors": Condition(TWO, _bond("mentor"), "concern"),
    "rivals": Condition(TWO, _bond("rival"), "grudge"),
    "feuds": Condition(TWO, _bond("feud"), "grudge", True, behind=_tie, premise=True),
    "feuded": Condition((*TWO, range(1, 10)), lambda w, a, b, n: bonds.feuds_between(w, a.id, b.id) >= n, "grudge"),
    "could_love": Condition(TWO, romance.possible, "crush"),
    "fancies": Condition(TWO, _bond("crush"), "crush", True, behind=_tie, premise=True),
    "dates": Condition(TWO, _bond(*DATING), "love", behind=_tie, premise=True),
    "secretly_dates": Condition(TWO, _bond("secret_couple"), "love", True, behind=_tie, premise=True),
    "dated": Condition(TWO, _bond("ex"), "memory", behind=_tie),
    "always": Condition((), lambda world: True, "whim"),
    "day": Condition((range(1, 1000),), lambda world, day: world.day >= day),
    "season": Condition(
        (calendar.SEASONS,), lambda world, word: calendar.date_of(world.day).season == word, pressing=True
    ),
    "weekday": Condition((calendar.WEEKDAYS,), lambda world, word: calendar.date_of(world.day).weekday == word),
    "holiday": Condition(
        (calendar.HOLIDAYS,), lambda world, word: calendar.holiday_near(world.day) == word, pressing=True
    ),
    "payday": Condition((), lambda world: calendar.is_payday(world.day), pressing=True),
    "project": Condition((PROJECT,), lambda world, word: PROJECT[word](world), "deadline", True, behind=_its_result),
    "money": Condition((MONEY,), lambda world, word: MONEY[word](world), pressing=True),
    "reputation": Condition((), lambda world: world.company.reputation / 100),
    "romance": Condition((), lambda world: world.office.romance),
}


def degree(world: World, clause: Clause, cast: Mapping[str, str]) -> float:
    condition = CONDITIONS[clause.verb]
    about = world.facts.get(cast.get(RUMOUR, "")) if condition.of_rumour else world
    found = float(condition.degree(about, *arguments(world, clause, condition.sorts, cast))) if about else 0.0
    return 1 - found if clause.negated else found


def grounds(world: World, clauses: Iterable[Clause], cast: Mapping[str, str]) -> Because:
    """The events that made these hold. That something is not so has no cause."""
    found = []
    for clause in clauses:
        condition = CONDITIONS[clause.verb]
        about = world.facts.get(cast.get(RUMOUR, "")) if condition.of_rumour else world
        if about and not clause.negated:
            found.append(condition.behind(about, *arguments(world, clause, condition.sorts, cast)))
    return joined(found)


def hold(world: World, clauses: Iterable[Clause], cast: Mapping[str, str]) -> bool:
    return all(degree(world, clause, cast) >= HOLDS for clause in clauses)
