"""The floor that the rules walk on, from a map's collision, rooms, seats and door layers."""

import difflib
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar, get_args

import numpy as np

from engine.sim.base.text import BadInput, Text
from engine.sim.space.floor import STEPS, Floor, Room, Seat, SeatKind, Tile
from engine.sim.space.paths import Paths
from engine.sim.state.workplace import SOFTWARE, KindOfRoom, Workplace
from game.maps.bundle import Bundle, load_layers
from game.maps.layers import Layers, Thing
from game.maps.limits import TILE, few, refuse

T = TypeVar("T")
Word = TypeVar("Word", bound=str)
DAY = 24 * 60
MIN_DESKS = 2


def load_floor(bundle: Bundle, workplace: Workplace = SOFTWARE) -> Floor:
    floor, problems = survey(load_layers(bundle), workplace)
    refuse(problems)
    return floor


def survey(layers: Layers, workplace: Workplace = SOFTWARE) -> tuple[Floor, list[Text]]:
    """The floor as far as it can be read, and everything that keeps an office from running on it."""
    problems: list[Text] = []

    def each(name: str, read: Callable[[Thing], T | None]) -> Iterator[T]:
        for thing in layers.things(name):
            try:
                if (found := read(thing)) is not None:
                    yield found
            except BadInput as error:
                en, ko = error.message.en, error.message.ko
                number = thing.number
                problems.append(Text(f"Object {number} in '{name}': {en}", f"'{name}'의 오브젝트 {number}: {ko}"))

    doors = list(each("door", _tile))
    floor = Floor(
        layers.width,
        layers.height,
        _blocked(layers),
        tuple(each("rooms", partial(_room, workplace))),
        tuple(each("seats", _seat)),
        doors[0] if doors else (0, 0),
    )
    problems = [*few(problems), *_lacks(floor, workplace, bool(layers.named("collision")), len(doors))]
    if doors:
        problems += few(list(_out_of_reach(floor)))
    return floor, problems


def _blocked(layers: Layers) -> frozenset[Tile]:
    """Painted tiles, and the tiles under rectangles for those who draw collision as objects."""
    blocked: set[Tile] = set()
    for layer in layers.named("collision"):
        dx, dy = (round(shift / layers.tile) for shift in layer.offset)
        blocked.update((x + dx, y + dy) for x, y in layer.cells)
    covered = np.zeros((layers.width, layers.height), bool)
    for left, top, width, height in map(_area, layers.things("collision")):
        covered[max(left, 0) : max(left + width, 0), max(top, 0) : max(top + height, 0)] = True
    return frozenset(blocked.union((x, y) for x, y in np.argwhere(covered).tolist()))


