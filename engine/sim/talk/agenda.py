"""A model's plan: what it may name, how that is checked, and which of its moves is next."""

from collections.abc import Iterator
from dataclasses import replace

from engine.sim.acts import ACTS
from engine.sim.acts.act import Act
from engine.sim.acts.pair import Pair
from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.company import work
from engine.sim.person import grounds
from engine.sim.social import claims, outings, promises
from engine.sim.state.briefs import IntendBrief
from engine.sim.state.latitude import Agenda, Offer, Planned
from engine.sim.state.memory import Memory
from engine.sim.state.person import Intention, Person
from engine.sim.state.proposals import Promise
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.talk import wants
from engine.sim.talk.volume import bustle
from engine.sim.vocab.because import Because, joined
from engine.sim.vocab.claims import STAKES

MOVES_A_DAY = 18  # in an office of ten. It has room for some 24 talks, and threads and reflexes need theirs.
MAX_MOVES = 4
MAX_TOPIC = 80  # characters
MAX_ANGLE = 160
OVERDUE = 25 * clock.MINUTE  # after which a move borrows its room from the talk to come
LATEST = 16 * 60 + 30  # a move is not put off beyond this, or its target would have gone home
LAST_RETHINK = 16 * 60  # after which too little of the day is left to be worth a call
HUSHED_FOR = 5 * clock.DAY  # after the player's nudge, before a model may think better of keeping quiet
OWN_TOPIC = next(act for act in ACTS.values() if act.own_topic)
# What belongs to a moment, such as a greeting, a toast or an outburst, cannot be planned.
NAMEABLE = [
    act
    for act in ACTS.values()
    if not (act.urgent or act.scripted or act.spontaneous)
    and "afternoon" in act.phases
    and (not act.during or "work" in act.during)
]


def room(world: World, person: Person) -> int:
    """How many moves the rest of the day has room for, if everyone plans as many.

    A shock makes room for one more, so that answering it need not cost a move that still makes sense.
    """
    whole_day = min(MAX_MOVES, MOVES_A_DAY * bustle(world) / len(world.people))
    share = min(1.0, (clock.HOME_TIME - world.minute) / (8 * 60))
    kept = min(MAX_MOVES, len(pending(world, person)) + (person.to_intend == "shock"))
    return max(1, kept, int(whole_day * share + world.dice.roll("moves", person.id)))


def offers(world: World, person: Person, colleagues: list[Person], known: list[str]) -> Iterator[Offer]:
    """Every legal move. One that tells or acts on a fact is offered for each of those `known`."""
    for act in NAMEABLE:
        if wants.allowed(world, person, act) and wants.rested(world, person, act):
            for fact in known if act.tells or act.stakes else [None]:
                moves = (Move(act.id, person.id, other.id, fact=fact, by="model") for other in colleagues)
                if legal := [found for move in moves if (found := _legal(world, move))]:
                    tasks = {move.task for move in legal}
                    task = work.task_by_id(world, tasks.pop()) if len(tasks) == 1 else None
                    yield Offer(
                        act=act.id,
                        targets=() if act.crowd else tuple(move.target for move in legal),
                        task=task.name if task else Text(),
                        fact=fact,
                        needs_topic=act.own_topic,
                        fact_is_motive=0 < len(act.stakes) < len(STAKES),
                    )


def take(world: World, person: Person, brief: IntendBrief, agenda: Agenda) -> None:
    """It replaces whatever was left of their last one."""
    shown = {known.id for known in brief.me.knows}
    hushed = world.tick - person.lately.get("keep_quiet", clock.LONG_AGO) < HUSHED_FOR
    kept = (*(id for id in person.keeps if hushed or id not in shown), *(id for id in agenda.keeps if id in shown))
    person.keeps = [id for id in dict.fromkeys(kept) if id in person.beliefs]
    before, person.agenda = {(i.move.act, i.move.target): i.move.because for i in person.agenda}, []
    left, shock = (brief.latitude.moves, brief.latitude.shock) if brief.latitude else (0, None)
    for planned in agenda.moves:
        # A lie is offered on top of the others, and has an allowance of its own.
        if brief.latitude and (left or planned.lie) and (move := _checked(world, person, planned)):
            left -= not planned.lie
            at = clock.tick_at(world.day, min(LATEST, max(world.minute, planned.minute or 0)))
            prompted = before.get((move.act, move.target), answers(move, shock))
            because = joined((prompted, grounds.of_belief(person, planned.motive)))
            person.agenda.append(Intention(replace(move, because=because), world.day * clock.DAY, at=at))
    person.agenda.sort(key=lambda intention: intention.at)
    person.dream = agenda.dream or person.dream
    if agenda.steps_out:
        with world.following(shock.because if shock else ()):
            outings.plan(world, person, *agenda.steps_out)
    for whom in agenda.breaks:
        promises.drop(world, person, whom)
    moves = [
        {"act": i.move.act, "target": i.move.target, "time": clock.hhmm(clock.minute_of(i.at))} for i in person.agenda
    ]
    carried = len(before.keys() & {(i.move.act, i.move.target) for i in person.agenda})
    refused = len(agenda.moves) - len(moves) + agenda.unread
    world.log(
        "plan",
        None,
        person.id,
        because=shock.because if shock else (),
        moves=moves,
        refused=refused,
        carried=carried,
        dropped=len(before) - carried,
        keeps=list(person.keeps),
    )


