"""Play the start of a day against a real server. Fails unless the model's lines get into the office.

The office never waits for the model, as in the window. So that a slow machine passes too, the model gets
one scene at a time, and the clock runs slowly until it has written one.
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

from engine.llm import ModelChoice, ModelMind
from engine.minds.mind import Reply
from engine.office import load_office
from engine.session import Session
from engine.session.records import Record
from engine.sim.base.text import Lang
from engine.sim.state.briefs import Brief, IntendBrief, Script
from engine.sim.state.latitude import Take
from engine.sim.state.world import World
from engine.sim.story.founding import found
from tools.offices import shipped_floor

ENOUGH_LINES = 2
TICK_WHILE_WRITING, TICK = 0.5, 0.05  # seconds


class OneAtATime(ModelMind):
    writing = False
    voiced = False
    ticks_meanwhile = 0  # that ended with a call still out, as none would if the office waited for the model

    def ask(self, brief: Brief, lang: Lang) -> bool:
        if self.writing or isinstance(brief, IntendBrief):
            return False
        self._worker.unhurried = True  # the clock will slow down for it
        self.writing = super().ask(brief, lang)
        return self.writing

    def replies(self, wait: bool = False) -> list[Reply]:
        replies = super().replies(wait)
        self.writing &= not replies
        self.ticks_meanwhile += self.writing
        self.voiced |= any(isinstance(reply.answer, Script | Take) for reply in replies)
        return replies


def new_world(seed: int, office: str = "startup") -> World:
    return found(load_office(office), shipped_floor(), seed)


def spoken_by_model(records: list[Record]) -> int:
    return sum(r["type"] == "line" and r["source"] == "model" and r["channel"] != "thought" for r in records)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    server = parser.add_mutually_exclusive_group(required=True)
    server.add_argument("--base-url")
    server.add_argument("--model-file", type=Path, help="a GGUF, served as the game serves it")
    parser.add_argument("--model", default="local")
    parser.add_argument("--embedding-model")
    parser.add_argument("--seconds", type=float, default=120, help="give up after this long")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    mind = OneAtATime(ModelChoice(args.model, args.base_url, args.embedding_model, file=args.model_file))
    session = Session(new_world(args.seed), "en", mind)
    records: list[Record] = []
    steps_taken = 0
    end = time.monotonic() + args.seconds
    while time.monotonic() < end and spoken_by_model(records) < ENOUGH_LINES:
        if mind.status().state == "stopped":
            break
        session.step()
        steps_taken += sum(person.tile != person.came_from for person in session.world.present())
        for record in session.take_records():
            records.append(record)
            if record["type"] == "line":
                print(f"{record['time']} [{record['source']}] {record['speaker']}: {record['text']}", flush=True)
        # A script that is in has yet to be spoken, so the clock no longer slows for other calls.
        time.sleep(TICK_WHILE_WRITING if mind.writing and not mind.voiced else TICK)
    session.close()
    outcomes = Counter(record["outcome"] for record in records if record["type"] == "call")
    print(f"Calls: {dict(outcomes)}. Tokens: {mind.meter().tokens}. {mind.status().text.en}")
    checks = {
        "No call was accepted.": outcomes["ok"] > 0,
        "No model-written line was spoken.": spoken_by_model(records) > 0,
        "The office did not keep moving.": steps_taken > 0 and mind.ticks_meanwhile > 0,
    }
    if failures := [failure for failure, passed in checks.items() if not passed]:
        sys.exit(" ".join(failures))


if __name__ == "__main__":
    main()
