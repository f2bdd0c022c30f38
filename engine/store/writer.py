"""Holds a save's lock and writes what has changed, each time in one transaction."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import Connection, Table, bindparam, select

from engine.minds.mind import Prompt
from engine.sim.base.text import BadInput
from engine.store import backups, refusals, tables
from engine.store.codec import encode
from engine.store.database import Database, beside, explained, lay_out, lock, replacing
from engine.store.footage import Reel
from engine.store.log import Entry, Search, log_rows
from engine.store.reader import Reader, Saved
from engine.store.reel_rows import prune, reel_rows
from engine.store.spare_log import LogRows, SpareLog
from engine.store.stamps import next_stamp
from engine.store.state import Row, State, rows
from engine.store.upgrade import upgrade

PROMPT_DAYS = 3
BATCH = 50  # rows a statement; the writer can pause only between statements
# What a running office does not hold.
HISTORY = (tables.log, tables.log_people, tables.prompts, tables.reels, tables.troupes, tables.title)

Check = Callable[[Path, State], None]
Changes = dict[Table, list[dict[str, Any]]]
Held = dict[tuple[Table, tuple[str | int, ...]], Row]


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A state that nothing else will change, and what has been added since the last write."""

    state: State
    entries: Sequence[Entry] = ()
    prompts: Mapping[int, tuple[int, Prompt]] = field(default_factory=dict)  # scene to day and prompt
    reels: Sequence[Reel] = field(default=(), kw_only=True)


class Writer:
    """Raises `InUse` or `Unreadable`. A folder that cannot be written in is no error until `write`.

    `check` may refuse the saved state, before anything is changed.
    """

    def __init__(self, path: Path, check: Check | None = None) -> None:
        self._check = check
        self.database = Database(path.resolve(), path)
        self.saved: Saved | None = None  # what the file held on opening
        self.copies: list[Path] = []  # backups of this very story, newest first, for a new file to take its log from
        self.latest: Sequence[Entry] = ()  # the last one written, which marks the end of what a new file lacks
        self.spare = SpareLog()
        self.title: str | None = None  # as the last write found it
        self._lock: FileLock | None = None
        self._held: Held = {}
        self._stamps: tuple[str, ...] = ()  # that of the last write, and of one since that may have failed
        self._verified = False
        with explained(path, writing=False):
            exists = path.exists()
        if exists:
            self.database.format()  # before a lock file appears beside something that is no save
        try:
            self._claim()
        except refusals.InUse:
            raise
        except BadInput:
            pass
        if exists:
            try:
                self._load()
            except BaseException:
                self.close()
                raise

    def _claim(self) -> None:
        with explained(self.database.shown_as, writing=True):
            if self._lock and not Path(self._lock.lock_file).exists():  # The folder has gone, and the lock with it.
                self.close()
                self._lock = None
        if not self._lock:
            with explained(self.database.shown_as, writing=True):
                self.database.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = lock(self.database.shown_as)

    def _load(self) -> None:
        upgrade(self.database, self._checked)
        self.saved = self._checked(self.database)
        self.copies = backups.earlier_copies(self.database)
        self.latest = Reader(self.database).log(Search(limit=1))
        with self.database.transaction() as connection:
            self.title = connection.scalar(select(tables.title.c.name))
        self._stamps = (self.saved.stamp,)
        self._held = {(row.table, row.key): row for row in rows(self.saved.state, self.saved.stamp)}

    def _checked(self, database: Database) -> Saved:
        saved = Reader(database).load()
        if self._check:
            self._check(database.shown_as, saved.state)
        return saved

    def is_own(self) -> bool:
        """Whether the file is still the one that this writer last wrote."""
        with self.database.transaction() as connection:
            return connection.scalar(select(tables.clock.c.stamp)) in self._stamps

    def close(self) -> None:
        if self._lock:
            with suppress(OSError):
                self._lock.release()

    def write(self, snapshot: Snapshot, pause: Callable[[], None] = lambda: None) -> bool:
        """All of it or, with BadInput, none. Returns whether the file had to be made.

        `pause` is called often, to let another thread run.
        """
        self._claim()
        stamp, path = next_stamp(self._stamps[-1] if self._stamps else ""), self.database.path
        with explained(self.database.shown_as, writing=True):
            fresh = not path.exists()
        if fresh:
            snapshot = replace(snapshot, entries=[*self.latest, *snapshot.entries])
        held, changed, gone = _compare({} if fresh else self._held, snapshot, stamp, pause)
        if fresh:
            with replacing(path) as draft:
                history = self._copy_history(draft)
                with Database(draft, self.database.shown_as).transaction(writing=True) as connection:
                    (_clear_state if history else lay_out)(connection)
                    self._write_again(connection, pause)
                    _apply(connection, changed, gone, pause)
                # A journal whose save is gone would be played back into the new one.
                beside(path, "-journal").unlink(missing_ok=True)
        else:
            if not self._verified:
                self.database.verify()
            with self.database.transaction(writing=True) as connection:
                found = connection.scalar(select(tables.clock.c.stamp))
                if found is None or found not in self._stamps:
                    raise refusals.swapped(self.database.shown_as)
                self._stamps = (found, stamp)
                self.title = connection.scalar(select(tables.title.c.name))
                _apply(connection, changed, gone, pause)
                expired = tables.prompts.c.day <= snapshot.state.world.day - PROMPT_DAYS
                connection.execute(tables.prompts.delete().where(expired))
                prune(connection, snapshot.state.world.day, pause)
        self._held, self._stamps, self._verified = held, (stamp,), True
        self.latest = snapshot.entries[-1:] or self.latest
        self.spare.add(LogRows(changed.get(tables.log, []), changed.get(tables.log_people, [])))
        return fresh

    def _write_again(self, connection: Connection, pause: Callable[[], None]) -> None:
        """Gives a new file what this sitting had put in the old one, which no backup may have."""
        for spare in self.spare:
            _apply(connection, {tables.log: spare.log, tables.log_people: spare.log_people}, {}, pause)
        if self.title:
            _apply(connection, {tables.title: [{"id": 1, "name": self.title}]}, {}, pause)

    def _copy_history(self, draft: Path) -> bool:
        """Fills the draft from the newest sound backup. False if there is none."""
        for copy in self.copies:
            try:
                reader = Reader.open(copy)
                reader.database.verify()
            except BadInput:
                continue
            reader.database.copy_to(draft)
            return True
        return False


