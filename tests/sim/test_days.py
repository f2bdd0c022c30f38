"""What holds over whole days of an office left to itself."""

import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.sim.base import clock
from engine.sim.base.text import BadInput, Text
from engine.sim.levers.inputs import EditOffice, Gift, Plant, RewriteProject
from engine.sim.person import movement
from engine.sim.space.layout import distance
from engine.sim.state.definitions import Persona
from engine.sim.state.workplace import SOFTWARE
from engine.sim.vocab.bond_states import BOND_STATES
from engine.sim.vocab.qualities import TYPES
from tests.offices import events, lines, office_of, run, session_of


@pytest.fixture(scope="module")
def two_days():
    session = session_of(seed=5)
    return session.world, run(session, days=2)


def check(world):
    """The invariants of any moment."""
    present = world.present()
    seated = [p.tile for p in present if p.tile not in world.layout.paths.open]
    assert len(seated) == len(set(seated))
    for person in present:
        assert person.tile in world.layout.paths.open or person.tile in world.layout.seat_at
        assert abs(person.tile[0] - person.came_from[0]) + abs(person.tile[1] - person.came_from[1]) <= 1
    for person in world.people.values():
        assert 0 <= person.stress <= 100
        assert len(person.memories) <= 50
        assert person.scene is None or person.id in world.scenes[person.scene].cast
    for task in world.project.tasks:
        assert task.owner is None or task.tool in world.tools(world.people[task.owner])


def test_bodies_keep_to_the_floor_and_the_map_s_rules():
    session = session_of(seed=2)
    world, places, at_the_door = session.world, set(), 0
    for _ in range(clock.DAY):
        session.step()
        check(world)
        places |= {(world.phase, world.layout.place(p.tile)) for p in world.present() if not p.path}
        assert sum(world.layout.place(p.tile) == "toilet" for p in world.present()) <= 1
        at_the_door = at_the_door + 1 if any(p.tile == world.floor.door for p in world.present()) else 0
        assert at_the_door < 10
        for line in lines(session.take_records(), channel="whisper"):
            speaker, listener = world.people[line["speaker"]], world.people[line["to"]]
            assert distance(speaker.tile, listener.tile) <= 2
            assert speaker.facing == movement.facing(speaker.tile, listener.tile)
    assert {("morning", "desks"), ("lunch", "lounge"), ("afternoon", "pantry")} <= places
    assert not world.present()


@pytest.mark.parametrize("seed", range(1, 13))
def test_a_new_office_is_alive_at_once(seed):
    records = run(session_of(seed=seed), minutes=210)
    assert lines(records, channel="say")[0]["tick"] < 5 * clock.TICKS_PER_SECOND
    assert lines(records, channel="whisper")[0]["tick"] < 60 * clock.TICKS_PER_SECOND
    assert events(records, "overtime")


def test_a_whisper_is_between_exactly_two(two_days):
    whispers = lines(two_days[1], channel="whisper")
    assert whispers
    assert all(line["heard_by"] == [line["to"]] for line in whispers)


def test_the_highest_score_speaks_and_the_why_adds_up(two_days):
    for line in lines(two_days[1]):
        why = line["why"]
        assert max(s["score"] for s in why["speakers"]) == why["speakers"][0]["score"]
        assert why["speakers"][0]["id"] == line["speaker"]
        assert all(s["score"] == pytest.approx(sum(s["parts"].values()), abs=0.02) for s in why["speakers"])
        scores = [m["score"] for m in why["memories"]]
        assert scores == sorted(scores, reverse=True)
        assert why["plan"] and why["reason"]


def test_the_log_is_plain_json_in_order(two_days):
    assert json.loads(json.dumps(two_days[1])) == two_days[1]
    assert [r["tick"] for r in two_days[1]] == sorted(r["tick"] for r in two_days[1])


def test_korean_and_english_tell_the_same_story(two_days):
    def plot(records):
        return [[r.get(k) for k in ("tick", "type", "kind", "people", "speaker", "act", "step")] for r in records]

    assert plot(run(session_of(seed=5, lang="ko"), days=2)) == plot(two_days[1])


def test_romance_can_be_switched_off():
    session = session_of(romance=False)
    records = run(session, days=2)
    states = {bond.state for person in session.world.people.values() for bond in person.bonds.values()}
    assert not states & {"crush", "secret_couple", "couple"}
    assert not {line["act"] for line in lines(records)} & {"flirt", "sweet_talk", "confess", "slip"}


def test_a_bare_list_of_names_makes_a_lively_office():
    session = session_of(office_of("Ada", "Ben", "Cat", "Dev", "Eli", "Fay"))
    assert any(fact.secret for fact in session.world.facts.values())
    records = run(session, days=1)
    assert len(lines(records)) > 60
    assert lines(records, channel="whisper")


def test_talk_follows_a_rewritten_project():
    session = session_of()
    run(session, minutes=30)
    old = [task.name.en for task in session.world.project.tasks]
    session.do(RewriteProject("The ward audit", tasks=("the drug chart", "the night rota")))
    talk = [line["text"] for line in lines(run(session, days=1)) if "cites" not in line]
    assert any("drug chart" in text or "night rota" in text for text in talk)
    assert not any(name in text for name in old for text in talk)


def test_an_edit_takes_a_power_away_and_keeps_the_memories():
    session = session_of()
    world = session.world
    lead = world.lead()
    remembered = list(lead.memories)
    people = tuple(replace(p, role="qa") if p.id == lead.id else p for p in world.office.people)
    session.do(EditOffice(replace(world.office, people=people)))
    assert lead.memories == remembered
    assert not events(run(session, days=1), "overtime")


PEOPLE = st.lists(st.tuples(st.sampled_from(TYPES), st.sampled_from(list(SOFTWARE.role))), min_size=2, max_size=7)
MOVES = st.lists(st.tuples(st.integers(0, 200), st.integers(0, 5), st.integers(0, 99)), min_size=3, max_size=6)


def move_for(world, kind, number):
    office, id = world.office, list(world.people)[number % len(world.people)]
    fewer = tuple(p for p in office.people if p.id != id)
    alone = {"bonds": (), "secrets": (), "past": ()}
    hired = Persona(f"new{world.tick}-{len(fewer)}", Text.of("New {hire} 🙂"), role=office.people[0].role)
    return (
        Gift(id),
        Plant(id, "{story} 🙂 \x00"),
        Plant(id, "Cake", gathering=world.tick + 3 * number),
        RewriteProject(tasks=("one thing",), deadline_days=1),
        EditOffice(replace(office, people=fewer if len(fewer) > 1 else office.people, **alone)),
        EditOffice(replace(office, people=(*office.people, hired), romance=bool(number % 2))),
    )[kind]


@settings(max_examples=12, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(PEOPLE, st.sampled_from(BOND_STATES), MOVES, st.integers(0, 999), st.sampled_from(["en", "ko"]))
def test_no_office_and_no_move_breaks_the_rules(people, state, moves, seed, lang):
    entries = [{"name": f"P{n}", "type": type, "role": role} for n, (type, role) in enumerate(people)]
    office = office_of(*entries, bonds=[{"from": "p0", "to": "p1", "affinity": 60, "state": state}])
    session = session_of(office, seed, lang)
    for minutes, kind, number in moves:
        for _ in range(minutes * clock.MINUTE):
            session.step()
            check(session.world)
        try:
            session.do(move_for(session.world, kind, number))
        except BadInput as refusal:
            assert refusal.message.ko
    run(session, minutes=120)
    check(session.world)
