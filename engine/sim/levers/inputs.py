"""The player's moves."""

from dataclasses import dataclass

from engine.sim.state.definitions import Office

MAX_IDEA = 200  # characters, also for an interview question


@dataclass(frozen=True, slots=True)
class Gift:
    to: str


@dataclass(frozen=True, slots=True)
class Plant:
    to: str
    text: str
    id: str | None = None
    gathering: int | None = None  # the tick at which it is held


@dataclass(frozen=True, slots=True)
class RewriteProject:
    """None leaves a field as it is. Tasks are renamed in order; extra ones are added."""

    name: str | None = None
    description: str | None = None
    tasks: tuple[str, ...] | None = None
    deadline_days: int | None = None  # from today, today included


@dataclass(frozen=True, slots=True)
class EditOffice:
    """Replaces the definition of a running office, hiring and removing people by id.

    Only bonds, secrets and project fields that differ from the old definition are applied.
    """

    office: Office


PlayerMove = Gift | Plant | RewriteProject | EditOffice


@dataclass(frozen=True, slots=True)
class TimedMove:
    tick: int
    move: PlayerMove
