"""Kills a running office at random moments and checks its save each time.

    uv run python -m tools.kill_saves [--kills 100]

The office runs flat out and autosaves without a break, so most kills land in the middle of a save.
After each, the save has to open whole, be no older than the last autosave that was seen to finish,
and equal an office that was never interrupted, in its state and in every log record.
"""

import argparse
import os
import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.folders import ROOT
from engine.store import autosave, backups, shelf
from engine.store.codec import encode
from engine.store.database import beside
from engine.store.log import Search
from engine.store.reader import Reader
from game.running import Request, Running

SEED = 1
LONGEST_LIFE = 0.3  # seconds
FRAME = 0.002  # seconds of rest after each tick, as a window leaves the writer


def play_for_ever(save: Path) -> None:
    """Prints the tick of each autosave once it is on disk."""
    autosave.INTERVAL = backups.INTERVAL = 0
    running = Running(Request(save, seed=SEED, lang="en"))
    writing = running.session.world.tick
    print(writing, flush=True)
    while True:
        running.session.step()
        if running.autosave():
            print(writing, flush=True)
            writing = running.session.world.tick
        time.sleep(FRAME)


def kill_often(kills: int, folder: Path) -> Counter[str]:
    """How many kills there were of each sort: `mid-save`, `whole`, and any kind of failure."""
    save, dice, tally = folder / "killed.town", random.Random(SEED), Counter[str]()
    undisturbed = Running(Request(seed=SEED, lang="en"))
    quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    for kill in range(kills):
        command = [sys.executable, "-m", "tools.kill_saves", "--victim", str(save)]
        with subprocess.Popen(command, cwd=ROOT, env=quiet, stdout=subprocess.PIPE, text=True) as victim:
            assert victim.stdout
            ticks = [victim.stdout.readline()]
            time.sleep(dice.uniform(0, LONGEST_LIFE))
            while kill % 2 and victim.poll() is None and not beside(save, "-journal").exists():
                pass  # every other kill waits for a transaction to be under way
            victim.kill()
            ticks += victim.stdout.read().split()
        tally["mid-save"] += beside(save, "-journal").exists()
        tally[_verdict(save, int(ticks[-1]), undisturbed)] += 1
    undisturbed.close()
    return tally


def _verdict(save: Path, promised: int, undisturbed: Running) -> str:
    reader = Reader.open(save)
    reader.database.verify()
    world = reader.load().state.world
    while undisturbed.session.world.tick < world.tick:
        undisturbed.session.step()
    if world.tick < promised:
        return "lost a finished autosave"
    if encode(world) != encode(undisturbed.session.world):
        return "state differs"
    if reader.log(Search()) != undisturbed.log(Search()):
        return "log differs"
    return "whole" if shelf.list_backups(save) else "no backup opens"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.victim:
        play_for_ever(args.victim)
    with TemporaryDirectory() as folder:
        tally = kill_often(args.kills, Path(folder))
    print(f"{args.kills} kills:", ", ".join(f"{count} {sort}" for sort, count in tally.items()))
    sys.exit(tally["whole"] != args.kills)


if __name__ == "__main__":
    main()
