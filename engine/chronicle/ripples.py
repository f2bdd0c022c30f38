"""What came of the player's moves. It follows each event's recorded `because`, and infers nothing."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from engine.chronicle.stories import NOTABLE, QUOTED, Log, Story, exchanges_in, worth_of
from engine.sim.base import calendar
from engine.sim.catalogue import EVENTS, about_event
from engine.sim.vocab.events import RULE_EVENTS
from engine.store.log import Entry, Record, Search

FOLLOWED_FOR = calendar.SEASON  # days after a move
MOST_STEPS = 24
MOST_TALKS = 8  # told for their own sake
TALK_WITHIN = 30  # records of the log, in which an opening has been answered
NEARNESS = 10  # added to the worth of what came straight of the move, and less for each link between
# A move that was refused, or that only changed the office's definition, is no hand in the story.
MOVES = tuple(k for k, about in EVENTS.items() if about.by_player and about.shown_in == "feed" and k not in RULE_EVENTS)


class Step(NamedTuple):
    entry: Entry
    depth: int  # how many times the chain has forked on the way here
    forks: bool  # it is one of several that came of the same thing


def is_talk(event: Record) -> bool:
    return bool(event["kind"] == "exchange")


@dataclass
class Ripple:
    move: Entry
    followed: dict[int, Entry] = field(default_factory=dict)  # everything that came of it, by id
    links: dict[int, int] = field(default_factory=dict)  # for each, the latest of its causes that did too

    @property
    def is_big(self) -> bool:
        return any(worth_of(event) >= NOTABLE for _, event in self.followed.values())

    @property
    def untold(self) -> int:
        """How many things came of it that are not among its steps."""
        return len(set(self._first_reports().values())) - len(self.steps)

    def way_to(self, id: int) -> list[int]:
        """From that event back to the first thing that came of the move."""
        way = [id]
        while self.links[way[-1]] in self.followed:
            way.append(self.links[way[-1]])
        return way

    def swayed(self, event: Record) -> bool:
        """Whether this is where it came into a thread that was under way without it."""
        if event["kind"] != "thread" or event["stage"] == "opened":
            return False
        turns = (each for _, each in self.followed.values() if each["kind"] == "thread")
        return next(turn for turn in turns if turn["thread"] == event["thread"]) is event

    def began(self, id: int) -> bool:
        return not any(self.swayed(self.followed[link].record) for link in self.way_to(id))

    @cached_property
    def steps(self) -> list[Step]:
        """What is most worth telling, with every link on the way to it. Each comes below what led to it."""
        interest = {id: self._interest(id) for id in self.followed}
        first = self._first_reports()
        talks = [id for id, (_, event) in self.followed.items() if is_talk(event) and interest[id]]
        for place, id in enumerate(talks):  # the first few show how it spread, and the rest only repeat that
            interest[id] *= max(0, 1 - place / MOST_TALKS)
        kept: set[int] = set()
        for id in sorted(filter(interest.__getitem__, interest), key=lambda id: -interest[id]):
            if len(more := kept.union(first[link] for link in self.way_to(id))) <= MOST_STEPS:
                kept = more
        results: dict[int, list[int]] = defaultdict(list)
        for id in sorted(kept):
            results[first.get(self.links[id], self.links[id])].append(id)

        def below(cause: int, depth: int) -> Iterator[Step]:
            forks = len(results[cause]) > 1
            for id in results[cause]:
                yield Step(self.followed[id], depth + forks, forks)
                yield from below(id, depth + forks)

        return list(below(self.move.record["id"], 0))

    def _first_reports(self) -> dict[int, int]:
        """One thing can be logged twice, as the answer to a request and as news. It is told once."""
        seen: dict[object, int] = {}
        return {
            id: seen.setdefault((event.get("tick"), event["text"]), id) if event["text"] else id
            for id, (_, event) in self.followed.items()
        }

    def _interest(self, id: int) -> float:
        """Talk is told if the move itself prompted it, or it is about the player's idea. Other talk is only a link."""
        event, *causes = (self.followed[link].record for link in self.way_to(id))
        nearness = NEARNESS / (1 + len(causes))
        if is_talk(event):
            prompted = not any(is_talk(cause) or worth_of(cause) >= NOTABLE for cause in causes)
            same_idea = event.get("fact") and event["fact"] == self.move.record.get("fact")
            return nearness + NOTABLE if prompted or same_idea else 0
        shown = about_event(event["kind"]).shown_in in ("feed", "big") or worth_of(event)
        return nearness + worth_of(event) if shown and event["text"] else 0


def ripples_of(log: Log, days: range, until: int) -> list[Ripple]:
    """Of the moves that were made on these days, oldest first, as far as they had spread by the end of a day."""
    ripples = [Ripple(move) for move in log(Search(kinds=MOVES, days=days)) if "id" in move.record]
    if not ripples:
        return []
    reached = {ripple.move.record["id"]: [ripple] for ripple in ripples}
    last_day = min(until, ripples[-1].move.record["day"] + FOLLOWED_FOR)
    for entry in log(Search(types=("event",), after=ripples[0].move.number, days=range(days.start, last_day + 1))):
        event = entry.record
        for cause in sorted(event.get("because", ()), reverse=True):
            for ripple in reached.get(cause, ()):
                if event["id"] not in ripple.links and event["day"] <= ripple.move.record["day"] + FOLLOWED_FOR:
                    ripple.followed[event["id"]], ripple.links[event["id"]] = entry, cause
                    reached[event["id"]] = [*reached.get(event["id"], ()), ripple]
    return ripples


def spreading(log: Log, day: int) -> list[Ripple]:
    """Those that may have reached this day."""
    return ripples_of(log, range(day - FOLLOWED_FOR, day + 1), day)


def hand_in(event: Record, ripples: list[Ripple]) -> Ripple | None:
    """The move that an event came of: one that began it before one that swayed it, and then the nearest."""
    id = event.get("id", 0)
    behind = (ripple for ripple in ripples if id in ripple.followed)
    return min(behind, key=lambda ripple: (not ripple.began(id), len(ripple.way_to(id))), default=None)


def hand_in_story(story: Story, ripples: list[Ripple]) -> tuple[Ripple, bool] | None:
    """The move behind any of its events, and whether the story began with it."""
    for _, event in story.events:
        if ripple := hand_in(event, ripples):
            return ripple, event is story.lead and ripple.began(event["id"])
    return None


def said_in(log: Log, talk: Entry) -> list[Record]:
    """The start of an exchange: its opening, which is logged just before it, and the answer."""
    lines = log(Search(types=("line",), after=talk.number - 2, before=talk.number + TALK_WITHIN))
    theirs = (line for _, line in lines if line["scene"] == talk.record["scene"])
    return next(iter(exchanges_in(theirs)), [])[:QUOTED]
