"""What is declared about the ids in a log record, for whatever shows one.

A log outlives the game that wrote it, so an id that is no longer known gets the plainest answer.
"""

from collections.abc import Mapping
from typing import Any

from engine.sim.acts import ACTS
from engine.sim.levers.inputs import MOVES
from engine.sim.vocab import events, kinds
from engine.sim.vocab.pictures import Face, Icon
from engine.sim.vocab.solo_cues import SOLO_CUES

EVENTS = events.RULE_EVENTS | {kind: about for move in MOVES for kind, about in move.logs.items()}
BIG_MOMENTS = frozenset(kind for kind, about in EVENTS.items() if about.shown_in == "big")

_KINDS: Mapping[Any, kinds.About] = kinds.KINDS
_PLAIN_EVENT = events.About("transcript")
_PLAIN_KIND = kinds.About("social", "something happened")


def about_event(kind: str) -> events.About:
    return EVENTS.get(kind, _PLAIN_EVENT)


def about_what(what: str | None) -> kinds.About:
    """`what` is an event's kind of happening, which not every event has."""
    return _KINDS.get(what, _PLAIN_KIND)


def event_icon(kind: str, what: str | None) -> Icon | None:
    """By what happened, where one kind of event covers both good and bad news."""
    return about_what(what).icon or about_event(kind).icon


def line_face(act: str, step: str) -> Face:
    if solo := SOLO_CUES.get(f"{act}.{step}"):
        return solo.face
    return ACTS[act].face if step == "open" and act in ACTS else "neutral"
