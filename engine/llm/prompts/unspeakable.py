"""Ways to tell that a line is nothing that anyone in the office would say."""

import re
import unicodedata

from engine.llm.prompts.line_context import Context, listed
from engine.speech.keywords import FUNCTION_WORD

ECHO = 40  # characters in a row from the prompt
SHORTEST_ECHO = 20  # for a line that is nothing but a piece of the prompt
LONGEST_REPEAT = 60  # characters; "no, no, no, no" is speech
SENTENCE_LONG = 5  # words
MARKUP = re.compile(
    r"[{}]|\w\|\w|```|https?://|^\d\.?$|[-_]quote\b|\b[A-Z][a-z]+_[a-z]+|^</?\w+>|</\w+>$|\w\" ?: ?\"|\ufffd"
)
UNFINISHED = re.compile(r"\b(?:the|an|and|but|because|my|your|our|their)$| a$")
LOOP = re.compile(r"(.{1,80}?)(?:\W*\1){2,}")
TWICE = re.compile(r"(\w.{20,}?)\W*\1")
# An assistant speaks of being a program, of the request, or of the text that it is writing.
_PROGRAM = (
    r"(?:an? )?(?:ai|artificial intelligence|(?:ai |large )*language model|(?:ai|virtual) (?:assistant|model)|chatbot)"
)
_TEXT = r"(?:dialog(?:ue)?|json|role-?play|(?:scene|conversation|line|response)s?(?: for this| you| between|:))"
_CANNOT = r"\bi(?: can(?:'t|not)| won't|(?:'m| am) (?:unable|not able) to)"
ASSISTANT = re.compile(
    rf"\bas {_PROGRAM},? i\b|\bi(?:'m| am) (?:just |only )?{_PROGRAM}(?:[,.!]|$| (?:and|so|but|created|trained)\b)"
    rf"|{_CANNOT} (?:assist|comply|fulfill?|help|continue|engage)(?: you)?(?: with| in)? (?:that|this|your) "
    r"(?:request|prompt|role-?play)"
    rf"|{_CANNOT} (?:assist|comply)(?: you)? with (?:that|this)\W*$"
    r"|^i'm sorry, but i can(?:'t|not) help with that\W*$"
    rf"|{_CANNOT} (?:generate|create|produce|provide|write) (?:.*\bdialogue|(?!the ).*\bcontent)\b"
    r"|\b(?:(?:re)?write|continue|revise|adjust) (?:the|this) (?:dialogue|scene)\b"
    rf"|\bhow (?:can|may) i assist\b|\bmy (?:training data|knowledge cutoff)"
    rf"|\b(?:here(?:'s| is| are)|below is) [^,.]*{_TEXT}"
    r"|(?:^|(?:저|나)는 )(?:ai|인공지능|언어 ?모델)(?: ?(?:언어 ?모델|모델|어시스턴트))?"
    r"(?:으?로서|이?라서?(?= )|입니다|이기 때문|이?므로)"
    r"|언어 ?모델로서|(?:그|이|해당|그런|이러한) 요청[은을에는]+ .*(?:수 없|어렵)습니다|생성(?:할|해 ?드릴) 수 없습니다"
    r"|(?:다음은|아래는|요청하신) .*(?:대사|대화|장면)(?:입니다|예요|이에요|[를을] (?:작성|생성))",
    re.IGNORECASE,
)
# Whole words only: most of these are also parts of innocent ones.
UNFIT = re.compile(
    r"(?i:\b(?:\w*fuck\w*|(?:bull|horse|dip)?shit(?:s|ty|ting|head|show|hole)?|f\*+\w*|(?:dumb|jack|kiss)?ass(?:holes?|es)?"
    r"|arse(?:hole)?s?|bitch\w*|bastards?|cunts?|dickheads?|piss(?:ed|ing|es)?|sluts?|whores?|retard(?:ed|s)?|wankers?"
    r"|twats?|nigg(?:er|a)s?|fag(?:got)?s?|porn\w*|rap(?:ed?|ist)|ha(?:ve|d|ving) sex"
    r"|horny|kill yourself)\b)|\bdicks?\b"
    r"|(?<![가-힣])(?:아|이런|에이)?(?:씨[발팔]|시[발팔](?![점역차택지])|존나|병신(?!년)|[ㅅㅆㅂ]ㅂ|ㅂㅅ|썅)"
    r"|개새끼|\b[이저그] ?새끼(?! ?(?:손|발|고양|강아))|새끼야|좆|지랄|미친 ?[놈년새]|섹스"
)
HANGUL = re.compile(r"[가-힣ㄱ-ㅣ]+")
LATIN = re.compile(r"[A-Za-zÀ-ÿĀ-ɏḀ-ỿ]+")
OTHER_SCRIPTS = re.compile(r"[^\W\d_A-Za-zª-ɏḀ-ỿ가-힣ㄱ-ㆎ]+")
# A stage direction with no subject, as in "Pushes Ann aside".
DEED = re.compile(
    r"(?!Thanks|Congrats|Cheers|Besides|Does|Seems|Sounds|Looks|Sometimes|Perhaps|Always|Means)"
    r"[A-Z][a-z]{2,}(?<![sui])s (\w+)(?:\.?$| (?:aside|away|off|out|an?|the|with|on|in|to|and)\b)"
)
# A small model may answer "what you mean to do" with "What I mean to do".
SECOND_PERSON = {"i": "you", "my": "your", "myself": "yourself"}
FIRST_PERSON = re.compile(rf"\b(?:{'|'.join(SECOND_PERSON)})\b")


