"""A kind of place to work: its tools, roles, ranks, rooms and words. Each office carries its own, and saves it."""

import tomllib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, get_args

from pydantic import TypeAdapter

from engine.folders import ASSETS
from engine.sim.base.text import Lang, Text
from engine.sim.space.floor import DESKS
from engine.sim.state.project_plan import ProjectPlan
from engine.sim.vocab.routine import ActionKind

# The tools that the rules know by name. A workplace words them, and gives them to its roles.
Power = Literal["assign_task", "call_meeting", "announce_overtime", "release"]
Group = Literal["tool", "role", "rank", "place"]

POWERS: tuple[Power, ...] = get_args(Power)
GROUPS: tuple[Group, ...] = get_args(Group)
INITIALS = ("pe", "hr", "it", "pr", "qa", "ux", "ui", "ai", "er", "icu", "ceo", "cto", "cfo")  # an id is in lower case
COMMERCIAL = "commercial"  # stands for every workplace that is, where an incident or a line names those that it suits

Wardrobe = dict[str, tuple[str, ...]]  # for some parts of a look, what to choose from


@dataclass(frozen=True, slots=True, kw_only=True)
class Term:
    id: str
    name: Text
    spellings: tuple[str, ...] = ()  # what an office file may say besides the id and the name


@dataclass(frozen=True, slots=True, kw_only=True)
class Tool(Term):
    by_another: bool = False  # not done by whoever did the stage before, if a colleague can
    room: str | None = None  # where it is done, if not at the desk


@dataclass(frozen=True, slots=True, kw_only=True)
class StandardRole(Term):
    tools: tuple[str, ...]
    rank: str | None = None  # that it usually goes with
    title: str = ""  # in Korean, from a junior to someone whose rank has none
    called: Text = Text()
    wears: Wardrobe = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rank(Term):
    ages: tuple[int, int]  # the usual youngest and oldest
    title: str = ""  # in Korean
    called: Text = Text()


@dataclass(frozen=True, slots=True, kw_only=True)
class KindOfRoom(Term):
    capacity: int | None = None  # unless the map says; None is one person a tile
    needs_seats: bool = True
    needed: bool = True  # or a map may do without it


@dataclass(frozen=True, slots=True, kw_only=True)
class Venue:
    action: ActionKind
    rooms: tuple[str, ...]  # tried in this order


@dataclass(frozen=True, slots=True, kw_only=True)
class Mishap:
    named: Text  # as a thing
    doing: Text  # as what was done. In Korean it goes before 사고.


