"""A thread opens, turns and ends, and its ending changes the office."""

from dataclasses import replace

import pytest

from engine.office.incidents import load_incident
from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.company import notice, staffing
from engine.sim.levers.inputs import EditOffice, Gift
from engine.sim.person import ambitions, bonds
from engine.sim.social import facts, legends, romance
from engine.sim.state.incident import Library
from engine.sim.state.scene import Move
from engine.sim.state.staff import Depart, Hire
from engine.sim.state.thread import Thread
from engine.sim.state.world import World
from engine.sim.story import casting, storyteller, threads
from engine.sim.vocab.happenings import MATTER, Happening
from engine.speech.grammar import grammar
from engine.store.codec import decode, encode
from engine.store.soundness import check_world
from tests.incidents import ending, stock, write_incident
from tests.offices import events, lines, office_of, run, session_of
from tests.sim.stage import TEAM, feel, hush, play, quiet_office, recalls, urge

CAST = {"thief": "bo", "victim": "ann"}
SURE = {"always": 5}


@pytest.fixture
def begin(tmp_path):
    """`begin(**changes)` opens the docs' incident between Bo and Ann, in an office where no other will open."""

    def begin(lang="en", office=None, **changes):
        session = session_of(office_of(*TEAM, **office or {}), lang=lang)
        incidents = stock(session, write_incident(tmp_path, must=["day 999"], **changes))
        run(session, minutes=60)
        threads.begin(session.world, incidents["pudding"], dict(CAST), incidents["pudding"].days)
        return session

    return begin


def stages(records):
    return [(event["stage"], event.get("ending")) for event in events(records, "thread")]


def test_it_is_played_in_scenes_that_name_its_particulars_and_ends_on_its_due_day(begin):
    session = begin(endings=[ending("a", leans=SURE), ending("b")])
    (thread,) = session.world.storyline.threads
    treat = dict(thread.particulars)["treat"].en
    records = run(session, days=3)
    said = lines(records, thread=thread.id)
    assert [line["speaker"] for line in said] == ["ann", "bo", "bo", "bo", "ann"]
    assert said[0]["text"] == f"My {treat} had my name on it. In capitals." and "bo" in said[0]["heard_by"]
    assert (said[2]["channel"], said[2]["heard_by"]) == ("thought", [])
    opened, closed = events(records, "thread")
    assert opened["question"] == closed["question"] == f"Who ate Ann's {treat}?"
    assert (closed["ending"], closed["day"], closed["text"]) == ("a", thread.due_day, "Bo chose a.")
    assert closed["scene"] == said[-1]["scene"] and not session.world.storyline.threads


def test_korean_and_english_tell_the_same_story(begin):
    def story(lang):
        return [(r["tick"], r.get("speaker"), r.get("ending")) for r in run(begin(lang), days=3)]

    assert story("ko") == story("en")


def test_the_ending_follows_from_what_has_happened_to_the_person_concerned(tmp_path):
    endings = [ending("stays", leans={"thief feels valued": 3}), ending("goes", leans={"thief feels wronged": 3})]
    incident = load_incident(write_incident(tmp_path, endings=endings))
    for kind, feeling, expected in (("helped", "grateful", "stays"), ("blamed", "hurt", "goes")):
        session = quiet_office()
        for who in ("ann", "cy", "di"):
            recalls(session, "bo", kind, who, "bo", feeling)
        chosen = {threads.choose_ending(session.world, incident, CAST, f"try {n}")[0].id for n in range(20)}
        assert chosen == {expected}


def test_a_coffee_can_turn_an_ending_and_why_says_so(begin):
    session = begin(endings=[ending("warmed", leans={"thief had_coffee": 5}), ending("cold", leans={"always": 2})])
    session.do(Gift("bo"))
    records = run(session, days=2)
    assert stages(records)[-1] == ("closed", "warmed")
    assert "coffee" in lines(records, text="Well.")[0]["why"]["reason"]


