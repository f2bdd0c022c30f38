"""Plays many seeds with the rule mind, and prints the median and the worst of each measure."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from engine.sim.base.text import LANGS
from tools.story import hand
from tools.story.measures import MANY, MEASURES, Measure
from tools.story.run import month

COFFEE_DAYS = 30  # of the twin run


def measure_seed(seed: int, args: argparse.Namespace) -> list[float | None]:
    plain = month(seed, args.days, args.office, args.lang)
    coffee = month(seed, min(args.days, COFFEE_DAYS), args.office, args.lang, coffee=True)
    return [measure.take(plain, coffee) for measure in MEASURES]


def worst(measure: Measure, values: list[float]) -> float:
    """The furthest from the middle of a band, or from the good end of a one-sided target."""
    if measure.high in (MANY, 100):
        return min(values)
    if measure.low == 0:
        return max(values)
    return max(values, key=lambda value: abs(value - (measure.low + measure.high) / 2))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=6)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--days", type=int, default=90)
    parser.add_argument("--office", default="startup")
    parser.add_argument("--lang", choices=LANGS, default="en")
    parser.add_argument("--no-player", action="store_true", help="leave out the tables on the player's hand")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        runs = list(pool.map(partial(measure_seed, args=args), range(args.first_seed, args.first_seed + args.seeds)))
    print("| Measure | Target | Median | Worst | Holds |\n|---|---|---|---|---|")
    missed = 0
    for measure, column in zip(MEASURES, zip(*runs, strict=True), strict=True):
        values = [value for value in column if value is not None]
        if not values:
            print(f"| {measure.name} | | nothing to measure | | |")
            continue
        judged = worst(measure, values) if measure.always else median(values)
        holds = measure.low <= judged <= measure.high
        missed += not holds
        target = f"{measure.low:g} or more" if measure.high == MANY else f"{measure.low:g} to {measure.high:g}"
        figures = f"{median(values):.3g} | {worst(measure, values):.3g}"
        print(f"| {measure.name} | {target} | {figures} | {'yes' if holds else 'NO'} |")
    if args.office == "startup" and not args.no_player:  # whose people the aims name
        print()
        missed += hand.report(range(args.first_seed, args.first_seed + max(args.seeds, hand.SEEDS)))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
