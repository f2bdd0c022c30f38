"""The player as one of the staff: what they may do, what comes of it, and what happens when they do nothing."""

import json
import re
from dataclasses import replace

import pytest

from engine.office import dump_office, load_office
from engine.office.script import load_script
from engine.session import Session
from engine.sim.base import clock
from engine.sim.base.text import MAX_IDEA, BadInput
from engine.sim.company import staffing
from engine.sim.levers.inputs import Approach, LeaveSeat, Respond, TakeSeat, Walk
from engine.sim.levers.seat import talking, walking
from engine.sim.state.sitting import ATTENTION
from engine.sim.state.staff import Depart
from engine.sim.state.world import World
from engine.sim.story import advice
from engine.sim.talk import pacing, scenes, spoken_to
from engine.store.codec import decode, encode
from engine.store.refusals import Damage
from engine.store.soundness import check_world
from tests.offices import events, lines, run, session_of
from tests.sim.stage import feel, quiet_office, steps, urge


def seated(who="ann", **fields):
    session = quiet_office(**fields)
    session.do(TakeSeat(who))
    return session


def spoken_to_by(session, act, actor, target="ann"):
    pacing.begin(session.world, urge(session, act, actor, target).move, "say")
    for _ in range(clock.HOUR):
        session.step()
        if question := spoken_to.waiting(session.world):
            return question
    raise AssertionError("nobody spoke")


def remembered(session, who):
    return [memory.what.kind for memory in session.world.people[who].memories]


def test_a_picked_move_is_played_and_logged_as_the_players():
    session = seated()
    session.do(Approach("praise", "cy"))
    records = run(session, minutes=30)
    (move,), (talk,) = events(records, "approached"), events(records, "exchange")
    assert move["text"] == "As Ann, you turned to Cy: Praise"
    assert talk["people"] == ["ann", "cy"] and move["id"] in talk["because"]
    assert lines(records, step="open")[0]["chosen"] == {"act": "player", "outcome": "rules"}
    assert "praised" in remembered(session, "cy")


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (Approach("announce_overtime", "bo"), "cannot do that"),
        (Approach("confess", "bo"), "cannot do that"),
        (Approach("outburst", "bo"), "no such act"),
        (Approach("joke", "ann"), "That is you"),
        (Approach("joke", "zed"), "Nobody with the id"),
        (Approach("bring_up", "bo"), "needs something to say"),
        (Approach("joke", "bo", words="x" * (MAX_IDEA + 1)), "at most"),
        (Respond("laugh"), "Nobody is waiting"),
        (Walk(250, 250), "no way there"),
        (TakeSeat(), "one of the two"),
        (TakeSeat(name=" bo "), "Someone of that name"),
    ],
)
def test_what_is_not_legal_is_refused_and_changes_nothing(move, cause):
    session = seated()
    before = encode(session.world)
    with pytest.raises(BadInput, match=cause):
        session.do(move)
    assert encode(session.world) == before


def test_a_secret_can_be_told_only_by_someone_who_knows_it():
    session = session_of()
    run(session, minutes=90)
    world = session.world
    told = [
        (me, move)
        for me in world.present()
        for other in world.present()
        if other is not me
        for move in talking.legal_moves(world, me, other)
        if move.fact
    ]
    assert any(world.facts[move.fact].secret for _, move in told)
    assert all(move.fact in me.beliefs for me, move in told)


@pytest.mark.parametrize(("outcome", "kind"), [("banter", "bantered"), ("stung", "mocked")])
def test_the_players_answer_is_the_one_that_counts(outcome, kind):
    session = seated()
    assert spoken_to_by(session, "tease", "bo").outcomes == ("banter", "stung")
    run(session, minutes=10)
    with pytest.raises(BadInput, match="banter, stung"):
        session.do(Respond("forgive"))
    session.do(Respond(outcome))
    records = run(session, minutes=30)
    answer = lines(records, speaker="ann", step=outcome)[0]
    assert answer["chosen"] == {"act": "rules", "outcome": "player"}
    (memory,) = (memory for memory in session.world.people["bo"].memories if memory.what.kind in ("bantered", "mocked"))
    assert memory.what.kind == kind and events(records, "answered")[0]["id"] in memory.because


