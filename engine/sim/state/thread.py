"""The questions that are open in an office, and what the storyteller keeps track of."""

from dataclasses import dataclass, field

from engine.sim.state.incident import RUMOUR, Origin, Tone
from engine.sim.state.scene import Chooser
from engine.sim.vocab.because import Because
from engine.sim.vocab.happenings import MATTER, Happening, Particulars
from engine.sim.vocab.reasons import Reason


@dataclass(slots=True, kw_only=True)
class Dilemma:
    options: tuple[str, ...]  # ids of endings
    asked: int  # tick
    advised: str | None = None
    because: Because = ()  # the advice, or until then the asking
    welcome: bool = False  # the advice was what they leant to when it was given


@dataclass(slots=True, kw_only=True)
class Thread:
    id: str
    template: str  # its incident's id
    origin: Origin
    question: Happening
    cast: dict[str, str]  # each part, with who plays it; the first is the person concerned
    particulars: Particulars
    opened: int  # tick
    due_day: int
    next_turn: int  # the tick from which its next scene may be held
    turns: int = 0  # that are behind it
    scene: int | None = None  # the one under way
    said: int = 0  # of that scene's lines
    ending: str | None = None  # once the person concerned has made up their mind
    reason: Reason = "occasion"  # what weighed most in that
    closed: int | None = None  # tick
    fact: str | None = None  # the rumour that it brings to a head
    unwritten: bool = False  # a model may yet replace its particulars, so no scene has named them
    recipe: str = ""  # the incident in JSON, if a model proposed it
    tales: list[Happening] = field(default_factory=list)  # of its turns so far
    asked: int | None = None  # the tick at which a mind was asked for the ending, while that question is open
    decided_by: Chooser = "rules"
    because: Because = ()  # its latest event, and what has swayed its ending
    dilemma: Dilemma | None = None  # once the person concerned has asked the player

    @property
    def veiled(self) -> bool:
        """Its question names a particular that may change, so it has not been put to the player yet."""
        return self.unwritten and any(name != MATTER for name, _ in self.question.particulars)

    @property
    def terms(self) -> dict[str, str]:
        """What its conditions are about."""
        return self.cast | ({RUMOUR: self.fact} if self.fact else {})

    @property
    def concerned(self) -> str:
        return next(iter(self.cast.values()))

    def decides_between(self, *people: str) -> bool:
        return self.origin == "state" and set(people) <= set(self.cast.values())


@dataclass(slots=True, kw_only=True)
class Legend:
    """A tale that was told in the open. It outlives the memories of it, and so the distant past comes back."""

    tale: Happening
    tick: int
    tone: Tone
    known_by: tuple[str, ...]
    told: int  # the tick at which it last came up
    times: int = 0
    thread: str = ""  # these four are its thread's, for the talk that the incident brings
    template: str = ""
    cast: dict[str, str] = field(default_factory=dict)
    particulars: Particulars = ()
    talked: bool = False  # that talk has been heard
    harked_back: bool = False  # and so has its later talk
    relived: bool = False  # whoever it is about has thought back on it
    because: Because = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Vacancy:
    role: str
    rank: str
    day: int  # on which it is filled
    because: Because = ()


@dataclass(slots=True, kw_only=True)
class Storyline:
    threads: list[Thread] = field(default_factory=list)  # the open ones, oldest first
    echoes: list[Thread] = field(default_factory=list)  # closed ones that have yet to come up again
    # The last tick of each incident, "theme person", "incident part person" and "incident particular: wording".
    used: dict[str, int] = field(default_factory=dict)
    legends: list[Legend] = field(default_factory=list)  # oldest first
    vacancies: list[Vacancy] = field(default_factory=list)

    @property
    def announced(self) -> list[Thread]:
        return [thread for thread in self.threads if not thread.veiled]

    def decides_between(self, *people: str) -> bool:
        """Whether a thread has grown out of how these stand, so that nothing else may settle it first."""
        return any(thread.decides_between(*people) for thread in self.threads)
