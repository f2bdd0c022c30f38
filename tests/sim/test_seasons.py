from dataclasses import replace

import pytest

from engine.sim.base import calendar, clock
from engine.sim.base.text import LANGS, Text
from engine.sim.company import awards, ledger, projects, reviews
from engine.sim.state.company import Company, Delivery
from engine.sim.story import seasons
from engine.sim.talk.cues import cue_for
from engine.sim.vocab.awards import AWARDS
from engine.speech.deck import Deck
from engine.speech.phrasebook import phrasebook
from engine.store.codec import decode, encode
from engine.store.field_checks import check_fields
from tests.offices import run
from tests.sim.stage import feel, hush, play, quiet_office, recalls


def end_project(world, done):
    for task in world.project.tasks:
        task.stage, task.worked = (len(task.route) if done else 0), 0.0
    world.tick = clock.tick_at(world.project.deadline_day, projects.VERDICT)
    projects.judge(world)


def last_day(money, reputation=50, opening=None, **fields):
    """The morning of a season's last day, with no deadline near. Any warning was given the day before."""
    session = quiet_office(**fields)
    world = session.world
    world.tick = clock.tick_at(calendar.SEASON - 1, seasons.WARNING_AT)
    projects.begin(world, world.office.project, 1)
    company = world.company
    company.money, company.reputation, company.opening_money = money, reputation, opening or money
    seasons.run(world)
    world.tick = clock.tick_at(calendar.SEASON, 10 * 60)
    hush(session)
    del world.last["musing"]
    return session


def events(session, kind, days=0):
    """Plays to the end of this day, and of so many more."""
    world, records = session.world, []
    end = (world.day + days) * clock.DAY
    while world.tick < end:
        session.step()
        records += session.take_records()
    return [r for r in records if r.get("kind", r["type"]) == kind]


def test_a_success_pays_and_the_queue_goes_on():
    world = quiet_office().world
    money, reputation = world.company.money, world.company.reputation
    end_project(world, done=True)
    assert world.company.money > money and world.company.reputation > reputation
    projects.begin_next(world)
    assert world.project.name == world.office.next_projects[0].name


def test_a_failure_is_salvaged_once_and_then_the_queue_goes_on():
    world = quiet_office().world
    money, failed = world.company.money, world.project
    end_project(world, done=False)
    assert world.company.money == money and world.company.reputation < 40
    projects.begin_next(world)
    assert failed.name.en in world.project.name.en
    assert {task.name for task in world.project.tasks} == {task.name for task in failed.tasks}
    end_project(world, done=False)
    projects.begin_next(world)
    assert world.project.name == world.office.next_projects[0].name


def test_a_failure_is_felt_for_three_weeks():
    world = quiet_office().world
    end_project(world, done=False)
    ann, felt = world.people["ann"], []
    for _ in range(3):
        world.tick += 6 * clock.DAY
        ann.causes = {}
        ledger.open_day(world)
        felt.append(ann.stress)
    assert felt[0] > felt[1] > felt[2] == 0


def test_an_award_counts_what_its_winner_did_in_play():
    session = quiet_office()
    session.world.company.deeds.clear()
    recalls(session, "cy", "comforted", "cy", "ann")  # the office's past is not this season's doing
    feel(session, "cy", "ann", 90)
    feel(session, "ann", "cy", 90)
    for _ in range(3):
        session.world.people["ann"].causes = {"workload": 65}
        play(session, "comfort", "cy", "ann")
    assert [(p.award, p.who, p.count) for p in awards.standings(session.world)] == [("shoulder", "cy", 3)]


def test_the_finale_gives_awards_then_a_result_and_starts_the_count_again():
    session = last_day(60, opening=50)
    company = session.world.company
    company.deeds = {"ann": {"finished": 30, "helped": 9}, "bo": {"botched": 9}}
    records = run(session, minutes=10 * 60 + 30)
    told = [r for r in records if r.get("kind") in ("award", "season")]
    assert [(r["kind"], r["people"]) for r in told] == [("award", ["ann"]), ("award", ["bo"]), ("season", [])]
    assert (told[-1]["season"], told[-1]["result"]) == (1, "thrive")
    assert (told[-1]["reviews"]["ann"], told[-1]["reviews"]["bo"]) == ("outstanding", "poor")
    assert {r["step"] for r in records if r.get("act") == "finale"} >= {"award", "news", "react"}
    assert not session.world.company.deeds and len(session.world.company.finales) == 1


