"""Opens an office by its file, by a staff list or by the name of a preset."""

import os.path
from functools import partial
from pathlib import Path

from engine.folders import ASSETS
from engine.office.building import from_document
from engine.office.files import read_text
from engine.office.lists.staff import StaffList, is_list
from engine.office.mistakes import Mistake
from engine.office.own_words import Tell, untold
from engine.office.spelling import fold, spellings, suggestion
from engine.office.syntax import line_of, parse_toml
from engine.sim.base.text import scrub
from engine.sim.state.definitions import Office

PRESETS = ("startup", "sitcom")


def load_office(file_or_preset: str | Path, *, tell: Tell = untold) -> Office:
    source = scrub(str(file_or_preset))
    try:
        path = _path_of(str(file_or_preset))
        if is_list(path):
            understood = StaffList.open(path).understood()
            for note in understood.notes:
                tell(note)
            return understood.office
        text = read_text(path)
    except Mistake as mistake:
        raise mistake.explained(source) from None
    document, folder = parse_toml(text, source), path.expanduser().parent
    return from_document(document, source, partial(line_of, text), folder=folder, tell=tell)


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
