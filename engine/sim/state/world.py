"""The whole truth of an office. The rules change it; the window and the store only read it.

Everything that a save needs is in the dataclass fields. Frozen values are replaced, never changed,
so a snapshot has to copy only the mutable shells around them. The order of dicts and lists matters.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from engine.sim.base import clock
from engine.sim.base.chance import Dice
from engine.sim.base.text import Text
from engine.sim.space.floor import Floor
from engine.sim.space.layout import Layout
from engine.sim.state.briefs import Badge, Brief
from engine.sim.state.company import Company
from engine.sim.state.definitions import Office, Persona
from engine.sim.state.hand import Hand
from engine.sim.state.incident import Incident, Library
from engine.sim.state.life_story import Telling
from engine.sim.state.person import Person
from engine.sim.state.proposals import Exchange, Promise
from engine.sim.state.reports import Event, Report
from engine.sim.state.scene import Move, Scene
from engine.sim.state.staff import Leaver, StaffChange
from engine.sim.state.thread import Storyline
from engine.sim.state.workplace import Workplace
from engine.sim.vocab.awards import DEEDS
from engine.sim.vocab.because import Because, joined
from engine.sim.vocab.claims import Stake
from engine.sim.vocab.events import EventKind
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.ids import Timer

MAX_CUPS = 3
# Besides the acts, what `World.last` and `Person.lately` keep the time of.
TIMERS: tuple[str, ...] = (
    "lie",
    "overtime",
    "project_end",
    "whisper",
    "spoken",
    "musing",
    "chime",
    "thread",
    "notice",
    "proposal",
)
TIMERS += ("dilemma", "overtime_off", "worked_late", "keep_quiet")


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that can be known and passed on. Who knows it is in each person's beliefs."""

    id: str
    what: Happening
    tick: int
    origin: Literal["office", "planted", "event", "rules", "model"]  # the last two had someone claim it
    about: tuple[str, ...] = ()
    secret: bool = False
    hidden_from: tuple[str, ...] = ()  # who above all must not hear it
    at: int | None = None  # a gathering's tick; `what.who` is its host
    invited: tuple[str, ...] = ()
    _: KW_ONLY
    stake: Stake | None = None
    true: bool = True
    author: str | None = None  # who made it up
    settled: int | None = None  # the tick at which the truth came out
    wish: bool = False  # a planted idea that is something to do, and so nothing to tell
    urges: Move | None = None  # what would carry that out, until it has been done
    because: Because = ()

    @property
    def is_news(self) -> bool:
        """Plain news, which is told for its own sake."""
        return not self.secret and self.at is None and self.stake is None and not self.wish


@dataclass(slots=True)
class Task:
    id: int
    name: Text
    route: tuple[str, ...]  # the tools it needs, in order
    stage: int = 0  # index into `route`; past its end, the task is done
    worked: float = 0.0  # of the present stage, 0 to 1
    owner: str | None = None

    @property
    def tool(self) -> str | None:
        return self.route[self.stage] if self.stage < len(self.route) else None

    @property
    def progress(self) -> float:
        return min(1.0, (self.stage + self.worked) / len(self.route))


@dataclass(slots=True)
class Project:
    number: int  # from 0
    name: Text
    description: Text
    start_day: int
    deadline_day: int  # judged at home time on this day
    effort: float  # minutes at a desk that one stage of one task takes
    tasks: list[Task]
    slipped: bool = False
    lag: float = 0.0  # work left less time left, as a share of the whole schedule
    outcome: Literal["succeeded", "failed"] | None = None  # the next project begins the morning after
    salvage: bool = field(default=False, kw_only=True)  # of the one before; if it fails too, both are given up
    because: Because = field(default=(), kw_only=True)  # what last set its terms, and in the end its result
    sways: dict[int, float] = field(default_factory=dict, kw_only=True)  # the progress that each event won or lost

    @property
    def progress(self) -> float:
        return sum(task.progress for task in self.tasks) / len(self.tasks)


