"""What an act is made of. Wanting (the actor's side) and accepting (the target's) are scored apart."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from engine.sim.acts.pair import Pair, Urge
from engine.sim.base.clock import HOUR, PHASES, Phase
from engine.sim.state.scene import Channel, ChatRoom, Move
from engine.sim.state.world import World

# Every consideration has one of these names, so that the player can be told which weighed most.
REASONS = {
    "whim": "no special reason",
    "likes": "likes the listener",
    "dislikes": "does not like the listener",
    "stress": "is under stress",
    "deadline": "the deadline is pressing",
    "grudge": "holds something against someone",
    "gratitude": "owes the listener a kindness",
    "memory": "remembers something that happened",
    "insight": "has thought it over and reached a conclusion",
    "planned": "planned to do this today",
    "character": "is that kind of person",
    "duty": "it comes with the job",
    "juicy": "the news is too good to keep",
    "suspicion": "suspects something",
    "crush": "has a crush",
    "love": "is in love",
    "guilt": "feels bad about something",
    "concern": "is worried about someone",
    "busy": "has too much work already",
    "rank": "cannot say no to a senior",
    "jealousy": "is jealous",
    "occasion": "the moment calls for it",
    "clash": "has other plans at that time",
    "not_my_job": "the role lacks the tool for it",
    "knew": "already knew",
    "loyalty": "is loyal to the person being discussed",
    "secrecy": "has a secret to protect",
    "last_word": "wanted the last word",
    "coffee": "was sent a coffee",
    "idea": "an idea came out of nowhere",
}

Scores = Mapping[str, float]
Effect = Callable[[World, Move], object]
WORKING: tuple[Phase, ...] = ("morning", "afternoon")


def why(**parts: float) -> Scores:
    return parts


@dataclass(frozen=True, slots=True)
class Outcome:
    says: str  # like every direction, it opens with a verb of speech: a model's key for the line is made of it
    lean: Callable[[Pair], Scores | None]  # from the target's side; None rules it out
    feels: tuple[str, str] = ("neutral", "neutral")  # the actor, then the target
    leaves: str | None = None  # the kind of memory that both keep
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
    during: tuple[str, ...] = ()  # only in these activities; meetings allow no other acts
    tool: str | None = None
    cause: str = "conflict"  # of any stress that it brings
    rest: int = 4 * HOUR  # before the same person does it again
    plannable: bool = True  # can be intended ahead
    chains: bool = False  # can follow another act in one scene
    final: bool = False  # nothing can follow it
    crowd: bool = False  # addressed to everyone, and each in the scene answers
    cast: int = 4  # the most people in its scene
    all_react: bool = False  # a reaction that had no voice in the scene gets its word in afterwards
    precedents: tuple[str, ...] = ()  # kinds of memory that an answer harks back to
    loud: bool = False  # the whole office hears it
    tells: bool = False  # whoever hears the opening learns the move's fact
    costly: bool = False  # a request that costs the target something; "accept" grants it
    turning_point: bool = False  # the target's mind decides the outcome
    romantic: bool = False
    opens: Effect | None = None
    drawn_out: tuple[str, ...] = ()  # what a model may have the target ask, and the actor answer, before the outcome
