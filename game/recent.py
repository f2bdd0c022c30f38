"""The offices that the player has had open in the window, and which one `play` opens next."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from engine.folders import saves_folder
from engine.office.decoding import decoded
from engine.sim.base.text import BadInput
from engine.sim.state.definitions import Office
from engine.store.database import SUFFIX, replacing
from engine.store.shelf import free_path
from game.request import Request

FILE = "recent.json"


def choose_save(request: Request) -> Request:
    """Names a save if the request does not: the last one played, or a new one for a new office."""
    if request.save:
        return request
    wants_new = any(choice is not None for choice in (request.office, request.map, request.seed, request.workplace))
    if not wants_new and (played := _played()):
        return replace(request, save=played[0])
    source = request.source
    name = source.name(request.lang or "en") if isinstance(source, Office) else Path(source).stem
    return replace(request, save=free_path(saves_folder(), name))


def remember(path: Path) -> None:
    """Makes it the last office. A folder that cannot be written in costs only this convenience."""
    folder = saves_folder().resolve()
    paths = dict.fromkeys([path.resolve(), *_played()])
    # Relative names keep working when the whole folder is moved.
    names = [path.name if path.parent == folder else str(path) for path in paths]
    with suppress(OSError, BadInput):
        folder.mkdir(parents=True, exist_ok=True)
        with replacing(folder / FILE) as draft:
            draft.write_text(json.dumps(names, indent=1), encoding="utf-8")


def known_saves() -> list[Path]:
    """Those played, the last one first, and then the others in the saves folder. Some may not open."""
    return list(dict.fromkeys([*_played(), *sorted(saves_folder().resolve().glob(f"*{SUFFIX}"))]))


def _played() -> list[Path]:
    with suppress(OSError, ValueError, TypeError):
        folder = saves_folder().resolve()
        names = json.loads(decoded((folder / FILE).read_bytes()))
        return [folder / name for name in names if (folder / name).is_file()]
    return []
