"""Spoils saves at random, in one place each, and checks that the game either names the damage or copes.

    uv run python -m tools.spoil_saves SAVE... [--mutants 1000] [--seed 1] [--hours 12]

A mutant has lost a row or a key, or has another value of the same type somewhere. One that opens has to play, answer
a question, show, export, save and open again. A hang ends the run with a traceback.
"""

import argparse
import faulthandler
import json
import math
import os
import random
import shutil
import sqlite3
import sys
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from engine.chronicle.export import FORMATS
from engine.session.interview import Interview
from engine.sim.base import clock
from engine.store import shelf
from engine.store.reader import Reader
from engine.store.refusals import Unreadable
from game.cli.show import as_json
from game.running import Request, Running

PATIENCE = 60  # seconds for one mutant
SOUND = ("refused", "played")
NAMED = ("Details: ", "which this game does not know")
ODD_VALUES: dict[type, tuple[Any, ...]] = {
    bool: (True, False),
    int: (0, -1, 1, 99, 100_000, -(10**12), 10**18),
    float: (0.0, -1.0, 150.0, 1e308, math.nan, math.inf),
    str: ("", "nobody"),
    bytes: (b"", b"junk"),
    list: ([],),
    dict: ({},),
}


class Spot(NamedTuple):
    table: str
    row: int
    steps: tuple[str | int, ...]  # the column, and the way into its JSON
    value: Any


def spots(save: Path) -> list[list[Spot]]:
    """Every value in the save, grouped by field, so that a rare field is spoilt as often as a common one."""
    fields: dict[object, list[Spot]] = defaultdict(list)
    with closing(sqlite3.connect(save)) as connection:
        connection.row_factory = sqlite3.Row
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND sql NOT LIKE '%ROWID%'")
        for (table,) in tables.fetchall():
            for row in connection.execute(f"SELECT rowid AS row, * FROM {table}"):
                cells = dict(row)
                number = cells.pop("row")
                if "data" in cells:
                    cells["data"] = json.loads(cells["data"])
                for steps, value in _inside(cells):
                    names = [step for step in steps if isinstance(step, str) and not step.isdigit()]
                    fields[table, cells.get("type"), *names].append(Spot(table, number, steps, value))
    return list(fields.values())


def _inside(value: Any, steps: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], Any]]:
    yield steps, value
    if isinstance(value, dict | list):
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _inside(part, (*steps, step))


def spoil(save: Path, field: Sequence[Spot], dice: random.Random) -> str:
    """Returns what was done."""
    table, row, steps, value = dice.choice(field)
    others = [spot.value for spot in field if type(spot.value) is type(value) and spot.value != value]
    new = dice.choice(others if others and dice.random() < 0.4 else ODD_VALUES.get(type(value), (None,)))
    drop = len(steps) > 1 and (value is None or dice.random() < 0.3)
    with closing(sqlite3.connect(save, isolation_level=None)) as connection:
        if not steps:
            connection.execute(f"DELETE FROM {table} WHERE rowid = ?", (row,))
            return f"{table} row {row} deleted"
        column, cell = steps[0], new
        if column == "data":
            (text,) = connection.execute(f"SELECT data FROM {table} WHERE rowid = ?", (row,)).fetchone()
            root = holder = {"data": json.loads(text)}
            for step in steps[:-1]:
                holder = holder[step]  # type: ignore[index]
            if drop:
                del holder[steps[-1]]  # type: ignore[arg-type]
            else:
                holder[steps[-1]] = new  # type: ignore[index]
            cell = json.dumps(root["data"])
        connection.execute(f'UPDATE OR REPLACE {table} SET "{column}" = ? WHERE rowid = ?', (cell, row))
    return f"{table} row {row} {'.'.join(map(str, steps))} {'dropped' if drop else f'set to {new!r:.80}'}"


def use(save: Path, ticks: int) -> None:
    """What the commands do with a save."""
    with closing(Running(Request(save))) as running:
        session, world = running.session, running.session.world
        as_json(world, session.lang)
        for person in world.people:
            Interview(session, person, "How was your week?").wait()
        for _ in range(ticks):
            session.step()
        for format in FORMATS:
            running.export(format, save.with_suffix(f".{format}"))


def verdict(save: Path, use: Callable[[Path], None]) -> str:
    try:
        try:
            reader = Reader.open(save)
            for _ in reader.records(reader.load().records):
                pass
            use(save)
        except Unreadable as refusal:
            return "refused" if any(words in refusal.message.en for words in NAMED) else f"unnamed: {refusal}"
        shelf.load(save)
    except Exception:
        return traceback.format_exc(limit=-3)
    return "played"


def spoil_often(saves: Sequence[Path], mutants: int, seed: int, use: Callable[[Path], None]) -> Counter[str]:
    """How many were `refused`, how many `played`, and a description of each of the others."""
    dice, tally = random.Random(seed), Counter[str]()
    fields = {save: spots(save) for save in saves}
    for _ in range(mutants):
        source = dice.choice(saves)
        with TemporaryDirectory() as folder:
            mutant = Path(shutil.copy(source, folder))
            done = spoil(mutant, dice.choice(fields[source]), dice)
            faulthandler.dump_traceback_later(PATIENCE, exit=True, file=sys.__stderr__ or 2)
            try:
                outcome = verdict(mutant, use)
            finally:
                faulthandler.cancel_dump_traceback_later()
        tally[outcome if outcome in SOUND else f"{source.name}: {done}\n{outcome}"] += 1
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("saves", type=Path, nargs="+")
    parser.add_argument("--mutants", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hours", type=int, default=12, help="of game time, for each mutant that opens")
    args = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ["OFFICETOWN_HOME"] = home  # where a mutant that cannot be saved is rescued to
        tally = spoil_often(args.saves, args.mutants, args.seed, lambda save: use(save, args.hours * clock.HOUR))
    failures = [outcome for outcome in tally if outcome not in SOUND]
    print(*failures, f"{tally['refused']} refused, {tally['played']} played, {len(failures)} failed", sep="\n")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
