"""Changes the definition of a running office. Memories and everything else that was lived stay."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from engine.sim.base.text import BadInput
from engine.sim.company import projects, staffing
from engine.sim.levers.move import PlayerMove
from engine.sim.person import ambitions, bonds, reading
from engine.sim.social import facts
from engine.sim.state.definitions import Office, StartingSecret
from engine.sim.state.staff import Depart, Hire, Promote, StaffChange
from engine.sim.state.world import World
from engine.sim.story import founding, inventions, retraction
from engine.sim.talk import scenes
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.events import About
from engine.sim.vocab.happenings import Happening


@dataclass(frozen=True, slots=True)
class EditOffice(PlayerMove):
    """Replaces the definition of a running office, hiring and removing people by id.

    Only bonds, secrets and project fields that differ from the old definition are applied.
    """

    office: Office

    do = None
    logs: ClassVar = {"edit": About("transcript", by_player=True)}

    def make(self, world: World) -> None:
        edit(world, self.office)
        # With the whole definition in the log, an export can reproduce the run.
        self.log(world, "edit", None, office=self.office)


@dataclass(frozen=True, slots=True)
class Retract(PlayerMove):
    """Takes back things that the game made up. One that has gone meanwhile is passed over."""

    what: tuple[Happening, ...]

    do = None
    logs: ClassVar = {"retract": About("transcript", by_player=True)}

    def make(self, world: World) -> None:
        cut_scenes(world)
        for invention in inventions.listed(world):
            if invention.what in self.what:
                retraction.retract(world, invention.what)
        self.log(world, "retract", None, count=len(self.what))


def edit(world: World, office: Office) -> None:
    if office.workplace != world.workplace:
        raise BadInput(
            "An office keeps its kind of workplace. Start a new office for another.",
            "사무실의 업종은 바꿀 수 없습니다. 다른 업종은 새 사무실로 시작해 주세요.",
        )
    office = replace(office, people=tuple(reading.carried_over(p, world.persona(p.id)) for p in office.people))
    staffing.check_desks(world, office)
    staffing.queue(world, *_staff_changes(world, office))
    old = world.office
    cut_scenes(world)
    world.office = office
    places = {persona.id: place for place, persona in enumerate(office.people)}
    for persona in office.people:
        if person := world.people.get(persona.id):
            if persona.ambition != person.persona.ambition:
                person.ambition = None
                person.lately.pop(ambitions.THOUGHT, None)
            if persona.hunt != person.persona.hunt:
                person.dodges = {}
            person.persona = replace(persona, rank=person.persona.rank, role=person.persona.role)
    staffing.settle(world)
    world.people = dict(sorted(world.people.items(), key=lambda entry: places.get(entry[0], len(places))))
    staffing.follow_staff(world)
    for secret in old.secrets:
        if secret.id in world.facts and all(secret.id != kept.id for kept in office.secrets):
            facts.forget(world, secret.id)
    _edit_secrets(world, old.secrets, world.office.secrets)
    for bond in world.office.bonds:
        if bond not in old.bonds:
            founding.set_bond(world, bond)
    if old.invent and not office.invent:
        retraction.retract_all(world)
    elif office.invent and not old.invent and world.day == 1:
        founding.start_inventing(world)
    if not office.romance:
        _end_romance(world)
    if (new := office.project) != (was := old.project):
        projects.rewrite(
            world,
            new.name if new.name != was.name else None,
            new.description if new.description != was.description else None,
            new.tasks if new.tasks != was.tasks else None,
            new.deadline_days if new.deadline_days != was.deadline_days else None,
        )


def cut_scenes(world: World) -> None:
    """Drop every line and question that was prepared from the old definition."""
    for scene in list(world.scenes.values()):
        scenes.end(world, scene)
    for person in world.people.values():
        person.intending, person.asides, person.musings, person.dream = None, [], [], ""
    world.next_scene = world.tick


def _staff_changes(world: World, office: Office) -> Iterator[StaffChange]:
    """Only what the edit itself changes, so that it undoes nothing that is queued. Leavers free desks first."""
    staying = {persona.id for persona in office.people}
    yield from (Depart(id=id, reason="edit") for id in world.people if id not in staying)
    for new in office.people:
        if (person := world.people.get(new.id)) is None:
            yield Hire(persona=new, reason="edit")
        elif (new.rank, new.role) != (person.persona.rank, person.persona.role):
            yield Promote(id=new.id, rank=new.rank, role=new.role, reason="edit")


def _edit_secrets(world: World, old: tuple[StartingSecret, ...], new: tuple[StartingSecret, ...]) -> None:
    before = {secret.id: secret for secret in old}
    for secret in new:
        if secret == (was := before.get(secret.id)):
            continue
        if was is None or secret.id not in world.facts:
            founding.add_secret(world, secret)
            continue
        # Reworded, it is still the same secret, and whoever has heard it since still knows it.
        fact = replace(world.facts[secret.id], what=secret.what, about=secret.about, hidden_from=secret.hidden_from)
        world.facts[fact.id] = fact
        for person in world.people.values():
            person.memories[:] = [
                replace(m, what=fact.what) if replace(m.what, twists=()) == was.what else m for m in person.memories
            ]
            if fact.id in person.beliefs:
                person.beliefs[fact.id] = replace(person.beliefs[fact.id], version=None)
            if person.id in secret.known_by:
                facts.learn(world, person, fact, "start")
            elif person.id in was.known_by:
                person.beliefs.pop(fact.id, None)
                person.memories[:] = [m for m in person.memories if m.fact != fact.id]


def _end_romance(world: World) -> None:
    for person in world.people.values():
        for id, bond in person.bonds.items():
            if bond.state in ("crush", *DATING):
                bonds.rename(world, person, id)
    for fact in list(world.facts.values()):
        if fact.what.kind in ("started_dating", "fell_for"):
            facts.forget(world, fact.id)
