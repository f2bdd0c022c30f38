"""Turns the rules' reports into log records: plain JSON objects, as docs/formats.md describes."""

from typing import Any, get_args

from engine.minds.mind import Call
from engine.office import dump_office
from engine.sim.base import clock
from engine.sim.base.text import LANGS, Lang, Text
from engine.sim.catalogue import about_event, about_what
from engine.sim.state.briefs import Roster
from engine.sim.state.definitions import Office
from engine.sim.state.memory import Recalled
from engine.sim.state.reports import Captioned, Event, Report, Said
from engine.sim.state.world import World
from engine.sim.vocab.happenings import Happening
from engine.speech.grammar import grammar
from engine.speech.words import word
from engine.store.log import Translated
from engine.store.record_shapes import Worded

Record = dict[str, Any]


def stamped(kind: str, tick: int) -> Record:
    time = clock.hhmm(clock.minute_of(tick))
    return {
        "type": kind,
        "day": clock.day_of(tick),
        "time": time,
        "phase": clock.phase_of(tick),
        "tick": tick,
    }


def uncaused(world: World) -> Record:
    """The start of an event that the rules have no part in."""
    return stamped("event", world.tick) | {"id": world.count("event"), "because": []}


def record(report: Report, roster: Roster, lang: Lang) -> Record:
    if isinstance(report, Said):
        return _line(report, roster, lang)
    if isinstance(report, Event):
        details = {key: _in_words(value, roster, lang) for key, value in report.details.items()}
        text = grammar(lang).narrate(report.what, roster) if report.what else ""
        fields = {
            "id": report.id,
            "because": list(report.because),
            "kind": report.kind,
            "people": list(report.people),
            "what": report.what and report.what.kind,
            "text": text,
        }
        return _translated(stamped("event", report.tick) | fields | details, report, roster, lang)
    return stamped("learned", report.tick) | {
        "person": report.person,
        "fact": report.fact,
        "from": report.source,
        "how": report.how,
        "scene": report.scene,
        "text": grammar(lang).narrate(report.version, roster) if report.version else "",
        "changed": report.changed,
    }


def call_record(call: Call, tick: int) -> Record:
    return stamped("call", tick) | {
        "purpose": call.purpose,
        "outcome": call.outcome,
        "input_tokens": call.input_tokens,
        "output_tokens": call.output_tokens,
        "estimated": call.estimated,
    }


def recalled_record(recalled: Recalled, owner: str, roster: Roster, lang: Lang) -> Record:
    return {
        "text": grammar(lang).memory(recalled.memory, owner, roster),
        "day": clock.day_of(recalled.memory.tick),
        "sim": round(recalled.sim, 2),
        "rec": round(recalled.rec, 2),
        "imp": round(recalled.imp, 2),
        "score": round(recalled.score, 2),
    }


def _translated(fields: Record, event: Event, roster: Roster, lang: Lang) -> Record:
    """What the player is shown of it, in the other language too, for when they look back after a switch."""
    worded = {"text": event.what} | {key: event.details[key] for key in get_args(Worded) if key in event.details}
    shown = about_event(event.kind).shown_in != "log" or about_what(fields["what"]).worth
    if not (worded["text"] and shown):
        return fields
    return Translated(fields, {other: _in_words(worded, roster, other) for other in LANGS if other != lang})


def _in_words(value: Any, roster: Roster, lang: Lang) -> Any:
    if isinstance(value, list):
        return [_in_words(item, roster, lang) for item in value]
    if isinstance(value, dict):
        return {key: _in_words(item, roster, lang) for key, item in value.items()}
    if isinstance(value, Happening):
        return grammar(lang).narrate(value, roster)
    if isinstance(value, Captioned):
        return f"{value.sentence(lang)}: {word(lang, value.group, value.id)}"
    if isinstance(value, Office):
        return dump_office(value)
    return value(lang) if isinstance(value, Text) else value


def _line(said: Said, roster: Roster, lang: Lang) -> Record:
    cue, trace = said.beat.cue, said.beat.trace
    act, _, step = cue.key.partition(".")
    line: Record = stamped("line", said.tick) | {
        "scene": said.scene,
        "channel": cue.channel,
        "speaker": cue.speaker,
        "to": cue.listener,
        "heard_by": list(said.heard_by),
        "act": act,
        "step": step,
        "text": said.line.text,
        "source": said.line.source,
        "thread": cue.written and cue.written.thread,
        "chosen": {"act": said.beat.move.by, "outcome": trace.outcome_by},
    }
    if cue.channel == "chat":
        line["room"] = said.room
    if said.line.key:
        line["phrase"] = said.line.key
    if said.line.cites and cue.story and cue.when is not None:
        line["cites"] = {"what": cue.story.kind, "day": clock.day_of(cue.when)}
    line["why"] = {
        "speakers": [{"id": s.id, "score": round(s.score, 2), "parts": s.parts} for s in trace.speakers],
        "memories": [recalled_record(r, cue.speaker, roster, lang) for r in trace.memories],
        "plan": grammar(lang).plan(trace.plan, roster),
        "reason": grammar(lang).reason(trace.reason, cue, roster),
    }
    if said.beat.move.angle:
        line["why"]["angle"] = said.beat.move.angle
    if trace.as_leaned is not None:
        line["why"]["as_leaned"] = trace.as_leaned
    return line
