"""A save as an SQLite file: transactions, recognising one, and making one whole or not at all."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock, Timeout
from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from engine.store import refusals, tables

SUFFIX = ".town"
BUSY_SECONDS = 5.0
SMALL = 4 * 2**20  # bytes; up to this, checking a save on opening and copying it on closing go unnoticed


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


@contextmanager
def explained(path: Path, writing: bool) -> Iterator[None]:
    """Turns a failure of the disk or of SQLite into a message for the player."""
    try:
        yield
    except (OSError, DBAPIError, sqlite3.Error) as error:
        raise refusals.explain(error, path, writing) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty draft that takes the place of `path` once it is complete."""
    draft = beside(path, ".part")
    with explained(path, writing=True):
        try:
            beside(draft, "-journal").unlink(missing_ok=True)
            draft.write_bytes(b"")
            yield draft
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink(missing_ok=True)


def lock(path: Path) -> FileLock:
    """Claims a save for this process. SQLite's own lock lasts only as long as a transaction."""
    claim = FileLock(beside(path.resolve(), ".lock"), blocking=False, thread_local=False)
    with explained(path, writing=True):
        try:
            claim.acquire()
        except Timeout:
            raise refusals.InUse(path) from None
    return claim


@contextmanager
def locked(path: Path) -> Iterator[None]:
    claim = lock(path)
    try:
        yield
    finally:
        claim.release()


def is_database(path: Path) -> bool:
    """Whether this is, or by its name once was, a save or some other SQLite file."""
    if not path.is_file():
        return False
    if path.suffix == SUFFIX or beside(path, ".backups").is_dir():
        return True
    with suppress(OSError), path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"
    return False


class Database:
    """No connection outlives its transaction, so any thread may use this and there is nothing to close.

    It keeps SQLite's rollback journal, not WAL, so that the one file is always the whole save.
    """

    def __init__(self, path: Path, shown_as: Path | None = None) -> None:
        self.path = path
        self.shown_as = shown_as or path
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=NullPool)

    @property
    def address(self) -> str:
        # `rw` never creates a file, and unlike `ro` it can roll back what a killed game left half done.
        return f"file:{quote(bytes(self.path.absolute()), safe='')}?mode=rw"

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.address, timeout=BUSY_SECONDS, uri=True, isolation_level=None)

    @contextmanager
    def transaction(self, writing: bool = False) -> Iterator[Connection]:
        with explained(self.shown_as, writing), self._engine.begin() as connection:
            # The driver's own BEGIN would leave DDL and pragmas outside the transaction.
            connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection

    def format(self) -> int:
        """Raises BadInput unless this is a save that this version of the game can open."""
        with explained(self.shown_as, writing=False):
            if not self.path.is_file():
                raise refusals.missing(self.shown_as)
        with self.transaction() as connection:
            owner = connection.exec_driver_sql("PRAGMA application_id").scalar_one()
            version: int = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
        if owner != tables.APPLICATION_ID:
            raise (refusals.foreign if self.path.stat().st_size else refusals.empty)(self.shown_as)
        if version > tables.FORMAT:
            raise refusals.newer(self.shown_as)
        return version

    def verify(self) -> None:
        """Reads every page, so it takes longer as the log grows."""
        with self.transaction() as connection:
            if (finding := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
                raise refusals.broken(self.shown_as, finding)

    def copy_to(self, target: Path) -> None:
        """Safe while the save is being played."""
        with (
            replacing(target) as draft,
            closing(self._connect()) as source,
            closing(sqlite3.connect(draft)) as copy,
        ):
            source.backup(copy)


def lay_out(connection: Connection) -> None:
    """Makes an empty database a save of today's format."""
    tables.metadata.create_all(connection, checkfirst=False)
    connection.execute(tables.alembic_version.insert(), {"version_num": str(tables.FORMAT)})
    connection.exec_driver_sql(f"PRAGMA application_id = {tables.APPLICATION_ID}")
    connection.exec_driver_sql(f"PRAGMA user_version = {tables.FORMAT}")
