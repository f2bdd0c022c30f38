"""A script becomes the player's moves, by game time."""

import json
from dataclasses import replace

import pytest

from engine.office import load_script
from engine.office.library import shipped_library
from engine.session import Session
from engine.sim.base.clock import DAY, tick_at
from engine.sim.company import staffing
from engine.sim.levers.inputs import Gift, Plant, RewriteProject, TimedMove
from engine.sim.state.staff import Depart, Hire
from tests.offices import events, run
from tests.sim.stage import quiet_office

MOVES = (
    TimedMove(tick_at(1, 9 * 60 + 30), Gift("mina")),
    TimedMove(tick_at(1, 11 * 60), Plant("theo", "병동이 이사를 간다.", "move")),
    TimedMove(tick_at(1, 11 * 60), Plant("mina", "피자 파티", "party", tick_at(3, 18 * 60 + 30))),
    TimedMove(tick_at(2, 9 * 60 + 40), RewriteProject(description="평가가 취소됐다.", tasks=("새 근무표",))),
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_script_is_read_however_it_was_saved(ward, script_text, saved, encoding):
    assert load_script(saved(script_text.replace("\n", "\r\n").encode(encoding), "s.jsonl"), ward) == MOVES


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"09:30"', '"9:30"'),
        ('"09:30"', '"09:30:00"'),
        ('"09:30"', '"9시 30분"'),
        ('"18:30"', '"6:30 PM"'),
        ('"18:30"', '"오후 6시 반"'),
        ('"day": 2', '"Day": "2일"'),
        ('"gift"', '" Gift"'),
        ('"to": "theo"', '"to": "박태오"'),
        ('["새 근무표"]', '"새 근무표"'),
        ('"mina"}', '"mina", }'),
        ('"', "”"),
        ("}\n", "},\n\n# a note\n"),
    ],
)
def test_loose_typing_gives_the_same_moves(ward, script_text, saved, clean, typed):
    assert clean in script_text
    assert load_script(saved(script_text.replace(clean, typed), "s.jsonl"), ward) == MOVES


def test_a_pretty_printed_list_copied_from_a_chat_is_a_script_too(ward, script_text, saved):
    listed = json.dumps([json.loads(line) for line in script_text.splitlines()], indent=2)
    assert load_script(saved(f"```json\n{listed}\n```\n", "s.jsonl"), ward) == MOVES


def test_a_script_has_a_limit(ward, saved, refusal):
    path = saved('{"day": 1, "time": "9:00", "do": "gift", "to": "mina"}\n' * 10_001, "s.jsonl")
    assert "line 10001: A script holds at most 10000 moves" in refusal(load_script, path, ward)


def test_moves_are_put_in_order_of_time(ward, script_text, saved):
    first, *middle, last = script_text.splitlines()
    assert load_script(saved("\n".join([last, *middle, first]), "s.jsonl"), ward) == MOVES


def test_opening_and_closing_time_belong_to_their_own_day(ward, saved):
    lines = [json.dumps({"day": 1, "time": time, "do": "gift", "to": "mina"}) for time in ("8:30", "20:30")]
    assert [timed.tick for timed in load_script(saved("\n".join(lines), "s.jsonl"), ward)] == [0, DAY - 1]


@pytest.mark.parametrize(
    ("clean", "wrong", "message"),
    [
        ('"09:30"', '"08:29"', "line 1, time: The office is closed"),
        ('"18:30"', '"6:30"', "line 3, gathering > time: The office is closed"),
        ('"09:30"', '"9:75"', "is not a time"),
        (
            '"day": 3, "time": "18:30"',
            '"day": 1, "time": "11:00"',
            "line 3, gathering: The gathering must come after",
        ),
        ('"day": 2', '"day": 0', "line 4, day"),
        ('"day": 2', '"day": 2, "day": 3', "line 4, day: This is given twice"),
        ('"gift"', '"gfit"', 'line 1, do: "gfit" is not one of the choices. Did you mean "gift"?'),
        ('"do": "gift", ', "", "line 1, do: This is missing"),
        ('"gift"', '"gift", "text": "Enjoy"', "line 1, text: There is no such key here"),
        ('"to": "theo"', '"to": "thea"', 'line 2, to: Nobody here is called "thea". Did you mean "theo"?'),
        ('"party"', '"move"', 'line 3, id: The id "move" already stands for another'),
        ('"party"', '"offer"', "line 3, id"),
        ("피자 파티", "피" * 201, "Shorten it to 200"),
        (', "description": "평가가 취소됐다.", "tasks": ["새 근무표"]', "", "line 4: This changes nothing"),
        ('"do": "project",', '"do": "project"', "line 4: This is not JSON"),
        ('["새 근무표"]', "[" * 50, "line 4: This is not JSON"),
        pytest.param('["새 근무표"]', "[" * 500_000, "line 4: This is nested", id="deep"),
    ],
)
def test_a_mistake_is_named_with_its_line(ward, script_text, saved, refusal, clean, wrong, message):
    assert message in refusal(load_script, saved(script_text.replace(clean, wrong), "s.jsonl"), ward)


def gift(to, day=4):
    return {"day": day, "time": "10:30", "do": "gift", "to": to}


SIT = {"day": 4, "time": "10:10", "do": "sit", "name": "Sam Reed"}


@pytest.fixture
def script(saved):
    return lambda *moves: saved("\n".join(map(json.dumps, moves)), "s.jsonl")


def fourth_morning(path, *changes):
    """The records of it. The staff changes after the script has been read."""
    world = quiet_office().world
    moves = load_script(path, world.office)
    staffing.queue(world, *changes)
    staffing.settle(world)
    world.tick += 3 * DAY
    return run(Session(world, "en", script=moves), minutes=40)


@pytest.mark.parametrize("name", ["intern", "Sam", "sam reed"])
def test_a_script_names_the_intern_that_it_brings_in(script, name):
    (sent,) = events(fourth_morning(script(gift(name), SIT)), "gift")
    assert sent["people"] == ["intern"]


def test_a_script_names_someone_who_is_hired_later_and_is_told_if_they_are_not(script):
    applicant = replace(shipped_library().applicants[0], role="developer", rank="junior")
    for name in (applicant.id, applicant.name.ko):
        (sent,) = events(fourth_morning(script(gift(name)), Hire(persona=applicant, reason="vacancy")), "gift")
        assert sent["people"] == [applicant.id]
    (refused,) = events(fourth_morning(script(gift(applicant.id))), "move_refused")
    assert f'Nobody called "{applicant.id}" has joined yet' in refused["text"]


def test_someone_who_has_left_is_no_typo(script):
    (refused,) = events(fourth_morning(script(gift("Bo")), Depart(id="bo", reason="resigned")), "move_refused")
    assert '"bo" has left' in refused["text"]
    office = quiet_office().world.office
    assert load_script(script(gift("Lee")), replace(office, people=office.people[1:]), office.people[:1])


def test_a_name_that_nobody_could_have_by_then_is_caught_before_the_office_starts(ward, script, refusal):
    applicant = shipped_library().applicants[0].id
    assert 'line 2, to: Nobody here is called "intrn". Did you mean "intern"?' in refusal(
        load_script, script(SIT, gift("intrn")), ward
    )
    assert "line 2, to: Nobody" in refusal(load_script, script(SIT, gift("intern", day=3)), ward)
    assert "line 1, to: Nobody" in refusal(load_script, script(gift(applicant, day=1)), replace(ward, turnover=True))
    assert "line 1, to: Nobody" in refusal(load_script, script(gift(applicant)), replace(ward, turnover=False))
