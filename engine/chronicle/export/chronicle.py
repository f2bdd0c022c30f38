"""The web page's chronicle: weeks and seasons, threads, pairs and careers. All outside text passes through `escape`."""

from collections.abc import Iterable, Iterator
from html import escape

from engine.chronicle import annals
from engine.chronicle.export.story import Story
from engine.sim.base import calendar
from engine.speech.dates import season_name, week_name
from engine.store.log import Entry

MOST_PAIRS = 60  # a hundred people make thousands


def chronicle(story: Story) -> Iterator[str]:
    """The latest season comes first, unfolded."""
    yield f'<h2>{story.say("chronicle")}</h2><p class="note">{story.say("chronicle_note")}</p>'
    seasons = sorted({calendar.date_of(event["day"]).season_number for _, event in story.events}, reverse=True)
    unfolded = True
    for days in map(annals.season_days, seasons):
        events = [entry for entry in story.events if entry.record["day"] in days]
        finale = next((event["text"] for _, event in events if event["kind"] == "season"), "")
        if weeks := annals.weeks(events):
            body = (f"<h3>{week_name(week.start, story.lang)}</h3>{_moments(story, best)}" for week, best in weeks)
            yield _fold(season_name(days.start, story.lang), finale, body, unfolded)
            unfolded = False
    for title, folds in (
        ("threads", _threads(story)),
        ("pairs", _pairs(story)),
        ("careers", _careers(story, story.world.people)),
        ("leavers", _careers(story, story.world.former)),
    ):
        if parts := list(folds):
            yield _fold(story.say(title), "", parts)


def _threads(story: Story) -> Iterator[str]:
    for tale in annals.tales(story.events):
        question = tale.opening["question"]
        yield _fold(question, story.say("day", day=tale.opening["day"]), [_moments(story, tale.moments, question)])


def _pairs(story: Story) -> Iterator[str]:
    for two, history in list(annals.pairs(story.events).items())[:MOST_PAIRS]:
        yield _fold(" · ".join(map(story.short_name, two)), history[-1].record["text"], [_moments(story, history)])


def _careers(story: Story, people: Iterable[str]) -> Iterator[str]:
    for person in people:
        # A review is told with its season.
        if career := [entry for entry in annals.career(story.events, person) if entry.record["people"]]:
            yield _fold(story.name(person), career[-1].record["text"], [_moments(story, career)])


def _fold(title: str, note: str, body: Iterable[str], unfolded: bool = False) -> str:
    summary = f"<summary><b>{escape(title)}</b><span>{escape(note)}</span></summary>"
    return f'<details class="part"{" open" * unfolded}>{summary}{"".join(body)}</details>\n'


def _moments(story: Story, moments: list[Entry], known: str = "") -> str:
    """A thread's moment stands under its question, unless that is `known`."""
    items = []
    for _, event in moments:
        question = event.get("question", known)
        context = "" if question in (known, event["text"]) else f"<small>{escape(question)}</small>"
        day = f'<button data-day="{event["day"]}">{story.say("day", day=event["day"])}</button>'
        items.append(f"<li>{day}<p>{context}{escape(event['text'])}</p>")
    return f'<ol class="moments">{"".join(items)}</ol>'
