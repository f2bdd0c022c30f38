import re
from collections import Counter
from dataclasses import replace

import pytest

from engine.sim.base import calendar, clock
from engine.sim.base.chance import Dice
from engine.sim.base.text import LANGS, Text
from engine.sim.base.weather import weather_of
from engine.sim.person import weekends
from engine.sim.state.scene import Move
from engine.sim.talk.cues import cue_for
from engine.speech.deck import Deck
from engine.speech.grammar import grammar
from tests.sim.stage import play, quiet_office, urge

FRIDAY, MONDAY = 25, 26  # with no holiday between them


def on(day, minute=10 * 60):
    session = quiet_office()
    session.world.tick = clock.tick_at(day, minute)
    return session


def cue(world, key, **subject):
    move = Move(key.partition(".")[0], "ann", "bo", **subject)
    return cue_for(world, key, world.people["ann"], world.people["bo"], "say", move)


def test_a_year_is_four_seasons_of_four_weeks():
    assert calendar.date_of(1) == calendar.Date("monday", "winter", 1, 1, 1)
    assert calendar.date_of(20) == calendar.Date("friday", "winter", 1, 20, 1)
    assert calendar.date_of(23) == calendar.Date("wednesday", "spring", 1, 3, 2)
    assert calendar.date_of(81) == calendar.Date("monday", "winter", 2, 1, 5)
    assert sum(map(calendar.is_payday, range(1, 81))) == 4
    near = Counter(filter(None, map(calendar.holiday_near, range(1, 81))))
    assert near == dict.fromkeys(calendar.HOLIDAYS, calendar.HOLIDAY_NOTICE)


def test_each_season_has_weather_of_its_own():
    seen = {(calendar.date_of(day).season, weather_of(seed, day)) for seed in range(5) for day in range(1, 81)}
    for season, weather in (("winter", "snow"), ("spring", "blossom"), ("summer", "heat"), ("autumn", "leaves")):
        assert {s for s, w in seen if w == weather} == {season}


@pytest.mark.parametrize(
    ("day", "then", "en", "ko"),
    [
        (MONDAY, FRIDAY, "last Friday", "지난 금요일"),
        (MONDAY + 1, MONDAY, "yesterday", "어제"),
        (MONDAY + 1, FRIDAY - 1, "last week", "지난주"),
        (MONDAY + 3, MONDAY, "the other day", "며칠 전"),
    ],
)
def test_the_past_is_told_across_weekends(day, then, en, ko):
    world = on(day).world
    said = cue(world, "follow_up.open", when=clock.tick_at(then, 11 * 60))
    assert [grammar(lang).fill("{when}", said, world.roster()) for lang in ("en", "ko")] == [en, ko]


def test_on_friday_a_party_on_monday_is_not_tomorrow():
    world = on(FRIDAY).world
    said = replace(cue(world, "small_talk.open"), at=clock.tick_at(MONDAY, 18 * 60))
    assert grammar("en").fill("{at}", said, world.roster()) == "on Monday at 6 pm"
    assert grammar("ko").fill("{at}", said, world.roster()) == "월요일 저녁 6시"


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize(
    ("key", "words", "untrue_on"),
    [("goodbye.reply_close", "tomorrow|내일", FRIDAY), ("small_talk.open", "yesterday|last night|어제", MONDAY)],
)
def test_no_line_steps_over_the_weekend(lang, key, words, untrue_on):
    def says_it(day):
        world, deck = on(day).world, Deck({})
        lines = [deck.draw(cue(world, key), [], world.roster(), lang, Dice(1, n)).text for n in range(200)]
        assert "…" not in lines
        return any(re.search(words, line) for line in lines)

    assert says_it(MONDAY + 2)
    assert not says_it(untrue_on)


def test_a_weekend_rests_people_and_a_weeknight_does_not():
    def stress_on(day):
        world = on(day, clock.OPENING).world
        for person in world.people.values():
            person.causes = {"workload": 60}
            weekends.rest(world, person)
        return sum(person.stress for person in world.people.values()) / len(world.people)

    assert stress_on(MONDAY) < stress_on(MONDAY + 1) == 60


def test_monday_talk_is_of_the_speakers_own_hobby():
    session = quiet_office()
    world = session.world
    for person in world.people.values():
        person.persona = replace(person.persona, topics=(Text("beekeeping", "양봉"),))
    keeper = next(p.id for p in world.people.values() if weekends.just_past(world, p).hobby)
    records = play(session, "weekend", keeper, next(id for id in world.people if id != keeper))
    assert any("beekeeping" in r["text"] for r in records if r.get("act") == "weekend")
    assert urge(on(MONDAY + 1), "weekend", "ann", "bo") is None


def test_payday_is_remarked_on_once():
    session = on(calendar.PAYDAY)
    assert "talk_of=payday" in urge(session, "of_the_day", "ann", "bo").move.tags
    session.world.last["of_the_day"] = session.world.tick - clock.HOUR
    assert urge(session, "of_the_day", "cy", "di") is None