def test_what_is_said_aloud_becomes_news_and_what_is_whispered_does_not(begin):
    for channel, spreads in (("say", True), ("whisper", False)):
        session = begin(endings=[ending("a", "victim feels angry", channel=channel, leans=SURE), ending("b")])
        run(session, days=2)
        world = session.world
        assert any(fact.what.kind == "tale" for fact in world.facts.values()) == spreads
        (memory,) = (memory for memory in world.people["ann"].memories if memory.what.kind == "tale")
        assert (memory.feeling, memory.circle) == ("angry", None if spreads else ("bo", "ann"))


def test_a_mark_keeps_its_cause_and_casts_a_later_incident(begin, tmp_path):
    session = begin(endings=[ending("a", "thief gets fridge_ban", leans=SURE), ending("b")])
    sequel = load_incident(write_incident(tmp_path, "sequel", must=["thief has fridge_ban"]))
    world = session.world
    assert casting.find_cast(world, sequel) is None
    (event,) = events(run(session, days=2), "mark")
    (mark,) = world.people["bo"].marks
    assert (event["mark"], grammar("en").narrate(mark.cause, world.roster())) == ("fridge_ban", "Bo chose a.")
    assert casting.find_cast(world, sequel)["thief"] == "bo"


def test_an_ambition_that_is_won_gives_way_to_another(begin):
    session = begin(endings=[ending("a", "thief wins ease", "victim loses escape", leans=SURE), ending("b")])
    bo, ann = (session.world.people[id] for id in CAST.values())
    bo.ambition, ann.ambition = "ease", "love"
    assert [(e["people"], e["won"]) for e in events(run(session, days=2), "ambition")] == [(["bo"], True)]
    assert ambitions.of(session.world, bo) != "ease" and ambitions.of(session.world, ann) == "love"


def test_someone_gives_notice_leaves_and_is_followed_by_a_newcomer_who_knows_nothing(begin):
    session = begin(endings=[ending("goes", "thief leaves resigned", leans=SURE), ending("b")])
    world, records = session.world, []
    while "bo" in world.people or len(world.people) < len(TEAM):
        assert world.day < 12
        records += run(session, minutes=1)
    (left,), (joined,) = events(records, "left"), events(records, "joined")
    assert (left["reason"], joined["reason"]) == ("resigned", "vacancy") and 5 == left["day"] < joined["day"]
    newcomer = world.people[joined["people"][0]]
    assert (newcomer.persona.role, newcomer.persona.rank) == ("developer", world.former["bo"].rank)
    assert [world.facts[id].about for id in newcomer.beliefs] == [(newcomer.id,)], "only their own secret"
    assert sum(bond.state in ("friend", "rival") for bond in newcomer.bonds.values()) == 1
    check_world(world)


def test_without_turnover_nobody_leaves_and_another_ending_is_taken(begin):
    endings = [ending("goes", "thief leaves resigned", leans=SURE), ending("b")]
    records = run(begin(office={"turnover": False}, endings=endings), days=7)
    assert stages(records)[-1] == ("closed", "b") and not events(records, "left")


def test_someone_on_leave_stays_away_and_comes_back(begin):
    session = begin(endings=[ending("a", "thief away 2", leans=SURE), ending("b")])
    world, seen = session.world, set()
    while world.day < 6:
        session.step()
        seen |= {world.day} if world.people["bo"].tile else set()
    assert seen == {1, 2, 5}


def test_a_feud_that_is_settled_never_starts_again(begin):
    session = begin(endings=[ending("a", "thief settles victim", leans=SURE), ending("b")])
    world = session.world
    bonds.fall_out(world, Move("", "bo", "ann"))
    run(session, days=2)
    feel(session, "ann", "bo", 5)
    feel(session, "bo", "ann", 5)
    assert bonds.feuds_between(world, "ann", "bo") == 1 and not bonds.strain(world, Move("", "bo", "ann"))


def test_it_comes_up_again_weeks_later_as_a_citation(begin):
    session = begin(
        endings=[ending("a", leans=SURE, later={"en": "victim: About my {treat}.\nthief: Still?"}), ending("b")]
    )
    run(session, days=2)
    (echo,) = session.world.storyline.echoes
    assert echo.next_turn - echo.closed >= 11 * clock.DAY
    echo.next_turn = session.world.tick
    first, _ = lines(run(session, days=1), thread=echo.id)
    assert first["cites"] == {"what": "tale", "day": 2} and not session.world.storyline.echoes


