"""The office as it is being edited: an office file's document, kept apart from the running world."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

from engine.office import LIMITS, from_document, to_document, without_person
from engine.office.names import unused_id
from engine.office.spelling import fold
from engine.office.ties import USUAL_AFFINITY
from engine.office.understood import Understood
from engine.office.writing import new_persona, wording_of
from engine.session import Session
from engine.sim.base.text import BadInput, Text, scrub
from engine.sim.levers.inputs import EditOffice, Retract, RewriteProject
from engine.sim.person.reading import carried_over
from engine.sim.state.definitions import Office, Persona, StartingBond, StartingSecret
from engine.sim.state.workplace import POWERS
from engine.sim.state.world import World
from engine.sim.story import inventions
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.looks import Look
from game.menus.editor.leavers import leaver_called, removal_undone, with_leaver
from game.ui import language

Entry = dict[str, Any]
Wording = str | dict[str, str]


def shown(wording: Wording | None) -> str:
    return wording[language()] if isinstance(wording, dict) else wording or ""


def sketch(person: Entry) -> Persona:
    """Enough of an entry, which may not be valid yet, to name and picture the person."""
    name = Text.of(scrub(shown(person["name"])))
    return Persona(person["id"], name, role=person["role"], rank=person["rank"], look=Look(**person["look"]))


class Draft:
    """Bonds, secrets and the project show as they now stand. Only what the player changes is applied."""

    def __init__(self, world: World) -> None:
        self.world, self.workplace = world, world.workplace
        self.start_over()

    def start_over(self) -> None:
        self.document = self._editable(self.world.office)
        for secret in self.document["secrets"]:
            people = self.world.people.values()
            if knowers := [person.id for person in people if secret["id"] in person.beliefs]:
                secret["known_by"] = knowers
                secret["hidden_from"] = [id for id in secret["hidden_from"] if id not in knowers]
        self.bonds: dict[tuple[str, str], Entry] = {}  # those that the player has set
        self.invented = inventions.listed(self.world)
        self.retracted: set[Happening] = set()
        self.answered = False  # whether the player has said what the game may do with their own people
        self._newcomers: dict[str, Persona] = {}  # as they were hired or imported, with what was guessed of them
        self._untouched = deepcopy(self.document)
        self.project = self._running_project()
        self._untouched_project = deepcopy(self.project)

    def read(self, document: Entry) -> Office:
        return from_document(document, workplace=self.workplace)

    def _running_project(self) -> Entry:
        project = self.world.project
        return {
            "name": wording_of(project.name),
            "description": wording_of(project.description),
            "deadline_days": max(1, project.deadline_day - self.world.day + 1),
            "tasks": [wording_of(task.name) for task in project.tasks],
        }

    @staticmethod
    def _editable(office: Office) -> Entry:
        roles = {r.id: {"tools": list(r.tools), "instructions": wording_of(r.instructions)} for r in office.roles}
        return to_document(office) | {"roles": roles}

    @property
    def changed(self) -> bool:
        edited = self.document != self._untouched or self.project != self._untouched_project
        return edited or bool(self.bonds or self.retracted)

    @property
    def people(self) -> list[Entry]:
        people: list[Entry] = self.document["people"]
        return people

    @property
    def desks(self) -> int:
        return len(self.world.layout.desks)

    def load(self, office: Office) -> None:
        """Takes another office's file in place of everything."""
        self.document, self.answered = self._editable(office), True
        self._newcomers = {persona.id: persona for persona in office.people}
        known = to_document(self.world.office)["bonds"]
        self.bonds = {(bond["from"], bond["to"]): bond for bond in self.document["bonds"] if bond not in known}
        if office.project != self.world.office.project:
            self.project = {key: self.document["project"][key] for key in self.project}

    def bond(self, source: str, to: str) -> Entry:
        if (source, to) in self.bonds:
            return self.bonds[source, to]
        entry = {"from": source, "to": to, "affinity": 50, "state": "colleague", "casual": False}
        if source in self.world.people and (live := self.world.people[source].bonds.get(to)):
            entry |= {"affinity": round(live.affinity), "state": live.state, "casual": live.casual}
        return entry

    def set_bond(self, source: str, to: str, **fields: object) -> list[str]:
        """Returns whoever is left by it: nobody dates two people."""
        self.bonds[source, to] = self.bond(source, to) | fields
        pair, left = {source, to}, []
        defined = [{bond["from"], bond["to"]} for bond in self.document["bonds"] if bond["state"] in DATING]
        dating = self.bonds[source, to]["state"] in DATING
        # A couple in the definition may have parted since, and would contradict the new bond.
        for couple in [pair] * dating + defined:
            if couple == pair or (dating and couple & pair):
                self._set_both_ways(*couple)
        for one in (source, to) if dating else ():
            for other in self.ids():
                if other not in pair and self.bond(one, other)["state"] in DATING:
                    self._set_both_ways(one, other, state="ex", affinity=USUAL_AFFINITY["ex"])
                    left.append(other)
        return left

    def _set_both_ways(self, one: str, other: str, **fields: object) -> None:
        for pair in ((one, other), (other, one)):
            self.bonds[pair] = self.bond(*pair) | fields

    def hire(self, name: str) -> Entry:
        """A leaver's full name brings that leaver back."""
        if leaver := leaver_called(self.world, self.document, name):
            return self._take_back(leaver)
        return self._newcomer(name)

    def hire_as(self, stated: Entry) -> Entry:
        """Someone new, of whom the keys in `stated` are known. Raises BadInput if there is no desk for them."""
        self._need_desks(1)
        person = self._newcomer(shown(stated["name"]))
        person |= stated
        return person

    def hire_listed(self, understood: Understood) -> list[Entry]:
        """Those of a staff list who are not here yet, each with what the list says of them."""
        listed, here = self._editable(understood.office), {fold(shown(person["name"])) for person in self.people}
        # An unknown adjective ends up in the persona, and a rank decides the likely age.
        new = [
            {key: person[key] for key in (*stated, "persona", *(("age",) if "rank" in stated else ()))}
            for person, stated in zip(listed["people"], understood.stated, strict=True)
            if fold(shown(person["name"])) not in here
        ]
        self._need_desks(len(new))
        for role in (person["role"] for person in new if "role" in person):
            self.document["roles"].setdefault(role, listed["roles"][role])
        return list(map(self.hire_as, new))

    def _need_desks(self, count: int) -> None:
        if count > (free := min(self.desks, LIMITS["people"]) - len(self.people)):
            raise BadInput(
                f"Desks needed: {count}. Desks free: {free}. Remove someone first, or start a new office.",
                f"책상이 {count}개 필요한데 빈 책상은 {free}개입니다. 직원을 내보내거나 새 사무실을 만들어 주세요.",
            )

    def _newcomer(self, name: str) -> Entry:
        colleagues = self.read({"people": [person["id"] for person in self.people]})
        named = [person for person in self.world.office.people if person.id in self.ids()]
        persona = new_persona(replace(colleagues, people=tuple(named) or colleagues.people), name)
        person: Entry = to_document(replace(colleagues, people=(persona,)))["people"][0]
        person["id"] = self._free_id(name)
        self._newcomers[person["id"]] = persona
        self.people.append(person)
        return person

    def _take_back(self, leaver: Persona) -> Entry:
        if leaver.id in self.world.people:
            self.document = removal_undone(self.document, self._untouched, leaver.id)
            for pair, bond in list(self.bonds.items()):  # Their partner may have been given someone else meanwhile.
                if bond["state"] in DATING:
                    self.set_bond(*pair)
        else:
            self.document = with_leaver(self.document, self.world, leaver)
        usual = {"tools": list(self.workplace.usual_tools(leaver.role) or ()), "instructions": ""}
        self.document["roles"].setdefault(leaver.role, usual)
        return self.people[self.ids().index(leaver.id)]

    def copy(self, original: Entry, name: str) -> Entry:
        """The copy never inherits the power to run the team, nor a title or a catchphrase."""
        person = deepcopy(original) | {"id": self._free_id(name), "name": name, "title": "", "catchphrases": []}
        roles, workplace = self.document["roles"], self.workplace
        plain = [id for id, role in roles.items() if id != workplace.lead_role and not set(POWERS) & set(role["tools"])]
        if person["role"] not in plain:
            person["role"] = plain[0] if plain else unused_id("staff", set(map(fold, roles)))
            roles.setdefault(person["role"], {"tools": [], "instructions": ""})
        if person["rank"] == workplace.lead_rank:
            person["rank"] = max(workplace.usual_ranks, key=workplace.level.__getitem__)
        self.people.append(person)
        return person

    def remove(self, id: str) -> None:
        self.document = without_person(self.document, id)
        self.bonds = {pair: bond for pair, bond in self.bonds.items() if id not in pair}

    def ids(self) -> list[str]:
        return [person["id"] for person in self.people]

    def _free_id(self, name: str) -> str:
        """A newcomer must not step into the memories of someone who has left, or is about to."""
        return unused_id(name, set(map(fold, [*self.ids(), *self.world.roster()])))

    def office(self) -> Office:
        """The definition, with the player's changes alone. Raises BadInput."""
        defined = to_document(self.world.office)
        as_defined = {secret["id"]: secret for secret in defined["secrets"]}
        here = set(self.ids())

        def secret(entry: Entry) -> Entry:
            original = as_defined.get(entry["id"], entry)
            people = {*original["known_by"], *original["hidden_from"]}
            return original if entry in self._untouched["secrets"] and people <= here else entry

        bonds = {(bond["from"], bond["to"]): bond for bond in self.document["bonds"]} | self.bonds
        secrets = list(map(secret, self.document["secrets"]))
        changes = {"bonds": list(bonds.values()), "secrets": secrets, "project": defined["project"]}
        office = self.read(self.document | changes)
        return replace(office, people=tuple(carried_over(p, self._newcomers.get(p.id)) for p in office.people))

    def for_a_file(self) -> Office:
        """With the project as the editor shows it."""
        return self.read(to_document(self.office()) | {"project": self.project})

    def _as_it_stands(self, wanted: Office) -> Office:
        """The old definition, brought up to date wherever it would hide a change from the rules.

        They skip a bond that is set back to its definition, and keep a knower whom it never named.
        """
        old, people = self.world.office, self.world.people
        shown_as = {entry["id"]: entry["known_by"] for entry in self._untouched["secrets"]}
        edited = {entry["id"]: entry["known_by"] for entry in self.document["secrets"]}

        def bond_now(bond: StartingBond) -> StartingBond:
            if (bond.source, bond.to) not in self.bonds or bond not in wanted.bonds:
                return bond
            live = people[bond.source].bonds[bond.to]
            return replace(bond, affinity=round(live.affinity), state=live.state, casual=live.casual)

        def secret_now(secret: StartingSecret) -> StartingSecret:
            knowers = shown_as[secret.id]
            dropped = set(knowers) - {*edited.get(secret.id, knowers), *secret.known_by}
            return replace(secret, known_by=tuple(knowers)) if dropped else secret

        return replace(old, bonds=tuple(map(bond_now, old.bonds)), secrets=tuple(map(secret_now, old.secrets)))

    def apply(self, session: Session) -> None:
        """Raises BadInput, and keeps everything that was typed."""
        office = self.office()
        edits = {key: value for key, value in self.project.items() if value != self._untouched_project[key]}
        if edits:
            # The player's project goes into the definition, so that starting over begins with it.
            days = edits.get("deadline_days", office.project.deadline_days)
            behind = office.project.behind_schedule
            plan = replace(self.for_a_file().project, deadline_days=days, behind_schedule=behind)
            office = replace(office, project=plan)
        if taken := tuple(each.what for each in self.invented if each.what in self.retracted):
            session.do(Retract(taken))
        if (present := self._as_it_stands(office)) != self.world.office:
            session.do(EditOffice(present))
        if office != self.world.office:
            session.do(EditOffice(office))
        # What was set back to its definition has not reached the running project yet.
        running = self._running_project()
        if new := {key: value for key, value in edits.items() if value != running[key]}:
            session.do(
                RewriteProject(
                    name=shown(new["name"]) if "name" in new else None,
                    description=shown(new["description"]) if "description" in new else None,
                    tasks=tuple(map(shown, new["tasks"])) if "tasks" in new else None,
                    deadline_days=new.get("deadline_days"),
                )
            )
        self.start_over()
