"""A model that leads lays out a scene, and may give it one effect."""

from dataclasses import replace
from itertools import permutations

import pytest

from engine.office.library import shipped_library
from engine.session import Session
from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.person import plans
from engine.sim.social import allowance, claims
from engine.sim.state.incident import Library
from engine.sim.state.person import Block
from engine.sim.state.proposals import Proposal
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.story import free_will, threads
from engine.sim.talk import scenes
from engine.store.codec import decode, encode
from engine.store.soundness import check_world
from tests.incidents import ending, stock, write_incident
from tests.llm.playwright import Playwright, led_office, plan
from tests.offices import events, lines, run
from tests.sim.stage import feel, recalls, urge

CAST = {"thief": "bo", "victim": "ann", "friend": "cy"}
LUNCH = "promise|Lee|lunch|12:00|noodles, my treat"


@pytest.fixture
def author(server):
    return Playwright(server)


def talk(session, author, act="small_talk", actor="lee", target="ann", channel="say", **answer):
    """Plays one scene with this answer, and returns its records."""
    author.scenes["Scene, "] = answer
    session.step()
    wanted = urge(session, act, actor, target)
    scene = scenes.start(session.world, wanted.move if wanted else Move(act, actor, target), channel, (actor, target))
    while scene.id in session.world.scenes:
        session.step()
    return session.take_records()


@pytest.mark.parametrize(("outcome", "kind"), [("banter", "bantered"), ("stung", "mocked")])
def test_the_model_chooses_the_outcome_and_the_order_of_the_lines(model, author, outcome, kind):
    session = led_office(model())
    script = ["Ann: Don't say it.", "Lee: Nice hat.", "Lee: Is it load-bearing?", "Ann: It was my gran's.", "Lee: Ah."]
    said = lines(talk(session, author, "tease", outcome=outcome, lines=script), source="model")
    assert [f"{line['speaker'].title()}: {line['text']}" for line in said] == script
    assert [line["step"] for line in said] == ["talk", "open", "talk", outcome, "talk"]
    assert kind in [memory.what.kind for memory in session.world.people["ann"].memories]
    leaned = f"(leaning {outcome})" in author.prompts("Scene, ")[0]
    for line in said:
        assert line["chosen"] == {"act": "rules", "outcome": "model"}
        assert line["why"]["speakers"] == [] and line["why"]["as_leaned"] == leaned
    assert said[3]["why"]["reason"] == "The model decided it, as this person."


def test_a_costly_request_is_scored_whatever_the_model_says(model, author):
    outcomes = set()
    for wish in ("accept", "refuse"):
        session = led_office(model())
        task = next(task for task in session.world.project.tasks if task.tool == "write_code")
        for other in session.world.project.tasks:
            other.owner = "ann" if other is task else "cy"
        said = lines(talk(session, author, "ask_favour", "ann", "bo", outcome=wish), source="model")
        assert {line["chosen"]["outcome"] for line in said} == {"rules"}
        outcomes.add(tuple(line["step"] for line in said if line["step"] != "talk"))
    assert len(outcomes) == 1


def test_a_turning_point_is_decided_in_private_and_its_scene_cannot_undo_that(model, author):
    session = led_office(model())
    recalls(session, "lee", "mocked", "lee", "ann", "guilty")
    author.scenes["refusing is fine"] = {"choice": "rebuff"}
    said = lines(talk(session, author, "apologise", outcome="forgive"), step="rebuff")
    assert [line["chosen"]["outcome"] for line in said] == ["model"] and "as_leaned" not in said[0]["why"]


def test_a_refused_line_is_left_out_and_the_phrasebook_says_one_that_has_to_be_said(model, author):
    script = ["Lee: How was the weekend?", "Lee: Mine was shit.", "Zed: Hello!", "Ann: 아무것도 안 했어요."]
    said = lines(talk(led_office(model()), author, outcome="reply", lines=script))
    assert [(line["step"], line["source"]) for line in said] == [("open", "model"), ("reply", "phrasebook")]


def test_a_claim_is_learned_by_those_who_hear_it(model, author):
    session = led_office(model())
    (claim,) = events(talk(session, author, effect="lie|Lee|misconduct|Di sold the spare chairs online."), "claim")
    fact = session.world.facts[claim["fact"]]
    assert (fact.origin, fact.stake, fact.about, fact.true) == ("model", "misconduct", ("di",), False)
    assert session.world.people["ann"].beliefs[fact.id].source == "lee"


