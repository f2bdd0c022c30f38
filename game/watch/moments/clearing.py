"""Finds open floor for a moment that has scenery, and lines its cast up there. Nobody moves in the world."""

from collections.abc import Mapping
from dataclasses import replace

from engine.sim.space.floor import Tile
from engine.sim.space.layout import Layout, distance
from game.watch.moments.description import Actor

# From the left one of the two. The row before them counts, since furniture there would hide their feet.
_GROUND = tuple((x, y) for x in range(-2, 4) for y in range(-1, 2))
_PLACES = ((0, 0), (1, 0), (-3, 0), (4, 0), (-3, 1), (4, 1), (-4, 0), (5, 0))


def lined_up(actors: Mapping[str, Actor], cast: tuple[str, ...], layout: Layout) -> dict[str, Actor]:
    """Whoever else stood in the clearing steps aside."""
    cast = tuple(who for who in cast if who in actors)
    if not cast:
        return dict(actors)
    seats = {tile for tile, seat in layout.seat_at.items() if seat.kind != "stand"}
    floor, start = set(layout.paths.open) - seats, actors[cast[0]].tile

    def cramped(at: Tile) -> tuple[int, int, Tile]:
        return sum((at[0] + x, at[1] + y) not in floor for x, y in (*_GROUND, *_PLACES[2:4])), distance(at, start), at

    left, row = min(((x, y) for x, y in floor if (x + 1, y) in floor), key=cramped, default=start)
    kept_clear = {(left + x, row + y) for x, y in _GROUND}
    places = [(left + x, row + y) for x, y in _PLACES]
    moved = dict(zip(cast[:2], places, strict=False))
    in_the_way = [who for who, actor in actors.items() if who not in cast and actor.tile in {*kept_clear, *places}]
    movers = [*cast[2:], *in_the_way]
    free = floor - kept_clear - {actor.tile for who, actor in actors.items() if who not in (*cast, *movers)}
    beside = [tile for tile in places if tile in free]
    beside += sorted(free.difference(beside), key=lambda tile: (distance(tile, (left, row)), tile))
    moved |= zip(movers, beside, strict=False)
    return {who: replace(actor, tile=moved.get(who, actor.tile)) for who, actor in actors.items()}
