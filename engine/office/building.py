"""From a document (the tables of an office file) to a whole, consistent office."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from engine.office.defaults import Casting, defaults_for
from engine.office.fields import Entry
from engine.office.limits import LIMITS
from engine.office.mistakes import Found, Mistake, Place, at, quoted
from engine.office.names import Directory, unused_id
from engine.office.own_words import Tell, settle_jobs, settle_traits, untold
from engine.office.plain_reading import with_words_read
from engine.office.schema import (
    USUAL_DEADLINE,
    BondEntry,
    OfficeEntry,
    PastEntry,
    PersonEntry,
    ProjectEntry,
    RoleEntry,
    SecretEntry,
)
from engine.office.spelling import entries, fold, slug, spellings
from engine.office.ties import bonds_of, past_of, secrets_of, stated_ids
from engine.office.workplaces import named_in
from engine.sim.base.text import BadInput, Text
from engine.sim.state.definitions import Office, PastEvent, ProjectPlan, Role, StartingBond, StartingSecret
from engine.sim.state.workplace import SOFTWARE, Workplace

Document = dict[str, Any]
E = TypeVar("E", bound=Entry)


@dataclass
class _Ties:
    """All in an office that refers to its people."""

    ids: list[str]
    loves: list[tuple[str, ...] | None] = field(default_factory=list)
    bonds: tuple[StartingBond, ...] = ()
    secrets: tuple[StartingSecret, ...] = ()
    past: tuple[PastEvent, ...] = ()


def from_document(
    document: Document,
    source: str = "",
    line_of: Callable[[Place], int | None] = lambda place: None,
    *,
    workplace: Workplace | None = None,
    folder: Path = Path(),
    tell: Tell = untold,
) -> Office:
    """`source` and `line_of` let a message say where a mistake is. `tell` gets what is only worth knowing.

    `workplace` overrules the document's. A file that the document names is looked for in `folder`.
    """
    try:
        workplace = workplace or _workplace(document, folder)
        office = with_words_read(_office(_entry(document, workplace), workplace, tell))
    except Mistake as mistake:
        raise mistake.reported(source, lambda place: (line_of(place), _whose(document, place))) from None
    _warn_if_idle(office, tell)
    return office


def unasked(office: Office) -> Office:
    """Until the player has answered, nothing is made up and nobody leaves."""
    return with_words_read(replace(office, invent=False, turnover=None))


def check_fits(office: Office, desks: int) -> None:
    people = len(office.people)
    if people > desks:
        raise BadInput(
            f"The office has {people} people, but the map has desks for {desks}. "
            f"Remove {people - desks} of them, or use a map with more desks (--map).",
            f"직원은 {people}명인데 맵에는 책상이 {desks}개뿐입니다. "
            f"{people - desks}명을 빼거나 책상이 더 많은 맵(--map)을 써 주세요.",
        )


def _workplace(document: Document, folder: Path) -> Workplace:
    keys = spellings(("workplace",), "key")
    for key, named in document.items() if isinstance(document, dict) else ():
        if fold(str(key)) in keys and named is not None:
            with at("workplace"):
                return named_in(named, folder)
    return SOFTWARE


def _whose(document: Document, place: Place) -> str:
    match place, document:
        case ("people", int(index), key, *_), {"people": list(people)} if key != "name":
            match people[index]:
                case {"name": str(name) | {"en": str(name)} | {"ko": str(name)}}:
                    return quoted(name).strip('"')
    return ""


def _office(entry: OfficeEntry, workplace: Workplace, tell: Tell) -> Office:
    usual = defaults_for(workplace)
    roles = settle_jobs(entry.people, _roles(entry.roles, workplace), workplace, tell)
    ties = _among_people(entry.people, entry.bonds, entry.secrets, entry.past)
    for index, person in enumerate(entry.people):
        with at("people", index):
            settle_traits(person, tell)
    project, *next_projects = (
        _project(stated, usual.projects[index % len(usual.projects)], usual.projects[0])
        for index, stated in enumerate([entry.project, *(entry.next_projects or usual.projects[1:] or usual.projects)])
    )
    return Office(
        name=entry.name or usual.name,
        language=entry.language,
        company=usual.company if entry.company is None else entry.company,
        ground_rules=usual.ground_rules if entry.ground_rules is None else entry.ground_rules,
        romance=entry.romance,
        project=project,
        next_projects=tuple(next_projects),
        people=tuple(map(Casting(entry.people, workplace).fill, entry.people, ties.ids, ties.loves)),
        roles=roles,
        bonds=ties.bonds,
        secrets=ties.secrets,
        past=ties.past,
        workplace=workplace,
        money=entry.money,
        pace=entry.pace,
        turnover=entry.turnover,
        invent=entry.invent,
    )


def _project(entry: ProjectEntry, usual: ProjectEntry, first: ProjectEntry) -> ProjectPlan:
    """A project of the player's own never takes the description of another, nor its particular tasks."""
    if entry.name or entry.description or entry.tasks:
        usual = first.model_copy(update={"description": None})
    return ProjectPlan(
        name=entry.name or usual.name or Text(),
        description=entry.description or usual.description or Text(),
        deadline_days=entry.deadline_days or usual.deadline_days or USUAL_DEADLINE,
        tasks=tuple(entry.tasks or usual.tasks or ()),
        behind_schedule=entry.behind_schedule,
    )


