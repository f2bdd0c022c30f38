"""Puts a workplace's own words into text that was written for any: 회사가 becomes 병원이, "an office" "a ward"."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from engine.sim.base.text import Lang, Text
from engine.sim.state.workplace import Workplace
from engine.speech.particles import attach, final_sound, is_hangul

SLOT = r"\{[^}]*\}"
# What may follow a Korean noun. Anything else makes it part of a longer word, such as 회사원, which is left alone.
CHANGING = "이에요|예요|이었|였|으로|로|은|는|을|를|과|와|[이가](?![가-힣])|가(?=요)"
COPULA = "[랑나라야죠지잖네고면니다래던든요며시세셨신]|거든|구나|군"
PLAIN = "[에엔도만의께들분인입일님뿐용하한할해했합]|까지|부터|보다|처럼|마다|밖에|치고|조차|끼리|같"
KOREAN_END = rf"(?:(?P<particle>{CHANGING})|(?P<copula>이?)(?={COPULA})|(?={PLAIN})|(?![가-힣]))"


@cache
def swapper(workplace: Workplace, lang: Lang) -> Callable[[str], str]:
    """Slots are skipped, and the longest of the workplace's words that fits is taken."""
    return _swapper({old.lower(): new for old, new in workplace.words.get(lang, {}).items()}, lang)


@lru_cache(maxsize=16)
def retitler(workplace: Workplace, title: str) -> Callable[[str], str]:
    """For the Korean lines that call the lead 팀장님 outright, when the lead has a title of their own."""
    return _swapper({swapper(workplace, "ko")("팀장님"): title}, "ko")


def _swapper(words: dict[str, str], lang: Lang) -> Callable[[str], str]:
    if not words:
        return str
    any_word = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    before, after = ("", KOREAN_END) if lang == "ko" else ("(?P<article>an? )?", r"(?!\w)")
    pattern = re.compile(rf"{SLOT}|(?<!\w){before}(?P<word>{any_word}){after}", re.IGNORECASE)
    mend = _korean if lang == "ko" else _english

    def swap(found: re.Match[str]) -> str:
        new = words.get((found["word"] or "").lower())
        return found[0] if new is None else mend(found, new)

    return lambda text: pattern.sub(swap, text)


def swapped(text: Text, workplace: Workplace) -> Text:
    return Text(swapper(workplace, "en")(text.en), swapper(workplace, "ko")(text.ko))


def _korean(found: re.Match[str], new: str) -> str:
    if particle := found["particle"]:
        return attach(new, "이었" if particle == "였" else particle)
    if found["copula"] is not None:
        return new + "이" * bool(final_sound(new) and is_hangul(new[-1]))
    return new


def _english(found: re.Match[str], new: str) -> str:
    old, article = found["word"], found["article"]
    if old[0].isupper() and not old.isupper():
        new = new[0].upper() + new[1:]
    return f"{article[0]}{'n' * (new[0].lower() in 'aeiou')} {new}" if article else new
