"""From an office back to a document, and to a file that a player can read and edit."""

from dataclasses import asdict

from engine.office.building import Document
from engine.office.defaults import Casting
from engine.office.mistakes import Mistake
from engine.office.names import unused_id
from engine.office.schema import PersonEntry
from engine.office.spelling import fold
from engine.office.workplaces import WORKPLACES, shipped
from engine.sim.base.text import Text
from engine.sim.state.definitions import Office, PastEvent, Persona, ProjectPlan, StartingSecret
from engine.sim.state.workplace import Workplace

LINE_WIDTH = 110


def to_document(office: Office) -> Document:
    """Plain dicts and lists under the file's keys. A text is a string, or {"en", "ko"} if they differ."""
    return _stated(
        name=wording_of(office.name),
        workplace=_workplace(office.workplace),
        language=office.language,
        company=wording_of(office.company),
        ground_rules=wording_of(office.ground_rules),
        romance=office.romance,
        money=office.money,
        pace=office.pace,
        turnover=bool(office.turnover),
        invent=office.invent,
        project=_project(office.project),
        people=[_person(person) for person in office.people],
        roles={
            role.id: {"tools": list(role.tools), "instructions": wording_of(role.instructions)}
            for role in office.roles
            if role.instructions or role.tools != office.workplace.usual_tools(role.id)
        },
        bonds=[
            {"from": b.source, "to": b.to, "affinity": b.affinity, "state": b.state, "casual": b.casual}
            for b in office.bonds
        ],
        secrets=[_secret(secret) for secret in office.secrets],
        past=[_past(event) for event in office.past],
        next_projects=[_project(project) for project in office.next_projects],
    )


def new_person(office: Office, name: str) -> Document:
    """An entry for `people`: someone with an unused id, who brings what the office has least of."""
    return _person(new_persona(office, name))


def new_persona(office: Office, name: str) -> Persona:
    try:
        entry = PersonEntry.read({"name": name})
    except Mistake as mistake:
        raise mistake.explained() from None
    colleagues = [PersonEntry.read(_person(person), office.workplace) for person in office.people]
    person_id = unused_id(entry.name.en, {fold(person.id) for person in office.people})
    return Casting(colleagues, office.workplace).fill(entry, person_id, None)


def without_person(document: Document, person_id: str) -> Document:
    """The document less one person and all that hangs on them. People in it must appear by id."""

    def rid(entry: Document, *keys: str) -> Document:
        return entry | {key: [p for p in entry[key] if p != person_id] for key in keys if entry.get(key)}

    def unconcerned(key: str, *parts: str) -> list[Document]:
        return [entry for entry in document.get(key, ()) if person_id not in map(entry.get, parts)]

    secrets = [
        rid(secret, "known_by", "hidden_from")
        for secret in document.get("secrets", ())
        if person_id not in secret.get("about", ()) and secret.get("known_by") != [person_id]
    ]
    return document | {
        "people": [rid(person, "could_love") for person in unconcerned("people", "id")],
        "bonds": unconcerned("bonds", "from", "to"),
        "secrets": secrets,
        "past": unconcerned("past", "who", "whom", "other"),
    }


def dump_office(office: Office) -> str:
    import tomlkit  # slow to load, and most runs write no office file

    document = to_document(office)
    roles = document.pop("roles")
    whole = {"workplace": document.pop("workplace")} if isinstance(document.get("workplace"), dict) else {}
    tables = [("[project]", document.pop("project"))]
    for key in ("people", "bonds", "secrets", "past", "next_projects"):
        tables += [(f"[[{key}]]", entry) for entry in document.pop(key)]
    tables += [(f"[roles.{tomlkit.key(role).as_string()}]", entry) for role, entry in roles.items()]
    sections = [_lines(document), *(f"{header}\n{_lines(entry)}" for header, entry in tables)]
    return "\n".join([*sections, *filter(None, [tomlkit.dumps(whole)])])


def _workplace(workplace: Workplace) -> str | Document:
    """One that is not the game's own is written out whole, so that the file needs no other."""
    if workplace.id in WORKPLACES and workplace == shipped(workplace.id):
        return workplace.id
    return asdict(workplace, dict_factory=lambda pairs: _stated(**dict(pairs)))


def _lines(entry: Document) -> str:
    lines = []
    for key, value in entry.items():
        line = f"{key} = {_inline(value)}"
        if len(line) > LINE_WIDTH and isinstance(value, list):
            line = f"{key} = [\n" + "".join(f"    {_inline(item)},\n" for item in value) + "]"
        elif len(line) > LINE_WIDTH and isinstance(value, dict):
            line = "\n".join(f"{key}.{part} = {_inline(item)}" for part, item in value.items())
        lines.append(f"{line}\n")
    return "".join(lines)


def _inline(value: str | int | list[str] | dict[str, str]) -> str:
    import tomlkit

    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return tomlkit.item(value).as_string()


def _stated(**values: object) -> Document:
    return {key: value for key, value in values.items() if value is not None}


def wording_of(text: Text) -> str | dict[str, str]:
    return text.en if text.en == text.ko else {"en": text.en, "ko": text.ko}


def _project(project: ProjectPlan) -> Document:
    return {
        "name": wording_of(project.name),
        "description": wording_of(project.description),
        "deadline_days": project.deadline_days,
        "behind_schedule": project.behind_schedule,
        "tasks": [wording_of(task) for task in project.tasks],
    }


def _person(person: Persona) -> Document:
    return _stated(
        id=person.id,
        name=wording_of(person.name),
        title=wording_of(person.title),
        age=person.age,
        type=person.type,
        role=person.role,
        rank=person.rank,
        mbti=person.mbti,
        traits=list(person.traits),
        topics=[wording_of(topic) for topic in person.topics],
        drive=person.drive,
        manner=person.manner,
        talkativeness=person.talkativeness,
        catchphrases=[wording_of(phrase) for phrase in person.catchphrases],
        look=asdict(person.look),
        goal=wording_of(person.goal),
        persona=wording_of(person.persona),
        private=wording_of(person.private),
        ambition=person.ambition,
        stress=person.stress,
        could_love=None if person.could_love is None else list(person.could_love),
    )


def _secret(secret: StartingSecret) -> Document:
    what = secret.what
    return _stated(
        id=secret.id,
        kind=None if what.kind == "text" else what.kind,
        text=wording_of(what.text) or None,
        about=list(secret.about),
        known_by=list(secret.known_by),
        hidden_from=list(secret.hidden_from),
    )


def _past(event: PastEvent) -> Document:
    what = event.what
    return _stated(
        kind=what.kind,
        who=what.who,
        whom=what.whom,
        other=what.other,
        text=wording_of(what.text) or None,
        days_ago=event.days_ago,
        feeling=event.feeling,
    )
