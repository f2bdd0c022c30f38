"""The log's events, arranged for catching up: by week, by thread, by person and by pair."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from engine.chronicle.stories import worth_of
from engine.sim.base import calendar
from engine.sim.catalogue import EVENTS
from engine.store.log import Entry, Record

WEEKLY = 8  # moments
FOR_GOOD = 10  # the worth from which a moment is told however many like it the week has
THREAD = "thread"
CHRONICLED = tuple(kind for kind, about in EVENTS.items() if about.shown_in == "big" or about.career or about.pair)
CAREER = tuple(kind for kind, about in EVENTS.items() if about.career)
BETWEEN_TWO = tuple(kind for kind, about in EVENTS.items() if about.pair)


class Week(NamedTuple):
    days: range
    moments: list[Entry]


class Tale(NamedTuple):
    """A thread, from start to end."""

    opening: Record
    moments: list[Entry]  # its turns and its ending

    @property
    def ending(self) -> Record | None:
        return next((event for _, event in self.moments if ends_a_thread(event)), None)


def ends_a_thread(event: Record) -> bool:
    return event["kind"] == THREAD and event.get("stage") == "closed"


def changes_staff(event: Record) -> bool:
    return event["kind"] in ("joined", "promoted", "left")


def season_days(season: int) -> range:
    return range((season - 1) * calendar.SEASON + 1, season * calendar.SEASON + 1)


def weeks(events: Iterable[Entry]) -> list[Week]:
    """Those in which something happened, oldest first, each with what is most worth telling, in order."""
    found: dict[int, list[Entry]] = defaultdict(list)
    for entry in events:
        if entry.record["kind"] in CHRONICLED and worth_of(entry.record):
            found[(entry.record["day"] - 1) // calendar.WEEK].append(entry)
    return [
        Week(range(week * calendar.WEEK + 1, (week + 1) * calendar.WEEK + 1), _highlights(entries))
        for week, entries in found.items()
    ]


def _highlights(entries: list[Entry]) -> list[Entry]:
    """One of each kind, and one of each thread: its ending, or else its latest turn."""

    def worth(event: Record) -> int:
        return FOR_GOOD if changes_staff(event) else worth_of(event)

    chosen: dict[str, Entry] = {}
    for entry in sorted(entries, key=lambda entry: (worth(entry.record), entry.number), reverse=True):
        event = entry.record
        sort = event[THREAD] if event["kind"] == THREAD else event["text" if worth(event) >= FOR_GOOD else "what"]
        chosen.setdefault(sort, entry)
    return sorted([*chosen.values()][:WEEKLY], key=lambda entry: entry.number)


def tales(events: Iterable[Entry]) -> list[Tale]:
    """In the order in which they opened."""
    found: dict[str, Tale] = {}
    for entry in events:
        if (event := entry.record)["kind"] == THREAD:
            tale = found.setdefault(event[THREAD], Tale(event, []))
            if event["stage"] != "opened":
                tale.moments.append(entry)
    return list(found.values())


def career(events: Iterable[Entry], person: str) -> list[Entry]:
    """Their coming, rising and going, their reviews, and how their threads ended."""

    def theirs(event: Record) -> bool:
        if event["kind"] in CAREER:
            return person in event["people"][:1]
        return person in (event["people"][:2] if ends_a_thread(event) else event.get("reviews", ()))

    return [entry for entry in events if theirs(entry.record)]


def pairs(events: Iterable[Entry]) -> dict[tuple[str, str], list[Entry]]:
    """What has passed between any two, those with most history first. Their ids are in alphabetical order."""
    found: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in events:
        event = entry.record
        if len(two := sorted({*event["people"][:2]})) == 2 and (event["kind"] in BETWEEN_TWO or ends_a_thread(event)):
            history = found[two[0], two[1]]
            if not history or history[-1].record["text"] != event["text"]:
                history.append(entry)
    return dict(sorted(found.items(), key=lambda pair: -sum(worth_of(event) for _, event in pair[1])))
