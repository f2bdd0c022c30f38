"""Decides whether a model's words may reach a bubble or a memory, and tidies those that may."""

import re
from collections.abc import Iterable

from engine.llm.client.faults import Fault
from engine.llm.prompts.layers import bare
from engine.minds.mind import Prompt
from engine.sim.base.text import Lang

LONGEST_LINE = {"en": 160, "ko": 100}  # characters
ECHO = 40  # characters in a row from the prompt
SHORTEST_ECHO = 20  # for a line that is nothing but a piece of the prompt
QUOTES = "\"“”'‘’`"
STAGE_DIRECTION = re.compile(
    r"^\*[^*]{1,40}\*(?= [^a-z])|(?<=[.!?] )\*[^*]{1,40}\*$|^\([^)]{1,40}\)|^\[[^\]]{1,40}\]"
    r"|\([a-z]+(?:s|ing)\)"
)
# A stage direction with no subject, as in "Pushes Ann aside".
DEED = re.compile(
    r"(?!Thanks|Congrats|Cheers|Besides|Does|Seems|Sounds|Looks|Sometimes|Perhaps|Always|Means)"
    r"[A-Z][a-z]{2,}(?<![sui])s (\w+)"
)
# A small model may answer "what you mean to do" with "What I mean to do".
SECOND_PERSON = {"i": "you", "my": "your", "myself": "yourself"}
FIRST_PERSON = re.compile(rf"\b(?:{'|'.join(SECOND_PERSON)})\b")
MUTTERING = re.compile(r".*\bI mutter\b[^'\"“]*['\"“](.+)['\"”]\.?$")
CATCHPHRASE = re.compile(r'["“][^"”]*["”]')
# People do repeat a memory, the name of a task or project, news or their catchphrase. They do not recite the rest.
SPEAKABLE = {"task": re.compile(r"«[^»]*»"), "project": re.compile(r"«[^:»]*")}
MARKUP = re.compile(r"[{}|]|</?\w+>|```|https?://|^\d\.?$|[-_]quote\b|\b[A-Z][a-z]+_[a-z]+")
LABEL = re.compile(r"^(\w+(?: \w+)?):\s")
# Any other capitalised word before a colon is taken for a speaker's name.
HEADINGS = (
    "Update",
    "Reminder",
    "Question",
    "Note",
    "Warning",
    "Spoiler",
    "Translation",
    "Correction",
    "Look",
)
LOOP = re.compile(r"(\w.{5,}?)(?:\W*\1){3}|(\S)\2{14}|(\w.{20,}?)\W*\3")
ASSISTANT = re.compile(
    r"\bas an ai\b|\bas a (?:large )?language model\b|\bi(?:'m| am) an ai\b"
    r"|\b(?:can(?:'t|not)|unable to) (?:assist|comply|fulfil)"
    r"|\bhow (?:can|may) i assist\b|(?:ai|인공지능|언어 ?모델)(?:으)?로서",
    re.IGNORECASE,
)
UNFIT = re.compile(
    r"\b(?:\w*(?:fuck|shit(?!ake|ori))\w*|f\*+\w*|(?:dumb|jack|kiss)?ass(?:hole)?s?|arse(?:hole)?s?|bitch\w*|bastards?"
    r"|cunts?|dick(?:head)?s?|piss\w*|sluts?|whores?|retard(?:ed|s)?|nigg[ae]\w*|fag(?:got)?s?|porn\w*|rap(?:ed?|ist)"
    r"|sexy?|horny|kill yourself)\b|[씨시]발(?!점)|ㅅㅂ|ㅂㅅ|병신|새끼(?!손|발)|좆|지랄|존나|미친[놈년]|섹스",
    re.IGNORECASE,
)
HANGUL = re.compile(r"[가-힣ㄱ-ㅣ]+")
PLAIN_ENDING = re.compile(r"[다야어아지냐니자해돼래게걸군워봐줘라까][.!?…~ ]*$")
POLITE_ENDING = re.compile(r"(?:[요죠]|니[다까]|시[오다]|^[네예넵넹])(?![가-힣])")
LATIN = re.compile(r"[A-Za-zÀ-ÿ]+")
OTHER_SCRIPTS = re.compile(r"[\u0400-\u06ff\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff\ufffd]+")


