"""Stages of work that are done in a room of their own."""

import pytest

from engine.sim.base import clock
from game.maps import OFFICE_MAP
from game.running import Request, Running


def morning(office, **request):
    """Who was seen attending, as (role, kind of room)."""
    running, seen = Running(Request(office=office, seed=1, lang="en", **request)), set()
    world = running.session.world
    for _ in range(200 * clock.MINUTE):
        running.session.step()
        attending = (p for p in world.present() if p.action.kind == "attend" and p.tile in world.layout.seat_at)
        seen |= {(p.persona.role, world.layout.place(p.tile)) for p in attending if not p.path}
    running.close()
    return seen


@pytest.mark.parametrize(
    ("office", "role", "room", "deskbound"),
    [("hospital", "nurse", "beds", "lead"), ("school", "teacher", "classroom", "clerk")],
)
def test_work_takes_those_who_do_it_to_its_room(office, role, room, deskbound):
    seen = morning(office)
    assert (role, room) in seen
    assert deskbound not in {who for who, _ in seen}


def test_a_ward_on_a_map_with_no_beds_works_at_its_desks():
    assert morning("hospital", map=OFFICE_MAP) == set()
