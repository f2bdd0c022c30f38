"""The form for each of the four questions. The two short ones are here."""

from contextlib import suppress
from dataclasses import replace

from engine.llm.faults import Fault
from engine.llm.form import Filled, Form
from engine.llm.intending import intend_form
from engine.llm.layers import Layers, quoted, rules, templates
from engine.llm.proofreading import LONGEST_LINE, Proofreader
from engine.llm.voicing import TOKENS_A_LINE, voice_form
from engine.minds.mind import Prompt
from engine.sim.briefs import AnswerBrief, Brief, Decision, IntendBrief, ReplyBrief, Statement, VoiceBrief
from engine.sim.inputs import MAX_IDEA
from engine.sim.text import Lang
from engine.speech.grammar import grammar

REMINDS = 0.3  # the relevance from which a memory bears on a question
SENTENCES = 3  # in an answer to the player


def form_for(brief: Brief, lang: Lang) -> Form:
    if isinstance(brief, VoiceBrief):
        return voice_form(brief, lang)
    if isinstance(brief, IntendBrief):
        return intend_form(brief, lang)
    if isinstance(brief, AnswerBrief):
        return _answer_form(brief, lang)
    return _reply_form(brief, lang)


def greeting_form(lang: Lang) -> Form:
    return _statement_form((("rules", rules(lang)), ("task", templates("reply")["greeting"])), lang, "")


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
            thought = Proofreader(lang, prompt, layers.names.values()).speech(filled["thought"], name)
        return Decision(filled["choice"], thought)

    return Form("answer", prompt, {"thought": (), "choice": tuple(brief.outcomes)}, 2 * TOKENS_A_LINE[lang], read)


def _reply_form(brief: ReplyBrief, lang: Lang) -> Form:
    layers, reply, me = Layers(brief.setting, lang), templates("reply"), brief.me
    name = layers.names[me.profile.id]
    own = layers.whole_mind(me)
    own["employee"] += "\n" + reply["plan"].format(text=quoted(grammar(lang).plan(me.plan, brief.setting.roster)))
    closest = max(me.memories, key=lambda recalled: recalled.sim, default=None)
    reminder = ""
    if closest and closest.sim >= REMINDS:
        reminder = reply["reminder"].format(memory=layers.recalled(me.profile.id, [closest]))
    prompt = layers.prompt(
        me.profile.minutes_left,
        [me.profile.id],
        partner=layers.partner(brief.about) if brief.about else "",
        task=reply["task"].format(question=quoted(brief.question[:MAX_IDEA]), name=name, reminder=reminder),
        **own,
    )
    return _statement_form(prompt, lang, name)


def _statement_form(prompt: Prompt, lang: Lang, speaker: str) -> Form:
    def read(filled: Filled) -> Statement:
        # Asked about themselves, people may well use the words that describe them.
        reader = Proofreader(lang, prompt, may_quote=("employee", "company"))
        return Statement(reader.speech(filled["say"], speaker, SENTENCES * LONGEST_LINE[lang]))

    return Form("reply", prompt, {"say": ()}, SENTENCES * TOKENS_A_LINE[lang], read)
