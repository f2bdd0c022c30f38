"""Keeps, tidies or drops each of a model's lines by the table in `line_rules`, and then as a part of its scene."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.llm.client.faults import Fault
from engine.llm.prompts.layers import bare
from engine.llm.prompts.line_context import Context
from engine.llm.prompts.line_rules import RULES
from engine.minds.mind import Prompt
from engine.sim.base.text import Lang

LONGEST_LINE = {"en": 220, "ko": 130}  # characters
SHORTEST_REPEAT = 16  # letters, a Korean syllable being two; two people may well both say "Good morning."
CATCHPHRASE = re.compile(r'["“][^"”]*["”]')
# People do repeat a memory, the name of a task or project, news or their catchphrase. They do not recite the rest.
SPEAKABLE = {"task": re.compile(r"«[^»]*»"), "project": re.compile(r"«[^:»]*")}
PLAIN_ENDING = re.compile(r"[다야어아지냐니자해돼래게걸군워봐줘라까마가와네데든대고나][.!?…~ ]*$")
# At the end of a clause only: 필요 and 중요 are nouns. 용, 욤 and 당 are the playful forms.
POLITE_ENDING = re.compile(
    r"(?:[요죠용욤죵]|니[다까당]|시[오다])(?! ?[가-힣])|[어아해세에예네게까데]요|니다|^[네예넵넹]+\W*$"
)


class Draft(NamedTuple):
    raw: str
    speaker: str = ""  # their name, as in the prompt
    polite: bool = False  # they owe the listener 존댓말


class Proofreader:
    """`may_quote` names the layers of the prompt that may be said aloud; `said` is what has been said today."""

    def __init__(
        self,
        lang: Lang,
        prompt: Prompt,
        names: Iterable[str] = (),
        may_quote: tuple[str, ...] = (),
        *,
        guided: bool = False,
        said: Iterable[str] = (),
    ) -> None:
        unspeakable = "\n".join(
            SPEAKABLE.get(name, CATCHPHRASE).sub("\n", text)
            for name, text in prompt
            if name not in ("memories", *may_quote)
        )
        whole = " ".join(text for _, text in prompt)
        self._context = Context(
            lang, tuple(names), whole, re.sub("[«»]", "", unspeakable).casefold(), LONGEST_LINE[lang]
        )
        self._guided = guided
        self._said = set(map(_letters, said))
        self.dropped: list[str] = []  # why, for each line that `lines` left out

    def lines(self, drafts: Sequence[Draft]) -> list[str]:
        """A scene's lines, with "" for each one that is dropped. Raises Fault if that is all of them."""
        spoken: list[str] = []
        for draft in drafts:
            try:
                spoken.append(self._fresh(self.speech(draft.raw, draft.speaker), spoken))
            except Fault as fault:
                spoken.append("")
                self.dropped.append(fault.kind)
        polite = [n for n, draft in enumerate(drafts) if draft.polite and spoken[n]]
        rude = [n for n in polite if too_familiar(spoken[n])]
        if len(rude) > max(1, len(polite) / 2):  # one may slip, or snap
            spoken = ["" if n in rude else text for n, text in enumerate(spoken)]
            self.dropped += ["wrong_register"] * len(rude)
        if not any(spoken):
            raise Fault(Counter(self.dropped).most_common(1)[0][0] if drafts else "wrong_shape")
        return spoken

    def speech(self, raw: str, speaker: str = "", longest: int = 0) -> str:
        """What `speaker` says or thinks. Raises Fault."""
        # A line break ends a sentence, so that a label after it is seen.
        text = self._checked(re.sub(r"(?<=\w)\s*\n", ". ", raw.strip()), speaker, longest, spoken=True)
        if _long(letters := _letters(text)) and letters in self._said:
            raise Fault("repeated")
        return text

    def prose(self, raw: str, longest: int = 0) -> str:
        """A gist or a topic. Raises Fault."""
        return self._checked(raw, "", longest, spoken=False)

    def _checked(self, raw: str, speaker: str, longest: int, spoken: bool) -> str:
        context = replace(self._context, speaker=speaker, longest=longest or self._context.longest)
        if not (text := bare(raw).strip()):
            raise Fault("garbled")
        for rule in RULES:
            if (spoken or not rule.speech_only) and (self._guided or not rule.guided_only):
                text = " ".join(rule.edit(text, context).split())
                if not text:
                    raise Fault(rule.fault)
        return text

    def _fresh(self, text: str, before: Sequence[str]) -> str:
        letters = _letters(text)
        if sum(_letters(other) == letters for other in before if other) >= (1 if _long(letters) else 2):
            raise Fault("looping")
        if self._guided and text in self._context.names:
            raise Fault("echo")
        return text


def too_familiar(line: str) -> bool:
    """Whether it is Korean that ends in plain speech and is nowhere polite."""
    return bool(PLAIN_ENDING.search(line)) and not POLITE_ENDING.search(line)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.casefold()) or text


def _long(letters: str) -> bool:
    return sum(1 if letter.isascii() else 2 for letter in letters) >= SHORTEST_REPEAT
