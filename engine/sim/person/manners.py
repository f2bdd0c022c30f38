"""Gives a manner of speech to whoever has none, so that colleagues sound unlike each other."""

from collections import Counter

from engine.sim.base.chance import Dice
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.manners import MANNERS, Manner

TAKEN = 10  # off a manner for each colleague who has it: more than any fit can make up
ONCE_HEARD = 1  # and for each leaver, of whom a newcomer should not be a copy


def settle(world: World) -> None:
    """The best fits are made first. A manner is kept for good, whoever comes and goes."""
    waiting = [person for person in world.people.values() if person.manner is None]
    if not waiting:
        return
    worn = Counter[Manner | None]()
    for person in world.people.values():
        worn[person.manner] += TAKEN
    for leaver in world.former.values():
        worn[leaver.person.manner] += ONCE_HEARD
    fits = {(p.id, manner): _fit(world, p, manner) for p in waiting for manner in MANNERS if _may(world, p, manner)}
    while fits:
        id, manner = max(fits, key=lambda pair: fits[pair] - worn[pair[1]])
        world.people[id].given_manner = manner
        worn[manner] += TAKEN
        fits = {pair: fit for pair, fit in fits.items() if pair[0] != id}


def _may(world: World, person: Person, manner: Manner) -> bool:
    about = MANNERS[manner]
    if about.commercial and not world.workplace.commercial:
        return False
    return person.persona.age >= about.from_age and (about.for_leads or not world.is_lead(person))


def _fit(world: World, person: Person, manner: Manner) -> float:
    about = MANNERS[manner]
    shared = sum(map(person.has, about.suits)) + person.has(about.suits[0])
    # Few are old enough for a manner with an age, so those who are have first call on it.
    return shared + bool(about.from_age) + 0.5 * Dice(world.seed).roll("manner", person.id, manner)