def markup(text: str, line: Context) -> bool:
    return bool(MARKUP.search(text))


def unfinished(text: str, line: Context) -> bool:
    return bool(UNFINISHED.search(text))


def assistant(text: str, line: Context) -> bool:
    return bool(ASSISTANT.search(text.replace("’", "'")))


def swearing(text: str, line: Context) -> bool:
    return bool(UNFIT.search(line.without_names(text)))


def looping(text: str, line: Context) -> bool:
    return any(len(run[0]) > LONGEST_REPEAT for run in LOOP.finditer(text))


def third_language(text: str, line: Context) -> bool:
    """Mostly in another script, or with more of another language's small words than of English."""
    text = line.without_names(text)
    other, ours = "".join(OTHER_SCRIPTS.findall(text)), "".join(HANGUL.findall(text) + LATIN.findall(text))
    words = LATIN.findall(text.casefold())
    foreign = sum(word in listed("foreign") for word in words)
    english = sum(bool(FUNCTION_WORD.fullmatch(word)) and word not in listed("shared") for word in words)
    return len(other) > max(2, len(ours)) or (len(words) >= SENTENCE_LONG and foreign > max(1, 2 * english))


def wrong_language(text: str, line: Context) -> bool:
    """Names, jargon and the player's own terms may be in any script; the rest may not."""
    text = line.without_names(text)
    if any(word not in line.prompt and not _symbol(word) for word in OTHER_SCRIPTS.findall(text)):
        return True
    hangul = HANGUL.findall(text)
    if line.lang == "en":
        return len(hangul) > len(LATIN.findall(text)) or any(word not in line.prompt for word in hangul)
    runs = ([word.casefold() for word in LATIN.findall(run) if not word.isupper()] for run in HANGUL.split(text))
    most = SENTENCE_LONG - 1 if hangul else 2 if text.endswith("!") else 1
    return any(len(run) > most and not set(run) <= set(listed("borrowed")) for run in runs)


def recited(text: str, line: Context) -> bool:
    """Nothing but a long piece of the prompt."""
    plain = text.casefold().rstrip(".!?")
    return len(plain) >= ECHO and plain[: 2 * ECHO] in line.unspeakable


def echoing(text: str, line: Context) -> bool:
    """Any longer piece of the prompt, even with "I" for "you"."""
    plain = text.casefold().rstrip(".!?")
    wordings = (plain, FIRST_PERSON.sub(lambda word: SECOND_PERSON[word[0]], plain))
    runs = (words[at : at + ECHO] for words in wordings for at in range(max(1, len(words) - ECHO + 1)))
    restated = bool(line.speaker) and text.startswith(f"You are {line.speaker}")
    return restated or (len(plain) >= SHORTEST_ECHO and any(run in line.unspeakable for run in runs))


def numbered(text: str, line: Context) -> bool:
    """An entry of a menu in the prompt."""
    return bool(re.match(r"\d\. ", text))


def stuttering(text: str, line: Context) -> bool:
    return any(len(set(twice[1].split())) > 3 for twice in TWICE.finditer(text))


def deed(text: str, line: Context) -> bool:
    done = DEED.match(text)
    return bool(done and done[1] in line.names)


def _symbol(word: str) -> bool:
    """A lone letter, as in "π" or a face. A lone Chinese character is a word."""
    return len(word) == 1 and not unicodedata.name(word, "").startswith("CJK")
