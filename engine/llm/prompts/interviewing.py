"""Reply: someone answers the player."""

import re

from engine.llm.client.faults import Fault
from engine.llm.client.form import Filled, Form
from engine.llm.prompts import claims
from engine.llm.prompts.layers import Layers, quoted, templates
from engine.llm.prompts.proofreading import LONGEST_LINE, Proofreader
from engine.llm.prompts.voicing import TOKENS_A_LINE
from engine.minds.interview import MENU, RINGS_A_BELL, THE_VERY_THING
from engine.minds.rules import RuleMind
from engine.sim.base.text import MAX_IDEA, Lang
from engine.sim.state.briefs import ReplyBrief, Statement
from engine.speech.grammar import grammar

KEY = "answer"
SENTENCES = 2
REMINDERS = 2


def reply_form(brief: ReplyBrief, lang: Lang, guided: bool = False) -> Form:
    """Any model is told which words of the question mean nothing to them. Only a guided one is held to that."""
    layers, reply, me = Layers(brief.setting, lang), templates("reply"), brief.me
    name, question = layers.names[me.profile.id], brief.question[:MAX_IDEA]
    own = layers.whole_mind(me)
    if re.search(MENU["plan"], question.lower()):  # else a small model recites it, whatever was asked
        own["employee"] += "\n" + reply["plan"].format(text=quoted(grammar(lang).plan(me.plan, brief.setting.roster)))
    if known := RuleMind({}).everyday(brief, lang).text:  # so that it agrees with what they tell their colleagues
        own["employee"] += "\n" + reply["own_life"].format(text=quoted(known))
    own["partner"] = layers.partner(brief.about) if brief.about else ""
    names = " ".join((*layers.names.values(), *(badge.name(lang) for badge in brief.setting.roster.values())))
    held = " ".join(text for _, text in layers.prompt(me.profile.minutes_left, [me.profile.id], **own)[1:])
    unheard = [] if known else claims.unheard_of(brief, held, names)
    closest = sorted((r for r in me.memories if r.sim >= RINGS_A_BELL), key=lambda r: -r.sim)[:REMINDERS]
    reminder = reply["reminder"].format(memory=layers.recalled(me.profile.id, closest)) if closest else ""
    if unheard:
        reminder += reply["unheard"].format(words=quoted(", ".join(unheard)))
    task = reply["task"].format(question=quoted(question), reminder=reminder, manner=reply["manner"][lang])
    prompt = layers.prompt(me.profile.minutes_left, [me.profile.id], task=task, **own)

    def read(filled: Filled) -> Statement:
        # Asked about themselves, people may well use the words that describe them.
        reader = Proofreader(lang, prompt, layers.names.values(), ("employee", "company", "project"), guided=guided)
        answer = filled[KEY]
        if unheard and guided:
            recalled = " ".join(re.findall("«.*?»", own["memories"]))
            answer = " ".join(claims.founded(answer, question, unheard, recalled, names))
        if answer or not unheard:
            return Statement(reader.speech(answer, name, SENTENCES * LONGEST_LINE[lang]))
        if closest and closest[0].sim >= THE_VERY_THING and not brief.about:
            raise Fault("unfounded")  # a memory means the same in other words, and the rule mind will tell it
        return Statement("")

    return Form("reply", prompt, {KEY: ()}, (SENTENCES + 1) * TOKENS_A_LINE[lang], read, KEY)
