"""Maps with tiles of other sizes than the people are drawn for."""

import pygame
import pytest

from game.maps import OFFICE_MAP, Scenery, check_map, is_map, load_floor, read_map
from game.maps.resizing import averaged
from game.running import Request, Running
from game.watch.camera import Camera
from game.watch.figures import figures
from game.watch.stage import Stage

OFFICE = read_map(OFFICE_MAP)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def view(bundle, world, scale):
    """What the window shows at dusk, in the rain."""
    stage, window = Stage(Scenery(bundle)), pygame.Surface((480 * scale, 320 * scale), depth=32)
    camera = Camera((480, 320), pygame.Vector2(240, 160))
    camera.frame(window.get_rect())
    people = figures(world, stage.scenery, {})
    for figure in people:
        figure.animate(world.tick, 0, 0)
    stage.set_weather("autumn", "rain", 1)
    stage.paint(window, camera, 18 * 60 + 30, people, {})
    return window


@pytest.fixture(scope="module")
def world():
    office = Running(Request(seed=1, lang="en"))
    for _ in range(200):
        office.session.step()
    yield office.session.world
    office.close()


@pytest.mark.parametrize("times", [2, 3])
def test_the_office_on_larger_tiles_is_the_same_office(times, draft, world):
    draft.enlarge(times)
    assert check_map(draft.save()) == []
    bundle = read_map(draft.path)
    assert load_floor(bundle) == load_floor(OFFICE)
    assert pixels(Scenery(bundle).ground) == pixels(Scenery(OFFICE).ground)
    assert pixels(view(bundle, world, times)) == pixels(view(OFFICE, world, times))


def test_a_close_view_shows_the_maps_own_fine_pixels(draft, world, differences):
    draft.enlarge(2)
    sheet = pygame.image.load(draft.tilesets / "building.png")
    for x in range(0, 192, 2):
        sheet.fill("black", (x, 0, 1, 64))  # pinstripes on the planks
    pygame.image.save(sheet, draft.tilesets / "building.png")
    shown = view(read_map(draft.save()), world, 2)
    assert shown.get_at((290, 420)).r < 20 < 100 < shown.get_at((291, 420)).r
    assert differences(draft.path) == 0


def test_shrinking_takes_no_colour_from_what_is_see_through():
    edge = pygame.Surface((2, 2), pygame.SRCALPHA)
    edge.fill((200, 100, 0, 255), (0, 0, 1, 2))
    assert averaged(edge, (1, 1)).get_at((0, 0)) == (200, 100, 0, 127)


def test_a_json_map_of_large_tiles_is_kept_by_its_save(draft, export, tmp_path):
    draft.enlarge(2)
    path, save = export(draft.save(), ".json"), tmp_path / "mine.town"
    assert is_map(path)
    Running(Request(map=path, save=save, seed=1)).close()
    path.unlink()
    office = Running(Request(save=save))
    office.close()
    assert pixels(Scenery(office.map_files).ground) == pixels(Scenery(OFFICE).ground)


def test_other_json_is_not_taken_for_a_map(tmp_path):
    (card := tmp_path / "mina.json").write_text('{"name": "Mina", "description": "Wears \\"layers\\"."}', "utf-8")
    assert not is_map(card)
