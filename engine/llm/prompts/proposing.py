"""Propose: an incident of the model's own, as flat keys that are put together into the tables of an incident file."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from engine.llm.client.faults import Fault
from engine.llm.client.form import Filled, Form
from engine.llm.prompts.layers import Layers, templates
from engine.llm.prompts.particulars import noun_phrase
from engine.llm.prompts.proofreading import Proofreader
from engine.minds.mind import Prompt
from engine.sim.base.text import LANGS, Lang
from engine.sim.state.commissions import ProposalBrief
from engine.sim.state.incident import PROPOSED_ACTS, PROPOSED_BOUNDS
from engine.speech.grammar import grammar
from engine.speech.particles import final_sound

CAP = 1100  # output tokens
SKETCH = 300  # characters of a persona
DAYS = 2
ENDINGS = ("1", "2")
OPENING = (("b", "line1"), ("a", "line2"), ("b", "line3"))
LEANS = ("A likes B", "A dislikes B", "A stressed", "A is kind", "A is proud", "A is blunt", "A is anxious")
FEELINGS = ("proud", "relieved", "grateful", "amused", "embarrassed", "guilty", "annoyed", "hurt")
PART = re.compile(r"\{([ABab])\}")
STAND_INS = {"a": "Aquilo", "b": "Boreas"}  # for the parts, while a text is proofread
PAST = 20  # the final consonant ㅆ, in which a Korean past stem ends


def proposal_form(brief: ProposalBrief, lang: Lang) -> Form:
    layers, words = Layers(brief.setting, lang), templates("write")["proposal"]
    task = words["task"].format(
        cast="\n".join(f"{{{part.upper()}}} is {layers.profile(who, SKETCH)}" for part, who in brief.cast.items()),
        spark=brief.setting.dice.pick(words["sparks"], "spark"),
        leans="/".join(LEANS),
        feelings="/".join(FEELINGS),
        acts="/".join(PROPOSED_ACTS),
        most=PROPOSED_BOUNDS["likes"],
        reputation=PROPOSED_BOUNDS["reputation"],
    )
    keys = _keys("question", "matter", *(key for _, key in OPENING))
    for n in ENDINGS:
        keys |= {f"when{n}": LEANS} | _keys(f"say{n}", f"reply{n}", f"tale{n}") | {f"effects{n}": ()}
    prompt = layers.apart(f"{task}\nAll the keys: {', '.join(keys)}")

    def read(filled: Filled) -> dict[str, Any]:
        return _Proposal(brief, lang, prompt, filled).document()

    return Form("propose", prompt, keys, CAP, read, optional=tuple(key for key in keys if not key.endswith(lang)))


def _keys(*keys: str) -> dict[str, tuple[str, ...]]:
    return {f"{key}_{lang}": () for key in keys for lang in LANGS}


class _Proposal:
    """Whatever is wrong in the language being played raises Fault. The other language has a stand-in."""

    def __init__(self, brief: ProposalBrief, lang: Lang, prompt: Prompt, filled: Filled) -> None:
        self._lang, self._filled = lang, filled
        badges = {part: brief.setting.roster[profile.id] for part, profile in brief.cast.items()}
        self._names = {each: {p: grammar(each).short_name(badge) for p, badge in badges.items()} for each in LANGS}
        self._readers = {
            each: Proofreader(each, prompt, (*STAND_INS.values(), *self._names[each].values())) for each in LANGS
        }

    def document(self) -> dict[str, Any]:
        document = {
            "origin": "model",
            "days": DAYS,
            "cast": list(self._names[self._lang]),
            "question": self._in_both(lambda lang: self._words("question", lang)),
            "scenes": [self._scene(OPENING)],
            "endings": [self._ending(n) for n in ENDINGS],
        }
        with suppress(Fault):  # without it, they only never talk it over
            document["known_as"] = self._in_both(self._matter)
        return document

    def _ending(self, n: str) -> dict[str, Any]:
        stand_in = templates("write")["proposal"]["stand_in"]
        effects = re.split(r"[,;\n]", re.sub(r"[{}.]", "", self._filled[f"effects{n}"]))
        return self._scene((("a", f"say{n}"), ("b", f"reply{n}"))) | {
            "id": f"ending_{n}",
            "leans": {self._filled[f"when{n}"]: 1},
            "tale": stand_in | self._in_both(lambda lang: self._tale(f"tale{n}", lang)),
            "effects": [effect.strip() for effect in effects],
        }

    def _scene(self, lines: tuple[tuple[str, str], ...]) -> dict[str, Any]:
        return self._in_both(lambda lang: "\n".join(f"{part}: {self._words(key, lang, part)}" for part, key in lines))

    def _in_both(self, read: Callable[[Lang], str]) -> dict[str, str]:
        found: dict[str, str] = {}
        for lang in LANGS:
            try:
                found[lang] = read(lang)
            except Fault:
                if lang == self._lang:
                    raise
        return found

    def _matter(self, lang: Lang) -> str:
        return noun_phrase(self._filled[f"matter_{lang}"], lang, self._readers[lang], self._names[lang].values())

    def _tale(self, key: str, lang: Lang) -> str:
        """People retell it, so it loses its full stop, and in Korean its ending."""
        tale = self._words(key, lang).rstrip(".!")
        if lang == "ko":
            tale = re.sub("(?:다|어요?|습니다|음)$", "", re.sub(r"^\{(\w):[은는가]\}", r"{\1:이}", tale))
        if not re.search(r"\{[ab]\W", tale) or (lang == "ko" and final_sound(tale) != PAST):
            raise Fault("garbled")
        return tale

    def _words(self, key: str, lang: Lang, speaker: str = "") -> str:
        """It is proofread as it would be heard, with names. Those then become slots, their particles inside."""
        raw, reader = self._filled[f"{key}_{lang}"], self._readers[lang]
        # A real name may be a word too, as Will is. So it counts as one only where a part is needed and none is given.
        names = STAND_INS if speaker or PART.search(raw) else self._names[lang]
        named = PART.sub(lambda part: names[part[1].lower()], raw)
        text = reader.speech(named, names[speaker]) if speaker else reader.prose(named)
        parts = {name: part for part, name in names.items()}
        anyone = "|".join(map(re.escape, sorted(parts, key=len, reverse=True)))
        honorific = "(?: ?(?:씨|님)| [가-힣]{1,3}님|이(?=[가는를도의와한에]))?"
        mention = rf"(?<!\w)(?P<name>{anyone}){honorific}(?:(?P<owns>['’]s)|(?P<particle>[가-힣]+))?(?!\w)"

        def slot(found: re.Match[str]) -> str:
            form = ".s" if found["owns"] else f":{found['particle']}" if found["particle"] else ""
            return f"{{{parts[found['name']]}{form}}}"

        return re.sub(mention, slot, text)
