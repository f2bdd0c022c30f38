"""The log as the feed shows it: lines grouped into scenes, notable events between them, a page at a time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from engine.sim.acts import ACTS
from engine.sim.acts.act import Act
from engine.sim.catalogue import EVENTS
from engine.store.log import Entry, Search

PAGE = 60
NOTABLE = frozenset(kind for kind, about in EVENTS.items() if about.shown_in in ("feed", "big"))
TABS = {
    "all": Search(channels=("say", "whisper", "chat", "thought"), kinds=NOTABLE),
    "whispers": Search(channels=("whisper",)),
    "messenger": Search(channels=("chat",)),
    "thoughts": Search(channels=("thought",)),
}


@dataclass(frozen=True, slots=True)
class Line:
    """A line without its "why", which is large, and is read from the log when the player asks."""

    number: int
    scene: int
    time: str
    channel: str
    speaker: str
    to: str | None
    act: str
    step: str
    text: str
    room: str | None = None

    @classmethod
    def of(cls, entry: Entry) -> "Line":
        keys = ("scene", "time", "channel", "speaker", "to", "act", "step", "text", "room")
        return cls(entry.number, **{key: entry.record[key] for key in keys if key in entry.record})

    @property
    def opens(self) -> Act | None:
        return ACTS.get(self.act) if self.step == "open" else None


@dataclass(slots=True)
class Talk:
    scene: int
    day: int
    lines: list[Line] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Moment:
    number: int
    day: int
    time: str
    kind: str
    what: str
    people: tuple[str, ...]
    text: str

    @classmethod
    def of(cls, entry: Entry) -> "Moment":
        number, r = entry
        return cls(number, r["day"], r["time"], r["kind"], r.get("what", ""), tuple(r["people"]), r["text"])


@dataclass(frozen=True, slots=True)
class Dawn:
    day: int


Item = Talk | Moment | Dawn


def key(item: Item) -> tuple[str, int]:
    if isinstance(item, Talk):
        return "talk", item.scene
    return ("moment", item.number) if isinstance(item, Moment) else ("dawn", item.day)


class Story:
    """One tab of the feed, for everyone or one person, up to entry number `shown`."""

    def __init__(
        self, log: Callable[[Search], list[Entry]], search: Search, shown: int, room: str | None = None
    ) -> None:
        self._log, self._search, self._room = log, search, room
        self._oldest = shown + 1
        self.items: list[Item] = []
        self._talks: dict[int, Talk] = {}
        self.complete = False
        self.page_back()

    def add(self, entries: Iterable[Entry]) -> None:
        self._group(self.items, self._talks, filter(self._search.finds, entries))

    def reach(self, number: int) -> None:
        """Turns back as far as that entry."""
        while self._oldest > number and not self.complete:
            self.page_back()

    def reread(self) -> None:
        """The events, which the log now tells in another language."""
        events = replace(self._search, channels=(), after=self._oldest - 1)
        told = {entry.number: Moment.of(entry) for entry in self._log(events)} if events.kinds else {}
        self.items[:] = [told.get(item.number, item) if isinstance(item, Moment) else item for item in self.items]

    def page_back(self) -> None:
        entries = self._log(replace(self._search, before=self._oldest, limit=PAGE))
        self.complete = len(entries) < PAGE
        self._oldest = entries[0].number if entries else self._oldest
        older: list[Item] = []
        talks: dict[int, Talk] = {}
        self._group(older, talks, entries)
        # A page may end in the middle of a scene, or of a day.
        if split := [self._talks[scene] for scene in talks if scene in self._talks]:
            for rest in split:
                talks[rest.scene].lines += rest.lines
            self.items[:] = [item for item in self.items if not any(item is rest for rest in split)]
        if older and self.items and older[-1].day == self.items[0].day:
            del self.items[0]
        self.items[:0] = older
        self._talks |= talks

    def _group(self, items: list[Item], talks: dict[int, Talk], entries: Iterable[Entry]) -> None:
        for entry in entries:
            record = entry.record
            if self._room and record.get("room") != self._room:
                continue
            if not items or items[-1].day != record["day"]:
                items.append(Dawn(record["day"]))
            if record["type"] == "event":
                items.append(Moment.of(entry))
                continue
            if record["scene"] not in talks:
                talks[record["scene"]] = Talk(record["scene"], record["day"])
                items.append(talks[record["scene"]])
            talks[record["scene"]].lines.append(Line.of(entry))
