"""A big moment as plain data: who is where, and what is said and felt."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.sim.space.floor import Tile
from engine.sim.vocab.looks import Look
from engine.sim.vocab.pictures import Face, Staging
from engine.sim.vocab.routine import ActionKind


@dataclass(frozen=True, slots=True)
class Actor:
    name: str
    look: Look
    tile: Tile
    doing: ActionKind = "think"  # a party or a meeting decks the room


@dataclass(frozen=True, slots=True)
class Shot:
    """One line, or with no speaker a caption."""

    staging: Staging
    # Who is pictured, never nobody. The first two are large, and the moment is about the first.
    cast: tuple[str, ...]
    text: str
    speaker: str | None = None
    thought: bool = False
    turned: bool = False  # the outcome is known
    faces: tuple[Face | None, ...] = ()  # in the order of `cast`, where they differ from the staging's own


@dataclass(slots=True)
class BigMoment:
    actors: Mapping[str, Actor]  # everyone in the office, by id
    shots: list[Shot]  # never none
    minute: int  # of the day, for the light
    complete: bool = True  # or else more shots may come
