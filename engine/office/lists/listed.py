"""One person as a list gives them, and what of a list was left out."""

import re
from dataclasses import dataclass, field

from engine.office.lists.words import HANGUL, KOREAN_NAME, is_job, vocabulary
from engine.office.mistakes import quoted
from engine.office.spelling import BULLET, fold
from engine.sim.base.text import Text
from engine.sim.state.workplace import Workplace

SHOWN = 6  # things left out, in one note
JOB_KEYS = ("rank", "role", "position")


@dataclass
class Listed:
    line: int
    name: str | dict[str, str]
    jobs: list[tuple[str, str]] = field(default_factory=list)  # one of JOB_KEYS, and the words
    fields: dict[str, str] = field(default_factory=dict)  # under the keys of an office file

    def take(self, key: str, words: str) -> None:
        if key in JOB_KEYS:
            self.jobs.append((key, words))
        else:
            self.fields[key] = words


def name_and_job(cell: str, workplace: Workplace) -> tuple[str, str]:
    """Parts "김민수 대리", "김민수대리님", "팀장 김민수" and "Mina Cho designer". Most names have no job in them."""
    name = " ".join(BULLET.sub("", cell).strip("@*“” ").split())
    if (aside := re.fullmatch(r"(.+?) ?\((.+)\)", name)) and is_job(aside[2], workplace):
        return aside[1], aside[2]
    if re.fullmatch("[가-힣]( [가-힣]){1,3}", name):  # spaced out to fill a column
        name = name.replace(" ", "")
    if HANGUL.search(name):
        name = re.sub("(?<=..) ?(님|씨)$", "", name)
        if (whole := KOREAN_NAME.match(name)) and is_job(name[whole.end() :], workplace):
            return whole[0], name[whole.end() :].strip()
    words = name.split()
    for cut in range(1, len(words)):
        before, after = " ".join(words[:cut]), " ".join(words[cut:])
        surname = fold(after) in vocabulary().also_names and not after.islower()
        if is_job(after, workplace) and not is_job(before, workplace) and not surname:
            return before, after
        if HANGUL.search(before) and is_job(before, workplace) and not is_job(after, workplace):
            return after, before
    if (turned := re.fullmatch(r"([^,]+), ?([^,]+)", name)) and not re.fullmatch(r"[A-Z]+|[JS]r\.?|PhD", turned[2]):
        name = turned[1] + turned[2] if HANGUL.search(name) else f"{turned[2]} {turned[1]}"  # Cho, Mina
    return name, ""


def left_out(en: str, ko: str, things: list[str]) -> Text:
    """Empty if there are none."""
    things = list(dict.fromkeys(things))
    shown = ", ".join(map(quoted, things[:SHOWN])) + ", ..." * (len(things) > SHOWN)
    return Text(f"{en}: {shown}.", f"{ko}: {shown}.") if things else Text()


def not_people(lines: list[str]) -> Text:
    return left_out("Not read as people", "사람으로 읽지 않은 줄", lines)
