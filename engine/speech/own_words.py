"""The player's sentence about someone, in that person's own mouth: "Theo has been…" becomes "I have been…".

Free text cannot be parsed, so only a sentence of the plainest shape is turned. For any other these give None.
"""

import re
from collections.abc import Iterable

FIRST_PERSON = {
    "is": "am", "isn't": "am not", "has": "have", "hasn't": "haven't", "does": "do", "doesn't": "don't", "was": "was",
    "goes": "go", "lies": "lie", "dies": "die", "ties": "tie",
}  # fmt: skip
UNCHANGING = re.compile(
    r"\w+ed|\w+n't|can|could|will|would|must|had|did|got|took|stole|lost|broke|made|went|sold|left|hid|wrote|ate|won"
    r"|told|spent|slept|bought|sent|kept|forgot|quit|met|paid|saw|gave|read"
)
OPENING = re.compile(
    r" (?P<adverbs>(?:(?:\w{3,}ly|still|never|once|always|often|just) )*)(?P<verb>[a-z']+)(?P<rest>.*)"
)
# A pronoun may mean them or someone else, and a second verb would have to agree too.
UNSURE = re.compile(r"\b(?:he|she|they|him|her|them|his|hers|their|\w+self|who)\b|(?:\b(?:and|but|or)|,) \w+s\b", re.I)


def names_in(sentence: str, names: Iterable[str]) -> bool:
    """A Korean name has its particle attached, and at most a few syllables of it."""
    suffix = "(?:이?(?:는|은|가|이|의|도|을|를|랑|와|과|한테|에게)|씨.?|님.?)?"
    return any(re.search(rf"(?<!\w){re.escape(name)}{suffix}(?!\w)", sentence) for name in names if name)


def english(sentence: str, names: Iterable[str]) -> str | None:
    """A clause with no full stop."""
    sentence = sentence.strip().rstrip(".").replace("’", "'")
    names = sorted(filter(None, names), key=len, reverse=True)
    after = next((sentence.removeprefix(name) for name in names if sentence.startswith(f"{name} ")), "")
    found = OPENING.fullmatch(after)
    if found is None or UNSURE.search(after) or names_in(after, names):
        return None
    verb = _agreeing(found["verb"])
    return verb and f"I {found['adverbs']}{verb}{found['rest']}"


def korean(sentence: str, names: Iterable[str]) -> str | None:
    """Korean needs no "I": the sentence without its subject."""
    names = sorted(filter(None, names), key=len, reverse=True)
    subject = rf"(?:{'|'.join(map(re.escape, names))})(?: ?씨| ?님|이)?[은는이가] "
    found = re.match(subject, sentence.strip())
    rest = found.string[found.end() :] if found else ""
    return rest if rest and not names_in(rest, names) else None


def _agreeing(verb: str) -> str | None:
    if verb in FIRST_PERSON:
        return FIRST_PERSON[verb]
    if UNCHANGING.fullmatch(verb):
        return verb
    if re.fullmatch(r"\w+[^su']s", verb):
        return re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|s$", "", re.sub("ies$", "y", verb))
    return None