@dataclass(frozen=True, kw_only=True)
class Workplace:
    """Raises ValueError if one part names what another does not declare."""

    id: str
    tools: tuple[Tool, ...]  # the powers, and the stages of work in order
    roles: tuple[StandardRole, ...]
    ranks: tuple[Rank, ...]  # from the bottom up
    rooms: tuple[KindOfRoom, ...]
    venues: tuple[Venue, ...]
    lead_role: str
    lead_rank: str
    usual_roles: tuple[str, ...]  # for someone whose role is not stated; repeats weight a choice
    usual_ranks: tuple[str, ...]
    name: Text = Text()
    based_on: str = ""  # the shipped workplace whose incidents it shares
    commercial: bool = False  # it has clients, sales and a chief executive
    map: str = ""  # a shipped map's name, or a path
    # Where any of these is empty, what suits every trade is used.
    company: Text = Text()
    ground_rules: Text = Text()
    projects: tuple[ProjectPlan, ...] = ()
    wears: Wardrobe = field(default_factory=dict)
    mistakes: tuple[Mishap, ...] = ()
    bones: tuple[Text, ...] = ()  # of contention, from before the first morning
    jargon: dict[Lang, tuple[str, ...]] = field(default_factory=dict)  # words that no other trade says
    words: dict[Lang, dict[str, str]] = field(default_factory=dict)  # its own, by the usual ones that they replace
    lines: Text = Text()  # its own pages of the phrasebook
    snags: tuple[Text, ...] = ()  # what holds a task up, written as in `vocab/snags.py`
    snags_for: tuple[str, ...] = ()  # the tasks that they suit, besides those of its projects

    def __hash__(self) -> int:
        """It is the key of caches that are asked for every line."""
        return hash(self.id)

    def __post_init__(self) -> None:
        for group, terms in zip(GROUPS, (self.tools, self.roles, self.ranks, self.rooms), strict=True):
            if len(self.ids(group)) < len(terms):
                raise ValueError(f"a {group} is declared twice")
        self._require("tool", (*POWERS, *(tool for role in self.roles for tool in role.tools)))
        self._require("role", (self.lead_role, *self.usual_roles))
        self._require("rank", (self.lead_rank, *self.usual_ranks, *(role.rank for role in self.roles if role.rank)))
        self._require("place", (DESKS, *(room for venue in self.venues for room in venue.rooms)))
        self._require("place", (tool.room for tool in self.tools if tool.room))
        if not (self.work_tools and self.usual_roles and self.usual_ranks):
            raise ValueError("a workplace needs a stage of work, a usual role and a usual rank")
        if any(rank.ages[0] > rank.ages[1] for rank in self.ranks):
            raise ValueError("a rank's ages go from the youngest to the oldest")

    def _require(self, group: Group, ids: Iterable[str]) -> None:
        for id in ids:
            if id not in self.ids(group):
                raise ValueError(f"the {group} {id} is not declared")

    @cached_property
    def tool(self) -> dict[str, Tool]:
        return {tool.id: tool for tool in self.tools}

    @cached_property
    def role(self) -> dict[str, StandardRole]:
        return {role.id: role for role in self.roles}

    @cached_property
    def rank(self) -> dict[str, Rank]:
        return {rank.id: rank for rank in self.ranks}

    @cached_property
    def room(self) -> dict[str, KindOfRoom]:
        return {room.id: room for room in self.rooms}

    @cached_property
    def level(self) -> dict[str, int]:
        """Of each rank. Higher is more senior."""
        return {rank.id: level for level, rank in enumerate(self.ranks)}

    @cached_property
    def rooms_for(self) -> dict[ActionKind, tuple[str, ...]]:
        """An action that is not here is done at the desk."""
        return {venue.action: venue.rooms for venue in self.venues}

    @cached_property
    def work_tools(self) -> tuple[str, ...]:
        return tuple(tool.id for tool in self.tools if tool.id not in POWERS)

    @cached_property
    def main_tool(self) -> str:
        """What a task waits for where nobody can do any work: the first of the first usual role."""
        usual = (tool for role in self.usual_roles for tool in self.role[role].tools if tool in self.work_tools)
        return next(usual, self.work_tools[0])

    def terms(self, group: Group) -> Mapping[str, Term]:
        tables: dict[Group, Mapping[str, Term]] = {
            "tool": self.tool, "role": self.role, "rank": self.rank, "place": self.room,
        }  # fmt: skip
        return tables[group]

    def ids(self, group: Group) -> tuple[str, ...]:
        return tuple(self.terms(group))

    def name_of(self, group: Group, id: str) -> Text:
        """An id that it does not declare, such as a role of the player's own, is its own name."""
        term = self.terms(group).get(id)
        return term.name if term else Text.of(" ".join(w.upper() if w in INITIALS else w for w in id.split("_")))

    def usual_tools(self, role: str) -> tuple[str, ...] | None:
        return self.role[role].tools if role in self.role else None

    @cached_property
    def known_as(self) -> frozenset[str]:
        """The names by which an incident says that it suits this workplace."""
        return frozenset(filter(None, (self.id, self.based_on, COMMERCIAL * self.commercial)))

    @cached_property
    def tags(self) -> tuple[str, ...]:
        return tuple(name if name == COMMERCIAL else f"workplace={name}" for name in self.known_as)

    def owns(self, suited: Collection[str]) -> bool:
        """Whether what suits these workplaces was written for this one, in its words."""
        return self.id in suited or self.based_on in suited

    @cached_property
    def _trade_tasks(self) -> frozenset[str]:
        planned = (name for plan in self.projects for task in plan.tasks for name in (task.en, task.ko))
        return frozenset(name.lower() for name in (*planned, *self.snags_for))

    def snags_among(self, tasks: Collection[Text]) -> tuple[Text, ...]:
        """Its own, if most of a project's tasks are its trade's. One name says little: any trade has a guest list."""
        known = sum(not self._trade_tasks.isdisjoint((task.en.lower(), task.ko.lower())) for task in tasks)
        return self.snags if 2 * known > len(tasks) or not self._trade_tasks else ()

    def wardrobe(self, role: str) -> Wardrobe:
        return self.wears | (self.role[role].wears if role in self.role else {})

    def called(self, role: str, rank: str, lang: Lang) -> str:
        """A form of address, with {name} or {surname} still in it. Empty where the language's own rules decide."""
        terms = (self.rank[rank] if rank == self.lead_rank else None, self.role.get(role), self.rank[rank])
        return next((term.called(lang) for term in terms if term and term.called(lang)), "")

    def leads(self, role: str, rank: str, tools: Collection[str]) -> bool:
        """The one definition of a lead: the lead's role, the lead's rank, or the power to keep people late."""
        return role == self.lead_role or rank == self.lead_rank or "announce_overtime" in tools


def read_workplace(toml: str) -> Workplace:
    return TypeAdapter(Workplace).validate_python(tomllib.loads(toml))


# The one file that the rules read, once: it is the default of an `Office` and of a `Badge`.
SOFTWARE = read_workplace((ASSETS / "workplaces" / "software.toml").read_text(encoding="utf-8"))
