"""The one question about the player's own people, and the editor's list of what was made up."""

import pytest

from engine.office import unasked
from engine.sim.story import inventions
from game.menus import Editor, OfficeList
from tests.offices import office_of

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_own_names_are_asked_about_before_the_office_begins(play, answer):
    player = play(OfficeList)
    player.click("New office")
    player.fill("names", ", ".join(NAMES))
    player.click("found")
    assert len(player.world.people) == 4 and not player.clipped() and not player.overlaps()
    player.click(f"invent.{answer}")
    player.click(f"turnover.{answer}")
    player.click("consent")
    office = player.world.office
    assert len(office.people) == 6 and office.invent is office.turnover is (answer == "yes")
    assert bool(inventions.listed(player.world)) is (answer == "yes")


def test_the_editor_asks_at_the_first_own_name_only(play):
    player = play(Editor)
    player.fill("name", "Real Person")
    player.click("apply")
    player.click("consent")
    assert player.world.office.people[0].name.en == "Real Person"
    assert (player.world.office.invent, player.world.office.turnover) == (False, False)
    player.fill("name", "Another Person")
    player.click("apply")
    assert not player.has("consent") and player.world.office.people[0].name.en == "Another Person"


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_what_was_made_up_is_listed_and_removed_on_apply(play, lang):
    player = play(Editor, office=office_of(*NAMES), lang=lang)
    first, *rest = inventions.listed(player.world)
    player.click("tabs.invented")
    assert not player.clipped() and not player.overlaps()
    player.click("retract.0")
    assert first in inventions.listed(player.world)
    player.click("apply")
    assert inventions.listed(player.world) == rest != []
    player.click("invent")
    player.click("apply")
    assert inventions.listed(player.world) == [] and not player.world.office.invent


def test_an_unasked_office_makes_nothing_up(play):
    assert inventions.listed(play(office=unasked(office_of(*NAMES))).world) == []
