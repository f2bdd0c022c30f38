"""Compares the game's A* with breadth-first search on a collision grid.

    uv run python -m tools.check_maps collision.csv [--width 140]

In the CSV, 0 is open floor and anything else is blocked. A grid on a single line needs --width.
"""

import argparse
import csv
import random
import time
from collections import deque
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from engine.sim.space.floor import STEPS, Floor, Tile
from engine.sim.space.paths import Paths


@dataclass(frozen=True, slots=True)
class Comparison:
    pairs: int
    unreachable: int
    disagreements: int
    seconds: float  # spent in A*


def read_grid(path: Path, width: int | None) -> Floor:
    rows = csv.reader(path.read_text(encoding="utf-8-sig").splitlines())
    lines = [cells for row in rows if (cells := [cell.strip() for cell in row if cell.strip()])]
    cells = [cell for line in lines for cell in line]
    if width is None and len(lines) > 1:
        width = len(lines[0])
    if not width or width < 1 or len(cells) % width or "0" not in cells:
        raise ValueError(f"{len(cells)} cells make no grid with open floor. Give its width with --width.")
    blocked = frozenset((index % width, index // width) for index, cell in enumerate(cells) if cell != "0")
    return Floor(width, len(cells) // width, blocked, rooms=(), seats=(), door=(0, 0))


def breadth_first(open_tiles: set[Tile], start: Tile, goal: Tile) -> int | None:
    distance, queue = {start: 0}, deque([start])
    while queue and goal not in distance:
        x, y = tile = queue.popleft()
        for dx, dy in STEPS.values():
            if (step := (x + dx, y + dy)) in open_tiles and step not in distance:
                distance[step] = distance[tile] + 1
                queue.append(step)
    return distance.get(goal)


def compare(floor: Floor, pairs: int, seed: int = 1) -> Comparison:
    tiles = [(x, y) for x in range(floor.width) for y in range(floor.height) if (x, y) not in floor.blocked]
    open_tiles, paths, dice = set(tiles), Paths(floor), random.Random(seed)
    unreachable, disagreements, seconds = 0, 0, 0.0
    for _ in range(pairs):
        start, goal = dice.choice(tiles), dice.choice(tiles)
        began = time.perf_counter()
        path = paths.find(start, goal)
        seconds += time.perf_counter() - began
        shortest = breadth_first(open_tiles, start, goal)
        if path is None:
            unreachable += 1
            disagreements += shortest is not None
        else:
            walk = [start, *path]
            legal = all(b in open_tiles and abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(walk))
            disagreements += not (legal and walk[-1] == goal and len(path) == shortest)
    return Comparison(pairs, unreachable, disagreements, seconds)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("csv", type=Path)
    parser.add_argument("--width", type=int)
    parser.add_argument("--pairs", type=int, default=1000)
    arguments = parser.parse_args()
    try:
        floor = read_grid(arguments.csv, arguments.width)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    result = compare(floor, max(1, arguments.pairs))
    print(
        f"{floor.width}x{floor.height} tiles, {result.pairs} pairs ({result.unreachable} unreachable): "
        f"{result.disagreements} disagreements, {1000 * result.seconds / result.pairs:.2f} ms a path"
    )
    return int(result.disagreements > 0)


if __name__ == "__main__":
    raise SystemExit(main())
