"""The story report's rows on the player's hand: what nudges and advice do, and what a player with an aim achieves."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from engine.session.records import Record
from engine.sim.base import clock
from tools.offices import new_session
from tools.story import paired, players

SEEDS = 20  # fewer could not tell a rate from its target
PARTS = ("rates", "aims")


class Row(NamedTuple):
    name: str
    target: str
    played: str
    alone: str
    holds: bool


def _attempt(seed: int, aims: list[str], playing: bool) -> Counter[str]:
    """With no player, one run serves every aim."""
    session = new_session("startup", seed)
    records: list[Record] = []
    for tick in range(players.DAYS * clock.DAY):
        if playing and tick % players.LOOKS_IN == 0:
            aim = players.AIMS[aims[0]]
            if aim.met(session.world, records) == aim.for_good:
                break
            players.play(session, aim)
        session.step()
        records += session.take_records()
    met = (name for name in aims if players.AIMS[name].met(session.world, records))
    return Counter(name if playing else f"{name} by chance" for name in met)


def _aims(seed: int) -> Counter[str]:
    played = (_attempt(seed, [aim], playing=True) for aim in players.AIMS)
    return sum(played, _attempt(seed, list(players.AIMS), playing=False))


def _of(part: int, whole: int) -> str:
    return f"{part / max(1, whole):.0%} ({part} of {whole})"


def _rate_rows(n: Counter[str]) -> Iterator[Row]:
    def row(name: str, part: str, whole: str, alone: str | None, low: float, high: float) -> Row:
        chance = "" if alone is None else _of(n[alone], n[whole])
        return Row(name, f"{low:.0%} to {high:.0%}", _of(n[part], n[whole]), chance, low <= n[part] / n[whole] <= high)

    yield row("A reasonable nudge is acted on", "reasonable done", "reasonable", "reasonable anyway", 0.7, 1)
    yield row("One against their nature is", "unnatural done", "unnatural", "unnatural anyway", 0, 0.2)
    yield row("That one costs stress", "unnatural stressed", "unnatural", None, 0.7, 1)
    yield row("Advice turns them from what they chose alone", "turned", "advised", None, 0.4, 0.6)
    yield row("Days with one or two dilemmas", "days asked", "days", None, 0.9, 1)


def rows(seeds: range, parts: tuple[str, ...] = PARTS) -> Iterator[Row]:
    with ProcessPoolExecutor() as pool:
        if "rates" in parts:
            yield from _rate_rows(sum(pool.map(paired.count, seeds), Counter()))
        if "aims" in parts:
            n = sum(pool.map(_aims, seeds), Counter[str]())
            for aim in players.AIMS:
                won, lucky = n[aim], n[f"{aim} by chance"]
                yield Row(aim, "twice chance", _of(won, len(seeds)), _of(lucky, len(seeds)), won >= max(1, 2 * lucky))


def report(seeds: range, parts: tuple[str, ...] = PARTS) -> int:
    """Returns how many targets were missed."""
    print("| Measure | Target | With the player | With none | Holds |\n|---|---|---|---|---|")
    missed = 0
    for *cells, holds in rows(seeds, parts):
        missed += not holds
        print(f"| {' | '.join(map(str, cells))} | {'yes' if holds else 'NO'} |", flush=True)
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=SEEDS)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--only", choices=PARTS)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    return 1 if report(seeds, (args.only,) if args.only else PARTS) else 0


if __name__ == "__main__":
    sys.exit(main())
