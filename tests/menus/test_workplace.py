"""The window names tools, roles and ranks as the office's own workplace does."""

import pytest

from game.boards.project import ProjectBoard
from game.menus import Editor, OfficeList
from game.running import Request, Running
from tests.bakery import BAKERY, bakery, bakery_map, write_bakery


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "bakery.town"
    Running(Request(save=path, office=bakery(), seed=1, lang="en"), map_files=bakery_map()).close()
    return path


@pytest.mark.parametrize(("lang", "names"), [("en", ("Oven hand", "Knead")), ("ko", ("제빵사", "반죽"))])
def test_the_project_board_names_its_roles_and_stages(play, save, lang, names):
    player = play(ProjectBoard, resume=True, save=save, lang=lang)
    assert all(map(player.sees, names)), player.texts()


def test_the_editor_offers_its_ranks_and_tools_and_keeps_the_workplace(play, save):
    player = play(resume=True, save=save)
    player.open(Editor, person="young")
    assert player.sees("Knead, Taste")
    player.pick("rank", "Old hand")
    player.click("tabs.roles")
    player.click("role.seller")
    player.click("tool.taste")
    player.click("apply")
    world = player.world
    assert world.people["young"].persona.rank == "master" and world.office.tools("seller") == ("wrap", "taste")
    assert world.workplace == BAKERY


def test_a_map_that_is_dropped_on_a_new_office_is_checked_for_its_workplace(play, tmp_path):
    office, _, map = write_bakery(tmp_path)
    player = play(OfficeList)
    player.drop(office)
    player.drop(map)
    player.click("found")
    assert player.world.workplace.id == "bakery"
