"""Short office stories, each played through the real rules."""

from dataclasses import replace

import pytest

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.base.text import BadInput
from engine.sim.company import work
from engine.sim.levers.inputs import Gift, Plant
from engine.sim.person import plans, stress
from engine.sim.social import facts, romance
from engine.sim.talk import wants
from engine.sim.vocab.happenings import Happening
from tests.offices import events, lines, run
from tests.sim.stage import feel, hush, play, quiet_office, recalls, steps, urge


@pytest.fixture
def office():
    return quiet_office()


def give_task(office, owner, tool):
    task = office.world.project.tasks[0]
    for other in office.world.project.tasks:
        other.owner = None
    task.route, task.stage, task.worked, task.owner = (tool, "run_tests"), 0, 0.0, owner
    return task


def secret_of(office, id, *knowers):
    world = office.world
    fact = facts.establish(world, Happening("job_offer", id), secret=True, hidden_from=("lee",))
    facts.learn(world, world.people[id], fact, "own")
    for knower in knowers:
        facts.learn(world, world.people[knower], fact, "told", id)
    return fact


def test_a_friend_helps_and_is_thanked_later(office):
    give_task(office, "bo", "write_code")
    feel(office, "ann", "bo", 85)
    before = office.world.people["bo"].bonds["ann"].affinity
    assert urge(office, "thank", "bo", "ann") is None
    assert events(play(office, "ask_favour", "bo", "ann"), "request")[0]["accepted"]
    assert office.world.people["bo"].bonds["ann"].affinity > before
    run(office, minutes=61)
    assert urge(office, "thank", "bo", "ann").move.story.kind == "helped"


def test_someone_with_a_grudge_refuses_however_much_it_is_wanted(office):
    give_task(office, "ann", "write_code")
    feel(office, "bo", "ann", 25)
    recalls(office, "bo", "mocked", "ann", "bo", "hurt")
    assert not events(play(office, "ask_favour", "ann", "bo"), "request")[0]["accepted"]


def test_asked_to_do_another_job_a_person_names_the_right_colleague(office):
    give_task(office, "ann", "write_code")
    records = play(office, "ask_favour", "ann", "cy")
    assert "Bo" in lines(records, step="redirect")[0]["text"]
    assert not events(records, "tool")
    assert plans.note(office.world, office.world.people["ann"]).target == "bo"


def test_only_a_role_with_the_tool_can_announce_overtime(office):
    world, act = office.world, ACTS["announce_overtime"]
    assert [p.id for p in world.people.values() if wants.allowed(world, p, act)] == ["lee"]


def announce(office):
    office.world.project.effort *= 5
    work.reckon(office.world)
    records = play(office, "announce_overtime", "lee", "ann", "bo", "cy")
    office.world.last["musing"] = clock.LONG_AGO
    return records + run(office, minutes=10)


def test_the_four_types_take_overtime_four_ways(office):
    said = {r["speaker"]: r["step"] for r in lines(announce(office), act="announce_overtime", channel="say")}
    assert said == {"lee": "open", "ann": "comply", "bo": "grumble", "cy": "smile", "di": "yes"}
    assert office.world.people["di"].intentions[-1].move.act == "chat_vent"
    assert office.world.people["ann"].plan[-1].activity == "overtime"


def test_a_socialites_thought_contradicts_her_words(office):
    thought = lines(announce(office), speaker="cy", step="smile_inner")[0]
    assert (thought["channel"], thought["heard_by"]) == ("thought", [])


def test_someone_who_remembers_the_last_overtime_takes_it_harder():
    fresh, weary = quiet_office(), quiet_office()
    recalls(weary, "ann", "overtime", "lee", feeling="angry", hours_ago=24)
    assert lines(announce(fresh), speaker="ann")[0]["step"] == "comply"
    assert lines(announce(weary), speaker="ann")[0]["step"] == "protest"
    assert weary.world.people["ann"].causes["overtime"] > fresh.world.people["ann"].causes["overtime"]


