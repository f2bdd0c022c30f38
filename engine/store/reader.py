"""Reads a save, whether or not a game has it open, and changes nothing."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, case, func, select

from engine.minds.mind import Prompt
from engine.sim.base.text import Lang
from engine.store import refusals, tables
from engine.store.database import SMALL, Database
from engine.store.footage import Reel
from engine.store.gaps import Gap, find_gaps
from engine.store.log import Entry, Record, Search, find
from engine.store.reel_rows import reels_of
from engine.store.row_checks import check_clock, check_rows
from engine.store.soundness import check_world
from engine.store.stamps import written
from engine.store.state import State, read_state
from engine.store.upgrade import upgraded_copy

PAGE = 1000  # records read at a time, so that a long export never keeps a running game from saving


@dataclass(frozen=True, slots=True)
class Saved:
    state: State
    stamp: str
    records: int  # how long the log was


@dataclass(frozen=True, slots=True)
class Summary:
    path: Path
    name: str
    day: int
    time: str
    people: int
    language: Lang
    modified: float  # when it was last played, in seconds since the epoch


class Reader:
    def __init__(self, database: Database) -> None:
        self.database = database

    @classmethod
    def open(cls, path: Path) -> "Reader":
        """Raises BadInput, or `Unreadable` for a file that is there but cannot be used."""
        database = Database(path)
        return cls(database) if database.format() == tables.FORMAT else _OlderReader(database)

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        with refusals.naming_damage(self.database.shown_as), self.database.transaction() as connection:
            yield connection

    def load(self) -> Saved:
        """Checks all of the state, and the end of the log. The rest of the log is checked as it is read."""
        with self._reading() as connection:
            check_rows(connection)
            state, stamp = read_state(connection)
            check_world(state.world)
            latest = find(connection, Search(limit=PAGE))
            records = latest[-1].number if latest else 0
        if self.database.path.stat().st_size <= SMALL:
            self.database.verify()
        return Saved(state, stamp, records)

    def summary(self) -> Summary:
        clock, path = tables.clock.c, self.database.shown_as
        with self._reading() as connection:
            check_clock(connection)
            day, time, language = connection.execute(select(clock.day, clock.time, clock.language)).one()
            played = written(connection.scalar(select(clock.stamp))).seconds
            name = connection.scalar(select(tables.title.c.name))
            name = name or connection.scalar(select(tables.office.c.name)) or path.stem
            people = connection.execute(select(func.count()).select_from(tables.people)).scalar_one()
        return Summary(path, name, day, time, people, language, played or path.stat().st_mtime)

    def log(self, search: Search, skipped: Callable[[refusals.Damage], None] | None = None) -> list[Entry]:
        """A damaged record raises `Unreadable`, unless there is `skipped` to be told of it."""
        with self._reading() as connection:
            return find(connection, search, skipped)

    def entries(self, count: int, skipped: Callable[[refusals.Damage], None] | None = None) -> Iterator[Entry]:
        """The log, up to that number."""
        done: int | None = 0
        while done is not None and done < count:
            yield from self.log(Search(after=done, before=min(done + PAGE, count) + 1), skipped)
            with self._reading() as connection:  # A gap is crossed in one step, however wide it is.
                number = tables.log.c.number
                done = connection.scalar(select(func.min(number) - 1).where(number > done + PAGE))

    def records(self, count: int) -> Iterator[Record]:
        """The first `count` records of the log."""
        return (entry.record for entry in self.entries(count))

    def gaps(self, from_day: int = 1) -> list[Gap]:
        """Where the log has lost records, on that day or later."""
        with self._reading() as connection:
            return find_gaps(connection, from_day)

    def reels(self, day: int) -> list[Reel]:
        with self._reading() as connection:
            return reels_of(connection, day)

    def day_of_scene(self, scene: int) -> int | None:
        """None if no line of it was spoken. No index has scenes, so this may read the whole log."""
        log = tables.log.c
        its = case((func.json_valid(log.data), func.json_extract(log.data, "$.scene"))) == scene
        with self._reading() as connection:
            day: int | None = connection.scalar(select(log.day).where(log.type == "line", its).limit(1))
            return day

    def prompt(self, scene: int) -> Prompt | None:
        with self._reading() as connection:
            data = connection.scalar(select(tables.prompts.c.data).where(tables.prompts.c.scene == scene))
            return None if data is None else tuple((str(layer), str(text)) for layer, text in json.loads(data))


class _OlderReader(Reader):
    """Reads a save of an older format through an upgraded copy, which lasts as long as the reader."""

    def __init__(self, older: Database) -> None:
        self._folder = TemporaryDirectory(prefix="officetown-")
        super().__init__(upgraded_copy(older, Path(self._folder.name) / older.path.name))
