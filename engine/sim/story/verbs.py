"""What conditions and effects have in common: a verb, the sorts of its arguments, and the people they stand for."""

from collections.abc import Collection, Mapping
from typing import Any, Literal

from engine.sim.state.incident import Clause
from engine.sim.state.world import World

# A part in the cast, a mark's or a role's id, a whole number in a range, or one of some words.
Sort = Literal["part", "mark", "role"] | range | Collection[str]


def arguments(world: World, clause: Clause, sorts: tuple[Sort, ...], cast: Mapping[str, str]) -> list[Any]:
    return [
        world.people[cast[word]] if sort == "part" else int(word) if isinstance(sort, range) else word
        for word, sort in zip(clause.arguments, sorts, strict=True)
    ]
