"""What came of the player's moves. It follows each event's recorded `because`, and infers nothing."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.chronicle.stories import Log, worth_of
from engine.sim.base import calendar
from engine.sim.catalogue import EVENTS, about_event
from engine.store.log import Entry, Record, Search

FOLLOWED_FOR = calendar.SEASON  # days after a move
MOST_STEPS = 30
EXCHANGE = "exchange"
# A move that was refused, or that only changed the office's definition, sets nothing going.
MOVES = tuple(kind for kind, about in EVENTS.items() if about.by_player)


class Step(NamedTuple):
    entry: Entry
    depth: int  # how many times the chain has forked on the way here


@dataclass(slots=True)
class Ripple:
    move: Entry
    # Everything that came of it, oldest first, each with the latest of its causes that came of it too.
    followed: dict[int, tuple[Entry, int]] = field(default_factory=dict)

    def steps(self) -> list[Step]:
        """What is most worth telling, and every link on the way to it. Each comes below what led to it."""
        kept: set[int] = set()
        for id in sorted(self.followed, key=lambda id: -self._interest(id)):
            way = {id, *self._causes_of(id)}
            if self._interest(id) and len(kept | way) <= MOST_STEPS:
                kept |= way
        children: dict[int, list[int]] = defaultdict(list)
        for id in sorted(kept):
            children[self.followed[id][1]].append(id)

        def below(cause: int, depth: int) -> Iterator[Step]:
            for id in children[cause]:
                yield Step(self.followed[id][0], depth)
                yield from below(id, depth + (len(children[cause]) > 1))

        return list(below(self.move.record["id"], 0))

    def _causes_of(self, id: int) -> Iterator[int]:
        while (id := self.followed[id][1]) in self.followed:
            yield id

    def _interest(self, id: int) -> float:
        """Talk is told if it is the move's own doing or passes the player's idea on. The rest is only a link."""
        (_, event), move = self.followed[id][0], self.move.record
        nearness = 10 / (1 + sum(1 for _ in self._causes_of(id)))
        if event["kind"] == EXCHANGE:
            first = all(self.followed[cause][0].record["kind"] != EXCHANGE and not worth_of(self.followed[cause][0].record) > 2 for cause in self._causes_of(id))
            return nearness + 4 if first or (event.get("fact") and event["fact"] == move.get("fact")) else 0
        shown = about_event(event["kind"]).shown_in in ("feed", "big") or worth_of(event)
        return nearness + worth_of(event) if shown and event["text"] else 0


def ripples_of(log: Log, days: range) -> list[Ripple]:
    """Of the moves that were made on these days, oldest first."""
    ripples = [Ripple(move) for move in log(Search(kinds=MOVES, days=days)) if "id" in move.record]
    if not ripples:
        return []
    first, last = ripples[0].move, ripples[-1].move
    reached = {ripple.move.record["id"]: [ripple] for ripple in ripples}
    span = range(first.record["day"], last.record["day"] + FOLLOWED_FOR + 1)
    for entry in log(Search(types=("event",), after=first.number, days=span)):
        event = entry.record
        for cause in sorted(event.get("because", ()), reverse=True):
            for ripple in reached.get(cause, ()):
                if event["id"] not in ripple.followed and event["day"] <= ripple.move.record["day"] + FOLLOWED_FOR:
                    ripple.followed[event["id"]] = entry, cause
                    reached.setdefault(event["id"], []).append(ripple)
    return ripples
