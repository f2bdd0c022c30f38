"""How the company stands, what this season has brought so far, and how the last ones ended."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from engine.sim.base.text import Text
from engine.sim.vocab.awards import Award
from engine.sim.vocab.because import MOST, Because, joined
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind

Means = Literal["tight", "steady", "plenty"]
Result = Literal["thrive", "hold_on", "shrink", "bought", "close"]
Grade = Literal["outstanding", "solid", "poor"]

MEANS: tuple[Means, ...] = get_args(Means)
RESULTS: tuple[Result, ...] = get_args(Result)
STARTING_MONEY: dict[Means, float] = {"tight": 20.0, "steady": 50.0, "plenty": 100.0}
MAX_MONEY = 240.0
UNKNOWN = 50.0  # the reputation of a company that has done nothing yet


@dataclass(frozen=True, slots=True, kw_only=True)
class Delivery:
    """How a project ended."""

    name: Text
    day: int
    outcome: Literal["on_time", "late", "failed"]
    because: Because = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Prize:
    award: Award
    who: str
    count: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    who: str
    grade: Grade
    work: int  # stages of tasks
    favours: int
    mistakes: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Post:
    role: str
    rank: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Finale:
    season: int
    result: Result
    what: Happening
    money: tuple[float, float]  # as the season began, and as it ended
    reputation: tuple[float, float]
    projects: tuple[Delivery, ...]
    prizes: tuple[Prize, ...]
    reviews: tuple[Review, ...]
    leavers: tuple[str, ...] = ()
    epilogue: tuple[Happening, ...] = ()  # after a closure: who starts again, then what became of each of the rest
    because: Because = ()  # the announcement


@dataclass(slots=True, kw_only=True)
class Company:
    money: float = STARTING_MONEY["steady"]  # in days of payroll, so that it fits an office of any size
    reputation: float = UNKNOWN  # 0 to 100
    owner: Text = Text()  # who bought it
    failure: Delivery | None = None  # the latest
    salvages: int = 0  # projects that were not in the office's queue
    cut_posts: list[Post] = field(default_factory=list)  # to be filled again in better times
    finales: list[Finale] = field(default_factory=list)  # the latest few, oldest first
    # The rest starts afresh with each season.
    opening_money: float = STARTING_MONEY["steady"]
    opening_reputation: float = UNKNOWN
    projects: list[Delivery] = field(default_factory=list)
    deeds: dict[str, dict[Kind, int]] = field(default_factory=dict)  # by person
    latest_deeds: dict[str, dict[Kind, Because]] = field(default_factory=dict)
    prizes: list[Prize] = field(default_factory=list)
    warned: bool = False  # the staff have been told that it may end badly
    warning: Because = ()

    def credit(self, person: str, kind: Kind) -> None:
        deeds = self.deeds.setdefault(person, {})
        deeds[kind] = deeds.get(kind, 0) + 1

    def note(self, person: str, kind: Kind, deed: Because, in_place_of: Because = ()) -> None:
        latest = self.latest_deeds.setdefault(person, {})
        latest[kind] = joined((tuple(id for id in latest.get(kind, ()) if id not in in_place_of), deed))[-MOST:]

    def last_times(self, person: str, *kinds: Kind) -> Because:
        return joined(self.latest_deeds.get(person, {}).get(kind, ()) for kind in kinds)[-MOST:]

    def times(self, person: str, *kinds: Kind) -> int:
        return sum(self.deeds.get(person, {}).get(kind, 0) for kind in kinds)
