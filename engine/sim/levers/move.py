"""What a player's move is made of. Its one class declares its arguments, script form, effect and log record."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, cast

from engine.sim.base import clock
from engine.sim.base.text import BadInput, Text
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.events import About, EventKind
from engine.sim.vocab.happenings import Happening


@dataclass(frozen=True, slots=True)
class Words:
    """Marks an argument as text. `limit` names one of the limits on an office file."""

    limit: str
    may_be_empty: bool = False


@dataclass(frozen=True, slots=True)
class Several:
    limit: str


# A script reads each argument by its type. A `Literal` is a choice, and a `bool` a switch.
Someone = Annotated[str, "person"]  # an id; a script may give a name
Ahead = Annotated[int, "moment"]  # a tick still to come; a script gives a day and a time
Days = Annotated[int, "days"]
Coordinate = Annotated[int, "tiles"]  # from the map's top left corner


class PlayerMove(ABC):
    """A frozen dataclass whose fields are the move's arguments, and the keys of its line in a script."""

    __slots__ = ()
    do: ClassVar[str | None]  # its name in a script; None if a script cannot make it
    logs: ClassVar[Mapping[str, About]]  # the kinds of event that are its own

    @abstractmethod
    def make(self, world: World) -> None:
        """Change the world and `log` it, or else raise BadInput and change nothing."""

    def flaw(self) -> Text | None:
        """What is wrong with these arguments taken together, which a script is told before the office starts."""
        return None

    @classmethod
    def log(cls, world: World, kind: str, what: Happening | None, *people: str, **details: Any) -> None:
        """Log first: whatever the move goes on to change is recorded as having come of it."""
        assert kind in cls.logs, f"{cls.__name__}.logs does not declare {kind}"
        world.because = world.log(cast(EventKind, kind), what, *people, **details)


@dataclass(frozen=True, slots=True)
class TimedMove:
    tick: int
    move: PlayerMove


def employee(world: World, id: str) -> Person:
    if id not in world.people:
        raise BadInput(
            f"Nobody with the id “{id}” works here. Choose one of: {', '.join(world.people)}.",
            f"“{id}” ID를 가진 직원이 없어요. 다음 중에서 골라 주세요: {', '.join(world.people)}.",
        )
    return world.people[id]


def at_work(world: World, id: str) -> Person:
    person = employee(world, id)
    if person.tile is None:
        name = person.persona.name
        raise BadInput(
            f"{name.en} is not in the office. Try again when they are in.",
            f"{name.ko} 님은 지금 사무실에 없어요. 출근하면 다시 해 주세요.",
        )
    return person


def made_today(world: World, move: str) -> bool:
    return clock.day_of(world.hand.last(move)) == world.day


def refuse(reason: Text | None) -> None:
    """If there is a reason to."""
    if reason:
        raise BadInput(reason.en, reason.ko)
