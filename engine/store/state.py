"""The present state of an office as rows, and back."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, select

from engine.sim.base import clock
from engine.sim.base.text import Lang
from engine.sim.state.world import World
from engine.store import tables
from engine.store.codec import decode, encode, parts


@dataclass(frozen=True, slots=True)
class State:
    world: World
    lang: Lang
    map_files: Mapping[str, bytes]
    vectors: Mapping[str, bytes] = field(default_factory=dict)  # the session keeps their number bounded


class Row(NamedTuple):
    table: Table
    key: tuple[str | int, ...]
    columns: tuple[Any, ...]  # those between the key and the last, in the table's order
    content: Any  # of the last column: text, bytes, or a frozen value that is encoded only if it is new


def rows(state: State, stamp: str) -> Iterator[Row]:
    world, lang = state.world, state.lang
    rest = encode(parts(world, "tick", "office", "floor", "people", "former", "facts"))
    yield Row(tables.clock, (1,), (world.tick, world.day, clock.hhmm(world.minute), lang, stamp), rest)
    yield Row(tables.office, (1,), (world.office.name(lang),), world.office)
    yield Row(tables.floor, (1,), (), world.floor)
    for seat, (id, person) in enumerate(world.people.items()):
        data = encode(parts(person, "bonds", "memories", "beliefs"))
        yield Row(tables.people, (seat,), (id, person.persona.name(lang), person.stress), data)
        for position, (towards, bond) in enumerate(person.bonds.items()):
            yield Row(tables.relationships, (id, position), (towards, bond.state, bond.affinity), bond)
        for position, memory in enumerate(person.memories):
            yield Row(tables.memories, (id, position), (memory.what.kind, memory.importance), memory)
        for position, (held, belief) in enumerate(person.beliefs.items()):
            yield Row(tables.beliefs, (id, position), (held,), belief)
    for position, (id, leaver) in enumerate(world.former.items()):
        yield Row(tables.former, (position,), (id,), leaver)
    for position, (id, fact) in enumerate(world.facts.items()):
        yield Row(tables.facts, (position,), (id,), fact)
    for position, (name, content) in enumerate(state.map_files.items()):
        yield Row(tables.map_files, (position,), (name,), content)
    for key, vector in state.vectors.items():
        yield Row(tables.vectors, (key,), (), vector)


def read_state(connection: Connection) -> tuple[State, str]:
    """The state, and the stamp of the write that left it."""

    def every(table: Table) -> Any:
        return connection.execute(select(table).order_by(*table.primary_key)).all()

    lives: dict[str, dict[str, Any]] = defaultdict(lambda: {"bonds": {}, "memories": [], "beliefs": {}})
    for row in every(tables.relationships):
        lives[row.person]["bonds"][row.towards] = json.loads(row.data)
    for row in every(tables.memories):
        lives[row.person]["memories"].append(json.loads(row.data))
    for row in every(tables.beliefs):
        lives[row.person]["beliefs"][row.fact] = json.loads(row.data)
    (now,), (office,), (floor,) = every(tables.clock), every(tables.office), every(tables.floor)
    world = decode(
        World,
        now.data,
        tick=now.tick,
        office=json.loads(office.data),
        floor=json.loads(floor.data),
        people={row.id: json.loads(row.data) | lives[row.id] for row in every(tables.people)},
        former={row.id: json.loads(row.data) for row in every(tables.former)},
        facts={row.id: json.loads(row.data) for row in every(tables.facts)},
    )
    for scene in world.scenes.values():  # A renamed outcome shows in its cue's key.
        scene.beats = tuple(replace(beat, step=beat.cue.key.partition(".")[2]) for beat in scene.beats)
    map_files = {row.name: row.bytes for row in every(tables.map_files)}
    vectors = {row.key: row.bytes for row in every(tables.vectors)}
    return State(world, now.language, map_files, vectors), now.stamp
