"""What an act is made of. Wanting (the actor's side) and accepting (the target's) are scored apart."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from engine.released import keep_old_names
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base.clock import HOUR, PHASES, Phase
from engine.sim.state.scene import Channel, ChatRoom, Move, Register
from engine.sim.state.workplace import Power
from engine.sim.state.world import World
from engine.sim.vocab.claims import Stake
from engine.sim.vocab.feelings import Emotion
from engine.sim.vocab.kinds import Kind
from engine.sim.vocab.pictures import Face, Icon
from engine.sim.vocab.routine import Activity, Cause
from engine.sim.vocab.subjects import Subject

Scores = Mapping[str, float]
Effect = Callable[[World, Move], object]
WORKING: tuple[Phase, ...] = ("morning", "afternoon")


def why(**parts: float) -> Scores:
    """Each keyword is a `Reason`."""
    return parts


@dataclass(frozen=True, slots=True)
class Outcome:
    says: str  # like every direction, it opens with a verb of speech: a model's key for the line is made of it
    lean: Callable[[Pair], Scores | None]  # from the target's side; None rules it out
    feels: tuple[Emotion, Emotion] = ("neutral", "neutral")  # the actor, then the target
    leaves: Kind | None = None  # the kind of memory that both keep
    by_target: bool = False  # the target is that memory's `who`
    witnessed: bool = False  # said aloud, it becomes news to whoever hears it
    close: str = ""  # what the actor may say back
    inner: str = ""  # what the target may think while saying otherwise
    then: Effect | None = None


@dataclass(frozen=True, slots=True)
class Act:
    id: str
    says: str
    want: Callable[[Pair], Urge | None]  # None: not a legal move now
    outcomes: Mapping[str, Outcome]
    tone: Literal["light", "work", "news", "tense", "tender"] = "light"
    channels: tuple[Channel, ...] = ("say", "whisper")  # the usual one first
    room: ChatRoom | None = None
    phases: tuple[Phase, ...] = tuple(PHASES)
    during: tuple[Activity, ...] = ()  # only in these activities; meetings allow no other acts
    tool: Power | None = None
    cause: Cause = "conflict"  # of any stress that it brings
    rest: int = 4 * HOUR  # before the same person does it again
    plannable: bool = True  # can be intended ahead
    chains: bool = False  # can follow another act in one scene
    final: bool = False  # nothing can follow it
    crowd: bool = False  # addressed to everyone, and each in the scene answers
    cast: int = 4  # the most people in its scene
    all_react: bool = False  # a reaction that had no voice in the scene gets its word in afterwards
    precedents: tuple[Kind, ...] = ()  # kinds of memory that an answer harks back to
    loud: bool = False  # the whole office hears it
    tells: bool = False  # whoever hears the opening learns the move's fact
    costly: bool = False  # a request that costs the target something; "accept" grants it
    turning_point: bool = False  # the target's mind decides the outcome
    romantic: bool = False
    opens: Effect | None = None
    drawn_out: tuple[str, ...] = ()  # what a model may have the target ask, and the actor answer, before the outcome
    _: KW_ONLY
    urgent: bool = False  # it waits neither for its turn nor for a meeting to end
    claims: bool = False  # it asserts something that a bystander could question, though it `tells` no fact
    friendly: bool = False  # not between two who have just fought
    presumes_a_future: bool = False  # not to someone who has been let go, unless the player wants it
    subjects: tuple[Subject, ...] = ()  # what it may be about, when it harks back to nothing
    own_topic: bool = False  # the way to raise a topic that a mind thought up, which stays with those who heard it
    shares_story: bool = False  # the target's memory of the story has come up too
    climax: bool = False  # a big moment, whose opening line is held back for a month once said
    signature: bool = False  # an exchange written for it belongs to whoever opens with it first
    scripted: bool = False  # its lines are part of a written story, so the phrasebook says them even with a model
    prompt: str = ""  # what the target says before the opening, when the move is tagged "prompted"
    topic_is_task: bool = False
    airs_worry: bool = False  # its lines may name the largest cause of the speaker's stress
    shows_crush: bool = False  # whispered, its lines may give a crush away
    formal_to_lead: bool = False
    registers: Mapping[str, Register] = field(default_factory=dict)  # by step, whoever speaks to whom
    icon: Icon | None = None  # over whoever opens it aloud
    face: Face = "neutral"  # on whoever opens it
    heated: bool = False  # it is opened with waving arms
    stakes: tuple[Stake, ...] = ()  # it is open only to someone who believes an unsettled rumour with one of these
    juice: int = 0  # how much it is worth overhearing in a recap, though it may leave no event behind
    invents: bool = False  # it shows dishonesty or owns up to a secret, so nobody does it with `invent` off
    spontaneous: bool = False  # it just comes out, so not even a model may plan it
    kicks_off: bool = False  # on an office's first day, a lead who intends it has the next turn

    @property
    def is_idle(self) -> bool:
        """Talk for its own sake."""
        return self.tone in ("light", "news")


keep_old_names(__name__)
