"""What an office gets where its file says nothing. The wording is in assets/offices/defaults.toml."""

import tomllib
from collections import Counter
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import cache
from hashlib import blake2s
from typing import Annotated, TypeVar, cast

from engine.folders import ASSETS
from engine.office.fields import Entry, text
from engine.office.schema import MBTI, PersonEntry, ProjectEntry
from engine.office.spelling import fold
from engine.released import keep_old_names
from engine.sim.base.text import Text
from engine.sim.state.character import CHARACTER, Character
from engine.sim.state.definitions import Persona
from engine.sim.state.workplace import SOFTWARE, Workplace
from engine.sim.vocab.looks import EVERYDAY, SHORT_HAIR, Look
from engine.sim.vocab.qualities import Drive, PersonType, Trait

T = TypeVar("T")
Wording = Annotated[Text, text("company")]

TYPE_ORDER: tuple[PersonType, ...] = ("worker", "socialite", "slacker", "mz_newbie")
DRIVES_OF_TYPE: dict[PersonType, tuple[Drive, ...]] = {
    "worker": ("verify", "impress", "care", "mediate"),
    "socialite": ("instigate", "mediate", "joke", "care"),
    "slacker": ("joke", "coast", "instigate"),
    "mz_newbie": ("verify", "joke", "impress", "coast", "care"),
}
# Everyone gets one trait of each kind, so no two of a person's traits contradict each other.
MANNERS_OF_DRIVE: dict[Drive, tuple[Trait, ...]] = {
    "instigate": ("gossip",),
    "mediate": ("tactful", "kind"),
    "joke": ("gossip", "blunt"),
    "verify": ("blunt", "discreet"),
    "impress": ("ambitious",),
    "care": ("kind", "shy"),
    "coast": ("blunt", "discreet", "shy"),
}
TEMPERS: tuple[Trait, ...] = ("hot_tempered", "romantic", "anxious", "proud", "calm", "forgiving")
GREY_FROM = 50  # years of age
# Repeats weight a choice.
LOOKS = EVERYDAY | {
    "hair_color": ("black", "black", "brown", "brown", "chestnut", "blond", "red", "grey"),
    "bottom": ("navy", "black", "grey", "blue"),
    "accessory": ("none", "none", *EVERYDAY["accessory"]),
}


class Defaults(Entry):
    name: Wording
    company: Wording
    ground_rules: Wording
    hobbies: list[Wording]
    goals: dict[str, list[Wording]]
    projects: list[ProjectEntry]


@cache
def defaults() -> Defaults:
    return Defaults.read(tomllib.loads((ASSETS / "offices" / "defaults.toml").read_text(encoding="utf-8")))


def defaults_for(workplace: Workplace) -> Defaults:
    """The workplace's own wording and projects, where it has them."""
    projects = [
        ProjectEntry.model_construct(**{f.name: getattr(plan, f.name) for f in fields(plan)})
        for plan in workplace.projects
    ]
    own = {"company": workplace.company, "ground_rules": workplace.ground_rules, "projects": projects}
    name = {"name": workplace.name} if workplace.company else {}
    return defaults().model_copy(update={key: value for key, value in own.items() if value} | name)


