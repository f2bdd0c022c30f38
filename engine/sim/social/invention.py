"""What the game may make up about people. With `invent` off: no secret, romance or misconduct but the player's."""

from engine.sim.state.incident import Incident, Turn
from engine.sim.state.world import World
from engine.sim.vocab.claims import ACCUSATIONS, Stake


def allowed(world: World, stake: Stake | None = None, *, secret: bool = False, lie: bool = False) -> bool:
    """Whether the rules or a model may make up such a claim. A lie is misconduct in whoever tells it."""
    return world.office.invent or not (secret or lie or stake in ACCUSATIONS)


def may_play(world: World, story: Incident | Turn) -> bool:
    return world.office.invent or not story.invents
