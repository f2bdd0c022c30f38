"""The words that carry a text's meaning, in either language, for matching one text against another."""

import re

# Among fifty short memories even these can be rare, and would count as a match.
FUNCTION_WORD = re.compile(
    "an?|the|and|or|but|if|so|as|of|to|in|on|at|by|for|with|from|about|up|not?|is|are|am|was|were|be|been"
    "|do|does|did|ha(?:ve|s|d)|can|could|will|would|i|me|my|we|us|our|your?|he|him|his|she|her|its?|they|them"
    "|their|this|that|there|here|what|whom?|when|where|why|how|which|(?:any|some)(?:one|body|thing)?|s|t"
    "|[나내저제](?:[는를가도의]|에게)?|씨(?:[는를가도의와]|에게)?|[있없했어뭐누왜][어나었떻때디떤구가예]?[요게]?"
)


def keywords(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text.casefold()) if not FUNCTION_WORD.fullmatch(word)]


def stem(word: str) -> str:
    """Enough of a word's start to see past English endings and Korean particles."""
    return word[: _size(word)]


def stems(text: str) -> set[str]:
    return set(map(stem, keywords(text)))


def pieces(text: str) -> list[str]:
    """Each keyword, and every run of a few characters in it."""
    found = []
    for word in keywords(text):
        size, padded = _size(word), f" {word}"
        found += [word, *(padded[start : start + size] for start in range(len(padded) - size + 1))]
    return found


def _size(word: str) -> int:
    return 4 if word.isascii() else 2