@pytest.mark.parametrize(("money", "promoted"), [(60, [["bo"]]), (50, [])])
def test_only_a_thriving_season_promotes_the_best_reviewed(money, promoted):
    session = last_day(money, opening=50)
    session.world.company.deeds = {"bo": {"finished": 30, "helped": 9}}
    assert [event["people"] for event in events(session, "promoted")] == promoted


def test_a_review_given_to_someones_face_stands():
    world = last_day(50).world
    world.company.deeds = {"ann": {"finished": 30, "bad_review": 1}}
    assert {review.who: review.grade for review in reviews.of_all(world)}["ann"] == "poor"


def test_a_newcomer_is_not_marked_down_for_having_done_little():
    world = last_day(50).world
    world.people["bo"].joined = world.tick - 2 * clock.DAY
    assert {review.who for review in reviews.of_all(world)} == {"ann", "cy", "di"}


def test_a_windfall_does_not_make_a_bad_season_a_fine_one():
    world = last_day(70, opening=30).world
    assert seasons.result_of(world, 70, 55, failed=False) == "thrive"
    assert seasons.result_of(world, 70, 55, failed=True) == seasons.result_of(world, 70, 30, failed=False) == "hold_on"


@pytest.mark.parametrize(
    ("money", "reputation", "result"), [(40, 50, "hold_on"), (3, 60, "bought"), (3, 40, "shrink"), (3, 20, "close")]
)
def test_the_result_follows_from_money_and_reputation(money, reputation, result):
    session = last_day(money, reputation)
    assert [event["result"] for event in events(session, "season")] == [result]
    world = session.world
    world.next_scene = world.tick
    check_fields(world)
    assert decode(type(world.company), encode(world.company)) == world.company


def test_cuts_take_the_worst_reviewed_and_leave_the_desk_empty():
    session = last_day(3, 40)
    session.world.company.deeds = {"ann": {"finished": 9}, "bo": {"botched": 4}}
    assert [(event["people"], event["reason"]) for event in events(session, "left", days=4)] == [(["bo"], "laid_off")]
    assert not session.world.storyline.vacancies
    assert [post.role for post in session.world.company.cut_posts] == ["developer"]


def test_nobody_is_cut_without_a_warning():
    session = last_day(40, 40)
    session.world.company.money = 1
    session.world.company.projects.append(Delivery(name=Text("X", "X"), day=20, outcome="failed"))
    assert [event["result"] for event in events(session, "season")] == ["hold_on"]


@pytest.mark.parametrize("turnover", [False, None])
def test_without_turnover_pay_is_cut_and_everyone_stays(turnover):
    session = last_day(3, 10)
    session.world.office = replace(session.world.office, turnover=turnover)
    (event,) = events(session, "season")
    assert (event["result"], event["what"], event["leavers"]) == ("shrink", "cut_pay", [])
    assert not any(person.notice for person in session.world.people.values())


def test_after_a_closure_the_best_liked_starts_again_and_the_story_goes_on():
    session = last_day(2, 10)
    world, old_name = session.world, session.world.office.name
    for id, affinity in {"ann": 95, "di": 95, "bo": 60, "lee": 40}.items():
        feel(session, id, "cy", affinity)
    epilogue = events(session, "epilogue")
    assert set(world.people) == {"cy", "ann", "di"} and world.lead().id == "cy"
    assert sorted(event["people"][0] for event in epilogue) == ["bo", "cy", "lee"]
    assert {leaver.reason for leaver in world.former.values()} == {"closure"}
    assert world.office.name != old_name and world.company.money > seasons.THIN
    assert events(session, "joined", days=4)
    assert not world.project.salvage


@pytest.mark.parametrize("lang", LANGS)
def test_whoever_wins_an_award_or_just_misses_it_says_which(lang):
    book = phrasebook(lang).by_key
    assert all("topic" in phrase.slots for phrase in (*book["finale.award"], *book["finale.passed_over"]))
    world = quiet_office().world
    world.company = Company(money=50, reputation=50, opening_money=50, opening_reputation=50)
    world.people["bo"].persona = replace(world.people["bo"].persona, traits=("proud",))
    for id in ("ann", "ann", "ann", "ann", "bo", "bo", "bo"):
        world.company.credit(id, "mediated")
    awards.give_next(world)
    for person in (world.people["ann"], world.people["bo"]):
        move = person.musings[-1]
        cue = cue_for(world, move.act, person, None, "say", move)
        line = Deck({}).draw(cue, (), world.roster(), lang, world.dice)
        assert AWARDS["peacemaker"].name(lang).removeprefix("the ") in line.text
