"""What a person may do to another, and the beats that a scene is made of."""

from dataclasses import dataclass, field
from typing import Literal

from engine.sim.base.text import Text
from engine.sim.space.floor import Tile
from engine.sim.state.memory import Recalled
from engine.sim.state.proposals import Proposal
from engine.sim.vocab import postscripts, snags
from engine.sim.vocab.because import Because
from engine.sim.vocab.feelings import Emotion
from engine.sim.vocab.happenings import Happening, Particulars
from engine.sim.vocab.ids import ActId
from engine.sim.vocab.reasons import Reason
from engine.sim.vocab.routine import Activity
from engine.sim.vocab.subjects import AFFAIR, affair_of, matter_of

Channel = Literal["say", "whisper", "chat", "thought"]
Register = Literal["casual", "polite", "formal"]
ChatRoom = Literal["all", "backroom"]  # the backroom has everyone but the leads
Chooser = Literal["rules", "model", "player"]

SPEAKER_PARTS = (
    "urgency", "goal_fit", "coherence", "conflict_reduction", "novelty", "timing", "verification", "chance",
)  # fmt: skip


@dataclass(frozen=True, slots=True, kw_only=True)
class Written:
    """A line that a thread brings with it, in place of one from the phrasebook."""

    thread: str
    phrase: str  # its id in the log
    wording: Text  # as in the phrasebook; each part in `cast` and each particular is a slot too
    cast: tuple[tuple[str, str], ...]  # each part, with who plays it
    particulars: Particulars
    by_model: bool = False


@dataclass(frozen=True, slots=True)
class Move:
    act: ActId
    actor: str
    target: str
    reason: Reason = "whim"  # the consideration that weighed most
    other: str | None = None
    task: int | None = None
    fact: str | None = None
    memory: int | None = None  # the actor's memory that prompts it
    story: Happening | None = None  # what is told or harked back to
    when: int | None = None  # the story's tick
    topic: Text = Text()
    tags: tuple[str, ...] = ()
    exchange: tuple[Written, ...] = field(default=(), kw_only=True)  # its opening, answer and last word, if written
    by: Chooser = field(default="rules", kw_only=True)  # who chose the act and its target
    angle: str = field(default="", kw_only=True)  # how a model means it to be put
    because: Because = field(default=(), kw_only=True, compare=False)  # what put it into their head

    @property
    def is_particular(self) -> bool:
        """Whether there is something to name: which task, which mistake, what was said."""
        story = self.story
        if story and (story.told or story.text or story.particulars or matter_of(story)):
            return True
        return bool(self.topic or self.fact) or self.task is not None


@dataclass(frozen=True, slots=True)
class Cue:
    """What one line has to do. It holds only what the line's audience may know."""

    key: ActId  # "act.step"
    speaker: str
    listener: str | None  # None: nobody in particular
    channel: Channel
    register: Register
    direction: str  # in English, with the same {slots} as a phrasebook line
    now: int
    tags: tuple[str, ...] = ()  # what a phrasebook line may presuppose
    other: str | None = None
    source: str | None = None  # who told the speaker the story
    lead: str | None = None  # the lead, unless speaking or spoken to
    project: Text = Text()
    task: Text = Text()
    topic: Text = Text()
    story: Happening | None = None
    when: int | None = None  # the story's tick
    party: Happening | None = None
    at: int | None = None  # the party's tick
    written: Written | None = field(default=None, kw_only=True)
    snag: Text = field(default=Text(), kw_only=True)  # the task's, if the line may gain a sentence on it

    def player_of(self, part: str) -> str | None:
        return dict(self.written.cast).get(part) if self.written else None

    def particular(self, name: str) -> Text | None:
        if self.written:
            return dict(self.written.particulars).get(name)
        if name in snags.SLOTS:
            return snags.worded(self.snag, name) if self.snag else None
        if name == postscripts.ATTRACTION:
            return postscripts.attraction_in(self.tags)
        if self.story is None:
            return None
        return affair_of(self.story, self.speaker) if name == AFFAIR else self.story.particular(name)


@dataclass(frozen=True, slots=True)
class SpeakerScore:
    id: str
    parts: dict[str, float]

    @property
    def score(self) -> float:
        return sum(self.parts.values())


@dataclass(frozen=True, slots=True)
class PlanNote:
    """A person's plan in one line: what they are doing, and whom they mean to see about what."""

    activity: Activity
    act: ActId | None = None
    target: str | None = None
    words: str = ""  # a model's own summary


@dataclass(frozen=True, slots=True)
class Trace:
    """The scores that really produced a line. Only the player sees it."""

    speakers: tuple[SpeakerScore, ...]
    memories: tuple[Recalled, ...]
    plan: PlanNote
    reason: Reason
    outcome_by: Chooser = field(default="rules", kw_only=True)
    as_leaned: bool | None = field(default=None, kw_only=True)  # a model chose what it was told the rules favour


@dataclass(frozen=True, slots=True)
class Beat:
    cue: Cue
    move: Move
    step: str  # "open", an outcome, or a word after one
    trace: Trace


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    source: Literal["phrasebook", "model", "player"]
    key: str = ""  # which phrasebook line it is
    cites: bool = False  # its wording names the cue's story


@dataclass(slots=True)
class Scene:
    id: int
    move: Move
    channel: Channel
    cast: tuple[str, ...]
    since: int  # when the stage began
    # `deciding` and `scripting` wait for a mind, while everyone carries on with what they were doing.
    stage: Literal["deciding", "scripting", "gathering", "playing"] = "scripting"
    room: ChatRoom | None = None
    spot: Tile | None = None  # where it is held
    beats: tuple[Beat, ...] = ()
    lines: dict[int, Line] = field(default_factory=dict)  # by index into `beats`
    played: int = 0
    next_beat: int = 0  # tick
    feelings: dict[str, Emotion] = field(default_factory=dict)
    gist: str = ""
    because: Because = field(default=(), kw_only=True)  # the exchange under way
    words: str = field(default="", kw_only=True)  # its opening, if the player typed that
    # Of a scene that a model has laid out.
    sealed: bool | None = field(default=None, kw_only=True)  # it was written with a secret in view
    effect: Proposal | None = field(default=None, kw_only=True)

    @property
    def typed(self) -> int | None:
        """The beat of its latest spoken line, if the player typed that, so that what follows has to answer it."""
        latest = max((index for index in self.lines if self.beats[index].cue.channel != "thought"), default=None)
        return latest if latest is not None and self.lines[latest].source == "player" else None
