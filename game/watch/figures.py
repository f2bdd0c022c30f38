"""Where each person is drawn this frame, and in which pose."""

from dataclasses import dataclass, field

from pygame import Rect, Surface

from engine.sim.base import clock
from engine.sim.state.person import Person
from engine.sim.state.world import World
from game.maps import Feet, Scenery
from game.sprites import doll
from game.watch import cast
from game.watch.story import Line

CUP_LASTS = 25 * clock.MINUTE
_SEATED = {"stand": "sit", "talk": "sit_talk", "whisper": "sit_whisper", "drink": "sit_drink"}
_FRAMES_A_SECOND = {"type": 5.0, "talk": 3.5, "sit_talk": 3.5, "rage": 7.0}


@dataclass(slots=True)
class Figure:
    """Someone through one tick. `animate` places them for each frame of it."""

    person: Person
    pose: str
    seated: bool
    start: Feet
    end: Feet
    frame: int = -1
    sprite: Surface = field(init=False)
    rect: Rect = field(init=False)  # in map pixels
    depth: float = 0

    def animate(self, tick: int, between: float, motion: float) -> None:
        person, feet = self.person, self.end
        if self.pose == "walk":
            frame = int((tick + between) * 2)
            feet = Feet(*(round(a + (b - a) * between) for a, b in zip(self.start, feet, strict=True)))
        else:
            # Offset by desk, or the whole office would type in step.
            frame = int(motion * _FRAMES_A_SECOND.get(self.pose, 1.2) + sum(person.desk) * 0.37)
            if frame == self.frame:
                return
        self.frame, self.sprite = frame, doll(person.persona.look, self.pose, person.facing, frame)
        self.rect, self.depth = self.sprite.get_rect(midbottom=(feet.x, feet.y)), feet.depth


def has_cup(world: World, person: Person) -> bool:
    return bool(person.cups) and world.tick - person.cups[-1] < CUP_LASTS


def figures(world: World, scenery: Scenery, speaking: dict[str, Line]) -> list[Figure]:
    found = []
    seat_at = world.layout.seat_at
    for person in world.people.values():
        if person.tile is None:
            continue
        seat, came_from = seat_at.get(person.tile), person.came_from or person.tile
        end = scenery.feet(person.tile, seat)
        if came_from != person.tile:
            found.append(Figure(person, "walk", False, scenery.feet(came_from, seat_at.get(came_from)), end))
        else:
            seated = seat is not None and seat.kind != "stand"
            found.append(Figure(person, _pose(world, person, seated, speaking.get(person.id)), seated, end, end))
    return found


def _pose(world: World, person: Person, seated: bool, line: Line | None) -> str:
    scene = world.scenes.get(person.scene) if person.scene is not None else None
    talking = scene is not None and scene.stage == "playing" and scene.channel in ("say", "whisper")
    kind = person.action.kind
    if line and line.opens and line.opens.heated and line.channel == "say":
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
