"""One line of a script. Its keys, and how each is read, come from the fields of the move that it names."""

import re
from collections.abc import Mapping
from dataclasses import MISSING, fields
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import PlainValidator

from engine.office import spelling
from engine.office.fields import DAYS, Entry, number
from engine.office.limits import LIMITS
from engine.office.mistakes import Mistake, at, missing, quoted
from engine.office.names import Directory
from engine.sim.base.clock import CLOSING, OPENING, hhmm, tick_at
from engine.sim.levers.move import Ahead, Coordinate, Days, PlayerMove, Several, Someone, TimedMove, Words
from engine.sim.space.floor import MAX_SIDE

CLOCK = re.compile(r"(오전|오후)?(\d\d?)(?:[:.](\d\d)(?::00)?|시(?:(\d\d?)분|(반))?)?(?:([ap])\.?m\.?)?")


def _minute(typed: object) -> int:
    found = CLOCK.fullmatch(spelling.fold(typed)) if isinstance(typed, str) else None
    minutes = 0 if found is None else 30 if found[5] else int(found[3] or found[4] or 0)
    if found is None or minutes > 59:
        raise Mistake(
            f'{quoted(typed)} is not a time. Write it like "09:30".',
            f'{quoted(typed)}: 시각으로 읽을 수 없습니다. "09:30"처럼 적어 주세요.',
        )
    hour, half = int(found[2]), found[1] or found[6]
    if half and hour <= 12:
        hour = hour % 12 + (12 if half in ("오후", "p") else 0)
    if not OPENING <= hour * 60 + minutes <= CLOSING:
        hours = f"{hhmm(OPENING)}-{hhmm(CLOSING)}"
        raise Mistake(
            f"The office is closed at {quoted(typed)}. Give a time within {hours}, on the 24-hour clock.",
            f"{quoted(typed)}에는 사무실이 닫혀 있습니다. {hours} 사이의 시각을 24시간제로 적어 주세요.",
        )
    return hour * 60 + minutes


class Moment(Entry):
    day: Annotated[int, number(1, LIMITS["day"], DAYS)]
    time: Annotated[int, PlainValidator(_minute)]

    @property
    def tick(self) -> int:
        """Closing time is the day's last tick: the one after it is already the next morning."""
        return min(tick_at(self.day, self.time), tick_at(self.day, CLOSING) - 1)


def arguments(move: Any) -> dict[str, tuple[Any, bool]]:
    """Each argument's type, and whether it has to be given."""
    return {field.name: (field.type, field.default is MISSING) for field in fields(move)}


def read_move(kind: type[PlayerMove], typed: Mapping[str, object], people: Directory) -> TimedMove:
    wanted = arguments(kind)
    entries = spelling.table(typed, [*Moment.model_fields, *wanted])
    now = Moment.read({key: entries.pop(key) for key in Moment.model_fields if key in entries}).tick
    given: dict[str, Any] = {}
    for key, (hint, required) in wanted.items():
        if key in entries:
            with at(key):
                # An empty list leaves things as they are, as a key that is left out does.
                if (value := _argument(hint, entries[key], people, key)) != ():
                    given[key] = value
                if Ahead in (hint, *get_args(hint)) and given[key] <= now:
                    raise Mistake(
                        f"The {key} must come after the move itself. Give a later day or time.",
                        "이 행동을 하는 시각보다 뒤여야 합니다. 더 늦은 날이나 시각을 적어 주세요.",
                    )
        if required and key not in given:
            raise missing(key)
    move = kind(**given)
    if flaw := move.flaw():
        raise Mistake(flaw.en, flaw.ko)
    return TimedMove(now, move)


def _argument(hint: Any, typed: object, people: Directory, key: str = "") -> object:
    """A choice may have other spellings, under its key's name."""
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):  # with None, which is the key left out
        return _argument(args[0], typed, people, key)
    if hint == Someone:
        name = spelling.words(typed, "name", required=True)
        return people.find(name) if people.knows(name) else name  # they may join later
    if hint == Ahead:
        return Moment.read(typed).tick
    if hint == Days:
        return spelling.number(typed, 1, LIMITS["deadline_days"], f"{DAYS}|")
    if hint == Coordinate:
        return spelling.number(typed, 0, MAX_SIDE - 1)
    if hint is bool:
        return spelling.switch(typed)
    if origin is Literal:
        return spelling.choice(typed, args, key)
    match args:
        case _, Words(limit, may_be_empty):
            return spelling.words(typed, limit, required=not may_be_empty)
        case listed, Several(limit):
            items = []
            for index, item in enumerate(spelling.entries(typed, LIMITS[limit])):
                with at(index):
                    items.append(_argument(get_args(listed)[0], item, people))
            return tuple(items)
    raise TypeError(f"A script cannot read an argument of type {hint}. Use one from engine.sim.levers.move.")
