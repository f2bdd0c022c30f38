"""Saves written by earlier versions, and a way into a save that goes around the game."""

import lzma
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"


def fixtures(format="*"):
    """Their names, such as "format-1/model.town.xz"."""
    found = [*FIXTURES.glob(f"format-{format}.town"), *FIXTURES.glob(f"format-{format}/*.town.xz")]
    return sorted(path.relative_to(FIXTURES).as_posix() for path in found)


def unpack(fixture, target):
    data = (FIXTURES / fixture).read_bytes()
    target.write_bytes(lzma.decompress(data) if fixture.endswith(".xz") else data)
    return target


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def delete_folder(folder):
    """As far as the system allows: Windows keeps the lock file of an open office."""
    shutil.rmtree(folder, ignore_errors=sys.platform == "win32")
    assert all(path.suffix == ".lock" for path in folder.glob("*"))
