"""Opens a workplace by its name or its file, and checks that its parts agree."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from engine.folders import ASSETS, MAPS, saves_folder
from engine.office import spelling
from engine.office.fields import Entry
from engine.office.files import read_text
from engine.office.mistakes import Mistake, Place, at, missing, quoted
from engine.office.schema import USUAL_DEADLINE, ProjectEntry
from engine.office.syntax import line_of, parse_toml
from engine.office.workplace_schema import TermEntry, WorkplaceEntry
from engine.sim.base.text import LANGS, Text, scrub
from engine.sim.space.floor import DESKS
from engine.sim.state.project_plan import ProjectPlan
from engine.sim.state.workplace import (
    POWERS,
    SOFTWARE,
    KindOfRoom,
    Mishap,
    Rank,
    StandardRole,
    Tool,
    Venue,
    Workplace,
)
from engine.speech.line_checks import first_fault

SHIPPED = ASSETS / "workplaces"
WORKPLACES = tuple(sorted((path.stem for path in SHIPPED.glob("*.toml")), key=lambda id: (id != SOFTWARE.id, id)))
TABLES = {"tools": Tool, "roles": StandardRole, "ranks": Rank, "rooms": KindOfRoom, "venues": Venue, "mistakes": Mishap}


def own_workplaces() -> dict[str, Path]:
    """The files in the player's `workplaces` folder, by name."""
    return {spelling.slug(path.stem): path for path in sorted((saves_folder() / "workplaces").glob("*.toml"))}


def is_workplace(path: Path) -> bool:
    """By its keys, so that one with a slip in it is still checked as a workplace."""
    try:
        text = read_text(path)
    except Mistake:
        return False
    keys = r"^[ \t]*(based.?on|lead.?role|usual.?roles|\[+\s*(tools|ranks|lines|words\.\w+)\s*\])"
    embedded = r"^[ \t]*\[+\s*workplace\b"
    return bool(re.search(keys, text, re.MULTILINE | re.IGNORECASE)) and not re.search(embedded, text, re.MULTILINE)


def load_workplace(name_or_file: str | Path) -> Workplace:
    """Raises BadInput, naming the file, the place and the fix."""
    try:
        return named_in(str(name_or_file), Path())
    except Mistake as mistake:
        raise mistake.explained() from None


def named_in(typed: object, folder: Path) -> Workplace:
    """The value of an office file's `workplace`: a name, a file near `folder`, or a whole workplace as a table."""
    if isinstance(typed, dict):
        return _workplace(typed, "workplace", folder)
    name = spelling.words(typed, "line", required=True)
    known = spelling.spellings(WORKPLACES, "workplace")
    if spelling.fold(name) in known:
        return shipped(known[spelling.fold(name)])
    own, path = own_workplaces(), folder / str(typed).strip()
    with suppress(OSError):  # a name too long for the system
        if path.is_file():
            return _from_file(path)
    if (stem := spelling.slug(name.removesuffix(".toml"))) in own:
        return _from_file(own[stem])
    if path.suffix:
        raise Mistake(
            f"There is no file {quoted(name)}. Keep it beside the office file, or give its whole path.",
            f"{quoted(name)}: 파일이 없습니다. 사무실 파일과 같은 폴더에 두거나 전체 경로를 적어 주세요.",
        )
    hint = spelling.suggestion(name, known | {spelling.fold(id): id for id in own})
    raise Mistake(f"There is no workplace {quoted(name)}. {hint.en}", f"{quoted(name)}: 없는 업종입니다. {hint.ko}")


@cache
def shipped(id: str) -> Workplace:
    return SOFTWARE if id == SOFTWARE.id else _from_file(SHIPPED / f"{id}.toml")


def _from_file(path: Path) -> Workplace:
    source, text = scrub(str(path)), ""
    try:
        text = read_text(path)
        return _workplace(parse_toml(text, source), path.stem, path.parent)
    except Mistake as mistake:
        raise mistake.explained(source, _line_of(text, mistake.place)) from None


def _line_of(text: str, place: Place) -> int | None:
    match place:
        case ("lines", lang, int(index)):
            opening = line_of(text, ("lines", lang))
            return opening and opening + index + 1
    return line_of(text, place)


