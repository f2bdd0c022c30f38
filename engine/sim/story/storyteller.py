"""Chooses which incident comes next, and when there is quiet. It never chooses an ending."""

from typing import NamedTuple

from engine.sim.base import clock
from engine.sim.base.chance import Dice
from engine.sim.state.definitions import Pace
from engine.sim.state.incident import Incident, Tone
from engine.sim.state.world import World
from engine.sim.story import casting, threads
from engine.sim.story.conditions import CONDITIONS

FEWEST, MOST = 2, 5  # open threads
BEGINS = 10 * 60  # minutes after midnight; a new office's first minute belongs to its people
SITTINGS = (BEGINS, 14 * 60)
FIRST_ANSWER = 3  # days
HELD_BACK = 30 * clock.DAY  # a used incident comes again no sooner, unless nothing else fits
AFTER_A_NOTICE = 8 * clock.DAY  # without another incident that could cost someone their job
SETTLED_AFTER = 10 * clock.DAY
MOST_GROWN = 3  # open threads that grew out of the office, so that there is room for the unforeseen
UNTOLD = 5  # added to the claim of a sort of trouble that the office has, and that has never had a thread
UNTOLD_AFTER = 8 * clock.DAY
OWN_TRADE = 0.9  # added to the claim of an incident that was written for this workplace
OWN_TRADE_FIRST = 3.7  # instead, for a new office's first thread, so that a ward's first day is a ward's
OWN_GOAL = 3  # added to the claim of an unused incident about a goal that the player wrote for someone
HEAVY: tuple[Tone, ...] = ("tense", "painful")


class Temper(NamedTuple):
    pressure: int  # days in a row
    calm: int
    chance: float  # of a new thread at each sitting
    most: int  # open threads, beyond which only an urgent one opens


TEMPERS: dict[Pace, Temper] = {
    "calm": Temper(3, 7, 0.15, 3),
    "steady": Temper(4, 5, 0.6, 4),
    "wild": Temper(6, 3, 0.85, 5),
}


def under_pressure(world: World) -> bool:
    temper = TEMPERS[world.office.pace]
    turn = world.day + Dice(world.seed).between(0, 2, "pressure")
    return turn % (temper.pressure + temper.calm) < temper.pressure


def consider(world: World) -> None:
    """Each minute. It sits twice a day, and whenever a thread has ended and left too few."""
    storyline, temper = world.storyline, TEMPERS[world.office.pace]
    if world.minute in SITTINGS:
        if len(storyline.threads) < MOST:
            _open_one(world, [incident for incident in rested(world) if incident.urgent])
        if len(storyline.threads) < temper.most and world.dice.roll("incident") < temper.chance:
            _open_one(world, rested(world))
    if world.minute in SITTINGS or world.since("thread") <= clock.MINUTE:
        top_up(world)


def top_up(world: World) -> None:
    while len(world.storyline.threads) < FEWEST and _open_one(world, at_hand(world)):
        pass


def _since(world: World, incident: Incident) -> int:
    return world.tick - world.storyline.used.get(incident.id, clock.LONG_AGO)


def rested(world: World) -> list[Incident]:
    return [incident for incident in at_hand(world) if _since(world, incident) >= HELD_BACK]


def self_starting(incident: Incident) -> bool:
    """Whether it needs neither a rumour nor a nudge to open it."""
    return incident.stake is None and incident.origin != "player"


def at_hand(world: World) -> list[Incident]:
    incidents = world.library.incidents
    under_way = [incidents[t.template] for t in world.storyline.threads if t.template in incidents]
    themes = {incident.theme for incident in under_way}
    shaken = world.since("notice") < AFTER_A_NOTICE or any(incident.costs_a_job for incident in under_way)
    return [
        incident
        for incident in incidents.values()
        if self_starting(incident)
        if incident.theme not in themes and not (shaken and incident.origin == "incident" and incident.costs_a_job)
    ]


def _open_one(world: World, incidents: list[Incident]) -> bool:
    used = (world.library.incidents.get(id) for id in world.storyline.used)
    told = {verb for incident in used if incident for verb in _pressing(incident)}
    for incident in sorted(incidents, key=lambda incident: -_claim(world, incident, told)):
        if cast := casting.find_cast(world, incident):
            first = "thread" not in world.counters
            casting.note_cast(world, incident, cast)
            threads.begin(world, incident, cast, min(incident.days, FIRST_ANSWER) if first else incident.days)
            return True
    return False


def _pressing(incident: Incident) -> set[str]:
    """The conditions that it needs and that will not hold for ever."""
    return {clause.verb for clause in incident.must if CONDITIONS[clause.verb].pressing and not clause.negated}


def _claim(world: World, incident: Incident, told: set[str]) -> float:
    """What has never been used comes first; then what the office has brought on itself, and what cannot wait.

    `told` are the pressing conditions that have had a thread.
    """
    since, storyline = _since(world, incident), world.storyline
    fresh = 6 if incident.id not in storyline.used else min(3, since / HELD_BACK) - 6 * (since < HELD_BACK)
    needs = _pressing(incident)
    pressing = bool(needs)
    grown = 0.0
    if incident.origin != "incident":
        crowded = sum(thread.origin != "incident" for thread in storyline.threads) >= MOST_GROWN
        # A new office opens with what has most at stake.
        at_stake = pressing * incident.costs_a_job * (0.6 if "thread" in world.counters else 3)
        grown = -2 if crowded else 0.3 + 0.8 * pressing + at_stake
        # An office has many secrets and crushes, which would otherwise crowd out its one secret couple for good.
        grown += UNTOLD * (world.tick > UNTOLD_AFTER and not needs <= told)
    in_season = (incident.tone in HEAVY) == under_pressure(world)
    # An office that nobody has left for a while is due something that could change that.
    settled = world.tick > SETTLED_AFTER and world.since("notice") > SETTLED_AFTER and since >= HELD_BACK
    overdue = 7 * (settled and bool(world.office.turnover) and incident.costs_a_job)
    own = (OWN_TRADE if "thread" in world.counters else OWN_TRADE_FIRST) * world.workplace.owns(incident.workplaces)
    if incident.id not in storyline.used and not world.model_leads:  # which plays a goal out by itself
        own += OWN_GOAL * any(casting.written_for(world, incident, person) for person in world.people.values())
    return own + fresh + grown + overdue + 0.9 * pressing + 0.6 * in_season + world.dice.roll("claim", incident.id)
