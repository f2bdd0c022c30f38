"""Hiring, promoting and departing: one operation each, for the editor and the rules alike.

A change is queued, and made once no scene needs its person, so nobody vanishes in the middle of a sentence or of
a loop over the staff.
"""

from dataclasses import replace

from engine.sim.base.text import BadInput
from engine.sim.company import work
from engine.sim.person import movement, plans
from engine.sim.person.remembering import remember
from engine.sim.social import facts
from engine.sim.state.definitions import Office, Persona
from engine.sim.state.person import Bond, Person
from engine.sim.state.staff import Depart, Hire, Leaver, Promote, StaffChange
from engine.sim.state.world import World
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.events import EventKind
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.routine import Cause

FEWEST = 2  # people, or there is nobody to talk to
FIRST_STRESS: dict[Cause, float] = {"deadline": 0.5, "workload": 0.3, "personal": 0.2}  # shares


def queue(world: World, *changes: StaffChange) -> None:
    """Raises BadInput, and queues none of them, if they would overfill the desks or empty the office."""
    staff = set(world.people)
    for change in (*world.staff_changes, *changes):
        if isinstance(change, Hire):
            staff.add(change.id)
            _check_room(world, len(staff))
        elif isinstance(change, Depart):
            staff.discard(change.id)
    if len(staff) < min(FEWEST, len(world.people)):
        raise BadInput(
            f"An office needs at least {FEWEST} people. Add someone.",
            f"사무실에는 {FEWEST}명 이상이 있어야 합니다. 직원을 추가해 주세요.",
        )
    world.staff_changes += [replace(change, because=change.because or world.because) for change in changes]


def settle(world: World) -> None:
    """Make the queued changes in order, as far as the first that has to wait. One that is overtaken is dropped."""
    waiting = len(world.staff_changes)
    while world.staff_changes and not _in_a_scene(world, world.staff_changes[0].id):
        match change := world.staff_changes.pop(0):
            case Hire() if change.id not in world.people:
                _hire(world, change)
            case Promote() if change.id in world.people and any(r.id == change.role for r in world.office.roles):
                _promote(world, change)
            case Depart() if change.id in world.people:
                _depart(world, change)
    if len(world.staff_changes) < waiting:
        follow_staff(world)


def follow_staff(world: World) -> None:
    """Bring the tasks and the office's definition into line with the staff, so that an edit starts from the present."""
    office = world.office

    def here(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(id for id in ids if id in world.people)

    def all_here(*ids: str) -> bool:
        return here(ids) == ids

    for person in world.people.values():
        if person.persona.could_love:
            person.persona = replace(person.persona, could_love=here(person.persona.could_love))
    secrets = (replace(s, known_by=here(s.known_by), hidden_from=here(s.hidden_from)) for s in office.secrets)
    world.office = replace(
        office,
        people=tuple(person.persona for person in world.people.values()),
        bonds=tuple(bond for bond in office.bonds if all_here(bond.source, bond.to)),
        secrets=tuple(secret for secret in secrets if secret.known_by and all_here(*secret.about)),
        past=tuple(event for event in office.past if all_here(*event.what.people)),
    )
    if not world.project.outcome:
        work.find_owners(world)


def next_rank(world: World, person: Person) -> str | None:
    """None at the top of what a promotion can bring: a lead is not made by rising."""
    above = [rank.id for rank in world.workplace.ranks[world.level(person) + 1 :]]
    return above[0] if above and above[0] != world.workplace.lead_rank and not world.is_lead(person) else None


def has_free_desk(world: World) -> bool:
    return len(world.people) + sum(isinstance(c, Hire) for c in world.staff_changes) < len(world.layout.desks)


def check_desks(world: World, office: Office) -> None:
    _check_room(world, len(office.people))


def seat(world: World, persona: Persona) -> Person:
    """Give someone a desk, some stress and a bond with everyone. The first staff get no more welcome than that."""
    dice, taken = world.dice, {p.desk for p in world.people.values()}
    free = [place for place in world.layout.desks if place.tile not in taken]
    desk = min(free, key=lambda place: (place.kind == "lead_desk") != world.office.is_lead(persona))
    person = Person(persona, desk.tile)
    level = dice.between(22, 42, "stress", persona.id) if persona.stress is None else persona.stress
    person.causes = {cause: level * share for cause, share in FIRST_STRESS.items() if level}
    for other in world.people.values():
        for a, b in ((person, other), (other, person)):
            affinity = float(dice.between(43, 60, "affinity", a.id, b.id))
            a.bonds[b.id] = Bond(affinity, "colleague", affinity)
    world.people[persona.id] = person
    if leaver := world.former.pop(persona.id, None):
        _come_back(world, person, leaver)
    return person


def _check_room(world: World, people: int) -> None:
    desks = len(world.layout.desks)
    if people > desks:
        raise BadInput(
            f"The office has {people} people but its map has {desks} desks. Remove people, or use a bigger map.",
            f"직원은 {people}명인데 맵의 책상은 {desks}개예요. 직원을 줄이거나 더 큰 맵을 써 주세요.",
        )


def _in_a_scene(world: World, id: str) -> bool:
    return any(
        id in scene.cast or any(id in (m.target, m.other) for m in (scene.move, *(b.move for b in scene.beats)))
        for scene in world.scenes.values()
    )


def _hire(world: World, change: Hire) -> None:
    person = seat(world, change.persona)
    person.joined = world.tick
    plans.start_day(world, person)
    _announce(world, "joined", Happening("joined", change.id), change)


def _come_back(world: World, person: Person, leaver: Leaver) -> None:
    """A romance ends with the leaving: either may have found someone else since."""
    was = leaver.person
    person.memories, person.marks = list(was.memories), list(was.marks)
    person.beliefs = {id: belief for id, belief in was.beliefs.items() if id in world.facts}
    for id in was.bonds.keys() & person.bonds.keys():
        for bonds, to, bond in ((person.bonds, id, was.bonds[id]), (world.people[id].bonds, was.id, leaver.regard[id])):
            bonds[to] = replace(bond, state="ex", since=leaver.tick) if bond.state in DATING else bond


def _promote(world: World, change: Promote) -> None:
    person = world.people[change.id]
    rises = world.workplace.level[change.rank] > world.level(person)
    person.persona = replace(person.persona, rank=change.rank, role=change.role)
    if rises:
        _announce(world, "promoted", Happening("promoted", change.id), change)


def _depart(world: World, change: Depart) -> None:
    gone = world.people.pop(change.id)
    movement.go_home(gone)
    if world.hand.seated == gone.id:
        world.hand.seat = None
    regard = {id: person.bonds.pop(gone.id) for id, person in world.people.items()}
    world.former[gone.id] = Leaver(person=gone, regard=regard, tick=world.tick, reason=change.reason)
    for person in world.people.values():
        person.intentions = [i for i in person.intentions if gone.id not in (i.move.target, i.move.other)]
        person.agenda = [i for i in person.agenda if gone.id not in (i.move.target, i.move.other)]
        person.musings = [move for move in person.musings if gone.id not in (move.target, move.other)]
    for fact in list(world.facts.values()):
        if fact.at is not None and fact.at > world.tick and gone.id in fact.what.people:
            facts.forget(world, fact.id)
    _announce(world, "left", Happening("left", gone.id), change)


def _announce(world: World, event: EventKind, what: Happening, change: StaffChange) -> None:
    for person in world.people.values():
        remember(world, person, what, "curious")
    world.log(event, what, because=change.because, reason=change.reason)
