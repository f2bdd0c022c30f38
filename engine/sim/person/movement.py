"""Carries out plans: turns the present block into a short action, finds it a spot, and walks there."""

from engine.sim.base import clock
from engine.sim.person import plans, rounds
from engine.sim.space.floor import Facing, Room, Tile
from engine.sim.space.layout import distance
from engine.sim.state.person import Action, Block, Person
from engine.sim.state.world import World
from engine.sim.vocab.routine import ACTIONS, ActionKind, Mode

# How a stretch at the desk is filled, by the person's mode.
DESK_HABITS: dict[Mode, dict[ActionKind, float]] = {
    "focus": {"type": 12, "read": 4, "think": 3, "browse": 1, "water": 0.5, "toilet": 0.4},
    "mingle": {"type": 9, "read": 4, "think": 3, "browse": 2, "water": 1.2, "toilet": 0.4},
    "coast": {"type": 5, "read": 3, "think": 3, "browse": 6, "water": 1.0, "toilet": 0.7},
}


def step(world: World, person: Person) -> None:
    person.came_from = person.tile
    if not person.path and person.scene is None and world.tick >= person.action.until:
        _next_action(world, person)
    if person.path and person.tile:
        person.facing = facing(person.tile, person.path[0])
        person.tile = person.path.pop(0)
        if not person.path:
            settle(world, person)


def settle(world: World, person: Person) -> None:
    if person.tile and (seat := world.layout.seat_at.get(person.tile)):
        person.facing = seat.facing


def facing(source: Tile, to: Tile) -> Facing:
    dx, dy = to[0] - source[0], to[1] - source[1]
    if abs(dx) >= abs(dy):
        return "right" if dx > 0 else "left"
    return "down" if dy > 0 else "up"


def walk(world: World, person: Person, to: Tile) -> bool:
    path = world.layout.paths.find(person.tile, to) if person.tile else None
    if path is not None:
        person.path, person.spot = path, to
    return path is not None


def go_home(person: Person) -> None:
    person.tile = person.came_from = person.spot = None
    person.path = []


def has_room(world: World, room: Room | None, person: Person) -> bool:
    """Whether a room is open and would hold this person too."""
    return room is None or (room.opens <= world.minute < room.closes and would_fit(world, room, person))


def would_fit(world: World, room: Room | None, person: Person) -> bool:
    """Counting those on their way in or out."""
    if room is None:
        return True
    at = world.layout.room_at
    others = (p for p in world.people.values() if p is not person and p.tile and p.spot)
    inside = sum(at.get(p.spot or p.desk) is room or at.get(p.tile or p.desk) is room for p in others)
    return inside < room.capacity


def place_beside(world: World, visitor: Person, spot: Tile) -> Tile | None:
    """A free tile to stand on while talking to whoever is at `spot`: side by side if possible."""
    layout, room = world.layout, world.layout.room_at.get(spot)
    if visitor.tile is None or not has_room(world, room, visitor):
        return None
    taken = {p.spot for p in world.people.values() if p is not visitor} | {world.floor.door}
    x, y = spot
    around = [(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)]
    free = [t for t in around if t in layout.paths.open and t not in taken and layout.room_at.get(t) is room]
    here = visitor.tile
    free.sort(key=lambda t: (abs(t[0] - x) + 1.4 * abs(t[1] - y), distance(t, here)))
    return next((t for t in free if layout.paths.connected(here, t)), None)


def _next_action(world: World, person: Person) -> None:
    block = plans.current(world, person)
    block_end = clock.tick_at(world.day, block.end)
    if block.activity in ("home", "out"):
        if person.tile in (None, world.floor.door):
            go_home(person)
            person.action = Action("leave", block.activity, min(block_end, world.tick + 10 * clock.MINUTE))
        else:
            walk(world, person, world.floor.door)
            person.action = Action("leave", block.activity, world.tick)
        return
    if person.tile is None:
        door = world.floor.door
        if any(other.tile == door for other in world.people.values()):
            return
        person.tile = person.came_from = door
    if block.activity == "work" and person.tile == person.desk and _attend(world, person, block):
        return
    kind = ACTIONS[block.activity][0]
    if block.activity in ("work", "overtime"):
        at_desk = person.tile == person.desk
        habits = DESK_HABITS[person.mode]
        choices = {k: habits[k] for k in ACTIONS[block.activity] if at_desk or k not in world.workplace.rooms_for}
        kind = world.dice.weighted(choices, "action", person.id)
    venues = () if block.activity == "desk_lunch" else world.workplace.rooms_for.get(kind, ())
    spot = _find_spot(world, person, kind, venues, block)
    if spot is None and kind in ("water", "toilet"):
        kind = "think"
    walk(world, person, spot or person.desk)
    minutes = world.dice.between(5, 8 if kind in ("water", "toilet") else 15, "minutes", person.id)
    person.action = Action(kind, block.activity, min(block_end, world.tick + len(person.path) + minutes * clock.MINUTE))


def _attend(world: World, person: Person, block: Block) -> bool:
    """Whether they have set off for the room where a stage of their work is done."""
    room = rounds.next_room(world, person)
    spot = _find_spot(world, person, "attend", (room,), block) if room else None
    if spot is None:
        return False
    walk(world, person, spot)
    until = world.tick + len(person.path) + world.dice.between(12, 25, "minutes", person.id) * clock.MINUTE
    person.action = Action("attend", block.activity, min(clock.tick_at(world.day, block.end), until))
    return True


def _find_spot(world: World, person: Person, kind: ActionKind, venues: tuple[str, ...], block: Block) -> Tile | None:
    layout = world.layout
    if not venues:
        return None
    room = layout.room_at.get(person.tile) if person.tile else None
    stays = person.action.kind == kind and person.tile in layout.seat_at
    if stays and room and room.kind in venues and world.minute < room.closes:
        return person.tile
    others = [p for p in world.people.values() if p is not person and p.spot]
    taken = {p.spot for p in others}
    for venue in venues:
        free = [seat for seat in layout.shared_seats.get(venue, ()) if seat.tile not in taken]
        rooms = dict.fromkeys(layout.room_at[seat.tile] for seat in free)
        open_rooms = [room for room in rooms if has_room(world, room, person)]
        if not (free := [seat for seat in free if layout.room_at[seat.tile] in open_rooms]):
            continue
        # People sit by the company they came with, or else by whomever they like best.
        there = (p for p in others if layout.place(p.spot) == venue)
        friend = max(there, key=lambda p: (p.id == block.company, person.bonds[p.id].affinity), default=None)
        near = (kind != "attend" and friend and friend.spot) or world.dice.pick(free, "seat", person.id).tile
        wants_chair = kind in ("eat", "meet")
        return min(free, key=lambda s: (wants_chair and s.kind == "stand", distance(s.tile, near))).tile
    return None
