"""What the rules report as they run. The session puts these into words for the log."""

from dataclasses import dataclass, field
from typing import Any

from engine.sim.base.text import Text
from engine.sim.state.scene import Beat, ChatRoom, Line
from engine.sim.vocab.because import Because
from engine.sim.vocab.happenings import Happening


@dataclass(frozen=True, slots=True)
class Said:
    tick: int
    scene: int
    room: ChatRoom | None
    beat: Beat
    line: Line
    heard_by: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Captioned:
    """An event's text that ends in the name of an id, which the rules have no words for."""

    sentence: Text
    group: str  # in words.toml
    id: str


@dataclass(frozen=True, slots=True)
class Event:
    tick: int
    kind: str
    people: tuple[str, ...]
    what: Happening | None
    details: dict[str, Any] = field(default_factory=dict)
    id: int = field(default=0, kw_only=True)
    because: Because = field(default=(), kw_only=True)


@dataclass(frozen=True, slots=True)
class Learned:
    tick: int
    person: str
    fact: str
    how: str
    source: str | None
    scene: int | None
    version: Happening | None = field(default=None, kw_only=True)
    changed: bool = field(default=False, kw_only=True)  # from what the teller holds


Report = Said | Event | Learned
