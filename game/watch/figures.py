"""Where each person is drawn this frame, and in which pose."""

from dataclasses import dataclass

from pygame import Rect, Surface

from engine.sim import clock
from engine.sim.people import Person
from engine.sim.world import World
from game.maps import Feet, Scenery
from game.sprites import doll
from game.watch import cast
from game.watch.story import Line

CUP_LASTS = 25 * clock.MINUTE
_SEATED = {"stand": "sit", "talk": "sit_talk", "whisper": "sit_whisper", "drink": "sit_drink"}
_FRAMES_A_SECOND = {"type": 5.0, "talk": 3.5, "sit_talk": 3.5, "rage": 7.0}
_HEATED = ("outburst", "confront")


@dataclass(frozen=True, slots=True)
class Figure:
    person: Person
    pose: str
    sprite: Surface
    rect: Rect  # in map pixels
    depth: float
    seated: bool


def has_cup(world: World, person: Person) -> bool:
    return bool(person.cups) and world.tick - person.cups[-1] < CUP_LASTS


def figures(
    world: World, scenery: Scenery, between: float, motion: float, speaking: dict[str, Line]
) -> list[Figure]:
    """Everyone in the office, back to front."""
    found = []
    seat_at = world.layout.seat_at
    for index, person in enumerate(world.people.values()):
        if person.tile is None:
            continue
        seat = seat_at.get(person.tile)
        feet = scenery.feet(person.tile, seat)
        if person.came_from not in (None, person.tile):
            assert person.came_from
            start = scenery.feet(person.came_from, seat_at.get(person.came_from))
            feet = Feet(*(round(a + (b - a) * between) for a, b in zip(start, feet, strict=True)))
            seated, pose, frame = False, "walk", int((world.tick + between) * 2)
        else:
            seated = seat is not None and seat.kind != "stand"
            pose = _pose(world, person, seated, speaking.get(person.id))
            # Offset by person, or the whole office would type in step.
            frame = int(motion * _FRAMES_A_SECOND.get(pose, 1.2) + index * 0.37)
        sprite = doll(person.persona.look, pose, person.facing, frame)
        rect = sprite.get_rect(midbottom=(feet.x, feet.y))
        found.append(Figure(person, pose, sprite, rect, feet.depth, seated))
    return sorted(found, key=lambda figure: figure.depth)


def _pose(world: World, person: Person, seated: bool, line: Line | None) -> str:
    scene = world.scenes.get(person.scene) if person.scene is not None else None
    talking = scene is not None and scene.stage == "playing" and scene.channel in ("say", "whisper")
    kind = person.action.kind
    if line and line.act in _HEATED and line.step == "open" and line.channel == "say":
        return "rage"
    if scene and talking and scene.channel == "whisper":
        pose = "whisper"
    elif has_cup(world, person) and not talking:
        pose = "drink"
    elif line and line.channel == "say":
        pose = "talk"
    elif talking:
        pose = "stand"
    elif kind in ("coffee", "water", "party"):
        pose = "drink"
    elif seated and kind == "eat":
        return "eat"
    elif seated and (kind == "breathe" or (cast.near_limit(person) and kind in ("read", "think", "browse"))):
        return "slump"
    elif seated and kind in ("type", "browse"):
        return "type"
    else:
        pose = "stand"
    return _SEATED[pose] if seated else pose
