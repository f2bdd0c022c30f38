"""Writes tests/fixtures/format-N/, the saves that every later version has to open.

    uv run python -m tools.make_fixture [COMMIT]

The game that writes them is COMMIT's (by default HEAD's), with the libraries that it locked. Run it once for each
format, on the last commit that has that format, and keep the older folders.
"""

import argparse
import lzma
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.folders import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
STORIES = Path(__file__).with_name("fixture_stories.py")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("commit", nargs="?", default="HEAD")
    commit = parser.parse_args().commit
    with TemporaryDirectory() as name:
        archive, game, saves = (Path(name) / part for part in ("game.zip", "game", "saves"))
        subprocess.run(["git", "archive", "--output", archive, commit], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, game)
        saves.mkdir()
        stories = shutil.copy(STORIES, game)
        outside = {key: value for key, value in os.environ.items() if key != "VIRTUAL_ENV"}
        subprocess.run(["uv", "run", "--frozen", "--no-dev", stories, saves], cwd=game, env=outside, check=True)
        for save in sorted(saves.glob("*.town")):
            print(_pack(save).relative_to(ROOT))


def _pack(save: Path) -> Path:
    with closing(sqlite3.connect(save)) as connection:
        (format,) = connection.execute("PRAGMA user_version").fetchone()
    fixture = FIXTURES / f"format-{format}" / f"{save.name}.xz"
    fixture.parent.mkdir(exist_ok=True)
    fixture.write_bytes(lzma.compress(save.read_bytes()))
    return fixture


if __name__ == "__main__":
    main()
