"""A promise is made in a scene, becomes a block in a plan, and is kept or broken."""

from dataclasses import replace

from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.person import bonds, hindsight, plans, stress
from engine.sim.person.remembering import remember
from engine.sim.social import allowance
from engine.sim.state.person import Block, Person
from engine.sim.state.proposals import Pledge, Promise, Proposal
from engine.sim.state.world import World
from engine.sim.vocab.because import Because
from engine.sim.vocab.feelings import Emotion
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind
from engine.sim.vocab.routine import Activity

# What each is spent on, for how many minutes, and what it is called if it has no words of its own.
TERMS: dict[Pledge, tuple[Activity, int, Text]] = {
    "lunch": ("lunch", 70, Text("lunch together", "점심")),
    "coffee": ("break", 35, Text("a coffee together", "커피")),
    "favour": ("work", 35, Text("a favour", "도와주겠다는")),
}
HOURS = range(9 * 60 + 30, 17 * 60 + 1)  # in which one may fall due
NOTICE = 15  # minutes ahead, at the least
UNTIMED = 2 * 60  # minutes ahead, if no time was named
WAITS = 3 * clock.DAY  # for someone who is not there to be kept to
MAX_WORDS = 60  # characters
KEPT, BROKEN = 6, -9  # liking


def make(world: World, proposal: Proposal) -> bool:
    who, whom = world.people[proposal.by], world.people[proposal.to]
    if not allowance.left(world, "promise", who) or between(world, who.id, whom.id):
        return False
    allowance.spend(world, "promise", who)
    due = _due(world, proposal)
    while any({p.who, p.whom} & {who.id, whom.id} and abs(p.due - due) < clock.HOUR for p in world.promises):
        due += clock.DAY
    words = proposal.words[:MAX_WORDS]
    promise = Promise(who=who.id, whom=whom.id, pledge=proposal.pledge, words=words, made=world.tick, due=due)
    world.promises.append(replace(promise, because=_record(world, promise, "promised", "made", ("neutral", "happy"))))
    return True


def between(world: World, a: str, b: str) -> list[Promise]:
    return [promise for promise in world.promises if {promise.who, promise.whom} == {a, b}]


def drop(world: World, person: Person, whom: str) -> None:
    """They will not turn up, and the other will find that out."""
    world.promises = [replace(p, dropped=True) if (p.who, p.whom) == (person.id, whom) else p for p in world.promises]
    person.plan = [
        replace(block, activity="work", company=None) if block.company == whom and block.end > world.minute else block
        for block in person.plan
    ]


def subject(promise: Promise) -> Text:
    return Text.of(f"“{promise.words}”") if promise.words else TERMS[promise.pledge][2]


def run(world: World) -> list[Promise]:
    """Each minute. Returns those that have just been kept."""
    kept, still_open = [], []
    for promise in world.promises:
        if promise.who not in world.people or promise.whom not in world.people:
            continue
        who, whom = world.people[promise.who], world.people[promise.whom]
        if not promise.booked and clock.day_of(promise.due) == world.day:
            promise = _book(world, promise)
        over = world.tick >= promise.due + TERMS[promise.pledge][1] * clock.MINUTE
        if world.tick >= promise.due and not over and _turned_up(world, promise, who, whom):
            _record(world, promise, "kept_promise", "kept", ("proud", "grateful"))
            bonds.nudge(world, whom, who.id, KEPT)
            kept.append(promise)
        elif not over:
            still_open.append(promise)
        elif _excused(world, promise, who, whom):
            still_open.append(replace(promise, due=promise.due + clock.DAY, booked=False))
        else:
            broken = _record(world, promise, "broke_promise", "broken", ("guilty", "hurt"))
            bonds.nudge(world, whom, who.id, BROKEN)
            stress.add(whom, "personal", 5, broken)
    world.promises = still_open
    return kept


def _due(world: World, proposal: Proposal) -> int:
    minute = clock.LUNCH + 5 if proposal.pledge == "lunch" else proposal.minute or world.minute + UNTIMED
    minute = min(max(minute, HOURS[0]), HOURS[-1])
    return clock.tick_at(world.day + (minute < world.minute + NOTICE), minute)


def _book(world: World, promise: Promise) -> Promise:
    """Whatever either commits to later takes its place."""
    activity, lasts, _ = TERMS[promise.pledge]
    start = clock.minute_of(promise.due)
    sides = [(promise.who, promise.whom)] * (not promise.dropped)
    sides += [(promise.whom, promise.who)] * (promise.pledge != "favour")
    for id, company in sides:
        person = world.people[id]
        if not any(b.activity in plans.COMMITMENTS and b.start < start + lasts and b.end > start for b in person.plan):
            plans.commit(world, person, Block(activity, start, start + lasts, company))
    return replace(promise, booked=True)


def _free_for(world: World, person: Person, other: Person) -> bool:
    return person.tile is not None and plans.current(world, person).company == other.id


def _willing(world: World, promise: Promise, who: Person, whom: Person) -> bool:
    return not (promise.dropped or hindsight.sore(who, whom.id, world.tick) or hindsight.ousted(who, whom))


def _turned_up(world: World, promise: Promise, who: Person, whom: Person) -> bool:
    if not _willing(world, promise, who, whom) or not _free_for(world, who, whom):
        return False
    if promise.pledge == "favour":  # it may be to cover for someone who is out
        return True
    doing = {who.action.activity, whom.action.activity} == {TERMS[promise.pledge][0]}
    return doing and _free_for(world, whom, who) and not who.path and not whom.path


def _excused(world: World, promise: Promise, who: Person, whom: Person) -> bool:
    """They were there, and the other was not."""
    start = clock.minute_of(promise.due)

    def came(person: Person, other: Person) -> bool:
        return any(block.company == other.id and block.start <= start + NOTICE < block.end for block in person.plan)

    willing = _willing(world, promise, who, whom)
    return willing and came(who, whom) and not came(whom, who) and world.tick - promise.made < WAITS


def _record(world: World, promise: Promise, kind: Kind, status: str, feelings: tuple[Emotion, Emotion]) -> Because:
    what = Happening(kind, promise.who, promise.whom, text=subject(promise))
    for id, feeling in zip(what.people, feelings, strict=True):
        remember(world, world.people[id], what, feeling)
    due = {"day": clock.day_of(promise.due), "time": clock.hhmm(clock.minute_of(promise.due))}
    return world.log("promise", what, because=promise.because, status=status, pledge=promise.pledge, due=due)
