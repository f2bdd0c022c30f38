"""Every event names what led to it, and nothing else."""

from dataclasses import replace

import pytest

from engine.sim.base import calendar, clock
from engine.sim.base.text import BadInput, Text
from engine.sim.company import awards, overtime, projects, work
from engine.sim.levers.inputs import Gift, Plant
from engine.sim.person import bonds, stress
from engine.sim.person.remembering import remember
from engine.sim.social import romance
from engine.sim.state.scene import Move
from engine.sim.story import seasons, threads
from engine.sim.vocab.happenings import Happening
from tests.offices import after, events, run, session_of
from tests.sim.stage import feel, quiet_office


@pytest.fixture(scope="module")
def rumour_week():
    """Of the first seed in which someone passes it on."""
    for seed in range(2, 10):
        session = session_of(seed=seed)
        records = run(session, minutes=90)
        session.do(Plant("bora", "Layoffs are coming.", "cuts", stake="threat", true=False))
        records += run(session, days=5)
        if len({event["people"][0] for event in events(records, "exchange") if event["fact"] == "cuts"}) > 1:
            break
    return records


def test_ids_are_unique_and_causes_come_earlier(rumour_week):
    seen = set()
    for event in (record for record in rumour_week if record["type"] == "event"):
        assert event["id"] not in seen and seen.issuperset(event["because"])
        seen.add(event["id"])


def test_a_rumour_is_traced_from_teller_to_teller(rumour_week):
    [plant] = events(rumour_week, "plant")
    openings = [event for event in events(rumour_week, "exchange") if event["fact"] == "cuts"]
    told = [r for r in rumour_week if r["type"] == "learned" and r["fact"] == "cuts" and r["how"] == "told"]
    heard_in = {"bora": plant["id"]} | {
        r["person"]: e["id"] for r in told for e in openings if (e["scene"], e["tick"]) == (r["scene"], r["tick"])
    }
    traced = [event for event in openings if event["people"][0] in heard_in]
    assert len({event["people"][0] for event in traced}) > 1
    assert all(heard_in[event["people"][0]] in event["because"] for event in traced)


def test_its_thread_and_verdict_come_of_it_but_most_of_the_week_does_not(rumour_week):
    [plant] = events(rumour_week, "plant")
    followed = after(rumour_week, plant)
    stages = [event["stage"] for event in events(followed, "thread") if event["origin"] == "player"]
    assert (stages[0], stages[-1]) == ("opened", "closed") and events(followed, "verdict")
    assert len(followed) < sum(record["type"] == "event" for record in rumour_week) / 3


def test_the_coffee_chain():
    session = session_of()
    run(session, minutes=70)
    world = session.world
    receiver, suspect, admirer = world.present()[:3]
    admirer.tile = receiver.tile
    bonds.rename(world, admirer, receiver.id, "crush")
    for other in receiver.bonds:
        bonds.change(receiver, other, affinity=100 if other == suspect.id else 30)
    bonds.rename(world, receiver, suspect.id, "crush")
    session.do(Gift(receiver.id))
    records = run(session, days=1)
    [gift], [credited], [jealousy] = (events(records, kind) for kind in ("gift", "credited", "jealousy"))
    [thanks] = [event for event in events(records, "exchange") if event["act"] == "thank_coffee"]
    assert gift["because"] == [] and credited["because"] == [gift["id"]]
    assert jealousy["because"] == thanks["because"] == [credited["id"]]


def test_one_move_does_not_come_of_the_last_and_a_refused_one_leaves_no_trace():
    session = session_of()
    run(session, minutes=70)
    session.do(Plant("bora", "We are moving."))
    counters = dict(session.world.counters)
    with pytest.raises(BadInput):
        session.do(Gift("nobody"))
    assert session.world.counters == counters
    session.do(Gift("bora"))
    assert events(session.take_records(), "gift")[0]["because"] == []


def test_a_warning_names_only_the_stress_that_is_still_felt():
    session = session_of()
    world, person = session.world, session.world.people["bora"]
    old, recent = world.log("mishap", None, "bora"), world.log("mishap", None, "bora")
    stress.add(person, "criticism", 20, old)
    stress.relieve(person, 0.9 * person.stress)
    stress.add(person, "rumour", 90, recent)
    stress.warn(world, person)
    assert world.reports[-1].kind == "warning" and world.reports[-1].because == recent


def test_an_ending_names_a_coffee_only_if_it_weighed():
    session = session_of()
    run(session, minutes=70)
    world = session.world
    session.do(Gift("bora"))
    [gift] = events(session.take_records(), "gift")
    incident, ending, coffee = next(
        (incident, ending, clause)
        for incident in world.library.incidents.values()
        for ending in incident.endings.values()
        for clause, _ in ending.leans
        if clause.verb == "had_coffee" and not clause.negated
    )
    plain = replace(ending, turn=replace(ending.turn, must=(), effects=()))

    def causes(*leans):
        endings = {"yes": replace(plain, id="yes", leans=leans), "no": replace(plain, id="no", leans=())}
        return threads.choose_ending(
            world, replace(incident, endings=endings), {coffee.arguments[0]: "bora"}, "it"
        ).because

    assert causes((coffee, 5)) == (gift["id"],)
    assert causes((coffee, 1), (replace(coffee, verb="always", arguments=()), 5)) == ()


