"""The story as one web page that needs no other file. All outside text passes through `escape`."""

import gzip
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from html import escape

from engine.chronicle.export.charts import bond_grid, stress_chart, stress_series
from engine.chronicle.export.chronicle import chronicle
from engine.chronicle.export.story import FOLDER, Story, is_notable
from engine.sim.base import calendar
from engine.sim.state.memory import RELEVANCE_WEIGHT
from engine.speech.dates import date_name
from engine.speech.words import word
from engine.store.log import Record

CHANNELS = ("say", "whisper", "chat", "thought")
OPEN_DAYS = 3  # a longer story starts folded, so that it opens at once
PLAIN = 3_000_000  # characters of a season's transcript that a browser's search can find without unfolding
TOP_RECALL = RELEVANCE_WEIGHT + 2  # the highest score that a memory can have


def page(story: Story) -> Iterator[str]:
    world, say = story.world, story.say
    style, script = ((FOLDER / name).read_text(encoding="utf-8") for name in ("page.css", "page.js"))
    first, last = story.told_days[0], story.told_days[-1]
    span = say("days", first=first, last=last) if last > first else say("day", day=first)
    digest = b64encode(sha256(script.encode()).digest()).decode()
    yield (
        f'<!doctype html>\n<html lang="{escape(story.lang)}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        '<meta http-equiv="Content-Security-Policy" '
        f"content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'\">"
        f"<title>{escape(story.title)}</title><style>{style}</style></head><body>\n"
        f'<header><p class="brand">{say("game")}</p><h1>{escape(story.title)}</h1>'
        f"<p>{escape(world.office.company(story.lang))}</p>"
        f"<p>{span}</p></header>\n<main>"
    )
    yield from chronicle(story)
    yield f'<h2>{say("stress")}</h2><p class="note">{say("stress_note")}</p><div class="cast">'
    series = stress_series(story)
    yield from (_card(story, person, series[person]) for person in world.people if series[person])
    yield f'</div><h2>{say("bonds")}</h2><p class="note">{say("bonds_note")}</p>{bond_grid(story)}'
    yield f"<h2>{say('story')}</h2>{_filters(story)}"
    room = PLAIN if len(story.told_days) <= calendar.SEASON else 0
    for day, passages in story.days():
        html = _day(story, day, passages, packed=room <= 0)
        room -= len(html)
        yield html
    yield f'<h2>{say("settings")}</h2><p class="note">{say("reproduce")}</p><dl class="settings">'
    yield from (f"<dt>{label}</dt><dd>{escape(value)}</dd>" for label, value in story.setting_rows())
    yield "</dl>"
    if office := story.settings().get("office"):
        yield f"<details><summary>{say('office_file')}</summary><pre>{escape(office)}</pre></details>"
    yield f"</main><script>{script}</script></body></html>\n"


def _seat(story: Story, person: str) -> int:
    """A number that stands for someone in attributes, where their id never goes."""
    return list(story.roster).index(person) if person in story.roster else -1


def _hue(story: Story, person: str) -> str:
    # Steps of the golden angle keep any number of neighbours apart.
    return f'style="--h:{(_seat(story, person) * 137 + 20) % 360}"'


def _card(story: Story, id: str, stress: list[tuple[float, float]]) -> str:
    return (
        f'<div class="card" {_hue(story, id)}><output>{stress[-1][1]:.0f}</output>'
        f'<b class="who">{escape(story.name(id))}</b><small>{escape(story.about(id))}</small>'
        f"{stress_chart(story, stress)}</div>"
    )


def _filters(story: Story) -> str:
    channels = "".join(f'<option value="{channel}">{story.say(channel)}</option>' for channel in CHANNELS)
    people = "".join(f'<option value="{_seat(story, p)}">{escape(story.name(p))}</option>' for p in story.roster)
    return (
        f'<form id="filters" hidden><select name="kind" aria-label="{story.say("everything")}">'
        f'<option value="">{story.say("everything")}</option>'
        f'<option value="big">{story.say("big")}</option>{channels}</select>'
        f'<select name="cast" aria-label="{story.say("everyone")}">'
        f'<option value="">{story.say("everyone")}</option>{people}</select></form>'
    )


