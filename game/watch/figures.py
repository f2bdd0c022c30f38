"""Where each person is drawn this frame, in which pose, with what face, and holding what."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from pygame import Rect, Surface

from engine.sim.base import clock
from engine.sim.space.floor import Facing
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.story.turnover import goes_tonight
from engine.sim.vocab.looks import Look
from game.maps import Feet, Scenery
from game.sprites import doll, prop
from game.ui import RGB
from game.watch import cast
from game.watch.story import Line

CUP_LASTS = 25 * clock.MINUTE
HATS = 5
_SEATED = {
    "stand": "sit",
    "talk": "sit_talk",
    "whisper": "sit_whisper",
    "drink": "sit_drink",
    "dance": "sit_clap",
    "wave": "sit_wave",
}
_FRAMES_A_SECOND = {"type": 5.0, "talk": 3.5, "sit_talk": 3.5, "rage": 7.0} | dict.fromkeys(
    ("cheer", "clap", "sit_clap", "dance", "wave", "sit_wave", "weep", "write"), 4.0
)
_HOPS = ("cheer", "rage")
# Where the middle of what is held comes, from between the feet.
_HANDS: dict[Facing, tuple[int, int]] = {"down": (0, -5), "up": (7, -8), "left": (-8, -6), "right": (8, -6)}
_PARTY_TURN = 3 * clock.MINUTE


class Cutout(NamedTuple):
    """Anything that is put into the room, in map pixels."""

    sprite: Surface
    pos: tuple[int, int]
    depth: float
    shadow: tuple[int, int] | None = None  # the middle of it
    halo: RGB | None = None


@dataclass(slots=True)
class Figure:
    """Someone through one tick. `animate` places them for each frame of it."""

    who: str
    look: Look
    facing: Facing
    pose: str
    seated: bool
    start: Feet
    end: Feet
    _: KW_ONLY
    mood: str = "neutral"
    held: str = ""  # a prop
    hat: bool = False
    worn: str = ""  # a prop on the head
    frame: int = field(default=-1, compare=False)
    sprite: Surface = field(init=False, compare=False)
    rect: Rect = field(init=False, compare=False)  # in map pixels
    depth: float = field(default=0, compare=False)
    _cutouts: tuple[Cutout, ...] = field(default=(), compare=False)  # with no halo

    @property
    def walking(self) -> bool:
        return self.start != self.end

    def animate(self, tick: int, between: float, motion: float) -> None:
        feet = self.end
        if self.walking:
            frame = int((tick + between) * 2)
            feet = Feet(*(round(a + (b - a) * between) for a, b in zip(self.start, feet, strict=True)))
        else:
            # Offset by place, or the whole office would type in step.
            frame = int(motion * _FRAMES_A_SECOND.get(self.pose, 1.2) + (feet.x + feet.y) * 0.023)
            if frame == self.frame:
                return
        self.frame, self.sprite = frame, doll(self.look, self.pose, self.facing, frame, self.mood)
        self.rect, self.depth = self.sprite.get_rect(midbottom=(feet.x, feet.y)), feet.depth
        self._cutouts = tuple(self._cut_out())

    def cutouts(self, halo: RGB | None) -> tuple[Cutout, ...]:
        """Back to front."""
        return (self._cutouts[0]._replace(halo=halo), *self._cutouts[1:]) if halo else self._cutouts

    def _cut_out(self) -> Iterator[Cutout]:
        shadow = None if self.seated else (self.rect.centerx, self.rect.bottom - 1)
        rect = self.rect.move(0, -2) if self.pose in _HOPS and self.frame % 2 == 0 else self.rect
        yield Cutout(self.sprite, rect.topleft, self.depth, shadow)
        if self.hat:
            hat = prop(f"hat_{sum(map(ord, self.who)) % HATS}")
            yield Cutout(hat, (rect.x + 4, rect.y - 4 + 2 * self.seated), self.depth)
        if self.worn:
            yield Cutout(prop(self.worn), prop(self.worn).get_rect(midtop=rect.midtop).topleft, self.depth)
        if self.held:
            thing, (x, y) = prop(self.held, self.facing == "left"), _HANDS[self.facing]
            if self.pose == "cheer":
                x, y = 0, -28
            # Over the desk too, which would hide the hands.
            place = thing.get_rect(center=(rect.centerx + x, rect.bottom + y))
            yield Cutout(thing, place.topleft, self.depth + Scenery.tile_size * (not self.walking) * 2)


def has_cup(world: World, person: Person) -> bool:
    return bool(person.cups) and world.tick - person.cups[-1] < CUP_LASTS


def is_seeing_out(world: World, person: Person) -> bool:
    """Whether they are on their way to the door for the last time."""
    return person.action.activity == "home" and goes_tonight(world, person)


def figures(world: World, scenery: Scenery, speaking: dict[str, Line]) -> list[Figure]:
    found = []
    seat_at = world.layout.seat_at
    for person in world.people.values():
        if person.tile is None:
            continue
        seat, came_from = seat_at.get(person.tile), person.came_from or person.tile
        end = scenery.feet(person.tile, seat)
        if came_from != person.tile:
            pose, seated = "carry" if is_seeing_out(world, person) else "walk", False
            start = scenery.feet(came_from, seat_at.get(came_from))
        else:
            seated, start = seat is not None and seat.kind != "stand", end
            pose = _pose(world, person, seated, speaking.get(person.id))
        figure = Figure(person.id, person.persona.look, person.facing, pose, seated, start, end)
        figure.mood, figure.held = cast.passing_mood(world, person), {"carry": "box", "write": "notepad"}.get(pose, "")
        figure.hat = person.action.kind == "party" and not person.path
        found.append(figure)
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
        pose = "wave" if kind == "meet" else "talk"
    elif seated and kind == "meet":
        return "write"
    elif talking:
        pose = "stand"
    elif kind == "party":
        pose = "drink" if (world.tick // _PARTY_TURN + sum(person.desk)) % 3 == 0 else "dance"
    elif kind in ("coffee", "water"):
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
