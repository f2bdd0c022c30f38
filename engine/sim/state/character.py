"""The typed fields of a person that can be guessed by the game, or read out of free text by a model."""

from dataclasses import dataclass, fields

from engine.sim.base.text import Text
from engine.sim.vocab.ambitions import Ambition
from engine.sim.vocab.manners import Manner
from engine.sim.vocab.qualities import Drive, PersonType, Talkativeness, Trait


@dataclass(frozen=True, slots=True, kw_only=True)
class Character:
    """Each is the `Persona` field of that name, or None where this has nothing to say."""

    title: Text | None = None
    type: PersonType | None = None
    drive: Drive | None = None
    traits: tuple[Trait, ...] | None = None
    talkativeness: Talkativeness | None = None
    manner: Manner | None = None
    ambition: Ambition | None = None
    mbti: str | None = None


CHARACTER = tuple(field.name for field in fields(Character))
