"""Where each person goes in the relationship graph, and the way from one to another."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache

from pygame import Rect, Vector2

from game.boards.ties import Point
from game.ui import Box

RING = 14  # more people than this would crowd a ring
NAME = 16  # the height of the name beside a portrait
NAME_WIDTH = 104
_SAMPLES = 120
Place = tuple[int, int, int, int]


def in_order(people: Sequence[str], pairs: Collection[tuple[str, str]]) -> list[str]:
    """An order round the ring in which ties are neither long nor cramped."""
    order = list(people)

    def length() -> int:
        seat = {id: index for index, id in enumerate(order)}
        steps = (abs(seat[a] - seat[b]) for a, b in pairs)
        apart = (min(step, len(order) - step) for step in steps)
        # Neighbours have hardly room for a line between them.
        return sum(max(seats, 4 - seats) for seats in apart)

    best = length()
    for _ in range(3):
        for i in range(len(order)):
            for j in range(i):
                order[i], order[j] = order[j], order[i]
                if (now := length()) < best:
                    best = now
                else:
                    order[i], order[j] = order[j], order[i]
    return order


def ring(area: Box, people: Sequence[str], face: int) -> dict[str, Box]:
    """The portraits' places round an ellipse, with room outside it for the names."""
    count = len(people)
    start = -math.pi / 2 - (math.pi / count if count in (1, 2, 4) else 0)
    reach = (area.w - NAME_WIDTH) / 2, (area.h - face) / 2 - NAME - 2
    seats = {id: Box(0, 0, face, face) for id in people}
    for index, seat in enumerate(seats.values()):
        angle = start + 2 * math.pi * index / count
        # Even angles would bunch the seats at the narrow ends of the ellipse.
        angle -= math.sin(2 * angle) * (reach[1] - reach[0]) / (reach[0] + reach[1]) / 2
        seat.center = (
            round(area.centerx + math.cos(angle) * reach[0]),
            round(area.centery + math.sin(angle) * reach[1]),
        )
    return seats


def grid(area: Box, people: Sequence[str], face: int) -> dict[str, Box]:
    """Cells that each hold a portrait with the name under it."""
    rows = min(area.h // (face + NAME), math.ceil(math.sqrt(len(people) * 0.8)))
    across = math.ceil(len(people) / rows)
    cells = (cell for row in area.rows(math.ceil(len(people) / across)) for cell in row.columns(across, 2))
    return {id: cell.centred(cell.w, face + NAME) for id, cell in zip(people, cells, strict=False)}


@lru_cache(maxsize=512)
def way(here: Place, there: Place, hub: Point | None, aside: int) -> tuple[Point, ...]:
    """A curve from the edge of one place to the edge of the other.

    It bows towards `hub`, which keeps it clear of the seats between, and `aside` pixels to its own right.
    """
    first, second = Rect(here).inflate(8, 8), Rect(there).inflate(8, 8)
    start, end = Vector2(first.center), Vector2(second.center)
    bend = start.lerp(end, 0.5)
    right = (end - start).normalize().rotate(90)
    if hub:
        bend = bend.lerp(hub, 0.4)
    start, bend, end = start + right * aside / 2, bend + right * aside * 2, end + right * aside / 2
    shares = (step / _SAMPLES for step in range(_SAMPLES + 1))
    curve = (start.lerp(bend, share).lerp(bend.lerp(end, share), share) for share in shares)
    return tuple((p.x, p.y) for p in curve if not first.collidepoint(p) and not second.collidepoint(p))
