import pygame
import pytest

from game.ui import ROW, Screen


class Form(Screen):
    def __init__(self):
        self.name = self.bio = self.secret = ""
        self.sent = []
        self.pauses = 0

    def draw(self, ui):
        page = ui.screen.centred(200, 300)
        self.pauses += ui.key("space")
        self.name = ui.field(page.cut_top(ROW, 4), self.name, id="name", limit=20, autofocus=True)
        self.bio = ui.field(page.cut_top(60, 4), self.bio, id="bio", multiline=True)
        self.secret = ui.field(page.cut_top(ROW), self.secret, id="secret", password=True)
        if ui.submitted("name"):
            self.sent.append(self.name)


@pytest.fixture
def form():
    return Form()


@pytest.fixture
def player(drive, form):
    return drive(form)


def test_caret_selection_and_undo(player, form):
    player.type("Mina Cho")
    player.press("ctrl+shift+left")
    player.type("Park")
    player.press("home", "delete", "end", "left", "backspace")
    assert form.name == "ina Pak"
    player.press("ctrl+z", "ctrl+z")
    assert form.name == "Mina Park"


def test_the_mouse_selects_by_dragging_and_by_double_click(player, form):
    player.type("Mina Cho")
    box = player.find("name")
    player.drag((box.x + 7 + player.ui.text_width("Mina"), box.centery), (box.right + 50, box.centery))
    player.type(" Kim")
    assert form.name == "Mina Kim"
    player.click((box.x + 16, box.centery), times=2)
    player.type("Theo")
    assert form.name == "Theo Kim"


def test_a_paste_is_cleaned_and_cut_to_the_limit(player, form):
    pygame.scrap.put_text("one\ntwo\x07" + "!" * 30)
    player.press("ctrl+v")
    assert form.name == "one two" + "!" * 13
    assert player.sees("20/20")


def test_cut_tab_and_paste_in_one_burst(player, form):
    player.type("민아")
    player.press("ctrl+a", "ctrl+x", "tab", "ctrl+v", "enter", "ctrl+v")
    assert (form.name, form.bio) == ("", "민아\n민아")
    player.press("up", "home")
    player.type("조")
    assert form.bio == "조민아\n민아"


def test_a_password_is_never_drawn_or_copied(player, form):
    pygame.scrap.put_text("before")
    player.fill("secret", "hunter2")
    player.press("ctrl+a", "ctrl+c")
    assert form.secret == "hunter2"
    assert not player.sees("hunter2")
    assert pygame.scrap.get_text() == "before"


def test_shortcuts_wait_until_the_field_is_left(player, form):
    player.press("space")
    assert form.pauses == 0
    player.press("escape", "space")
    assert form.pauses == 1


def test_space_and_enter_wait_for_the_syllable_that_they_end(player, form):
    player.type("안")
    player.compose("녕")
    assert player.sees("안녕") and form.name == "안"
    player.type(" ")
    player.type("녕")
    player.compose("응")
    player.press("enter")
    assert form.sent == []
    player.type("응")
    assert form.sent == ["안녕 응"]


def test_backspace_belongs_to_the_input_method_while_it_composes(player, form):
    player.type("민")
    player.compose("아")
    player.press("backspace")
    assert form.name == "민"


def test_clicking_away_keeps_the_open_syllable(player, form):
    player.compose("민")
    player.click("bio")
    assert (form.name, form.bio) == ("민", "")


def test_an_arrow_moves_the_caret_after_the_syllable_lands(player, form):
    player.compose("아")
    player.press("left")
    player.type("아민")
    assert form.name == "민아"


@pytest.mark.parametrize(
    ("arrives", "meant"),
    [
        ("ㄱㅏ나", "가나"),
        ("ㅎㅏㄴ글", "한글"),
        ("ㅇㅘ", "와"),
        ("ㅋㅋㅠ", "ㅋㅋㅠ"),
        ("아 ㅇㅏ", "아 ㅇㅏ"),
        ("aㅏ", "aㅏ"),
    ],
)
def test_a_first_syllable_that_arrives_in_pieces_is_put_together(player, form, arrives, meant):
    player.type(arrives)
    player.click("bio")
    player.type(arrives)
    assert (form.name, form.bio) == (meant, meant)