@dataclass
class World:
    seed: int
    office: Office
    floor: Floor
    project: Project
    tick: int = 0  # the next one to run
    people: dict[str, Person] = field(default_factory=dict)  # the staff list; only `staffing` changes who is on it
    former: dict[str, Leaver] = field(default_factory=dict)
    facts: dict[str, Fact] = field(default_factory=dict)
    scenes: dict[int, Scene] = field(default_factory=dict)
    cups: int = MAX_CUPS
    next_scene: int = 0  # the tick from which there is room for more talk
    counters: dict[str, int] = field(default_factory=dict)
    last: dict[Timer, int] = field(default_factory=dict)  # when each act or occasion last happened
    deck: dict[str, int] = field(default_factory=dict)  # the phrasebook's; the rules never read it
    without: tuple[str, ...] = ()  # faculties switched off to measure them: memory, reflection, planning
    _: KW_ONLY
    staff_changes: list[StaffChange] = field(default_factory=list)  # in the order that they will be made
    company: Company = field(default_factory=Company)
    storyline: Storyline = field(default_factory=Storyline)
    hand: Hand = field(default_factory=Hand)
    life_stories: dict[str, Telling] = field(default_factory=dict)  # those that have begun
    promises: list[Promise] = field(default_factory=list)  # the open ones
    exchanges: list[Exchange] = field(default_factory=list)  # oldest first, and only while a model leads
    effects_today: list[tuple[str, str]] = field(default_factory=list)  # each effect of a model's today, and whose
    said_today: list[str] = field(default_factory=list)  # a model's lines, so that none is said twice

    def __post_init__(self) -> None:
        # Emptied by the session after every tick and every move, so never saved.
        self.reports: list[Report] = []
        self.questions: list[Brief] = []
        self.because: Because = ()  # what is being followed up at this instant; see `following`
        self.in_scene: int | None = None
        self.library = Library()  # the session brings today's
        self.proposed: dict[str, Incident] = {}  # a model's, which the session reads from their threads' recipes
        self.has_author = False  # a model is at hand to write a new thread's particulars
        self.model_leads = False  # the session has a model that is not guided, so briefs offer it latitude

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.floor)

    @property
    def workplace(self) -> Workplace:
        return self.office.workplace

    @property
    def day(self) -> int:
        return clock.day_of(self.tick)

    @property
    def minute(self) -> int:
        return clock.minute_of(self.tick)

    @property
    def phase(self) -> clock.Phase:
        return clock.phase_of(self.tick)

    @property
    def dice(self) -> Dice:
        return Dice(self.seed, self.tick)

    def present(self) -> list[Person]:
        return [person for person in self.people.values() if person.tile is not None]

    def persona(self, id: str) -> Persona | None:
        """Of anyone who works here, or once did."""
        person = self.former[id].person if id in self.former else self.people.get(id)
        return person.persona if person else None

    def roster(self) -> dict[str, Badge]:
        everyone = (*(leaver.person for leaver in self.former.values()), *self.people.values())
        return {person.id: self.badge(person) for person in everyone}

    def badge(self, person: Person) -> Badge:
        who = person.persona
        # A title that a model has read is a job, and no form of address.
        title, job = (Text(), who.title) if who.title == who.read.title else (who.title, Text())
        return Badge(
            who.id,
            who.name,
            who.rank,
            who.role,
            tools=self.tools(person),
            workplace=self.workplace,
            title=title,
            job=job,
        )

    def level(self, person: Person) -> int:
        """Higher is more senior."""
        return self.workplace.level[person.persona.rank]

    def tools(self, person: Person) -> tuple[str, ...]:
        """The one table of powers: it feeds the menu of moves, the check and the person card."""
        return self.office.tools(person.persona.role)

    def is_lead(self, person: Person) -> bool:
        return self.office.is_lead(person.persona)

    def leads_besides(self, person: Person) -> tuple[str, ...]:
        return tuple(other.id for other in self.people.values() if self.is_lead(other) and other is not person)

    def lead(self) -> Person | None:
        """Of several, the first who may keep people late."""
        leads = filter(self.is_lead, self.people.values())
        return max(leads, key=lambda person: "announce_overtime" in self.tools(person), default=None)

    def since(self, occasion: str) -> int:
        return self.tick - self.last.get(occasion, clock.LONG_AGO)

    def count(self, counter: str) -> int:
        """The next number of its kind, from 1."""
        self.counters[counter] = self.counters.get(counter, 0) + 1
        return self.counters[counter]

    @contextmanager
    def following(self, because: Because, scene: int | None = None) -> Iterator[None]:
        """Whatever is logged, remembered, believed or intended meanwhile has come of these events."""
        before = self.because, self.in_scene
        self.because, self.in_scene = because, scene or self.in_scene
        try:
            yield
        finally:
            self.because, self.in_scene = before

    def log(
        self, kind: EventKind, what: Happening | None, *people: str, because: Because = (), **details: Any
    ) -> Because:
        """`because` adds to what is being followed. Returns the new event, as a cause of what comes next."""
        id, people = self.count("event"), people or (what.people if what else ())
        details = {"scene": self.in_scene} | details if self.in_scene else details
        self.reports.append(
            Event(self.tick, kind, people, what, details, id=id, because=joined((self.because, because)))
        )
        if what:
            self._own_traces(what, (id,))
        return (id,)

    def _own_traces(self, what: Happening, event: Because) -> None:
        """Memories and news of this very happening, made just before it was logged, are of that event."""
        news = [fact for fact in self.facts.values() if fact.tick == self.tick and fact.what == what]
        for fact in news:
            self.facts[fact.id] = replace(fact, because=event)
        for person in self.people.values():
            for index, memory in enumerate(person.memories):
                if memory.tick == self.tick and memory.what == what:
                    person.memories[index] = replace(memory, because=event)
                    if what.kind in DEEDS and what.who == person.id:
                        self.company.note(person.id, what.kind, event, in_place_of=memory.because)
            for id in (fact.id for fact in news if fact.id in person.beliefs):
                person.beliefs[id] = replace(person.beliefs[id], because=event)
            for id in what.people if person.id in what.people else ():
                if (bond := person.bonds.get(id)) and bond.since == self.tick:
                    person.bonds[id] = replace(bond, because=event)
