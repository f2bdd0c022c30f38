"""Whatever happens to the file or the disk, the player is told and nothing is lost."""

import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from engine.sim.base import clock
from engine.sim.base.text import BadInput
from engine.store import backups, reader, shelf, tables, upgrade
from engine.store.log import Search
from engine.store.refusals import InUse, Unreadable
from tests.saves import sql

NOBODY = 65534


def tick_of(path):
    return shelf.load(path).state.world.tick


def scribble_on_the_log(path):
    ((root,),) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'log_people'")
    with path.open("r+b") as file:
        file.seek((root - 1) * 4096)
        file.write(b"\xff" * 4096)


def other_database(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


SPOILERS = [
    ("empty", lambda path: path.write_bytes(b"")),
    ("not an Office Town save", lambda path: path.write_bytes(b"Dear diary, " * 50)),
    ("not an Office Town save", other_database),
    ("newer", lambda path: sql(path, f"PRAGMA user_version = {tables.FORMAT + 1}")),
    ("is damaged", lambda path: path.write_bytes(path.read_bytes()[:30000])),
    ("is damaged", scribble_on_the_log),
    ("is damaged", lambda path: sql(path, "UPDATE people SET data = '[1]'")),
    ("is damaged", lambda path: sql(path, "DROP TABLE memories")),
]


@pytest.mark.parametrize(("named", "spoil"), SPOILERS)
def test_a_spoilt_file_is_named_and_left_alone_and_a_backup_takes_its_place(start, save, named, spoil):
    start(20).close()
    spoil(save)
    spoilt = save.read_bytes()
    with pytest.raises(Unreadable, match=named):
        start()
    assert save.read_bytes() == spoilt

    kept = shelf.restore(save, shelf.list_backups(save)[0].path)
    assert kept.read_bytes() == spoilt and kept.suffix == (".town" if named == "newer" else ".damaged")
    assert start().session.world.tick == 20


def test_damage_deep_in_a_large_save_is_found_before_the_first_write(start, save, monkeypatch):
    start(20).close()
    scribble_on_the_log(save)
    spoilt = save.read_bytes()
    monkeypatch.setattr(reader, "SMALL", 0)
    running = start(5)
    running.save()
    assert "damaged" in running.trouble.en and save.read_bytes() == spoilt


def test_a_second_game_is_refused_but_may_read_and_copy(start, save, tmp_path):
    first = start(30)
    first.save()
    with pytest.raises(InUse):
        start()
    with pytest.raises(InUse):
        shelf.delete(save)
    shutil.copy(save, tmp_path / "copy.town")
    assert tick_of(save) == start(save=tmp_path / "copy.town").session.world.tick == 30
    first.close()
    assert start().resumed


def test_a_full_disk_is_reported_and_everything_is_saved_once_there_is_room(start, save, monkeypatch):
    running, connect = start(4 * clock.HOUR), sqlite3.connect

    def cramped(*args, **options):
        connection = connect(*args, **options)
        connection.execute("PRAGMA max_page_count = 1")  # SQLite raises it to the present size
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", cramped)
        running.save()
    assert "disk is full" in running.trouble.en and tick_of(save) == 0

    running.session.step()
    log = running.log(Search())
    running.save()
    assert running.trouble is None
    assert reader.Reader.open(save).log(Search()) == log


@contextmanager
def read_only(folder):
    folder.chmod(0o555)
    root = os.geteuid() == 0
    if root:
        os.seteuid(NOBODY)  # permissions do not bind root
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        folder.chmod(0o755)


@pytest.mark.skipif(sys.platform == "win32", reason="a Windows folder has no such mode")
def test_a_read_only_folder_is_reported_until_it_can_be_written_in(start):
    with tempfile.TemporaryDirectory() as name:
        save = Path(name) / "office.town"
        running = start(30, save=save)
        with read_only(save.parent):
            running.save()
        assert "read-only" in running.trouble.en
        running.close()
        assert running.trouble is None and tick_of(save) == 30


def test_an_office_that_cannot_be_saved_by_closing_time_is_rescued(start, tmp_path, home):
    (tmp_path / "drive").write_text("a file where the folder should be", encoding="utf-8")
    running = start(30, save=tmp_path / "drive" / "away.town")
    assert running.trouble
    with pytest.raises(BadInput, match="saved as"):
        running.close()
    assert tick_of(home / "away-rescued.town") == 30


def test_a_save_swapped_during_play_is_not_written_over(start, save, tmp_path):
    start(5, save=tmp_path / "other.town", seed=8).close()
    running = start(30)
    shutil.copy(tmp_path / "other.town", save)
    running.save()
    assert "replaced" in running.trouble.en and tick_of(save) == 5


@pytest.fixture
def next_format(tmp_path, monkeypatch):
    """`next_format(code)` makes today's saves old, with `code` as the end of their migration."""

    def bring(code):
        scripts = shutil.copytree(upgrade.MIGRATIONS, tmp_path / "migrations")
        (scripts / "versions" / "next.py").write_text(
            f"from alembic import op\nrevision, down_revision = '{tables.FORMAT + 1}', '{tables.FORMAT}'\n"
            f"def upgrade():\n    op.execute('CREATE TABLE plants (name)')\n    {code}\n",
            encoding="utf-8",
        )
        monkeypatch.setattr(upgrade, "MIGRATIONS", scripts)
        monkeypatch.setattr(tables, "FORMAT", tables.FORMAT + 1)

    return bring


def test_an_older_save_is_read_as_it_is_and_backed_up_before_it_is_migrated(start, save, next_format):
    start(20).close()
    old, format = save.read_bytes(), tables.FORMAT
    next_format("pass")
    assert tick_of(save) == 20 and save.read_bytes() == old

    start(5).close()
    assert sql(save, "SELECT * FROM plants") == [] and tick_of(save) == 25
    assert sql(backups.folder(save) / f"format-{format}.town", "PRAGMA user_version") == [(format,)]


def test_a_migration_that_fails_changes_nothing(start, save, next_format):
    start(20).close()
    old = save.read_bytes()
    next_format("raise ValueError('halfway')")
    with pytest.raises(Unreadable, match="halfway"):
        start()
    assert save.read_bytes() == old