def _day(story: Story, day: int, passages: list[list[Record]], packed: bool) -> str:
    """A browser is slow over the markup of a long story, but not over the same in one attribute."""
    moments = [passage[0]["text"] for passage in passages if is_notable(passage[0])]
    state = " open" * (len(story.told_days) <= OPEN_DAYS)
    body = "\n".join(_scene(story, p) if p[0]["type"] == "line" else _event(story, p[0]) for p in passages)
    if packed:
        state, body = f' data-packed="{b64encode(gzip.compress(body.encode(), 6, mtime=0)).decode()}"', ""
    return (
        f'<details class="day" id="day-{day}"{state}><summary><b>{story.say("day", day=day)}</b>'
        f"<small>{date_name(day, story.lang)}</small>"
        f"<span>{escape(' '.join(moments[:3]))}</span></summary>{body}</details>\n"
    )


def _marks(story: Story, kinds: set[str], people: set[str]) -> str:
    """What the filters look at."""
    seats = " ".join(map(str, sorted(_seat(story, person) for person in people)))
    return f'data-kind="{escape(" ".join(sorted(kinds)))}" data-cast="{seats}"'


def _event(story: Story, event: Record) -> str:
    size = "big" if is_notable(event) else "small"
    return (
        f'<p class="event {size}" {_marks(story, {size}, set(event["people"]))}>'
        f"<time>{escape(event['time'])}</time>{escape(event['text'])}</p>"
    )


def _scene(story: Story, lines: list[Record]) -> str:
    cast = {person for line in lines for person in (line["speaker"], line.get("to")) if person}
    return (
        f'<section class="scene {escape(lines[0]["channel"])}" '
        f"{_marks(story, {line['channel'] for line in lines}, cast)}>"
        f"<h3><time>{escape(lines[0]['time'])}</time>{escape(story.heading(lines))}</h3>"
        f"{''.join(_line(story, line) for line in lines)}</section>"
    )


def _line(story: Story, line: Record) -> str:
    speaker = line["speaker"]
    return (
        f'<details class="line {escape(line["channel"])}" {_hue(story, speaker)}><summary>'
        f'<b class="who">{escape(story.short_name(speaker))}</b><span>{escape(line["text"])}</span>'
        f"<em>{story.say('why')}</em></summary>{_why(story, line)}</details>"
    )


def _bar(value: float, full: float) -> str:
    return f'<td><i style="--v:{min(1, max(0, value / full)):.2f}"></i>{value:.2f}'


def _why(story: Story, line: Record) -> str:
    why, say = line["why"], story.say
    html = f"<dl><dt>{say('plan')}<dd>{escape(why['plan'])}<dt>{say('reason')}<dd>{escape(why['reason'])}</dl>"
    if why["memories"]:
        html += f"<table><tr><th>{say('memories')}" + "".join(f"<th>{say(k)}" for k in ("sim", "rec", "imp", "total"))
        for memory in why["memories"]:
            bars = "".join(_bar(memory[key], 1) for key in ("sim", "rec", "imp"))
            html += f"<tr><td>{escape(memory['text'])}{bars}{_bar(memory['score'], TOP_RECALL)}"
        html += "</table>"
    if why["speakers"]:
        best = max(speaker["score"] for speaker in why["speakers"])
        html += f"<table><tr><th>{say('speakers')}<th>{say('total')}"
        for speaker in why["speakers"]:
            parts = " · ".join(f"{word(story.lang, 'part', k)} {v:+.2f}" for k, v in speaker["parts"].items() if v)
            html += f"<tr><td>{escape(story.short_name(speaker['id']))} <small>{escape(parts)}</small>"
            html += _bar(speaker["score"], max(best, 1))
        html += "</table>"
    return f'<div class="why">{html}<small>{say(line["source"])}</small></div>'