@pytest.mark.parametrize(
    "change",
    [
        lambda world: romance.pair_up(world, world.people["ann"], world.people["bo"]),
        lambda world: notice.give_notice(world, world.people["ann"], "resigned"),
    ],
)
def test_it_does_not_come_up_again_between_people_who_no_longer_stand_as_they_did(begin, change):
    later = {"en": "victim: Same again next year?\nthief: Naturally."}
    session = begin(endings=[ending("a", leans=SURE, later=later), ending("b")])
    run(session, days=2)
    (echo,) = session.world.storyline.echoes
    change(session.world)
    echo.next_turn = session.world.tick
    assert not lines(run(session, days=1), thread=echo.id) and not session.world.storyline.echoes


def test_a_question_falls_away_when_the_person_concerned_gives_notice_for_another_reason(begin):
    session = begin(days=5)
    (thread,) = session.world.storyline.threads
    notice.give_notice(session.world, session.world.people[thread.concerned], "resigned")
    closed = events(run(session, minutes=30), "thread")[-1]
    assert closed["ending"] == threads.OVERTAKEN and "about to leave" in closed["text"]


@pytest.mark.parametrize("said", ["thief to victim: It was me.", "victim to thief: It was you."])
def test_one_whose_people_never_meet_still_ends_by_its_due_day(begin, said):
    session = begin(endings=[ending(id, en=said) for id in ("owns_up", "caught")])
    session.world.people["bo"].away_until, session.world.people["bo"].plan = 9, []
    records = run(session, days=2)
    closed = events(records, "thread")[-1]
    assert (closed["stage"], closed["day"], closed["scene"]) == ("closed", 2, None)
    assert closed["ending"] in ("owns_up", "caught")


def test_a_ring_goes_when_the_couple_parts_and_other_marks_stay(begin):
    names = {id: {"en": id, "ko": id} for id in ("engaged", "fridge_ban")}
    gets = ending("a", "thief gets engaged", "thief gets fridge_ban", leans=SURE)
    session = begin(marks=names, endings=[gets, ending("b")])
    run(session, days=3)
    bo = session.world.people["bo"]
    assert [mark.id for mark in bo.marks] == ["engaged", "fridge_ban"]
    romance.end(session.world, Move("break_up", "ann", "bo"))
    assert [mark.id for mark in bo.marks] == ["fridge_ban"]


@pytest.mark.parametrize("loss", ["a person", "its file"])
def test_one_that_loses_a_person_or_its_file_in_mid_scene_is_overtaken(begin, loss):
    session = begin()
    world = session.world
    while not world.storyline.threads[0].said:
        session.step()
    assert decode(World, encode(world)) == world
    if loss == "a person":
        session.do(EditOffice(replace(world.office, people=tuple(p for p in world.office.people if p.id != "bo"))))
    else:
        world.library = Library()
    assert stages(run(session, minutes=30))[-1] == ("closed", "overtaken")
    check_world(world)


def opened_in(tmp_path, days, count=30, **office):
    session = session_of(office_of(*TEAM, "Eve", "Fay", "Gus", **office))
    stock(session, *(write_incident(tmp_path, f"pudding{n}", days=3) for n in range(count)))
    records, at_night = [], []
    for _ in range(days):
        records += run(session, days=1)
        at_night.append(len(session.world.storyline.threads))
    return [event["template"] for event in events(records, "thread") if event["stage"] == "opened"], at_night


def test_the_storyteller_keeps_two_to_five_open_repeats_none_and_follows_the_pace(tmp_path):
    (calm, few), (wild, many) = (opened_in(tmp_path, 8, pace=pace) for pace in ("calm", "wild"))
    assert min(few + many) >= storyteller.FEWEST and max(few + many) <= storyteller.MOST
    assert len(set(wild)) == len(wild) > 1.3 * len(calm)


