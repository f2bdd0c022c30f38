"""Keeps an interviewee from claiming what they do not know.

A small model cannot tell whether it knows: asked, it says no one time in five, whatever the question.
So in the guided profile that is settled here, by words.
"""

import re
from collections.abc import Iterator, Sequence

from engine.sim.state.briefs import ReplyBrief
from engine.speech.keywords import keywords, stem, stems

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


def unheard_of(brief: ReplyBrief, held: str, names: str) -> list[str]:
    """The words of a question of fact that occur nowhere in what they hold in mind, if those are half of it or more."""
    question = brief.question
    asks = brief.about or OTHERS.search(question) or (QUESTION.match(question) and not OWN_LIFE.search(question))
    if not asks or OPINION.search(question):
        return []
    named, known = stems(names), stems(held)
    asked = [
        word for word in dict.fromkeys(keywords(question)) if stem(word) not in named and not ASKING.fullmatch(word)
    ]
    unheard = [word for word in asked if stem(word) not in known]
    return unheard if 2 * len(unheard) >= len(asked) else []


def founded(answer: str, question: str, unheard: Sequence[str], recalled: str, names: str) -> Iterator[str]:
    """The sentences that admit ignorance, or that tell a memory without taking up the unheard-of words."""
    # Even a true memory, given as the reason for something unheard of, vouches for it.
    known = set() if WHY.search(question) else stems(recalled) - stems(names)
    strayed = False
    for sentence in SENTENCE_END.split(answer.strip()):
        words = stems(sentence)
        if ADMISSION.search(sentence) or DENIAL.search(sentence):
            sound = not strayed and not BUT.search(sentence)  # "I don't know how much" follows an invention
        else:
            sound = words.isdisjoint(map(stem, unheard)) and 2 * len(words & known) >= max(1, len(words) - 1)
        if sound:
            yield sentence
        strayed |= not sound and not sentence.endswith("?")
