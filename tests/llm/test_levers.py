"""The player's hand under a model that leads."""

import pytest

from engine.session import Session
from engine.sim.levers.inputs import Advise, Nudge, Plant
from engine.sim.social import facts
from engine.sim.state.incident import Library
from engine.sim.state.thread import Dilemma
from engine.sim.story import advice, threads
from engine.sim.vocab.happenings import Happening
from tests.incidents import ending, stock, write_incident
from tests.llm.playwright import Playwright, led_office, plan
from tests.llm.test_takes import CAST
from tests.offices import after, events, lines, run
from tests.sim.stage import feel, quiet_office
from tools.mock_server import completion, fill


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


def came_of(records, kind):
    """What was opened, and with whom, because of the player's one move of that kind."""
    (move,) = events(records, kind)
    return [(event["act"], *event["people"]) for event in events(after(records, move), "exchange")]


def planted(model, author, *moves, before=(), **fields):
    """Ann is given an idea, and these are her plans before and after it."""
    session = led_office(model())
    records = plan(session, author, "Ann", *before)
    author.plans["Ann"] = {"moves": list(moves)}
    session.do(Plant("ann", "We are moving to Busan.", **fields))
    return records + run(session, minutes=180)


def test_what_a_model_makes_of_a_nudge_leads_back_to_it(model, author):
    session = led_office(model())
    feel(session, "ann", "bo", 75)
    author.scenes["praises"] = {"effect": "promise|Ann|lunch|12:00|noodles"}
    session.do(Nudge("ann", "praise", "bo"))
    records = plan(session, author, "Ann", "10:30|tease|Cy") + run(session, minutes=90)
    assert lines(records, act="tease") and came_of(records, "nudge")[0] == ("praise", "ann", "bo")
    assert ("tease", "ann", "cy") not in came_of(records, "nudge")
    assert events(after(records, events(records, "nudge")[0]), "promise")


@pytest.mark.parametrize(
    ("move", "act"),
    [
        ("10:10|share_news #1|Bo", "share_news"),
        ("10:10|tease because of #1|Bo|You will hate it there", "tease"),
        ("10:10|bring_up|Bo|Would you go that far south?|the move to Busan", "bring_up"),
    ],
)
def test_an_idea_that_a_plan_takes_up_leads_back_to_the_planting(model, author, move, act):
    assert came_of(planted(model, author, move), "plant")[:1] == [(act, "ann", "bo")]


def test_a_new_move_at_the_subject_of_a_rumour_comes_of_it(model, author):
    records = planted(model, author, "10:10|tease|Bo", stake="misconduct", about="bo")
    assert ("tease", "ann", "bo") in came_of(records, "plant")


@pytest.mark.parametrize("before", [(), ("11:00|bring_up|Cy|Any plans?|the weekend",)])
def test_the_rest_of_a_plan_does_not_come_of_the_idea(model, author, before):
    records = planted(model, author, *before or ["10:10|tease|Cy"], before=before)
    assert [line for line in lines(records, step="open") if line["chosen"]["act"] == "model"]
    assert events(after(records, events(records, "plant")[0]), "plan") and not came_of(records, "plant")


def test_a_guided_models_own_topic_leads_back_to_the_idea_that_made_it_think_again(model, server):
    def respond(request):
        own = {"do": "0", "topic": "the move south", "with": "Bo", "how": "say"} if "do" in request.keys else {}
        return completion(fill(request) | own)

    server.respond = respond
    world = quiet_office().world
    session = Session(world, "en", model(profile="guided"), wait=True, library=Library())
    session.do(Plant("ann", "We are moving to Busan."))
    records = run(session, minutes=1)
    (wish,) = (i.move for i in world.people["ann"].intentions if i.move.act == "bring_up")
    assert wish.because == (events(records, "plant")[0]["id"],)
