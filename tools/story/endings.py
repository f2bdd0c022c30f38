"""Counts how the threads that an office starts with come out, over many seeds of its first season."""

import argparse
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from engine.session.records import Record
from engine.sim.base.calendar import SEASON
from tools.offices import new_session, play


def closings(seed: int, office: str) -> list[Record]:
    records = play(new_session(office, seed, "en"), SEASON)
    return [record for record in records if record.get("kind") == "thread" and record["stage"] == "closed"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--office", default="startup")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        runs = list(
            pool.map(partial(closings, office=args.office), range(args.first_seed, args.first_seed + args.seeds))
        )
    endings: dict[str, Counter[str]] = defaultdict(Counter)
    for event in (event for run in runs for event in run if event["origin"] == "state"):
        endings[event["template"]][event["ending"]] += 1
    print("The first ending came on days", *(run[0]["day"] for run in runs if run))
    for template, count in sorted(endings.items(), key=lambda entry: -entry[1].total()):
        print(f"{template:24}{count.total():3}  ", ", ".join(f"{id} {times}" for id, times in count.most_common()))


if __name__ == "__main__":
    main()