@pytest.mark.parametrize(
    ("fields", "effect", "made"),
    [
        ({"invent": False}, "claim|Lee|misconduct|Di sold the spare chairs online.", False),
        ({"invent": False}, "claim|Lee|news|Di sold the spare chairs online.", False),
        ({"invent": False}, "lie|Lee|windfall|There is a bonus in June.", False),
        ({"invent": False}, "claim|Lee|windfall|There is a bonus in June.", True),
        ({"romance": False}, "claim|Lee|romance|Di is seeing the courier.", False),
        ({}, "claim|Di|news|There is a bonus in June.", False),
        ({}, "fire|Lee|Ann", False),
    ],
)
def test_a_claim_is_held_to_the_offices_settings(model, author, fields, effect, made):
    assert bool(events(talk(led_office(model(), **fields), author, effect=effect), "claim")) == made


def test_a_day_has_room_for_only_a_few_claims(model):
    session = led_office(model())
    world = session.world

    def made():
        pairs = permutations(world.people, 2)
        tries = [Proposal(sort="claim", by=a, to=b, words=f"News {a} {b} {world.day}") for a, b in pairs]
        return [fact for claim in tries if (fact := claims.make(world, claim))]

    assert len(made()) == allowance.A_DAY["claim"] and not made()
    session.use_mind(None)
    run(session, days=1)
    assert len(made()) == allowance.A_DAY["claim"]


def test_a_promised_lunch_enters_both_plans_and_happens(model, author):
    session = led_office(model())
    lee, ann = session.world.people["lee"], session.world.people["ann"]
    records = talk(session, author, effect=LUNCH) + run(session, minutes=2)
    assert [(b.activity, b.company) for p in (lee, ann) for b in p.plan if b.company] == [
        ("lunch", "ann"),
        ("lunch", "lee"),
    ]
    before = ann.bonds["lee"].affinity
    records += run(session, minutes=210)
    assert [event["status"] for event in events(records, "promise")] == ["made", "kept"]
    assert ann.bonds["lee"].affinity > before and lines(records, act="bring_up", speaker="lee", to="ann")


@pytest.mark.parametrize("by", ["choice", "a meeting"])
def test_a_promise_is_broken_and_held_against_them(model, author, by):
    session = led_office(model())
    talk(session, author, effect=LUNCH)
    if by == "choice":
        plan(session, author, "Lee", "break_promise|Ann")
        assert author.prompts("Lee promised Ann lunch «noodles, my treat», day 1 at 12:05")
    else:
        run(session, minutes=2)
        plans.commit(session.world, session.world.people["lee"], Block("meeting", clock.LUNCH - 10, clock.AFTERNOON))
    assert [event["status"] for event in events(run(session, minutes=260), "promise")] == ["broken"]
    assert urge(session, "confront", "ann", "lee").move.story.kind == "broke_promise"


def test_an_apology_and_its_words_are_remembered_that_afternoon_though_it_was_whispered(model, author):
    session = led_office(model())
    script = ["Lee: Got a minute?", "Lee: I should not have shouted.", "Ann: No, but thank you."]
    records = talk(session, author, "complain", channel="whisper", lines=script, effect="apology|Lee")
    assert events(records, "apology")[0]["people"] == ["lee", "ann"]
    run(session, minutes=240)
    talk(session, author)
    afternoon = author.prompts("Scene, ")[-1]
    assert "said sorry" in afternoon and "Lee «I should not have shouted» Ann «No, but thank you»" in afternoon


def test_an_apology_in_passing_does_not_end_a_feud(model, author):
    session = led_office(model())
    feel(session, "lee", "ann", 20, "feud")
    feel(session, "ann", "lee", 20, "feud")
    assert not events(talk(session, author, "snipe", effect="apology|Lee"), "apology")
    assert session.world.people["ann"].bonds["lee"].state == "feud"


def test_an_office_is_saved_whole_in_the_middle_of_all_this(model, author):
    session = led_office(model())
    world = session.world
    talk(session, author, effect=LUNCH)
    author.scenes["Scene, "] = {"effect": "claim|Bo|news|The lift is being repainted."}
    plan(session, author, "Bo", "10:00|joke|Cy|Try the long one", "15:00|step_out|The dentist")
    while not any(scene.played and scene.effect for scene in world.scenes.values()):
        session.step()
    loaded = decode(World, encode(world))
    check_world(loaded)
    assert loaded == world and loaded.promises and loaded.exchanges and loaded.people["bo"].outing


