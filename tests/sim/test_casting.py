"""Nobody is given a part with a past that they do not have."""

from dataclasses import replace

import pytest

from engine.office.library import shipped_library
from engine.sim.base import clock
from engine.sim.company import staffing
from engine.sim.levers.seat.sitting import TakeSeat
from engine.sim.state.staff import Depart, Hire
from engine.sim.story import casting, conditions
from tests.incidents import stock, write_incident
from tests.offices import office_of, session_of
from tests.sim.stage import feel, quiet_office


@pytest.fixture
def session():
    """With the player as its intern."""
    session = quiet_office()
    session.do(TakeSeat(name="Sam"))
    return session


def test_only_someone_who_has_a_predecessor_is_compared_with_one(session):
    world, incident = session.world, shipped_library().incidents["newcomer_shoes"]
    assert casting.find_cast(world, incident) is None
    applicant = replace(shipped_library().applicants[0], role="developer", rank="junior")
    staffing.queue(world, Depart(id="bo", reason="resigned"), Hire(persona=applicant, reason="vacancy"))
    staffing.settle(world)
    cast = casting.find_cast(world, incident)
    assert cast["hero"] == applicant.id and {cast["mourner"], cast["guide"]} <= {"lee", "ann", "cy"}


def test_a_newcomer_plays_only_a_part_that_asks_for_them(session, tmp_path):
    def thief(*must):
        file = write_incident(tmp_path, must=list(must), prefer=["thief is on_probation", "thief is new"] * 2)
        return casting.find_cast(session.world, stock(session, file)["pudding"])["thief"]

    assert thief() != "intern" and thief("thief is new") == "intern"
    session.world.tick += conditions.NEW_FOR
    assert thief() == "intern"


def test_an_old_hand_has_been_here_a_year_and_is_no_intern_or_newbie(session):
    world = session.world

    def old_hands():
        return {id for id, person in world.people.items() if conditions.STANDINGS["old_hand"](world, person)}

    world.people["bo"].joined = world.tick
    world.tick += 30 * clock.DAY
    assert old_hands() == {"lee", "ann", "cy"}
    world.tick += conditions.OLD_HAND_AFTER
    assert old_hands() == {"lee", "ann", "bo", "cy"}


@pytest.mark.parametrize("state, asks", [("couple", "dates"), ("feud", "feuds")])
def test_lovers_and_foes_are_not_cast_as_mere_colleagues(tmp_path, state, asks):
    session = quiet_office()

    def cast(*prefer):
        file = write_incident(tmp_path, must=["thief is lead"], prefer=list(prefer))
        return casting.find_cast(session.world, stock(session, file)["pudding"])

    usual = cast()
    for a, b in (tuple(usual.values()), tuple(usual.values())[::-1]):
        feel(session, a, b, 50, state)
    assert cast()["victim"] != usual["victim"]
    assert cast(f"thief {asks} victim") == usual


@pytest.mark.parametrize("seed", range(6))
def test_those_who_start_as_close_friends_are_of_an_age(seed):
    people = ({"name": f"P{n}", "age": 25 if n % 2 else 55} for n in range(8))
    world = session_of(office_of(*people), seed).world
    close = [(p, id) for p in world.people.values() for id, bond in p.bonds.items() if bond.state == "close_friend"]
    assert close and all(person.persona.age == world.people[id].persona.age for person, id in close)
