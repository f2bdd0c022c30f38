"""The tables of an office file, each checked on its own. None stands for a key that was left out."""

from itertools import product
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo, field_validator

from engine.office import spelling
from engine.office.fields import (
    DAYS,
    IN_TURN,
    Deadline,
    Entry,
    Name,
    Percent,
    Switch,
    number,
    one_of,
    term,
    text,
    up_to,
    workplace_of,
)
from engine.office.limits import LIMITS
from engine.office.mistakes import Found, Mistake
from engine.sim.base.text import LANGS, Lang, Text
from engine.sim.state.company import MEANS, Means
from engine.sim.state.definitions import PACES, Pace
from engine.sim.vocab.ambitions import AMBITIONS, Ambition
from engine.sim.vocab.bond_states import BOND_STATES, BondState
from engine.sim.vocab.feelings import FEELINGS, Emotion
from engine.sim.vocab.kinds import SECRET_KINDS, TOPIC_OF, Kind
from engine.sim.vocab.looks import CHOICES
from engine.sim.vocab.manners import MANNERS, Manner
from engine.sim.vocab.qualities import DRIVES, TALKATIVENESS, TRAITS, TYPES, Drive, PersonType, Talkativeness

MBTI = tuple("".join(letters) for letters in product("EI", "SN", "TF", "JP"))
USUAL_DEADLINE = 7
PAIR_SECRETS: tuple[Kind, ...] = ("started_dating", "fell_for")
PAST_KINDS = tuple(kind for kind in TOPIC_OF if kind not in ("thought", "alleged"))  # these bring their own words


def _look(typed: object) -> dict[str, str]:
    look, found = {}, Found()
    for part, value in spelling.table(typed, CHOICES, found=found).items():
        with found.at(part):
            look[part] = spelling.choice(value, CHOICES[part], "look")
    found.report()
    return look


def _mbti(typed: object) -> str:
    """Online tests add -A or -T, which is no part of the type."""
    if isinstance(typed, str) and spelling.fold(typed)[4:] in ("a", "t"):
        typed = spelling.fold(typed)[:4]
    return spelling.choice(typed, MBTI)


def _trait(typed: object) -> str:
    """An id, or else the player's own word."""
    word = spelling.words(typed, "topic", required=True)
    return spelling.spellings(TRAITS, "trait").get(spelling.fold(word), word)


def _some_tools(typed: object, info: ValidationInfo) -> list[object]:
    return spelling.entries(typed, len(workplace_of(info).tools), commas=True)


def _roles_by_id(typed: object, info: ValidationInfo) -> dict[str, object]:
    if not isinstance(typed, dict):
        raise Mistake(
            "Give each role a table of its own, such as [roles.intern].",
            "역할마다 [roles.intern]처럼 표를 따로 만들어 주세요.",
        )
    spelling.entries(list(typed), LIMITS["roles"])
    standard = {spelling.fold(role): role for role in workplace_of(info).role}
    roles: dict[str, tuple[str, object]] = {}
    for written, role in typed.items():
        name = spelling.slug(spelling.words(written, "id", required=True))
        name = standard.get(spelling.fold(name), name)
        if spelling.fold(name) in roles:
            raise spelling.given_twice(name)
        roles[spelling.fold(name)] = name, role
    return dict(roles.values())


Names = Annotated[list[Name], up_to(LIMITS["people"], commas=True)]
Traits = Annotated[list[Annotated[str, PlainValidator(_trait)]], up_to(LIMITS["traits"], commas=True)]
Topics = Annotated[list[Annotated[Text, text("topic", required=True)]], up_to(LIMITS["topics"], commas=True)]
Catchphrases = Annotated[list[Annotated[Text, text("catchphrase", required=True)]], up_to(LIMITS["catchphrases"])]
Tasks = Annotated[list[Annotated[Text, text("task", required=True)]], up_to(LIMITS["tasks"])]
Tools = Annotated[list[Annotated[str, term("tool")]], BeforeValidator(_some_tools)]
Age = Annotated[int, number(LIMITS["min_age"], LIMITS["max_age"], r"만|세|살|years?(?: old)?|yrs?|y/?o")]


class Table(Entry):
    """One that stands under a [header]."""

    @classmethod
    def table(cls, typed: object, found: Found) -> dict[str, object]:
        """TOML gives a key to the table above it, so a top-level key written late lands in one."""
        if isinstance(typed, dict):
            late = [key for key in typed if spelling.fold(str(key)) in TOP_KEYS]
            for key in late:
                found.add(
                    Mistake(
                        "This key belongs at the top of the file. Move it above the first [table].",
                        "파일 맨 위에 있어야 하는 키입니다. 첫 번째 [표]보다 위로 옮겨 주세요.",
                        key,
                    )
                )
            typed = {key: value for key, value in typed.items() if key not in late}
        return super().table(typed, found)


