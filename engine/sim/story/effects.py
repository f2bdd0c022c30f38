"""What a turn of a thread may change. The list is closed, and each effect is checked and bounded."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.company import ledger, notice, staffing
from engine.sim.person import ambitions, bonds, plans, stress
from engine.sim.person.remembering import remember
from engine.sim.social import facts, romance
from engine.sim.state.incident import Clause
from engine.sim.state.person import Intention, Mark, Person
from engine.sim.state.scene import Move
from engine.sim.state.staff import Promote
from engine.sim.state.world import Fact, World
from engine.sim.story import turnover
from engine.sim.story.verbs import Sort, arguments
from engine.sim.vocab.ambitions import AMBITIONS, LOST, WON, Ambition
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.feelings import FEELINGS, Emotion
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import KINDS, SECRET_KINDS, Kind
from engine.sim.vocab.pictures import Staging
from engine.sim.vocab.staff_reasons import StaffReason

MAX_MARKS = 12  # on one person; the oldest gives way
WAYS_OUT = ("resigned", "let_go", "failed_probation", "retired", "transferred")


@dataclass(frozen=True, slots=True)
class Occasion:
    """What the effects follow from."""

    world: World
    tale: Happening
    circle: tuple[str, ...] | None  # who alone may hear of it
    marks: Mapping[str, Text]
    scene: int | None = None  # in which it was played, unless it happened unseen
    aloud: tuple[str, ...] = ()  # who spoke in that, other than in thought
    rumour: str | None = None  # the fact that its thread brings to a head


class Effect(NamedTuple):
    sorts: tuple[Sort, ...]
    apply: Callable[..., object]  # of the occasion and the arguments
    legal: Callable[..., bool] = lambda *_: True  # of the world and the arguments
    amounts_to: Kind | None = None  # between its parts; a scene that will bring it about is staged as that is
    reties: bool = False  # it changes a tie that may be a `premise`, which then does not end its own thread


def _between(change: Callable[[World, Move], object]) -> Callable[[Occasion, Person, Person], object]:
    return lambda on, a, b: change(on.world, Move("", a.id, b.id))


def _feel(on: Occasion, person: Person, feeling: Emotion) -> None:
    remember(on.world, person, on.tale, feeling, circle=on.circle)
    stress.add(person, "personal", FEELINGS[feeling].stress, on.world.because)


def _warm(on: Occasion, person: Person, other: Person, amount: int) -> None:
    """Unlike the warmth of a chat, most of it lasts."""
    bonds.nudge(on.world, person, other.id, amount)
    bond = person.bonds[other.id]
    bonds.change(person, other.id, settles_at=min(90, max(15, bond.settles_at + 0.4 * amount)))
    romance.stir(on.world, person, other, amount)


def _intend(on: Occasion, person: Person, act: str, other: Person) -> None:
    plans.intend(on.world, person, Intention(Move(act, person.id, other.id), on.world.tick + clock.DAY))


def _mark(on: Occasion, person: Person, id: str) -> None:
    if all(mark.id != id for mark in person.marks):
        mark = Mark(id=id, name=on.marks[id], cause=on.tale, tick=on.world.tick, because=on.world.because)
        person.marks = [*person.marks, mark][-MAX_MARKS:]
        on.world.log("mark", Happening("marked", person.id, text=mark.name), mark=id)


def _unmark(on: Occasion, person: Person, id: str) -> None:
    person.marks = [mark for mark in person.marks if mark.id != id]


def _settle_ambition(kind: Kind, words: Mapping[Ambition, Text]) -> Callable[[Occasion, Person, Ambition], None]:
    def settle(on: Occasion, person: Person, ambition: Ambition) -> None:
        if ambitions.of(on.world, person) == ambition:
            what = Happening(kind, person.id, told=words[ambition])
            on.world.log("ambition", what, ambition=ambition, won=kind == "won_ambition")
            ambitions.move_on(on.world, person)

    return settle


def _rise(on: Occasion, person: Person) -> None:
    rank = staffing.next_rank(on.world, person) or person.persona.rank
    staffing.queue(on.world, Promote(id=person.id, rank=rank, role=person.persona.role, reason="earned"))


def _leave(on: Occasion, person: Person, reason: StaffReason) -> None:
    """A tale in which someone is sent away begins with whoever did it."""
    sent = reason in (*notice.DISMISSALS, "transferred") and on.tale.who != person.id
    notice.give_notice(on.world, person, reason, on.tale.who if sent else None)


def _take_leave(on: Occasion, person: Person, days: int) -> None:
    person.away_until = on.world.day + days


def _hide(on: Occasion, person: Person, kind: Kind) -> None:
    if not facts.secret_of(on.world, person.id, kind):
        facts.learn(on.world, person, facts.establish(on.world, Happening(kind, person.id), secret=True), "own")


def _tell(on: Occasion, person: Person, other: Person, kind: Kind) -> None:
    if fact := facts.secret_of(on.world, person.id, kind):
        _let_know(on, person, other, fact)


def _pass_on(on: Occasion, person: Person, other: Person) -> None:
    """The first has overheard it, if nobody has told them."""
    if fact := on.world.facts.get(on.rumour or ""):
        facts.learn(on.world, person, fact, "seen")
        _let_know(on, person, other, fact, person.beliefs[fact.id].version)


def _let_know(on: Occasion, person: Person, other: Person, fact: Fact, version: Happening | None = None) -> None:
    if fact.id in person.beliefs and {person.id, other.id} <= set(on.aloud):
        facts.learn(on.world, other, fact, "told", person.id, on.scene, version)
    else:
        facts.learn(on.world, other, fact, "seen")
    facts.share(on.world, fact, (person.id, other.id))


def _drop(on: Occasion, person: Person, kind: Kind) -> None:
    world = on.world
    if fact := facts.secret_of(world, person.id, kind):
        facts.forget(world, fact.id)
        world.office = replace(world.office, secrets=tuple(s for s in world.office.secrets if s.id != fact.id))
        person.causes.pop("secret", None)


def _dating(world: World, a: Person, b: Person) -> bool:
    return a.bonds[b.id].state in DATING


def _both_free(world: World, a: Person, b: Person) -> bool:
    willing = world.office.invent or romance.possible(world, b, a)
    return willing and romance.possible(world, a, b) and not romance.taken(b)


ONE: tuple[Sort, ...] = ("part",)
TWO: tuple[Sort, ...] = ("part", "part")
PLANNABLE = tuple(act.id for act in ACTS.values() if act.plannable)
EFFECTS: dict[str, Effect] = {
    "feels": Effect((*ONE, FEELINGS), _feel),
    "stress": Effect((*ONE, range(-30, 31)), lambda on, p, amount: stress.add(p, "personal", amount, on.world.because)),
    "likes": Effect((*TWO, range(-30, 31)), _warm),
    "intends": Effect((*ONE, PLANNABLE, "part"), _intend),
    "gets": Effect((*ONE, "mark"), _mark),
    "sheds": Effect((*ONE, "mark"), _unmark),
    "wins": Effect((*ONE, tuple(AMBITIONS)), _settle_ambition("won_ambition", WON)),
    "loses": Effect((*ONE, tuple(AMBITIONS)), _settle_ambition("lost_ambition", LOST)),
    "hides": Effect((*ONE, SECRET_KINDS), _hide),
    "tells": Effect((*TWO, SECRET_KINDS), _tell),
    "drops": Effect((*ONE, SECRET_KINDS), _drop),
    "passes_on": Effect(TWO, _pass_on),
    "feuds": Effect(TWO, _between(bonds.fall_out), bonds.may_fall_out),
    "forgives": Effect(TWO, _between(bonds.clear_the_air), reties=True),
    "settles": Effect(TWO, _between(bonds.settle_for_good), reties=True),
    "fancies": Effect(TWO, lambda on, a, b: romance.fall_for(on.world, a, b), romance.possible, reties=True),
    "gets_over": Effect(
        TWO, lambda on, a, b: romance.get_over(on.world, a, b.id), lambda w, a, b: not _dating(w, a, b), reties=True
    ),
    "dates": Effect(TWO, _between(romance.begin), _both_free, "started_dating", reties=True),
    "dumps": Effect(TWO, _between(romance.end), _dating, "broke_up", reties=True),
    "goes_public": Effect(
        TWO, _between(romance.go_public), lambda w, a, b: a.bonds[b.id].state == "secret_couple", reties=True
    ),
    "rises": Effect(ONE, _rise, lambda world, p: staffing.next_rank(world, p) is not None),
    "away": Effect((*ONE, range(1, 11)), _take_leave),
    "leaves": Effect(
        (*ONE, WAYS_OUT),
        _leave,
        lambda world, p, reason: notice.may_leave(world, p),
        "gave_notice",
    ),
    "stays": Effect(ONE, lambda on, p: turnover.withdraw_notice(p)),
    "money": Effect((range(-30, 61),), lambda on, days: ledger.change(on.world, money=days)),
    "reputation": Effect((range(-15, 16),), lambda on, points: ledger.change(on.world, reputation=points)),
}


def legal(world: World, clauses: Iterable[Clause], cast: Mapping[str, str]) -> bool:
    return all(EFFECTS[c.verb].legal(world, *arguments(world, c, EFFECTS[c.verb].sorts, cast)) for c in clauses)


def staged(world: World, clauses: Iterable[Clause], cast: Mapping[str, str]) -> tuple[Staging, list[str]] | None:
    """The big moment that they are about to bring about, if any, and whose it is."""
    for clause in clauses:
        kind = EFFECTS[clause.verb].amounts_to
        if kind and (staging := KINDS[kind].staged) and legal(world, [clause], cast):
            return staging, [cast[part] for part in clause.parts]
    return None


def apply(on: Occasion, clauses: Iterable[Clause], cast: Mapping[str, str]) -> None:
    """One that has stopped being legal while its scene was played is left out."""
    for clause in clauses:
        if legal(on.world, [clause], cast):
            effect = EFFECTS[clause.verb]
            effect.apply(on, *arguments(on.world, clause, effect.sorts, cast))
