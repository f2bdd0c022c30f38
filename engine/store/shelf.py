"""Whole saves, as the office list handles them. Each function raises BadInput if it cannot be done."""

import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from engine.sim.base.text import BadInput, Text, scrub
from engine.store import backups, refusals, tables
from engine.store.database import SUFFIX, Database, beside, explained, locked, replacing
from engine.store.reader import Reader, Saved, Summary

MAX_NAME = 60
_DEVICE = re.compile(
    r"con|prn|aux|nul|(com|lpt)[0-9¹²³]"
)  # On Windows no file can be called this, whatever its suffix.
BEFORE_RESTORE = Text("before restoring", "되돌리기 전")
BEFORE_RESET = Text("before starting over", "다시 시작하기 전")

Load = Callable[[Path], object]  # raises BadInput for a save that does not open


def exists(path: Path) -> bool:
    with explained(path, writing=False):
        return path.exists()


def load(path: Path) -> Saved:
    return Reader.open(path).load()


def summary(path: Path) -> Summary:
    return Reader.open(path).summary()


def free_path(folder: Path, name: str, suffix: str = SUFFIX) -> Path:
    """A file name made from `name` that nothing in the folder uses yet."""
    stem = re.sub(r"\W+", "-", scrub(name).lower())[:MAX_NAME].strip("-") or "office"
    stem += "-office" if _DEVICE.fullmatch(stem) else ""
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    with explained(folder, writing=True):
        return next(path for path in paths if not path.exists() and not backups.folder(path).exists())


def rename(path: Path, name: str) -> None:
    """Changes what the list calls it, open or not. The file keeps its path, which scripts may rely on."""
    name = scrub(name)
    if not 0 < len(name) <= MAX_NAME:
        raise BadInput(f"A name needs 1 to {MAX_NAME} characters.", f"이름은 1~{MAX_NAME}자로 적어 주세요.")
    database = Database(path)
    database.format()
    with database.transaction(writing=True) as connection:
        connection.execute(tables.title.insert().prefix_with("OR REPLACE"), {"id": 1, "name": name})


def duplicate(path: Path, name: str) -> Path:
    """A copy called `name`, in the same folder. Of an open save, it holds what was last written."""
    database, copy = Database(path), free_path(path.parent, name)
    database.format()
    database.copy_to(copy)
    rename(copy, scrub(name)[:MAX_NAME] or copy.stem)
    return copy


def delete(path: Path) -> None:
    """Removes a save that no game has open, with its backups."""
    with locked(path), explained(path, writing=True):
        path.unlink(missing_ok=True)
        beside(path, "-journal").unlink(missing_ok=True)
        if backups.folder(path).is_dir():
            shutil.rmtree(backups.folder(path))
    with suppress(OSError):
        beside(path, ".lock").unlink()


def list_backups(path: Path, load: Load = load) -> list[Summary]:
    """Those that open, newest first."""
    found = []
    for copy in backups.backups_of(path.resolve()):
        with suppress(BadInput):
            load(copy)
            found.append(summary(copy))
    return found


def restore(path: Path, backup: Path, load: Load = load) -> Path:
    """Puts a backup in the save's place, and returns where the file that was there is kept.

    That stays a save of its own, unless it is damaged.
    """
    load(backup)
    source = Database(backup)
    source.verify()
    with locked(path), replacing(path) as draft:
        source.copy_to(draft)
        kept = _ready_to_keep(path, load)
        for ending in ("", "-journal"):
            if beside(path, ending).exists():
                beside(path, ending).rename(beside(kept, ending))
    return kept


def _ready_to_keep(path: Path, load: Load) -> Path:
    """Gives a sound save the name that it will have in the list. Returns where the file belongs."""
    damaged = free_path(path.parent, path.stem, ".damaged")
    if not path.exists():
        return damaged
    try:
        load(path)
        Database(path).verify()
    except refusals.Newer:
        return free_path(path.parent, path.stem)
    except refusals.Unreadable:
        return damaged
    name = story_name(path, BEFORE_RESTORE)
    with suppress(BadInput):  # a read-only file keeps its old name
        rename(path, name)
    return free_path(path.parent, name)


def story_name(path: Path, when: Text) -> str:
    """What a save is called once another story has taken its place."""
    save = summary(path)
    day = Text(f"day {save.day}", f"{save.day}일차")(save.language)
    ending = f" ({when(save.language)}, {day})"
    return save.name[: MAX_NAME - len(ending)].rstrip() + ending


def set_aside(path: Path, name: str) -> Path:
    """Moves a save that no game has open, with its backups, to a new file called `name`."""
    kept = free_path(path.parent, name)
    with locked(path), explained(path, writing=True):
        rename(path, scrub(name)[-MAX_NAME:])
        path.rename(kept)
        if backups.folder(path).is_dir():
            backups.folder(path).rename(backups.folder(kept))
    return kept
