"""Resistance to overtime: who will not stay, and the weeks without any that a lead can be brought to promise."""

from engine.sim.base.clock import DAY, HOME_TIME, LONG_AGO, day_of
from engine.sim.person import bonds, grounds, plans, stress
from engine.sim.person.remembering import remember
from engine.sim.state.person import Intention, Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.vocab.because import joined
from engine.sim.vocab.happenings import Happening

REFUSAL_LASTS = 5 * DAY
TRUCE = 10 * DAY
FED_UP = 45  # stress, from which someone follows a colleague's example
GLADDEST = 2  # people who are heard to take the news that it is off


def may_call(world: World, person: Person) -> bool:
    return "announce_overtime" in world.tools(person)


def is_off(world: World) -> bool:
    return world.since("overtime_off") < TRUCE


def off_through(world: World) -> int | None:
    """The last whole day without any, if that is still to come."""
    last = day_of(world.last.get("overtime_off", LONG_AGO) + TRUCE) - 1
    return last if last >= world.day else None


def refuses(world: World, person: Person) -> bool:
    return world.tick - person.lately.get("refuse_overtime", LONG_AGO) < REFUSAL_LASTS


def refusers(world: World, besides: Person) -> list[Person]:
    return [person for person in world.people.values() if person is not besides and refuses(world, person)]


def walk_out(world: World, move: Move) -> None:
    _release(world, world.people[move.actor])


def inspire(world: World, move: Move) -> None:
    """The first to refuse gives heart to one more."""
    rebel = world.people[move.actor]
    others = (p for p in world.present() if p is not rebel and not world.is_lead(p) and p.stress >= FED_UP)
    follower = max(others, key=lambda p: p.bonds[rebel.id].affinity - p.bonds[move.target].affinity, default=None)
    if follower and not refusers(world, rebel) and world.dice.roll("follows", follower.id) < 0.5:
        bonds.nudge(world, follower, rebel.id, 4)
        plans.intend(world, follower, Intention(Move(move.act, follower.id, move.target, "loyalty"), world.tick + DAY))


def give_way(world: World, move: Move) -> None:
    call_off(world, world.people[move.target], world.people[move.actor])


def call_off(world: World, lead: Person, thanks_to: Person | None = None) -> None:
    """Everyone is grateful to whoever brought it about. The work does not get any shorter."""
    world.last["overtime_off"] = world.tick
    what = Happening("ended_overtime", lead.id)
    spared = [person for person in world.people.values() if person not in (lead, thanks_to)]
    for person in world.people.values():
        _release(world, person)
    for person in spared:
        stress.add(person, "overtime", -6)
        remember(world, person, what, "happy")
        bonds.nudge(world, person, (thanks_to or lead).id, 4)
    if thanks_to is None:  # or else their talk has left both a memory of it
        remember(world, lead, what, "tired")
    for person in sorted((p for p in spared if p.tile and not world.is_lead(p)), key=lambda p: -p.stress)[:GLADDEST]:
        person.muse("think.reprieve", "occasion")
    refusals = joined(grounds.of_their_own(world, person, "refused_overtime") for person in refusers(world, lead))
    world.log("overtime_off", what, because=refusals, until_day=world.day + TRUCE // DAY)


def _release(world: World, person: Person) -> None:
    if any(block.activity == "overtime" for block in person.plan):
        parties = (block.end for block in person.plan if block.activity == "party")
        plans.leave_at(world, person, max([HOME_TIME, *parties]))
