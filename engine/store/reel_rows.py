"""The reels in a save: all of the last five days, and of the days before only those that show a big moment."""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, select

from engine.sim.base import clock
from engine.store.clips import clip_of, day_log, is_kept
from engine.store.footage import Footage, Reel
from engine.store.log import find
from engine.store.tables import reels, troupes

WHOLE_DAYS = 5  # before today


def is_whole(day: int, today: int) -> bool:
    return day >= today - WHOLE_DAYS


def reel_rows(new: Sequence[Reel]) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """For `reels`, and for `troupes`."""
    keys = {troupe: blake2b(troupe.encode(), digest_size=8).hexdigest() for troupe in {reel.troupe for reel in new}}
    rows = [reel._asdict() | {"kept": 0, "troupe": keys[reel.troupe]} for reel in new]
    return rows, [{"key": key, "data": troupe} for troupe, key in keys.items()]


def reels_of(connection: Connection, day: int) -> list[Reel]:
    query = select(reels.c.start, reels.c.stop, troupes.c.data, reels.c.data)
    found = connection.execute(query.join_from(reels, troupes, reels.c.troupe == troupes.c["key"]).where(_on(day)))
    return [Reel(*row) for row in found if isinstance(row.stop, int)]


def prune(connection: Connection, today: int, pause: Callable[[], None]) -> None:
    """A day is sifted once: what stays is marked as kept."""
    due = select(func.min(reels.c.start)).where(reels.c.kept == 0, reels.c.start < (today - 1 - WHOLE_DAYS) * clock.DAY)
    while (start := connection.scalar(due)) is not None:
        day = clock.day_of(start)
        footage = Footage(reels_of(connection, day))
        entries = day_log(lambda search: find(connection, search, lambda _: None), day)
        wanted: set[int] = set()
        for record in filter(is_kept, (entry.record for entry in entries)):
            pause()
            # Its own tick too, whose reel tells that it was recorded.
            ticks = {*clip_of(entries, record).ticks(footage), record["tick"]}
            wanted |= {reel.start for reel in footage.reels if not ticks.isdisjoint(range(reel.start, reel.stop))}
        connection.execute(reels.delete().where(_on(day), reels.c.start.not_in(wanted)))
        connection.execute(reels.update().where(_on(day)).values(kept=1))


def _on(day: int) -> ColumnElement[bool]:
    return reels.c.start.between((day - 1) * clock.DAY, day * clock.DAY - 1)