def test_a_sort_of_trouble_that_has_never_had_a_thread_is_not_crowded_out_for_good(tmp_path):
    feuds = [write_incident(tmp_path, f"feud{n}", origin="state", must=["thief feuds victim"]) for n in range(12)]
    couple = write_incident(tmp_path, "couple", origin="state", must=["thief secretly_dates victim"])
    first = []
    for day in range(10, 20):
        session = quiet_office()
        world = session.world
        stock(session, couple, *feuds)
        for state, one, other in (("feud", "ann", "bo"), ("secret_couple", "cy", "di")):
            feel(session, one, other, 50, state)
            feel(session, other, one, 50, state)
        world.tick = clock.tick_at(day, storyteller.BEGINS)
        world.storyline.used["feud0"] = 0
        storyteller.top_up(world)
        first.append(world.storyline.threads[0].template)
    assert set(first) == {"couple"}


def first_thread_beside_a_job_hunter(tmp_path, seed, model_leads=False):
    others = [write_incident(tmp_path, f"pudding{n}") for n in range(12)]
    way_out = write_incident(tmp_path, "way_out", origin="state", must=["thief wants escape"], prefer=["thief is shy"])
    dee = {"name": "Dee", "traits": ["blunt"], "private": "She is secretly job hunting."}
    shy = [{"name": name, "traits": ["shy"], "ambition": "escape"} for name in ("Eve", "Fay", "Gus")]
    session = session_of(office_of("Lee", dee, *shy), seed)
    stock(session, way_out, *others)
    session.world.model_leads = model_leads
    storyteller.top_up(session.world)
    first = session.world.storyline.threads[0]
    return first.template, first.concerned


def test_a_goal_in_the_players_own_words_gets_the_first_thread_and_its_owner_the_part(tmp_path):
    assert {first_thread_beside_a_job_hunter(tmp_path, seed) for seed in range(5)} == {("way_out", "dee")}


def test_a_model_that_leads_is_left_to_play_such_a_goal_out(tmp_path):
    assert len({first_thread_beside_a_job_hunter(tmp_path, seed, True)[0] for seed in range(5)}) > 2


def test_it_prefers_pressure_or_calm_in_turn(tmp_path):
    picked = set()
    for day in range(1, 28):
        session = quiet_office()
        stock(
            session,
            *(write_incident(tmp_path, f"{tone}{n}", tone=tone) for tone in ("funny", "tense") for n in range(6)),
        )
        session.world.tick = clock.tick_at(day, storyteller.BEGINS)
        storyteller.top_up(session.world)
        picked.add((storyteller.under_pressure(session.world), session.world.storyline.threads[0].template[:5]))
    assert picked == {(True, "tense"), (False, "funny")}


def test_a_tale_outlives_its_memories_and_is_told_to_a_newcomer_once(begin):
    session = begin(endings=[ending("a", "thief gets fridge_ban", leans=SURE), ending("b")])
    world = session.world
    run(session, days=2)
    (legend,) = world.storyline.legends
    assert {"ann", "bo"} <= set(legend.known_by) and urge(session, "hark_back", "ann", "bo") is None, "too soon"
    legend.tick -= 10 * clock.DAY
    for person in world.people.values():
        person.memories = []
    move = urge(session, "hark_back", "ann", "bo").move
    assert legend.tale.particular("matter").en in (
        "the business with the pudding",
        "the business with the last egg tart",
    )
    assert (move.story, move.topic.en) == (legend.tale, "a ban from the fridge")

    staffing.queue(world, Hire(persona=world.library.applicants[0], reason="vacancy"))
    hush(session)
    run(session, minutes=10)
    newcomer = list(world.people)[-1]
    assert urge(session, "hark_back", "ann", newcomer) is None
    legends.retell(world, urge(session, "tell_legend", "ann", newcomer).move)
    assert urge(session, "tell_legend", "ann", newcomer) is None and newcomer in legend.known_by
    legend.told -= 10 * clock.DAY
    assert urge(session, "hark_back", "ann", "bo")
    assert urge(session, "hark_back", "ann", newcomer) is urge(session, "hark_back", newcomer, "ann") is None


def test_a_leaver_is_missed_by_those_who_liked_them():
    session = quiet_office()
    feel(session, "ann", "bo", 85)
    feel(session, "cy", "bo", 30)
    staffing.queue(session.world, Depart(id="bo", reason="resigned"))
    run(session, minutes=1)
    assert urge(session, "miss", "cy", "ann") is None
    assert "Bo" in lines(play(session, "miss", "ann", "cy"))[0]["text"]


