"""Reads an entry such as "14:00 | praise | Mina | ...", whose cells a model may give in any order."""

import re
from collections.abc import Collection
from typing import TypeVar

from engine.llm.prompts.layers import Layers

TIME = re.compile(r"(\d{1,2})(?::(\d\d))? ?([ap])\.?m\.?|(\d{1,2}):(\d\d)", re.IGNORECASE)
NUMBER = re.compile(r"(?:because of )?#(\d{1,2})")
Word = TypeVar("Word", bound=str)
EARLIEST_HOUR = 8  # "2:00" is in the afternoon


class Cells:
    """Each cell is taken once. What nothing takes is free text."""

    def __init__(self, entry: str, layers: Layers) -> None:
        self._layers = layers
        self.rest = [cell for cell in (cell.strip(' "«»') for cell in entry.split("|")) if cell]

    def number(self) -> int | None:
        """It may share its cell with a word."""
        for index, cell in enumerate(self.rest):
            if found := NUMBER.search(cell):
                self.rest[index : index + 1] = filter(None, [NUMBER.sub("", cell).strip()])
                return int(found[1])
        return None

    def minute(self) -> int | None:
        for cell in self.rest:
            if found := TIME.fullmatch(cell):
                self.rest.remove(cell)
                hour, past = int(found[1] or found[4]), int(found[2] or found[5] or 0)
                afternoon = hour < EARLIEST_HOUR or (hour < 12 and (found[3] or "").lower() == "p")
                return (hour + 12 * afternoon) * 60 + past
        return None

    def word(self, among: Collection[Word]) -> Word | None:
        for cell in self.rest:
            if word := next((word for word in among if word == plain(cell)), None):
                self.rest.remove(cell)
                return word
        return None

    def person(self, among: Collection[str]) -> str | None:
        for cell in self.rest:
            if person := called(cell, among, self._layers):
                self.rest.remove(cell)
                return person
        return None


def plain(word: str) -> str:
    return re.sub(r"\W+", "_", word.casefold()).strip("_")


def called(label: str, among: Collection[str], layers: Layers) -> str | None:
    """Whom a label names: by the prompt's name for them, with a title or without, or in full in either language."""
    label = label.strip(" *[]").casefold()
    for person in sorted(among, key=lambda person: -len(layers.names[person])):
        name, full = re.escape(layers.names[person].casefold()), layers.setting.roster[person].name
        if label in (person, full.en.casefold(), full.ko) or re.fullmatch(
            rf"{name}(?: ?[가-힣]{{1,4}}| \(.*\))?", label
        ):
            return person
    return None


def named_in(sentence: str, among: Collection[str], layers: Layers) -> str | None:
    """The first of them that it mentions."""
    places = {p: re.search(rf"(?<!\w){re.escape(layers.names[p])}(?![a-z])", sentence) for p in among}
    found = {person: place.start() for person, place in places.items() if place}
    return min(found, key=found.__getitem__, default=None)
