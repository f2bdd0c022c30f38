"""A script: the player's moves by game time, one JSON object on a line."""

from collections.abc import Iterable
from pathlib import Path

from engine.office import spelling
from engine.office.files import read_text
from engine.office.json_lines import JsonLines
from engine.office.limits import LIMITS
from engine.office.mistakes import Mistake, at, missing, quoted
from engine.office.names import Directory
from engine.office.script_lines import Moment, arguments, read_move
from engine.office.script_people import Expected
from engine.released import keep_old_names
from engine.sim.base.text import scrub
from engine.sim.levers.inputs import MOVES, Plant, PlayerMove, TimedMove
from engine.sim.state.definitions import Office, Persona

SCRIPTED = {move.do: move for move in MOVES if move.do}
KEYS = tuple(
    dict.fromkeys(["do", *Moment.model_fields, *(key for move in SCRIPTED.values() for key in arguments(move))])
)


def load_script(path: str | Path, office: Office, former: Iterable[Persona] = ()) -> tuple[TimedMove, ...]:
    """The moves in order of time. Moves at the same time keep the order of the file. `former` have left."""
    people = Directory.of(office)
    facts = {spelling.fold(secret.id) for secret in office.secrets}
    moves: list[tuple[TimedMove, int | None]] = []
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
            timed = _timed_move(typed, people)
            _check_id(timed.move, facts, planted)
            moves.append((timed, lines.line))
    except Mistake as mistake:
        raise mistake.explained(scrub(str(path)), lines.line if lines else None) from None
    moves.sort(key=lambda move: move[0].tick)
    expected = Expected(office, former)
    for timed, line in moves:
        try:
            expected.check(timed)
        except Mistake as mistake:
            raise mistake.explained(scrub(str(path)), line) from None
    return tuple(timed for timed, _ in moves)


def _timed_move(typed: object, people: Directory) -> TimedMove:
    entries = spelling.table(typed, KEYS)
    if "do" not in entries:
        raise missing("do")
    with at("do"):
        kind = spelling.choice(entries.pop("do"), SCRIPTED, "move")
    return read_move(SCRIPTED[kind], entries, people)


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


keep_old_names(__name__)
