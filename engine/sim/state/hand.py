"""What the player has left to play besides coffee, and what their moves have left standing."""

from dataclasses import dataclass, field

from engine.sim.base.clock import LONG_AGO
from engine.sim.state.sitting import ATTENTION, Sitting
from engine.sim.vocab.because import Because
from engine.sim.vocab.levers import WishId

MAX_NUDGES = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Neighbours:
    """Two whom a swap of desks has put side by side."""

    people: tuple[str, str]
    since: int  # tick
    because: Because = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class SeasonWish:
    wish: WishId
    people: tuple[str, ...]
    tick: int
    level: int = 0  # the rank of the person that it is about, when it was pinned
    because: Because = ()
    came_true: bool | None = None  # until the finale


@dataclass(slots=True, kw_only=True)
class Hand:
    nudges: int = MAX_NUDGES
    made: dict[str, int] = field(default_factory=dict)  # when each move that has to rest was last made
    trust: dict[str, int] = field(default_factory=dict)  # how often advice has worked out for each, less how often not
    neighbours: list[Neighbours] = field(default_factory=list)  # oldest first
    wishes: list[SeasonWish] = field(default_factory=list)  # one a season, oldest first
    seat: Sitting | None = None

    @property
    def seated(self) -> str | None:
        return self.seat.who if self.seat else None

    def steered(self, tick: int) -> str | None:
        """Whoever the player is, unless they have been left alone."""
        return self.seat.who if self.seat and tick < self.seat.moved + ATTENTION else None

    def last(self, move: str) -> int:
        return self.made.get(move, LONG_AGO)
