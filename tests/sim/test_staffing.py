"""One staff list, which the rules and the editor change through the same three operations."""

from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.office import from_document, to_document
from engine.sim.base import clock
from engine.sim.base.text import BadInput, Text
from engine.sim.company import staffing
from engine.sim.levers.inputs import EditOffice, Plant
from engine.sim.state.definitions import Persona
from engine.sim.state.staff import Depart, Hire, Promote
from engine.sim.state.world import World
from engine.sim.talk import scenes, wants
from engine.speech.grammar import grammar
from engine.store.codec import decode, encode
from tests.offices import events, office_of, run, session_of
from tests.sim.stage import feel, quiet_office, recalls, urge

NEWCOMER = Persona("eve", Text.of("Eve"), role="designer")


def change(session, *changes):
    staffing.queue(session.world, *changes)
    return run(session, minutes=1)


def leaves(id):
    return Depart(id=id, reason="edit")


def edit_as_the_window_does(session, **fields):
    session.do(EditOffice(from_document(to_document(session.world.office) | fields)))


def talking(session, actor, target):
    move = urge(session, "small_talk", actor, target).move
    return scenes.start(session.world, move, wants.channels(session.world, move)[0], (actor, target))


def test_an_edit_neither_rehires_a_leaver_nor_undoes_a_promotion_or_a_hire():
    session = session_of()
    promotion = Promote(id="nari", rank="manager", role="pm", reason="edit")
    change(session, leaves("jihoon"), promotion, Hire(persona=NEWCOMER, reason="edit"))
    run(session, minutes=60)
    staff = [person.persona for person in session.world.people.values()]
    edit_as_the_window_does(session, company="A bakery.")
    assert [person.persona for person in session.world.people.values()] == staff == list(session.world.office.people)
    assert list(session.world.former) == ["jihoon"] and session.world.people["nari"].persona.role == "pm"


def test_an_edit_leaves_alone_what_was_still_queued_when_it_was_drafted():
    session = quiet_office()
    talking(session, "ann", "bo")
    change(session, leaves("ann"), Promote(id="di", rank="senior", role="qa", reason="edit"))
    assert "ann" in session.world.people
    edit_as_the_window_does(session, company="A bakery.")
    assert "ann" in session.world.former and session.world.people["di"].persona.rank == "senior"


def test_someone_leaves_only_when_their_scene_has_ended_even_across_a_save():
    session = quiet_office()
    scene = talking(session, "ann", "bo")
    records = change(session, leaves("bo"))
    assert decode(World, encode(session.world)).staff_changes == [leaves("bo")]
    while scene.id in session.world.scenes:
        assert "bo" in session.world.people
        session.step()
    records += session.take_records()
    assert scene.played == len(scene.beats) and "bo" not in session.world.people
    assert [(event["people"], event["reason"]) for event in events(records, "left")] == [(["bo"], "edit")]


def test_a_leaver_is_kept_whole_and_comes_back_as_they_were():
    session = quiet_office()
    world = session.world
    feel(session, "ann", "bo", 90)
    feel(session, "bo", "ann", 20)
    memory = recalls(session, "bo", "helped", "ann", "bo")
    bo = deepcopy(world.people["bo"])
    change(session, leaves("bo"))
    kept = world.former["bo"]
    assert (world.persona("bo"), kept.person.bonds, kept.regard["ann"].affinity) == (bo.persona, bo.bonds, 90)
    assert kept.name == world.roster()["bo"].name and "bo" not in world.people["ann"].bonds
    change(session, Hire(persona=bo.persona, reason="edit"))
    assert memory in world.people["bo"].memories and not world.former
    assert (world.people["bo"].bonds["ann"].affinity, world.people["ann"].bonds["bo"].affinity) == (20, 90)


def test_only_a_rise_in_rank_is_announced():
    session = quiet_office()
    rise, fall = (Promote(id="di", rank=rank, role="qa", reason="edit") for rank in ("manager", "intern"))
    assert [event["text"] for event in events(change(session, rise, fall), "promoted")] == ["Di got promoted."]
    assert session.world.people["di"].persona.rank == "intern"


