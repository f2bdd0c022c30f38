"""An office as its file defines it: validated, with every default filled in, and immutable."""

from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, get_args

from engine.sim.base.text import Lang, Text
from engine.sim.state.character import Character
from engine.sim.state.company import Means
from engine.sim.state.project_plan import ProjectPlan as ProjectPlan
from engine.sim.state.workplace import SOFTWARE, Workplace
from engine.sim.vocab.ambitions import Ambition
from engine.sim.vocab.bond_states import BondState
from engine.sim.vocab.feelings import Emotion
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.looks import Look
from engine.sim.vocab.manners import Manner
from engine.sim.vocab.qualities import Drive, PersonType, Talkativeness, Trait

Pace = Literal["calm", "steady", "wild"]
PACES: tuple[Pace, ...] = get_args(Pace)


@dataclass(frozen=True, slots=True)
class Role:
    id: str
    tools: tuple[str, ...]
    instructions: Text = Text()


@dataclass(frozen=True, slots=True)
class Hunt:
    """A secret that someone's goal is to get to the bottom of."""

    secret: str
    matter: Text  # what they call it, knowing no more


@dataclass(frozen=True, slots=True)
class Persona:
    id: str
    name: Text
    age: int = 30
    type: PersonType = "worker"
    role: str = "developer"
    rank: str = "junior"
    mbti: str = "ISTJ"
    traits: tuple[Trait, ...] = ()
    topics: tuple[Text, ...] = ()  # hobbies, each a noun phrase
    drive: Drive = "care"
    look: Look = Look()
    goal: Text = Text()
    persona: Text = Text()
    private: Text = Text()
    stress: int | None = None  # on the first morning; drawn if None
    could_love: tuple[str, ...] | None = None  # None: anyone of a similar age
    ambition: Ambition | None = field(default=None, kw_only=True)  # None: one that suits them
    manner: Manner | None = field(default=None, kw_only=True)  # None: the rules give them one
    title: Text = field(default=Text(), kw_only=True)  # how people address them; empty: as their rank has it
    catchphrases: tuple[Text, ...] = field(default=(), kw_only=True)
    talkativeness: Talkativeness = field(default="average", kw_only=True)
    # What the player left unset, as `reading` has it. No office file holds these.
    guessed: Character = field(default=Character(), kw_only=True, compare=False, repr=False)
    read: Character = field(default=Character(), kw_only=True, compare=False, repr=False)
    read_from: tuple[Text, ...] = field(default=(), kw_only=True, compare=False, repr=False)
    skimmed: Character = field(default=Character(), kw_only=True, compare=False, repr=False)  # read with no model
    hunt: Hunt | None = field(default=None, kw_only=True, compare=False, repr=False)  # read from their goal


@dataclass(frozen=True, slots=True)
class StartingBond:
    source: str
    to: str
    affinity: int
    state: BondState = "colleague"
    casual: bool = False  # `source` speaks casually to `to`


@dataclass(frozen=True, slots=True)
class StartingSecret:
    """`what` is of kind "text" for a secret in the player's words, or one of `SECRET_KINDS`."""

    id: str
    what: Happening
    about: tuple[str, ...]
    known_by: tuple[str, ...]
    hidden_from: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class PastEvent:
    """Remembered by `what.who` and `what.whom`, or by everyone if it was done to nobody."""

    what: Happening
    days_ago: int
    feeling: Emotion = "neutral"


@dataclass(frozen=True, slots=True)
class Office:
    name: Text
    language: Lang | None  # None: the player's
    company: Text
    ground_rules: Text
    romance: bool
    project: ProjectPlan
    next_projects: tuple[ProjectPlan, ...]  # at least one; taken in turn, round and round
    people: tuple[Persona, ...]  # in a running office, the present staff: `staffing` keeps it so
    roles: tuple[Role, ...]  # every role that anyone holds, the standard ones included
    bonds: tuple[StartingBond, ...] = ()
    secrets: tuple[StartingSecret, ...] = ()
    past: tuple[PastEvent, ...] = ()
    _: KW_ONLY
    workplace: Workplace = field(default=SOFTWARE, repr=False)
    money: Means = "steady"  # on the first morning
    pace: Pace = "steady"
    turnover: bool | None = True  # whether the story may remove and hire people; None until the player has been asked
    invent: bool = True  # whether the game may give people secrets, romances and misconduct; see `invention`

    def tools(self, role: str) -> tuple[str, ...]:
        """Empty for a role that has gone, which only someone who has left can hold."""
        for each in self.roles:
            if each.id == role:
                return each.tools
        return ()

    def is_lead(self, persona: Persona) -> bool:
        return self.workplace.leads(persona.role, persona.rank, self.tools(persona.role))