def test_unanswered_the_persons_own_mind_says_what_it_would_have():
    absent, alone = seated(), quiet_office()
    spoken_to_by(absent, "tease", "bo")
    pacing.begin(alone.world, urge(alone, "tease", "bo", "ann").move, "say")
    said, unwatched = (run(session, minutes=120) for session in (absent, alone))  # time for a second question too
    assert steps(said)[:2] == steps(unwatched)[:2] and not absent.world.scenes
    assert all(line["chosen"]["outcome"] == "rules" for line in lines(said))


def test_the_player_decides_a_turning_point():
    session = seated()
    feel(session, "bo", "ann", 85, "crush")
    feel(session, "ann", "bo", 20)
    spoken_to_by(session, "confess", "bo")
    session.do(Respond("accept"))
    run(session, minutes=30)
    assert session.world.people["bo"].bonds["ann"].state == "secret_couple"


@pytest.mark.parametrize("stands", [False, True])
def test_the_player_cannot_answer_their_own_confession(stands):
    session = seated()
    feel(session, "ann", "bo", 85, "crush")
    feel(session, "bo", "ann", 20)
    session.do(Approach("confess", "bo"))
    if stands:
        session.do(LeaveSeat())
    with pytest.raises(BadInput, match="a talk that you started"):
        session.do(TakeSeat("bo"))
    session.do(TakeSeat("ann"))
    assert "confess.reject" in steps(run(session, minutes=60))
    session.do(TakeSeat("bo"))
    assert session.world.hand.seated == "bo"


@pytest.mark.parametrize("leaving", [LeaveSeat(), TakeSeat("cy")])
def test_a_move_that_is_still_waiting_goes_with_the_seat(leaving):
    session = seated()
    scenes.start(session.world, urge(session, "tease", "bo", "cy").move, "say", ("bo", "cy"))
    session.do(Approach("praise", "cy"))
    session.do(leaving)
    assert not lines(run(session, minutes=90), speaker="ann", act="praise")


@pytest.mark.parametrize("spoken", [0, 1])
def test_what_is_still_to_be_said_follows_a_change_of_language(spoken):
    switched, korean = seated(), seated()
    korean.lang = "ko"
    for session in (switched, korean):
        session.do(Approach("praise", "cy"))
        while session.world.scenes[session.world.people["ann"].scene].played < spoken:
            session.step()
        session.take_records()
        session.lang = "ko"
    said, expected = (lines(run(session, minutes=60)) for session in (switched, korean))
    assert said and all(re.search("[가-힣]", line["text"]) for line in said)
    assert [(line["time"], line["step"]) for line in said] == [(line["time"], line["step"]) for line in expected]


def test_colleagues_hold_what_the_player_did_against_them_afterwards():
    session = seated()
    feel(session, "bo", "ann", 25)
    feel(session, "bo", "cy", 70)
    session.world.people["bo"].causes = {"workload": 60.0}
    session.do(Approach("confront", "bo"))
    session.do(LeaveSeat())
    run(session, minutes=120)
    assert session.world.people["bo"].bonds["ann"].affinity < 25
    assert urge(session, "backbite", "bo", "cy").move.other == "ann"


