"""Finds open floor for a moment that has scenery, and lines its cast up there. Nobody moves in the world."""

from collections.abc import Mapping
from dataclasses import replace

from engine.sim.space.floor import Tile
from engine.sim.space.layout import distance
from engine.sim.state.world import World
from game.watch.moments.description import Actor

# From the left one of the two. The row before them counts, since furniture there would hide their feet.
_GROUND = tuple((x, y) for x in range(-2, 4) for y in range(-1, 2))
_UNDER_THE_ARCH = ((-1, 0), (2, 0), *((x, y) for x in (0, 1) for y in range(-1, 3)))
_APART = 3  # tiles from a restroom, which is no backdrop
_PLACES = ((0, 0), (1, 0), (-3, 0), (4, 0), (-3, 1), (4, 1), (-4, 0), (5, 0))


def lined_up(actors: Mapping[str, Actor], cast: tuple[str, ...], world: World) -> dict[str, Actor]:
    """Whoever else stood in the clearing steps aside."""
    cast = tuple(who for who in cast if who in actors)
    if not cast:
        return dict(actors)
    layout, restrooms = world.layout, world.workplace.rooms_for.get("toilet", ())
    unfit = [tile for tile, room in layout.room_at.items() if room.kind in restrooms]
    unfit += [(x + across, y) for x, y in unfit for across in (-_APART, _APART)]
    seats = {tile for tile, seat in layout.seat_at.items() if seat.kind != "stand"}
    floor, start = set(layout.paths.open).difference(seats, unfit), actors[cast[0]].tile

    def cramped(at: Tile) -> tuple[list[int], int, Tile]:
        needs = _UNDER_THE_ARCH, _GROUND, _PLACES[2:4]
        return [sum((at[0] + x, at[1] + y) not in floor for x, y in need) for need in needs], distance(at, start), at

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
