"""The interface's own words in both languages, from assets/strings/<area>.toml."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any

from engine.folders import ASSETS
from engine.sim.base.text import Lang, Text
from engine.speech.particles import attach

FOLDER = ASSETS / "strings"
SLOT = re.compile(r"\{(\w+)(?::\w+)?\}")

_language: Lang = "en"


def language() -> Lang:
    return _language


def set_language(lang: Lang) -> None:
    global _language
    _language = lang


def _entries(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, Text]]:
    for name, entry in table.items():
        if any(isinstance(value, str) for value in entry.values()):
            yield prefix + name, Text(**entry)
        else:
            yield from _entries(entry, f"{prefix}{name}.")


@cache
def area(name: str) -> dict[str, Text]:
    """Every string of one file by its full key. Tables nest: `[tab]` and `all` make `name.tab.all`."""
    return dict(_entries(tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8")), f"{name}."))


def read_all() -> None:
    """Or else each file is read by the frame that first needs it."""
    for path in FOLDER.glob("*.toml"):
        area(path.stem)


def has_string(key: str) -> bool:
    return key in area(key.partition(".")[0])


def t(key: str, /, **slots: object) -> str:
    """The string `area.key` in the current language, with each `{slot}` filled in as plain text.

    `{name:이}` adds the Korean particle in the form that suits the name.
    """
    words = _words(key, _language)
    return _filled(words, slots) if slots else words


@cache
def _words(key: str, lang: Lang) -> str:
    return area(key.partition(".")[0])[key](lang)


def _filled(words: str, slots: dict[str, object]) -> str:
    def filled(slot: re.Match[str]) -> str:
        value, particle = str(slots[slot[1]]), slot[0][:-1].partition(":")[2]
        return attach(value, particle) if particle else value

    return SLOT.sub(filled, words)