def answers(move: Move, shock: Memory | None) -> Because:
    """A new move comes of what made them think again if it is aimed at someone in that, or has a topic of its own."""
    return shock.because if shock and (move.target in shock.what.people or ACTS[move.act].own_topic) else ()


def as_of_now(world: World, planned: Move) -> Move | None:
    """The move with its subject as things stand, or None if it is no longer legal."""
    move = _legal(world, planned)
    return move and replace(move, reason=planned.reason, by=planned.by, angle=planned.angle, because=planned.because)


def pending(world: World, person: Person) -> tuple[Intention, ...]:
    """What is left of their plan, and could still be done."""
    return tuple(i for i in person.agenda if ACTS[i.move.act].crowd or as_of_now(world, i.move))


def is_overdue(world: World, person: Person) -> bool:
    """Whether they have a move of their own waiting, and so no time to join another's talk."""
    return any(i.at + OVERDUE <= world.tick for i in pending(world, person))


def played(person: Person, move: Move) -> None:
    same = (
        i for i in person.agenda if i.move.act == move.act and (i.move.target == move.target or ACTS[move.act].crowd)
    )
    if done := next(same, None):
        person.agenda.remove(done)


def follow_up(world: World, promise: Promise) -> None:
    """A promise that is kept is seen: the two talk."""
    move = Move(
        OWN_TOPIC.id, promise.who, promise.whom, "promise", topic=promises.subject(promise), because=promise.because
    )
    world.people[promise.who].agenda.insert(0, Intention(move, world.tick + clock.HOUR, at=world.tick))


def _legal(world: World, planned: Move) -> Move | None:
    actor, target, act = world.people[planned.actor], world.people.get(planned.target), ACTS[planned.act]
    if target is None or target is actor or not wants.allowed(world, actor, act):
        return None
    urge = wants.urge_for(act, Pair(world, actor, target, planned))
    if urge is None or planned.fact not in (None, urge.move.fact) or _left_to_a_thread(world, act, urge.move):
        return None
    return urge.move


def _left_to_a_thread(world: World, act: Act, move: Move) -> bool:
    """A thread may be about a romance, a secret or a feud. An ordinary apology settles none of those."""
    settles = act.romantic or move.fact or world.people[move.actor].bonds[move.target].state == "feud"
    return bool(act.turning_point and settles) and world.storyline.decides_between(move.actor, move.target)


def _checked(world: World, person: Person, planned: Planned) -> Move | None:
    acts, fact = [act for act in NAMEABLE if act.id == planned.act], planned.fact
    if planned.lie:
        lie = claims.make(world, replace(planned.lie, by=person.id, true=False))
        acts, fact = [act for act in NAMEABLE if lie and act.tells], lie.id if lie else None
    topic = Text.of(planned.topic[:MAX_TOPIC])
    for act in acts:
        if not wants.rested(world, person, act) or _repeats(person, act, planned) or (act.own_topic and not topic):
            continue
        for target in person.bonds if act.crowd else [planned.target or ""]:
            move = Move(
                act.id,
                person.id,
                target,
                "planned",
                fact=fact,
                topic=topic,
                by="model",
                angle=planned.angle[:MAX_ANGLE],
            )
            if legal := _legal(world, move):
                return replace(move, memory=legal.memory)
    return None


def _repeats(person: Person, act: Act, planned: Planned) -> bool:
    """What is rare is done once a day, and nothing twice to the same person. Two may be owed an apology."""
    rare = act.rest > clock.DAY or act.crowd or (act.rest == clock.DAY and (act.romantic or act.tone != "tender"))
    return any(i.move.act == act.id and (rare or i.move.target == planned.target) for i in person.agenda)