def test_a_line_is_not_said_twice_in_a_day_even_after_a_reload(model, author):
    script = ["Lee: The kettle is on strike again.", "Ann: It has my full support.", "Lee: Traitor."]
    session = led_office(model())
    assert len(lines(talk(session, author, lines=script), source="model")) == 3
    reloaded = Session(decode(World, encode(session.world)), "en", model(), wait=True, library=Library())
    reloaded.world.next_scene += clock.HOUR
    again = lines(talk(reloaded, author, lines=script), source="model")
    assert [line["text"] for line in again] == ["Traitor."]
    assert not any("kettle is on strike" in prompt for prompt in author.prompts("Scene, "))
    run(reloaded, days=1)
    assert "The kettle is on strike again." not in reloaded.world.said_today


def play_thread(session, tmp_path, *endings):
    incident = stock(session, write_incident(tmp_path, must=["day 999"], cast=list(CAST), endings=list(endings)))[
        "pudding"
    ]
    thread, records = threads.begin(session.world, incident, CAST, 1), []
    while thread.closed is None:
        session.step()
        records += session.take_records()
    return thread, records


@pytest.mark.parametrize("choice", ["a", "b"])
def test_a_thread_is_voiced_from_its_beats_and_ended_by_the_person_concerned(model, author, tmp_path, choice):
    author.scenes["The day has come"] = {"choice": choice}
    thread, records = play_thread(led_office(model()), tmp_path, ending("a"), ending("b"))
    assert thread.ending == choice and "You are Bo" in author.prompts("The day has come")[0]
    last = lines(records, thread=thread.id)[-2:]
    assert [(line["speaker"], line["source"], line["chosen"]["outcome"]) for line in last] == [
        ("bo", "model", "model"),
        ("ann", "model", "model"),
    ]
    assert author.prompts("Bo: «Well.»\nAnn: «So.»")


def test_an_ending_that_could_cost_someone_their_job_is_not_the_models_to_choose(model, author, tmp_path):
    session = led_office(model(), turnover=True)
    thread, _ = play_thread(session, tmp_path, ending("a"), ending("b", "victim leaves let_go"))
    assert thread.decided_by == "rules" and not author.prompts("The day has come")


def test_a_models_claim_can_end_in_nobody_leaving(model):
    session = led_office(model(), turnover=True)

    incident = shipped_library().incidents["rumour_misconduct"]
    claim = Proposal(sort="claim", by="bo", to="ann", words="Di pads her expenses.", stake="misconduct", about="di")
    cast = dict(zip(incident.cast, session.world.people, strict=False))
    thread = threads.begin(session.world, incident, cast, 1, claims.make(session.world, claim))
    assert incident.costs_a_job and not free_will.bounded(thread, incident).costs_a_job


def test_a_pairs_last_talk_leaves_out_what_they_said_to_a_bystander(model, author):
    session = led_office(model())
    world = session.world
    script = ["Lee: Nice hat.", "Ann: It was my gran's.", "Bo: It looks it.", "Lee: Who asked you?", "Ann: Go away."]
    author.scenes["Scene, "] = {"lines": script}
    session.step()
    world.people["bo"].persona = replace(world.people["bo"].persona, drive="joke", type="slacker")
    scene = scenes.start(world, urge(session, "tease", "lee", "ann").move, "say", ("lee", "ann", "bo"))
    assert "bo" in scene.cast
    while scene.id in world.scenes:
        session.step()
    talk(session, author)
    assert ": Lee «Nice hat» Ann «It was my gran's»\n" in author.prompts("From their last talk")[0]


@pytest.mark.parametrize("channel", ["say", "whisper"])
def test_nobody_is_said_to_be_near_a_whisper(model, author, channel):
    session = led_office(model())
    people = session.world.people
    people["bo"].tile = people["ann"].tile
    talk(session, author, channel=channel)
    assert (", near " in author.prompts("Scene, ")[0]) == (channel == "say")


def test_a_catchphrase_is_asked_for_only_while_it_is_due(model, author):
    session = led_office(model())
    world, lee = session.world, session.world.people["lee"]
    lee.persona = replace(lee.persona, catchphrases=(Text.of("Onward and upward"),))
    world.tick = clock.tick_at(1, 14 * 60)
    talk(session, author, lines=["Lee: Onward and upward, Ann.", "Ann: If we must.", "Lee: We must."])
    talk(session, author)
    assert ["Lee works in their catchphrase" in prompt for prompt in author.prompts("Scene, ")] == [True, False]
