"""People learn whom not to ask, and do not speak of what has been overtaken as if it still held."""

import pytest

from engine.sim.base import clock
from engine.sim.company import work
from engine.sim.person import bonds, hindsight, stress
from engine.sim.social import romance
from engine.sim.state.scene import Move
from engine.sim.talk.staging import leanings
from tests.sim.stage import feel, quiet_office, recalls, urge


def ann_needs_help():
    """Ann has a task that Bo can do too."""
    session = quiet_office()
    world = session.world
    for task in world.project.tasks:
        task.owner = None
    task = world.project.tasks[0]
    task.route, task.stage, task.owner = (world.tools(world.people["bo"])[0],), 0, "ann"
    assert work.tasks_of(world, world.people["ann"]) == [task]
    return session


def thoughts(session, id, hours=7):
    """Everything that the person thinks when the others are away."""
    world, seen = session.world, []
    for _ in range(hours * clock.HOUR):
        for other in world.people.values():
            if other.id != id:
                other.memories, other.musings = [], []
        world.last["musing"] = min(world.last["musing"], world.tick - clock.HOUR)
        session.step()
        seen += [b.move for s in world.scenes.values() for b in s.beats if b.cue.speaker == id and len(s.cast) == 1]
    return {(move.act, move.story and move.story.kind) for move in seen}


@pytest.mark.parametrize("no", ["refused", "redirected"])
def test_nobody_asks_again_the_day_after_a_no(no):
    session = ann_needs_help()
    assert urge(session, "ask_favour", "ann", "bo")
    recalls(session, "ann", no, "bo", "ann", "annoyed", hours_ago=12)
    assert urge(session, "ask_favour", "ann", "bo") is None
    assert urge(session, "ask_favour", "ann", "cy")


def test_each_further_no_is_minded_for_longer():
    session = ann_needs_help()
    eager = urge(session, "ask_favour", "ann", "bo").strength
    recalls(session, "ann", "refused", "bo", "ann", "annoyed", hours_ago=36)
    assert urge(session, "ask_favour", "ann", "bo").strength < eager
    recalls(session, "ann", "refused", "bo", "ann", "annoyed", hours_ago=36)
    assert urge(session, "ask_favour", "ann", "bo") is None


def test_nobody_is_asked_for_coffee_right_after_turning_it_down():
    session = quiet_office()
    recalls(session, "ann", "turned_down", "bo", "ann", "tired")
    assert urge(session, "invite_coffee", "ann", "bo") is None
    assert urge(session, "invite_coffee", "bo", "ann")


def test_a_second_no_is_harder_to_say_and_so_is_an_endless_yes():
    session = ann_needs_help()
    move = urge(session, "ask_favour", "ann", "bo").move
    before = leanings(session.world, move)
    recalls(session, "bo", "refused", "bo", "ann", "neutral")
    recalls(session, "bo", "helped", "bo", "ann", "tired")
    after = leanings(session.world, move)
    assert after["accept"][0] > before["accept"][0] and after["refuse"][0] > before["refuse"][0]


@pytest.mark.parametrize("broken_up", [False, True])
def test_the_start_of_a_romance_is_fondly_recalled_only_while_it_lasts(broken_up):
    session = quiet_office()
    world = session.world
    romance.pair_up(world, world.people["ann"], world.people["bo"])
    recalls(session, "ann", "started_dating", "ann", "bo", "in_love", hours_ago=12 * 12)
    if broken_up:
        romance.end(world, Move("break_up", "ann", "bo"))
    for id in ("lee", "bo", "cy", "di"):
        world.people[id].scene = -1  # busy, so that it is Ann's mind that wanders
    assert (("think.mull", "started_dating") in thoughts(session, "ann", hours=4)) != broken_up


def test_making_up_is_not_celebrated_after_a_new_fight():
    session = quiet_office()
    recalls(session, "ann", "made_up", "ann", "bo", "relieved", hours_ago=60)
    assert urge(session, "follow_up", "ann", "bo").move.story.kind == "made_up"
    recalls(session, "ann", "quarrelled", "bo", "ann", "hurt", hours_ago=30)
    assert urge(session, "follow_up", "ann", "bo") is None


@pytest.mark.parametrize("act", ["joke", "small_talk", "tease", "invite_coffee"])
def test_two_who_have_just_fought_are_not_chummy_until_one_says_sorry(act):
    session = quiet_office()
    recalls(session, "ann", "quarrelled", "bo", "ann", "hurt", hours_ago=3)
    assert urge(session, act, "ann", "bo") is None
    assert urge(session, act, "ann", "cy")
    recalls(session, "ann", "apologised", "bo", "ann", "relieved", hours_ago=1)
    assert urge(session, act, "ann", "bo")


def test_a_forgiven_wrong_is_not_complained_of():
    session = quiet_office()
    feel(session, "ann", "cy", 70)
    recalls(session, "ann", "mocked", "bo", "ann", "embarrassed", hours_ago=5)
    assert urge(session, "backbite", "ann", "cy")
    recalls(session, "ann", "apologised", "bo", "ann", "relieved", hours_ago=2)
    assert urge(session, "backbite", "ann", "cy") is None


def test_a_feud_that_is_over_is_not_spoken_of_as_going_on():
    session = quiet_office()
    ann = session.world.people["ann"]
    memory = recalls(session, "ann", "fell_out", "ann", "bo", "angry")
    feel(session, "ann", "bo", 20, "feud")
    assert hindsight.holds(ann, memory, session.world.tick)
    bonds.rename(session.world, ann, "bo")
    assert not hindsight.holds(ann, memory, session.world.tick)


def test_only_the_one_who_was_blamed_vents_about_it():
    session = quiet_office()
    for id in ("ann", "bo"):
        recalls(session, id, "blamed", "lee", "ann", "hurt", hours_ago=1)
    assert urge(session, "chat_vent", "ann", "cy").move.story.kind == "blamed"
    assert urge(session, "chat_vent", "bo", "cy") is None


def test_with_nothing_on_their_mind_nobody_thinks_aloud():
    session = quiet_office()
    recalls(session, "ann", "had_coffee", "bo", "ann", "happy", hours_ago=2)
    recalls(session, "ann", "praised", "bo", "ann", "grateful", hours_ago=40)
    assert {act for act, _ in thoughts(session, "ann", hours=3)} <= {"think.insight"}


def test_a_fresh_hurt_and_a_rising_stress_are_thought_about():
    session = quiet_office()
    world = session.world
    recalls(session, "ann", "mocked", "bo", "ann", "embarrassed", hours_ago=2)
    stress.add(world.people["ann"], "personal", 62 - world.people["ann"].stress)
    for id in ("lee", "bo", "cy", "di"):
        world.people[id].scene = -1
    assert thoughts(session, "ann", hours=2) >= {("think.mull", "mocked"), ("think.idle", None)}
