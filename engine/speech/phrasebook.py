"""Reads the phrasebook, assets/lines/<lang>/*.txt and a workplace's own. docs/extending.md describes the format."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b

from engine.folders import ASSETS
from engine.sim.base.text import Lang
from engine.sim.state.scene import Cue, Register
from engine.sim.state.workplace import SOFTWARE, Workplace
from engine.sim.vocab import subjects
from engine.sim.vocab.happenings import MATTER
from engine.speech.dates import days_ruled_out
from engine.speech.swaps import swapper

ENTRY = re.compile(r"(?P<indent> *)(?P<step>[\w.]+)(?: \[(?P<needs>[^\]]*)\])?: +(?P<text>\S.*)")
HEADING = re.compile(r"== +(?P<act>[^\s\[]*) *(?:\[(?P<needs>[^\]]*)\])?")
SLOT = re.compile(r"\{(\w+)[^}]*\}")
WHOLE_STORY = re.compile(r"\{story[:}]", re.IGNORECASE)
PRIVATE = "ours"  # written among the tags, though it presupposes nothing


@dataclass(slots=True)
class Phrase:
    id: str  # from the wording, so that a saved deck outlasts additions to the book
    key: str
    needs: tuple[tuple[str, ...], ...]  # all must hold; each is a choice of tags, and "!" negates one
    wordings: tuple[str, ...]  # one, or polite then casual
    slots: frozenset[str]
    replies: list["Phrase"] = field(default_factory=list)
    not_on: frozenset[str] = field(default=frozenset(), kw_only=True)  # weekdays on which its wording is untrue
    private: bool = field(default=False, kw_only=True)  # a joke between the first two to share it
    trade: bool = field(default=False, kw_only=True)  # one of the workplace's own

    def fits(self, cue: Cue, tags: frozenset[str]) -> bool:
        return (
            self.key == cue.key
            and self.not_on.isdisjoint(tags)
            and all(any(_holds(tag, tags) for tag in choice) for choice in self.needs)
            and all(_has_slot(cue, slot) for slot in self.slots)
            and ("set_subject" not in tags or any(need[0].startswith("about=") for need in self.needs))
            and not ("humdrum" in tags and WHOLE_STORY.search(self.wordings[0]))
        )

    def wording(self, register: Register) -> str:
        return self.wordings[-1] if register == "casual" else self.wordings[0]

    @property
    def voiced(self) -> bool:
        """Whether it is written in one manner of speech."""
        return any(choice[0].startswith("manner=") for choice in self.needs)

    @property
    def specific(self) -> bool:
        """Whether it names what the talk is about."""
        return not self.slots.isdisjoint(("story", "task", "topic", *subjects.SLOTS))

    @property
    def cites(self) -> bool:
        """Whether it names the cue's story: through a slot, or as a first line written for that kind."""
        first = self.key.endswith(".open") or self.key.startswith(("think.", "interview."))
        return not self.slots.isdisjoint(("story", MATTER, subjects.AFFAIR)) or (
            first and any(choice[0].startswith("past=") for choice in self.needs)
        )


@dataclass(frozen=True, slots=True)
class Phrasebook:
    by_key: dict[str, list[Phrase]]  # the lines that can follow anything
    by_id: dict[str, Phrase]  # every line


class Unreadable(ValueError):
    def __init__(self, page: str, number: int) -> None:
        super().__init__(f"{page}, line {number}: expected `step [tags]: text` under its parent")
        self.number = number


def phrasebook(lang: Lang, workplace: Workplace = SOFTWARE) -> Phrasebook:
    return _phrasebook(lang, workplace)


@lru_cache(maxsize=8)
def _phrasebook(lang: Lang, workplace: Workplace) -> Phrasebook:
    book, swap = Phrasebook({}, {}), swapper(workplace, lang)
    paths = sorted((ASSETS / "lines" / lang).rglob("*.txt"))
    pages = [read_page(path.read_text(encoding="utf-8"), path.name, swap) for path in paths]
    for page in (*pages, read_page(workplace.lines(lang), workplace.id, trade=True)):
        for _, phrase, parent in page:
            book.by_id[phrase.id] = phrase
            (parent.replies if parent else book.by_key.setdefault(phrase.key, [])).append(phrase)
    return book


def read_page(
    page: str, name: str, swap: Callable[[str], str] = str, trade: bool = False
) -> Iterator[tuple[int, Phrase, Phrase | None]]:
    """Each phrase, after the number of its line and before its parent."""
    act = shared = ""
    above: list[Phrase] = []
    for number, line in enumerate(page.splitlines(), 1):
        if heading := HEADING.match(line):
            act, shared = heading["act"], heading["needs"] or ""
        elif line.strip() and not line.lstrip().startswith("#"):
            entry = ENTRY.fullmatch(line.rstrip())
            if entry is None or len(entry["indent"]) // 2 > len(above):
                raise Unreadable(name, number)
            del above[len(entry["indent"]) // 2 :]
            parent = above[-1] if above else None
            key = entry["step"] if "." in entry["step"] else f"{act}.{entry['step']}"
            needs = f"{entry['needs'] or ''} {'' if parent else shared}"
            phrase = Phrase(
                id=blake2b(f"{parent and parent.id}{key}{entry['text']}".encode(), digest_size=5).hexdigest(),
                key=key,
                needs=tuple(tuple(need.split("|")) for need in needs.split() if need != PRIVATE),
                wordings=tuple(wording.strip() for wording in swap(entry["text"]).split("||")),
                not_on=days_ruled_out(entry["text"]) - set((entry["needs"] or "").split()),
                slots=frozenset(slot.lower() for slot in SLOT.findall(entry["text"])),
                private=PRIVATE in needs.split(),
                trade=trade,
            )
            above.append(phrase)
            yield number, phrase, parent


def _holds(tag: str, tags: frozenset[str]) -> bool:
    return tag[1:] not in tags if tag.startswith("!") else tag in tags


def _has_slot(cue: Cue, slot: str) -> bool:
    if slot in ("when", "at"):
        return getattr(cue, slot) is not None
    return bool(cue.particular(slot) or getattr(cue, {"you": "listener", "me": "speaker"}.get(slot, slot), None))
