"""A rumour with something at stake is settled within a week, and a false one rebounds on those who spread it."""

from collections import Counter
from dataclasses import replace

from engine.sim.base import clock
from engine.sim.person import bonds, stress
from engine.sim.person.remembering import remember
from engine.sim.social import facts, stakes, versions
from engine.sim.state.person import Person
from engine.sim.state.world import Fact, World
from engine.sim.vocab.claims import ACCUSATIONS
from engine.sim.vocab.happenings import Happening

WEEK = 5  # workdays, counting the one on which it began
MISLED = 7  # liking lost for whoever spread it most, by each believer
PASSED_ON = 3  # and for whoever told them
SLANDERED = 18
SHAME = 10  # stress
LETDOWN = 12


def last_day(fact: Fact) -> int:
    return clock.day_of(fact.tick) + WEEK - 1


def believers(world: World, fact: Fact) -> list[Person]:
    return [person for person in world.people.values() if fact.id in person.beliefs]


def chief_teller(world: World, fact: Fact) -> Person | None:
    """Its author, or else whoever has told most people, the earliest of equals. Never the one whom it accuses."""
    knowers = believers(world, fact)
    told = Counter(person.beliefs[fact.id].source for person in knowers)
    tellers = (person for person in knowers if not stakes.accuses(fact, fact.what, person))
    return max(tellers, key=lambda p: (p.id == fact.author, told[p.id], -p.beliefs[fact.id].tick), default=None)


def settle(world: World, fact: Fact, teller: Person | None) -> None:
    """The truth comes out. `teller` is who is held to have spread it."""
    blamed = None if fact.true else teller
    what = Happening("proved_true" if fact.true else "proved_false", text=stakes.gist(fact))
    people = (*([blamed.id] if blamed else []), *(id for id in fact.about if id in world.people))
    fields = {"fact": fact.id, "true": fact.true, "blamed": blamed and blamed.id}
    with world.following(world.log("verdict", what, *dict.fromkeys(people), because=fact.because, **fields)):
        for person in believers(world, fact):
            if fact.true:
                _borne_out(world, person, fact, teller)
            else:
                _undeceived(world, person, fact, teller)
        if blamed:
            _rebound(world, blamed, fact)
    world.facts[fact.id] = replace(fact, settled=world.tick)


def settle_overdue(world: World) -> None:
    """At night: what found no scene to end in. One that nobody passed on has nobody to rebound on."""
    for fact in list(world.facts.values()):
        if stakes.is_live(world, fact) and world.day >= last_day(fact):
            if has_travelled(world, fact):
                for id in fact.about if fact.stake in ACCUSATIONS else ():
                    with world.following(fact.because):
                        facts.learn(world, world.people[id], fact, "seen")
                settle(world, fact, chief_teller(world, fact))
            elif fact.author:
                facts.forget(world, fact.id)
            else:
                settle(world, fact, None)


def has_travelled(world: World, fact: Fact) -> bool:
    return any(person.beliefs[fact.id].source for person in believers(world, fact))


def _borne_out(world: World, person: Person, fact: Fact, teller: Person | None) -> None:
    if fact.stake == "threat":
        stress.add(person, "rumour", stakes.DREAD, world.because)
    elif fact.stake == "windfall":
        stress.relieve(person, stakes.CHEER)
    if teller and fact.stake not in ACCUSATIONS:
        bonds.nudge(world, person, teller.id, PASSED_ON)


def _undeceived(world: World, person: Person, fact: Fact, teller: Person | None) -> None:
    force, version = stakes.credence(person, fact), versions.held(person, fact)
    if fact.stake == "windfall":
        stress.add(person, "rumour", LETDOWN * force, world.because)
    else:
        person.causes.pop("rumour", None)
    if fact.stake in ("favouritism", "misconduct"):
        bonds.nudge(world, person, version.who or "", 8 * force)
    person.memories[:] = [memory for memory in person.memories if memory.fact != fact.id]
    remember(world, person, Happening("proved_false", text=stakes.gist(fact)), "annoyed")
    source = person.beliefs[fact.id].source
    if teller:
        bonds.nudge(world, person, teller.id, -MISLED)
    if source and source not in fact.about and not (teller and source == teller.id):
        bonds.nudge(world, person, source, -PASSED_ON)


def _rebound(world: World, teller: Person, fact: Fact) -> None:
    stress.add(teller, "criticism", SHAME, world.because)
    for subject in (world.people[id] for id in fact.about if fact.stake in ACCUSATIONS):
        what = Happening("slandered", teller.id, subject.id, text=stakes.gist(fact))
        remember(world, subject, what, "angry")
        remember(world, teller, what, "guilty")
        bonds.nudge(world, subject, teller.id, -SLANDERED)
