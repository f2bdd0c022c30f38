"""Switches off memory, reflection and planning in turn: `python -m tools.story.ablation`.

Any change sends a run down another road, so each figure comes with its standard error over seeds.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, stdev

from tools.story.run import Month, month

CONDITIONS = ((), ("memory",), ("reflection",), ("planning",))
LOOKS_BACK = ("follow_up", "thank", "praise", "blame", "confront", "backbite", "pry")


def _opened(run: Month, *acts: str) -> int:
    return sum(run.acts[act] for act in acts)


def _breaks(run: Month) -> int:
    return run.activities["break"] // 60


ROWS: dict[str, Callable[[Month], float]] = {
    "Talks that look back on an earlier one": lambda run: _opened(run, *LOOKS_BACK),
    "Secrets confided": lambda run: _opened(run, "confide"),
    "Offers to drop formality": lambda run: _opened(run, "drop_formality"),
    "New friendships": lambda run: len(run.events("friendship")),
    "New crushes": lambda run: len(run.events("crush")),
    "Overtime protested": lambda run: sum(line["step"] == "protest" for line in run.lines),
    "Small talk": lambda run: _opened(run, "small_talk"),
    "Vents in the back room": lambda run: _opened(run, "chat_vent"),
    "Hours on breaks": _breaks,
}


def _figures(seed: int, days: int, without: tuple[str, ...]) -> Counter[str]:
    run = month(seed, days, without=without)
    return Counter({name: take(run) for name, take in ROWS.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--days", type=int, default=15)
    args = parser.parse_args()
    seeds = range(1, args.seeds + 1)
    with ProcessPoolExecutor() as pool:
        runs = [[pool.submit(_figures, seed, args.days, without) for seed in seeds] for without in CONDITIONS]
        results = [[future.result() for future in futures] for futures in runs]
    print(f"Mean ± standard error, {args.seeds} seeds of {args.days} days\n")
    print("| | Whole | No memory | No reflection | No planning |\n|---|---|---|---|---|")
    for name in ROWS:
        columns = ([figures[name] for figures in condition] for condition in results)
        print(f"| {name} |", *(f"{mean(c):.1f} ± {stdev(c) / len(c) ** 0.5:.1f} |" for c in columns))


if __name__ == "__main__":
    main()
