"""Rotating copies of a save, in a folder beside it. Each is a whole save of its own."""

import time
from pathlib import Path

from engine.store.database import SMALL, SUFFIX, Database, beside, explained

KEPT = 3  # copies made before a migration are kept besides these
INTERVAL = 600.0  # real seconds
MOST_DAYS = 7  # game days between two, for an office that runs faster than it is watched


def folder(path: Path) -> Path:
    return beside(path, ".backups")


def backups_of(path: Path) -> list[Path]:
    """Newest first."""
    copies = folder(path).glob(f"*{SUFFIX}")
    return sorted(copies, key=lambda copy: (copy.stat().st_mtime, copy.name), reverse=True)


def name_for(day: int) -> str:
    return f"day-{day:04}"


def is_due(path: Path, day: int, closing: bool) -> bool:
    copies = backups_of(path)
    return (
        not copies
        or time.time() - copies[0].stat().st_mtime > INTERVAL
        or copies[0].stem <= name_for(day - MOST_DAYS)
        or (closing and path.stat().st_size <= SMALL)
    )


def back_up(database: Database, name: str) -> None:
    """A damaged save is refused, so that it never pushes out a good copy."""
    database.verify()
    with explained(folder(database.path), writing=True):
        folder(database.path).mkdir(exist_ok=True)
        database.copy_to(folder(database.path) / f"{name}{SUFFIX}")
        for stale in [copy for copy in backups_of(database.path) if copy.match("day-*")][KEPT:]:
            stale.unlink()