def logged(world, kind):
    return [report for report in world.reports if getattr(report, "kind", None) == kind][-1]


def slip(world, monkeypatch, careless):
    """Ann botches her task, with the stress of a quarrel on her. Returns the quarrel and the mishap."""
    monkeypatch.setattr(work, "MISHAP", 1e6)
    monkeypatch.setattr(work, "CARELESS", careless)
    ann, task = world.people["ann"], world.project.tasks[0]
    task.owner, task.stage, task.worked = "ann", 0, 0.5
    quarrel = world.log("conflict", None, "ann", "bo")
    stress.add(ann, "conflict", 20, quarrel)
    work.toil(world, ann)
    return quarrel, logged(world, "mishap")


def judged(world, progress):
    for task in world.project.tasks:
        task.stage, task.worked = divmod(progress * len(task.route), 1)
        task.stage = int(task.stage)
    world.tick = clock.tick_at(world.project.deadline_day, projects.VERDICT)
    projects.judge(world)
    return logged(world, "project")


def test_a_mishap_comes_of_stress_unless_it_would_have_happened_anyway(monkeypatch):
    quarrel, mishap = slip(quiet_office().world, monkeypatch, careless=0)
    assert mishap.because == quarrel
    assert slip(quiet_office().world, monkeypatch, careless=1)[1].because == ()


@pytest.mark.parametrize(("short_by", "tipped"), [(0.001, True), (0.1, False), (-0.01, False)])
def test_a_missed_deadline_comes_of_a_mishap_only_if_that_made_the_difference(monkeypatch, short_by, tipped):
    world = quiet_office().world
    _, mishap = slip(world, monkeypatch, careless=1)
    assert judged(world, projects.GOOD_ENOUGH - short_by).because == (mishap.id,) * tipped


def test_a_narrow_success_comes_of_the_help_that_it_had():
    world = quiet_office().world
    task = world.project.tasks[0]
    task.worked = 0
    work.lend_hand(world, Move("ask_help", "lee", work.best_holder(world, task.tool, "lee").id, task=task.id))
    helped = logged(world, "tool")
    assert judged(world, projects.GOOD_ENOUGH + 0.0001).because == (helped.id,)


def test_a_failure_comes_of_a_new_deadline_but_not_of_a_new_name_and_leads_to_the_salvage():
    world = quiet_office().world
    projects.rewrite(world, None, None, None, 1)
    hurried = logged(world, "project")
    projects.rewrite(world, Text.of("Phoenix"), None, None, None)
    failure = judged(world, 0.2)
    projects.begin_next(world)
    assert failure.because == (hurried.id,) and logged(world, "project").because == (failure.id,)


def test_an_award_comes_of_the_latest_deeds_that_it_counts(monkeypatch):
    world = quiet_office().world
    world.company.deeds.clear()
    mishaps = []
    for _ in range(5):
        world.tick += 1
        mishaps.append(slip(world, monkeypatch, careless=1)[1].id)
    awards.give_next(world)
    assert logged(world, "award").because == tuple(mishaps[-3:])


def test_cuts_come_of_the_season_and_that_of_a_failure_and_the_warning():
    world = quiet_office().world
    failure = judged(world, 0.2)
    world.company.money = 1
    world.tick = clock.tick_at(calendar.SEASON - 1, seasons.WARNING_AT)
    seasons.run(world)
    warning = logged(world, "outlook")
    world.tick = clock.tick_at(calendar.SEASON, seasons.RESULT_AT)
    world.company.reputation = 40
    seasons.run(world)
    season = logged(world, "season")
    assert warning.because == (failure.id,) and season.because == (failure.id, warning.id)
    [cut] = season.details["leavers"]
    assert logged(world, "outlook").because == world.people[cut].notice.because == (season.id,)


def test_a_crush_comes_of_what_fed_it_most_and_not_of_the_last_chats():
    session = quiet_office()
    world = session.world
    ann, bo = world.people["ann"], world.people["bo"]
    feel(session, "ann", "bo", 67)

    def stirred(liking):
        with world.following(cause := world.log("exchange", None, "bo", "ann")):
            bonds.nudge(world, ann, "bo", liking)  # which makes them friends on the way
            romance.stir(world, ann, bo, liking)
        return cause

    flirts = stirred(7) + stirred(7)
    bonds.drift(ann)
    while ann.bonds["bo"].state != "crush":
        stirred(1.5)
    (crush,) = events(run(session, minutes=1), "crush")
    assert set(flirts) <= set(crush["because"])


def test_the_end_of_overtime_comes_of_everyone_who_refused_it():
    session = quiet_office()
    world = session.world
    ann, what = world.people["ann"], Happening("refused_overtime", "ann", "lee")
    ann.lately["refuse_overtime"] = world.tick
    remember(world, ann, what, "proud")
    refusal = world.log("request", what)
    overtime.call_off(world, world.people["lee"], world.people["bo"])
    assert events(run(session, minutes=1), "overtime_off")[0]["because"] == list(refusal)
