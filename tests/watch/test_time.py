import re

import pytest

from engine.sim.base import clock
from engine.sim.catalogue import BIG_MOMENTS
from game.running import Request


@pytest.mark.parametrize("speed", [1, 2, 4])
def test_each_speed_runs_its_number_of_ticks(watch, speed):
    player = watch(ticks=300)
    player.click(f"speed.{speed}")
    start = player.world.tick
    player.wait(2, dt=0.125)
    assert player.world.tick - start == 2 * speed * clock.TICKS_PER_SECOND


def test_nothing_happens_in_a_pause(watch):
    player = watch()
    player.click("pause")
    start = player.world.tick
    player.wait(1)
    assert player.world.tick == start
    assert player.sees("Paused")


def test_the_office_does_not_rush_after_the_computer_has_slept(watch):
    player = watch(ticks=300)
    start = player.world.tick
    player.frames(1, dt=3600)
    assert player.world.tick - start <= 1


def test_one_turn_shows_one_line_and_pauses(watch):
    player = watch(ticks=300)
    player.press("space")
    shown = []
    player.viewing.listeners.append(lambda entries: shown.extend(e for e in entries if e.record["type"] == "line"))
    for turn in range(1, 9):
        player.press(".")
        assert player.until(lambda: player.viewing.pace.paused, 30)
        assert len(shown) == turn


def test_a_skip_stops_at_a_big_moment_whose_notice_leads_to_it(watch):
    player = watch()
    before = len(player.lines(kinds=BIG_MOMENTS))
    player.click("skip")
    assert player.until(lambda: not player.viewing.pace.errand, 60, dt=1 / 60)
    moments = player.lines(kinds=BIG_MOMENTS)[before:]
    assert moments
    assert player.world.tick - moments[0]["tick"] <= 2
    player.frames(2)
    player.click("notice")
    assert player.viewing.camera.following == moments[-1]["people"][0]


def test_a_notice_follows_a_change_of_language(watch):
    player = watch()
    player.host.change(big_moments=False)
    player.click("skip")
    assert player.until(lambda: not player.viewing.pace.errand, 60, dt=1 / 60)
    texts = {}
    for lang in ("ko", "en"):
        player.host.change(language=lang)
        player.frames(2)
        texts[lang] = player.parts.notices._moments[-1][0].text
    assert re.search("[가-힣]", texts["ko"]) and not re.search("[가-힣]", texts["en"])


def test_escape_stops_a_skip(watch):
    player = watch(ticks=clock.tick_at(1, 13 * 60))
    player.viewing.pace.start("skip")
    player.press("escape")
    assert player.viewing.pace.errand is None


def test_an_empty_office_hurries_to_the_morning_and_the_day_is_summed_up(watch):
    player = watch(office="sitcom", ticks=clock.tick_at(1, 17 * 60 + 55))
    while player.world.present():
        player.host.running.session.step()
    assert player.until(lambda: player.world.day == 2 and player.world.present(), 6)
    assert player.sees("That was day 1")
    start = player.world.tick
    player.wait(1)
    assert player.world.tick - start <= clock.TICKS_PER_SECOND + 1
    player.click("digest.more")
    assert type(player.app.top).__name__ == "Recap"


def test_opening_another_office_starts_the_screen_afresh(watch):
    player = watch(ticks=100)
    player.press("]")
    player.host.open(Request(office="sitcom", seed=2))
    player.frames(2)
    assert player.viewing.selected is None
    assert player.parts.roster.order == sorted(player.world.people, key=lambda who: -player.world.people[who].stress)


def test_the_office_waits_for_the_editor_and_then_runs_on(watch):
    player = watch()
    player.press("e")
    tick = player.world.tick
    player.wait(2)
    assert player.world.tick == tick
    player.press("escape")
    player.wait(2)
    assert player.world.tick > tick
