"""The player's hand under a model that leads."""

import pytest

from engine.sim.levers.inputs import Advise, Nudge
from engine.sim.social import facts
from engine.sim.state.thread import Dilemma
from engine.sim.story import advice, threads
from engine.sim.vocab.happenings import Happening
from tests.incidents import ending, stock, write_incident
from tests.llm.playwright import Playwright, led_office, plan
from tests.llm.test_takes import CAST
from tests.offices import events, lines, run
from tests.sim.stage import feel


@pytest.fixture
def author(server):
    return Playwright(server)


def test_a_nudge_is_played_though_the_models_plans_leave_no_room(model, author):
    session = led_office(model())
    feel(session, "ann", "bo", 75)
    session.do(Nudge("ann", "praise", "bo"))
    records = plan(session, author, "Ann", "15:00|tease|Cy") + run(session, minutes=45)
    (opening,) = lines(records, act="praise", step="open")
    assert (opening["chosen"]["act"], opening["source"]) == ("player", "model")


def test_a_models_next_plan_does_not_undo_keeping_quiet(model, author):
    session = led_office(model())
    world = session.world
    secret = facts.establish(world, Happening("side_job", "bo"), secret=True)
    facts.learn(world, world.people["ann"], secret, "start")
    session.do(Nudge("ann", "keep_quiet"))
    plan(session, author, "Ann", "10:00|tell_secret #1|Cy")
    run(session, minutes=60)
    assert secret.id not in world.people["cy"].beliefs


def test_advice_can_turn_someone_from_the_ending_that_a_model_chose(model, author, tmp_path, monkeypatch):
    monkeypatch.setattr(advice, "heed", lambda world, person: 1.0)
    author.scenes["The day has come"] = {"choice": "a"}
    session = led_office(model())
    file = write_incident(tmp_path, must=["day 999"], cast=list(CAST), endings=[ending("a"), ending("b")])
    thread = threads.begin(session.world, stock(session, file)["pudding"], CAST, 1)
    thread.dilemma = Dilemma(options=("a", "b"), asked=session.world.tick)
    session.do(Advise(thread.concerned, "b"))
    while thread.closed is None:
        session.step()
    (decision,) = events(session.take_records(), "decision")
    assert (decision["leaning"], decision["choice"], thread.ending) == ("a", "b", "b")
