"""Intend: one person reflects, plans and chooses whom to approach, in a private call."""

from collections.abc import Callable

from engine.llm.faults import Fault
from engine.llm.form import Filled, Form
from engine.llm.layers import Layers, templates
from engine.llm.proofreading import Proofreader
from engine.sim.briefs import (
    INSIGHT_KINDS,
    LUNCHES,
    MODES,
    Insight,
    IntendBrief,
    Intent,
    Option,
    Outline,
    Wish,
)
from engine.sim.moves import Channel, Cue
from engine.sim.text import Lang

CAP = {"en": 340, "ko": 500}  # output tokens
LONGEST_TOPIC = 80  # characters
COPIED = 24  # characters in a row that make a topic a copy of someone's private text
CHANNELS: dict[str, Channel] = {"say": "say", "whisper": "whisper", "chat": "chat"}
OPTIONS = 5
DEEDS = ("do1", "do2")
ASIDES = ("thinks1", "thinks2")
FEWEST_WORDS = 2  # in a thought


def intend_form(brief: IntendBrief, lang: Lang) -> Form:
    layers, intend, me = Layers(brief.setting, lang), templates("intend"), brief.me
    colleagues = {layers.names[person]: person for person in brief.colleagues}
    subject = brief.reflect_on[0] if brief.reflect_on else None
    offered = brief.options[:OPTIONS]
    numbers = tuple(map(str, range(len(offered) + 1)))
    keys: dict[str, tuple[str, ...]] = dict.fromkeys(ASIDES, ())
    keys |= {"insight": (), "kind": INSIGHT_KINDS} if subject else {}
    keys |= {
        "plan": (),
        **dict.fromkeys(DEEDS, numbers),
        "topic": (),
        "with": tuple(colleagues),
        "how": tuple(CHANNELS),
    }
    keys |= {"pace": MODES, "lunch": LUNCHES, "overtime": ("yes", "no")}
    insight = ""
    if subject:
        name = intend["yourself"] if subject == me.profile.id else layers.names[subject]
        insight = intend["insight"].format(name=name, kinds=", ".join(INSIGHT_KINDS))
    options = [_option(number, option, layers) for number, option in enumerate(offered, 1)]
    task = intend["task"].format(
        occasion=intend["occasions"][brief.occasion],
        options="\n".join(options) or intend["nothing"],
        insights=insight,
        colleagues=", ".join(colleagues),
    )
    prompt = layers.prompt(me.profile.minutes_left, [me.profile.id], task=task, **layers.whole_mind(me))

    def read(filled: Filled) -> Intent:
        reader = Proofreader(lang, prompt, layers.names.values())
        faults: list[Fault] = []

        def fit(check: Callable[[str], str], key: str) -> str:
            try:
                return check(filled[key])
            except Fault as fault:
                faults.append(fault)
                return ""

        def own_words(key: str) -> str:
            return fit(lambda raw: reader.speech(raw, layers.names[me.profile.id]), key)

        plan, asides = own_words("plan"), tuple(dict.fromkeys(filter(None, map(own_words, ASIDES))))
        if not plan and not asides:
            raise faults[0]
        asides = tuple(aside for aside in asides if len(aside.split()) >= FEWEST_WORDS and aside != plan)
        chosen = dict.fromkeys(int(filled[key]) for key in DEEDS)
        wishes = [Wish(option=number - 1) for number in chosen if number]
        topic = fit(lambda raw: reader.prose(raw, LONGEST_TOPIC), "topic").rstrip(".")
        if topic and colleagues and topic != filled["with"] and not _copies(topic, me.private(lang)):
            wishes.append(Wish(None, colleagues[filled["with"]], topic, CHANNELS[filled["how"]]))
        insights: tuple[Insight, ...] = ()
        if subject and (words := own_words("insight")):
            evidence = tuple(r.memory.id for r in me.memories if subject in (*r.memory.what.people, r.memory.source))
            insights = (Insight(filled["kind"], None if subject == me.profile.id else subject, evidence, words),)
        outline = Outline(filled["pace"], filled["lunch"], filled["pace"], filled["overtime"] == "yes")
        return Intent(outline, tuple(wishes), insights, plan, asides)

    return Form("intend", prompt, keys, CAP[lang], read)


def _option(number: int, option: Option, layers: Layers) -> str:
    intend, move, now = templates("intend"), option.move, layers.setting.dice.tick
    cue = Cue(
        move.act, move.actor, move.target, option.channels[0], "polite", option.direction, now,
        other=move.other, task=option.task, topic=move.topic, story=move.story, when=move.when,
        party=move.story,
    )  # fmt: skip
    how = intend["channels"][cue.channel]
    return str(intend["option"].format(number=number, direction=layers.direction(cue), how=how))


def _copies(topic: str, private: str) -> bool:
    """A topic goes into a shared scene. Raising a secret is a choice; pasting it in is a slip."""
    topic, private = topic.casefold(), private.casefold()
    return any(topic[start : start + COPIED] in private for start in range(len(topic) - COPIED + 1))
