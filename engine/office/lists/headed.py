"""The people of a list that has a row of headings."""

from collections.abc import Sequence
from itertools import zip_longest

from engine.office.lists.listed import JOB_KEYS, Listed, left_out, name_and_job, not_people
from engine.office.lists.rows import Row
from engine.office.lists.words import HANGUL, KOREAN_NAME, heading, is_department, is_remark, is_title, vocabulary
from engine.office.mistakes import Mistake, by_line, quoted
from engine.office.own_words import Tell
from engine.office.spelling import fold
from engine.sim.state.workplace import Workplace

NAME_KEYS = ("name", "who", "given_name", "surname")


def upright(rows: Sequence[Row]) -> Sequence[Row]:
    """A table with its headings down the left is turned, so that they are along the top."""
    wide = [row for row in rows if len(row.filled) > 1]
    keys = [heading(row.filled[0]) for row in wide]
    if len(wide) < 2 or keys[0] != "name" or keys.count("name") > 1 or not keys[1] or wide[0].headings > 1:
        return rows
    columns = zip_longest(*(row.cells for row in wide), fillvalue="")
    return [Row(wide[0].line, cells) for cells in columns if any(cells)]


def headed_people(rows: Sequence[Row], workplace: Workplace, source: str, tell: Tell) -> list[Listed]:
    """Raises BadInput where it could be read in two ways."""
    top = max(rows, key=lambda row: row.headings)
    start = rows.index(top)
    body = [row for row in rows[start + 1 :] if list(map(fold, row.cells)) != list(map(fold, top.cells))]
    try:
        keys = _keys(top, body)
    except Mistake as mistake:
        raise mistake.explained(source, top.line) from None
    people, skipped, wrong = [], [row.words for row in rows[:start]], {}
    full = sum(len(row.filled) > 1 for row in body) * 2 >= len(body)
    for row in body:
        cells = [
            (key, cell) for key, cell in zip(keys, row.cells, strict=False) if fold(cell) not in vocabulary().blanks
        ]
        names = [(key, cell.replace("\n", " ")) for key, cell in cells if key in NAME_KEYS]
        alone = full and len(row.filled) == 1 and (is_title(row.words) or is_department(row.words))
        if not names or alone or is_remark(names[0][1]) or row.filled[0].startswith("# "):
            skipped.append(row.words)
        elif len(row.cells) > len(keys) and not all(len(other.cells) > len(keys) for other in body):
            wrong[row.line] = _too_wide(row, len(keys))
        else:
            people.append(_person(row.line, names, cells, workplace))
    if wrong:
        raise by_line(wrong, source)
    unread = [cell for key, cell in zip(keys, top.cells, strict=True) if cell and key in (None, "other")]
    unread += [cell for row in body for cell in row.cells[len(keys) :] if cell]
    for note in filter(None, (not_people(skipped), left_out("Columns not used", "쓰지 않은 열", unread))):
        tell(note)
    return people


def _keys(top: Row, body: Sequence[Row]) -> list[str | None]:
    """What each column holds."""
    keys = [heading(cell) for cell in top.cells]
    if "name" in keys or "given_name" in keys:
        keys = ["other" if key == "who" else key for key in keys]
    if "title" in keys and ("address" not in keys and set(keys) & set(JOB_KEYS)):
        keys[keys.index("title")] = "address"
    if not set(keys) & set(NAME_KEYS):
        raise Mistake(
            f"None of the headings ({', '.join(map(quoted, top.filled))}) says which column holds the names. "
            'Call that column "Name".',
            f"열 제목({', '.join(map(quoted, top.filled))})만으로는 어느 열이 이름인지 알 수 없습니다. "
            '그 열의 제목을 "이름"으로 바꿔 주세요.',
        )
    for key in dict.fromkeys(keys):
        twins = [column for column, other in enumerate(keys) if other == key]
        korean = [any(HANGUL.search("".join(row.cells[column : column + 1])) for row in body) for column in twins]
        translated = key == "name" and sorted(korean) == [False, True]
        if len(twins) > 1 and not translated and key not in (None, "other", "number", *JOB_KEYS):
            one, two = (f"{column + 1} ({quoted(top.cells[column])})" for column in twins[:2])
            raise Mistake(
                f"Columns {one} and {two} hold the same kind of thing, so either could be meant. Keep one of them.",
                f"열 {one}, 열 {two}의 내용이 같은 종류라 어느 쪽을 읽을지 알 수 없습니다. 하나만 남겨 주세요.",
            )
    return keys


def _too_wide(row: Row, headings: int) -> Mistake:
    return Mistake(
        f"{quoted(row.words)} has {len(row.cells)} cells under {headings} headings, so it is unclear which is which. "
        "Put quotes around a cell that holds the separator.",
        f"{quoted(row.words)}: 열 제목은 {headings}개인데 칸이 {len(row.cells)}개라 어느 칸이 무엇인지 알 수 없습니다. "
        "구분 기호가 든 칸은 큰따옴표로 감싸 주세요.",
    )


def _person(
    line: int, names: list[tuple[str, str]], cells: list[tuple[str | None, str]], workplace: Workplace
) -> Listed:
    parts = dict(names)
    whole = [cell for key, cell in names if key in ("name", "who")]
    given, surname = parts.get("given_name") or "".join(whole[:1]), parts.get("surname", "")
    if not whole or (surname and surname not in whole[0].split() and not KOREAN_NAME.fullmatch(whole[0])):
        whole = [surname + given if HANGUL.search(given) else f"{given} {surname}"]
    read = sorted((name_and_job(cell, workplace) for cell in whole), key=lambda each: bool(HANGUL.search(each[0])))
    person = Listed(line, read[0][0] if len(read) == 1 else {"en": read[0][0], "ko": read[1][0]})
    for key, cell in cells:
        if key == "title" and fold(cell).rstrip(".") not in vocabulary().honorifics:
            person.take("position", cell)
        elif key and key not in (*NAME_KEYS, "number", "other"):
            person.take("title" if key == "address" else key, cell)
    person.jobs += [("position", job) for _, job in read if job]
    return person
