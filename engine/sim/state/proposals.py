"""What a model may add to the story, as typed effects, and the state that they leave."""

from dataclasses import dataclass
from typing import Literal

from engine.sim.vocab.because import Because
from engine.sim.vocab.claims import Stake
from engine.sim.vocab.ids import declared

Pledge = Literal["lunch", "coffee", "favour"]
Sort = Literal["claim", "promise", "apology"]
PLEDGES: tuple[Pledge, ...] = tuple(declared(Pledge))


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal:
    """Unchecked until it is applied."""

    sort: Sort
    by: str
    to: str
    words: str = ""
    true: bool = True  # of a claim, like the next two
    stake: Stake | None = None
    about: str | None = None
    pledge: Pledge = "favour"  # of a promise, like the next
    minute: int | None = None  # the next time that the clock shows it


@dataclass(frozen=True, slots=True, kw_only=True)
class Promise:
    who: str
    whom: str
    pledge: Pledge
    words: str
    made: int  # tick
    due: int  # tick
    booked: bool = False  # it has been put into their plans
    dropped: bool = False  # they have decided not to keep it
    because: Because = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Outing:
    """Time out of the office in the middle of a day."""

    leaves: int  # tick
    purpose: str  # only they know it
    gone: bool = False
    because: Because = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Exchange:
    """How two people's last talk ended. Prompts carry it; the rules never read it."""

    people: tuple[str, ...]
    tick: int
    lines: tuple[tuple[str, str], ...]  # each with its speaker first
    sealed: bool  # it may hold a secret
    told: bool  # it passed on a fact, which a third person may not have
