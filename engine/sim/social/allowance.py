"""How many effects of each sort a model may add to a day."""

from engine.sim.state.person import Person
from engine.sim.state.world import World

A_DAY = {"claim": 2, "promise": 3, "apology": 2, "outing": 2}  # in an office of up to ten; one of each for a person


def left(world: World, sort: str, person: Person) -> bool:
    today = [who for each, who in world.effects_today if each == sort]
    return person.id not in today and len(today) < A_DAY[sort] * max(1, len(world.people) / 10)


def spend(world: World, sort: str, person: Person) -> None:
    world.effects_today.append((sort, person.id))