def test_they_start_nothing_while_steered_and_carry_on_when_left_alone():
    session = session_of()
    run(session, minutes=60)
    session.do(TakeSeat("bora"))
    begun = set(session.world.scenes)
    steered, alone = run(session, minutes=ATTENTION // clock.MINUTE), run(session, days=1)
    assert all(line["scene"] in begun for line in lines(steered, speaker="bora", step="open"))
    assert lines(alone, speaker="bora", step="open")


def test_they_walk_where_told_and_go_back_to_work_in_the_end():
    session = seated()
    world, ann = session.world, session.world.people["ann"]
    pantry = world.layout.shared_seats["pantry"][0].tile
    session.do(Walk(*pantry))
    run(session, minutes=20)
    assert (ann.tile, ann.action.activity) == (pantry, "break")
    run(session, minutes=walking.LINGER // clock.MINUTE + 10)
    assert ann.spot != pantry


def test_a_move_waits_for_someone_who_is_busy_and_then_lapses():
    session = seated()
    world = session.world
    scene = scenes.start(world, urge(session, "tease", "bo", "cy").move, "say", ("bo", "cy"))
    session.do(Approach("praise", "cy"))
    assert world.hand.seat.errand and scene.id in world.scenes
    assert "praise.open" in steps(run(session, minutes=60))
    world.people["bo"].scene = scene.id
    session.do(Approach("joke", "bo"))
    assert events(run(session, minutes=talking.WAITS // clock.MINUTE + 1), "move_refused")


def test_no_intern_looks_like_another():
    session = quiet_office()
    for name in ("Sol", "Byeol", "Dal"):
        session.do(TakeSeat(name=name))
        session.do(LeaveSeat())
    looks = [session.world.people[id].persona.look for id in ("intern", "intern2", "intern3")]
    for part in ("hair", "hair_color", "top"):
        assert len({getattr(look, part) for look in looks}) == 3


def test_an_intern_joins_the_staff_and_stays_on(tmp_path):
    session = quiet_office()
    session.do(TakeSeat(name="김솔"))
    session.do(LeaveSeat())
    records = run(session, minutes=5)
    intern = session.world.people["intern"]
    assert (intern.persona.name.en, intern.persona.rank) == ("김솔", "intern") and intern.tile
    assert events(records, "joined")[0]["because"] == [events(records, "sat_down")[0]["id"]]
    office = session.world.office
    (tmp_path / "office.toml").write_text(dump_office(office), encoding="utf-8")
    assert load_office(tmp_path / "office.toml").people[-1] == intern.persona
    while staffing.has_free_desk(session.world):
        session.do(TakeSeat(name=f"Temp {len(session.world.people)}"))
    with pytest.raises(BadInput, match="no free desk"):
        session.do(TakeSeat(name="One More"))


def test_the_seat_goes_with_someone_who_leaves():
    session = seated()
    staffing.queue(session.world, Depart(id="ann", reason="resigned"))
    session.step()
    with pytest.raises(BadInput, match="Take a seat first"):
        session.do(Approach("joke", "bo"))


def test_a_question_can_be_answered_after_a_save_and_load():
    session = seated()
    spoken_to_by(session, "tease", "bo")
    session.take_records()
    session.world.next_scene = session.world.last["whisper"] = session.world.last["musing"] = clock.DAY
    world = decode(World, encode(session.world))
    check_world(world)
    stories = []
    for each in (session, Session(world, "en", library=session.world.library)):
        each.do(Respond("stung", "Not today, {you}."))
        stories.append(run(each, minutes=30))
    assert stories[0] == stories[1]
    assert lines(stories[0], source="player")[0]["text"] == "Not today, {you}."


@pytest.mark.parametrize("spoilt", [{"opening": 7}, {"outcomes": ("forgive",)}])
def test_a_save_whose_question_does_not_fit_its_scene_is_refused(spoilt):
    session = seated()
    world = session.world
    world.hand.seat.question = replace(spoken_to_by(session, "tease", "bo"), **spoilt)
    world.next_scene = world.last["whisper"] = world.last["musing"] = clock.DAY
    with pytest.raises(Damage, match="no such question"):
        check_world(world)


def test_advice_to_the_person_in_the_seat_is_always_taken():
    world = seated().world
    assert advice.heed(world, world.people["ann"]) == 1 > advice.heed(world, world.people["bo"])


def test_a_script_plays_a_seat_alike_in_both_languages(tmp_path):
    moves = [
        {"time": "09:30", "do": "sit", "name": "Sol Kim"},
        {"time": "09:35", "do": "walk", "x": 10, "y": 10},
        {"time": "10:00", "do": "act", "act": "praise", "target": "Nari", "words": "Nice work."},
        {"time": "11:30", "do": "answer", "outcome": "nonsense"},
        {"time": "11:31", "do": "stand"},
    ]
    path = tmp_path / "seat.jsonl"
    path.write_text("\n".join(json.dumps({"day": 1} | move) for move in moves), encoding="utf-8")
    stories = []
    for lang in ("en", "ko"):
        world = session_of().world
        records = run(Session(world, lang, script=load_script(path, world.office)), minutes=190)
        assert all(events(records, kind) for kind in ("sat_down", "walked", "approached", "move_refused", "stood_up"))
        stories.append(steps(records))
    assert stories[0] == stories[1]
