"""Finds the words in a free text that say what its person is like. They are in assets/offices/plain_words.toml.

A word is passed over if it may be denied, or be about someone else: to miss one does less harm than to misread it.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from engine.folders import ASSETS
from engine.office.spelling import other_names
from engine.sim.vocab.qualities import TRAITS

HANGUL = re.compile("[가-힣]")
FINALS = 28  # Hangul syllables come in runs of this many, which differ only in the final consonant
FINAL_N = 4  # the place in a run of the one that ends in ㄴ, as a word does that describes the next
REACH = 4  # words after a Korean one, within which it may be denied


class Meaning(NamedTuple):
    field: str
    value: str


@cache
def table() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "offices" / "plain_words.toml").read_text(encoding="utf-8"))


@cache
def listed(section: str, key: str) -> tuple[str, ...]:
    return _entries(table()[section][key])


def plain(text: str) -> str:
    """In lower case, with no hyphen in a word and no contracted "not"."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    text = re.sub(r"\bcan(?:'t| not)\b", "cannot", text).replace("n't", " not")
    return re.sub(r"[^\S\n]+", " ", re.sub(r"(?<=\w)[-_](?=\w)", " ", text))


def pattern(entry: str) -> re.Pattern[str]:
    words = [word.split("/") for word in entry.split()]
    if not HANGUL.search(entry):
        gap = f" (?:(?:{_either('en', 'adverbs')}) )?"
        return re.compile(r"\b" + gap.join(f"(?:{'|'.join(map(re.escape, each))})" for each in words) + r"(?![a-z'])")
    gap = f"(?:{_either('ko', 'particles')})? ?(?:(?:{_either('ko', 'adverbs')}) ){{0,2}}"
    return re.compile(r"(?<!\w)" + gap.join(f"(?:{'|'.join(map(_stem, each))})" for each in words))


@lru_cache(maxsize=1024)
def meanings(text: str) -> tuple[Meaning, ...]:
    """In the order of the text, and as often as it says each."""
    found = []
    for sentence in filter(str.strip, re.split(r"[.!?;\n。]", plain(text))):
        for match, meaning in _longest(sentence):
            korean = HANGUL.search(sentence, match.start(), match.end() + 1)
            spoilt = _spoilt_in_korean if korean else _spoilt_in_english
            if meaning and not spoilt(match, meaning.field == "ambition"):
                found.append(meaning)
    return tuple(found)


def _entries(words: str) -> tuple[str, ...]:
    return tuple(" ".join(entry.split()) for entry in words.split(","))


@cache
def _either(section: str, key: str) -> str:
    return "|".join(sorted(listed(section, key), key=len, reverse=True))


def _stem(word: str) -> str:
    if not word.endswith("-"):
        return re.escape(word)
    last = word[-2]
    return word[:-2] + (last if _final(last) else f"[{last}-{chr(ord(last) + FINALS - 1)}]")


def _final(syllable: str) -> int:
    return (ord(syllable) - ord("가")) % FINALS if HANGUL.match(syllable) else 0


@cache
def _known() -> list[tuple[str, Meaning | None]]:
    known: list[tuple[str, Meaning | None]] = [(entry, None) for entry in listed("other", "idioms")]
    for field, values in table()["means"].items():
        known += [(entry, Meaning(field, value)) for value, words in values.items() for entry in _entries(words)]
    known += [(plain(trait), Meaning("traits", trait)) for trait in TRAITS]
    for field, group in (("traits", "trait"), ("type", "type")):
        known += [(plain(name), Meaning(field, id)) for id, names in other_names()[group].items() for name in names]
    return known


_compiled = cache(pattern)


def _longest(sentence: str) -> Iterator[tuple[re.Match[str], Meaning | None]]:
    # Compiling every entry would hold up the start of the game, so only those are tried whose first word is there.
    likely = (
        (entry, meaning)
        for entry, meaning in _known()
        if any((word[:-2] if word.endswith("-") else word) in sentence for word in entry.split()[0].split("/"))
    )
    matches = [(match, meaning) for entry, meaning in likely for match in _compiled(entry).finditer(sentence)]
    reached = 0
    for match, meaning in sorted(matches, key=lambda each: (each[0].start(), -each[0].end())):
        if match.start() >= reached:
            reached = match.end()
            yield match, meaning


def _has(words: str, *keys: str) -> bool:
    return any(re.search(rf"\b(?:{_either('en', key)})\b", words) for key in keys)


def _opens_with(words: str, key: str) -> bool:
    return bool(re.match(rf" ?(?:{_either('en', key)})\b", words))


def _spoilt_in_english(match: re.Match[str], wished: bool) -> bool:
    before, after = match.string[: match.start()], match.string[match.end() :]
    clause = re.split(rf"\b(?<!anything )(?:{_either('en', 'turns')})\b", before)[-1]
    *earlier, phrase = re.split(r"[,:(—–]| - |\band\b", clause)
    denials = ("denials",) if wished else ("denials", "wishes")
    relation = rf"(?:\b(?:{_either('en', 'owners')})|'s) (?:\w+ )?(?:{_either('en', 'relations')})\b"
    spoken_of = list(re.finditer(relation, clause))
    if spoken_of and not _has(clause[spoken_of[-1].end() :], "subjects"):
        return True
    if _has(phrase, *denials, "others") or _opens_with(after, "others"):
        return True
    if wished:
        return False
    if _has(phrase, "pointers") or (_opens_with(after, "relations") and _has(phrase, "owners")):
        return True
    if _is_object(phrase) or (re.search(r"\bhas\b", phrase) and _opens_with(after, "relations")):
        return True
    if " " in match[0] and match[0].split()[0].endswith("s"):  # a verb of its own, and so no item of a list
        return False
    for previous in reversed(earlier):
        if _opens_with(phrase, "fresh"):
            break
        # "Raised by a strict, hot-tempered father" has yet to say who.
        unfinished = re.search(rf"\b(?:{_either('en', 'pointers')}) (?:{_either('en', 'articles')}) \w+ ?$", previous)
        if _has(previous, *denials) or (unfinished and not re.fullmatch(r" ?(?:[,:(].*|(?:and|but)\b.*)?", after)):
            return True
        phrase = previous
    return False


def _is_object(phrase: str) -> bool:
    """Whether what comes next is what a verb is done to: "writes romantic novels"."""
    words = [word for word in phrase.split() if word not in (*listed("en", "articles"), *listed("en", "adverbs"))]
    return bool(words and re.search(r"[^su]s$", words[-1])) and words[-1] not in listed("en", "links")


def _spoilt_in_korean(match: re.Match[str], wished: bool) -> bool:
    before = match.string[: match.start()]
    # The rest of the word itself, and then the words that follow it.
    ending, *following = re.split(r"[,:()]", match.string[match.end() :])[0].split(" ")
    words = [match[0].split()[-1] + ending, *filter(None, following)][: 1 + REACH]
    clause = words[: next((at + 1 for at, pair in enumerate(pairwise(words)) if _ends_clause(*pair)), None)]
    rest = " ".join([ending, *clause[1:]])
    if set(before.split()[-1:]) & set(listed("ko", "denials_before")) or set(clause[1:]) & set(
        listed("ko", "denial_words")
    ):
        return True
    if re.search(_either("ko", "denials"), rest) or (not wished and re.search(_either("ko", "wishes"), rest)):
        return True
    subjects = list(re.finditer(rf"(?<!\w)(?:{_either('ko', 'relations')})(?:님|들)?[이가은는] ", before))
    if subjects and not re.search(r"지만|[는은한인]데|서 |본인|자기|자신", before[subjects[-1].end() :]):
        return True
    return not wished and (bool(re.match(_either("ko", "cases"), ending)) or _describes_another(words))


def _ends_clause(word: str, following: str) -> bool:
    runs_on = word.endswith(listed("ko", "not_joints")) or following.startswith(listed("ko", "auxiliaries"))
    return word.endswith(listed("ko", "joints")) and not runs_on


def _describes_another(words: list[str]) -> bool:
    """As in 게으르고 거만한 사람을, and not in 소심한 성격을 or 소심한 사람이다."""
    for at, (word, noun) in enumerate(pairwise(words)):
        if _final(word[-1]) == FINAL_N:
            if re.match(_either("ko", "own"), noun):
                return False
            relation = re.fullmatch(rf"(?:{_either('ko', 'relations')}|사람)(?:님|들)?[이가은는]", noun)
            placed = "".join(words[at + 2 : at + 3]).startswith(listed("ko", "postpositions"))
            return bool(relation or placed or re.search(rf".(?:{_either('ko', 'cases')})[는은도]?$", noun))
        if not word.endswith("고"):
            break
    return False
