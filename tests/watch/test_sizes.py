"""The map fits the window, and the game bears a window of any size."""

import pygame
import pytest

from game.ui.layout import SMALLEST
from game.watch.figures import figures
from game.watch.stage import Stage

DESKTOPS = [(1366, 768), (1536, 864), (1600, 900), (1920, 1080), (1920, 1200), (2560, 1440), (3840, 2160)]
MAXIMISED = [(width, height - bars) for width, height in DESKTOPS for bars in (63, 70, 106)]


def force(player, size):
    player.app.window.minimum_size = 1, 1
    player.resize(size)


def test_the_whole_map_shows_and_fills_its_room_in_any_ordinary_window(watch):
    player = watch()
    camera = player.viewing.camera
    for size in (SMALLEST, (1280, 720), *MAXIMISED):
        player.resize(size)
        shown = pygame.Rect(camera.origin, [round(side * camera.scale) for side in camera.size])
        assert camera.view.contains(shown), size
        assert max(shown.w / camera.view.w, shown.h / camera.view.h) >= 0.75, size


def test_a_squeezed_map_is_not_blurred_and_its_people_can_be_clicked(watch):
    def colours():
        stage, surface = player.viewing.stage, pygame.Surface(player.ui.surface.size)
        stage.paint(surface, player.viewing.camera, 600, [], {})
        return set(pygame.surfarray.array2d(surface).flat)

    player = watch(ticks=400)
    player.press("space")
    exact = colours()
    player.resize((1366, 697))
    assert player.viewing.camera.scale % 1 and colours() == exact
    who = player.world.present()[0].id
    player.click_person(who)
    assert player.viewing.selected == who


@pytest.mark.parametrize("size", [(1920, 1010), (1366, 697), SMALLEST])
def test_people_leave_no_seams_on_a_squeezed_map(watch, size):
    def picture(stage):
        surface, people = pygame.Surface(size), figures(player.world, scenery, {})
        for figure in people:
            figure.animate(player.world.tick, 0.4, 0)
        stage.paint(surface, camera, 600, people, {})
        return pygame.image.tobytes(surface, "RGB")

    player = watch(ticks=20, size=size)
    camera, scenery = player.viewing.camera, player.viewing.stage.scenery
    patched = Stage(scenery)
    first = picture(patched)
    for _ in range(40):
        player.host.running.session.step()
        last = picture(patched)
    assert camera.scale % 1 and last != first
    assert last == picture(Stage(scenery))


def test_zooming_leaves_a_squeezed_map_for_whole_steps_and_comes_back(watch):
    player = watch(size=(1920, 1010))
    camera = player.viewing.camera
    squeezed, scales = camera.scale, []
    for key in ("=", "-", "-", "-", "0"):
        player.press(key)
        scales.append(camera.scale)
    assert 2 < squeezed < 3 and scales == [4, squeezed, 2, 2, squeezed]


@pytest.mark.parametrize("key", ["]", "g", "r", "b", "d", "i", "e", "o", ",", "k", "ctrl+e", "ctrl+r"])
def test_a_window_forced_below_its_minimum_loses_nothing(watch, key):
    player = watch(ticks=100, size=SMALLEST)
    player.press("space", key)
    texts = player.texts()
    for size in ((1, 1), (2, 600), (1024, 3), (300, 200)):
        force(player, size)
        assert player.app.window.get_surface().size == size and player.texts() == texts


def test_a_click_in_a_shrunken_window_lands_on_what_it_shows(watch):
    player = watch()
    force(player, (512, 400))  # half size, under a margin of 50
    x, y = player.find("pause").center
    player.click((x // 2, y // 2 + 50))
    assert player.viewing.pace.paused
