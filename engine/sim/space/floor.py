"""The floor plan as the rules see it. A map loader builds one; nothing here knows about Tiled."""

from dataclasses import dataclass
from typing import Literal

Tile = tuple[int, int]
Facing = Literal["up", "down", "left", "right"]
SeatKind = Literal["desk", "lead_desk", "chair", "stand"]

DESKS = "desks"  # the one kind of room that every workplace has
MAX_SIDE = 150  # tiles
STEPS: dict[Facing, Tile] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass(frozen=True, slots=True)
class Seat:
    """A place for one person. A `stand` is a spot on open floor, such as by the coffee machine.

    The other kinds are furniture: a path may start or end on one, but never passes through.
    """

    tile: Tile
    facing: Facing
    kind: SeatKind


@dataclass(frozen=True, slots=True)
class Room:
    """A rectangle of tiles. Where rooms overlap, a tile belongs to the smaller one."""

    kind: str  # one of the workplace's
    x: int
    y: int
    width: int
    height: int
    capacity: int
    opens: int = 0  # minutes after midnight
    closes: int = 24 * 60

    def holds(self, tile: Tile) -> bool:
        return self.x <= tile[0] < self.x + self.width and self.y <= tile[1] < self.y + self.height


@dataclass(frozen=True, slots=True)
class Floor:
    width: int
    height: int
    blocked: frozenset[Tile]
    rooms: tuple[Room, ...]
    seats: tuple[Seat, ...]  # desks are handed out in this order
    door: Tile  # where people appear and leave
