"""How the cost of an office grows with its people and with its age.

    uv run python -m tools.bench_scale [--days 300] [--crowd 100]

Times are CPU time, which other work on the machine disturbs least. Days differ, so "day N" is the
mean of the twenty days up to it. An autosave covers twenty seconds of play at 1x.
"""

import argparse
import gc
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.folders import ROOT
from engine.sim.base import clock
from engine.store.autosave import INTERVAL
from engine.store.codec import detach
from engine.store.log import Search
from game.running import Request, Running
from tools.art.big_map import write_big_map

WINDOW = 20  # days
YOUNG = 30  # the day that the last one is compared with
CROWD_DAYS = 5
AUTOSAVE_TICKS = int(INTERVAL * clock.TICKS_PER_SECOND)
REPEATS = 5

Figures = dict[str, float]


@dataclass
class Day:
    ticks: list[float] = field(default_factory=list)
    snapshots: list[float] = field(default_factory=list)
    autosaves: list[float] = field(default_factory=list)


def timed(work: Callable[[], object]) -> float:
    """In milliseconds, on all threads."""
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def run_day(running: Running, autosaving: bool) -> Day:
    day = Day()
    for tick in range(1, clock.DAY + 1):
        day.ticks.append(timed(running.session.step))
        if autosaving and tick % AUTOSAVE_TICKS == 0:
            day.snapshots.append(timed(lambda: detach(running.session.world)))
            day.autosaves.append(timed(running.save))
    running.take_entries()
    running.save()
    return day


def run_until(request: Request, last_day: int, measured: int) -> Figures:
    """Plays on to the end of `last_day`, and measures its last `measured` days."""
    assert request.save
    running = Running(request)
    while running.session.world.day <= last_day - measured:
        run_day(running, autosaving=False)
    size = request.save.stat().st_size
    days = [run_day(running, autosaving=True) for _ in range(measured)]
    ticks = sorted(tick for day in days for tick in day.ticks)
    search = Search(channels=("whisper", "chat"), person=next(iter(running.session.world.people)), limit=50)
    gc.collect()
    figures = {
        "simulating a day, ms": sum(ticks) / measured,
        "one tick, 99th percentile, ms": ticks[int(len(ticks) * 0.99)],
        "one tick, longest, ms": ticks[-1],
        "autosave snapshot, ms": statistics.median(t for day in days for t in day.snapshots),
        "autosave in all, ms": statistics.median(t for day in days for t in day.autosaves),
        "a filtered page of the log, ms": min(timed(lambda: running.log(search)) for _ in range(REPEATS)),
        "live memory blocks, thousands": sys.getallocatedblocks() / 1000,
        "save growth, KB a day": (request.save.stat().st_size - size) / measured / 1000,
        "save, MB": request.save.stat().st_size / 1e6,
    }
    if resident := resident_megabytes():
        figures["resident memory, MB"] = resident
    running.close()
    return figures | {"start-up to an open office, ms": command_time(OPEN, str(request.save))}


OPEN = (
    "import sys, pathlib; from game.running import Request, Running;"
    "Running(Request(pathlib.Path(sys.argv[1]))).close(save=False)"
)
COMMAND = "import sys; from game.cli import run; run(sys.argv[1:])"


def command_time(code: str, *args: str) -> float:
    """The least CPU time, in milliseconds, of a whole new process."""
    command = [sys.executable, "-c", f"{code}; import time; print(time.process_time())", *args]
    env = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # as the command line sets it
    outputs = (subprocess.run(command, cwd=ROOT, env=env, capture_output=True, check=True) for _ in range(REPEATS))
    return min(float(done.stdout.split()[-1]) for done in outputs) * 1000


def resident_megabytes() -> float | None:
    """Only Linux tells this without a further package."""
    status = Path("/proc/self/statm")
    if sys.platform != "linux":
        return None
    return int(status.read_text(encoding="ascii").split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def crowd(people: int, folder: Path) -> Request:
    """A bare list of names, on a map generated to fit."""
    office, floor = folder / f"{people}.toml", folder / f"{people}.tmx"
    office.write_text("".join(f'[[people]]\nname = "Person{n}"\n' for n in range(people)), encoding="utf-8")
    write_big_map(people, floor)
    return Request(folder / f"{people}.town", str(office), floor, "en", seed=1)


def show(heads: tuple[str, str], small: Figures, large: Figures) -> None:
    print(f"\n| | {heads[0]} | {heads[1]} | ratio |\n|---|--:|--:|--:|")
    for name, value in small.items():
        print(f"| {name} | {value:.2f} | {large[name]:.2f} | {large[name] / value:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=300, help=f"at least {YOUNG + WINDOW}; 0 skips this part")
    parser.add_argument("--crowd", type=int, default=100, help="0 skips this part")
    parser.add_argument("--lang", choices=("en", "ko"), default="ko", help="Korean takes more bytes")
    args = parser.parse_args()
    whole = command_time(COMMAND, "simulate", "--days", "1", "--seed", "1")
    print(f"`simulate --days 1`, the whole process: {whole:.0f} ms", flush=True)
    with TemporaryDirectory() as name:
        folder = Path(name)
        if args.days:
            request = Request(folder / "old.town", seed=1, lang=args.lang)
            young, old = (run_until(request, day, WINDOW) for day in (YOUNG, args.days))
            show((f"day {YOUNG}", f"day {args.days}"), young, old)
        if args.crowd:
            few, many = (run_until(crowd(n, folder), CROWD_DAYS + 1, CROWD_DAYS) for n in (10, args.crowd))
            show(("10 people", f"{args.crowd} people"), few, many)


if __name__ == "__main__":
    main()