def test_a_party_is_off_when_its_host_leaves():
    session = quiet_office()
    session.do(Plant("cy", "Cake", "cake", clock.tick_at(1, 18 * 60)))
    change(session, leaves("cy"))
    assert "cake" not in session.world.facts and not events(run(session, days=1), "gathering")


def test_the_office_is_never_emptied_or_overfilled():
    world = quiet_office().world
    crowd = [Hire(persona=replace(NEWCOMER, id=f"n{n}"), reason="edit") for n in range(8)]
    with pytest.raises(BadInput, match="at least 2"):
        staffing.queue(world, *map(leaves, ("ann", "bo", "cy", "di")))
    with pytest.raises(BadInput, match="12 desks"):
        staffing.queue(world, *crowd)
    assert not world.staff_changes


def test_without_any_developer_their_work_waits_and_a_new_one_takes_it_up():
    session = session_of()
    world = session.world
    developers = [person.persona for person in world.people.values() if person.persona.role == "developer"]
    before = world.project.progress
    session.do(EditOffice(replace(world.office, people=tuple(p for p in world.office.people if p not in developers))))
    waiting = {task.id: task.progress for task in world.project.tasks if task.tool == "write_code"}
    assert waiting and world.project.progress == before
    run(session, days=1)
    tasks = [task for task in world.project.tasks if task.id in waiting]
    assert {task.id: task.progress for task in tasks} == waiting and not any(task.owner for task in tasks)
    change(session, Hire(persona=developers[0], reason="edit"))
    assert {task.owner for task in tasks} == {developers[0].id}


@pytest.mark.parametrize(
    "post", [{"role": "lead", "rank": "senior"}, {"role": "qa", "rank": "lead"}, {"role": "chief"}]
)
def test_the_rules_the_desks_and_the_titles_agree_on_who_leads(post):
    people = {"name": "이지훈", "role": "qa", "rank": "junior"}, {"name": "김민수"} | post
    world = session_of(office_of(*people, roles={"chief": {"tools": ["announce_overtime"]}})).world
    junior, lead = world.people.values()
    roster = world.roster()
    assert [p for p in world.people.values() if world.is_lead(p)] == [lead] == [world.lead()]
    assert [id for id, badge in roster.items() if badge.is_lead] == [lead.id]
    assert world.layout.seat_at[lead.desk].kind == "lead_desk"
    assert grammar("ko").address(roster[junior.id], roster[lead.id], "polite") == "팀장님"


@settings(max_examples=8, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.integers(0, 999),
    st.lists(st.tuples(st.integers(0, 150), st.integers(0, 3), st.integers(0, 99)), min_size=6, max_size=9),
)
def test_any_run_of_changes_leaves_an_office_that_plays_saves_and_can_be_edited(seed, steps):
    session = session_of("startup", seed, "ko" if seed % 2 else "en")
    world = session.world
    for minutes, kind, number in steps:
        run(session, minutes=minutes)
        # Whoever is talking is the hardest to move.
        id = ([id for scene in world.scenes.values() for id in scene.cast] or list(world.people))[0]
        back = [leaver.person.persona for leaver in world.former.values()]
        if kind < 2 and len(world.people) - len(world.staff_changes) > 2:
            staffing.queue(world, leaves(id))
        elif kind == 2 and back:
            staffing.queue(world, Hire(persona=back[number % len(back)], reason="edit"))
        else:
            staffing.queue(world, Promote(id=id, rank="lead", role="lead", reason="edit"))
    run(session, days=1)
    assert not world.staff_changes and decode(World, encode(world)) == world
    assert world.office.people == tuple(person.persona for person in world.people.values())
    assert from_document(to_document(world.office)) == world.office
    assert all(person.bonds.keys() == world.people.keys() - {id} for id, person in world.people.items())
