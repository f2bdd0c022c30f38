"""Opens an office by its file, by a staff list or by the name of a preset."""

import os.path
from contextlib import suppress
from functools import partial
from pathlib import Path

from engine.folders import ASSETS
from engine.office.building import from_document
from engine.office.cards import is_card, load_card
from engine.office.files import read_text
from engine.office.lists.staff import StaffList, is_list
from engine.office.mistakes import Mistake
from engine.office.spelling import fold, spellings, suggestion
from engine.office.syntax import line_of, parse_toml
from engine.office.understood import Understood
from engine.office.workplaces import load_workplace
from engine.sim.base.text import BadInput, Text, scrub
from engine.sim.state.definitions import Office
from engine.sim.state.workplace import SOFTWARE

PRESETS = ("startup", "sitcom", "company", "school", "hospital")


def load_office(file_or_preset: str | Path) -> Office:
    return read_office(file_or_preset).office


def read_office(file_or_preset: str | Path, workplace: str | None = None) -> Understood:
    """`workplace` is a name or a file. A staff list has none of its own, and an office file's is overruled."""
    source, chosen = scrub(str(file_or_preset)), load_workplace(workplace) if workplace else None
    try:
        path = _path_of(str(file_or_preset))
        if is_list(path):
            return StaffList.open(path).understood(chosen or SOFTWARE)
        _refuse_a_card(path)
        text = read_text(path)
    except Mistake as mistake:
        raise mistake.explained(source) from None
    document, folder, notes = parse_toml(text, source), path.expanduser().parent, list[Text]()
    office = from_document(document, source, partial(line_of, text), workplace=chosen, folder=folder, tell=notes.append)
    return Understood(office, tuple(notes))


def _refuse_a_card(path: Path) -> None:
    with suppress(BadInput):
        if is_card(path) and load_card(path):
            raise Mistake(
                "This is a character card: one person, not an office. Open an office, and drop it on the editor.",
                "사무실이 아니라 한 사람의 캐릭터 카드입니다. 사무실을 연 뒤 편집기에 끌어다 놓아 주세요.",
            )


def _path_of(typed: str) -> Path:
    presets = spellings(PRESETS, "preset")
    if fold(typed) in presets:
        return ASSETS / "offices" / f"{presets[fold(typed)]}.toml"
    path = Path(typed)
    # Unlike Path.exists, os.path's never raises for a name that the system cannot hold.
    if path.suffix or len(path.parts) > 1 or os.path.lexists(typed):
        return path
    hint = suggestion(typed, presets)
    raise Mistake(f"There is no such file or preset. {hint.en}", f"그런 파일이나 프리셋이 없습니다. {hint.ko}")
