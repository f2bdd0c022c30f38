"""The four questions that a mind is asked, and its answers. All a mind knows is in the brief."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.sim.base.chance import Dice
from engine.sim.base.text import Lang, Text
from engine.sim.state.latitude import Agenda, Matter, PlanLatitude, SceneLatitude, Take
from engine.sim.state.memory import Recalled
from engine.sim.state.scene import Channel, Cue, Line, Move, PlanNote
from engine.sim.state.workplace import SOFTWARE, Workplace
from engine.sim.vocab.ambitions import Ambition
from engine.sim.vocab.bond_states import BondState
from engine.sim.vocab.feelings import Emotion
from engine.sim.vocab.happenings import Happening, Particulars
from engine.sim.vocab.kinds import Kind
from engine.sim.vocab.manners import Manner
from engine.sim.vocab.qualities import Drive, PersonType, Talkativeness, Trait
from engine.sim.vocab.routine import Cause, Mode, Pastime


@dataclass(frozen=True, slots=True)
class Badge:
    """Enough to name and address someone."""

    id: str
    name: Text
    rank: str
    role: str
    tools: tuple[str, ...] = field(default=(), kw_only=True, compare=False)
    workplace: Workplace = field(default=SOFTWARE, kw_only=True, compare=False, repr=False)
    title: Text = field(default=Text(), kw_only=True, compare=False)  # their own, which wins over any other
    job: Text = field(default=Text(), kw_only=True, compare=False)  # as a model has read it from their persona

    @property
    def is_lead(self) -> bool:
        return self.workplace.leads(self.role, self.rank, self.tools)

    def called(self, lang: Lang, name: str, surname: str) -> str:
        """The workplace's form of address for them, if it has one."""
        form = self.workplace.called(self.role, self.workplace.lead_rank if self.is_lead else self.rank, lang)
        return name.join(part.replace("{surname}", surname) for part in form.split("{name}"))


Roster = Mapping[str, Badge]  # everyone, those who have left included


@dataclass(frozen=True, slots=True)
class Setting:
    """The three shared persona layers, then the moment."""

    company: Text
    project: Text
    project_description: Text
    ground_rules: Text
    days_to_deadline: int
    behind: bool
    place: str  # a room kind, "messenger", or "" for out of the office
    near: tuple[str, ...]
    roster: Roster
    dice: Dice  # holds the tick
    invent: bool = field(default=True, kw_only=True)


@dataclass(frozen=True, slots=True)
class Profile:
    """The employee layer: what any colleague can see."""

    id: str
    age: int
    type: PersonType
    mbti: str
    traits: tuple[Trait, ...]
    drive: Drive
    persona: Text
    instructions: Text  # their role's
    stress: int
    minutes_left: int  # until they leave
    manner: Manner | None = field(default=None, kw_only=True)
    talkativeness: Talkativeness = field(default="average", kw_only=True)
    catchphrases: tuple[Text, ...] = field(default=(), kw_only=True)  # in a scene, only one that is due in it
    leaving: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Tie:
    source: str
    to: str
    state: BondState
    affinity: int


@dataclass(frozen=True, slots=True)
class Known:
    id: str
    what: Happening
    secret: bool
    source: str | None
    at: int | None = None  # a gathering's tick


@dataclass(frozen=True, slots=True)
class Self:
    """One whole mind. It goes only into a private brief."""

    profile: Profile
    goal: Text
    private: Text
    tools: tuple[str, ...]
    tasks: tuple[Text, ...]
    worry: Cause | None  # the largest cause of stress
    ties: tuple[Tie, ...]  # strongest first
    knows: tuple[Known, ...]  # most pressing first
    memories: tuple[Recalled, ...]
    plan: PlanNote
    secrets: tuple[Happening, ...] = ()  # all that they know; those in `knows` are the pressing ones


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    direction: str  # in English, with {slots}; {you} is the target
    task: Text
    channels: tuple[Channel, ...]  # the usual one first
    want: float


@dataclass(frozen=True, slots=True)
class IntendBrief:
    setting: Setting
    me: Self
    occasion: Literal["morning", "lunch", "shock"]
    # Empty unless it is time to reflect: whom they ask themselves about. The evidence is in `me.memories`.
    reflect_on: tuple[str, ...]
    options: tuple[Option, ...]  # legal moves, most wanted first
    colleagues: tuple[str, ...]  # with whom they may raise a topic of their own
    latitude: PlanLatitude | None = field(default=None, kw_only=True)


@dataclass(frozen=True, slots=True)
class AnswerBrief:
    setting: Setting
    me: Self
    scene: int
    asked: Cue  # what the other person is about to say
    outcomes: Mapping[str, str]  # allowed outcome to its direction
    leanings: Mapping[str, float]  # how the rules would score each
    words: str = field(default="", kw_only=True)  # how it is put, if the player typed that


@dataclass(frozen=True, slots=True, kw_only=True)
class EndingBrief:
    """A thread is due, and the person concerned makes up their mind."""

    setting: Setting
    me: Self
    thread: str
    matter: Matter
    endings: Mapping[str, Happening | None]  # the possible ones, each with its tale
    lean: str