def _clear_state(connection: Connection) -> None:
    for table in tables.metadata.sorted_tables:
        if table not in (*HISTORY, tables.alembic_version):
            connection.execute(table.delete())


def _compare(before: Held, snapshot: Snapshot, stamp: str, pause: Callable[[], None]) -> tuple[Held, Changes, Changes]:
    """What the file will hold, the rows to write, and the keys of the rows to delete."""
    held: Held = {}
    changed: Changes = defaultdict(list)
    gone: Changes = defaultdict(list)
    for row in rows(snapshot.state, stamp):
        pause()
        old = before.get((row.table, row.key))
        raw = isinstance(row.content, str | bytes)
        same = old and (old.content == row.content if raw else old.content is row.content)
        if old and same and old.columns == row.columns:
            row = old
        else:
            values = (*row.key, *row.columns, row.content if raw else encode(row.content))
            changed[row.table].append(dict(zip(row.table.c.keys(), values, strict=True)))
        held[row.table, row.key] = row
    for table, key in before:
        pause()
        if (table, key) not in held:
            gone[table].append(dict(zip(table.c.keys(), key, strict=False)))
    for entry in snapshot.entries:
        pause()
        line, people = log_rows(entry)
        changed[tables.log].append(line)
        changed[tables.log_people] += people
    for scene, (day, prompt) in snapshot.prompts.items():
        changed[tables.prompts].append({"scene": scene, "day": day, "data": encode(prompt)})
    changed[tables.reels], changed[tables.troupes] = reel_rows(snapshot.reels)
    return held, changed, gone


def _apply(connection: Connection, changed: Changes, gone: Changes, pause: Callable[[], None]) -> None:
    work: list[tuple[Any, list[dict[str, Any]]]] = [
        (table.delete().where(*(column == bindparam(column.name) for column in table.primary_key)), keys)
        for table, keys in gone.items()
    ]
    work += [(table.insert().prefix_with("OR REPLACE"), values) for table, values in changed.items()]
    for statement, values in work:
        for start in range(0, len(values), BATCH):
            pause()
            connection.execute(statement, values[start : start + BATCH])
