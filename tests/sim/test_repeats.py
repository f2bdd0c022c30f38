"""What comes round again comes differently, or less and less often."""

from dataclasses import replace

import pytest

from engine.office.library import shipped_library
from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.state.incident import Clause
from engine.sim.state.thread import Legend
from engine.sim.story import casting, threads
from engine.sim.talk import musings
from engine.sim.vocab.happenings import Happening
from tests.incidents import stock, write_incident
from tests.offices import lines, run
from tests.sim.stage import quiet_office, recalls


def test_a_milestone_rests_twice_as_long_after_each_time():
    memory, days = recalls(quiet_office(), "ann", "made_up", "ann", "bo"), []
    for day in range(1, 100):
        now = memory.tick + day * clock.DAY + len(days) + 1
        if musings._worth_dwelling_on(memory, now):
            memory = replace(memory, recalled=now)
            days.append(day)
    assert len(days) == 3 and days[0] == 10 and days[1] in (30, 31) and 70 <= days[2] <= 73


@pytest.mark.parametrize("id", ["ann", "cy", "di"])
def test_a_quiet_spell_goes_to_whoever_has_an_old_turning_point_on_their_mind(id):
    session = quiet_office()
    recalls(session, id, "made_up", id, "bo", hours_ago=11 * clock.DAY // clock.HOUR)
    session.world.last["musing"] = 0
    assert [line["speaker"] for line in lines(run(session, minutes=65), step="mull")] == [id]


def test_whoever_an_old_tale_was_about_thinks_back_on_it_once():
    session = quiet_office()
    world, told = session.world, Text("{who} ate the pudding", "{who:이} 푸딩을 먹었")
    for who, days in (("bo", 2), ("cy", 11)):
        tick = world.tick - days * clock.DAY
        tale = Happening("tale", who, told=told)
        world.storyline.legends.append(Legend(tale=tale, tick=tick, tone="funny", known_by=(who,), told=tick))
    world.last["musing"] = 0
    (thought,) = lines(run(session, minutes=300), step="mull")
    assert thought["speaker"] == "cy" and thought["cites"]["day"] == world.day - 11


def open_thread(world, incident):
    cast = casting.find_cast(world, incident)
    casting.note_cast(world, incident, cast)
    return threads.begin(world, incident, cast, incident.days)


@pytest.mark.parametrize("seed", range(1, 6))
def test_an_incident_comes_again_with_other_people_and_particulars(seed, tmp_path):
    session = quiet_office(seed)
    world, incident = session.world, stock(session, write_incident(tmp_path, must=[], prefer=[]))["pudding"]
    first = open_thread(world, incident)
    world.storyline.threads.clear()
    world.tick += 40 * clock.DAY
    second = open_thread(world, incident)
    assert all(first.cast[part] != second.cast[part] for part in incident.cast)
    varied = [name for name, options in incident.particulars.items() if len(options) > 1]
    assert varied and all(dict(first.particulars)[name] != dict(second.particulars)[name] for name in varied)


@pytest.mark.parametrize("silence_first", [True, False])
def test_two_who_are_not_speaking_share_no_other_thread(silence_first, tmp_path):
    session = quiet_office()
    world, silence = session.world, shipped_library().incidents["feud_not_speaking"]
    pudding = stock(session, write_incident(tmp_path, must=[], prefer=[]))["pudding"]
    pudding = replace(pudding, must=(Clause("feuds", pudding.cast[:2], pudding.cast[:2]),), urgent=True)
    silence = replace(silence, must=silence.must[:1], urgent=True)
    world.library = replace(world.library, incidents={each.id: each for each in (pudding, silence)})
    for a, b in (("ann", "bo"), ("bo", "ann")):
        world.people[a].bonds[b] = replace(world.people[a].bonds[b], state="feud")
    first, second = (silence, pudding) if silence_first else (pudding, silence)
    assert casting.find_cast(world, second)
    open_thread(world, first)
    assert casting.find_cast(world, second) is None