class Casting:
    """Fills people in one by one, giving each what the office has least of. The name breaks ties."""

    def __init__(self, entries: Sequence[PersonEntry], workplace: Workplace = SOFTWARE) -> None:
        self._workplace = workplace
        self._ladder = [rank for rank in workplace.ranks if rank.id in workplace.usual_ranks]
        self._used: Counter[tuple[str, object]] = Counter()
        self._needs_lead = not any(entry.role or entry.rank == workplace.lead_rank for entry in entries)
        for entry in entries:
            stated = {"type": entry.type, "role": entry.role, "drive": entry.drive, "mbti": entry.mbti}
            self._used.update((stated | entry.look).items())
            self._used.update(("trait", trait) for trait in entry.traits or ())
            self._used.update(("topic", topic) for topic in entry.topics or ())

    def _rarest(self, what: str, options: Sequence[T], name: str = "") -> T:
        start = int.from_bytes(blake2s(f"{what} {name}".encode()).digest()) % len(options) if name else 0
        in_turn = [*options[start:], *options[:start]]
        picked = min(in_turn, key=lambda option: self._used[what, option] / options.count(option))
        self._used[what, picked] += 1
        return picked

    def _role(self, entry: PersonEntry) -> str:
        could_lead = self._needs_lead and entry.rank is None and entry.type != "mz_newbie"
        if could_lead or entry.rank == self._workplace.lead_rank:
            self._needs_lead = False
            return self._workplace.lead_role
        return self._rarest("role", self._workplace.usual_roles)

    def _rank_of(self, role: str) -> str | None:
        standard = self._workplace.role.get(role)
        return standard.rank if standard else None

    def _rank(self, entry: PersonEntry, role: str, type_: PersonType) -> str:
        workplace, usual = self._workplace, self._rank_of(role)
        # A rank that is never drawn, such as a lead's or an intern's, comes with the role whatever the age.
        if (own := usual or role) in workplace.rank and own not in workplace.usual_ranks:
            return own
        if type_ == "mz_newbie":
            return self._ladder[0].id
        if entry.age is not None:
            return next((rank for rank in self._ladder if entry.age <= rank.ages[1]), self._ladder[-1]).id
        return usual or self._rarest("rank", workplace.usual_ranks)

    def _type(self, entry: PersonEntry, role: str) -> PersonType:
        """A newbie is on the first rung of the ladder, and young enough for the second."""
        level, first_rungs = self._workplace.level, self._ladder[:2]
        seasoned = any(level[rank] > level[first_rungs[0].id] for rank in (entry.rank, self._rank_of(role)) if rank)
        too_old = (entry.age or 0) > first_rungs[-1].ages[1]
        return self._rarest("type", TYPE_ORDER[:-1] if seasoned or too_old else TYPE_ORDER)

    def _look(self, entry: PersonEntry, role: str, age: int) -> Look:
        look = dict(entry.look)
        for part, options in (LOOKS | self._workplace.wardrobe(role)).items():
            cropped = look.get("hair") in SHORT_HAIR
            unlikely = {("hair_color", "grey"): age < GREY_FROM, ("accessory", "hairpin"): cropped}
            likely = [option for option in options if not unlikely.get((part, option))] or options
            look[part] = look.get(part) or self._rarest(part, likely, fold(entry.name.en))
        return Look(**look)

    def fill(self, entry: PersonEntry, person_id: str, could_love: tuple[str, ...] | None) -> Persona:
        name = fold(entry.name.en)
        role = entry.role or self._role(entry)
        type_ = entry.type or self._type(entry, role)
        rank = entry.rank or self._rank(entry, role, type_)
        drive = entry.drive or self._rarest("drive", DRIVES_OF_TYPE[type_])
        traits, topics, goal = entry.traits, entry.topics, entry.goal
        if traits is None:
            traits = [self._rarest("trait", MANNERS_OF_DRIVE[drive], name), self._rarest("trait", TEMPERS)]
        if topics is None:
            topics = [self._rarest("topic", defaults().hobbies, name * turn) for turn in (1, 2)]
        if goal is None:
            goal = self._rarest("goal", defaults().goals[drive], name)
        youngest, oldest = self._workplace.rank[rank].ages
        age = entry.age or self._rarest("age", range(youngest, oldest + 1), name)
        persona = Persona(
            id=person_id,
            name=entry.name,
            age=age,
            type=type_,
            role=role,
            rank=rank,
            mbti=entry.mbti or self._rarest("mbti", _fitting_mbti(type_), name),
            traits=cast(tuple[Trait, ...], tuple(dict.fromkeys(traits))),  # `settle_traits` has left only ids
            topics=tuple(dict.fromkeys(topics)),
            drive=drive,
            look=self._look(entry, role, age),
            goal=goal,
            persona=entry.persona,
            private=entry.private,
            stress=entry.stress,
            could_love=could_love,
            ambition=entry.ambition,
            manner=entry.manner,
            title=entry.title,
            catchphrases=tuple(dict.fromkeys(entry.catchphrases)),
            talkativeness=entry.talkativeness or "average",
        )
        guessed = {key: getattr(persona, key) for key in CHARACTER if getattr(entry, key) is None}
        # A rank that the player gave is what they want someone to be called by.
        untitled = not entry.title and entry.rank is None
        return replace(persona, guessed=Character(**guessed, title=Text() if untitled else None))


def _fitting_mbti(type_: PersonType) -> list[str]:
    letters: dict[PersonType, str] = {"worker": "J", "slacker": "P", "socialite": "E"}
    return [mbti for mbti in MBTI if letters.get(type_, "") in mbti]


keep_old_names(__name__)
