"""Finds open floor for a moment: under its scenery, or out from behind the furniture. Nobody moves in the world."""

from collections.abc import Mapping
from dataclasses import replace

from pygame import Rect

from engine.sim.space.floor import Tile
from engine.sim.space.layout import Layout, distance
from engine.sim.state.world import World
from game.maps import Feet, Scenery
from game.watch.moments.description import Actor

# From the left one of the two. The row before them counts, since furniture there would hide their feet.
_GROUND = tuple((x, y) for x in range(-2, 4) for y in range(-1, 2))
_UNDER_THE_ARCH = ((-1, 0), (2, 0), *((x, y) for x in (0, 1) for y in range(-1, 3)))
_APART = 3  # tiles from a restroom, which is no backdrop
_PLACES = ((0, 0), (1, 0), (-3, 0), (4, 0), (-3, 1), (4, 1), (-4, 0), (5, 0))
_FACE = Rect(-6, -22, 12, 15)  # from between the feet, with room for a head that droops
_STEPS = tuple((x, y) for x in range(-2, 3) for y in range(-2, 3))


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


def hides_face(scenery: Scenery, feet: Feet) -> bool:
    face = _FACE.move(feet.x, feet.y)
    parts = (
        prop.image.subsurface(face.clip(prop.rect).move(-prop.pos[0], -prop.pos[1]))
        for prop in scenery.props_over(face, feet.depth)
    )
    return any(part.get_bounding_rect() for part in parts)


def stepped_out(
    actors: Mapping[str, Actor], two: tuple[str, ...], scenery: Scenery, layout: Layout
) -> dict[str, Actor]:
    """Either of the two whose face is behind furniture takes a step or two, if there is floor for it."""
    placed = dict(actors)
    for who, other in zip(two, reversed(two), strict=True):
        (x, y), partner = placed[who].tile, placed[other].tile
        if not hides_face(scenery, scenery.feet((x, y), layout.seat_at.get((x, y)))):
            continue
        taken = {actor.tile for actor in placed.values()}
        # A head reaches into the tile above, so nobody stands just before or behind another.
        taken |= {(a.tile[0], a.tile[1] + down) for each, a in placed.items() if each != who for down in (-1, 1)}
        free = [
            tile
            for tile in ((x + across, y + down) for across, down in _STEPS)
            if tile in layout.paths.open and tile not in taken and tile not in layout.seat_at
            if layout.room_at.get(tile) == layout.room_at.get((x, y)) and not hides_face(scenery, scenery.feet(tile))
        ]
        # Side by side if they can be, since a back shows no feeling.
        near = ((distance(at, partner) + abs(at[1] - partner[1]), distance(at, (x, y)), at) for at in free)
        if best := min(near, default=None):
            placed[who] = replace(placed[who], tile=best[-1])
    return placed
