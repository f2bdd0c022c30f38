"""What a word in a staff list is: a heading, a job, a department, a Korean name."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache

from engine.folders import ASSETS
from engine.office.spelling import BULLET, fold, spellings
from engine.sim.state.workplace import Workplace
from engine.speech.titles import LONG_SURNAMES, SURNAMES

KOREAN_NAME = re.compile(f"(?:{'|'.join(LONG_SURNAMES)}|[{SURNAMES}])[가-힣]{{2}}")
HANGUL = re.compile("[가-힣]")
DEPARTMENT = re.compile(r".*(?:팀|부서|본부|병동|센터|학년|파트|\b(?i:team|dept|department))|[가-힣\d]{2,}[부과실]")
DATE = re.compile(r"(?<![\d-])(?:(?:19|20)\d\d ?[-./년]|\d\d?[-./]\d\d?[-./]\d\d)")


@dataclass(frozen=True)
class Vocabulary:
    """assets/offices/lists.toml, folded."""

    headings: dict[str, str]
    standing: dict[str, int]
    sexes: dict[str, str]
    titles: frozenset[str]
    totals: frozenset[str]
    blanks: frozenset[str]
    honorifics: frozenset[str]
    also_names: frozenset[str]
    jobs: frozenset[str]
    unspoken: frozenset[str]


@cache
def vocabulary() -> Vocabulary:
    lists = tomllib.loads((ASSETS / "offices" / "lists.toml").read_text(encoding="utf-8"))
    headings = {fold(word): key for key, words in lists.pop("headings").items() for word in (key, *words)}
    standing = {fold(word): step for step, words in enumerate(lists.pop("standing")) for word in words}
    sexes = {fold(word): sex for sex, words in lists.pop("sexes").items() for word in words}
    return Vocabulary(headings, standing, sexes, **{key: frozenset(map(fold, words)) for key, words in lists.items()})


def heading(cell: str) -> str | None:
    """What a column under this heading holds. "Age (years)" and "직급/직책" go by their first word."""
    word = fold(re.split(r"(?<=.)[(\[/]", cell, maxsplit=1)[0].strip("*:. "))
    return vocabulary().headings.get(word, "who" if word.endswith(("name", "이름", "성명")) else None)


def bare(job: str) -> str:
    """Without the 님 of 대리님."""
    return job.removesuffix("님").strip() or job


def ranks_and_roles(workplace: Workplace) -> tuple[dict[str, str], dict[str, str]]:
    return spellings(workplace.ids("rank"), "rank", workplace), spellings(workplace.ids("role"), "role", workplace)


def is_job(word: str, workplace: Workplace) -> bool:
    """A job or a rank, exactly."""
    word, known = fold(bare(word)), vocabulary()
    return word in known.jobs or word in known.standing or any(word in each for each in ranks_and_roles(workplace))


def ends_in_job(words: str, workplace: Workplace) -> bool:
    """As "Night nurse" and 영업팀장 do."""
    if HANGUL.search(words):
        last = bare(words).split()[-1]
        starts = (0,) if KOREAN_NAME.fullmatch(last) else range(len(last[:20]))
        return any(is_job(last[start:], workplace) for start in starts)
    return is_job(words, workplace) or is_job(words.split()[-1], workplace) or words.lower().startswith("head of ")


def is_department(words: str) -> bool:
    return bool(DEPARTMENT.fullmatch(words)) and not (words.endswith("실") and KOREAN_NAME.fullmatch(words))


def is_remark(words: str) -> bool:
    """A total, a date, a comment or a sentence, where a name might have stood."""
    first = re.split(r"[\s:(\d]", words, maxsplit=1)[0]
    if re.match(r"#(?!\d)|※|//", words) or fold(first) in vocabulary().totals:
        return True
    if BULLET.match(words) or KOREAN_NAME.fullmatch(re.sub(r"^\d+\W*| .*", "", words)):
        return False
    counted = re.match(r"\(?\d+ ?(?:명|people|rows?|employees|records)\b", words, re.IGNORECASE)
    sentence = words.count(" ") > 2 and re.search(r"(?:[a-z]{3}[.!?]|(?:니다|세요|[어아해에예]요)[.!~]*)$", words)
    return bool(counted or sentence or DATE.search(words))


def is_title(words: str) -> bool:
    titles = vocabulary().titles
    found = re.findall(r"\w+", words.casefold())
    named = any(word in titles or (HANGUL.search(word) and word.endswith(tuple(titles))) for word in found)
    return named or words.endswith(":") or bool(re.fullmatch(r"[\[<【=].*[\]>】=]", words))
