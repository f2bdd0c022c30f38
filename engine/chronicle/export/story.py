"""A log arranged for reading: by day, with each scene's lines together."""

import tomllib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import groupby, takewhile
from typing import Any

from engine.folders import ASSETS
from engine.released import keep_old_names
from engine.sim.base import clock
from engine.sim.base.text import BadInput, Lang
from engine.sim.catalogue import BIG_MOMENTS, about_event
from engine.sim.state.briefs import Roster
from engine.sim.state.world import World
from engine.speech.grammar import grammar
from engine.speech.words import word
from engine.store.log import Entry, Record, in_language

FOLDER = ASSETS / "export"


@cache
def _words() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "words.toml").read_text(encoding="utf-8"))


def is_notable(record: Record) -> bool:
    return record["type"] == "event" and (record["kind"] in BIG_MOMENTS or about_event(record["kind"]).by_player)


@dataclass(frozen=True)
class Story:
    world: World  # as it stands at the end
    lang: Lang
    records: Callable[[], Iterable[Record]]  # from the start, each time it is called
    span: range | None = field(default=None, kw_only=True)  # the days to tell, if not all

    def __post_init__(self) -> None:
        if self.span and (first := self.span.start) > (today := self.world.day):
            raise BadInput(
                f"This office is on day {today}, so it has no day {first} to export. Choose earlier days.",
                f"이 사무실은 지금 {today}일차라서 {first}일차 기록이 없습니다. 더 이른 날을 고르세요.",
            )

    @property
    def told_days(self) -> range:
        """A day that has yet to begin is none of them."""
        last = clock.day_of(max(self.world.tick - 1, 0))
        span = self.span or range(1, last + 1)
        return range(span.start, max(span.start, min(span[-1], last)) + 1)

    def told(self) -> Iterator[Record]:
        """The records of its span."""
        span = self.span or range(self.world.day + 1)
        return (r for r in takewhile(lambda r: r["day"] < span.stop, self.records()) if r["day"] in span)

    @cached_property
    def events(self) -> list[Entry]:
        """Those of its span, in its language."""
        return [Entry(n, in_language(r, self.lang)) for n, r in enumerate(self.told()) if r["type"] == "event"]

    @cached_property
    def roster(self) -> Roster:
        return self.world.roster()

    @property
    def title(self) -> str:
        return self.world.office.name(self.lang) or self.say("untitled")

    def say(self, key: str, **slots: object) -> str:
        words: str = _words()[key][self.lang]
        return words.format(**slots)

    def name(self, person: str) -> str:
        return self.roster[person].name(self.lang) if person in self.roster else person

    def short_name(self, person: str) -> str:
        return grammar(self.lang).short_name(self.roster[person]) if person in self.roster else person

    def about(self, person: str) -> str:
        """Their own title, their role and their type, with nothing said twice."""
        persona, lang = self.world.people[person].persona, self.lang
        role = self.world.workplace.name_of("role", persona.role)(lang)
        return " · ".join(dict.fromkeys(filter(None, (persona.title(lang), role, word(lang, "type", persona.type)))))

    def settings(self) -> Record:
        """The record of what the office was started from."""
        first = next(iter(self.records()), {})
        return first if first.get("kind") == "office" else {"seed": self.world.seed}

    def setting_rows(self) -> list[tuple[str, str]]:
        settings = self.settings()
        keys = ("seed", "language", "preset", "map", "map_sha256", "version")
        return [(self.say(key), str(settings[key])) for key in keys if settings.get(key) is not None]

    def days(self) -> Iterator[tuple[int, list[list[Record]]]]:
        """Each day's passages in order of their start: a scene's lines, or one event."""
        for day, records in groupby(self.told(), key=lambda record: record["day"]):
            passages: dict[object, list[Record]] = {}
            for place, record in enumerate(records):
                if record["type"] == "line":
                    passages.setdefault(("scene", record["scene"]), []).append(record)
                elif record["type"] == "event" and about_event(record["kind"]).shown_in != "log" and record.get("text"):
                    passages[place] = [record]
            if passages:
                yield day, list(passages.values())

    def heading(self, lines: list[Record]) -> str:
        """What kind of scene it is, and whose."""
        cast = dict.fromkeys(line["speaker"] for line in lines)
        if lines[0]["channel"] != "thought":
            cast |= dict.fromkeys(line["to"] for line in lines if line.get("to"))
        kind = "backroom" if lines[0].get("room") == "backroom" else lines[0]["channel"]
        return f"{self.say(kind)} · {', '.join(map(self.short_name, cast))}"


keep_old_names(__name__)
