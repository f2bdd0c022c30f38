"""Whether a world that has been read can be played: its parts agree with each other.

It asks only for what the rules rely on. A script may build an office that no office file could describe.
"""

from engine.sim.base.text import Text
from engine.sim.space.floor import Tile
from engine.sim.state.person import Person
from engine.sim.state.scene import Scene
from engine.sim.state.world import World
from engine.store.field_checks import check_fields, missing_person
from engine.store.refusals import Damage

MAX_ROOM_TILES = 2_000_000  # of all rooms together, which may overlap and reach past the edge


def check_world(world: World) -> None:
    """Raises `Damage`."""
    check_fields(world)  # first, because laying the floor out visits every tile of it
    area = sum(room.width * room.height for room in world.floor.rooms)
    _require(area <= MAX_ROOM_TILES, "floor.rooms", "the rooms are far too large", "방이 지나치게 큽니다")
    _standing(world, "floor.door", world.floor.door)
    _agree(world.project.start_day <= min(world.day, world.project.deadline_day), "project.start_day")
    _require(world.people, "people", "there is nobody", "아무도 없습니다")
    _agree(len({person.desk for person in world.people.values()}) == len(world.people), "people")
    for id, person in world.people.items():
        _person(world, id, person)
    for id, leaver in world.former.items():
        _agree(id == leaver.id and id not in world.people, f"former.{id}.person.persona.id")
        _agree(leaver.regard.keys() >= leaver.person.bonds.keys(), f"former.{id}.regard")
    for id, fact in world.facts.items():
        _agree(id == fact.id, f"facts.{id}.id")
    for number, scene in world.scenes.items():
        _scene(world, number, scene)


def _person(world: World, id: str, person: Person) -> None:
    place = f"people.{id}"
    _agree(id == person.id, f"{place}.persona.id")
    _agree(person.bonds.keys() == world.people.keys() - {id}, f"{place}.bonds")
    _agree(any(role.id == person.persona.role for role in world.office.roles), f"{place}.persona.role")
    _agree(any(seat.tile == person.desk for seat in world.layout.desks), f"{place}.desk")
    _standing(world, place, person.tile, person.came_from, person.spot, *person.path)
    _agree(person.tile or not person.path, f"{place}.path")
    for fact in person.beliefs:
        _require(
            fact in world.facts, f"{place}.beliefs", f"the fact {fact!r} is missing", f"소문 {fact!r} 정보가 없습니다"
        )
    if person.scene is not None:
        _agree(person.scene in world.scenes and id in world.scenes[person.scene].cast, f"{place}.scene")


def _scene(world: World, number: int, scene: Scene) -> None:
    place = f"scenes.{number}"
    _agree(number == scene.id <= world.counters.get("scene", 0), f"{place}.id")
    _require(scene.cast, f"{place}.cast", "there is nobody", "아무도 없습니다")
    for id in (scene.move.actor, scene.move.target, *scene.feelings, *(beat.move.actor for beat in scene.beats)):
        if id not in world.people:
            raise Damage.at(place, missing_person(id))
    _standing(world, f"{place}.spot", scene.spot)
    turns = set(range(len(scene.beats)))
    written = {"deciding": not scene.lines, "scripting": scene.lines.keys() < turns}
    complete = written.get(scene.stage, turns and scene.lines.keys() == turns)
    _agree(complete and 0 <= scene.played <= len(turns), f"{place}.lines")


def _standing(world: World, place: str, *tiles: Tile | None) -> None:
    for tile in tiles:
        free = tile is None or tile in world.layout.paths.open or tile in world.layout.seat_at
        _require(free, place, f"nobody can stand on tile {tile}", f"{tile} 칸은 사람이 설 수 없는 곳입니다")


def _agree(holds: object, place: str) -> None:
    _require(holds, place, "it does not agree with the rest of the save", "저장된 다른 내용과 맞지 않습니다")


def _require(holds: object, place: str, en: str, ko: str) -> None:
    if not holds:
        raise Damage.at(place, Text(en, ko))
