"""Changes the definition of a running office. Memories and everything else that was lived stay."""

from dataclasses import dataclass, replace
from typing import ClassVar

from engine.sim.company import projects, work
from engine.sim.levers.move import PlayerMove
from engine.sim.person import bonds
from engine.sim.person.remembering import remember
from engine.sim.social import facts
from engine.sim.state.definitions import Office, StartingSecret
from engine.sim.state.world import World
from engine.sim.story import founding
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


def edit(world: World, office: Office) -> None:
    founding.check_desks(world, office)
    old = world.office
    cut_scenes(world)
    world.office = office
    wanted = {persona.id: persona for persona in office.people}
    left = [id for id in world.people if id not in wanted]
    for id in left:
        _remove(world, id)
    for person in world.people.values():
        person.persona = wanted[person.id]
    joined = [persona for persona in office.people if persona.id not in world.people]
    for persona in joined:
        founding.start_day(world, founding.hire(world, persona))
    world.people = {id: world.people[id] for id in wanted}
    for what in (*(Happening("left", id) for id in left), *(Happening("joined", p.id) for p in joined)):
        for person in world.people.values():
            remember(world, person, what, "curious")
        world.log("left" if what.kind == "left" else "joined", what)
    _edit_secrets(world, old.secrets, office.secrets)
    for bond in office.bonds:
        if bond not in old.bonds:
            founding.set_bond(world, bond)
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
    if not world.project.outcome:
        work.find_owners(world)


def cut_scenes(world: World) -> None:
    """Drop every line and question that was prepared from the old definition."""
    for scene in list(world.scenes.values()):
        scenes.end(world, scene)
    for person in world.people.values():
        person.intending, person.asides, person.musings = None, [], []
    world.next_scene = world.tick


def _remove(world: World, id: str) -> None:
    world.former[id] = world.roster()[id]
    del world.people[id]
    for person in world.people.values():
        del person.bonds[id]
        person.intentions = [i for i in person.intentions if id not in (i.move.target, i.move.other)]


def _edit_secrets(world: World, old: tuple[StartingSecret, ...], new: tuple[StartingSecret, ...]) -> None:
    before, after = {s.id: s for s in old}, {s.id: s for s in new}
    for id in before:
        if id not in after and id in world.facts:
            facts.forget(world, id)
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
            person.memories[:] = [replace(m, what=fact.what) if m.what == was.what else m for m in person.memories]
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
