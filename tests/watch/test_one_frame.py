"""Input arrives while a frame is being drawn. What is drawn after it must not trip over what it changed."""

import pygame
import pytest

from engine.office import from_document, new_person, to_document, without_person
from engine.sim.base import clock
from engine.sim.levers.inputs import EditOffice
from game.watch import WatchScreen


@pytest.fixture
def player(watch):
    player = watch(office="sitcom", ticks=clock.tick_at(1, 11 * 60))
    player.press("space")
    return player


def let_go(player, who):
    """As a script does, whatever is open."""
    player.host.running.session.do(EditOffice(from_document(without_person(to_document(player.world.office), who))))
    play_until(player, lambda: who not in player.world.people)


def play_until(player, happened):
    for _ in range(clock.HOUR):
        if not happened():
            player.host.running.session.step()
    assert happened()
    player.frames(2)


def test_clicking_the_selected_person_in_the_roster_goes_back_to_the_feed(player):
    player.click("roster.sori")
    assert player.has("card.close")
    player.click("roster.sori")
    assert player.viewing.selected is None
    assert player.has("only")


@pytest.mark.parametrize("target", ["roster.sori", "roster.dongha", "card.close", "bond.dongha", "map"])
def test_the_selection_holds_for_the_whole_of_a_frame(player, monkeypatch, target):
    player.click("roster.sori")
    player.click("page.bonds")
    draw, steady = player.screen.draw, []

    def watched(ui):
        before = player.viewing.selected
        draw(ui)
        steady.append(player.viewing.selected == before)

    monkeypatch.setattr(player.screen, "draw", watched)
    player.click(player.find("map").move(4, -50).bottomleft if target == "map" else target)
    assert all(steady) and player.viewing.selected != "sori"


def test_a_bubble_takes_the_player_from_a_card_to_the_whole_feed(player):
    player.press("f4", "space")
    assert player.until(lambda: player.has("bubble"), 120)
    player.press("space")
    player.click("roster.sori")
    player.click("bubble")
    assert (player.viewing.selected, player.viewing.tab) == (None, "all")


def test_someone_may_leave_between_the_click_on_them_and_the_next_frame(player):
    player.viewing.select("sori")
    let_go(player, "sori")
    assert player.viewing.selected is None and player.has("only")


def test_the_feed_keeps_its_filter_when_that_person_leaves(player):
    player.click("only")
    player.click("Sori")
    assert player.viewing.only == "sori"
    let_go(player, "sori")
    assert player.viewing.only == "sori" and player.sees("Sori (left)")


def test_the_editor_may_remove_the_person_whose_card_is_open_beneath_it(player):
    player.click("roster.sori")
    for target in ("card.edit", "remove", "confirm.yes", "apply", "leave"):
        player.click(target)
    play_until(player, lambda: "sori" not in player.world.people)
    assert player.has("only") and not player.has("roster.sori")


@pytest.mark.parametrize("focused", [False, True])
def test_the_graph_lets_go_of_someone_who_leaves(player, focused):
    player.press("g")
    if focused:
        player.click("seat.sori")
    let_go(player, "sori")
    assert player.has("seat.dongha") and not player.has("seat.sori")


def test_the_graph_seats_someone_who_joins(player):
    player.press("g")
    document, newcomer = to_document(player.world.office), new_person(player.world.office, "Ravi")
    document["people"].append(newcomer)
    player.host.running.session.do(EditOffice(from_document(document)))
    play_until(player, lambda: newcomer["id"] in player.world.people)
    assert player.has(f"seat.{newcomer['id']}")


def test_an_idea_for_someone_who_has_just_left_is_refused_and_can_go_to_another(player):
    player.press("i")
    player.click("who.sori")
    let_go(player, "sori")
    player.click("suggestion.1")
    player.click("plant")
    assert player.sees(player.app.top.problem) and player.app.top.problem
    player.click("who.dongha")
    player.click("plant")
    assert next(reversed(player.world.facts)) in player.world.people["dongha"].beliefs


@pytest.mark.parametrize(
    "way",
    [("reset", "confirm.yes"), ("offices", "new", "way.startup", "found"), ("offices", "restore", "confirm.yes")],
)
def test_another_office_may_open_while_a_card_of_this_one_is_drawn(player, way):
    player.click("roster.sori")
    before = player.host.running
    for target in way:
        player.click(target)
    assert player.viewing.running is player.host.running is not before
    assert player.viewing.selected is None and player.has("only")


def test_a_click_meant_for_a_list_that_a_dropped_save_has_closed_goes_nowhere(player):
    first = player.host.path
    for target in ("offices", "new", "way.startup", "found", "offices"):
        player.click(target)
    player.post(pygame.DROPFILE, file=str(first))
    player.click("new")
    assert player.host.path == first and isinstance(player.app.top, WatchScreen)
