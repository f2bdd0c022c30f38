"""A script: the player's moves by game time, one JSON object on a line."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import PlainValidator

from engine.office import spelling
from engine.office.fields import DAYS, Deadline, Entry, Name, number, up_to, words
from engine.office.files import read_text
from engine.office.json_lines import JsonLines
from engine.office.limits import LIMITS
from engine.office.mistakes import Mistake, at, missing, quoted
from engine.office.names import Directory
from engine.sim.base.clock import CLOSING, OPENING, hhmm, tick_at
from engine.sim.base.text import scrub
from engine.sim.levers.inputs import Gift, Plant, PlayerMove, RewriteProject, TimedMove
from engine.sim.state.definitions import Office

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


class GiftLine(Moment):
    to: Name

    def move(self, people: Directory) -> PlayerMove:
        return Gift(people.find(self.to, "to"))


class PlantLine(Moment):
    to: Name
    text: Annotated[str, words("idea", required=True)]
    id: Name | None = None
    gathering: Moment | None = None

    def move(self, people: Directory) -> PlayerMove:
        held = self.gathering.tick if self.gathering else None
        if held is not None and held <= self.tick:
            raise Mistake(
                "The gathering must come after the move that plants it. Give a later day or time.",
                "모임은 아이디어를 심는 시각보다 뒤여야 합니다. 더 늦은 날이나 시각을 적어 주세요.",
                "gathering",
            )
        return Plant(people.find(self.to, "to"), self.text, self.id, held)


class ProjectLine(Moment):
    name: Annotated[str, words("project_name", required=True)] | None = None
    description: Annotated[str, words("description")] | None = None
    tasks: Annotated[list[Annotated[str, words("task", required=True)]], up_to(LIMITS["tasks"])] | None = None
    deadline_days: Deadline | None = None

    def move(self, people: Directory) -> PlayerMove:
        tasks = tuple(self.tasks) if self.tasks else None
        move = RewriteProject(self.name, self.description, tasks, self.deadline_days)
        if move == RewriteProject():
            raise Mistake(
                "This changes nothing. Give a name, description, tasks or deadline_days.",
                "바뀌는 것이 없습니다. name, description, tasks, deadline_days 중 하나 이상을 적어 주세요.",
            )
        return move


LINES: dict[str, type[GiftLine | PlantLine | ProjectLine]] = {
    "gift": GiftLine,
    "plant": PlantLine,
    "project": ProjectLine,
}
KEYS = tuple(dict.fromkeys(["do", *(key for line in LINES.values() for key in line.model_fields)]))


def load_script(path: str | Path, office: Office) -> tuple[TimedMove, ...]:
    """The moves in order of time. Moves at the same time keep the order of the file."""
    people = Directory.of(office)
    facts = {spelling.fold(secret.id) for secret in office.secrets}
    moves: list[TimedMove] = []
    planted: dict[str, tuple[str, int | None]] = {}
    lines = None
    try:
        lines = JsonLines(read_text(Path(path)))
        for typed in lines:
            if len(moves) == LIMITS["moves"]:
                raise Mistake(
                    f"A script holds at most {LIMITS['moves']} moves. Split it in two.",
                    f"스크립트에는 {LIMITS['moves']}개까지 적을 수 있습니다. 파일을 나눠 주세요.",
                )
            moves.append(_timed_move(typed, people))
            _check_id(moves[-1].move, facts, planted)
    except Mistake as mistake:
        raise mistake.explained(scrub(str(path)), lines.line if lines else None) from None
    return tuple(sorted(moves, key=lambda timed: timed.tick))


def _timed_move(typed: object, people: Directory) -> TimedMove:
    entries = spelling.table(typed, KEYS)
    if "do" not in entries:
        raise missing("do")
    with at("do"):
        kind = spelling.choice(entries.pop("do"), LINES, "move")
    line = LINES[kind].read(entries)
    return TimedMove(line.tick, line.move(people))


def _check_id(move: PlayerMove, secrets: set[str], planted: dict[str, tuple[str, int | None]]) -> None:
    """One idea may be planted in several people, but an id cannot stand for two different things."""
    if not isinstance(move, Plant) or move.id is None:
        return
    idea = move.text, move.gathering
    if spelling.fold(move.id) in secrets or planted.setdefault(move.id, idea) != idea:
        raise Mistake(
            f"The id {quoted(move.id)} already stands for another idea or secret. Choose a new one.",
            f"{quoted(move.id)}: 다른 아이디어나 비밀에 이미 쓴 id입니다. 새 id를 붙여 주세요.",
            "id",
        )
