"""What goes with each person on the map: a name under their feet, a mark over their head, a cup at hand."""

import math
from collections.abc import Container, Iterator, Mapping

from pygame import Rect

from engine.sim.state.person import Person
from engine.sim.state.world import World
from game.sprites import mark
from game.ui import Box, Ui, theme
from game.ui.canvas import zoomed
from game.watch import cast
from game.watch.figures import has_cup
from game.watch.viewing import Viewing

NAMED = 24  # with more people than this in view, only those who matter just now are named
YOU = theme.rgb(0x8CF0D8)  # rings and names whoever has the player in their seat
_WIDEST_NAME = 96
_CUP_FALLS = 0.25  # seconds


def names(ui: Ui, v: Viewing, view: Box, people: list[Person], places: Mapping[str, Rect]) -> dict[str, Rect]:
    """Returns where each went, with the gauge under it."""
    drawn: dict[str, Rect] = {}
    notable = {v.selected, v.pointed, v.camera.following, v.world.hand.seated, *v.gauges.relieved}
    for person, name, spot in name_spots(ui, v.world, view, people, places, notable):
        hurting = cast.near_limit(person)
        fill = theme.GOLD.light if person.id == v.selected else theme.RED.shade if hurting else theme.FRAME
        ui.tag(spot, name, YOU if person.id == v.world.hand.seated else fill)
        drawn[person.id] = spot
        if hurting or person.id in notable:
            v.gauges.draw(ui, gauge := Rect(spot.centerx - 18, spot.bottom, 36, 6), person)
            drawn[person.id] = spot.union(gauge)
    return drawn


def name_spots(
    ui: Ui, world: World, view: Box, people: list[Person], places: Mapping[str, Rect], notable: Container[str | None]
) -> Iterator[tuple[Person, str, Box]]:
    """A name that would cover a face or another name moves aside, or else gives way."""
    named = [p for p in people if p.id in notable or len(people) <= NAMED]
    faces = [_face(places[p.id]) for p in people] if named else []
    taken: list[Rect] = []
    for person in sorted(named, key=lambda person: person.id not in notable):
        name, feet = cast.name(world, person.id), places[person.id]
        tag = Box(0, 0, min(_WIDEST_NAME, ui.text_width(name, "small")) + 8, 14)
        tag.midtop = feet.centerx, feet.bottom + 1
        avoid = taken if person.id in notable else taken + faces
        spots = (tag.move(x, 0) if x else tag for x in (0, -10, 10, -20, 20))
        if spot := next((spot for spot in spots if view.contains(spot) and spot.collidelist(avoid) < 0), None):
            taken.append(spot)
            yield person, name, spot


def _face(place: Rect) -> Rect:
    return Rect(place.x + 3, place.y + 2, place.w - 6, place.h // 2)


def cup_room(place: Rect) -> Rect:
    """What a new cup and its figure take up beside someone."""
    return Rect(place.left - 38, place.top - 6, 38, place.h + 6)


def sign(
    ui: Ui, name: str, person: Person, places: Mapping[str, Rect], zoom: int, speaking: bool, motion: float
) -> None:
    if speaking and name == "thought":
        return
    real, picture = ui.real(places[person.id]), zoomed(mark(name), zoom)
    spot = picture.get_rect(midbottom=(real.centerx, real.top + zoom))
    if speaking:
        # A bubble takes the room over the head, so the mark steps aside: behind them if it can, and onto no face.
        sides = (real.left - 4 * zoom, real.right + 4 * zoom)[:: 1 if person.facing == "right" else -1]
        faces = [ui.real(_face(place)) for who, place in places.items() if who != person.id]
        beside = (spot.move_to(midbottom=(x, real.top + 10 * zoom)) for x in sides)
        if not (free := next((each for each in beside if each.collidelist(faces) < 0), None)):
            return
        spot = free
    ui.surface.blit(picture, spot.move(0, round(math.sin(motion * 4 + person.desk[0])) * zoom))


def marks(ui: Ui, v: Viewing, person: Person, places: Mapping[str, Rect]) -> None:
    name = v.signs.over(person, v.world, v.now, v.pace.motion)
    if not (name or person.cups):
        return
    place = places[person.id]
    real, zoom = ui.real(place), v.camera.zoom
    speaking = any(bubble.line.speaker == person.id for bubble in v.bubbles.showing)
    if name:
        sign(ui, name, person, places, zoom, speaking, v.pace.motion)
    if has_cup(v.world, person):
        fall, age = v.gauges.relief(person.id) or (0.0, _CUP_FALLS)
        drop = round(14 * max(0.0, 1 - age / _CUP_FALLS) ** 2) * zoom
        cup = zoomed(mark("cup"), zoom)
        ui.surface.blit(cup, cup.get_rect(bottomright=(real.left + 2 * zoom, real.bottom - zoom - drop)))
        if round(fall):
            plate = Box(place.left - 36, place.top + 4 - round(age * 4), 32, 16)
            ui.box(plate, theme.TEAL.base, theme.INK)
            ui.label(plate, f"-{fall:.0f}", "bold", align="centre")