def _workplace(document: dict[str, Any], file_name: str, folder: Path) -> Workplace:
    own = spelling.table(document, WorkplaceEntry.model_fields)
    base: dict[str, Any] = {}
    if own.get("based_on"):
        with at("based_on"):
            own["based_on"] = spelling.choice(own["based_on"], WORKPLACES, "workplace")
        base = tomllib.loads((SHIPPED / f"{own['based_on']}.toml").read_text(encoding="utf-8"))
        if "projects" in own or "snags" in own:  # its snags were written for its own tasks, and go only with them
            base |= {"snags": [], "snags_for": []}
    entry = WorkplaceEntry.read(base | {"id": file_name[:40], "name": None} | own)
    _check_agreement(entry)
    tables: dict[str, Any] = {key: _all(kind, getattr(entry, key)) for key, kind in TABLES.items()}
    tables["projects"] = tuple(_project(project, index) for index, project in enumerate(entry.projects))
    tables["name"], tables["map"] = entry.name or Text.of(entry.id.replace("_", " ")), _map(entry.map, folder)
    workplace = Workplace(**_frozen(entry) | tables)
    for lang in LANGS:
        if fault := first_fault(workplace, lang):
            raise Mistake(fault.message.en, fault.message.ko, "lines", lang, fault.number - 1)
    return workplace


def _all(kind: type[Any], entries: Iterable[Entry]) -> tuple[Any, ...]:
    return tuple(kind(**_frozen(entry)) for entry in entries)


def _frozen(entry: Entry) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in entry}


def _project(entry: ProjectEntry, index: int) -> ProjectPlan:
    if not (entry.name and entry.tasks):
        raise missing("projects", index, "tasks" if entry.name else "name")
    days = entry.deadline_days or USUAL_DEADLINE
    return ProjectPlan(entry.name, entry.description or Text(), days, tuple(entry.tasks), entry.behind_schedule)


def _map(typed: str, folder: Path) -> str:
    """A file is looked for only when an office is founded on it, since a save keeps its own map."""
    if Path(typed).suffix:
        return str((folder / typed).absolute())
    with at("map"):
        return typed and spelling.choice(typed, sorted(path.stem for path in MAPS.glob("*.tmx")))


def _check_agreement(entry: WorkplaceEntry) -> None:
    tools, roles, ranks, rooms = (_ids(key, getattr(entry, key)) for key in ("tools", "roles", "ranks", "rooms"))
    for key, declared, needed in (("tools", tools, POWERS), ("rooms", rooms, (DESKS,))):
        if lacking := ", ".join(id for id in needed if id not in declared):
            raise Mistake(
                f"The rules need these ids, under any name: {lacking}. Add each as [[{key}]].",
                f"이름은 달라도 되지만 꼭 있어야 하는 id입니다: {lacking}. [[{key}]]로 추가해 주세요.",
                key,
            )
    if set(tools) <= set(POWERS):
        raise Mistake(
            "There is no stage of work. Add one as [[tools]].",
            "일의 단계가 없습니다. [[tools]]로 추가해 주세요.",
            "tools",
        )
    for index, role in enumerate(entry.roles):
        _require(role.tools, tools, "tools", "roles", index, "tools")
        _require([role.rank] if role.rank else [], ranks, "ranks", "roles", index, "rank")
    for index, tool in enumerate(entry.tools):
        _require([tool.room] if tool.room else [], rooms, "rooms", "tools", index, "room")
    for index, venue in enumerate(entry.venues):
        _require(venue.rooms, rooms, "rooms", "venues", index, "rooms")
    _require([entry.lead_role], roles, "roles", "lead_role")
    _require([entry.lead_rank], ranks, "ranks", "lead_rank")
    for key, declared in (("roles", roles), ("ranks", ranks)):
        if not (usual := getattr(entry, f"usual_{key}")):
            raise missing(f"usual_{key}")
        _require(usual, declared, key, f"usual_{key}")


def _ids(key: str, terms: Sequence[TermEntry]) -> list[str]:
    ids = [term.id for term in terms]
    for index, id in enumerate(ids):
        if id in ids[:index]:
            with at(key, index):
                raise spelling.given_twice("id")
    return ids


def _require(named: Iterable[str], declared: list[str], table: str, *place: str | int) -> None:
    for id in named:
        if id not in declared:
            hint = spelling.suggestion(id, {spelling.fold(each): each for each in declared})
            raise Mistake(
                f"No [[{table}]] has the id {quoted(id)}. {hint.en}",
                f"{quoted(id)}: [[{table}]]에 없는 id입니다. {hint.ko}",
                *place,
            )
