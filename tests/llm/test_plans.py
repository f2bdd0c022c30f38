"""A model that leads plans any legal move, and the rules play it."""

from dataclasses import replace

import pytest

from engine.office.library import shipped_library
from engine.sim.acts.rumours import SINKS_IN
from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.company import notice, work
from engine.sim.person import stress
from engine.sim.person.remembering import remember
from engine.sim.social import facts
from engine.sim.story import showdowns
from engine.sim.vocab.happenings import Happening
from tests.llm.playwright import Playwright, led_office, plan
from tests.offices import events, lines, run
from tests.sim.stage import feel, urge

SOLD = "The firm is being sold on Friday."


@pytest.fixture
def author(server):
    return Playwright(server)


def secret_of_bo(world, *knowers):
    fact = facts.establish(world, Happening("side_job", "bo"), secret=True)
    for id in knowers:
        facts.learn(world, world.people[id], fact, "start")
    return fact


def test_a_move_is_played_at_its_time_and_the_scene_is_told_its_angle(model, author):
    session = led_office(model())
    plan(session, author, "Ann", "11:00|tease|Bo|Ask why his mug has its own chair")
    (opening,) = lines(run(session, minutes=110), step="open")
    assert (opening["act"], opening["speaker"], opening["to"]) == ("tease", "ann", "bo")
    assert "11:00" <= opening["time"] < "11:45" and opening["chosen"]["act"] == "model"
    assert opening["why"]["angle"] == "Ask why his mug has its own chair"
    assert author.prompts("Angle: «Ask why his mug has its own chair»")


def test_a_move_is_played_before_going_home_however_much_talk_the_day_has_had(model, author):
    session = led_office(model())
    plan(session, author, "Ann", "11:00|tease|Bo|Ask why his mug has its own chair")
    del session.step
    session.world.next_scene = clock.DAY
    (opening,) = lines(run(session, minutes=8 * 60), step="open", act="tease")
    assert opening["time"] >= "16:00"
    assert session.world.next_scene < clock.tick_at(2, 9 * 60)


@pytest.mark.parametrize("entry", ["tease | 2pm | Bo", "Bo|Tease|2:00", "14:00|tease|bo|"])
def test_the_cells_of_a_move_may_come_in_any_order(model, author, entry):
    (planned,) = events(plan(led_office(model()), author, "Ann", entry), "plan")
    assert planned["moves"] == [{"act": "tease", "target": "bo", "time": "14:00"}]


@pytest.mark.parametrize(
    "entry", ["10:00|announce_overtime|Bo", "10:00|fire|Bo", "10:00|tease|Zed", "10:00|tease|Ann", "10:00|confess|Bo"]
)
def test_a_move_that_is_not_legal_is_refused(model, author, entry):
    (planned,) = events(plan(led_office(model()), author, "Ann", entry), "plan")
    assert (planned["moves"], planned["refused"]) == ([], 1)


def test_a_rethink_replaces_the_plan_and_is_shown_what_was_left_of_it(model, author):
    session = led_office(model())
    plan(session, author, "Ann", "11:00|tease|Bo")
    plan(session, author, "Ann", "11:00|joke|Cy")
    assert author.prompts("11:00 tease Bo")
    assert [(line["act"], line["to"]) for line in lines(run(session, minutes=110), step="open")] == [("joke", "cy")]


def test_a_rethink_has_room_for_what_was_left_and_for_one_move_more(model, author):
    session = led_office(model())
    run(session, minutes=5 * 60)
    plan(session, author, "Ann", "17:00|tease|Bo")
    (again,) = events(plan(session, author, "Ann", "17:00|tease|Bo", "16:00|joke|Cy"), "plan")
    assert (len(again["moves"]), again["carried"], again["refused"]) == (2, 1, 0)


def test_a_plan_names_which_secret_to_tell(model, author):
    session = led_office(model())
    world = session.world
    first = secret_of_bo(world, "ann")
    world.tick += 1
    second = facts.establish(world, Happening("faked_sick", "di"), secret=True)
    facts.learn(world, world.people["ann"], second, "start")
    plan(session, author, "Ann", "10:00|tell_secret #2|Cy")
    run(session, minutes=80)
    assert first.id in world.people["cy"].beliefs and second.id not in world.people["cy"].beliefs