def test_the_back_room_is_without_the_lead(office):
    posts = lines(play(office, "chat_banter", "bo", "di"))
    assert posts
    assert all(post["room"] == "backroom" and "lee" not in post["heard_by"] for post in posts)


def test_a_secret_leaks_by_a_route_that_can_be_traced_and_the_teller_pays(office):
    world, fact = office.world, secret_of(office, "ann", "bo")
    feel(office, "bo", "cy", 80)
    records = play(office, "tell_secret", "bo", "cy")
    assert lines(records)[0]["heard_by"] == ["cy"]
    assert events(records, "leak")[0]["people"] == ["bo", "cy", "ann"]
    assert world.people["cy"].beliefs[fact.id].source == "bo"
    assert fact.id not in world.people["di"].beliefs
    feel(office, "ann", "cy", 95)
    assert "ask_if_true.admit" in steps(play(office, "ask_if_true", "cy", "ann"))
    assert Happening("betrayed", "bo", "ann") in [m.what for m in world.people["ann"].memories]


def test_nobody_tells_the_one_who_must_not_hear(office):
    secret_of(office, "ann", "bo")
    assert urge(office, "tell_secret", "bo", "di") is not None
    assert urge(office, "tell_secret", "bo", "lee") is None


def test_a_quarrel_becomes_a_feud_and_an_apology_ends_it(office):
    for a, b in (("ann", "bo"), ("bo", "ann")):
        feel(office, a, b, 25)
        recalls(office, a, "mocked", b, a, "angry")
    assert events(play(office, "confront", "ann", "bo"), "conflict")[0]["feud"]
    assert urge(office, "small_talk", "bo", "ann") is None
    feel(office, "ann", "bo", 40, "feud")
    feel(office, "bo", "ann", 45, "feud")
    bo = office.world.people["bo"]
    bo.persona, bo.memories = replace(bo.persona, traits=("forgiving", "kind")), []
    assert events(play(office, "apologise", "ann", "bo"), "reconciliation")
    assert bo.bonds["ann"].state == "colleague"


def test_a_mediator_wins_the_floor_in_a_quarrel(office):
    cy = office.world.people["cy"]
    cy.persona = replace(cy.persona, drive="mediate")
    feel(office, "ann", "bo", 30)
    (chime,) = lines(play(office, "snipe", "ann", "bo", "cy", "di"), act="chime", step="mediate")
    best = chime["why"]["speakers"][0]
    assert best["id"] == "cy"
    assert max(best["parts"], key=best["parts"].get) == "conflict_reduction"


@pytest.mark.parametrize(("returned", "state"), [(True, "secret_couple"), (False, "colleague")])
def test_a_confession_is_answered_from_the_others_own_feelings(office, returned, state):
    feel(office, "ann", "cy", 75, "crush")
    feel(office, "cy", "ann", 75 if returned else 45, "crush" if returned else None)
    assert events(play(office, "confess", "ann", "cy"), "confession")[0]["accepted"] is returned
    assert office.world.people["cy"].bonds["ann"].state == state


def test_whispers_and_a_slip_give_a_couple_away(office):
    world = office.world
    romance.pair_up(world, world.people["ann"], world.people["cy"])
    fact = facts.of_couple(world, "ann", "cy")
    for kind in ("whispered", "whispered", "slipped"):
        assert fact.id not in world.people["di"].beliefs
        recalls(office, "di", kind, "ann", "cy", "curious")
        romance.suspect(world, world.people["di"], "ann", "cy")
    assert world.people["di"].beliefs[fact.id].how == "seen"


def test_a_couple_sleep_better_and_can_break_up(office):
    world = office.world
    ann, bo = world.people["ann"], world.people["bo"]
    romance.pair_up(world, ann, world.people["cy"])
    for person in (ann, bo):
        person.causes = {"deadline": 60.0}
        stress.sleep(world, person)
    assert ann.causes["deadline"] < bo.causes["deadline"]
    feel(office, "ann", "cy", 35, "secret_couple")
    feel(office, "cy", "ann", 35, "secret_couple")
    assert events(play(office, "break_up", "ann", "cy"), "breakup")
    assert ann.bonds["cy"].state == "ex"


