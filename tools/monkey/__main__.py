"""Sends seeded, random input to every screen of the real window, and fails on any error.

    uv run python -m tools.monkey [--seeds 0 1 2] [--actions 5000]

Each seed runs in a fenced process of its own, with no display. It sets the first office and language too.
The run also fails if no seed reaches one of the game's screens.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures.process import BrokenProcessPool

from tools.monkey.fence import fenced
from tools.monkey.run import Outcome, play


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(10), help="default: 0 to 9")
    parser.add_argument("--actions", type=int, default=5000, help="for each seed; default: 5000")
    args = parser.parse_args(arguments)
    outcomes = [outcome for seed in args.seeds if (outcome := _run(seed, args.actions))]
    failed = len(args.seeds) - sum(not outcome.failure for outcome in outcomes)
    screens = sum((outcome.actions for outcome in outcomes), Counter[str]())
    kinds = sum((outcome.kinds for outcome in outcomes), Counter[str]())
    for heading, counts in (("By screen", screens), ("By action", kinds)):
        print(f"\n{heading}", *(f"{count:8,}  {name}" for name, count in counts.most_common()), sep="\n")
    print(f"\n{screens.total():,} actions in all. {failed} of {len(args.seeds)} seeds failed.")
    unreached = set.intersection(*(outcome.unreached for outcome in outcomes)) if outcomes else set()
    if unreached:
        print(f"Never reached: {', '.join(sorted(unreached))}. Run longer, or add a way in to tools/monkey/routes.py.")
    elif outcomes:
        print("Every screen was reached.")
    return 1 if failed or unreached else 0


def _run(seed: int, actions: int) -> Outcome | None:
    """Prints how the seed went. Returns None if its process did not live to tell."""
    try:
        outcome = fenced(play, seed, actions)
    except BrokenProcessPool:
        _print_failure(f"Seed {seed}: the game hung, or its process died.", seed, actions)
        return None
    made = outcome.actions.total()
    print(f"Seed {seed}: {made:,} actions in {outcome.seconds:.0f} s, digest {outcome.digests[-1]:08x}", flush=True)
    if outcome.failure:
        _print_failure(outcome.failure, seed, made)
    return outcome


def _print_failure(failure: str, seed: int, actions: int) -> None:
    print(f"{failure}\nTo replay it: python -m tools.monkey --seeds {seed} --actions {actions}\n", flush=True)


if __name__ == "__main__":
    sys.exit(main())
