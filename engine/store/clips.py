"""A scene or a moment as something to look at again: its lines, what came of them, and the ticks that show it."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.sim.base import clock
from engine.sim.catalogue import about_event, about_what
from engine.sim.vocab.solo_cues import CATCHPHRASE, SOLO_CUES
from engine.store.footage import Footage
from engine.store.log import Entry, Record, Search

LEAD_IN, LEAD_OUT = 2 * clock.MINUTE, 5 * clock.MINUTE
REACTIONS = 10 * clock.MINUTE  # after an event, within which a lone remark is taken to be about it


@dataclass(frozen=True, slots=True)
class Clip:
    """It has a line or an event, or both."""

    lines: tuple[Entry, ...]
    events: tuple[Record, ...] = ()  # the one that it is about first

    @property
    def event(self) -> Record | None:
        return self.events[0] if self.events else None

    @property
    def opening(self) -> Record:
        """Its first record."""
        return min(self._records, key=lambda record: record["tick"])

    @property
    def people(self) -> list[str]:
        """Those whom it is most about come first."""
        named = [who for _, line in self.lines for who in (line["speaker"], line["to"])]
        return list(dict.fromkeys(filter(None, [*named, *(self.event["people"][:2] if self.event else ())])))

    @property
    def _records(self) -> list[Record]:
        return [*(line for _, line in self.lines), *self.events]

    def ticks(self, footage: Footage) -> range:
        """Empty if it was not recorded. `footage` is its day's."""
        ticks = [record["tick"] for record in self._records]
        first, last = min(ticks), max(ticks)
        # A move that was made in a pause has the tick that is still to run.
        end = footage.reels[-1].stop if footage.reels else None
        if not all(footage.at(tick - (tick == end)) for tick in range(first, last + 1)):
            return range(0)
        # People leave for good at night and join before dawn. What there is to see is their walk through the door.
        if not self.lines and self.people and (seen := footage.nearest_sight(self.people[0], first)) is not None:
            first, last = (seen - LEAD_OUT, seen - LEAD_OUT // 2) if seen < first else (seen, seen)
        shown = [tick for tick in range(first - LEAD_IN, last + LEAD_OUT) if footage.at(tick)]
        return range(shown[0], shown[-1] + 1) if shown else range(0)


def is_kept(record: Record) -> bool:
    """Whether it can be watched again for good, as all that the chronicle tells can."""
    if record["type"] != "event":
        return False
    about = about_event(record["kind"])
    return about.shown_in == "big" or about.career or about.pair


def day_log(log: Callable[[Search], list[Entry]], day: int) -> list[Entry]:
    """All that the clips of a day are cut from."""
    return log(Search(types=("line", "event"), day=day))


def clip_of(day: list[Entry], record: Record) -> Clip:
    """`record` is a line or an event of that day."""
    if (scene := record.get("scene")) is None:
        return Clip(tuple(entry for entry in day if _reacts(entry.record, record)), (record,))
    its = [entry for entry in day if entry.record.get("scene") == scene]
    lines = tuple(entry for entry in its if entry.record["type"] == "line")
    told = [event for _, event in its if _is_told(event)]
    told.sort(key=lambda event: (event["id"] != record.get("id"), -about_what(event.get("what")).worth))
    return Clip(lines, tuple(told)) if lines else Clip((), (record,))


def _is_told(record: Record) -> bool:
    if record["type"] != "event":
        return False
    about = about_event(record["kind"])
    return about.shown_in in ("feed", "big") and not about.unproven


def _reacts(line: Record, event: Record) -> bool:
    if line["type"] != "line" or not 0 <= (delay := line["tick"] - event["tick"]) <= REACTIONS:
        return False
    key = f"{line['act']}.{line['step']}"
    if not (solo := SOLO_CUES.get(key)) or key == CATCHPHRASE:
        return False
    prompt = solo.pressing or solo.answers_player or delay <= clock.MINUTE
    return prompt and (line["speaker"] in event["people"][:2] if event["people"] else solo.aloud)
