"""A planted idea that is something to do stays on its thinker's mind until it is done, whatever else they plan."""

from dataclasses import replace

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.person import plans
from engine.sim.state.person import Intention
from engine.sim.state.world import World
from engine.sim.story import threads

LASTS = 2 * clock.DAY


def pursue(world: World) -> None:
    for fact in list(world.facts.values()):
        if move := fact.urges:
            person, until = world.people.get(move.actor), fact.tick + LASTS
            if (
                person is None
                or move.target not in world.people
                or world.tick >= until
                or person.lately.get(move.act, clock.LONG_AGO) >= fact.tick
            ):
                world.facts[fact.id] = replace(fact, urges=None)
            elif all(intention.move != move for intention in person.intentions):
                plans.intend(world, person, Intention(replace(move, because=fact.because), until))


def forestall(world: World) -> None:
    """A thread that was to decide how two stand is overtaken by what the player has had one of them do."""
    for move in (scene.move for scene in world.scenes.values() if scene.played and scene.move.by == "player"):
        for thread in list(world.storyline.threads) if move.act in ACTS and ACTS[move.act].turning_point else ():
            if thread.decides_between(move.actor, move.target) and thread.concerned in (move.actor, move.target):
                with world.following(move.because):
                    threads.overtake(world, thread)
