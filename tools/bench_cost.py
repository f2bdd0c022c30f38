"""What a model-written line costs, beside one call a line with the growing history.

The real prompts and schemas go to a mock server, which counts them in o200k_base. Its replies are
made-up sentences of about the length that the prompts ask for, and a scripted stand-in's choices.
Nothing is discounted for caching.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median
from unittest.mock import patch

import tiktoken
from tiktoken.load import load_tiktoken_bpe

from engine.llm import ModelChoice, ModelMind
from engine.llm.client.budget import list_price
from engine.llm.client.choice import OPENAI
from engine.llm.client.profile import PROFILES, ProfileName
from engine.llm.prompts.layers import LAYERS
from engine.llm.prompts.questions import form_for
from engine.minds.mind import Reply
from engine.session import Session
from engine.session.records import Record
from engine.sim.base import clock
from engine.sim.base.text import LANGS, Lang
from engine.sim.state.briefs import Script, VoiceBrief
from engine.sim.state.latitude import Take
from tools import bench_authorship
from tools.mock_server import MockServer, Request, Response, completion, fill
from tools.play_model import new_world

FRAMING = 11  # tokens around two chat messages
CONTEXT = 3500  # tokens a call, which a small local server can still take
HISTORIES = {"the scene's": (False, False), "the speaker's day's": (True, False), "the speaker's whole": (True, True)}
CALLS = "calls"
DAYS_AN_HOUR = 3600 * clock.TICKS_PER_SECOND / clock.DAY
Count = Callable[[str], int]


@dataclass
class Run:
    records: list[Record] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)

    def of(self, kind: str) -> list[Record]:
        return [record for record in self.records if record["type"] == kind]

    @property
    def lines(self) -> int:
        return sum(line["source"] == "model" for line in self.of("line"))

    @property
    def tokens(self) -> int:
        return sum(call["input_tokens"] + call["output_tokens"] for call in self.of("call"))


class Watched(ModelMind):
    seen: list[Reply]

    def replies(self, wait: bool = False) -> list[Reply]:
        replies = super().replies(wait)
        self.seen += replies
        return replies


def tokenizer(vocabulary: Path | None) -> Count:
    """Without a file, tiktoken downloads the vocabulary. With one, it checks the same hash."""

    def load(address: str, expected_hash: str) -> dict[bytes, int]:
        return load_tiktoken_bpe(str(vocabulary or address), expected_hash)

    with patch("tiktoken_ext.openai_public.load_tiktoken_bpe", load):
        encoding = tiktoken.get_encoding("o200k_base")
    return lambda text: len(encoding.encode(text))


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def play(lang: Lang, seed: int, days: int, count: Count, profile: ProfileName = "auto") -> Run:
    def respond(request: Request) -> Response:
        answer = compact(fill(request))
        sent = FRAMING + count(request.prompt) + count(compact(request.schema))
        return completion(answer, tokens=(sent, count(answer)))

    run = Run()
    with MockServer(respond) as server:
        mind = Watched(server.choice(max_tokens=10**9, profile=profile))
        mind.seen = run.replies
        session = Session(new_world(seed), lang, mind, wait=True)
        for _ in range(days * clock.DAY):
            session.step()
        session.close()
    run.records = session.take_records()
    return run


def baseline(run: Run, count: Count, whole_day: bool, whole_run: bool = False) -> float:
    """Tokens a line if each were a call of its own: the same layers, no schema, and the talk so far.

    That is the scene's, or all the speaker's scenes of the day, or of the run until the context is full.
    """
    history: dict[tuple[int, str], int] = defaultdict(int)
    costs = []
    for reply in run.replies:
        brief, script = reply.brief, reply.answer
        if not isinstance(brief, VoiceBrief) or not isinstance(script, Script | Take):
            continue
        layers = FRAMING + count("\n".join(text for name, text in reply.prompt if name != "task"))
        day, in_scene = 0 if whole_run else clock.day_of(brief.setting.dice.tick), 0
        cues = {cue.speaker: cue for cue in brief.in_order}
        if isinstance(script, Take):
            turns = [(cues[speaker], text) for speaker, text in script.lines]
        else:
            turns = [(cue, said.text) for cue, said in zip(brief.in_order, script.in_order, strict=False)]
        for cue, text in turns:
            line = count(f"{cue.speaker}: {text}\n")
            ask = count(f"Write the next line, under 20 words: {cue.speaker} {cue.direction}")
            past = history[day, cue.speaker] if whole_day or whole_run else in_scene
            costs.append(min(CONTEXT, layers + past + ask + line))
            in_scene += line
            for profile in brief.profiles:
                history[day, profile.id] += line
    return mean(costs)


def profile(run: Run, lang: Lang, count: Count) -> None:
    parts: dict[str, Counter[str]] = defaultdict(Counter)
    for reply in run.replies:
        for call in reply.calls:
            spent = parts[call.purpose]
            spent.update({name: count(text) for name, text in reply.prompt})
            spent.update(schema=count(compact(form_for(reply.brief, lang).schema())), output=call.output_tokens)
            spent.update(total=call.input_tokens + call.output_tokens, calls=1)
    print(f"\n| Tokens a call | {' | '.join(parts)} |\n|---|{'---|' * len(parts)}")
    for part in (*LAYERS, "schema", "output", "total"):
        print(f"| {part} | {' | '.join(f'{spent[part] / spent[CALLS]:.0f}' for spent in parts.values())} |")
    print(f"| calls in all | {' | '.join(str(spent[CALLS]) for spent in parts.values())} |")


def report(run: Run, lang: Lang, days: int, count: Count) -> None:
    calls, lines = run.of("call"), run.of("line")
    each = run.tokens / run.lines
    scenes = list(map(len, bench_authorship.conversations(lines)))
    print(f"\n## {lang}, {days} days\n")
    print(f"- {len(lines) / days:.0f} lines a day, {run.lines / len(lines):.0%} model-written")
    print(f"- median scene: {median(scenes):g} lines")
    print(*bench_authorship.report(run.records), sep="\n")
    print(f"- calls a model-written line: {len(calls) / run.lines:.2f}")
    print(f"- tokens a model-written line: {each:.0f}")
    for name, span in HISTORIES.items():
        tokens = baseline(run, count, *span)
        print(f"- one call a line with {name} history: {tokens:.0f} tokens; ours: {1 - each / tokens:.0%} less")
    if price := list_price(OPENAI.model, ModelChoice(OPENAI.model, OPENAI.base_url)):
        usd = sum(c["input_tokens"] * price.input + c["output_tokens"] * price.output for c in calls)
        print(f"- an hour at 1x on {OPENAI.model}: ${usd / days * DAYS_AN_HOUR:.3f}")
    for purpose in ("voice", "intend") if days > 3 else ():
        early, late = (
            mean(c["input_tokens"] for c in calls if (c["day"], c["purpose"]) == (day, purpose)) for day in (3, days)
        )
        print(f"- {purpose} prompt: day 3 {early:.0f}, day {days} {late:.0f} ({late / early - 1:+.0%})")
    profile(run, lang, count)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--vocabulary", type=Path, help="a copy of o200k_base.tiktoken, to work offline")
    parser.add_argument("--days", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lang", choices=LANGS, help="default: both")
    parser.add_argument("--profile", choices=PROFILES, default="auto")
    args = parser.parse_args()
    count = tokenizer(args.vocabulary)
    for lang in [args.lang] if args.lang else LANGS:
        report(play(lang, args.seed, args.days, count, args.profile), lang, args.days, count)


if __name__ == "__main__":
    main()
