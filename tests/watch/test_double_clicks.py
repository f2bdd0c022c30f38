"""Many players double-click everything. It must come to the same as one click."""

import pytest

from engine.sim.base import clock
from game.watch import topbar


@pytest.fixture
def player(watch):
    player = watch(ticks=clock.HOUR)
    player.press("space")
    return player


def test_a_person_in_the_roster_or_on_the_map_is_left_with_their_card_open(player):
    first, second = (person.id for person in player.world.present()[:2])
    player.click(f"roster.{first}", times=2)
    assert player.viewing.selected == first
    player.click(f"roster.{first}")
    assert player.viewing.selected is None
    player.click(player.parts.floor.places[second].center, times=2)
    assert player.viewing.selected == second


def test_a_switch_is_thrown_once_and_a_cup_is_spent_once(player):
    sound, cups = player.host.settings.sound, player.world.cups
    for target in ("mute", "cups", "pause"):
        player.click(target, times=2)
    assert (player.host.settings.sound, player.world.cups, player.viewing.pace.paused) == (not sound, cups - 1, False)


def test_a_door_opens_once_and_closing_it_touches_nothing_beneath(player):
    who = player.world.present()[0].id
    player.click(f"roster.{who}")
    for door in (door for door in (*topbar.BOARDS, *topbar.MENUS) if door.name != "corner"):
        player.click(door.name, times=2)
        assert len(player.app.screens) == 2, door.name
        player.click("close", times=2)
        assert len(player.app.screens) == 1 and player.viewing.selected == who, door.name
