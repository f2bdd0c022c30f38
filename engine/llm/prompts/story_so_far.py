"""Open threads, promises and a pair's last talk, in words."""

from collections.abc import Iterable

from engine.llm.prompts.layers import Layers, quoted, templates
from engine.sim.base import clock
from engine.sim.state.latitude import Matter
from engine.sim.state.proposals import Exchange, Promise


def told(
    layers: Layers, matters: Iterable[Matter], promises: Iterable[Promise] = (), last: Exchange | None = None
) -> str:
    story, names = templates("scene")["story"], layers.names
    parts = []
    for matter in matters:
        entries = list(map(layers.story, matter.tales))
        if matter.question:
            entries.append(story["question"].format(question=layers.story(matter.question), day=matter.due_day))
        if entries:
            parts.append(story["matter"].format(list=" ".join(entries)))
    for promise in promises:
        what = " ".join(filter(None, (promise.pledge, quoted(promise.words))))
        when = layers.when(promise.due, ahead=True)
        parts.append(story["promise"].format(who=names[promise.who], whom=names[promise.whom], what=what, when=when))
    if last:
        today = clock.day_of(last.tick) == clock.day_of(layers.setting.dice.tick)
        when = clock.hhmm(clock.minute_of(last.tick)) if today else layers.when(last.tick, ahead=False)
        said = " ".join(f"{names[speaker]} {quoted(text)}" for speaker, text in last.lines)
        parts.append(story["last"].format(when=when, list=said))
    return "\n".join(parts)
