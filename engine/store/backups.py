"""Rotating copies of a save, in a folder beside it. Each is a whole save of its own."""

from pathlib import Path

from engine.store.database import SUFFIX, Database, beside, explained

KEPT = 3  # copies made before a migration are kept besides these


def folder(path: Path) -> Path:
    return beside(path, ".backups")


def backups_of(path: Path) -> list[Path]:
    """Newest first."""
    copies = folder(path).glob(f"*{SUFFIX}")
    return sorted(copies, key=lambda copy: (copy.stat().st_mtime, copy.name), reverse=True)


def name_for(day: int) -> str:
    return f"day-{day:04}"


def back_up(database: Database, name: str) -> None:
    """A damaged save is refused, so that it never pushes out a good copy."""
    database.verify()
    with explained(folder(database.path), writing=True):
        folder(database.path).mkdir(exist_ok=True)
        database.copy_to(folder(database.path) / f"{name}{SUFFIX}")
        for stale in [copy for copy in backups_of(database.path) if copy.match("day-*")][KEPT:]:
            stale.unlink()
