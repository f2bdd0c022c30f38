"""Who sits next to whom, and which new neighbours are due a word."""

from collections.abc import Iterator

from engine.sim.base import clock
from engine.sim.state.hand import Neighbours
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.because import Because

NEXT_DOOR = 4  # steps between two desks
MOST = 3
NOVELTY = 10 * clock.DAY
SILENCE = 7 * clock.HOUR  # that new neighbours keep up at most


def _steps(a: Person, b: Person) -> float:
    """Side by side is nearer than one behind the other."""
    return abs(a.desk[0] - b.desk[0]) + 1.1 * abs(a.desk[1] - b.desk[1])


def of(world: World, person: Person) -> list[Person]:
    """Nearest first. At a desk that stands apart, the one nearest."""
    others = sorted((p for p in world.people.values() if p is not person), key=lambda p: _steps(person, p))
    return [p for p in others[:MOST] if _steps(person, p) <= NEXT_DOOR] or others[:1]


def still_new(world: World, pair: Neighbours) -> bool:
    a, b = (world.people.get(id) for id in pair.people)
    return a is not None and b is not None and world.tick - pair.since < NOVELTY and b in of(world, a)


def due_a_word(world: World, free: list[Person]) -> Iterator[tuple[Person, Person, Because]]:
    """Each pair both ways round, while both are at their desks."""
    for pair in world.hand.neighbours:
        if still_new(world, pair):
            a, b = (world.people[id] for id in pair.people)
            talked = a.bonds[b.id].talked
            silent = talked < pair.since or world.tick - talked >= SILENCE
            if silent and all(person in free and person.tile == person.desk for person in (a, b)):
                yield from ((a, b, pair.because), (b, a, pair.because))