def test_nobody_leaks_what_they_have_decided_to_keep_until_they_think_better_of_it(model, author):
    session = led_office(model())
    secret_of_bo(session.world, "ann")
    assert urge(session, "tell_secret", "ann", "cy")
    (planned,) = events(plan(session, author, "Ann", "10:00|tell_secret #1|Cy", keep="#1"), "plan")
    assert planned["moves"] == [] and urge(session, "tell_secret", "ann", "cy") is None
    (planned,) = events(plan(session, author, "Ann", "10:00|tell_secret #1|Cy"), "plan")
    assert [move["act"] for move in planned["moves"]] == ["tell_secret"]


def test_an_angle_that_would_give_a_secret_away_is_dropped_and_the_move_stands(model, author):
    session = led_office(model())
    secret_of_bo(session.world, "ann")
    plan(session, author, "Ann", "10:00|joke|Cy|Hint that Bo took on a second job")
    (opening,) = lines(run(session, minutes=60), step="open")
    assert opening["act"] == "joke" and "angle" not in opening["why"]


def test_a_lie_becomes_a_false_fact_that_travels_and_opens_a_thread(model, author):
    session = led_office(model())
    world = session.world
    author.plans["Cy"] = {"moves": ["10:00|spread_rumour #1|Di", "10:00|embroider #1|Di"]}
    (claim,) = events(plan(session, author, "Bo", f"10:00|lie|Cy|threat|{SOLD}"), "claim")
    fact = world.facts[claim["fact"]]
    assert (claim["origin"], fact.true, fact.author, fact.what.text) == ("model", False, "bo", Text.of(SOLD))
    run(session, minutes=150)
    assert world.people["cy"].beliefs[fact.id].source == "bo" and world.people["di"].beliefs[fact.id].source == "cy"
    world.library, world.tick = shipped_library(), clock.tick_at(1, 14 * 60)
    showdowns.watch(world)
    assert [(thread.fact, thread.origin) for thread in world.storyline.threads] == [(fact.id, "model")]


def test_nobody_lies_where_the_game_may_not_invent(model, author):
    session = led_office(model(), invent=False)
    records = plan(session, author, "Bo", f"10:00|lie|Cy|threat|{SOLD}")
    assert not events(records, "claim") and not session.world.facts and not author.prompts("|lie|")


def test_someone_steps_out_comes_back_and_may_then_give_notice(model, author):
    session = led_office(model(), turnover=True)
    ann = session.world.people["ann"]
    plan(session, author, "Ann", "11:00|step_out|An interview across the road")
    author.plans["Ann"] = {"moves": ["13:30|give_notice|Lee"]}
    (left,) = events(run(session, minutes=90), "stepped_out")
    assert ann.tile is None and left["purpose"] == "An interview across the road"
    records = run(session, minutes=220)
    assert ann.tile and author.prompts("You have been out today: «An interview across the road»")
    assert events(records, "notice") and ann.notice.reason == "resigned"
    assert not any("interview" in prompt for prompt in author.prompts("Scene, "))


@pytest.mark.parametrize(("turnover", "strain", "legal"), [(True, 80, True), (False, 80, False), (True, 0, False)])
def test_giving_notice_needs_grounds_and_an_office_with_turnover(model, author, turnover, strain, legal):
    session = led_office(model(), turnover=turnover)
    ann = session.world.people["ann"]
    ann.ambition = "belonging"
    stress.add(ann, "workload", strain)
    feel(session, "ann", "lee", 50)
    (planned,) = events(plan(session, author, "Ann", "10:00|give_notice|Lee"), "plan")
    assert bool(planned["moves"]) == legal


def test_a_rethink_says_what_has_shaken_them_and_the_next_does_not(model, author):
    session = led_office(model())
    remember(session.world, session.world.people["ann"], Happening("blew_up", "bo", "ann"), "angry")
    plan(session, author, "Ann")
    plan(session, author, "Ann")
    first, second = author.prompts("You are Ann")
    assert "This has shaken you: «Bo blew up at me" in first and "This has shaken" not in second


