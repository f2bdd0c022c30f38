"""A day's log, gathered into stories: events of one thread or about the same people, the most dramatic first."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.base.text import Lang
from engine.sim.catalogue import BIG_MOMENTS, about_event, about_what
from engine.sim.talk import extra_lines, takes
from engine.store.log import Entry, Record, Search, in_language

Log = Callable[[Search], list[Entry]]

NOTABLE = 4  # the worth of a big moment whose kind states none
HEADLINE = 7  # from this worth, it goes under a story of another sort only if it is part of that
ENDING = 3  # more, for a tale that ends a thread
FEWEST = 3  # small stories fill a quiet day up to this many
QUOTED = 2  # lines
MOST_ALIKE = 3  # stories of one kind; a hundred people leak a dozen secrets a day
MOST_EVENTS = 4  # in one story


@dataclass(frozen=True, slots=True)
class Story:
    events: tuple[Entry, ...]  # the one most worth telling first

    @property
    def lead(self) -> Record:
        return self.events[0].record

    @property
    def people(self) -> list[str]:
        return _principals(self.lead)

    @property
    def topic(self) -> str:
        return about_what(self.lead["what"]).topic


def _principals(event: Record) -> list[str]:
    return list(event["people"][:2])


def worth_of(event: Record) -> int:
    worth = about_what(event.get("what")).worth or NOTABLE * (event["kind"] in BIG_MOMENTS)
    return worth + ENDING * bool(worth and event.get("ending"))


def read_in(log: Log, lang: Lang) -> Log:
    """The same log, with its events in this language whichever they were logged in."""
    return lambda search: [Entry(number, in_language(record, lang)) for number, record in log(search)]


def kept(log: Log) -> Log:
    """For a screen that asks the same again as the office runs: only what is new is read. It takes no `limit`."""
    found: dict[Search, list[Entry]] = {}

    def search_again(search: Search) -> list[Entry]:
        known = found.get(search, [])
        found[search] = known + log(replace(search, after=known[-1].number) if known else search)
        return found[search]

    return search_again


def stories_of(log: Log, day: int) -> list[Story]:
    events = [entry for entry in log(Search(types=("event",), day=day)) if worth_of(entry.record)]
    threads = _threads_of(events)
    groups: list[list[Entry]] = []
    told = set()
    for entry in sorted(events, key=lambda entry: (-worth_of(entry.record), entry.record["kind"] not in BIG_MOMENTS)):
        event, thread = entry.record, threads[entry.number]
        if event["text"] in told:
            continue
        told.add(event["text"])
        near = [group for group in groups if threads[group[0].number] == thread]
        fitting = near if thread else [group for group in near if _belongs(event, group)]
        if fitting:
            max(fitting, key=lambda group: _linked(event, group)).append(entry)
        elif thread or sum(group[0].record["what"] == event["what"] for group in groups) < MOST_ALIKE:
            groups.append([entry])
    stories = [Story(tuple(group[:MOST_EVENTS])) for group in groups]
    return [story for place, story in enumerate(stories) if place < FEWEST or worth_of(story.lead) >= NOTABLE]


def _threads_of(events: list[Entry]) -> dict[int, str | None]:
    """By entry: the event's own thread, or that of a turn which brought it about on the spot."""
    turns = [event for _, event in events if event["kind"] == "thread"]

    def behind(event: Record) -> str | None:
        causes = (turn for turn in turns if turn.get("id") in event.get("because", ()))
        return next((turn["thread"] for turn in causes if turn["tick"] == event["tick"]), None)

    return {number: event.get("thread") or behind(event) for number, event in events}


def _linked(event: Record, group: list[Entry]) -> bool:
    """Whether it shares a scene with one of them, or is its cause or its result."""
    return any(
        (event.get("scene") and event["scene"] == other.get("scene"))
        or other.get("id") in event.get("because", ())
        or event.get("id") in other.get("because", ())
        for _, other in group
    )


def _belongs(event: Record, group: list[Entry]) -> bool:
    lead = group[0].record
    if "project" in (event["kind"], lead["kind"]):
        return bool(event["kind"] == lead["kind"])
    if worth_of(event) >= HEADLINE and about_what(event["what"]).topic != about_what(lead["what"]).topic:
        return _linked(event, group)
    people = set(_principals(event))
    # Whatever passes between the same two belongs, but not everything else that one of them did that day.
    return bool(people) and people <= set(_principals(lead)) and (len(people) > 1 or _linked(event, group))


def exchanges_in(lines: Iterable[Record]) -> list[list[Record]]:
    """Each opening line with what was said in answer. Thoughts stand apart.

    What a model drew it out with is left out, so that a short quotation reaches the outcome.
    """
    found: list[list[Record]] = []
    latest: dict[tuple[int, str, bool], list[Record]] = {}
    for line in (line for line in lines if line["step"] not in (*extra_lines.STEPS, takes.TALK)):
        key = line["scene"], line["act"], line["channel"] == "thought"
        if key not in latest or line["step"] == "open":
            latest[key] = []
            found.append(latest[key])
        latest[key].append(line)
    return found


def quote_for(story: Story, exchanges: list[list[Record]]) -> list[Record]:
    """The start of the exchange in which the story's main event happened."""
    if story.lead["kind"] == "thread":
        return next((each for each in exchanges if each[0]["scene"] == story.lead.get("scene")), [])[:QUOTED]
    tick, people = story.lead["tick"], set(story.people)

    def distance(exchange: list[Record]) -> int:
        return min(abs(int(line["tick"] - tick)) for line in exchange)

    def theirs(exchange: list[Record]) -> bool:
        alone = exchange[0]["channel"] == "thought" and about_event(story.lead["kind"]).inward
        voices = {line["speaker"] for line in exchange}
        return story.people[0] in voices and (alone or people <= {*voices, *exchange[0]["heard_by"]})

    near = [each for each in exchanges if people and distance(each) <= clock.MINUTE and theirs(each)]
    return min(near, key=lambda each: (distance(each), -len(each)), default=[])[:QUOTED]


def overheard(exchanges: list[list[Record]]) -> list[list[Record]]:
    """The day's first exchange of each juicy sort, the juiciest first."""
    first = {each[0]["act"]: each for each in reversed(exchanges) if each[0]["step"] == "open"}
    juicy = sorted((act for act in ACTS.values() if act.juice), key=lambda act: -act.juice)
    return [first[act.id][:QUOTED] for act in juicy if act.id in first]