@dataclass(frozen=True, slots=True)
class VoiceBrief:
    setting: Setting
    scene: int
    profiles: tuple[Profile, ...]
    ties: tuple[Tie, ...]
    memories: Mapping[str, tuple[Recalled, ...]]  # by speaker
    cues: Mapping[int, Cue]  # by beat, in order
    audience: tuple[str, ...]  # everyone who could hear it
    at_once: bool = False  # a thought or a reflex: the phrasebook says it, so that it cannot be late
    extra: tuple[Cue, ...] = ()  # a question and its answer to follow the first cue, for a mind that can invent
    latitude: SceneLatitude | None = field(default=None, kw_only=True)
    scripted: bool = field(default=False, kw_only=True)  # its lines are written, and a model only rewords them
    draft: tuple[str, ...] = field(default=(), kw_only=True)  # those lines, which the session adds
    said: tuple[str, ...] = field(default=(), kw_only=True)  # a model's lines of today: for checking, never to be sent
    before: tuple[tuple[Cue, Line], ...] = field(default=(), kw_only=True)  # what the player's part in it has settled

    @property
    def in_order(self) -> tuple[Cue, ...]:
        """Every cue, the extra ones in their place."""
        first, *later = self.cues.values()
        return first, *self.extra, *later


@dataclass(frozen=True, slots=True, kw_only=True)
class Affair:
    """An open thread, as far as one person knows of it."""

    question: Happening  # only to tell whether the player is asking about it: it may give a secret away
    particulars: Particulars  # likewise
    due_day: int
    aware: bool
    concerned: bool  # it is theirs to end
    latest: Happening | None  # the last that they know to have happened in the open


@dataclass(frozen=True, slots=True, kw_only=True)
class Life:
    """What someone would tell a visitor about themselves."""

    hobbies: tuple[Text, ...]
    spent: Pastime  # last weekend
    spent_on: Text  # the hobby, if it was one
    ambition: Ambition
    story: tuple[str, int] | None  # their running story, and the part that they last told
    partner: str | None  # if everyone knows
    affairs: tuple[Affair, ...]  # their own first


@dataclass(frozen=True, slots=True)
class ReplyBrief:
    setting: Setting
    me: Self
    question: str
    about: str | None = None  # a colleague named in it
    life: Life | None = field(default=None, kw_only=True)


Brief = IntendBrief | AnswerBrief | VoiceBrief | ReplyBrief | EndingBrief

LUNCHES = ("lounge", "desk")
# What an insight feels like, how far it moves a bond, and which earlier insights it overturns.
INSIGHTS: dict[Kind, tuple[Emotion, int, tuple[Kind, ...]]] = {
    "trusts": ("grateful", 3, ("wary", "enemy")),
    "ally": ("relieved", 4, ("wary", "enemy")),
    "wary": ("worried", -3, ("trusts", "ally", "fond")),
    "enemy": ("hurt", -5, ("trusts", "ally", "fond")),
    "fond": ("happy", 2, ("wary", "enemy")),
    "overworked": ("worried", 0, ()),
    "thought": ("curious", 0, ()),
}
INSIGHT_KINDS = tuple(INSIGHTS)


@dataclass(frozen=True, slots=True)
class Outline:
    """The shape of a day. The rules turn it into blocks."""

    morning: Mode = "focus"
    lunch: str = "lounge"
    afternoon: Mode = "focus"
    stay_late: bool = False


@dataclass(frozen=True, slots=True)
class Insight:
    kind: Kind
    about: str | None
    evidence: tuple[int, ...]  # ids of memories in the brief; an insight without any is dropped
    words: str = ""


@dataclass(frozen=True, slots=True)
class Wish:
    """One of the brief's options, by index; or else a topic of their own, to raise with `target`."""

    option: int | None = None
    target: str | None = None
    topic: str = ""
    channel: Channel | None = None


@dataclass(frozen=True, slots=True)
class Intent:
    outline: Outline
    wishes: tuple[Wish, ...] = ()
    insights: tuple[Insight, ...] = ()
    plan_words: str = ""
    asides: tuple[str, ...] = ()
    agenda: Agenda | None = field(default=None, kw_only=True)  # in place of `wishes`


@dataclass(frozen=True, slots=True)
class Decision:
    outcome: str
    thought: str = ""


@dataclass(frozen=True, slots=True)
class Script:
    lines: Mapping[int, Line]  # one for each cue; the phrasebook fills in for an empty one
    feelings: Mapping[str, Emotion] = field(default_factory=dict)  # person to emotion tag
    gist: str = ""
    extra: tuple[Line, ...] = ()  # for all of the brief's extra cues, or none

    @property
    def in_order(self) -> tuple[Line, ...]:
        first, *later = self.lines.values()
        return first, *self.extra, *later


@dataclass(frozen=True, slots=True)
class Statement:
    text: str  # empty: they do not know, and the phrasebook is to say so


Answer = Intent | Decision | Script | Statement | Take