@pytest.mark.parametrize(
    ("cells", "topic", "angle"),
    [
        ("Who touched the slides last?|the slides", "the slides", "Who touched the slides last?"),
        ("the state of the fridge|Whose?", "the state of the fridge", "Whose?"),
        ("Who touched the slides last?", "how things stand", "Who touched the slides last?"),
        ("The van is gone.", "how things stand", "The van is gone."),
        ("the slides", "the slides", ""),
    ],
)
def test_a_topic_is_a_phrase_and_a_sentence_is_the_angle(model, author, cells, topic, angle):
    session = led_office(model())
    plan(session, author, "Ann", f"11:00|bring_up|Bo|{cells}")
    (intention,) = session.world.people["ann"].agenda
    assert (intention.move.topic.en, intention.move.angle) == (topic, angle)


def test_nothing_is_brought_up_once_its_words_are_dropped_as_a_secret(model, author):
    session = led_office(model())
    secret_of_bo(session.world, "ann")
    (planned,) = events(plan(session, author, "Ann", "10:00|bring_up|Cy|Bo took on a second job."), "plan")
    assert (planned["moves"], planned["refused"]) == ([], 1) and author.prompts("no secrets.")


@pytest.mark.parametrize(
    ("entry", "kept"),
    [
        ("give_notice|Lee|I resign. There was no tooth.", True),
        ("give_notice|Lee|The crematorium interview went well.", False),
        ("joke|Lee|I resign. There was no tooth.", False),
    ],
)
def test_an_angle_may_say_what_its_own_act_says(model, author, entry, kept):
    session = led_office(model(), turnover=True)
    ann = session.world.people["ann"]
    ann.persona = replace(ann.persona, private=Text.of("After her interview at the crematorium she will resign."))
    stress.add(ann, "workload", 80)
    plan(session, author, "Ann", f"11:00|{entry}")
    assert [bool(intention.move.angle) for intention in ann.agenda] == [kept]


def test_a_lie_comes_on_top_of_the_other_moves_and_is_marked_for_its_author_alone(model, author):
    session = led_office(model())
    others = [f"16:00|{act}|{name}" for act in ("joke", "tease") for name in ("Ann", "Di")]
    (planned,) = events(plan(session, author, "Bo", *others, f"10:00|lie|Cy|threat|{SOLD}"), "plan")
    assert planned["moves"][0]["target"] == "cy"
    run(session, minutes=90)
    plan(session, author, "Bo")
    assert "(your lie)" in author.prompts("You are Bo")[-1]
    told = author.prompts("You are Cy")[-1]
    assert "This has shaken you: #1." in told and "(your lie)" not in told


def test_a_move_that_a_rumour_gives_cause_for_says_so_and_may_be_copied_as_it_stands(model, author):
    session = led_office(model())
    world = session.world
    rumour = facts.establish(world, Happening("text", None, text=Text.of(SOLD)), origin="planted", stake="threat")
    facts.learn(world, world.people["ann"], rumour, "told", "bo")
    feel(session, "ann", "lee", 70)
    world.tick += SINKS_IN
    (planned,) = events(plan(session, author, "Ann", "15:00|flatter because of #1|Lee"), "plan")
    assert author.prompts("flatter because of #1") and [move["act"] for move in planned["moves"]] == ["flatter"]


@pytest.mark.parametrize("in_a_thread", [False, True])
def test_both_of_two_apologies_are_made_though_a_thread_has_them_in_its_cast(model, author, monkeypatch, in_a_thread):
    session = led_office(model())
    world = session.world
    monkeypatch.setattr(type(world.storyline), "decides_between", lambda *_: in_a_thread)
    for other in ("bo", "cy"):
        remember(world, world.people["ann"], Happening("blew_up", "ann", other), "guilty", world.tick - 2 * clock.HOUR)
    plan(session, author, "Ann", "10:00|apologise|Bo", "10:30|apologise|Cy")
    assert [line["to"] for line in lines(run(session, minutes=120), act="apologise", step="open")] == ["bo", "cy"]


def test_a_rethink_may_answer_what_has_only_just_happened(model, author):
    session = led_office(model())
    remember(session.world, session.world.people["ann"], Happening("blew_up", "ann", "bo"), "guilty")
    plan(session, author, "Ann", "11:00|apologise|Bo")
    assert [line["to"] for line in lines(run(session, minutes=120), act="apologise", step="open")] == ["bo"]


