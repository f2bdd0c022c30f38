"""Notices ground rules that ask for a language which is not being played, so that the model is not blamed for it."""

import re
from functools import lru_cache

from engine.sim.base.text import Lang

PLAYED: dict[Lang, tuple[str, str]] = {"en": ("English", "영어"), "ko": ("Korean", "한국어|한국말|우리말")}
OTHERS = (
    "Japanese|Chinese|Mandarin|Cantonese|Spanish|French|German|Italian|Portuguese|Russian|Dutch|Polish|Swedish|Turkish"
    "|Greek|Ukrainian|Arabic|Hebrew|Hindi|Thai|Vietnamese|Indonesian|Tagalog",
    "(?:일본|중국|스페인|프랑스|독일|이탈리아|포르투갈|러시아|아랍|태국|베트남|인도네시아)[어말]|일어|불어",
)
# A language's own name for itself needs no verb beside it.
OWN_NAMES = r"日本語|中文|汉语|漢語|普通话|español|français|deutsch|italiano|português|русск|tiếng việt|ภาษาไทย"
SPEAKING = (
    r"\b(?:speaks?|spoken|speaking|talks?|writes?|written|repl(?:y|ies)|answers?|language|conversations?|dialogue)"
)
DENIED = re.compile(r"\b(?:no|not|nobody|never)\b|n't|금지|않|말 것", re.IGNORECASE)


@lru_cache(maxsize=8)
def asks_for_another(ground_rules: str, lang: Lang) -> bool:
    unplayed = [OTHERS, *(names for each, names in PLAYED.items() if each != lang)]
    english, korean = ("|".join(names) for names in zip(*unplayed, strict=True))
    asked = (
        rf"{SPEAKING}:?(?: (?:only|in|is|are|fluent))* (?:{english})\b|\b(?:{english}) only\b"
        rf"|(?<![가-힣])(?:{korean})(?:로|만|[를을] (?:쓴|써|쓰|사용))|{OWN_NAMES}"
    )
    rules = re.split(r"[.!?。]", ground_rules)
    return any(re.search(asked, rule, re.IGNORECASE) and not DENIED.search(rule) for rule in rules)
