"""What a model that is not guided may choose, and its answers. It is the optional part of a brief."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.sim.base.text import Text
from engine.sim.state.memory import Memory
from engine.sim.state.person import Intention
from engine.sim.state.proposals import Exchange, Outing, Promise, Proposal, Sort
from engine.sim.state.scene import Cue
from engine.sim.vocab.ambitions import Ambition
from engine.sim.vocab.claims import Stake
from engine.sim.vocab.feelings import Emotion
from engine.sim.vocab.happenings import Happening


@dataclass(frozen=True, slots=True, kw_only=True)
class Matter:
    """An open thread, as far as an audience knows it."""

    tales: tuple[Happening, ...]
    question: Happening | None = None  # only for the person concerned
    due_day: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Offer:
    act: str
    targets: tuple[str, ...]  # none: it is addressed to everyone
    fact: str | None = None
    task: Text = Text()  # that it would be about, if that is the same whoever is asked
    needs_topic: bool = False
    fact_is_motive: bool = False  # it is done because of the fact, and not just to pass it on


@dataclass(frozen=True, slots=True, kw_only=True)
class PlanLatitude:
    offers: tuple[Offer, ...]
    moves: int  # how many the day has room for
    lies: tuple[Stake, ...] = ()  # what a lie of theirs may put at stake
    may_step_out: bool = False
    pending: tuple[Intention, ...] = ()  # what is left of their last plan
    outing: Outing | None = None
    promises: tuple[Promise, ...] = ()
    matters: tuple[Matter, ...] = ()
    keeps: tuple[str, ...] = ()
    confidences: tuple[Happening, ...] = ()  # what they remember and may not repeat in the open
    tasks: tuple[Text, ...] = ()  # the project's, whose names are no secret
    shock: Memory | None = None  # what has made them think again
    own_lies: tuple[str, ...] = ()  # facts that they made up
    dream: Ambition | None = None  # theirs, while its thought is still to be worded


@dataclass(frozen=True, slots=True, kw_only=True)
class Planned:
    act: str  # empty for a lie, which is told by whichever act suits it
    target: str | None
    minute: int | None = None
    fact: str | None = None
    topic: str = ""
    angle: str = ""
    lie: Proposal | None = None
    motive: str | None = None  # a fact that was named with it, whether or not the act is about one


@dataclass(frozen=True, slots=True, kw_only=True)
class Agenda:
    moves: tuple[Planned, ...] = ()
    keeps: tuple[str, ...] = ()  # facts that they will tell nobody
    steps_out: tuple[int, str] | None = None  # the minute, and what for
    breaks: tuple[str, ...] = ()  # those to whom they will not keep their word
    unread: int = 0  # moves that named nothing on offer
    dream: str = ""  # their thought of their ambition


@dataclass(frozen=True, slots=True, kw_only=True)
class SceneLatitude:
    opening: Cue
    outcomes: Mapping[str, Cue]  # the target's legal answers; one, if it is not the model's to choose
    lean: str
    others: tuple[Cue, ...] = ()  # how the rest of a crowd answers
    angle: str = ""
    effects: tuple[Sort, ...] = ()
    stakes: tuple[Stake, ...] = ()  # that a claim may have
    may_lie: bool = False
    matters: tuple[Matter, ...] = ()
    promises: tuple[Promise, ...] = ()
    last: Exchange | None = None
    sealed: bool = False  # the brief may hold a secret, so what comes of it stays with the two


@dataclass(frozen=True, slots=True, kw_only=True)
class Take:
    """A scene as a model plays it."""

    outcome: str
    lines: tuple[tuple[str, str], ...]  # speaker and words; no words where a line was refused
    feelings: Mapping[str, Emotion] = field(default_factory=dict)
    gist: str = ""
    effect: Proposal | None = None
