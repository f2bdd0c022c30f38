"""The window on other people's displays."""

import pygame
import pytest
from pygame import Rect

from game.ui import Screen
from game.ui.layout import SMALLEST, fit_scale
from game.ui.pane import Pane
from game.ui.placement import Shape, opening


@pytest.mark.parametrize(
    ("desktop", "scaling", "size", "maximised"),
    [
        ((1920, 1080), 1, (1280, 720), False),
        ((1366, 768), 1, (1280, 720), True),
        ((1920, 1080), 1.25, (1920, 1080), True),
        ((1920, 1080), 1.5, (1920, 1080), True),
        ((2560, 1440), 1, (1920, 1080), False),
        ((3840, 2160), 2, (2560, 1440), False),
        ((800, 600), 1, SMALLEST, True),
    ],
)
def test_it_opens_at_a_size_that_suits_the_display(desktop, scaling, size, maximised):
    assert opening(Shape(), desktop, scaling) == (size, maximised)


@pytest.mark.parametrize(
    ("left", "opened"),
    [((1500, 800), ((1500, 800), False)), ((3000, 1600), ((1920, 1080), True)), ((-5, 0), (SMALLEST, False))],
)
def test_it_opens_as_it_was_left_as_far_as_this_display_allows(left, opened):
    assert opening(Shape(left), (1920, 1080), 1) == opened


@pytest.mark.parametrize(
    ("window", "density", "scale"),
    [((1920, 974), 1, 1), ((1920, 974), 1.5, 1.5), ((2880, 1280), 2, 2), ((1280, 720), 2, 1)],
)
def test_text_is_as_large_as_the_display_asks_if_the_screens_still_fit(window, density, scale):
    assert fit_scale(window, None, density) == scale


class Retina:
    size = (1280, 720)

    def get_surface(self):
        return pygame.Surface((2560, 1440))


def test_on_a_retina_display_the_mouse_and_the_caret_are_in_points():
    pane = Pane(Retina())
    assert pane.begin(SMALLEST).size == (2560, 1440)
    assert pane.placed(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(100, 50))).pos == (200, 100)
    assert pane.in_window(Rect(200, 100, 2, 28)) == Rect(100, 50, 1, 14)


def test_a_size_that_the_player_chose_is_kept_through_full_screen(drive):
    player = drive(Screen())
    player.wait(1)
    assert player.app.placement.shape == Shape()
    player.resize((1100, 640))
    player.press("f11")
    player.wait(1)
    assert player.app.placement.shape == Shape((1100, 640), full_screen=True)
    assert player.app.window.size == pygame.display.get_desktop_sizes()[0]
    player.press("alt+enter")
    assert player.app.placement.shape == Shape((1100, 640)) and player.app.window.size == (1100, 640)
