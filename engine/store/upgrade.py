"""Brings a save of an older format up to date, working on a copy so that a failure changes nothing."""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from engine.store import backups, refusals, tables
from engine.store.database import Database, replacing

MIGRATIONS = Path(__file__).parent / "migrations"


def upgraded_copy(older: Database, target: Path) -> Database:
    # Imported here because Alembic is slow to load and hardly ever needed.
    from alembic import command
    from alembic.config import Config

    older.copy_to(target)
    copy = Database(target, older.shown_as)
    with copy.transaction(writing=True) as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        try:
            with refusals.naming_damage(older.shown_as):
                command.upgrade(config, str(tables.FORMAT))
        except (refusals.Unreadable, DBAPIError):  # The transaction tells a missing table from a full disk.
            raise
        except Exception as error:
            raise refusals.not_upgraded(older.shown_as, error) from error
        connection.exec_driver_sql(f"PRAGMA user_version = {tables.FORMAT}")
    return copy


def upgrade(database: Database, check: Callable[[Database], object] = lambda copy: None) -> None:
    """The caller holds the lock. `check` sees the upgraded copy first, and nothing changes if it raises."""
    version = database.format()
    if version < tables.FORMAT:
        with replacing(database.path) as draft:
            check(upgraded_copy(database, draft))
            backups.back_up(database, backups.name_for_format(version))