def test_stress_warns_then_bursts_then_eases(office):
    office.world.people["ann"].causes = {"deadline": 99.0}
    records = run(office, minutes=200)
    warning, outburst = events(records, "warning")[0], events(records, "outburst")[0]
    assert outburst["tick"] - warning["tick"] >= stress.WARNING_LASTS
    assert outburst["witnesses"]
    assert outburst["stress_after"] < outburst["stress_before"] - 30


def test_coffee_works_at_once_and_less_the_second_time(office):
    office.world.people["ann"].causes = {"deadline": 65.0}
    office.do(Gift("ann"))
    office.do(Gift("ann"))
    records = office.take_records()
    first, second = (gift["stress_before"] - gift["stress_after"] for gift in events(records, "gift"))
    assert first > second > 0
    assert lines(records, step="thanks")[0]["speaker"] == "ann"
    assert "got_coffee" in [m.what.kind for m in office.world.people["ann"].memories]


def test_cups_run_out_and_one_comes_with_the_next_phase(office):
    for id in ("ann", "bo", "cy"):
        office.do(Gift(id))
    with pytest.raises(BadInput, match="no coffee left"):
        office.do(Gift("di"))
    run(office, minutes=125)
    assert office.world.cups == 1


def test_the_wrong_colleague_is_credited_and_an_admirer_minds(office):
    feel(office, "ann", "bo", 98)
    feel(office, "cy", "ann", 75, "crush")
    people = office.world.people
    people["cy"].tile = people["ann"].tile
    office.do(Gift("ann"))
    records = office.take_records()
    assert events(records, "gift")[0]["credited"] == "bo"
    assert events(records, "jealousy")[0]["people"] == ["cy", "ann", "bo"]


def test_a_planted_idea_goes_nowhere_without_conversation(office):
    office.do(Plant("bo", "We are moving.", "move"))
    run(office, minutes=120)
    assert [p.id for p in office.world.people.values() if "move" in p.beliefs] == ["bo"]
    play(office, "share_news", "bo", "cy")
    assert office.world.people["cy"].beliefs["move"].source == "bo"


def test_a_guest_is_invited_and_counted_and_a_second_party_clashes(office):
    at = clock.tick_at(1, 16 * 60)
    office.do(Plant("cy", "Cake", "cake", at))
    office.do(Plant("bo", "Darts", "darts", at))
    feel(office, "ann", "cy", 95)
    assert "invite.accept" in steps(play(office, "invite", "cy", "ann"))
    assert "invite.clash" in steps(play(office, "invite", "bo", "ann"))
    held = {e["fact"]: e for e in events(run(office, minutes=400), "gathering")}
    assert held["cake"]["invited"] == held["darts"]["invited"] == ["ann"]
    assert held["darts"]["came"] == []


def test_reflection_cites_its_evidence_and_builds_on_itself(office):
    ann = office.world.people["ann"]
    for expected in ("trusts", "ally"):
        for kind in ("helped", "comforted"):
            recalls(office, "ann", kind, "bo", "ann", "grateful")
        ann.unreflected, ann.to_intend = 99, "lunch"
        run(office, minutes=1)
        insight = ann.memories[-1]
        assert insight.what == Happening(expected, "ann", "bo")
    assert {m.what.kind for m in insight.evidence} == {"trusts", "helped", "comforted"}


@pytest.mark.parametrize(("done", "outcome"), [(1.0, "succeeded"), (0.9, "slipped"), (0.3, "failed")])
def test_the_deadline_is_judged_and_a_new_project_follows(office, done, outcome):
    project = office.world.project
    project.deadline_day, project.effort = 1, 1e9
    for task in project.tasks:
        task.stage, task.worked = divmod(done * len(task.route), 1)
        task.stage = int(task.stage)
    work.find_owners(office.world)
    hush(office)
    outcomes = [e["outcome"] for e in events(run(office, minutes=660), "project")]
    assert outcomes == ([outcome] if outcome == "slipped" else [outcome, "began"])
