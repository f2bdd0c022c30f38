"""Stress is a sum of named causes that wear off. Near the top comes a warning, then an outburst."""

from dataclasses import replace

from engine.sim.base.clock import DAY, HOUR, LONG_AGO
from engine.sim.person import bonds, grounds, hindsight, plans
from engine.sim.person.particulars import left_by
from engine.sim.person.remembering import remember
from engine.sim.space.layout import distance
from engine.sim.state.memory import Memory
from engine.sim.state.person import Block, Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.vocab.because import Because
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.qualities import Quality
from engine.sim.vocab.routine import Activity, Cause
from engine.sim.vocab.subjects import matter_of

STRESSED = 60  # colleagues can see it
WARNING = 70
BREAKING = 74
CALM_AGAIN = 55
WARNING_LASTS = 3 * HOUR // 2  # time for the player to notice, and to send coffee
SHOCK_LASTS = 8 * HOUR
OUTBURST_RELIEF = 48
SPENT_FOR = 3 * DAY  # after an outburst, nobody has another in them
TELLS = 8  # of stress from one event, from which that counts as a cause of what the stress leads to
RANKLES_FOR = 2 * DAY
WITNESSES = 10  # the nearest
HISTORY = 14 * DAY // HOUR

# Per quarter of an hour.
DEADLINE_STRAIN = 0.45  # at full pressure
DAILY_GRIND = 0.17
TASK_STRAIN = 0.08  # for each task owned
OVERTIME_STRAIN = 0.7
SECRET_STRAIN = 0.05
WEARS_OFF = 0.005  # share
# The share in place of that.
RESTING: dict[Activity, float] = {"break": 0.025, "lunch": 0.012, "party": 0.03, "cool_off": 0.03}

SLEEP = 0.14  # share that a night takes away
SLEEP_IN_LOVE = 0.2
# Most mornings bring next to nothing. A few bring more than a coffee can mend, even in a calm office.
WORST_MORNING, MORNING_SKEW = 58, 10
SENSITIVITY: dict[Quality, float] = {"anxious": 1.2, "calm": 0.8, "slacker": 0.85, "socialite": 1.1}


def add(person: Person, cause: Cause, amount: float, because: Because = ()) -> None:
    """A negative amount is relief, which does more the more there is to relieve."""
    if amount < 0:
        relieve(person, -amount * min(1.0, person.stress / WARNING))
        return
    for quality, factor in SENSITIVITY.items():
        if person.has(quality):
            amount *= factor
    if (amount := min(amount, 100 - person.stress)) > 0:
        person.causes[cause] = person.causes.get(cause, 0.0) + amount
        for event in because:
            person.strains[event] = person.strains.get(event, 0.0) + amount


def relieve(person: Person, amount: float) -> None:
    total = person.stress
    left = max(0.0, 1 - amount / total) if total else 0.0
    person.causes = {cause: part * left for cause, part in person.causes.items() if part * left > 0.01}
    person.strains = {event: part * left for event, part in person.strains.items() if part * left > 1}
    if person.stress < CALM_AGAIN:
        person.warned = None


def worry(person: Person) -> Cause | None:
    return max(person.causes, key=person.causes.__getitem__, default=None)


def blamed(person: Person) -> Because:
    """The events to which a fair part of their stress is still owed."""
    return tuple(event for event, part in person.strains.items() if part >= TELLS)


def wear(world: World, person: Person, pressure: float, tasks: int) -> None:
    """A quarter of an hour in the office."""
    activity = person.action.activity
    if activity in ("work", "overtime", "meeting"):
        add(person, "deadline", DEADLINE_STRAIN * pressure * (0.6 if person.mode == "coast" else 1))
        add(person, "workload", DAILY_GRIND + TASK_STRAIN * min(tasks, 3))
    if activity == "overtime":
        add(person, "overtime", OVERTIME_STRAIN, grounds.of_overtime(world, person))
    if any(world.facts[id].secret and person.id in world.facts[id].about for id in person.beliefs):
        add(person, "secret", SECRET_STRAIN)
    relieve(person, person.stress * RESTING.get(activity, WEARS_OFF))
    warn(world, person)


def warn(world: World, person: Person) -> None:
    spent = world.tick - person.lately.get("outburst", LONG_AGO) < SPENT_FOR
    if person.warned is None and person.stress >= WARNING and not spent:
        person.warned = world.tick
        what = Happening("near_limit", person.id)
        person.hold(_brooding(world, person))
        remember(world, person, what, "worried")
        world.log("warning", what, because=blamed(person), stress=round(person.stress), cause=worry(person))


def _brooding(world: World, person: Person) -> Move:
    """The sorest matter with a name is kept fresh, but their words go to a worse blow of their own if there was one."""
    hurts = _hurts(world, person)
    named = [memory for memory in hurts if matter_of(memory.what)]
    own = [memory for memory in hurts if person.id in memory.what.people[:2] and memory.what.kind != "near_limit"]
    sore, worst = (max(some, key=lambda m: m.weight(world.tick), default=None) for some in (named, named + own))
    thought = Move("think.limit", person.id, person.id, "stress", memory=sore.id if sore else None)
    return replace(thought, story=worst.what, when=worst.tick) if worst else thought


def _hurts(world: World, person: Person) -> list[Memory]:
    """Of late, and of the things that touched them."""
    return [
        memory
        for memory in (person.memories if "memory" not in world.without else ())
        if world.tick - memory.tick < RANKLES_FOR and FEELINGS[memory.feeling].valence < 0
        if (person.id in memory.what.people[:2] or not memory.what.whom) and memory.fact is None
        if hindsight.holds(person, memory, world.tick)
    ]


def sleep(world: World, person: Person) -> None:
    """A night's rest, and whatever the morning brings from home."""
    in_love = any(bond.state in DATING for bond in person.bonds.values())
    relieve(person, person.stress * (SLEEP_IN_LOVE if in_love else SLEEP))
    add(person, "personal", WORST_MORNING * world.dice.roll("bad morning", person.id) ** MORNING_SKEW)


def about_to_burst(world: World, person: Person) -> bool:
    if person.warned is None or world.tick - person.warned < WARNING_LASTS:
        return False
    # Just after someone else's outburst, everyone treads carefully.
    careful = world.since("outburst") * max(1, len(world.people) / 10) < SHOCK_LASTS
    return not careful and person.stress >= BREAKING - 4 * person.has("hot_tempered") + 6 * person.has("calm")


def burst(world: World, move: Move) -> None:
    person = world.people[move.actor]
    before = person.stress
    relieve(person, OUTBURST_RELIEF)
    person.warned = None
    plans.commit(world, person, Block("cool_off", world.minute, world.minute + 40))
    others = (p for p in world.present() if p.id not in (move.actor, move.target))
    witnesses = sorted(others, key=lambda p: distance(p.tile or p.desk, person.tile or person.desk))[:WITNESSES]
    for witness in witnesses:
        add(witness, "conflict", 1)
        bonds.nudge(world, witness, person.id, -1)
    what = Happening("blew_up", move.actor, move.target, particulars=left_by(move, "blew_up"))
    world.log(
        "outburst",
        what,
        witnesses=[p.id for p in witnesses],
        stress_before=round(before),
        stress_after=round(person.stress),
    )
    bonds.strain(world, replace(move, story=move.story or what))