class Proofreader:
    def __init__(self, lang: Lang, prompt: Prompt, names: Iterable[str] = (), may_quote: tuple[str, ...] = ()) -> None:
        self._lang = lang
        self._names = tuple(names)
        self._prompt = " ".join(text for _, text in prompt)
        unspeakable = (
            SPEAKABLE.get(name, CATCHPHRASE).sub("\n", text)
            for name, text in prompt
            if name not in ("memories", *may_quote)
        )
        self._unspeakable = re.sub("[«»]", "", "\n".join(unspeakable)).casefold()

    def speech(self, raw: str, speaker: str = "", longest: int = 0) -> str:
        """What `speaker` says or thinks. Raises Fault."""
        text = MUTTERING.sub(r"\1", bare(raw)).removeprefix("Quote: ")
        if speaker:
            me = re.escape(speaker)
            text = re.sub(rf"^{me}\d*(?::| \([^)]*\):?)\s*", "", text)
            text = re.sub(rf" ?\({me}\)|(?<=[.!?]) {me}\.$", "", text)
            if narrated := re.match(rf"{me}\b[^\"“]*? [\"“'](.+)[\"”'][.,]?$", text):
                text = narrated[1]
            elif re.match(rf"{me}(?: (?:[a-z]+(?:s|ed|ly)|felt|said|told|had|will)\b|[은는] .*다\.?$)", text):
                raise Fault("narrated")
            if text.startswith(f"You are {speaker}"):
                raise Fault("echo")
            # Small models often have people address themselves.
            text = re.sub(rf"^{me}, |(?:,|(?<=Hey)|(?<=Hi)|(?<=Thanks)) {me}(?=[,.?!])", "", text)
        text = _unquoted(bare(STAGE_DIRECTION.sub("", text).replace("*", "")))
        if (deed := DEED.match(text)) and deed[1] in self._names:
            raise Fault("narrated")
        label = LABEL.match(text)
        stranger = label and label[1].istitle() and label[1] not in HEADINGS and not label[1].endswith("ly")
        if stranger or any(f"{name}:" in text for name in self._names):
            raise Fault("wrong_speaker")
        return self.prose(re.sub(",$", ".", text[:1].upper() + text[1:]), longest)

    def prose(self, raw: str, longest: int = 0) -> str:
        """A gist, a topic or a line. Raises Fault."""
        text = _unquoted(bare(raw))
        if not text or MARKUP.search(text):
            raise Fault("garbled")
        if ASSISTANT.search(text):
            raise Fault("refusal")
        if UNFIT.search(self._without_names(text)):
            raise Fault("unfit")
        if LOOP.search(text):
            raise Fault("looping")
        plain = text.casefold().rstrip(".!?")
        if self._echoes(plain) or self._echoes(FIRST_PERSON.sub(lambda word: SECOND_PERSON[word[0]], plain)):
            raise Fault("echo")
        if not self._in_language(text):
            raise Fault("wrong_language")
        return _shortened(text, longest or LONGEST_LINE[self._lang])

    def _echoes(self, text: str) -> bool:
        runs = (text[start : start + ECHO] for start in range(max(1, len(text) - ECHO + 1)))
        return len(text) >= SHORTEST_ECHO and any(run in self._unspeakable for run in runs)

    def _without_names(self, text: str) -> str:
        for name in self._names:
            text = text.replace(name, "")
        return text

    def _in_language(self, text: str) -> bool:
        """Names, jargon and the player's own terms may be in any script; the rest may not."""
        text = self._without_names(text)
        if any(word not in self._prompt for word in OTHER_SCRIPTS.findall(text)):
            return False
        hangul, latin = HANGUL.findall(text), LATIN.findall(text)
        if self._lang == "en":
            return len(hangul) <= len(latin) and all(word in self._prompt for word in hangul)
        return 2 * len(hangul) >= len(latin) or (len(latin) == 1 and latin[0].isupper())


def too_familiar(line: str) -> bool:
    """Whether it is Korean that ends in plain speech and is nowhere polite."""
    return bool(PLAIN_ENDING.search(line)) and not POLITE_ENDING.search(line)


def _unquoted(text: str) -> str:
    if len(text) > 2 and text[0] in QUOTES and text[-2] in QUOTES and text[-1] == ".":
        text = f"{text[:-2].rstrip('.')}.{text[-2]}"
    return text[1:-1].strip() if len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES else text


def _shortened(text: str, longest: int) -> str:
    """As many whole sentences as fit."""
    if len(text) <= longest:
        return text
    ends = [end.end() for end in re.finditer(r"[.!?…](?= )", text[: longest + 1])]
    if not ends:
        raise Fault("rambling")
    return text[: ends[-1]]
