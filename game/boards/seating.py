"""Where each person goes in the relationship graph."""

import math
from collections.abc import Collection, Sequence

from game.ui import Box

RING = 14  # more people than this would crowd a ring
NAME = 16  # the height of the name under a portrait


def in_order(people: Sequence[str], pairs: Collection[tuple[str, str]]) -> list[str]:
    """An order round the ring in which few ties are long, and so few cross."""
    order = list(people)

    def length() -> int:
        seat = {id: index for index, id in enumerate(order)}
        steps = (abs(seat[a] - seat[b]) for a, b in pairs if a in seat and b in seat)
        # Neighbours have hardly room for a line between them, so two seats apart is as good.
        return sum(max(2, min(step, len(order) - step)) for step in steps)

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
    """Seats at even angles round an ellipse. Each holds a portrait and the name under it."""
    width, height = 104, face + NAME
    start = -math.pi / 2 + (math.pi / len(people) if len(people) in (2, 4) else 0)
    seats = {}
    for index, id in enumerate(people):
        angle = start + 2 * math.pi * index / len(people)
        seat = Box(0, 0, width, height)
        seat.centerx = area.centerx + round(math.cos(angle) * (area.w - width) / 2)
        seat.centery = area.centery + round(math.sin(angle) * (area.h - height) / 2)
        seats[id] = seat
    return seats


def grid(area: Box, people: Sequence[str], face: int) -> dict[str, Box]:
    most_rows = area.h // (face + NAME)
    rows = min(most_rows, math.ceil(math.sqrt(len(people) * 0.8)))
    across = math.ceil(len(people) / rows)
    cells = (cell for row in area.rows(math.ceil(len(people) / across)) for cell in row.columns(across, 2))
    return {id: cell.centred(cell.w, face + NAME) for id, cell in zip(people, cells, strict=False)}
