"""What a room is decked with while it holds a party or a meeting. It follows from the floor plan, on any map."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count

from engine.sim.space.floor import DESKS, STEPS, Room, Tile
from engine.sim.space.layout import Layout, distance
from engine.sim.vocab.routine import ActionKind
from game.maps import Scenery
from game.sprites import prop
from game.watch.figures import Cutout

_TILE = Scenery.tile_size
OVERHEAD = 1e6  # a depth
_SWAGS = 5
_OVER_HATS = 26  # map pixels
_DEEP = 6  # tiles; a room with less has balloons along one side only
_PAGES, _PAGE_LASTS = 3, 6  # seconds


def decor(layout: Layout, doings: Iterable[tuple[Tile, ActionKind]], seconds: float) -> list[Cutout]:
    """`doings` is where each person is, and what they are doing there."""
    rooms = {(kind, layout.room_at.get(tile)) for tile, kind in doings if kind in ("party", "meet")}
    found: list[Cutout] = []
    for kind, room in rooms:
        if room and room.kind in layout.shared_seats and room.kind != DESKS:
            party = kind == "party"
            found += _party(layout, room, int(seconds) % 2) if party else _meeting(layout, room, _page(seconds))
    return found


def _page(seconds: float) -> int:
    return int(seconds / _PAGE_LASTS) % _PAGES


@lru_cache(maxsize=16)
def _party(layout: Layout, room: Room, sway: int) -> tuple[Cutout, ...]:
    rows = (room.y + room.height - 1, room.y + 2)[: 1 + (room.height >= _DEEP)]
    corners = [(x, y) for x in (room.x, room.x + room.width - 1) for y in rows]
    spots = dict.fromkeys(filter(None, (_free_tile(layout, room, corner) for corner in corners)))
    balloons = (_standing(f"balloons_{(sway + index) % 2}", tile) for index, tile in enumerate(spots))
    return *balloons, *_spread(layout, room), *_bunting(room)


@lru_cache(maxsize=16)
def _meeting(layout: Layout, room: Room, page: int) -> tuple[Cutout, ...]:
    tile = _free_tile(layout, room, (room.x + room.width - 2, room.y + 1))
    return (_standing(f"easel_{page}", tile),) if tile else ()


def _free_tile(layout: Layout, room: Room, near: Tile) -> Tile | None:
    """Open floor, where a tall thing hides nobody's seat."""
    free = [
        (x, y)
        for (x, y), there in layout.room_at.items()
        if there is room and (x, y) in layout.paths.open and not {(x, y), (x, y - 1)} & layout.seat_at.keys()
    ]
    return min(free, key=lambda tile: abs(tile[0] - near[0]) + abs(tile[1] - near[1]), default=None)


def _standing(name: str, tile: Tile) -> Cutout:
    foot = tile[0] * _TILE + _TILE // 2, tile[1] * _TILE + _TILE - 4
    return Cutout(prop(name), prop(name).get_rect(midbottom=foot).topleft, foot[1])


def _spread(layout: Layout, room: Room) -> Iterator[Cutout]:
    """On the tables, which are whatever furniture the chairs face."""
    chairs = [seat for seat in layout.seat_at.values() if seat.kind == "chair" and room.holds(seat.tile)]
    faced = ((seat.tile[0] + STEPS[seat.facing][0], seat.tile[1] + STEPS[seat.facing][1]) for seat in chairs)

    def is_table(x: int, y: int) -> bool:
        return room.holds((x, y)) and (x, y) not in layout.paths.open and (x, y) not in layout.seat_at

    laid: list[Tile] = []
    for x, y in faced:
        if is_table(x, y) and all(distance((x, y), other) > 1 for other in laid):
            dish = prop("pizza" if len(laid) % 2 else "cake")
            inwards = is_table(x + 1, y) - is_table(x - 1, y)
            place = dish.get_rect(midbottom=(x * _TILE + (1 + inwards) * _TILE // 2, y * _TILE + 8))
            # Before the table's front edge, and behind whoever sits there.
            front = next(row for row in count(y) if not is_table(x, row))
            yield Cutout(dish, place.topleft, front * _TILE + 4)
            laid.append((x, y))


def _bunting(room: Room) -> Iterator[Cutout]:
    """Along the far side and the near one, where it hangs before nobody's face."""
    for y in (room.y * _TILE - _OVER_HATS, (room.y + room.height) * _TILE - 4):
        for index in range(room.width // 2):
            x = (room.x + 2 * index) * _TILE + room.width % 2 * _TILE // 2
            yield Cutout(prop(f"bunting_{4 * index % _SWAGS}"), (x, y), OVERHEAD)
