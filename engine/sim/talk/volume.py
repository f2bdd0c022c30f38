"""How much an office talks."""

from engine.sim.state.world import World

SMALL_OFFICE = 6  # fewer people than this talk as much as this many


def bustle(world: World) -> float:
    """How much is said, where an office of ten has 1. Past 30 people it grows slowly: nobody could read it."""
    people = max(SMALL_OFFICE, len(world.people))
    return min(people, 30 + 0.3 * (people - 30)) / 10
