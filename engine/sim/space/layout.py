"""Look-ups that are derived from a floor once."""

from engine.sim.space.floor import DESKS, Floor, Room, Seat, Tile
from engine.sim.space.paths import Paths


class Layout:
    def __init__(self, floor: Floor) -> None:
        self.paths = Paths(floor)
        self.seat_at = {seat.tile: seat for seat in floor.seats}
        self.room_at: dict[Tile, Room] = {}
        for room in sorted(floor.rooms, key=lambda room: -room.width * room.height):
            for x in range(room.x, room.x + room.width):
                for y in range(room.y, room.y + room.height):
                    self.room_at[x, y] = room
        reachable = [seat for seat in floor.seats if self.paths.connected(floor.door, seat.tile)]
        self.desks = [seat for seat in reachable if seat.kind in ("desk", "lead_desk")]
        self.shared_seats: dict[str, list[Seat]] = {}
        for seat in reachable:
            if seat.kind in ("chair", "stand"):
                self.shared_seats.setdefault(self.place(seat.tile), []).append(seat)

    def place(self, tile: Tile | None) -> str:
        """The kind of room. Corridors count as part of the desk area; "" is out of the office."""
        if tile is None:
            return ""
        room = self.room_at.get(tile)
        return room.kind if room else DESKS


def distance(a: Tile, b: Tile) -> int:
    """In king's moves."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))
