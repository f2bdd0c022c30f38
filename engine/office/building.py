"""From a document (the tables of an office file) to a whole, consistent office."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from engine.office.defaults import Casting, defaults_for
from engine.office.mistakes import Mistake, Place, at, quoted
from engine.office.names import Directory, unused_id
from engine.office.schema import USUAL_DEADLINE, OfficeEntry, PersonEntry, ProjectEntry, RoleEntry
from engine.office.spelling import fold, slug, spellings, suggestion
from engine.office.ties import bonds_of, past_of, secrets_of, stated_ids
from engine.office.workplaces import named_in
from engine.sim.base.text import BadInput, Text
from engine.sim.state.definitions import Office, Persona, ProjectPlan, Role
from engine.sim.state.workplace import SOFTWARE, Workplace

Document = dict[str, Any]


def from_document(
    document: Document,
    source: str = "",
    line_of: Callable[[Place], int | None] = lambda place: None,
    *,
    workplace: Workplace | None = None,
    folder: Path = Path(),
) -> Office:
    """`source` and `line_of` let a message say where in which file the mistake is.

    `workplace` overrules the document's. A file that the document names is looked for in `folder`.
    """
    try:
        workplace = workplace or _workplace(document, folder)
        return _office(OfficeEntry.read(document, workplace), workplace)
    except Mistake as mistake:
        raise mistake.explained(source, line_of(mistake.place), _whose(document, mistake.place)) from None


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


def _office(entry: OfficeEntry, workplace: Workplace) -> Office:
    usual = defaults_for(workplace)
    roles = _roles(entry.roles, workplace)
    ids = _ids(entry.people)
    directory = Directory({id_: person.name for id_, person in zip(ids, entry.people, strict=True)})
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
        people=_people(entry.people, ids, roles, directory, workplace),
        roles=roles,
        bonds=bonds_of(entry.bonds, directory),
        secrets=secrets_of(entry.secrets, directory),
        past=past_of(entry.past, directory),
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


def _people(
    entries: Sequence[PersonEntry],
    ids: Sequence[str],
    roles: Sequence[Role],
    directory: Directory,
    workplace: Workplace,
) -> tuple[Persona, ...]:
    known_roles = spellings(tuple(role.id for role in roles), "role", workplace)
    loves = []
    for index, entry in enumerate(entries):
        with at("people", index):
            entry.role = entry.role and _role(entry.role, known_roles)
            stated = entry.could_love
            loves.append(None if stated is None else directory.find_all(stated, "could_love"))
    casting = Casting(entries, workplace)
    return tuple(map(casting.fill, entries, ids, loves))


def _role(typed: str, known: dict[str, str]) -> str:
    if fold(typed) in known:
        return known[fold(typed)]
    hint, header = suggestion(typed, known), f"[roles.{quoted(slug(typed))}]"
    raise Mistake(
        f"There is no role {quoted(typed)}. {hint.en} Or define it under {header}.",
        f"{quoted(typed)}: 없는 역할입니다. {hint.ko} 새 역할은 {header} 아래에 정의할 수 있습니다.",
        "role",
    )
