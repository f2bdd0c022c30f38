"""The form for each of the four questions. The short one is here, with the greeting that tests a connection."""

from contextlib import suppress
from dataclasses import replace

from engine.llm.client.faults import Fault
from engine.llm.client.form import Filled, Form
from engine.llm.prompts.intending import intend_form
from engine.llm.prompts.interviewing import reply_form
from engine.llm.prompts.layers import Layers, rules, templates
from engine.llm.prompts.proofreading import Proofreader
from engine.llm.prompts.voicing import TOKENS_A_LINE, voice_form
from engine.sim.base.text import Lang
from engine.sim.state.briefs import AnswerBrief, Brief, Decision, IntendBrief, Statement, VoiceBrief


def form_for(brief: Brief, lang: Lang) -> Form:
    if isinstance(brief, VoiceBrief):
        return voice_form(brief, lang)
    if isinstance(brief, IntendBrief):
        return intend_form(brief, lang)
    if isinstance(brief, AnswerBrief):
        return _answer_form(brief, lang)
    return reply_form(brief, lang)


def greeting_form(lang: Lang) -> Form:
    prompt = (("rules", rules(lang)), ("task", templates("reply")["greeting"]))

    def read(filled: Filled) -> Statement:
        return Statement(Proofreader(lang, prompt).speech(filled["say"]))

    return Form("reply", prompt, {"say": ()}, 2 * TOKENS_A_LINE[lang], read)


def _answer_form(brief: AnswerBrief, lang: Lang) -> Form:
    layers, answer, me, asked = (
        Layers(brief.setting, lang),
        templates("answer"),
        brief.me.profile,
        brief.asked,
    )
    name = layers.names[me.id]
    back = replace(asked, speaker=me.id, listener=asked.speaker)
    outcomes = (
        answer["outcome"].format(key=key, name=name, direction=layers.direction(replace(back, direction=direction)))
        for key, direction in brief.outcomes.items()
    )
    task = answer["task"].format(
        asker=layers.names[asked.speaker],
        direction=layers.direction(asked),
        outcomes="\n".join(outcomes),
        choices=" or ".join(brief.outcomes),
    )
    own = layers.whole_mind(brief.me)
    prompt = layers.prompt(
        me.minutes_left, (me.id, asked.speaker), partner=layers.partner(asked.speaker), task=task, **own
    )

    def read(filled: Filled) -> Decision:
        thought = ""
        with suppress(Fault):  # the choice stands without it
            thought = Proofreader(lang, prompt, layers.names.values()).speech(filled["mutters"], name)
        return Decision(filled["choice"], thought)

    return Form("answer", prompt, {"mutters": (), "choice": tuple(brief.outcomes)}, 2 * TOKENS_A_LINE[lang], read)
