"""The events behind what a person has in mind. Each is read from the state that the rules have just gone by."""

from collections.abc import Iterable

from engine.sim.state.memory import Memory
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.because import MOST, Because, joined
from engine.sim.vocab.kinds import Kind


def of_memories(world: World, memories: Iterable[Memory]) -> Because:
    weightiest = sorted(memories, key=lambda memory: -memory.weight(world.tick))
    return joined(memory.because for memory in weightiest[:MOST])


def treatment(person: Person, kinds: tuple[Kind, ...]) -> list[Memory]:
    """What they remember having had done to them."""
    return [m for m in person.memories if m.what.kind in kinds and m.what.whom == person.id]


def of_treatment(world: World, person: Person, kinds: tuple[Kind, ...], by: str | None = None) -> Because:
    return of_memories(world, (m for m in treatment(person, kinds) if by in (None, m.what.who)))


def of_their_own(world: World, person: Person, kind: Kind) -> Because:
    return of_memories(world, (m for m in person.memories if m.what.kind == kind and m.what.who == person.id))


def of_belief(person: Person, fact: str | None) -> Because:
    belief = person.beliefs.get(fact or "")
    return belief.because if belief else ()


def of_overtime(world: World, person: Person) -> Because:
    """The call that they are staying late for."""
    called = (m for m in person.memories if m.what.kind == "overtime" and m.tick == world.last.get("overtime"))
    return of_memories(world, called)
