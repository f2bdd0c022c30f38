"""A planted idea that is something to do stays on its thinker's mind until it is done, whatever else they plan."""

from dataclasses import replace

from engine.sim.base import clock
from engine.sim.person import plans
from engine.sim.state.person import Intention
from engine.sim.state.world import World

LASTS = 2 * clock.DAY


def pursue(world: World) -> None:
    for fact in list(world.facts.values()):
        if move := fact.urges:
            person, until = world.people.get(move.actor), fact.tick + LASTS
            possible = move.target in world.people and world.tick < until
            if person is None or not possible or person.lately.get(move.act, clock.LONG_AGO) >= fact.tick:
                world.facts[fact.id] = replace(fact, urges=None)
            elif all(intention.move != move for intention in person.intentions):
                plans.intend(world, person, Intention(move, until))
