import pygame
import pytest

from game.ui import ROW, Box, Confirm, Screen


class Desk(Screen):
    def __init__(self):
        self.coffees, self.tab, self.floor, self.romance, self.age, self.volume = 0, "all", 0, False, 19, 0
        self.fired = False

    def fire(self):
        self.fired = True

    def draw(self, ui):
        page = ui.panel(Box(20, 20, 300, 400))
        self.floor = ui.dropdown(page.cut_top(ROW), {n: f"Floor {n}" for n in range(40)}, self.floor, id="floor")
        self.coffees += ui.button(page.cut_top(ROW), "Coffee", key="c", tip="Lowers stress")
        self.coffees += ui.button(page.cut_top(ROW), "Cake", key="k", enabled=False)
        self.tab = ui.tabs(page.cut_top(ROW), {"all": "All", "chat": "Chat"}, self.tab)
        self.romance = ui.checkbox(page.cut_top(ROW), "Romance", self.romance)
        self.age = ui.stepper(page.cut_top(ROW), self.age, 19, 20, id="age")
        self.volume = ui.slider(page.cut_top(ROW), self.volume, 0, 10, id="volume")
        if ui.button(page.cut_top(ROW), "Remove"):
            self.app.push(Confirm("Remove Theo?", "He will leave today.", "Yes", self.fire, danger=True))


@pytest.fixture
def desk():
    return Desk()


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (2560, 1440)])
def test_every_control_answers_the_mouse(drive, desk, size):
    player = drive(desk, size=size)
    for target in ("Coffee", "Cake", "Chat", "Romance", "age.more", "volume"):
        player.click(target)
    assert (desk.coffees, desk.tab, desk.romance, desk.age, desk.volume) == (1, "chat", True, 20, 5)
    assert not player.has("age.more")
    assert player.clipped() == player.overlaps() == []


def test_quick_clicks_in_one_frame_all_count(drive, desk):
    player = drive(desk)
    for target in ("Coffee", "Romance", "Coffee"):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            player.post(kind, pos=player.find(target).center, button=1)
    player.settle()
    assert desk.coffees == 2 and desk.romance


def test_a_double_click_is_one_click(drive, desk):
    player = drive(desk)
    for target in ("Coffee", "Romance", "floor", "Floor 3"):
        player.click(target, times=2)
    assert (desk.coffees, desk.romance, desk.floor, desk.fired) == (1, True, 3, False)
    assert player.app.screens == [desk] and desk.volume == 0


def test_each_quick_click_on_a_stepper_is_a_step(drive, desk):
    desk.age = 17
    drive(desk).click("age.more", times=3)
    assert desk.age == 20


@pytest.mark.parametrize(("gap", "frame", "coffees"), [(0.4, 0, 1), (0.6, 0, 2), (0, 2, 1)])
def test_a_double_click_is_timed_by_the_hand_and_not_by_a_slow_frame(drive, desk, gap, frame, coffees):
    player = drive(desk)
    player.click("Coffee")
    player.frames(1, gap)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.post(kind, pos=player.find("Coffee").move(2, 1).center, button=1)
    player.frames(1, frame)
    player.settle()
    assert desk.coffees == coffees


def test_sliding_off_a_button_calls_the_click_off(drive, desk):
    drive(desk).drag("Coffee", (600, 600))
    assert desk.coffees == 0


def test_a_shortcut_works_under_a_korean_layout_and_does_not_repeat(drive, desk):
    player = drive(desk)
    for _ in range(3):
        player.post(pygame.KEYDOWN, key=ord("ㅊ"), scancode=pygame.KSCAN_C, mod=0)
    player.press("k")
    assert desk.coffees == 1


def test_the_keyboard_alone_works_the_controls(drive, desk):
    drive(desk).press("tab", "enter", "down", "down", "enter", "tab", "tab", "space")
    assert (desk.floor, desk.coffees) == (2, 1)


def test_a_dropdown_covers_what_is_beneath_and_scrolls(drive, desk):
    player = drive(desk)
    coffee = player.find("Coffee").center
    player.click("floor")
    player.click(coffee)
    assert desk.coffees == 0
    player.click("floor")
    player.scroll("menu", 50)
    player.click("Floor 39")
    assert desk.floor == 39


def test_a_question_blocks_the_screen_until_it_is_answered(drive, desk):
    player = drive(desk)
    coffee = player.find("Coffee").center
    player.click("Remove")
    player.click(coffee)
    player.press("c", "enter", "escape", "c")
    assert (desk.coffees, desk.fired) == (1, False)
    player.click("Remove")
    player.click("Yes")
    assert desk.fired and player.app.top is desk


def test_a_tooltip_names_the_shortcut_and_a_toast_leaves(drive, desk):
    player = drive(desk)
    player.ui.toast("Saved")
    player.hover("Coffee")
    assert player.sees("Lowers stress  [C]") and player.sees("Saved")
    player.wait(4, dt=1)
    assert not player.sees("Saved")


def test_the_driver_reports_text_that_is_cut_or_collides(drive):
    class Cramped(Screen):
        def draw(self, ui):
            ui.label(Box(0, 0, 40, 16), "Bartholomew")
            ui.paragraph(Box(0, 50, 60, 16), "far too many words")
            ui.label(Box(1260, 0, 100, 16), "Off the edge")
            ui.label(Box(0, 100, 99, 16), "Mina")
            ui.label(Box(9, 102, 99, 16), "Theo")

    player = drive(Cramped())
    assert player.clipped() == ["Bartholomew", "far too many words", "Off the edge"]
    assert player.overlaps() == [("Mina", "Theo")]


def test_an_idle_panel_is_not_drawn_again_but_its_button_and_shortcut_still_work(drive):
    class Panel(Screen):
        drawn = presses = 0

        def draw(self, ui):
            ui.idle(Box(0, 0, 200, 100), self.presses, lambda box: self.paint(ui, box))

        def paint(self, ui, box):
            self.drawn += 1
            self.presses += ui.button(ui.panel(box), f"Pressed {self.presses}", key="p", id="press")

    panel = Panel()
    player = drive(panel)
    drawn = panel.drawn
    player.frames(5)
    assert panel.drawn == drawn
    player.press("p")
    player.click("press")
    player.hover((600, 600))
    assert player.texts() == ["Pressed 2"]


def test_an_idle_panel_beyond_the_windows_edge_keeps_its_shortcut(drive):
    class Beyond(Screen):
        presses = 0

        def draw(self, ui):
            ui.idle(Box(5000, -300, 200, 100), "panel", lambda box: self.paint(ui, box))

        def paint(self, ui, box):
            self.presses += ui.button(ui.panel(box), "Press", key="p")

    panel = Beyond()
    player = drive(panel)
    player.frames(3)
    player.press("p")
    assert panel.presses == 1
