"""Threads, marks and the question of turnover, in the window."""

from dataclasses import replace

import pytest

from engine.sim.base import clock
from engine.sim.story import threads
from engine.store import shelf
from tests.incidents import ending, stock, write_incident
from tests.saves import unpack


@pytest.mark.parametrize(
    ("lang", "question", "mark"), [("en", "Who ate Nari's", "ban from"), ("ko", "누가 나리의", "접근 금지령")]
)
def test_the_recap_and_the_card_show_a_thread_and_then_its_mark(watch, tmp_path, lang, question, mark):
    player = watch(lang=lang)
    endings = [ending("a", "thief gets fridge_ban", leans={"always": 5}), ending("b")]
    incidents = stock(player.host.running.session, write_incident(tmp_path, endings=endings, must=["day 99"], days=1))
    threads.begin(player.world, incidents["pudding"], {"thief": "jihoon", "victim": "nari"}, 1)
    player.press("d")
    assert player.sees(question)
    player.press("escape")
    player.click("roster.jihoon")
    assert player.sees(question)
    while player.world.storyline.threads:
        player.host.running.session.step()
    player.frames(3)
    player.scroll_to(mark, (1150, 500))
    assert player.sees(mark)


@pytest.mark.parametrize(("fixture", "turnover"), [("edited-file", None), ("fourth-day", True)])
def test_only_an_old_office_of_the_players_own_people_is_left_to_ask(tmp_path, fixture, turnover):
    save = unpack(f"format-1/{fixture}.town.xz", tmp_path / "old.town")
    assert shelf.load(save).state.world.office.turnover is turnover


@pytest.mark.parametrize("answer", [True, False])
def test_it_is_asked_on_the_next_morning_and_never_again(watch, answer):
    player = watch()
    player.world.office = replace(player.world.office, turnover=None)

    def sleep():
        for _ in range(clock.DAY):
            player.host.running.session.step()
        player.frames(3)

    player.frames(3)
    assert not player.has("consent")
    sleep()
    player.click("turnover.yes" if answer else "turnover.no")
    player.click("consent")
    assert player.world.office.turnover is answer
    sleep()
    assert not player.has("consent")