class PersonEntry(Table):
    name: Annotated[Text, text("name", required=True)]
    id: Name | None = None
    age: Age | None = None
    type: Annotated[PersonType, one_of(TYPES, "type")] | None = None
    role: Name | None = None
    rank: Annotated[str, term("rank")] | None = None
    mbti: Annotated[str, PlainValidator(_mbti)] | None = None
    traits: Traits | None = None
    topics: Topics | None = None
    drive: Annotated[Drive, one_of(DRIVES, "drive")] | None = None
    manner: Annotated[Manner, one_of(MANNERS, "manner")] | None = None
    look: Annotated[dict[str, str], PlainValidator(_look)] = Field(default_factory=dict)
    goal: Annotated[Text, text("goal")] | None = None
    persona: Annotated[Text, text("persona")] = Text()
    private: Annotated[Text, text("private")] = Text()
    stress: Percent | None = None
    could_love: Names | None = None
    ambition: Annotated[Ambition, one_of(AMBITIONS, "ambition")] | None = None
    title: Annotated[Text, text("title")] = Text()
    catchphrases: Catchphrases = Field(default_factory=list)
    talkativeness: Annotated[Talkativeness, one_of(TALKATIVENESS, "talkativeness")] | None = None

    @classmethod
    def spelt_out(cls, typed: object) -> object:
        if isinstance(typed, dict) and not (typed and set(typed) <= set(LANGS)):
            return typed
        return {"name": typed}


class ProjectEntry(Table):
    name: Annotated[Text, text("project_name", required=True)] | None = None
    description: Annotated[Text, text("description")] | None = None
    deadline_days: Deadline | None = None
    tasks: Tasks | None = None
    behind_schedule: Switch = False

    @classmethod
    def spelt_out(cls, typed: object) -> object:
        return {"name": typed} if isinstance(typed, str) else typed


class RoleEntry(Entry):
    tools: Tools | None = None
    instructions: Annotated[Text, text("instructions")] = Text()


class BondEntry(Table):
    source: Name = Field(alias="from")
    to: Name
    affinity: Percent | None = None
    state: Annotated[BondState, one_of(BOND_STATES, "state")] = "colleague"
    casual: Switch = False


class SecretEntry(Table):
    id: Name | None = None
    kind: Annotated[Kind, one_of((*SECRET_KINDS, *PAIR_SECRETS))] | None = None
    words: Annotated[Text, text("secret")] = Field(Text(), alias="text")
    about: Names = Field(default_factory=list)
    known_by: Names | None = None
    hidden_from: Names = Field(default_factory=list)


class PastEntry(Table):
    kind: Annotated[Kind, one_of(PAST_KINDS)] = "text"
    who: Name | None = None
    whom: Name | None = None
    other: Name | None = None
    words: Annotated[Text, text("secret")] = Field(Text(), alias="text")
    days_ago: Annotated[int, number(1, LIMITS["days_ago"], f"{DAYS}|days? ago|일 ?전")] = 1
    feeling: Annotated[Emotion, one_of(FEELINGS)] = "neutral"


class OfficeEntry(Entry):
    workplace: object = None  # read before the rest, which is in its terms
    name: Annotated[Text, text("project_name")] | None = None
    language: Annotated[Lang, one_of(LANGS, "language")] | None = None
    company: Annotated[Text, text("company")] | None = None
    ground_rules: Annotated[Text, text("ground_rules")] | None = None
    romance: Switch = True
    money: Annotated[Means, one_of(MEANS, "money")] = "steady"
    pace: Annotated[Pace, one_of(PACES, "pace")] = "steady"
    turnover: Switch = True
    invent: Switch = True
    project: ProjectEntry = Field(default_factory=ProjectEntry)
    next_projects: Annotated[list[ProjectEntry], up_to(LIMITS["next_projects"])] = Field(default_factory=list)
    people: Annotated[list[PersonEntry], IN_TURN, up_to(LIMITS["people"], commas=True)]
    roles: Annotated[dict[str, RoleEntry], BeforeValidator(_roles_by_id)] = Field(default_factory=dict)
    bonds: Annotated[list[BondEntry], IN_TURN, up_to(LIMITS["bonds"])] = Field(default_factory=list)
    secrets: Annotated[list[SecretEntry], IN_TURN, up_to(LIMITS["secrets"])] = Field(default_factory=list)
    past: Annotated[list[PastEntry], IN_TURN, up_to(LIMITS["past"])] = Field(default_factory=list)

    @classmethod
    def spelt_out(cls, typed: object) -> object:
        return {"people": typed} if isinstance(typed, list) else typed

    @field_validator("people")
    @classmethod
    def _enough_to_talk(cls, people: list[PersonEntry]) -> list[PersonEntry]:
        if len(people) < LIMITS["min_people"]:
            raise Mistake(
                f"An office needs at least {LIMITS['min_people']} people. Add someone.",
                f"사무실에는 {LIMITS['min_people']}명 이상이 있어야 합니다. 직원을 추가해 주세요.",
            )
        return people


TOP_KEYS = {spelling.fold(key) for key in OfficeEntry.model_fields} - {"name"}