def _roles(entries: Mapping[str, RoleEntry], workplace: Workplace) -> tuple[Role, ...]:
    roles = {role.id: Role(role.id, role.tools) for role in workplace.roles}
    standard = spellings(workplace.ids("role"), "role", workplace)
    for role, entry in entries.items():
        usual_tools = workplace.usual_tools(standard.get(fold(role), role)) or ()
        tools = usual_tools if entry.tools is None else entry.tools
        roles[role] = Role(role, tuple(dict.fromkeys(tools)), entry.instructions)
    return tuple(roles.values())


def _ids(entries: Sequence[PersonEntry]) -> list[str]:
    taken = stated_ids([entry.id for entry in entries], "people")
    uses = Counter(fold(word) for entry in entries for word in set(entry.name.en.split()))
    shared = {word for word, times in uses.items() if times > 1}
    ids = []
    for entry in entries:
        ids.append(slug(entry.id) if entry.id else unused_id(entry.name.en, taken, shared))
        taken.add(fold(ids[-1]))
    return ids


def _among_people(
    people: Sequence[PersonEntry],
    bonds: Sequence[BondEntry | None],
    secrets: Sequence[SecretEntry | None],
    past: Sequence[PastEntry | None],
) -> _Ties:
    found, ties = Found(), _Ties(_ids(people))
    directory = Directory({id_: person.name for id_, person in zip(ties.ids, people, strict=True)})
    for index, person in enumerate(people):
        with found.at("people", index):
            stated = person.could_love
            ties.loves.append(None if stated is None else directory.find_all(stated, "could_love"))
    with found.at():
        ties.bonds = bonds_of(bonds, directory)
    with found.at():
        ties.secrets = secrets_of(secrets, directory)
    with found.at():
        ties.past = past_of(past, directory)
    found.report()
    return ties


def _entry(document: Document, workplace: Workplace) -> OfficeEntry:
    """If it has mistakes, what is sound in it is still checked against the rest, so that all are reported."""
    found = Found()
    with found.at():
        return OfficeEntry.read(document, workplace)
    top = OfficeEntry.table(document, Found())

    def sound(kind: type[E], key: str, *needs: str) -> list[E | None]:
        with suppress(Mistake):
            listed = entries(top.get(key, []), LIMITS[key], commas=key == "people")
            return [kind.sound_part(each, workplace, needs) for each in listed]
        return []

    people = sound(PersonEntry, "people", "id")
    if len(people) >= LIMITS["min_people"] and all(people):
        secrets = sound(SecretEntry, "secrets", "kind", "text", "about", "known_by")
        past = sound(PastEntry, "past", "kind", "text", "who", "whom", "other")
        with found.at():
            _among_people(list(filter(None, people)), sound(BondEntry, "bonds"), secrets, past)
    raise found.together()


def _warn_if_idle(office: Office, tell: Tell) -> None:
    work = office.workplace.work_tools
    if not any(tool in work for person in office.people for tool in office.tools(person.role)):
        tell(
            Text(
                f"Nobody here can do the work, so every project will fail. Give someone's role one of these tools: "
                f"{', '.join(work)}.",
                f"일을 할 수 있는 사람이 아무도 없어 프로젝트가 모두 실패합니다. 누군가의 역할에 다음 도구 중 하나를 "
                f"넣어 주세요: {', '.join(work)}.",
            )
        )
