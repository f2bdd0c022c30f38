"""What a model is asked to read or write besides the four questions. The office goes on without any of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.sim.base.text import Text
from engine.sim.state.briefs import Profile, Setting, Tie
from engine.sim.state.definitions import Persona
from engine.sim.vocab.claims import Stake


@dataclass(frozen=True, slots=True)
class PersonBrief:
    """It is answered with a `Character`."""

    setting: Setting
    persona: Persona
    unset: tuple[str, ...]  # the fields to fill


@dataclass(frozen=True, slots=True)
class IdeaBrief:
    setting: Setting
    fact: str
    idea: Text
    thinker: str
    ties: tuple[Tie, ...]  # theirs, which tell who "her" is
    colleagues: tuple[str, ...]
    acts: tuple[str, ...]  # that they could wish to do
    stakes: tuple[Stake, ...]


@dataclass(frozen=True, slots=True)
class Sense:
    """What a planted idea comes to. With no stake and no wish, it is plain news."""

    stake: Stake | None = None
    wish: bool = False
    act: str | None = None  # that would carry the wish out
    whom: str | None = None  # that act's target, or the subject of the rumour


@dataclass(frozen=True, slots=True)
class Blank:
    """One particular of an incident."""

    examples: tuple[Text, ...]
    uses: tuple[Text, ...]  # the sentences that it has to fit, with their slots unfilled


@dataclass(frozen=True, slots=True)
class ParticularsBrief:
    """It is answered with a text for some of the blanks. Anyone may hear those, so it holds only what anyone sees."""

    setting: Setting
    thread: str
    question: Text
    people: tuple[Profile, ...]
    blanks: Mapping[str, Blank]


@dataclass(frozen=True, slots=True)
class ProposalBrief:
    """It is answered with the tables of an incident file. It too holds only what anyone sees."""

    setting: Setting
    cast: Mapping[str, Profile]


Commission = PersonBrief | IdeaBrief | ParticularsBrief | ProposalBrief
