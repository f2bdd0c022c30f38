"""Which ambition a person has, and the next one when it has been won or lost."""

from typing import Final

from engine.sim.base import clock
from engine.sim.base.chance import Dice
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.ambitions import AMBITIONS, Ambition
from engine.sim.vocab.solo_cues import SOLO_CUES

THOUGHT: Final = "think.ambition"
DWELLS = (10 * 60, 16 * 60)  # minutes after midnight


def of(world: World, person: Person) -> Ambition:
    return person.ambition or person.persona.ambition or _suited(world, person, None)


def from_own_words(world: World, person: Person) -> Ambition | None:
    """Theirs, if it was read from what the player wrote of them, and they have not moved on."""
    ambition, persona = of(world, person), person.persona
    return ambition if ambition in (persona.skimmed.ambition, persona.read.ambition) else None


def move_on(world: World, person: Person) -> None:
    person.ambition = _suited(world, person, of(world, person))


def unvoiced(world: World, person: Person) -> bool:
    """Whether the thought of it is due."""
    rested = world.tick - person.lately.get(THOUGHT, clock.LONG_AGO) >= SOLO_CUES[THOUGHT].rest
    return rested and person.persona.ambition is not None


def dwell(world: World) -> None:
    """Every few minutes: an ambition that the player chose crosses its owner's mind, first on their first day."""
    for person in world.present():
        waiting = unvoiced(world, person) and not person.musings
        if waiting and world.minute >= Dice(world.seed).between(*DWELLS, "dwells", person.id):
            person.muse(THOUGHT, "ambition", tags=(f"ambition={of(world, person)}",))


def _suited(world: World, person: Person, besides: Ambition | None) -> Ambition:
    def fit(ambition: Ambition) -> float:
        whim = Dice(world.seed).roll("ambition", person.id, ambition, besides)
        return sum(map(person.has, AMBITIONS[ambition])) + 1.2 * whim

    barred = (besides, None if world.office.romance else "love", "promotion" if world.is_lead(person) else None)
    private = () if world.office.invent else ("love", "escape")  # to be after either is a secret of a kind
    return max((ambition for ambition in AMBITIONS if ambition not in (*barred, *private)), key=fit)
