"""Tables on a console."""

import unicodedata
from collections.abc import Sequence

from engine.office.understood import HEADINGS, Understood
from game.cli.console import Console


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return [
        "".join(cell + " " * (width - _width(cell) + 2) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in rows
    ]


def _width(text: str) -> int:
    """Hangul takes two columns."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def account(understood: Understood, console: Console) -> list[str]:
    """What was understood: the people of a staff list, and the notes on any office."""
    lang, lines = console.lang, []
    if table := understood.table(lang):
        rows = [[cell.words if cell.stated else f"({cell.words})" for cell in row] for row in table]
        heads = [head(lang) if any(row[at] for row in rows) else "" for at, head in enumerate(HEADINGS)]
        workplace = understood.office.workplace.name(lang)
        lines = aligned([heads, *rows])
        lines.append(
            console.pick(
                f"Workplace: {workplace} (--workplace). What is in brackets was filled in by the game.",
                f"업종: {workplace} (--workplace). 괄호 안은 게임이 채운 내용입니다.",
            )
        )
    return lines + [f"- {note(lang)}" for note in understood.notes]
