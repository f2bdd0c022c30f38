"""Plays whole days with a real model and prints them for reading: each line under its direction, then interviews.

Every reply is waited for, as in `simulate`. A refused reply is printed as it came, with the reason.
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace
from typing import Any
from unittest.mock import patch

from engine.llm import ModelChoice, ModelMind
from engine.llm.client import decoding
from engine.llm.client.form import Filled, Form
from engine.llm.client.profile import PROFILES
from engine.llm.prompts.layers import Layers
from engine.minds.mind import Reply
from engine.session import Session
from engine.session.interview import Interview
from engine.session.records import Record
from engine.sim.base import clock
from engine.sim.base.text import LANGS, Lang
from engine.sim.levers.inputs import Plant
from engine.sim.state.briefs import AnswerBrief, Decision, EndingBrief, IntendBrief, Intent, Script, VoiceBrief
from engine.sim.state.latitude import Take
from engine.speech.grammar import grammar
from tools.play_model import new_world

NEWS = {"en": "The office is moving to Busan in March.", "ko": "3월에 사무실이 부산으로 이전한다."}
# Two that their memories answer, one of opinion, and two about things that never happened.
QUESTIONS = {
    "en": (
        "Where is the office moving?",
        "Did you have a fight with anyone?",
        "What do you think of {other}?",
        "Why is {other} quitting?",
        "What did the CEO say about bonuses?",
    ),
    "ko": (
        "사무실이 어디로 이전해요?",
        "누구랑 싸운 적 있어요?",
        "{other} 씨를 어떻게 생각해요?",
        "{other} 씨는 왜 퇴사해요?",
        "대표님이 보너스 얘기를 뭐라고 했어요?",
    ),
}


class Printing(ModelMind):
    def __init__(self, choice: ModelChoice, lang: Lang) -> None:
        super().__init__(choice)
        self.lang = lang
        self.outcomes: dict[str, Counter[str]] = defaultdict(Counter)
        self.written: dict[Any, str] = {}  # by prompt

    def replies(self, wait: bool = False) -> list[Reply]:
        replies = super().replies(wait)
        for reply in replies:
            for call in reply.calls:
                self.outcomes[call.purpose][call.outcome] += 1
            tick = reply.brief.setting.dice.tick
            print(f"\nday {clock.day_of(tick)} {clock.hhmm(clock.minute_of(tick))}", "(guided)" * self.guided)
            print(*self._read(reply), sep="\n", flush=True)
        return replies

    def _read(self, reply: Reply) -> list[str]:
        brief, answer = reply.brief, reply.answer
        layers = Layers(brief.setting, self.lang)
        names = layers.names
        if isinstance(brief, VoiceBrief) and isinstance(answer, Script):
            played = zip(brief.in_order, answer.in_order, strict=True)
            lines = (f"  {names[cue.speaker]} [{layers.direction(cue, cue)}]: {line.text}" for cue, line in played)
            return [*lines, f"  = {answer.gist or '(no gist)'} {dict(answer.feelings)}"]
        if isinstance(brief, VoiceBrief) and brief.latitude and isinstance(answer, Take):
            opening = brief.latitude.opening
            return [
                f"  [{names[opening.speaker]} {layers.direction(opening)}: {answer.outcome}]",
                *(f"  {names[speaker]}: {text or '(refused)'}" for speaker, text in answer.lines),
                f"  = {answer.gist or '(no gist)'} {dict(answer.feelings)} {answer.effect or ''}",
            ]
        if isinstance(brief, EndingBrief) and isinstance(answer, Decision):
            return [f"  {brief.thread} ends: {answer.outcome}. {answer.thought}"]
        if isinstance(brief, AnswerBrief) and isinstance(answer, Decision):
            asked = f"{names[brief.asked.speaker]} {layers.direction(brief.asked)}"
            return [f"  {asked}. Decided: {answer.outcome}. {answer.thought}"]
        if isinstance(brief, IntendBrief) and isinstance(answer, Intent):
            moves = (brief.options[wish.option].move for wish in answer.wishes if wish.option is not None)
            return [
                f"  {names[brief.me.profile.id]} plans ({answer.outline.morning}): {answer.plan_words}",
                *(f"  thinks: {aside}" for aside in answer.asides),
                *(f"  concludes ({i.kind}, {i.about}): {i.words}" for i in answer.insights),
                *(f"  will: {move.act} {move.target}" for move in moves),
                *(f"  will {w.channel} to {w.target}: {w.topic}" for w in answer.wishes if w.topic),
                *[f"  {answer.agenda}"] * bool(answer.agenda),
            ]
        return [f"  REFUSED {[call.outcome for call in reply.calls]}: {self.written.get(reply.prompt)}"]


def interview(session: Session, person_id: str, mind: Printing) -> None:
    """The same questions twice: as the person is, and with nothing remembered or known."""
    world = session.world
    person = world.people[person_id]
    other = min(person.bonds, key=lambda id: person.bonds[id].affinity)
    name = grammar(session.lang).short_name(world.roster()[other])
    for title, subject in (("With memories", person), ("Without", replace(person, memories=[], beliefs={}))):
        print(f"\n## {title}: {person_id}")
        world.people[person_id] = subject
        for question in QUESTIONS[session.lang]:
            mind.written.clear()
            testimony = Interview(session, person_id, question.format(other=name)).wait()
            print(f"{question.format(other=name)}\n  [{testimony.source}] {testimony.text}")
            print(f"  recalled: {[m['text'] for m in testimony.memories[:3]]}\n  written: {[*mind.written.values()]}")
    world.people[person_id] = person


def _sort_of(line: Record) -> str:
    return "thought" if line["channel"] == "thought" else line["act"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base-url", required=True)
    parser.add_argument("--model", required=True)
    parser.add_argument("--embedding-model")
    parser.add_argument("--office", default="startup")
    parser.add_argument("--lang", choices=LANGS, default="en")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--days", type=float, default=2)
    parser.add_argument("--interview", metavar="ID", help="who is told some news at the start, and questioned after")
    parser.add_argument("--profile", choices=PROFILES, default="auto")
    args = parser.parse_args()
    mind = Printing(ModelChoice(args.model, args.base_url, args.embedding_model, profile=args.profile), args.lang)
    session = Session(new_world(args.seed, args.office), args.lang, mind, wait=True)
    decode = decoding.decode

    def keep(content: str, form: Form, cut: bool = False) -> Filled:
        mind.written[form.prompt] = " ".join(content.split())
        return decode(content, form, cut)

    with patch.object(decoding, "decode", keep):
        if args.interview:
            session.do(Plant(args.interview, NEWS[args.lang]))
        for _ in range(round(args.days * clock.DAY)):
            session.step()
        lines = [record for record in session.take_records() if record["type"] == "line"]
        print(f"\nLines: {dict(Counter(line['source'] for line in lines))}")
        print(f"The phrasebook's: {dict(Counter(_sort_of(line) for line in lines if line['source'] == 'phrasebook'))}")
        for purpose, outcomes in mind.outcomes.items():
            print(f"{purpose}: {outcomes['ok']} of {outcomes.total()} accepted {dict(outcomes)}", flush=True)
        if args.interview:
            interview(session, args.interview, mind)
    session.close()


if __name__ == "__main__":
    main()
