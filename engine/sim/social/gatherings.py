"""Get-togethers: someone hosts, word spreads by invitation, and on the day not everyone comes."""

from dataclasses import replace
from typing import Any

from engine.sim.base import clock
from engine.sim.base.chance import Dice
from engine.sim.person import bonds, plans
from engine.sim.person.remembering import remember
from engine.sim.social import facts
from engine.sim.state.person import Block, Intention, Person
from engine.sim.state.scene import Move
from engine.sim.state.world import Fact, World
from engine.sim.vocab.because import joined
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.happenings import Happening

LASTS = 70  # minutes
SET_OFF = 35  # minutes ahead, guests make up their minds; early enough that none has gone home
ROLL_CALL = 35  # minutes after the start
REMINDED_EVERY = 30  # minutes
FEWEST_ASKED = 2
PRIOR_ENGAGEMENT = 0.15  # chance that an evening is taken by life outside the office


def host(world: World, person: Person, what: Happening, at: int, **fields: Any) -> Fact:
    fact = facts.establish(world, what, at=at, about=(), **fields)
    facts.learn(world, person, fact, "planted" if fact.origin == "planted" else "own")
    answer(person, fact, "yes")
    person.muse("think.party", "idea" if fact.origin == "planted" else "occasion", fact=fact.id)
    return fact


def clashes(world: World, person: Person, fact_id: str | None) -> bool:
    fact = world.facts[fact_id or ""]
    at = fact.at or 0
    if fact.what.whom == person.id:  # nobody is too busy for their own birthday
        return False
    for id, belief in person.beliefs.items():
        if belief.rsvp == "yes" and abs((world.facts[id].at or 0) - at) < LASTS * clock.MINUTE:
            return True
    if _loves_host(person, fact):
        return False
    return clock.phase_of(at) == "evening" and Dice(world.seed, at).roll("engaged", person.id) < PRIOR_ENGAGEMENT


def accept(world: World, move: Move) -> None:
    _invited(world, move, "yes")


def decline(world: World, move: Move) -> None:
    _invited(world, move, "no")


def attended_by(world: World, person: Person) -> Fact | None:
    """The gathering that this person is at, until someone has raised a toast to it."""
    for id, belief in person.beliefs.items():
        at = world.facts[id].at
        if (
            belief.rsvp == "yes"
            and at is not None
            and 0 <= world.tick - at < min(LASTS * clock.MINUTE, world.since("toast"))
        ):
            return world.facts[id]
    return None


def run(world: World) -> None:
    """Once a minute."""
    for fact in list(world.facts.values()):
        if fact.at is not None and fact.at > world.tick and world.minute % REMINDED_EVERY == 0:
            _think_of_guests(world, fact, fact.at)
        if fact.at is None or clock.day_of(fact.at) != world.day:
            continue
        start = clock.minute_of(fact.at)
        if world.minute < start + ROLL_CALL:
            _decide(world, fact, start)
        if world.minute == min(start + ROLL_CALL, plans.LAST_ORDERS - 1):
            with world.following(fact.because):
                _roll_call(world, fact)


def answer(person: Person, fact: Fact, rsvp: Any) -> None:
    person.beliefs[fact.id] = replace(person.beliefs[fact.id], rsvp=rsvp)


def _loves_host(person: Person, fact: Fact) -> bool:
    bond = person.bonds.get(fact.what.who or "")
    return bond is not None and bond.state in DATING


def _think_of_guests(world: World, fact: Fact, at: int) -> None:
    """A host means to ask their partner, even one whom they began to date after planning it."""
    if (host := world.people.get(fact.what.who or "")) is None or fact.id not in host.beliefs:
        return
    unasked = {id: bond for id, bond in host.bonds.items() if id not in fact.invited and bond.state != "feud"}
    if partner := next((id for id, bond in unasked.items() if bond.state in DATING), None):
        asking = Move("invite", host.id, partner, "love", fact=fact.id)
    elif unasked and fact.origin == "planted" and len(fact.invited) < FEWEST_ASKED:  # the player is waiting to see it
        asking = Move("invite", host.id, max(unasked, key=lambda id: unasked[id].affinity), "occasion", fact=fact.id)
    else:
        return
    plans.intend(world, host, Intention(asking, at, pressing=True))


def _invited(world: World, move: Move, rsvp: str) -> None:
    fact = world.facts[move.fact or ""]
    world.facts[fact.id] = replace(fact, invited=tuple(dict.fromkeys((*fact.invited, move.target))))
    answer(world.people[move.target], fact, rsvp)


def _decide(world: World, fact: Fact, start: int) -> None:
    """Each guest decides once, shortly before it starts or before they would leave for the day."""
    for person in world.people.values():
        belief = person.beliefs.get(fact.id)
        if belief is None or belief.rsvp != "yes" or belief.checked:
            continue
        if world.minute < min(start - SET_OFF, clock.HOME_TIME - 5):
            continue
        person.beliefs[fact.id] = replace(belief, checked=True)
        bond = person.bonds.get(fact.what.who or "")
        keen = 0.88 - 0.5 * person.stress / 100 + (0.006 * (bond.affinity - 50) if bond else 1)
        keen += 0.15 * person.has("socialite") - 0.15 * person.has("slacker") + (person.id == fact.what.whom)
        keen += _loves_host(person, fact)
        if world.dice.roll("turns up", person.id) < keen:
            plans.commit(world, person, Block("party", start - 5, start + LASTS))
        else:
            person.muse("think.no_show", "stress", fact=fact.id)


def _roll_call(world: World, fact: Fact) -> None:
    promised = [p for p in world.people.values() if fact.id in p.beliefs and p.beliefs[fact.id].rsvp == "yes"]
    there = [p for p in promised if p.tile and plans.current(world, p).activity == "party"]
    host_id = fact.what.who
    came = [p.id for p in there if p.id != host_id]
    what = Happening("gathered" if came else "flopped", host_id)
    for person in there:
        remember(world, person, what, "happy" if came else "hurt")
        if company := [p.id for p in there if p is not person]:
            favourite = max(company, key=lambda id: person.bonds[id].affinity)
            remember(world, person, Happening("partied", person.id, favourite), "happy")
            for id in company:
                bonds.nudge(world, person, id, 2)
    if host_person := world.people.get(host_id or ""):
        for person in promised:
            if person not in there and person is not host_person:
                stood_up = Happening("stood_up", person.id, host_id)
                remember(world, host_person, stood_up, "annoyed")
                remember(world, person, stood_up, "guilty")
                bonds.nudge(world, host_person, person.id, -3)
    invitations = joined(person.beliefs[fact.id].because for person in there)
    world.log("gathering", what, because=invitations, fact=fact.id, invited=list(fact.invited), came=came)
