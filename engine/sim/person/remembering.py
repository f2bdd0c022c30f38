"""How what happens to a person becomes one of their memories."""

from dataclasses import replace
from typing import Any

from engine.sim.state.memory import Memory, Recalled, Reminder, keep, recall
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.awards import DEEDS
from engine.sim.vocab.feelings import FEELINGS, Emotion
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import KINDS

SHOCK = 8  # a memory this important makes a person rethink their day


def remember(
    world: World, person: Person, what: Happening, feeling: Emotion, tick: int | None = None, **details: Any
) -> Memory:
    """`details` are further fields of `Memory`."""
    importance = FEELINGS[feeling].importance
    when = world.tick if tick is None else tick
    milestone = KINDS[what.kind].milestone and person.id in what.people
    place = world.layout.place(person.tile)
    details.setdefault("because", world.because)
    memory = Memory(world.count("memory"), what, feeling, importance, when, when, place, 1, milestone, **details)
    if what.kind in DEEDS and what.who == person.id and tick is None and memory.source is None:
        world.company.credit(person.id, what.kind)
        world.company.note(person.id, what.kind, memory.because)
    if not memory.is_insight:
        person.unreflected += importance
    memory = keep(person.memories, memory)
    if importance >= SHOCK and tick is None and not memory.is_insight:
        shake(person, memory)
    return memory


def shake(person: Person, memory: Memory) -> None:
    person.to_intend, person.shaken_by = person.to_intend or "shock", memory.id


def bring_up(world: World, person: Person, memory_id: int | None, raised: bool = True) -> None:
    """Talking or thinking about a memory stops it fading."""
    for index, memory in enumerate(person.memories):
        if memory.id == memory_id:
            person.memories[index] = replace(memory, recalled=world.tick, raised=memory.raised or raised)


def recollect(
    world: World, person: Person, cue: Reminder, count: int, among: list[Memory] | None = None
) -> tuple[Recalled, ...]:
    if "memory" in world.without:
        return ()
    return recall(person.memories if among is None else among, person.id, cue, world.tick, count)
