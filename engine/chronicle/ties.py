"""The bonds of an office that are worth naming, in order of drama."""

from typing import NamedTuple

from engine.sim.state.world import World
from engine.sim.vocab.bond_states import STATES, BondState

DRAMA = {state: -about.drama for state, about in STATES.items()}  # to sort by


class Tie(NamedTuple):
    source: str
    to: str
    state: BondState
    mutual: bool  # then one tie stands for both bonds


def named_ties(world: World) -> list[Tie]:
    """Every bond that is more than being colleagues, the most dramatic first."""
    ties = []
    for id, person in world.people.items():
        for other, bond in person.bonds.items():
            if bond.state != "colleague":
                mutual = world.people[other].bonds[id].state == bond.state
                if not mutual or id < other:
                    ties.append(Tie(id, other, bond.state, mutual))
    return sorted(ties, key=lambda tie: DRAMA[tie.state])
