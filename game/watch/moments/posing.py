"""Puts everyone in a big moment into their pose, turned to where it is happening."""

from dataclasses import replace

from pygame import Vector2

from engine.sim.space.floor import Facing, Tile
from engine.sim.space.layout import Layout
from engine.sim.vocab.pictures import Face
from game.maps import Scenery
from game.sprites import prop
from game.watch.figures import Cutout, Figure
from game.watch.moments.clearing import hides_face, stepped_out
from game.watch.moments.description import BigMoment, Shot
from game.watch.moments.stagings import STAGINGS, Part, Tableau

_ACROSS, _DOWN = 5, 2  # tiles; further down, the lower of the two would be behind the portraits


def part_of(who: str, shot: Shot, tableau: Tableau) -> Part:
    place = shot.cast.index(who) if who in shot.cast else None
    part = {0: tableau.first, 1: tableau.second}.get(-1 if place is None else place, tableau.rest)
    face: Face | None = shot.faces[place] if place is not None and place < len(shot.faces) else None
    if face and face != part.face:
        # Someone who shouts back does not go on gasping.
        return tableau.first if face == tableau.first.face and tableau.shakes else part._replace(face=face)
    return part


def in_the_open(moment: BigMoment, shot: Shot, scenery: Scenery, layout: Layout) -> BigMoment:
    """The moment as it is pictured in this shot."""
    if STAGINGS[shot.staging].ending.scenery:
        return moment  # They are in a clearing already.
    return replace(moment, actors=stepped_out(moment.actors, shot.cast[:2], scenery, layout))


def focus(moment: BigMoment, shot: Shot) -> Vector2:
    """In map pixels: between the two, if both fit in the picture, and else on the first."""
    tiles = [moment.actors[who].tile for who in shot.cast[:2]]
    near = [Vector2(x, y) for x, y in tiles if abs(x - tiles[0][0]) <= _ACROSS and abs(y - tiles[0][1]) <= _DOWN]
    return (sum(near, Vector2()) / len(near) + (0.5, 0.1)) * Scenery.tile_size


def left_to_right(moment: BigMoment, shot: Shot) -> list[str]:
    """The two who are large, on the sides that they have in the room."""
    return sorted(shot.cast[:2], key=lambda who: moment.actors[who].tile[0])


def posed(moment: BigMoment, shot: Shot, tableau: Tableau, scenery: Scenery, layout: Layout) -> list[Figure]:
    found = []
    for who, actor in moment.actors.items():
        part, seat = part_of(who, shot, tableau), layout.seat_at.get(actor.tile)
        watched = next((moment.actors[other].tile for other in shot.cast if other != who), None)
        facing = "down" if tableau.wide or tableau.scenery or watched is None else _towards(actor.tile, watched)
        has_seat = seat is not None and seat.kind != "stand"
        seated = has_seat and part.pose == "stand" and who not in shot.cast[:2]
        speaks = who == shot.speaker and not shot.thought and part.pose == "stand"
        feet = scenery.feet(actor.tile, seat)
        if who in shot.cast[:2] and hides_face(scenery, feet):
            # They could not step out, so they are drawn before it.
            feet = feet._replace(depth=scenery.size[1] + feet.depth)
        pose = "sit" if seated else "talk" if speaks else part.pose
        figure = Figure(who, actor.look, facing, pose, has_seat, feet, feet, mood=part.face, held=part.held)
        figure.hat, figure.worn = actor.doing == "party" and not (part.held or part.worn), part.worn
        found.append(figure)
    return found


def scenery_of(moment: BigMoment, shot: Shot, tableau: Tableau, scenery: Scenery) -> list[Cutout]:
    """All of it is behind the two, and in the order given."""
    feet = [scenery.feet(moment.actors[who].tile) for who in shot.cast[:2]]
    x, (_, y, depth) = sum(foot.x for foot in feet) // len(feet), feet[0]
    return [
        Cutout(prop(name), prop(name).get_rect(midbottom=(x + across, y + down)).topleft, depth - 1 + index / 10)
        for index, (name, across, down) in enumerate(tableau.scenery)
    ]


def _towards(here: Tile, there: Tile) -> Facing:
    """Sideways wherever that will do, since a back shows no feeling."""
    across, down = there[0] - here[0], there[1] - here[1]
    if across and (down <= 0 or abs(across) >= down):
        return "right" if across > 0 else "left"
    return "up" if down < 0 else "down"
