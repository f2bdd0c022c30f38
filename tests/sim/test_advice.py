"""Dilemmas: who asks, what advice does, and what is remembered of it."""

from copy import deepcopy

import pytest

from engine.session import Session
from engine.sim.base import clock
from engine.sim.base.text import BadInput
from engine.sim.levers.inputs import Advise
from engine.sim.story import advice, dilemmas, threads
from tests.offices import events, lines, run, session_of


@pytest.fixture(scope="module")
def asked():
    session = session_of()
    (dilemma,) = events(run(session, minutes=220), "dilemma")
    return session.world, dilemma


def resumed(world):
    return Session(deepcopy(world, {id(world.library): world.library}), "en")


def about(records, kind, dilemma):
    return next(event for event in events(records, kind) if event["thread"] == dilemma["thread"])


def test_someone_asks_once_or_twice_a_day_and_decides_alone_if_ignored():
    records = run(session_of(), days=4)
    asks = events(records, "dilemma")
    assert all(1 <= sum(ask["day"] == day for ask in asks) <= 2 for day in range(1, 5))
    assert all(2 <= len(ask["options"]) == len(set(ask["wordings"])) <= 3 for ask in asks)
    endings = {event["thread"]: event["ending"] for event in events(records, "thread") if "ending" in event}
    assert events(records, "decision")
    for decision in events(records, "decision"):
        last = max(ask["tick"] for ask in asks if ask["thread"] == decision["thread"])
        assert decision["tick"] >= last + clock.HOUR
        assert (decision["advised"], decision["choice"]) == (None, endings[decision["thread"]])


@pytest.mark.parametrize("heed", [1.0, 0.0])
def test_advice_may_turn_someone_and_they_remember_how_it_went(asked, monkeypatch, heed):
    world, dilemma = asked
    monkeypatch.setattr(advice, "heed", lambda world, person: heed)
    session, (who,) = resumed(world), dilemma["people"]
    thread = next(t for t in session.world.storyline.threads if t.id == dilemma["thread"])
    least_likely = dilemmas._ranked(session.world, thread)[-1]
    session.do(Advise(who, least_likely))
    assert lines(session.take_records(), act="advice", step="heard", speaker=who)
    with pytest.raises(BadInput, match="not asking"):
        session.do(Advise(who, least_likely))
    records = []
    while thread.closed is None:
        records += run(session, minutes=60)
    decision, hindsight = about(records, "decision", dilemma), about(records, "hindsight", dilemma)
    assert decision["advised"] == least_likely != decision["leaning"]
    assert decision["choice"] == thread.ending == (least_likely if heed else decision["leaning"])
    assert {line["chosen"]["outcome"] for line in lines(records, thread=thread.id)[-1:]} == {
        "player" if heed else "rules"
    }
    closed = [event for event in events(records, "thread") if event["thread"] == thread.id][-1]
    assert (decision["id"] in closed["because"]) == bool(heed)
    assert hindsight["trust"] == (1 if hindsight["followed"] == hindsight["went_well"] else -1)
    assert any(memory.what.kind == hindsight["what"] for memory in session.world.people[who].memories)


def test_trust_makes_advice_count_for_more(asked):
    world = resumed(asked[0]).world
    before = advice.heed(world, world.people["nari"])
    world.hand.trust["nari"] = 2
    assert advice.heed(world, world.people["nari"]) == pytest.approx(before + 2 * advice.PER_TRUST)


def test_a_choice_that_is_not_on_offer_is_refused_with_those_that_are(asked):
    world, dilemma = asked
    with pytest.raises(BadInput, match=", ".join(dilemma["options"])):
        resumed(world).do(Advise(dilemma["people"][0], "emigrate"))


@pytest.mark.parametrize(
    ("agreed", "heed", "cue"), [(True, 1, "held"), (True, 0, "drifted"), (False, 1, "turned"), (False, 0, "declined")]
)
def test_second_thoughts_fit_how_they_leant_when_advised(asked, monkeypatch, agreed, heed, cue):
    world, dilemma = asked
    monkeypatch.setattr(advice, "heed", lambda world, person: heed)
    session, (who,) = resumed(world), dilemma["people"]
    thread = next(t for t in session.world.storyline.threads if t.id == dilemma["thread"])
    leaning, other, *_ = dilemmas._ranked(session.world, thread)
    advised, own = (leaning, other) if agreed else (other, leaning)
    session.do(Advise(who, advised))
    thread.ending = own
    advice.weigh(session.world, thread, dilemma["options"])
    assert lines(run(session, minutes=40), act="advice", step=cue, speaker=who)


@pytest.mark.parametrize("welcome", [True, False])
def test_an_ending_comes_of_the_advice_only_if_that_was_followed(asked, monkeypatch, welcome):
    world, dilemma = asked
    monkeypatch.setattr(advice, "heed", lambda world, person: 0.0)
    session = resumed(world)
    thread = next(t for t in session.world.storyline.threads if t.id == dilemma["thread"])
    thread.turns, thread.due_day = 99, session.world.day
    leaning = dilemmas.leaning(session.world, thread)
    session.do(Advise(thread.concerned, next(id for id in thread.dilemma.options if (id == leaning) == welcome)))
    threads.end_day(session.world)
    records = run(session, minutes=1)
    decision, hindsight = about(records, "decision", dilemma), about(records, "hindsight", dilemma)
    (ending,) = (event for event in events(records, "thread") if event["thread"] == thread.id and "ending" in event)
    assert (decision["id"] in ending["because"]) == welcome
    assert ending["id"] in hindsight["because"]
