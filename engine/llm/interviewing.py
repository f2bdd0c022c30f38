"""Reply: someone answers the player, and claims nothing that they do not know.

A small model cannot tell whether it knows: asked, it says no one time in five, whatever the question.
So that is settled here, by words.
"""

import re
from itertools import takewhile

from engine.llm.faults import Fault
from engine.llm.form import Filled, Form
from engine.llm.layers import Layers, quoted, templates
from engine.llm.proofreading import LONGEST_LINE, Proofreader
from engine.llm.voicing import TOKENS_A_LINE
from engine.minds.interview import MENU, RINGS_A_BELL, THE_VERY_THING
from engine.sim.briefs import ReplyBrief, Statement
from engine.sim.inputs import MAX_IDEA
from engine.sim.text import Lang
from engine.speech.grammar import grammar
from engine.speech.keywords import keywords, stem, stems

KEY = "answer"
SENTENCES = 2
REMINDERS = 2
SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
# Only the one asked can say what they think or how they live, so there is nothing to check it against.
OPINION = re.compile(
    r"\b(?:think|feel|like|love|hate|trust|should|would|how(?: are| is|['’]s))\b|어때|어떠|어떤|생각|좋아|싫어|믿|친해",
    re.IGNORECASE,
)
OWN_LIFE = re.compile(r"\byour?\b", re.IGNORECASE)
OTHERS = re.compile(
    r"\b(?:who|(?:any|some)(?:one|body)|see|heard?|know|remember)\b|누가|누구|\w(?:[이가]|께서) ", re.IGNORECASE
)
QUESTION = re.compile(r"^(?:wh\w+|how|is|are|was|were|did|does|ha[sd]|have|will|tell me)\b.* ", re.IGNORECASE)
# The words of asking, which say nothing of what is asked about.
ASKING = re.compile(
    r"say|said|tell|told|know|heard?|see|saw|remember|happen\w*|really|true|today|yesterday|lately|ever|go(?:ing)?|get|got"
    r"|new|news|gossip|rumou?rs?|누[가구]\w*|어디\w*|언제\w*|뭐\w*|무슨|얘기\w*|정말|진짜|오늘|어제|요즘|적|일|소[문식]\w*|알아\w*|들었\w*"
)
ADMISSION = re.compile(
    r"\b(?:no (?:idea|clue)|not (?:sure|aware)|news to me|first i.ve heard|never heard|beats me|nothing new)\b"
    r"|(?:\bnot|n['’]t) (?:\w+ )?(?:know|heard?|recall|remember|noticed?)\b"
    r"|모르|몰라|몰랐|처음 듣|들은 [게적바].*없|못 들|기억이? ?안|안 들[은었]|듣[지도] 못",
    re.IGNORECASE,
)
DENIAL = re.compile(r"^(?:No|아니요|아뇨)[.!]$|\bI(?:['’]ve| have)? (?:never|haven.t|didn.t)\b|적[이은]? 없")
WHY = re.compile(r"\bwhy\b|왜", re.IGNORECASE)
BUT = re.compile(r"\bbut\b|지만|는데,? ")


def reply_form(brief: ReplyBrief, lang: Lang) -> Form:
    layers, reply, me = Layers(brief.setting, lang), templates("reply"), brief.me
    name, question = layers.names[me.profile.id], brief.question[:MAX_IDEA]
    own = layers.whole_mind(me)
    if re.search(MENU["plan"], question.lower()):  # else a small model recites it, whatever was asked
        own["employee"] += "\n" + reply["plan"].format(text=quoted(grammar(lang).plan(me.plan, brief.setting.roster)))
    own["partner"] = layers.partner(brief.about) if brief.about else ""
    names = stems(" ".join(badge.name(lang) for badge in brief.setting.roster.values())) | stems(
        " ".join(layers.names.values())
    )
    held = stems(" ".join(text for _, text in layers.prompt(me.profile.minutes_left, [me.profile.id], **own)[1:]))
    unheard = _unheard(brief, held, names)
    closest = sorted((r for r in me.memories if r.sim >= RINGS_A_BELL), key=lambda r: -r.sim)[:REMINDERS]
    reminder = reply["reminder"].format(memory=layers.recalled(me.profile.id, closest)) if closest else ""
    if unheard:
        reminder += reply["unheard"].format(words=quoted(", ".join(unheard)))
    task = reply["task"].format(question=quoted(question), reminder=reminder, manner=reply["manner"][lang])
    prompt = layers.prompt(me.profile.minutes_left, [me.profile.id], task=task, **own)

    def read(filled: Filled) -> Statement:
        # Asked about themselves, people may well use the words that describe them.
        reader = Proofreader(lang, prompt, layers.names.values(), may_quote=("employee", "company", "project"))
        sentences = SENTENCE_END.split(filled[KEY].strip())
        if unheard:
            recalled = stems(" ".join(re.findall("«.*?»", own["memories"]))) - names
            # Even a true memory, given as the reason for something unheard of, vouches for it.
            sentences = _founded(sentences, set(map(stem, unheard)), set() if WHY.search(question) else recalled)
        if sentences:
            return Statement(reader.speech(" ".join(sentences), name, SENTENCES * LONGEST_LINE[lang]))
        if closest and closest[0].sim >= THE_VERY_THING and not brief.about:
            raise Fault("unfounded")  # a memory means the same in other words, and the rule mind will tell it
        return Statement("")

    return Form("reply", prompt, {KEY: ()}, (SENTENCES + 1) * TOKENS_A_LINE[lang], read, KEY)


def _of_fact(brief: ReplyBrief) -> bool:
    question = brief.question
    asks = brief.about or OTHERS.search(question) or (QUESTION.match(question) and not OWN_LIFE.search(question))
    return bool(asks) and not OPINION.search(question)


def _unheard(brief: ReplyBrief, held: set[str], names: set[str]) -> list[str]:
    """The words of a question of fact that occur nowhere in their mind, if those are half of it or more."""
    if not _of_fact(brief):
        return []
    asked = [
        word
        for word in dict.fromkeys(keywords(brief.question))
        if stem(word) not in names and not ASKING.fullmatch(word)
    ]
    unheard = [word for word in asked if stem(word) not in held]
    return unheard if 2 * len(unheard) >= len(asked) else []


def _founded(sentences: list[str], unheard: set[str], recalled: set[str]) -> list[str]:
    """Those that admit ignorance, or that tell a memory without taking up the question's unknown words."""

    def founded(sentence: str) -> bool:
        if ADMISSION.search(sentence) or DENIAL.search(sentence):
            return not BUT.search(sentence)
        words = stems(sentence)
        return words.isdisjoint(unheard) and 2 * len(words & recalled) >= max(1, len(words) - 1)

    return list(takewhile(founded, sentences))
