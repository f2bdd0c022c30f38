"""Input arrives while a frame is being drawn. What is drawn after it must not trip over what it changed."""

import pytest

from engine.sim import clock


@pytest.fixture
def player(watch):
    player = watch(ticks=clock.tick_at(1, 11 * 60))
    player.press("space")
    return player


def test_clicking_the_selected_person_in_the_roster_goes_back_to_the_feed(player):
    who = player.parts.roster.order[0]
    player.click(f"roster.{who}")
    assert player.has("card.close")
    player.click(f"roster.{who}")
    assert player.viewing.selected is None
    assert player.has("only")
