"""Reply: someone answers the player, and claims nothing that they do not know."""

import re

from engine.llm.form import Filled, Form
from engine.llm.layers import Layers, quoted, templates
from engine.llm.proofreading import LONGEST_LINE, Proofreader
from engine.llm.voicing import TOKENS_A_LINE
from engine.minds.interview import MENU, RINGS_A_BELL
from engine.sim.briefs import ReplyBrief, Statement
from engine.sim.inputs import MAX_IDEA
from engine.sim.text import Lang
from engine.speech.grammar import grammar
from engine.speech.keywords import stems

SENTENCES = 3
REMINDERS = 2
ADMISSION = re.compile(
    r"\b(?:no (?:idea|clue)|not (?:sure|aware)|news to me|first i.ve heard|never heard|beats me)\b"
    r"|(?:\bnot|n['’]t) (?:\w+ )?(?:know|heard?|recall|remember|noticed?)\b"
    r"|모르|몰라|몰랐|처음 듣|들은 [게적].*없|못 들",
    re.IGNORECASE,
)
SENTENCE_END = re.compile(r"(?<=[.!?])\s")
BUT = re.compile(r"\bbut\b|지만|는데,? ")
WHO = re.compile(r"\bwho\b|누가", re.IGNORECASE)
# Only the one asked can say what they think, so there is nothing to check it against.
OPINION = re.compile(r"\byour?\b|\blike\b|\bhow\b|어때|어떠|어떤|어떻게|생각|좋아|싫어|믿|친해", re.IGNORECASE)


def reply_form(brief: ReplyBrief, lang: Lang) -> Form:
    layers, reply, me = Layers(brief.setting, lang), templates("reply"), brief.me
    name, question = layers.names[me.profile.id], brief.question[:MAX_IDEA]
    own = layers.whole_mind(me)
    if re.search(MENU["plan"], question.lower()):  # else a small model recites it, whatever was asked
        own["employee"] += "\n" + reply["plan"].format(text=quoted(grammar(lang).plan(me.plan, brief.setting.roster)))
    own["partner"] = layers.partner(brief.about) if brief.about else ""
    held = " ".join(text for _, text in layers.prompt(me.profile.minutes_left, [me.profile.id], **own)[1:])
    unheard = _unheard(brief, held, layers)
    closest = sorted((r for r in me.memories if r.sim >= RINGS_A_BELL), key=lambda r: -r.sim)[:REMINDERS]
    reminder = reply["reminder"].format(memory=layers.recalled(me.profile.id, closest)) if closest else ""
    task = reply["task"].format(question=quoted(question), name=name, reminder=reply["blank"] if unheard else reminder)
    prompt = layers.prompt(me.profile.minutes_left, [me.profile.id], task=task, **own)

    def read(filled: Filled) -> Statement:
        # Asked about themselves, people may well use the words that describe them.
        reader = Proofreader(lang, prompt, layers.names.values(), may_quote=("employee", "company", "project"))
        # A model that has just said that it does not know may go on to invent, and so may one asked a leading question.
        if filled["knows"] == "no" or unheard & stems(filled["answers"]):
            first = SENTENCE_END.split(filled["answers"].strip())[0]
            admits = ADMISSION.search(first) and not BUT.search(first)
            return Statement(reader.speech(first, name) if admits else "")
        return Statement(reader.speech(filled["answers"], name, SENTENCES * LONGEST_LINE[lang]))

    cap = SENTENCES * TOKENS_A_LINE[lang]
    return Form("reply", prompt, {"knows": ("yes", "no"), "answers": ()}, cap, read, "answers")


def _unheard(brief: ReplyBrief, held: str, layers: Layers) -> set[str]:
    """The keywords of a question about what others did, if nothing that they hold in mind has any of them."""
    if OPINION.search(brief.question) or not (brief.about or WHO.search(brief.question)):
        return set()
    if not brief.about and any(r.sim >= RINGS_A_BELL for r in brief.me.memories):
        return set()  # it was found by meaning
    asked = stems(WHO.sub("", brief.question)) - stems(" ".join(layers.names.values()))
    return asked if asked.isdisjoint(stems(held)) else set()
