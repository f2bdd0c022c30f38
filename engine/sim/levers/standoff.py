"""How near a lead is to calling off the overtime, for the player who is trying to bring that about."""

from statistics import fmean

from engine.sim.acts import ACTS
from engine.sim.acts.pair import Pair
from engine.sim.company import overtime
from engine.sim.state.person import Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.talk.staging import TEMPERAMENT

REFUSAL = ACTS["refuse_overtime"]


def boss(world: World) -> Person | None:
    """To whom a refusal is made."""
    return next((person for person in world.people.values() if overtime.may_call(world, person)), None)


def chance(world: World, lead: Person) -> float:
    """That the lead gives way to the next refusal, on average over those who have yet to make one."""
    others = [p for p in world.people.values() if not overtime.may_call(world, p)]
    next_up = [p for p in others if not overtime.refuses(world, p)] or others
    return fmean(_chance_for(world, lead, person) for person in next_up) if next_up else 0.0


def _chance_for(world: World, lead: Person, person: Person) -> float:
    pair = Pair(world, lead, person, Move(REFUSAL.id, person.id, lead.id))
    gives, insists = (sum((REFUSAL.outcomes[name].lean(pair) or {}).values()) for name in ("accept", "insist"))
    # Each outcome's score gains an even roll of the lead's mood, and the difference of two such is triangular.
    margin = max(-1.0, min(1.0, (gives - insists) / TEMPERAMENT))
    return 0.5 + margin - margin * abs(margin) / 2
