"""The story as a transcript in Markdown."""

import re
from collections.abc import Iterator

from engine.chronicle.export.story import Story, is_notable
from engine.sim.base.text import scrub
from engine.speech.dates import date_name
from engine.store.log import Record

# Markup anywhere in a line, and what makes a bare address a link. No outside text ever starts a line.
_MARKUP = re.compile(r"[\\`*_\[\]#|~$@]|:(?=//)|(?<=www)\.")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", scrub(text)).translate(_ENTITIES)


def markdown(story: Story) -> Iterator[str]:
    lang = story.lang
    yield f"# {plain(story.title)}\n\n## {story.say('people')}\n\n"
    for person in story.world.people:
        yield f"- **{plain(story.name(person))}** · {plain(story.about(person))}\n"
    for day, passages in story.days():
        yield f"\n## {story.say('day', day=day)}\n\n*{date_name(day, lang)}*\n"
        for passage in passages:
            first = passage[0]
            if first["type"] == "line":
                yield f"\n### {first['time']} · {plain(story.heading(passage))}\n\n"
                yield from (_line(story, line, first["channel"]) for line in passage)
            else:
                mark = "**" if is_notable(first) else "*"
                yield f"\n> {mark}{first['time']}{mark} · {plain(first['text'])}\n"
    yield f"\n## {story.say('settings')}\n\n{story.say('reproduce')}\n\n"
    yield from (f"- {label}: {plain(value)}\n" for label, value in story.setting_rows())
    if office := story.settings().get("office"):
        yield f"\n{story.say('office_file')}:\n\n"
        yield from (f"    {line}\n" for line in office.splitlines())


def _line(story: Story, line: Record, scene_channel: str) -> str:
    aside = "" if line["channel"] == scene_channel else f" ({story.say(line['channel'])})"
    return f"- **{plain(story.short_name(line['speaker']))}**{aside}: {plain(line['text'])}\n"
