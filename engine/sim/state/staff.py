"""Changes to the staff that are waiting for a scene to end, and those who have left."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Discriminator

from engine.sim.base.text import Text
from engine.sim.state.definitions import Persona
from engine.sim.state.person import Bond, Person
from engine.sim.vocab.because import Because
from engine.sim.vocab.staff_reasons import StaffReason


@dataclass(frozen=True, slots=True, kw_only=True)
class Hire:
    """Someone who has worked here before comes back with their memories and their bonds."""

    change: Literal["hire"] = "hire"
    persona: Persona
    reason: StaffReason
    because: Because = ()

    @property
    def id(self) -> str:
        return self.persona.id


@dataclass(frozen=True, slots=True, kw_only=True)
class Promote:
    """Any change of post. Only a rise in rank is news."""

    change: Literal["promote"] = "promote"
    id: str
    rank: str
    role: str
    reason: StaffReason
    because: Because = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Depart:
    change: Literal["depart"] = "depart"
    id: str
    reason: StaffReason
    because: Because = ()


StaffChange = Annotated[Hire | Promote | Depart, Discriminator("change")]


@dataclass(frozen=True, slots=True, kw_only=True)
class Leaver:
    person: Person  # as they were on leaving, and never changed since
    regard: dict[str, Bond]  # how each colleague stood towards them
    tick: int
    reason: StaffReason

    @property
    def id(self) -> str:
        return self.person.id

    @property
    def name(self) -> Text:
        return self.person.persona.name

    @property
    def rank(self) -> str:
        return self.person.persona.rank

    @property
    def role(self) -> str:
        return self.person.persona.role
