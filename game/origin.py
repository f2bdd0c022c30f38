"""What an office was started from: recorded in its log, and compared with later requests."""

from collections.abc import Mapping, Sequence
from hashlib import sha256

from engine.office import PRESETS, dump_office, read_office
from engine.office.workplaces import load_workplace
from engine.session.records import Record, record, uncaused
from engine.sim.base.text import BadInput, Text
from engine.sim.levers.inputs import TimedMove
from engine.sim.state.definitions import Office
from engine.store.state import State
from game.maps import read_map
from game.request import Request
from game.version import version


def opening_records(request: Request, state: State) -> list[Record]:
    """Takes what the founding reported too, which a save made before the first tick would otherwise lose."""
    world = state.world
    reports, world.reports = world.reports, []
    return [_origin(request, state), *(record(report, world.roster(), state.lang) for report in reports)]


def _origin(request: Request, state: State) -> Record:
    """The log's first record: with the player's moves, all it takes to run the same story again."""
    office = state.world.office
    source = request.source
    preset = source if isinstance(source, str) and source in PRESETS and not request.workplace else None
    return uncaused(state.world) | {
        "kind": "office",
        "people": [],
        "text": Text("The office opened its doors.", "사무실이 문을 열었다.")(state.lang),
        "seed": state.world.seed,
        "language": state.lang,
        "preset": preset,
        "office": None if preset else dump_office(office),
        "map": request.map.name if request.map else None,
        "map_sha256": _digest(state.map_files),
        "version": version(),
    }


def _digest(files: Mapping[str, bytes]) -> str:
    return sha256(b"".join(sorted(sha256(content).digest() for content in files.values()))).hexdigest()


def unheeded(request: Request, state: State, origin: Record, script: Sequence[TimedMove]) -> list[Text]:
    """A notice for each thing asked for that a resumed save cannot take."""
    world, flags, notices = state.world, [], []
    if request.office is not None and not _same_office(request, world.office, origin):
        flags.append("--office")
    if request.workplace and not _same_workplace(request.workplace, world.office):
        flags.append("--workplace")
    if request.map and not _same_map(request, state):
        flags.append("--map")
    if request.seed not in (None, world.seed):
        flags.append("--seed")
    if flags:
        names = ", ".join(flags)
        notices.append(
            Text(
                f"Not applied: {names}. This save keeps the office, map and seed ({world.seed}) that it "
                "started with. To use others, name a new file with --save.",
                f"적용하지 않음: {names}. 이 저장 파일은 처음의 사무실, 맵, 시드({world.seed})를 "
                "그대로 씁니다. 바꾸려면 --save로 새 파일을 지정하세요.",
            )
        )
    if past := sum(move.tick < world.tick for move in script):
        notices.append(
            Text(
                f"Skipping the script's moves that lie in this office's past: {past}.",
                f"스크립트에서 이미 지난 시각의 행동 {past}개는 건너뜁니다.",
            )
        )
    return notices


def _same_workplace(named: str, office: Office) -> bool:
    try:
        return load_workplace(named).id == office.workplace.id
    except BadInput:
        return False


def _same_office(request: Request, now: Office, origin: Record) -> bool:
    source = request.source
    if source == origin.get("preset"):
        return True
    try:
        office = source if isinstance(source, Office) else read_office(source, request.workplace).office
    except BadInput:
        return False
    return office == now or dump_office(office) == origin.get("office")


def _same_map(request: Request, state: State) -> bool:
    try:
        # An older save also holds the images that are never drawn.
        return request.map is not None and read_map(request.map).items() <= state.map_files.items()
    except BadInput:
        return False
