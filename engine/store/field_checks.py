"""What a saved value has to be, beyond its type. Every number is finite and modest, and `RULES` says the rest."""

from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.base.text import LANGS, Text
from engine.sim.space.floor import MAX_SIDE, Floor, Room
from engine.sim.state.company import MAX_MONEY, Company, Finale, Post, Prize, Review
from engine.sim.state.definitions import Office, Persona, ProjectPlan, Role, StartingBond, StartingSecret
from engine.sim.state.hand import MAX_NUDGES, Hand, Neighbours, SeasonWish
from engine.sim.state.life_story import Telling
from engine.sim.state.memory import Memory
from engine.sim.state.person import Action, Belief, Block, Bond, Person
from engine.sim.state.proposals import Exchange, Outing, Promise, Proposal
from engine.sim.state.scene import Cue, Move, PlanNote, Scene, SpeakerScore, Written
from engine.sim.state.sitting import Errand, Question, Sitting
from engine.sim.state.staff import Promote
from engine.sim.state.thread import Legend, Thread, Vacancy
from engine.sim.state.workplace import Group, StandardRole, Wardrobe, Workplace
from engine.sim.state.world import Fact, Project, Task, World
from engine.sim.talk import spoken_to
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.looks import CHOICES
from engine.speech.line_checks import first_fault
from engine.store.codec import parts
from engine.store.refusals import Damage

LARGE = 10**9  # no count, score or tick of a real office comes near it

Rule = Callable[[World, Any], Text | None]  # what is wrong with a field's value, if anything


def _each(rule: Rule) -> Rule:
    """For a field that may also be None, or hold several values."""

    def on_each(world: World, held: Any) -> Text | None:
        values = held.values() if isinstance(held, dict) else held if isinstance(held, list | tuple) else (held,)
        return next((fault for value in values if value is not None and (fault := rule(world, value))), None)

    return on_each


def _outside(value: float, low: float = -LARGE, high: float = LARGE) -> Text | None:
    if low <= value <= high:  # NaN fails
        return None
    return Text(f"{value} is outside {low} to {high}", f"값이 {value}입니다(허용 범위 {low}~{high})")


def _between(low: float, high: float = LARGE) -> Rule:
    return _each(lambda world, value: _outside(value, low, high))


def missing_person(id: str) -> Text:
    return Text(f"the person {id!r:.40} is missing", f"직원 {id!r:.40}의 정보가 없습니다")


def _filled(world: World, held: Any) -> Text | None:
    return None if held else Text("the list is empty", "목록이 비어 있습니다")


def _declared(group: Group) -> Rule:
    def rule(world: World, id: str) -> Text | None:
        if id in world.workplace.terms(group):
            return None
        return Text(f"its workplace has no {group} {id!r:.40}", f"이 사무실의 업종에 {id!r:.40} 항목이 없습니다")

    return _each(rule)


def _sayable(world: World, lines: Text) -> Text | None:
    return next((fault.message for lang in LANGS if (fault := first_fault(world.workplace, lang))), None)


def _wearable(world: World, wardrobe: Wardrobe) -> Text | None:
    if all(options and set(options) <= set(CHOICES.get(part, ())) for part, options in wardrobe.items()):
        return None
    return Text("there are no such clothes", "없는 옷차림입니다")


def _route(world: World, tools: tuple[str, ...]) -> Text | None:
    return _filled(world, tools) or _declared("tool")(world, tools)


def _answerable(world: World, question: Question | None) -> Text | None:
    if question is None or question is not spoken_to.waiting(world) or spoken_to.fits(world, question):
        return None
    return Text("its scene has no such question", "그 장면에 없는 질문입니다")


def _theirs_to_make(world: World, move: Move) -> Text | None:
    if move.act in ACTS and move.actor == world.hand.seated:
        return None
    return Text("it is no act of the person in the seat", "자리에 앉은 직원의 행동이 아닙니다")


def _cast(world: World, cast: dict[str, str]) -> Text | None:
    return _filled(world, cast) or _ANYONE(world, cast)


_STAFF = _each(lambda world, id: None if id in world.people else missing_person(id))
_ANYONE = _each(lambda world, id: None if id in world.people or id in world.former else missing_person(id))
# A later tick would overflow a half-life, or be waited for for ever.
_SOON = _each(lambda world, tick: _outside(tick, high=world.tick + 2 * clock.DAY))
_PERCENT = _between(0, 100)
_MINUTE = _between(0, 24 * 60)

