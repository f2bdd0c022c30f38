"""What changes about a person while the office runs."""

from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from engine.sim.base.clock import LONG_AGO
from engine.sim.base.text import Text
from engine.sim.space.floor import Facing, Tile
from engine.sim.state.definitions import Persona
from engine.sim.state.memory import Memory
from engine.sim.state.proposals import Outing
from engine.sim.state.scene import Channel, Move
from engine.sim.vocab.ambitions import Ambition
from engine.sim.vocab.because import Because
from engine.sim.vocab.bond_states import BondState
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.ids import Timer
from engine.sim.vocab.manners import Manner
from engine.sim.vocab.qualities import TALKATIVENESS, Quality
from engine.sim.vocab.reasons import Reason
from engine.sim.vocab.routine import ActionKind, Activity, Cause, Mode, Pastime
from engine.sim.vocab.solo_cues import SoloCue
from engine.sim.vocab.staff_reasons import StaffReason


@dataclass(frozen=True, slots=True)
class Block:
    activity: Activity
    start: int  # minutes after midnight
    end: int
    company: str | None = None  # whom it is spent with


@dataclass(frozen=True, slots=True)
class Action:
    kind: ActionKind
    activity: Activity
    until: int  # tick


@dataclass(frozen=True, slots=True)
class Intention:
    move: Move
    until: int  # tick
    channel: Channel | None = None  # None: the act's usual one
    at: int = field(default=0, kw_only=True)  # the tick before which it is not played
    pressing: bool = field(default=False, kw_only=True)  # it comes before whatever else anyone has to say


@dataclass(frozen=True, slots=True)
class Belief:
    """That someone holds a fact, and how they came to."""

    how: Literal["start", "own", "seen", "told", "planted"]
    source: str | None
    tick: int
    shared: tuple[str, ...] = ()  # who else they know to know it
    rsvp: Literal["yes", "no"] | None = None  # to a gathering
    checked: bool = False  # asked its subject whether it is true
    version: Happening | None = field(default=None, kw_only=True)  # what they were told, if not the fact itself
    because: Because = field(default=(), kw_only=True)


@dataclass(frozen=True, slots=True)
class Bond:
    """How one person stands towards another. The way back is a bond of its own."""

    affinity: float
    state: BondState
    settles_at: float  # where affinity drifts when nothing happens
    casual: bool = False
    spark: float = 0.0  # grows into a crush at 1
    since: int = 0  # when it entered this state
    talked: int = LONG_AGO
    because: Because = field(default=(), kw_only=True)  # what gave it its state
    kindling: tuple[tuple[int, float], ...] = field(default=(), kw_only=True)  # the events that fed its spark most


@dataclass(frozen=True, slots=True, kw_only=True)
class Mark:
    """What an ending has left for good: a nickname, a habit, a debt, an object on a desk."""

    id: str
    name: Text
    cause: Happening
    tick: int
    because: Because = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Notice:
    reason: StaffReason
    last_day: int
    because: Because = ()
    by: str | None = None  # who brought it on them, unless they chose to go


@dataclass(slots=True)
class Person:
    persona: Persona
    desk: Tile
    tile: Tile | None = None  # None: out of the office
    came_from: Tile | None = None  # the tile a tick ago, to draw between the two
    facing: Facing = "down"
    spot: Tile | None = None  # the tile they are on or heading for; nobody else may take it
    path: list[Tile] = field(default_factory=list)
    plan: list[Block] = field(default_factory=list)
    plan_words: str = ""
    mode: Mode = "focus"  # how they mean to spend this half of the day
    afternoon_mode: Mode = "focus"
    action: Action = Action("leave", "home", 0)
    intentions: list[Intention] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)  # a model's thoughts, waiting for a quiet moment
    scene: int | None = None
    spoke: int = LONG_AGO
    lately: dict[Timer, int] = field(default_factory=dict)  # when they last did each act
    causes: dict[Cause, float] = field(default_factory=dict)
    stress_history: list[int] = field(default_factory=list)  # hourly, oldest first, ending this hour
    warned: int | None = None  # when they came close to breaking point, until they calm down
    cups: list[int] = field(default_factory=list)  # ticks of recent gifts
    memories: list[Memory] = field(default_factory=list)
    beliefs: dict[str, Belief] = field(default_factory=dict)
    bonds: dict[str, Bond] = field(default_factory=dict)
    likeness: dict[str, dict[int, float]] = field(default_factory=dict)  # free-text cue to `Reminder.likeness`
    unreflected: int = 0  # importance gathered since the last reflection
    musings: list[Move] = field(default_factory=list)  # thoughts waiting for their turn; `act` is the cue
    to_intend: Literal["morning", "lunch", "shock"] | None = None  # why they need to think about their plan
    intending: int | None = None  # the tick at which that question was put, while it is open
    _: KW_ONLY
    ambition: Ambition | None = None  # once their first is won or lost; see `ambitions.of`
    marks: list[Mark] = field(default_factory=list)
    joined: int = LONG_AGO  # tick
    away_until: int = 0  # the last day of a leave
    notice: Notice | None = None
    given_manner: Manner | None = None  # by the rules, if their persona has none
    agenda: list[Intention] = field(default_factory=list)  # a model's plan, which comes before any draw
    keeps: list[str] = field(default_factory=list)  # facts that they have decided to tell nobody
    dream: str = ""  # a model's words for the thought of their ambition, until its time comes today
    shaken_by: int | None = None  # the memory that calls for a new plan, until they have made it
    outing: Outing | None = None  # today's
    weekend: Pastime | None = None  # how the last one was spent, once they have been through one here
    strains: dict[int, float] = field(default_factory=dict)  # what is left of the stress that each event brought
    dodges: dict[str, int] = field(default_factory=dict)  # whom they have questioned in a hunt, and how often in vain

    @property
    def id(self) -> str:
        return self.persona.id

    @property
    def manner(self) -> Manner | None:
        return self.persona.manner or self.given_manner

    @property
    def chattiness(self) -> int:
        """From -2 to 1."""
        return TALKATIVENESS[self.persona.talkativeness]

    @property
    def stress(self) -> float:
        return min(100.0, sum(self.causes.values()))

    def muse(self, cue: SoloCue, reason: Reason, **subject: Any) -> None:
        """`subject` are further fields of `Move`."""
        self.hold(Move(cue, self.id, subject.pop("target", self.id), reason, **subject))

    def hold(self, line: Move) -> None:
        """Keep a line for a quiet moment."""
        self.musings = [*self.musings[-1:], line]

    def has(self, quality: Quality) -> bool:
        """Whether this is their type, their drive or one of their traits."""
        persona = self.persona
        return quality == persona.type or quality == persona.drive or quality in persona.traits
