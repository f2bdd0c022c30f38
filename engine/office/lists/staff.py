"""A staff list, as it was pasted or saved, turned into an office and an account of what was understood."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from engine.office.building import Document, from_document, unasked
from engine.office.files import read_bytes, read_text
from engine.office.limits import LIMITS
from engine.office.lists.headed import headed_people, upright
from engine.office.lists.listed import Listed, left_out
from engine.office.lists.loose import loose_people
from engine.office.lists.posts import (
    Post,
    better_workplace,
    choose_lead,
    post_of,
    tell_better_workplace,
    tell_own_ranks,
)
from engine.office.lists.rows import Row, rows_of
from engine.office.lists.words import vocabulary
from engine.office.lists.workbook import workbook_rows
from engine.office.mistakes import Mistake, Place
from engine.office.own_words import Tell
from engine.office.schema import PersonEntry
from engine.office.spelling import fold
from engine.office.understood import Understood
from engine.sim.base.text import Text, scrub
from engine.sim.state.workplace import SOFTWARE, Workplace
from engine.sim.vocab.looks import LONG_HAIR, SHORT_HAIR

WORKBOOKS = (".xlsx", ".xlsm", ".xls")
SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOKS)
# Notepad adds .txt to the name of an office file.
TOML = re.compile(r"""^[ \t]*+(?:\[\[|["\w. -]++=[ \t]*+["“'\[{])""", re.MULTILINE)
AGE = re.compile(r"[^\d-]*(-?\d+)(?:[.,]\d+)? ?(?:세|살|y\D*)?", re.IGNORECASE)  # but not 30대 or 30s
SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?E\+?0*1", re.IGNORECASE)
TITLED = re.compile(r"(Mr|Mr?s|Miss)\.? (\S+ .+)", re.IGNORECASE)  # "Mr Kim" has no other name to go by
HAIR = {"man": SHORT_HAIR, "woman": LONG_HAIR}
CHOSEN = ("type", "drive", "manner", "ambition", "mbti", "talkativeness")


@dataclass(frozen=True)
class StaffList:
    """Not yet read against a workplace. Every method raises BadInput."""

    rows: Sequence[Row]
    source: str = ""
    notes: tuple[Text, ...] = ()

    @classmethod
    def pasted(cls, text: str) -> "StaffList":
        try:
            return cls(rows_of(text))
        except Mistake as mistake:
            raise mistake.explained() from None

    @classmethod
    def open(cls, path: Path) -> "StaffList":
        source, notes = scrub(str(path)), list[Text]()
        try:
            if path.suffix.lower() in WORKBOOKS:
                return cls(workbook_rows(read_bytes(path, "workbook_bytes"), notes.append), source, tuple(notes))
            return cls(rows_of(read_text(path)), source)
        except Mistake as mistake:
            raise mistake.explained(source) from None

    def people(self, workplace: Workplace, tell: Tell) -> list[Listed]:
        rows = upright(self.rows)
        read = headed_people if any(row.headings for row in rows) else loose_people
        return read(rows, workplace, self.source, tell)

    def understood(self, workplace: Workplace = SOFTWARE, name: str = "") -> Understood:
        """A list holds real people, so its office is `unasked`."""
        notes = list(self.notes)
        people = self.people(workplace, notes.append)
        self._check_count(len(people), notes)
        posts = [post_of(person.jobs, workplace) for person in people]
        better = better_workplace([words for person in people for _, words in person.jobs], workplace)
        tell_better_workplace(better, notes.append)
        tell_own_ranks(posts, workplace, notes.append)
        unread = [words for post in posts for words in post.unread]
        stated = [frozenset(_entry(person, post, [])) for person, post in zip(people, posts, strict=True)]
        choose_lead(posts, workplace)
        entries = [_entry(person, post, unread) for person, post in zip(people, posts, strict=True)]

        def line_of(place: Place) -> int | None:
            return people[place[1]].line if len(place) > 1 and isinstance(place[1], int) else None

        office = from_document(
            {"name": name, "people": entries}, self.source, line_of, workplace=workplace, tell=notes.append
        )
        twice = [name.ko for name, times in Counter(person.name for person in office.people).items() if times > 1]
        notes += [
            left_out("Not understood, and left out", "알아듣지 못해 뺀 내용", unread),
            left_out("Listed more than once, and taken for namesakes", "여러 번 나와 동명이인으로 읽은 이름", twice),
        ]
        return Understood(unasked(office), tuple(filter(None, notes)), tuple(stated), better)

    def _check_count(self, count: int, notes: list[Text]) -> None:
        least, most = LIMITS["min_people"], LIMITS["people"]
        if count < least:
            why = Text(*(" ".join(note(lang) for note in notes) for lang in ("en", "ko")))
            raise Mistake(
                f"An office needs at least {least} people, and this list has {count}. "
                f"Put one person on each line. {why.en}".strip(),
                f"사무실에는 {least}명 이상이 있어야 하는데 {count}명만 찾았습니다. "
                f"한 줄에 한 명씩 적어 주세요. {why.ko}".strip(),
            ).explained(self.source)
        if count > most:
            raise Mistake(
                f"This list has {count} people. Keep at most {most}.",
                f"명단에 {count}명이 있습니다. {most}명 이하로 줄여 주세요.",
            ).explained(self.source)


def is_list(path: Path) -> bool:
    if path.suffix.lower() not in SUFFIXES:
        return False
    with suppress(Mistake):
        return path.suffix.lower() in WORKBOOKS or not TOML.search(read_text(path))
    return True


def _entry(person: Listed, post: Post, unread: list[str]) -> Document:
    """A column that was not made for the game may say anything, so a word that is no choice is only left out."""
    entry: Document = {"name": person.name, "rank": post.rank, "role": post.role, "title": post.title}
    fields = dict(person.fields)
    if isinstance(person.name, str) and (titled := TITLED.fullmatch(person.name)):
        entry["name"], fields = titled[2], {"sex": titled[1]} | fields
    for key, words in fields.items():
        if key == "sex" and (styles := HAIR.get(vocabulary().sexes.get(fold(words), ""))):
            entry["look"] = {"hair": styles[crc32(str(entry["name"]).encode()) % len(styles)]}
        elif key in ("traits", "topics", "catchphrases"):
            entry[key] = re.sub(r"[;|]" if key == "catchphrases" else r"[;|/·]", "\n", words)
        elif key == "age" and (age := AGE.fullmatch(_in_figures(words))):
            entry[key] = age[1]
        elif key in ("age", "sex") or (key in CHOSEN and not _is_choice(key, words)):
            unread.append(words)
        else:
            entry[key] = words
    return {key: value for key, value in entry.items() if value}


def _in_figures(words: str) -> str:
    """A spreadsheet may save 32 as 3.2E+01."""
    return f"{float(words.replace(',', '.')):f}" if SCIENTIFIC.fullmatch(words) else words


def _is_choice(key: str, words: str) -> bool:
    try:
        PersonEntry.read({"name": key, key: words})
    except Mistake:
        return False
    return True
