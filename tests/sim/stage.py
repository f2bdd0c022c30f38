"""Sets up one exchange and plays it through, with the rest of the office kept quiet."""

from dataclasses import replace

from engine.sim.acts import ACTS
from engine.sim.acts.pair import Pair
from engine.sim.base import clock
from engine.sim.person import bonds
from engine.sim.person.remembering import remember
from engine.sim.state.definitions import StartingBond
from engine.sim.state.incident import Library
from engine.sim.state.person import Action
from engine.sim.talk import scenes, wants
from engine.sim.vocab.happenings import Happening
from tests.offices import office_of, run, session_of

TEAM = (
    {"name": "Lee", "role": "lead", "type": "worker"},
    {"name": "Ann", "role": "developer", "type": "worker"},
    {"name": "Bo", "role": "developer", "type": "slacker"},
    {"name": "Cy", "role": "designer", "type": "socialite"},
    {"name": "Di", "role": "qa", "type": "mz_newbie"},
)


def quiet_office(seed=1, **fields):
    """Five plain people at their desks at 10:00, who have no past and start nothing by themselves."""
    office = office_of(*({"age": 30, "stress": 20, **person} for person in TEAM), **fields)
    people = tuple(replace(p, traits=(), drive="care") for p in office.people)
    session = session_of(replace(office, people=people, bonds=(StartingBond("ann", "lee", 50),)), seed)
    hush(session)
    run(session, minutes=90)
    for person in session.world.people.values():
        person.memories, person.beliefs, person.intentions, person.musings = [], {}, [], []
        person.tile, person.spot, person.path = person.desk, person.desk, []
        person.action = Action("type", "work", session.world.tick + 15 * clock.MINUTE)
    session.world.facts.clear()
    return session


def hush(session):
    session.world.library = Library()
    session.world.next_scene = session.world.last["whisper"] = session.world.last["musing"] = 99 * clock.DAY


def feel(session, a, b, affinity, state=None):
    person = session.world.people[a]
    bonds.change(person, b, affinity=affinity, settles_at=affinity, since=-5 * clock.DAY)
    bonds.change(person, b, state=state or bonds.state_for(affinity))


def recalls(session, id, kind, who, whom=None, feeling="happy", hours_ago=3):
    world = session.world
    return remember(world, world.people[id], Happening(kind, who, whom), feeling, world.tick - hours_ago * clock.HOUR)


def urge(session, act, actor, target):
    world = session.world
    return wants.urge_for(ACTS[act], Pair(world, world.people[actor], world.people[target]))


def play(session, act, actor, target, *others):
    """Returns the records of the scene."""
    world, move = session.world, urge(session, act, actor, target).move
    scene = scenes.start(world, move, wants.channels(world, move)[0], (actor, target, *others))
    while scene.id in world.scenes:
        session.step()
    return session.take_records()


def steps(records):
    return [f"{r['act']}.{r['step']}" for r in records if r["type"] == "line"]
