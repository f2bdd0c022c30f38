"""Korean particles, chosen by the last sound of any word: Hangul, digits or Latin letters."""

import re
import unicodedata

FIRST_SYLLABLE, LAST_SYLLABLE = "가", "힣"
FINALS = 28  # the ways that a syllable can end; 0 is in its vowel
RIEUL, DOUBLE_SIOT = 8, 20

# After a consonant, then after a vowel. Every other ending that starts with 이 just loses it: 이랑, 이죠.
PAIRS = {
    "이": "가", "은": "는", "은요": "는요", "을": "를", "을요": "를요", "과": "와", "과의": "와의",
    "과는": "와는", "아": "야", "이에요": "예요",
}  # fmt: skip
AFTER_CONSONANT = {vowel: consonant for consonant, vowel in PAIRS.items()} | {"로": "으로", "랑": "이랑"}

DIGITS = "영일이삼사오육칠팔구"
LETTERS = {"l": "엘", "m": "엠", "n": "엔", "r": "알"}  # the name of every other letter ends in a vowel
SIGNS = {"%": "트", "+": "스", "#": "샵"}
# How Korean hears the end of a word in Latin letters. The first match wins, and no match is a vowel.
LATIN_ENDINGS = (
    (re.compile(r"(l|[^aeiou]le|[aiouy]le)$"), "을"),
    (re.compile(r"(m|n|ng|[aeiouy][mn]e|nne)$"), "은"),
    (re.compile(r"(ck|ook|(?<![aeiou])[aeiouy](k|c|pp?|b|t))$"), "윽"),
)


def attach(word: str, particle: str) -> str:
    """`attach("수아", "이")` is 수아가. An ending with one form, such as 한테, is simply added."""
    particle = AFTER_CONSONANT.get(particle, particle)
    final = final_sound(word)
    if particle.startswith("으로"):
        return word + (particle[1:] if final in (0, RIEUL) else particle)
    if final == DOUBLE_SIOT and not word.endswith("있"):  # a verb that is in the past already
        return word + particle.removeprefix("었")
    if final:
        return word + particle
    if particle.startswith("이었"):
        return f"{word}였{particle[2:]}"
    return word + PAIRS.get(particle, particle.removeprefix("이"))


def takes_any_ending(stem: str) -> bool:
    """Whether `attach` can inflect this verb stem: it is 있, 없 or in the past."""
    return is_hangul(stem[-1:]) and (final_sound(stem) == DOUBLE_SIOT or stem.endswith("없"))


def final_sound(word: str) -> int:
    """The consonant that ends a word when it is read aloud, by its Hangul index, or 0 for a vowel."""
    return (ord(_last_syllable(word)) - ord(FIRST_SYLLABLE)) % FINALS


def is_hangul(word: str) -> bool:
    return bool(word) and all(FIRST_SYLLABLE <= letter <= LAST_SYLLABLE for letter in word)


def _last_syllable(word: str) -> str:
    """A syllable that ends as the word does. Punctuation and an aside in brackets are not read."""
    spoken = re.sub(r"(?<=\S) ?\([^()]*\)$", "", unicodedata.normalize("NFC", word))
    spoken = re.sub(r"(?:[^\w%+#]|_)+$", "", spoken)
    last = spoken[-1:]
    if is_hangul(last):
        return last
    if last in SIGNS:
        return SIGNS[last]
    if last.isdecimal():
        return DIGITS[int(last)]  # 십, 백, 천 and 만 take the same particles as 영
    unaccented = "".join(c for c in unicodedata.normalize("NFD", spoken) if not unicodedata.combining(c))
    if latin := re.search(r"[A-Za-z]+$", unaccented):
        return _latin(latin[0])
    return FIRST_SYLLABLE


def _latin(word: str) -> str:
    if word[-1].isupper() or not re.search("[aeiouy]", word.lower()):
        return LETTERS.get(word[-1].lower(), FIRST_SYLLABLE)
    return next((sound for ending, sound in LATIN_ENDINGS if ending.search(word.lower())), FIRST_SYLLABLE)