# Fields that share a rule share a key.
RULES: dict[type, dict[str, Rule]] = {
    World: {"tick cups counters deck": _between(0), "next_scene": _SOON},
    Company: {"money opening_money": _between(0, MAX_MONEY), "reputation opening_reputation": _PERCENT},
    Finale: {"season": _between(1), "money": _between(0, MAX_MONEY), "reputation": _PERCENT, "leavers": _ANYONE},
    Prize: {"who": _ANYONE},
    Review: {"who": _ANYONE},
    Post: {"rank": _declared("rank")},
    Floor: {"width height": _between(1, MAX_SIDE)},
    Room: {"width height capacity": _between(1), "opens closes": _MINUTE, "kind": _declared("place")},
    Workplace: {"lines": _sayable, "wears": _wearable},
    StandardRole: {"wears": _wearable},
    Office: {"next_projects": _filled},
    ProjectPlan: {"tasks": _filled, "deadline_days": _between(1)},
    Persona: {"stress": _PERCENT, "rank": _declared("rank")},
    Promote: {"rank": _declared("rank")},
    Role: {"tools": _declared("tool")},
    StartingBond: {"source to": _ANYONE},
    StartingSecret: {"about known_by hidden_from": _ANYONE},
    Project: {"tasks": _filled, "effort": _between(0.001), "number": _between(0)},
    Task: {"route": _route, "stage": _between(0), "worked": _between(0, 1), "owner": _ANYONE},
    Fact: {"about hidden_from invited author": _ANYONE, "tick settled": _SOON},
    Happening: {"who whom other": _ANYONE},
    Person: {"spoke warned intending cups lately": _SOON, "causes": _between(0), "stress_history": _PERCENT},
    Thread: {"cast": _cast, "turns said": _between(0), "opened closed asked": _SOON},
    Hand: {"nudges": _between(0, MAX_NUDGES), "made": _SOON},
    Sitting: {"who": _STAFF, "moved": _SOON, "question": _answerable},
    Errand: {"until": _SOON, "move": _theirs_to_make},
    Question: {"outcomes": _filled, "since until": _SOON},
    Neighbours: {"people": _ANYONE, "since": _SOON},
    SeasonWish: {"people": _ANYONE, "tick": _SOON},
    Legend: {"tick told": _SOON, "times": _between(0)},
    Vacancy: {"rank": _declared("rank")},
    Written: {"cast": lambda world, cast: _ANYONE(world, dict(cast))},
    Action: {"until": _SOON},
    Block: {"start end": _MINUTE, "company": _ANYONE},
    Bond: {"affinity settles_at": _PERCENT, "since talked": _SOON},
    Belief: {"source shared": _ANYONE, "tick": _SOON},
    Memory: {"source circle": _ANYONE, "importance": _between(1, 10), "times": _between(1), "tick recalled": _SOON},
    Telling: {"teller listener": _ANYONE, "told": _between(1)},
    Scene: {"cast": _STAFF, "since next_beat": _SOON},
    Move: {"actor target other": _ANYONE},
    Cue: {"speaker": _STAFF, "listener other source lead": _ANYONE},
    SpeakerScore: {"id": _ANYONE},
    Proposal: {"by to about": _ANYONE},
    Promise: {"who whom": _ANYONE, "made": _SOON, "due": _between(0)},
    Outing: {"leaves": _SOON},
    Exchange: {"people": _ANYONE, "tick": _SOON, "lines": lambda world, lines: _ANYONE(world, [id for id, _ in lines])},
    PlanNote: {"target": _ANYONE},
}
_BY_FIELD = {kind: {name: rule for key, rule in rules.items() for name in key.split()} for kind, rules in RULES.items()}


def check_fields(world: World) -> None:
    """Raises `Damage`."""
    _check(world, world, ())


def _check(world: World, value: Any, place: tuple[object, ...]) -> None:
    if isinstance(value, dict):
        inside = value
    elif isinstance(value, list | tuple | set | frozenset):
        inside = dict(enumerate(value))
    elif is_dataclass(value):
        inside = parts(value, "seed") if value is world else parts(value)
    else:
        return
    rules = _BY_FIELD.get(type(value), {})
    for step, part in inside.items():
        fault = rules[step](world, part) if step in rules else None
        if isinstance(part, int | float):
            fault = fault or _outside(part)
        elif part and not isinstance(part, str | Text):
            _check(world, part, (*place, step))
        if fault:
            raise Damage.at(".".join(map(str, (*place, step))), fault)
