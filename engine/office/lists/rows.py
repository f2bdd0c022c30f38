"""A list's text as rows of cells, whichever mark stands between them."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass

from engine.office.files import tidied
from engine.office.limits import LIMITS
from engine.office.lists.words import heading
from engine.office.mistakes import Mistake
from engine.sim.base.text import scrub

SEPARATORS = "\t;|,"
# These part the words of a name too, so they count only if they part a row of nothing but headings.
RARE_SEPARATORS = "，、/:~^- "
NAME_HEADINGS = {"name", "given_name"}
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def words(self) -> str:
        return " ".join(self.filled)

    @property
    def headings(self) -> int:
        """How many it holds, if they are enough to make it the row of headings."""
        keys = [key for cell in self.filled if (key := heading(cell))]
        return len(keys) if len(self.filled) > 1 and (len(set(keys)) > 1 or NAME_HEADINGS & set(keys)) else 0


def row(line: int, cells: Iterable[str]) -> Row:
    """Raises Mistake if it is too long. The lines of one cell are kept apart."""
    cells = list(cells)
    if sum(map(len, cells)) > LIMITS["list_line"]:
        raise too_much("list_line", "characters in a row", "한 줄의 글자 수")
    while cells and not cells[-1].strip():
        cells.pop()
    if len(cells) > LIMITS["list_columns"]:
        raise too_much("list_columns", "columns", "열의 수")
    lines = (cell.translate(INVISIBLE).split("\n") for cell in cells)
    return Row(line, tuple("\n".join(filter(None, map(scrub, cell))) for cell in lines))


def too_much(limit: str, en: str, ko: str) -> Mistake:
    return Mistake(
        f"This has more than {LIMITS[limit]:,} {en}. Copy just the people into a new file.",
        f"{ko}가 한도({LIMITS[limit]:,})를 넘습니다. 직원 명단만 새 파일에 옮겨 주세요.",
    )


def rows_of(text: str) -> list[Row]:
    """Without the empty ones. The separator is the one that shows most headings, or else is on most lines."""
    text = re.sub(r'\A"?sep=."?(?=\n)', "", tidied(text)).rstrip(SEPARATORS + " \n")
    lines = [line for line in text.split("\n") if line.strip(SEPARATORS + ' "')]
    if len(lines) > LIMITS["list_rows"]:
        raise too_much("list_rows", "rows", "줄 수")
    if any(len(line) > LIMITS["list_line"] for line in lines):
        raise too_much("list_line", "characters in a row", "한 줄의 글자 수")
    aligned = re.sub(r"[ \u00a0\u3000]{2,}", "\t", text)
    ways = [(text, mark) for mark in SEPARATORS] + [(aligned, "\t")] + [(text, mark) for mark in RARE_SEPARATORS]
    best = max(ways, key=lambda way: _headings(*way))
    if _headings(*best) and (best[1] != " " or _even(text)):
        return _split(*best)
    rows = _split(text, max(SEPARATORS, key=lambda mark: sum(mark in line for line in lines)))
    # A spreadsheet that took a whole line for one cell has put each line in quotes.
    if rows and all(len(each.filled) == 1 for each in rows) and _headings(unquoted := as_text(rows), ","):
        return _split(unquoted, ",")
    return rows


def as_text(rows: Iterable[Row]) -> str:
    lines = {each.line: each.words.replace("\n", " ") for each in rows}
    return "\n".join(lines.get(line + 1, "") for line in range(max(lines, default=0)))


def _cells(line: str, mark: str) -> list[str]:
    return next(csv.reader([line.strip(" ")], delimiter=mark, skipinitialspace=True), [])


def _top(text: str) -> list[str]:
    """The lines among which the headings may be."""
    return re.findall(r"(?m)^[^\w\n]*+\w.*", text)[:30]


def _headings(text: str, mark: str) -> int:
    rows = [Row(0, tuple(cell.strip() for cell in _cells(line, mark))) for line in _top(text)]
    return max((row.headings for row in rows if mark in SEPARATORS or row.headings == len(row.filled)), default=0)


def _even(text: str) -> bool:
    """Whether no row has more words than there are headings, as it would if a name held a space."""
    rows = [Row(0, tuple(_cells(line, " "))) for line in text.split("\n") if line.strip()]
    start = next((at for at, each in enumerate(rows) if each.headings), 0)
    return all(len(each.cells) == len(rows[start].cells) for each in rows[start:])


def _split(text: str, mark: str) -> list[Row]:
    reader = csv.reader(io.StringIO(re.sub("(?m)^ +", "", text)), delimiter=mark, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if cells and "\n" in cells[-1] and text.count('"') % 2:
                raise csv.Error
            if any(re.search(r"[^\s\-=:+*_|,;]", cell) for cell in cells):  # not empty, nor a ruled line
                rows.append(row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise Mistake(
            f'A quotation mark (") on line {line} is never closed. Close it, or remove it.',
            f'{line}번째 줄의 따옴표(")가 닫히지 않았습니다. 닫거나 지워 주세요.',
        ) from None
    return rows
