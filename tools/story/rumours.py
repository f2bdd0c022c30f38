"""The story report's measures of rumours: how often a retelling changes one, and what a stake does to stress."""

from collections.abc import Iterable
from statistics import mean

from engine.session.records import Record
from engine.sim.base import clock
from engine.sim.levers.inputs import Plant
from engine.sim.vocab.claims import Stake
from tools.offices import new_session

PLANTED_AT = clock.tick_at(2, 10 * 60)
FELT_FOR = 3 * clock.DAY


def changed_retellings(records: Iterable[Record]) -> float | None:
    """Of all the times that someone was told something, the percentage that differed from the teller's version."""
    changed = [r["changed"] for r in records if r["type"] == "learned" and r["how"] == "told"]
    return 100 * sum(changed) / len(changed) if changed else None


def threat_over_windfall(seed: int, office: str = "startup") -> float:
    """Two runs that differ only in the stake of one idea: how much higher mean stress is after the threat."""
    return stress_after(seed, office, "threat") - stress_after(seed, office, "windfall")


def stress_after(seed: int, office: str, stake: Stake) -> float:
    """Everyone's mean, hour by hour, over the three days after the idea is planted in a head chosen by chance."""
    session = new_session(office, seed)
    world = session.world
    hourly = []
    while world.tick < PLANTED_AT + FELT_FOR:
        if world.tick == PLANTED_AT:
            head = world.dice.pick(list(world.people), "report")
            session.do(Plant(head, "Something big is about to be announced.", stake=stake))
        session.step()
        session.take_records()
        if world.tick > PLANTED_AT and world.tick % clock.HOUR == 0:
            hourly.append(mean(person.stress for person in world.people.values()))
    return mean(hourly)
