"""Nudges and advice, each tried on a copy of an office whose original goes on with no player."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy

from engine.session import Session
from engine.session.records import Record
from engine.sim.acts.pair import Pair
from engine.sim.base import clock
from engine.sim.levers import nudging
from engine.sim.levers.inputs import Advise, Nudge
from engine.sim.person.stress import STRESSED
from engine.sim.social import romance
from engine.sim.state.hand import MAX_NUDGES
from engine.sim.state.world import World
from tools.offices import new_session

DAYS = 10
NUDGED_AT = [clock.tick_at(day, minute) for day, minute in ((1, 14 * 60), (4, 10 * 60), (7, 16 * 60))]
LIKES, DISLIKES = 60, 35


def _reasonable(p: Pair) -> Iterator[Nudge]:
    """By what a player would see on the two cards, and not by the rules' own weighing."""
    me, you, fond = p.me.id, p.you.id, p.bond.affinity >= LIKES
    wanted = {
        Nudge(me, "praise", you): fond,
        Nudge(me, "comfort", you): fond and p.you.stress >= STRESSED,
        Nudge(me, "apologise", you): Pair(p.world, p.you, p.me).grudge > 0.3 and not p.am("proud"),
        Nudge(me, "confront", you): p.grudge > 0.3 and not fond and not p.am("shy"),
        Nudge(me, "flirt", you): p.crush,
        Nudge(me, "confess", you): p.crush,
        Nudge(me, "refuse_overtime"): p.to_boss and p.me.stress >= STRESSED and not p.am("worker"),
        Nudge(me, "go_home"): p.to_boss and p.me.stress >= STRESSED,
    }
    return (nudge for nudge, fits in wanted.items() if fits)


def _unnatural(p: Pair) -> Iterator[Nudge]:
    me, you, cold = p.me.id, p.you.id, p.bond.affinity <= DISLIKES
    wanted = {
        Nudge(me, "praise", you): cold,
        Nudge(me, "comfort", you): cold,
        Nudge(me, "apologise", you): cold and bool(p.am("proud")),
        Nudge(me, "confront", you): p.bond.affinity >= LIKES or bool(p.am("shy")),
        Nudge(me, "flirt", you): cold or (romance.taken(p.me) and not p.dating),
        Nudge(me, "confess", you): cold,
    }
    return (nudge for nudge, fits in wanted.items() if fits)


def _sample(world: World, reasonable: bool) -> list[Nudge]:
    """A handful, each of another kind and of another person, so that no common one swamps the rest."""
    pairs = (Pair(world, me, you) for me in world.present() for you in world.people.values() if you is not me)
    found = [n for p in pairs for n in (_reasonable if reasonable else _unnatural)(p)]
    chosen: list[Nudge] = []
    for nudge in sorted(found, key=lambda n: (world.dice.roll(n.act), world.dice.roll(n.to, n.target))):
        if not nudging.closed_to(world, nudge.act) and all(nudge.to != n.to and nudge.act != n.act for n in chosen):
            chosen.append(nudge)
    return chosen[:MAX_NUDGES]


def _did(nudge: Nudge, record: Record) -> bool:
    if record.get("kind") == "left_early":
        return nudge.act == "go_home" and record["people"] == [nudge.to]
    opens = record["type"] == "line" and (record["act"], record["step"]) == (nudge.act, "open")
    return opens and record["speaker"] == nudge.to and nudge.target in (None, record["to"])


def _copy(world: World) -> Session:
    shared = (world.library, world.floor, world.layout, world.office)
    return Session(deepcopy(world, {id(each): each for each in shared}), "en")


def _try_nudges(world: World, nudges: list[Nudge], name: str, counts: Counter[str]) -> None:
    session, until, left = _copy(world), (world.day + 1) * clock.DAY, list(nudges)
    for nudge in nudges:
        before = session.world.people[nudge.to].stress
        session.do(nudge)
        counts[f"{name} stressed"] += session.world.people[nudge.to].stress > before
    while left and session.world.tick < until:
        session.step()
        records = session.take_records()
        left = [nudge for nudge in left if not any(_did(nudge, record) for record in records)]
    counts.update({name: len(nudges), f"{name} done": len(nudges) - len(left)})


def _advised(world: World, dilemma: Record, choice: str) -> str | None:
    session = _copy(world)
    session.do(Advise(dilemma["people"][0], choice))
    thread = next(thread for thread in session.world.storyline.threads if thread.id == dilemma["thread"])
    while not (thread.ending or thread.closed):
        session.step()
    return thread.ending


def count(seed: int, office: str = "startup") -> Counter[str]:
    session, counts = new_session(office, seed), Counter[str]()
    world = session.world
    tried: list[tuple[str, int, Nudge]] = []
    asked: dict[str, tuple[World, Record]] = {}
    records: list[Record] = []
    while world.tick < DAYS * clock.DAY:
        for name in ("reasonable", "unnatural") * (world.tick in NUDGED_AT):
            nudges = _sample(world, name == "reasonable")
            _try_nudges(world, nudges, name, counts)
            tried += [(name, world.tick, nudge) for nudge in nudges]
        session.step()
        for record in session.take_records():
            records.append(record)
            if record.get("kind") == "dilemma":
                counts["dilemmas"] += 1
                asked[record["thread"]] = _copy(world).world, record
            elif record.get("kind") == "decision":
                then, dilemma = asked.pop(record["thread"])
                choice = world.dice.pick([id for id in dilemma["options"] if id != record["choice"]], "contrary")
                counts.update({"advised": 1, "turned": _advised(then, dilemma, choice) == choice})
    for name, tick, nudge in tried:
        window = range(tick, (clock.day_of(tick) + 1) * clock.DAY)
        counts[f"{name} anyway"] += any(record["tick"] in window and _did(nudge, record) for record in records)
    asks = Counter(record["day"] for record in records if record.get("kind") == "dilemma")
    counts.update({"days": DAYS, "days asked": sum(1 <= times <= 2 for times in asks.values())})
    return counts
