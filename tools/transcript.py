"""Prints days of an office as a viewer would follow them: `python -m tools.transcript --lang ko --days 3`."""

import argparse

from engine.sim.base.text import LANGS
from engine.speech.grammar import grammar
from tools.offices import new_session, play

MARKS = {"say": " ", "whisper": "~", "chat": "#", "thought": "°"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=LANGS, default="en")
    parser.add_argument("--office", default="startup")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--days", type=int, default=1)
    parser.add_argument("--from-day", type=int, default=1)
    args = parser.parse_args()
    session = new_session(args.office, args.seed, args.lang)
    # Scenes overlap in time, so each is gathered under its first line.
    blocks: dict[int, list[str]] = {}
    told = ""
    for number, record in enumerate(play(session, args.from_day + args.days - 1)):
        if record["day"] < args.from_day:
            continue
        when = f"day {record['day']} {record['time']}"
        if record["type"] == "line":
            roster = session.world.roster()
            speaker, to = (id and grammar(args.lang).short_name(roster[id]) for id in (record["speaker"], record["to"]))
            blocks.setdefault(record["scene"], [f"\n{when}" + (f" → {to}" if to else "")]).append(
                f" {MARKS[record['channel']]}{speaker}: {record['text']}  [{record['act']}.{record['step']}]"
            )
        elif record["type"] == "event" and record["text"] not in ("", told):  # a tool's use repeats what it did
            told = record["text"]
            blocks[-number] = [f"* {when} {record['text']}  [{record['kind']}]"]
    print("\n".join(line for block in blocks.values() for line in block))


if __name__ == "__main__":
    main()
