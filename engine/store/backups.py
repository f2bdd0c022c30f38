"""Rotating copies of a save, in a folder beside it. Each is a whole save of its own.

A copy gives way only to one that holds all of its history. So the last copy of a story that was left behind, by
restoring an older backup or by losing part of the log, stays until the office is deleted.
"""

import os.path
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from engine.sim.base import clock
from engine.sim.base.text import BadInput
from engine.store import refusals
from engine.store.database import SMALL, SUFFIX, Database, beside, explained
from engine.store.stamps import Written, written

KEPT = 3  # copies made before a migration are kept besides these
INTERVAL = 600.0  # real seconds
MOST_DAYS = 7  # game days between two, for an office that runs faster than it is watched
GLANCE = 100  # log records; two stories that share a run of this many are one story

# Plain SQL on the columns that every format has, since a copy may be of an older one.
_HOLDS = """
SELECT (SELECT tick FROM copy.clock) <= (SELECT tick FROM main.clock) AND NOT EXISTS (
    SELECT 1 FROM (SELECT number, data, why FROM copy.log ORDER BY number DESC LIMIT ?) AS old
    LEFT JOIN main.log AS new USING (number) WHERE new.data IS NOT old.data OR new.why IS NOT old.why
)
"""
_ALL = -1  # as a LIMIT
_REACH = "SELECT stamp, CAST(tick AS INTEGER), (SELECT max(number) FROM log) FROM clock"


class _Reach(NamedTuple):
    """How far a copy has come. The later one is the greater."""

    written: Written
    tick: int
    records: int


def folder(path: Path) -> Path:
    return beside(path, ".backups")


def backups_of(path: Path) -> list[Path]:
    """Newest first, by what they hold and never by their files' dates. Those that cannot be read come last."""
    return sorted(folder(path).glob(f"*{SUFFIX}"), key=lambda copy: (_reach(copy), copy.name), reverse=True)


def name_for(day: int) -> str:
    return f"day-{day:04}"


def name_for_format(version: int) -> str:
    return f"format-{version}"


def is_from_before_upgrade(copy: Path) -> bool:
    return copy.match("format-*")


def named(path: Path, name: Path) -> Path:
    """The file that a player means: the one at that path, or else the save's backup of that name."""
    place = folder(path.resolve())
    return next(filter(os.path.isfile, (name, place / name, place / f"{name}{SUFFIX}")), name)


def is_due(path: Path, day: int, closing: bool) -> bool:
    newest = max(map(_reach, folder(path).glob(f"*{SUFFIX}")), default=None)
    return (
        newest is None
        or abs(time.time() - newest.written.seconds) > INTERVAL
        or clock.day_of(newest.tick) <= day - MOST_DAYS
        or (closing and path.stat().st_size <= SMALL)
    )


def back_up(database: Database, name: str) -> None:
    """A damaged save is refused, so that it never pushes out a good one."""
    database.verify()
    place = folder(database.path)
    with explained(place, writing=True):
        place.mkdir(exist_ok=True)
        paths = (place / f"{name}{f'-{number}' if number > 1 else ''}{SUFFIX}" for number in count(1))
        target = next(path for path in paths if not path.exists() or _gives_way(path, database))
        database.copy_to(target)
        daily = [copy for copy in backups_of(database.path) if copy.match("day-*")]
        for age, copy in enumerate(daily[KEPT:], KEPT):
            if copy != target and any(_gives_way(copy, Database(newer)) for newer in daily[:age] if newer.exists()):
                copy.unlink()


def earlier_copies(database: Database) -> list[Path]:
    """The backups that this save's story has come through, newest first. Quick, however long the log is."""
    found = []
    for copy in backups_of(database.path):
        with suppress(BadInput):
            if _holds(database, copy, GLANCE):
                found.append(copy)
    return found


def _reach(copy: Path) -> _Reach:
    with suppress(BadInput), Database(copy).transaction() as connection:
        for stamp, tick, records in connection.exec_driver_sql(_REACH).all():
            return _Reach(written(stamp), tick or 0, records or 0)
    return _Reach(written(None), -1, 0)


def _gives_way(copy: Path, other: Database) -> bool:
    try:
        return _holds(other, copy, _ALL)
    except refusals.Unreadable:
        return False  # Either of the two may be the damaged one.


def _holds(database: Database, copy: Path, latest: int) -> bool:
    """Whether the save is no earlier than the copy, and has the same `latest` records as it."""
    with database.transaction() as connection:
        connection.exec_driver_sql("ATTACH ? AS copy", (Database(copy).address,))
        return bool(connection.exec_driver_sql(_HOLDS, (latest,)).scalar())