def test_onlookers_talk_a_fresh_tale_over_once_and_not_with_those_in_it():
    session = quiet_office()
    matter = ((MATTER, Text("the goose affair", "거위 사태")),)
    tale = Happening("tale", "bo", told=Text("{who} brought a goose", "{who:이} 거위를 데려왔"), particulars=matter)
    thread = Thread(
        id="goose-1", template="goose", origin="incident", question=tale, cast={"hero": "bo"}, particulars=matter,
        opened=0, due_day=2, next_turn=0,
    )  # fmt: skip
    legends.begin(session.world, thread, tale, "funny")
    facts.witness(session.world, tale, ("ann", "cy"))
    run(session, minutes=61)
    assert urge(session, "talk_over", "ann", "bo") is urge(session, "talk_over", "ann", "di") is None
    assert "he goose affair" in lines(play(session, "talk_over", "ann", "cy"))[0]["text"]
    assert urge(session, "talk_over", "ann", "cy") is urge(session, "talk_over", "cy", "ann") is None


def test_onlookers_say_what_the_incident_has_for_them_once_while_it_is_open_and_once_weeks_later(begin):
    scene = {"en": "victim: Gone!\nthief: Fancy.", "tale": "{victim} found the {treat} gone"}
    later = {"en": "one: Remember the {treat}?\ntwo: {Victim} does.\none: Daily."}
    talk = {"en": "one: Poor {victim}.\ntwo: And poor {treat}, {one}.\none: Quite.", "later": later}
    session = begin(days=5, scenes=[scene], talk=talk, particulars={"treat": ["flan"]})
    world = session.world
    while not world.storyline.legends:
        session.step()
    library = world.library
    hush(session)
    world.library, world.storyline.threads[0].next_turn = library, 99 * clock.DAY
    (legend,) = world.storyline.legends
    facts.witness(world, legend.tale, ("cy", "di", "lee"))
    run(session, minutes=61)
    said = lines(play(session, "talk_over", "cy", "di"))
    assert [line["text"] for line in said] == ["Poor Ann.", "And poor flan, Cy.", "Quite."]
    assert ["cites" in line for line in said] == [True, False, False]
    assert not urge(session, "talk_over", "lee", "di").move.exchange
    facts.witness(world, legend.tale, ("bo",))
    assert urge(session, "talk_over", "lee", "bo") is None, "the tale does not name Bo, but Bo is the thief"

    legend.tick, legend.known_by = legend.tick - 10 * clock.DAY, tuple(world.people)
    assert not urge(session, "hark_back", "cy", "ann").move.exchange, "Ann was in it"
    assert lines(play(session, "hark_back", "cy", "di"))[0]["text"] == "Remember the flan?"
    legend.told -= 10 * clock.DAY
    assert not urge(session, "hark_back", "di", "cy").move.exchange


def test_an_urgent_incident_is_held_back_like_any_other_once_it_has_been_used(tmp_path):
    session = session_of(office_of(*TEAM))
    slow = [write_incident(tmp_path, name, must=[], days=10) for name in ("slow", "slower")]
    stock(session, write_incident(tmp_path, "welcome", must=[], urgent=True, days=1), *slow)
    opened = [event["template"] for event in events(run(session, days=5), "thread") if event["stage"] == "opened"]
    assert sorted(opened) == ["slow", "slower", "welcome"]


@pytest.mark.parametrize("last_day_away, cast", [(1, True), (2, False)])
def test_whoever_is_back_tomorrow_can_be_cast_tonight(tmp_path, last_day_away, cast):
    """Or a small office would be short of people for anything but a story that it has just had."""
    session = quiet_office()
    world = session.world
    world.storyline.threads.clear()
    world.storyline.used.clear()
    for id in ("lee", "bo", "cy", "di"):
        world.people[id].away_until = last_day_away
    stock(session, write_incident(tmp_path, must=[]))
    opened = [event for event in events(run(session, minutes=11 * 60), "thread") if event["stage"] == "opened"]
    assert [(event["day"], event["time"]) for event in opened] == [(1, "20:29")] * cast
