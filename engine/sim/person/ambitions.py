"""Which ambition a person has, and the next one when it has been won or lost."""

from engine.sim.base.chance import Dice
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.ambitions import AMBITIONS, Ambition


def of(world: World, person: Person) -> Ambition:
    return person.ambition or person.persona.ambition or _suited(world, person, None)


def move_on(world: World, person: Person) -> None:
    person.ambition = _suited(world, person, of(world, person))


def _suited(world: World, person: Person, besides: Ambition | None) -> Ambition:
    def fit(ambition: Ambition) -> float:
        whim = Dice(world.seed).roll("ambition", person.id, ambition, besides)
        return sum(map(person.has, AMBITIONS[ambition])) + 1.2 * whim

    barred = (besides, None if world.office.romance else "love", "promotion" if world.is_lead(person) else None)
    private = () if world.office.invent else ("love", "escape")  # to be after either is a secret of a kind
    return max((ambition for ambition in AMBITIONS if ambition not in (*barred, *private)), key=fit)
