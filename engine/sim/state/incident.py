"""An incident: the recipe for a thread, as docs/incidents.md describes. It is never saved with an office."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from engine.sim.base.clock import Phase
from engine.sim.base.text import Text
from engine.sim.state.definitions import Persona
from engine.sim.state.scene import Channel
from engine.sim.vocab.claims import Invented, Stake
from engine.sim.vocab.kinds import Kind
from engine.sim.vocab.pictures import SceneStaging

Tone = Literal["funny", "tender", "tense", "painful"]
Origin = Literal["incident", "state", "player", "model"]
# In an incident that brings a rumour to a head: the parts that the rumour itself fills, and the slot for its words.
SUBJECT, TELLER, IDEA = "subject", "teller", "idea"
TALKERS = ("one", "two")  # the parts in its talk
RUMOUR = "the rumour"  # beside the parts that a condition is given, the id of that fact. No part can have this name.
# In one that a model proposes: the parts, how far each number may move, and what an ending may leave someone to do.
PROPOSED_CAST = ("a", "b")
PROPOSED_BOUNDS = {"likes": 10, "stress": 10, "reputation": 3}
PROPOSED_ACTS = ("tease", "invite_coffee", "comfort", "complain")


@dataclass(frozen=True, slots=True)
class Clause:
    """A condition or an effect: "hero likes rival" is the verb `likes` with two arguments."""

    verb: str
    arguments: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()  # those of its arguments that stand for people
    negated: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Telling:
    """Words for a `Happening`, whose who, whom and other are `parts` in that order."""

    kind: Kind
    told: Text
    parts: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class WrittenLine:
    id: str
    speaker: str
    listener: str | None
    thought: bool
    wording: Text


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """One scene of a thread, and what it changes."""

    lines: tuple[WrittenLine, ...]
    channel: Channel
    at: Phase | None
    must: tuple[Clause, ...]
    tale: Telling | None
    effects: tuple[Clause, ...]
    invents: tuple[Invented, ...] = ()  # beyond what its incident does
    staged: SceneStaging | None = None  # if its effects do not tell

    @property
    def speakers(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(line.speaker for line in self.lines))


@dataclass(frozen=True, slots=True, kw_only=True)
class Ending:
    id: str
    turn: Turn
    leans: tuple[tuple[Clause, float], ...]
    later: Turn | None  # weeks on, it comes up again
    advice: Telling | None = None  # what the player would tell the person concerned, to bring it about


@dataclass(frozen=True, slots=True, kw_only=True)
class Incident:
    id: str
    tone: Tone
    origin: Origin
    theme: str  # no two threads of one theme are open at once, or follow each other about the same person
    urgent: bool  # it opens as soon as it fits
    days: int
    question: Telling
    known_as: Text  # what people call the whole affair; without it they never talk it over
    cast: tuple[str, ...]  # the first is the person concerned
    must: tuple[Clause, ...]
    prefer: tuple[Clause, ...]
    particulars: Mapping[str, tuple[Text, ...]]
    marks: Mapping[str, Text]
    turns: tuple[Turn, ...]
    endings: Mapping[str, Ending]
    stake: Stake | None = None  # only a rumour with this stake opens it
    workplaces: tuple[str, ...] = ()  # those that it suits, as in `Workplace.known_as`; empty for any
    invents: tuple[Invented, ...] = ()  # what it pins on its cast that was not so before
    talk: tuple[WrittenLine, ...] = ()  # what two onlookers make of it while it is open
    talk_later: tuple[WrittenLine, ...] = ()  # and weeks on, however it ended

    @property
    def costs_a_job(self) -> bool:
        return any(effect.verb == "leaves" for ending in self.endings.values() for effect in ending.turn.effects)

    @property
    def not_speaking(self) -> list[tuple[str, ...]]:
        """Each two parts who are in a feud, and say not a word to each other before the ending."""
        spoken = [{line.speaker, line.listener} for turn in self.turns for line in turn.lines if not line.thought]
        return [c.parts for c in self.must if c.verb == "feuds" and not c.negated and set(c.parts) not in spoken]


@dataclass(frozen=True, slots=True, kw_only=True)
class Library:
    """What the storyteller draws on."""

    incidents: Mapping[str, Incident] = field(default_factory=dict)
    applicants: Sequence[Persona] = ()
