"""The player walks their person to a place on the map."""

from dataclasses import dataclass
from typing import ClassVar

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.base.text import BadInput
from engine.sim.levers.move import Coordinate, PlayerMove, at_work
from engine.sim.levers.seat.sitting import seated
from engine.sim.person import movement, plans
from engine.sim.space.floor import DESKS, Tile
from engine.sim.state.person import Action, Person
from engine.sim.state.world import World
from engine.sim.talk import scenes
from engine.sim.vocab.events import About
from engine.sim.vocab.routine import ACTIONS

LINGER = 40 * clock.MINUTE  # before they go back to their own day
NEAR_ENOUGH = 2  # tiles from a click on a wall or a table


@dataclass(frozen=True, slots=True)
class Walk(PlayerMove):
    x: Coordinate
    y: Coordinate

    do = "walk"
    logs: ClassVar = {"walked": About("log", by_player=True)}

    def make(self, world: World) -> None:
        seat, person = seated(world)
        at_work(world, person.id)
        scene = world.scenes.get(person.scene or 0)
        if scene and (scene.played or scene.move.act not in ACTS):
            raise BadInput(
                "You are in the middle of a conversation. Walk on when it is over.",
                "지금은 대화 중이에요. 끝난 뒤에 움직여 주세요.",
            )
        to = self._place(world, person)
        self.log(world, "walked", None, person.id, x=to[0], y=to[1])
        if scene:
            scenes.end(world, scene)
        seat.moved, seat.errand = world.tick, None
        movement.walk(world, person, to)
        person.action = _doing_at(world, person, to)

    def _place(self, world: World, person: Person) -> Tile:
        """The nearest that is free. Another's desk is not, even while they are away."""
        layout, here = world.layout, person.tile or person.desk
        others = [other for other in world.people.values() if other is not person]
        taken = {world.floor.door, *(other.spot for other in others), *(other.desk for other in others)}
        steps = range(-NEAR_ENOUGH, NEAR_ENOUGH + 1)
        offsets = sorted(((dx, dy) for dx in steps for dy in steps), key=lambda d: d[0] ** 2 + d[1] ** 2)
        around = ((self.x + dx, self.y + dy) for dx, dy in offsets)
        free = (t for t in around if (t in layout.paths.open or t in layout.seat_at) and t not in taken)
        to = next((tile for tile in free if layout.paths.connected(here, tile)), None)
        if to is None:
            raise BadInput(
                "There is no way there. Choose a spot on the floor.", "거기로는 갈 수 없어요. 바닥을 골라 주세요."
            )
        room = layout.room_at.get(to)
        if room is not layout.room_at.get(here) and not movement.has_room(world, room, person):
            raise BadInput(
                "That room is full or closed just now. Try again later.",
                "그 방은 지금 꽉 찼거나 닫혀 있어요. 나중에 다시 가 주세요.",
            )
        return to


def _doing_at(world: World, person: Person, to: Tile) -> Action:
    """Walking into the meeting is attending it, and walking off to the lounge is taking a break."""
    planned, place = plans.current(world, person).activity, world.layout.place(to)
    until = world.tick + len(person.path) + LINGER
    if place in world.workplace.rooms_for.get(ACTIONS[planned][0], ()):
        return Action(ACTIONS[planned][0], planned, until)
    if place == DESKS:
        return Action("type" if to == person.desk else "think", planned if planned == "overtime" else "work", until)
    return Action("coffee" if place in world.workplace.rooms_for.get("coffee", ()) else "think", "break", until)