def test_a_scene_is_told_who_is_leaving(model, author):
    session = led_office(model())
    notice.give_notice(session.world, session.world.people["bo"], "resigned")
    plan(session, author, "Ann", "10:00|joke|Bo")
    run(session, minutes=60)
    (scene,) = author.prompts("\nScene, ")
    assert [row.split(",")[0] for row in scene.splitlines() if "in their last days here" in row] == ["Bo"]


def test_a_grievance_does_not_grow_too_old_between_the_plan_and_its_time(model, author):
    session = led_office(model())
    world = session.world
    feel(session, "ann", "cy", 70)
    nearly = world.tick - 4 * clock.DAY + 10 * clock.MINUTE
    remember(world, world.people["ann"], Happening("mocked", "bo", "ann"), "hurt", nearly)
    plan(session, author, "Ann", "10:30|backbite|Cy")
    assert lines(run(session, minutes=90), act="backbite", step="open")


def test_a_planned_subject_is_not_pushed_aside_by_what_happens_before_its_time(model, author):
    session = led_office(model())
    world, ann = session.world, session.world.people["ann"]
    remember(world, ann, Happening("joked", "ann", "bo"), "amused", world.tick - 2 * clock.DAY)
    plan(session, author, "Ann", "10:30|follow_up|Bo")
    remember(world, ann, Happening("comforted", "bo", "ann"), "grateful", world.tick)
    assert lines(run(session, minutes=90), act="follow_up", step="open")


def test_comfort_that_was_planned_is_given_though_the_worst_is_over(model, author):
    session = led_office(model())
    bo = session.world.people["bo"]
    feel(session, "ann", "bo", 60)
    bo.causes = {"workload": 62}
    plan(session, author, "Ann", "10:30|comfort|Bo")
    bo.causes = {"workload": 52}
    assert lines(run(session, minutes=90), act="comfort", step="open")


def test_a_rethink_is_shown_only_what_could_still_be_done(model, author):
    session = led_office(model())
    feel(session, "lee", "bo", 60)
    session.world.people["bo"].causes = {"workload": 62}
    plan(session, author, "Lee", "15:00|comfort|Bo", "16:00|chat_notice|everyone")
    assert len(session.world.people["lee"].agenda) == 2
    session.world.people["bo"].causes = {}
    plan(session, author, "Lee")
    assert author.prompts("You had left to do: 16:00 chat_notice everyone.")


@pytest.mark.parametrize(("owed", "played"), [(140, True), (170, False)])
def test_a_small_office_lends_a_plan_as_many_lines_as_one_of_ten(model, author, owed, played):
    session = led_office(model())
    plan(session, author, "Ann", "10:00|tease|Bo")
    run(session, minutes=20)
    del session.step
    session.world.next_scene = session.world.tick + owed * clock.MINUTE
    assert bool(lines(run(session, minutes=15), step="open", act="tease")) == played


def test_a_plan_is_told_which_task_a_move_would_be_about(model, author):
    session = led_office(model())
    task = work.tasks_of(session.world, session.world.people["ann"])[-1]
    plan(session, author, "Ann", "10:00|ask_favour|Bo")
    run(session, minutes=60)
    assert author.prompts(f"ask_favour is about «{task.name.en}».")
    assert author.prompts(f"for help with «{task.name.en}»")


def test_whoever_keeps_a_secret_may_still_ask_its_subject_about_it(model, author):
    session = led_office(model())
    world = session.world
    facts.learn(world, world.people["ann"], secret_of_bo(world, "bo", "cy"), "told", "cy")
    plan(session, author, "Ann", "10:00|ask_if_true|Bo", keep="#1")
    assert world.people["ann"].keeps and lines(run(session, minutes=60), act="ask_if_true", step="open")


def test_the_thought_of_an_ambition_is_worded_with_the_plan_and_asked_for_once(model, author):
    session = led_office(model())
    world, words = session.world, "One day that corner office will be mine."
    world.people["ann"].persona = replace(world.people["ann"].persona, ambition="promotion")
    plan(session, author, "Ann", dream=words)
    world.last["musing"] = 0
    (thought,) = lines(run(session, minutes=420), step="ambition", speaker="ann")
    assert (thought["text"], thought["source"]) == (words, "model")
    plan(session, author, "Ann")
    assert ["dream: " in prompt for prompt in author.prompts("You are Ann")] == [True, False]