def _tile(thing: Thing) -> Tile:
    return int((thing.x + thing.width / 2) // TILE), int((thing.y + thing.height / 2) // TILE)


def _area(thing: Thing) -> tuple[int, int, int, int]:
    left, top = round(thing.x / TILE), round(thing.y / TILE)
    right, bottom = round((thing.x + thing.width) / TILE), round((thing.y + thing.height) / TILE)
    return left, top, max(1, right - left), max(1, bottom - top)


def _seat(thing: Thing) -> Seat:
    _only(thing, "facing")
    kinds: tuple[SeatKind, ...] = get_args(SeatKind)
    facing = _one_of("facing", thing.properties.get("facing", "down"), tuple(STEPS))
    return Seat(_tile(thing), facing, _one_of("class", thing.kind, kinds))


def _room(workplace: Workplace, thing: Thing) -> Room | None:
    """A room that this workplace has no use for, such as a ward's beds in a school, is plain floor."""
    kind = _room_kind(workplace, thing.kind)
    if kind is None:
        return None
    _only(thing, "capacity", "opens", "closes")
    x, y, width, height = _area(thing)
    capacity = thing.properties.get("capacity", str(workplace.room[kind].capacity or width * height))
    if not re.fullmatch(r"[1-9][0-9]{0,8}", capacity):
        raise BadInput("capacity must be a whole number, 1 or more.", "capacity는 1 이상의 정수여야 합니다.")
    opens, closes = _time(thing, "opens", 0), _time(thing, "closes", DAY)
    if opens >= closes:
        raise BadInput("opens must be earlier than closes.", "opens는 closes보다 이른 시각이어야 합니다.")
    return Room(kind, x, y, width, height, int(capacity), opens, closes)


def _room_kind(workplace: Workplace, typed: str) -> str | None:
    kinds = {
        word.lower().replace(" ", "_"): room.id
        for room in workplace.rooms
        for word in (*room.spellings, room.name.en, room.name.ko)
    } | {room.id: room.id for room in workplace.rooms}
    if kind := kinds.get(typed.replace(" ", "_")):
        return kind
    for meant in difflib.get_close_matches(typed[:40], workplace.ids("place"), n=1, cutoff=0.8):
        raise BadInput(
            f"its class is '{typed[:40]}'. Did you mean '{meant}'?",
            f"class 값이 '{typed[:40]}'입니다. '{meant}'의 오타라면 고쳐 주세요.",
        )
    return None


def _time(thing: Thing, name: str, default: int) -> int:
    if name not in thing.properties:
        return default
    match = re.fullmatch(r"([0-9]{1,2}):([0-5][0-9])", thing.properties[name])
    if not match or (minute := int(match[1]) * 60 + int(match[2])) > DAY:
        raise BadInput(f"{name} must be a time such as 11:30.", f"{name}에는 11:30 같은 시각을 적어 주세요.")
    return minute


def _one_of(what: str, value: str, choices: tuple[Word, ...]) -> Word:
    for choice in choices:
        if choice == value.replace(" ", "_"):
            return choice
    listed = ", ".join(choices)
    raise BadInput(
        f"its {what} is '{value[:40]}'. Use one of: {listed}.",
        f"{what} 값 '{value[:40]}'을(를) 알 수 없습니다. {listed} 중 하나로 바꿔 주세요.",
    )


def _only(thing: Thing, *known: str) -> None:
    """A player's own properties are welcome, but one that is nearly ours is a slip."""
    for name in thing.properties.keys() - known:
        for meant in difflib.get_close_matches(name[:40], known, n=1, cutoff=0.8):
            raise BadInput(
                f"it has a property '{name[:40]}'. Did you mean '{meant}'?",
                f"'{name[:40]}' 속성이 있습니다. '{meant}'의 오타라면 고쳐 주세요.",
            )


def _lacks(floor: Floor, workplace: Workplace, has_collision: bool, doors: int) -> Iterator[Text]:
    if not has_collision:
        yield Text(
            "There is no 'collision' layer. Add a tile layer of that name and paint where nobody may walk.",
            "'collision' 레이어가 없습니다. 이 이름의 타일 레이어를 만들고 지나갈 수 없는 칸을 칠해 주세요.",
        )
    there = {room.kind for room in floor.rooms}
    if lacking := [about for about in workplace.rooms if about.needed and about.id not in there]:
        yield _no_rooms(lacking)
    for kind, about in workplace.room.items():
        rooms = [room for room in floor.rooms if room.kind == kind]
        if about.needs_seats and not all(any(room.holds(seat.tile) for seat in floor.seats) for room in rooms):
            yield Text(
                f"The {kind} room has no place for anyone. Put a 'chair' or a 'stand' in it, in 'seats'.",
                f"{about.name.ko}에 자리가 없습니다. 'seats' 레이어에 'chair'나 'stand'를 놓아 주세요.",
            )
    if sum(seat.kind in ("desk", "lead_desk") for seat in floor.seats) < MIN_DESKS:
        yield Text(
            f"There are fewer than {MIN_DESKS} desks. Put an object of class 'desk' on each person's chair, "
            "in the object layer 'seats'.",
            f"책상이 {MIN_DESKS}개보다 적습니다. 'seats' 레이어에서 의자마다 'desk' 오브젝트를 놓아 주세요.",
        )
    if doors != 1:
        yield Text(
            f"There must be one door, and there are {doors}. Put one object in the object layer 'door'.",
            f"문은 하나여야 하는데 {doors}개입니다. 'door' 레이어에 오브젝트를 하나만 놓아 주세요.",
        )


def _no_rooms(lacking: list[KindOfRoom]) -> Text:
    en = (
        f"There is {', '.join(f'no {about.id} room' for about in lacking)}. "
        "In the object layer 'rooms', draw a rectangle for each, with that word as its class."
    )
    ko = (
        f"없는 방: {', '.join(f'{about.name.ko}({about.id})' for about in lacking)}. "
        "'rooms' 오브젝트 레이어에 사각형을 그리고 괄호 안의 말을 class에 적어 주세요."
    )
    if seated := ", ".join(about.id for about in lacking if about.needs_seats):
        en += f" These also need a 'chair' or a 'stand', in the object layer 'seats': {seated}."
        ko += f" {seated} 안에는 'seats' 오브젝트 레이어에 'chair'나 'stand'도 놓아 주세요."
    return Text(en, ko)


def _out_of_reach(floor: Floor) -> Iterator[Text]:
    paths = Paths(floor)
    if floor.door not in paths.open:
        yield Text(
            f"The door at tile {floor.door} is blocked or off the map. Move it to open floor.",
            f"{floor.door} 칸의 문이 막혀 있거나 맵 밖에 있습니다. 빈 바닥으로 옮겨 주세요.",
        )
        return
    taken: set[Tile] = set()
    for seat in floor.seats:
        x, y = seat.tile
        if seat.tile in taken:
            yield Text(
                f"Two seats share tile {seat.tile}. Move or delete one.",
                f"{seat.tile} 칸에 자리가 둘 있습니다. 하나를 옮기거나 지워 주세요.",
            )
        elif not (0 <= x < floor.width and 0 <= y < floor.height and paths.connected(floor.door, seat.tile)):
            yield Text(
                f"The {seat.kind} at tile {seat.tile} cannot be reached from the door. "
                "Clear a way to it in the 'collision' layer.",
                f"{seat.tile} 칸의 자리({seat.kind})는 문에서 갈 수 없습니다. 'collision' 레이어에서 길을 터 주세요.",
            )
        taken.add(seat.tile)
