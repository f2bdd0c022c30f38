"""Intend: one person reflects, plans and chooses whom to approach, in a private call."""

import re
from collections.abc import Callable
from dataclasses import replace

from engine.llm.client.faults import Fault
from engine.llm.client.form import Filled, Form
from engine.llm.prompts.discretion import gives_away
from engine.llm.prompts.layers import Layers, templates
from engine.llm.prompts.proofreading import Proofreader
from engine.llm.prompts.reflecting import Reflection
from engine.sim.base.text import Lang
from engine.sim.state.briefs import IntendBrief, Intent, Option, Outline, Wish
from engine.sim.state.scene import Channel, Cue
from engine.sim.vocab.routine import MODES

CAP = {"en": 260, "ko": 400}  # output tokens
LONGEST_TOPIC = 80  # characters
CHANNELS: dict[str, Channel] = {"say": "say", "whisper": "whisper"}
DAYS = {mode: Outline(mode, "lounge", mode) for mode in MODES} | {"overtime": Outline("focus", "desk", "focus", True)}
OPTIONS = 4
ASIDE = "mutters"
PLAN = {"en": "I_will", "ko": "plan"}  # the first draws an answer in the first person, but in English
FEWEST_WORDS = 2  # in a thought or a plan
# A topic that is a sentence is their plan or their thought over again, and those stay private.
SENTENCE = re.compile(
    r"\b(?:I|me|we|you|let's)\b|\. |[!?]|(?:[했한겠이없있]다|[했없있싶]어요?|해요|야지)$", re.IGNORECASE
)
# The model carries on with its prompt, not as the person.
PROMPT_AGAIN = re.compile(r"Your?\b|\d\. ")


def intend_form(brief: IntendBrief, lang: Lang) -> Form:
    layers, intend, me = Layers(brief.setting, lang), templates("intend"), brief.me
    colleagues = {layers.names[person]: person for person in brief.colleagues}
    reflection = Reflection(brief, layers, templates("intend")["insight"])
    offered = brief.options[:OPTIONS]
    keys: dict[str, tuple[str, ...]] = {ASIDE: ()}
    keys |= reflection.keys
    keys |= {
        PLAN[lang]: (),
        "do": tuple(map(str, range(len(offered) + 1))),
        "topic": (),
        "with": tuple(colleagues),
        "how": tuple(CHANNELS),
        "day": tuple(DAYS),
    }
    options = [_option(number, option, layers) for number, option in enumerate(offered, 1)]
    task = intend["task"].format(
        occasion=intend["occasions"][brief.occasion],
        options="\n".join(options) or intend["nothing"],
        insights=reflection.task,
        plan=PLAN[lang],
        days="/".join(DAYS),
    )
    prompt = layers.prompt(me.profile.minutes_left, [me.profile.id], task=task, **layers.whole_mind(me))

    def read(filled: Filled) -> Intent:
        reader = Proofreader(lang, prompt, layers.names.values(), guided=True)
        faults: list[Fault] = []

        def fit(check: Callable[[str], str], key: str) -> str:
            try:
                return check(filled[key])
            except Fault as fault:
                faults.append(fault)
                return ""

        def own_words(key: str) -> str:
            return fit(lambda raw: reader.speech(raw, layers.names[me.profile.id]), key)

        plan, aside = own_words(PLAN[lang]), own_words(ASIDE)
        if not plan and not aside:
            raise faults[0]
        plan, aside = (
            "" if PROMPT_AGAIN.match(words) or len(words.split()) < FEWEST_WORDS else words for words in (plan, aside)
        )
        asides = (aside,) if aside and aside != plan else ()
        wishes = [Wish(option=int(filled["do"]) - 1)] if int(filled["do"]) else []
        topic = fit(lambda raw: reader.prose(raw, LONGEST_TOPIC), "topic").rstrip(".,")
        usable = colleagues and topic and topic != filled["with"] and not SENTENCE.search(topic)
        if usable and not gives_away(topic, me, layers, me.secrets):
            wishes.append(Wish(None, colleagues[filled["with"]], topic, CHANNELS[filled["how"]]))
        insights = reflection.read(filled["kind"], own_words("insight")) if reflection.keys else ()
        return Intent(DAYS[filled["day"]], tuple(wishes), insights, plan, asides)

    return Form("intend", prompt, keys, CAP[lang], read)


def _option(number: int, option: Option, layers: Layers) -> str:
    intend, move, now = templates("intend"), option.move, layers.setting.dice.tick
    cue = Cue(
        move.act, move.actor, move.target, option.channels[0], "polite", option.direction, now,
        other=move.other, task=option.task, topic=move.topic, story=move.story, when=move.when,
        party=move.story,
    )  # fmt: skip
    how = intend["channels"][cue.channel]
    return str(
        intend["option"].format(number=number, direction=layers.direction(cue, replace(cue, listener=None)), how=how)
    )
