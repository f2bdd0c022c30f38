"""Who writes the plot: the share of a run's conversations and plans that were a model's, counted from its log."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from engine.session.records import Record


def conversations(records: Iterable[Record]) -> list[list[Record]]:
    """The spoken lines of each scene in which two or more speak, those of threads included."""
    scenes: dict[int, list[Record]] = {}
    for line in records:
        if line["type"] == "line" and line["channel"] != "thought":
            scenes.setdefault(line["scene"], []).append(line)
    return [lines for lines in scenes.values() if len({line["speaker"] for line in lines}) > 1]


def shares(records: list[Record]) -> dict[str, tuple[int, int]]:
    """Each as a count and what it is out of."""
    talks = conversations(records)
    plans = [record for record in records if record.get("kind") == "plan"]
    planned = sum(len(plan["moves"]) - plan["carried"] for plan in plans)
    chose = {part: sum(lines[0]["chosen"][part] == "model" for lines in talks) for part in ("act", "outcome")}
    return {
        "conversations whose act and target the model chose": (chose["act"], len(talks)),
        "conversations whose outcome it chose": (chose["outcome"], len(talks)),
        "its legal moves that were played": (chose["act"], planned),
        "the same, less those that it withdrew itself": (
            chose["act"],
            planned - sum(plan["dropped"] for plan in plans),
        ),
    }


def report(records: list[Record]) -> Iterator[str]:
    for name, (count, total) in shares(records).items():
        if total:
            yield f"- {name}: {count / total:.0%} ({count} of {total})"
    effects = Counter(
        " ".join(filter(None, (record["kind"], record.get("status"))))
        for record in records
        if record.get("kind") in ("claim", "promise", "apology", "stepped_out", "notice")
    )
    yield f"- effects: {', '.join(f'{name} {count}' for name, count in sorted(effects.items())) or 'none'}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, help="from `simulate --export`")
    with parser.parse_args().log.open(encoding="utf-8") as log:
        print(*report([json.loads(line) for line in log]), sep="\n")


if __name__ == "__main__":
    main()
