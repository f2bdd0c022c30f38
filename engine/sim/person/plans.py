"""A day's plan: blocks of time, which later commitments cut into."""

from dataclasses import replace

from engine.sim.base.chance import Dice
from engine.sim.base.clock import AFTERNOON, CLOSING, HOME_TIME, LUNCH, OPENING
from engine.sim.state.briefs import Outline
from engine.sim.state.person import Block, Intention, Person
from engine.sim.state.scene import Move, PlanNote
from engine.sim.state.world import World
from engine.sim.vocab.qualities import PersonType
from engine.sim.vocab.routine import Activity, Mode

LAST_ORDERS = CLOSING - 20  # leaves time to walk to the door
MAX_INTENTIONS = 4
COMMITMENTS: tuple[Activity, ...] = ("meeting", "party", "overtime", "cool_off", "out")

# Minutes after opening, and after home time, by type.
ARRIVES: dict[PersonType, tuple[int, int]] = {
    "worker": (0, 12),
    "socialite": (5, 30),
    "mz_newbie": (22, 30),
    "slacker": (25, 50),
}
LEAVES: dict[PersonType, tuple[int, int]] = {
    "worker": (25, 70),
    "socialite": (5, 40),
    "mz_newbie": (0, 1),
    "slacker": (0, 10),
}
BREAKS: dict[Mode, float] = {"focus": 0.35, "mingle": 1.0, "coast": 1.0}  # chance of one in each half of the day
BREAK_MINUTES: dict[Mode, int] = {"focus": 20, "mingle": 30, "coast": 40}


def lay_out(world: World, person: Person, outline: Outline) -> None:
    """Plan from now on. The past stands, and so do commitments."""
    dice, id = Dice(world.seed, world.day), person.id
    arrival = OPENING + dice.between(*ARRIVES[person.persona.type], "arrives", id)
    leaves = HOME_TIME + dice.between(*((90, 125) if outline.stay_late else LEAVES[person.persona.type]), "leaves", id)
    blocks = [Block("work", world.minute if person.tile else max(arrival, world.minute), leaves)]
    lunch = LUNCH + dice.between(0, 8, "lunch", id)
    extras = [Block("lunch" if outline.lunch == "lounge" else "desk_lunch", lunch, lunch + 72)]
    for mode, start, end in ((outline.morning, 9 * 60 + 40, LUNCH - 50), (outline.afternoon, 14 * 60, 17 * 60)):
        if dice.roll("break", id, start) < BREAKS[mode]:
            at = dice.between(start, end, "break at", id, start)
            extras.append(Block("break", at, at + BREAK_MINUTES[mode]))
    kept = [b for b in person.plan if b.activity in COMMITMENTS or b.company]
    person.plan = [replace(b, end=min(b.end, world.minute)) for b in person.plan if b.start < world.minute]
    for block in (*blocks, *extras, *kept):
        commit(world, person, block)
    person.mode = outline.morning if world.minute < AFTERNOON else outline.afternoon
    person.afternoon_mode = outline.afternoon


def commit(world: World, person: Person, block: Block) -> None:
    """Put a block into the plan, over whatever was there."""
    start, end = max(block.start, world.minute), min(block.end, LAST_ORDERS)
    if start >= end or (person.away_until >= world.day and person.tile is None):
        return
    plan = [replace(b, end=min(b.end, start)) for b in person.plan if b.start < start]
    if plan and plan[-1].end < start:
        plan.append(Block("work", plan[-1].end, start))  # nobody goes home and comes back
    plan.append(replace(block, start=start, end=end))
    plan += [replace(b, start=max(b.start, end)) for b in person.plan if b.end > end]
    person.plan = plan[:1]
    for b in plan[1:]:
        last = person.plan[-1]
        if (last.activity, last.company) == (b.activity, b.company):
            person.plan[-1] = replace(last, end=b.end)
        else:
            person.plan.append(b)
    if current(world, person).activity != person.action.activity:
        person.action = replace(person.action, until=world.tick)


def current(world: World, person: Person) -> Block:
    minute = world.minute
    for block in person.plan:
        if minute < block.end:
            return block if minute >= block.start else Block("home", OPENING, block.start)
    return Block("home", minute, CLOSING)


def minutes_left(world: World, person: Person) -> int:
    return max(0, person.plan[-1].end - world.minute) if person.plan else 0


def intend(world: World, person: Person, intention: Intention) -> None:
    if "planning" in world.without:
        return
    new = replace(intention.move, because=intention.move.because or world.because)
    others = [i for i in person.intentions if (i.move.act, i.move.target) != (new.act, new.target)]
    if new.by != "player" and any(i.move.by == "player" and i not in others for i in person.intentions):
        return
    # What the player has put there is the last to be crowded out.
    held = sorted([*others, replace(intention, move=new)], key=lambda i: i.move.by == "player")
    person.intentions = held[-MAX_INTENTIONS:]


def note(world: World, person: Person) -> PlanNote:
    activity = current(world, person).activity
    aims = person.agenda or person.intentions
    if not aims:
        return PlanNote(activity, words=person.plan_words)
    move = aims[0].move
    return PlanNote(activity, move.act, move.target, person.plan_words)


def break_together(world: World, move: Move) -> None:
    for id, company in ((move.actor, move.target), (move.target, move.actor)):
        commit(world, world.people[id], Block("break", world.minute, world.minute + 35, company))


def call_it_a_day(world: World, move: Move) -> None:
    """Whoever has said goodbye goes."""
    _cut_short(world.people[move.actor], world.minute)


def leave_at(world: World, person: Person, minute: int) -> None:
    """Or at once, if that has passed."""
    _cut_short(person, max(minute, world.minute))
    if minute <= world.minute:
        person.action = replace(person.action, until=world.tick)


def _cut_short(person: Person, minute: int) -> None:
    person.plan = [replace(b, end=min(b.end, minute)) for b in person.plan if b.start < minute]


def start_day(world: World, person: Person) -> None:
    """The usual day, which stands until their mind has planned a better one."""
    person.plan, person.plan_words, person.to_intend = [], "", "morning"
    person.agenda, person.outing, person.shaken_by = [], None, None
    lay_out(world, person, Outline())
