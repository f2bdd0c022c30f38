"""What nobody would say to this person, or of that one, as things stand."""

import pytest

from engine.sim.acts import ACTS
from engine.sim.acts.pair import Pair
from engine.sim.base import clock
from engine.sim.company import notice, staffing, work
from engine.sim.person.remembering import remember
from engine.sim.social import facts
from engine.sim.state.scene import Move
from engine.sim.state.staff import Depart
from engine.sim.state.thread import Legend
from engine.sim.story import turnover
from engine.sim.talk import wants
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.happenings import Happening
from tests.sim.stage import feel, quiet_office, recalls, urge


@pytest.mark.parametrize("reason", ["resigned", *notice.DISMISSALS])
def test_someone_who_has_been_let_go_is_left_in_peace(reason):
    session = quiet_office()
    world, ann = session.world, session.world.people["ann"]
    task, ann.joined = world.project.tasks[0], world.tick
    task.owner = "ann"
    recalls(session, "bo", "mocked", "ann", "bo", "hurt")
    recalls(session, "bo", "botched", "ann")
    handed = Happening("handed_over", "bo", "ann", text=task.name)
    remember(world, world.people["bo"], handed, "happy", world.tick - 2 * clock.HOUR)
    world.storyline.legends = [Legend(tale=Happening("tale", "cy"), tick=0, tone="funny", known_by=("bo",), told=0)]
    acts = ("confront", "blame", "hand_over", "tell_legend")
    assert all(urge(session, act, "bo", "ann") for act in acts)
    notice.give_notice(world, ann, reason)
    assert {bool(urge(session, act, "bo", "ann")) for act in acts} == {reason == "resigned"}
    urged = Pair(world, world.people["bo"], ann, Move("confront", "bo", "ann", by="player"))
    assert wants.urge_for(ACTS["confront"], urged)


def test_work_goes_to_someone_who_has_been_let_go_only_if_nobody_else_can_do_it():
    world = quiet_office().world
    tool = next(tool for tool in world.workplace.tool if {p.id for p in work.holders(world, tool)} == {"ann", "bo"})
    first = work.best_holder(world, tool)
    notice.give_notice(world, first, "let_go")
    second = work.best_holder(world, tool)
    assert second is not first and work.best_holder(world, tool, besides=second.id) is first


def test_a_task_is_not_praised_on_the_day_that_it_was_botched():
    session = quiet_office()
    world, (task, another, *_) = session.world, session.world.project.tasks
    handed = Happening("handed_over", "ann", "bo", text=task.name)
    remember(world, world.people["bo"], handed, "tired", world.tick - 2 * clock.HOUR)
    for botched in (another, task):
        assert urge(session, "praise", "bo", "ann")
        remember(world, world.people["ann"], Happening("botched", "ann", text=botched.name), "embarrassed")
    assert not urge(session, "praise", "bo", "ann")


def test_nobody_runs_down_their_own_partner():
    session = quiet_office()
    feel(session, "ann", "cy", 70)
    recalls(session, "ann", "blamed", "bo", "ann", "hurt")
    assert urge(session, "backbite", "ann", "cy")
    feel(session, "ann", "bo", 80, DATING[0])
    assert not urge(session, "backbite", "ann", "cy")


def test_the_work_of_someone_who_has_left_is_no_news():
    session = quiet_office()
    world = session.world
    facts.witness(world, Happening("finished", "di", text=world.project.tasks[0].name), ["ann"])
    assert urge(session, "share_news", "ann", "cy")
    staffing.queue(world, Depart(id="di", reason="resigned"))
    staffing.settle(world)
    assert not urge(session, "share_news", "ann", "cy")


@pytest.mark.parametrize(
    ("act", "kind"), [("remark", "project_succeeded"), ("complain", "project_failed"), ("greet", "gathered")]
)
def test_a_newcomer_is_not_reminded_of_what_was_before_their_time(act, kind):
    session = quiet_office()
    world = session.world
    world.people["ann"].causes = {"workload": 60}
    recalls(session, "ann", kind, "lee")
    world.people["di"].joined = world.tick - clock.HOUR
    assert urge(session, act, "ann", "cy").move.story
    to_newcomer = urge(session, act, "ann", "di")
    assert to_newcomer is None or to_newcomer.move.story is None


@pytest.mark.parametrize("tie", turnover.OLD_TIES)
def test_an_old_friend_is_a_glad_sight_and_an_old_rival_is_not(tie, monkeypatch):
    monkeypatch.setattr(turnover, "OLD_TIES", (tie,))
    world = quiet_office().world
    turnover._find_old_tie(world, world.people["di"])
    moods = [FEELINGS[m.feeling].valence for person in world.people.values() for m in person.memories]
    assert moods == [1 if tie[1] == "friend" else -1] * 2
