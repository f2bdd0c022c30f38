"""The form for each question. The short ones are here, with the greeting that tests a connection."""

from contextlib import suppress
from dataclasses import replace

from engine.llm.client.faults import Fault
from engine.llm.client.form import Filled, Form
from engine.llm.prompts import story_so_far
from engine.llm.prompts.directing import reword_form, take_form
from engine.llm.prompts.intending import intend_form
from engine.llm.prompts.interviewing import reply_form
from engine.llm.prompts.layers import Layers, rules, templates
from engine.llm.prompts.proofreading import Proofreader
from engine.llm.prompts.scheming import agenda_form
from engine.llm.prompts.voicing import TOKENS_A_LINE, said_so_far, voice_form
from engine.minds.mind import Prompt
from engine.sim.base.text import Lang
from engine.sim.state.briefs import AnswerBrief, Brief, Decision, EndingBrief, IntendBrief, Statement, VoiceBrief


def form_for(brief: Brief, lang: Lang, guided: bool = False) -> Form:
    """A brief that offers no latitude has its steps dictated, guided or not."""
    if isinstance(brief, VoiceBrief):
        if brief.draft:
            return reword_form(brief, lang)
        if brief.latitude and not guided:
            return take_form(brief, brief.latitude, lang)
        return voice_form(brief, lang)
    if isinstance(brief, IntendBrief):
        return agenda_form(brief, brief.latitude, lang) if brief.latitude and not guided else intend_form(brief, lang)
    if isinstance(brief, AnswerBrief):
        return _answer_form(brief, lang, guided)
    if isinstance(brief, EndingBrief):
        return _ending_form(brief, lang)
    return reply_form(brief, lang, guided)


def greeting_form(lang: Lang) -> Form:
    prompt = (("rules", rules(lang)), ("task", templates("reply")["greeting"]))

    def read(filled: Filled) -> Statement:
        return Statement(Proofreader(lang, prompt).speech(filled["say"]))

    return Form("reply", prompt, {"say": ()}, 2 * TOKENS_A_LINE[lang], read)


def _answer_form(brief: AnswerBrief, lang: Lang, guided: bool) -> Form:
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
    if brief.words:
        task = said_so_far([(asked.speaker, brief.words)], layers) + task
    own = layers.whole_mind(brief.me)
    prompt = layers.prompt(
        me.minutes_left, (me.id, asked.speaker), partner=layers.partner(asked.speaker), task=task, **own
    )
    return _decision_form(prompt, tuple(brief.outcomes), name, layers, guided)


def _ending_form(brief: EndingBrief, lang: Lang) -> Form:
    layers, me, question = Layers(brief.setting, lang), brief.me.profile, brief.matter.question
    task = templates("answer")["ending"]["task"].format(
        question=layers.story(question) if question else "",
        lean=brief.lean,
        endings="\n".join(f"{id}: {layers.story(tale) if tale else ''}" for id, tale in brief.endings.items()),
        choices=" or ".join(brief.endings),
    )
    own = layers.whole_mind(brief.me)
    own["memories"] += "\n" + story_so_far.told(layers, [replace(brief.matter, question=None)])
    prompt = layers.prompt(me.minutes_left, [me.id], task=task, **{name: text.strip() for name, text in own.items()})
    return _decision_form(prompt, tuple(brief.endings), layers.names[me.id], layers, guided=False)


def _decision_form(prompt: Prompt, choices: tuple[str, ...], name: str, layers: Layers, guided: bool) -> Form:
    def read(filled: Filled) -> Decision:
        thought = ""
        with suppress(Fault):  # the choice stands without it
            thought = Proofreader(layers.lang, prompt, layers.names.values(), guided=guided).speech(
                filled["mutters"], name
            )
        return Decision(filled["choice"], thought)

    keys = {"mutters": (), "choice": choices}
    return Form("answer", prompt, keys, 2 * TOKENS_A_LINE[layers.lang], read, optional=("mutters",))
