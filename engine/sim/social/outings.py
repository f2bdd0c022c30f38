"""Someone slips out for a while, on business of their own."""

from dataclasses import replace

from engine.sim.base import clock
from engine.sim.person import plans
from engine.sim.person.remembering import remember, shake
from engine.sim.social import allowance, facts
from engine.sim.space.layout import distance
from engine.sim.state.person import Block, Person
from engine.sim.state.proposals import Outing
from engine.sim.state.world import World
from engine.sim.vocab.happenings import Happening

LASTS = 80  # minutes
LATEST = 16 * 60  # to set out
SEEN_FROM = 7  # tiles from the door
MAX_PURPOSE = 120  # characters


def possible(world: World, person: Person) -> bool:
    """One that has not begun may be moved."""
    if world.minute > LATEST:
        return False
    return not person.outing.gone if person.outing else allowance.left(world, "outing", person)


def plan(world: World, person: Person, minute: int, purpose: str) -> None:
    if not possible(world, person) or minute > LATEST:
        return
    because = person.outing.because if person.outing else world.because
    if person.outing is None:
        allowance.spend(world, "outing", person)
    start = max(minute, world.minute)
    person.plan = [replace(block, activity="work") if block.activity == "out" else block for block in person.plan]
    person.outing = Outing(leaves=clock.tick_at(world.day, start), purpose=purpose[:MAX_PURPOSE], because=because)
    plans.commit(world, person, Block("out", start, start + LASTS))


def run(world: World) -> None:
    """Each minute. A meeting may hold them up, but they go when it is over."""
    for person in world.people.values():
        outing = person.outing
        if outing and not outing.gone and person.tile is None and person.action.activity == "out":
            _gone(world, person, outing)


def _gone(world: World, person: Person, outing: Outing) -> None:
    person.outing = replace(outing, gone=True)
    what, door = Happening("stepped_out", person.id), world.floor.door
    facts.witness(world, what, (p.id for p in world.present() if distance(p.tile or door, door) <= SEEN_FROM))
    shake(person, remember(world, person, what, "fluttered", circle=(person.id,)))  # for when they are back
    world.log("stepped_out", what, because=outing.because, purpose=outing.purpose)
