import pygame
import pytest

from engine.sim import rules
from engine.store import shelf
from game import window
from game.recovery import Apology, Recovery
from game.running import Request
from game.ui import Screen
from game.watch import WatchScreen, topbar


def fail(*_):
    raise RuntimeError("a fault")


class Page(Screen):
    overlay = True


@pytest.fixture
def guarded(watch):
    def open_office(**request):
        player = watch(ticks=400, **request)
        player.app.on_error = Recovery(player.host)
        return player

    return open_office


def saved_tick(path):
    return shelf.load(path).state.world.tick


def kinds(player):
    return [type(screen) for screen in player.app.screens]


def reports(home):
    return "".join(file.read_text(encoding="utf-8") for file in home.glob("crash-*.txt"))


PROVOKE = {
    "update": lambda player: None,
    "draw": lambda player: None,
    "on_drop": lambda player: player.post(pygame.DROPFILE, file="office.toml"),
    "lets_quit": lambda player: player.post(pygame.QUIT),
    "on_close": lambda player: setattr(player.app.top, "update", lambda dt: player.app.pop()),
}


@pytest.mark.parametrize("method", PROVOKE)
def test_an_error_in_a_screen_saves_the_office_and_returns_to_it(guarded, home, method):
    player, page = guarded(), Page()
    running = player.host.running
    setattr(page, method, fail)
    player.app.push(page)
    PROVOKE[method](player)
    player.settle()
    assert kinds(player) == [WatchScreen, Apology] and player.host.running is running
    assert saved_tick(player.host.path) == (tick := player.world.tick) >= 400
    assert "a fault" in reports(home) and player.sees(str(next(home.glob("crash-*.txt"))))
    assert player.sees("Your office is saved") and not player.sees("a fault")
    player.click("error.ok")
    player.wait(1)
    assert kinds(player) == [WatchScreen] and player.world.tick > tick


def test_without_a_handler_the_error_is_raised(drive):
    page = Page()
    page.draw = fail
    with pytest.raises(RuntimeError):
        drive(page)


@pytest.mark.parametrize("cut_short", ["tick", "move"])
def test_a_half_changed_office_goes_back_to_its_last_save_and_waits(guarded, monkeypatch, cut_short):
    player = guarded(lang="ko")
    player.press("space")
    player.host.running.save()
    tick, cups = player.world.tick, player.world.cups

    def half_way(world):
        world.cups = 99
        fail()

    with monkeypatch.context() as patch:
        patch.setattr(rules, "play_reflexes", half_way)
        player.press("space" if cut_short == "tick" else "c")
        player.wait(1)
    assert player.sees("마지막으로 저장한 때로") and not player.clipped()
    player.press("enter")
    player.wait(1)
    assert kinds(player) == [WatchScreen] and player.has("일시 정지")
    assert (player.world.tick, player.world.cups) == (tick, cups)
    assert shelf.load(player.host.path).state.world.cups == cups


def test_nothing_of_the_broken_frame_lingers(guarded):
    class Form(Page):
        def draw(self, ui):
            body, _ = ui.dialog("Form", 300, 200)
            ui.field(body.cut_top(24), "", id="name", autofocus=True)
            rows = ui.rows(body, "list", range(50), 20)
            for _ in rows:
                if ui.typing:
                    fail()

    player = guarded()
    player.app.push(Form())
    player.frames(5)
    player.press("enter", "space")
    assert player.app.top.parts.viewing.pace.paused
    assert player.ui.surface.get_clip() == player.ui.surface.get_rect()


def test_an_office_screen_that_keeps_failing_is_saved_and_left(monkeypatch, home):
    save, shown, draw = home / "office.town", [], Apology.draw
    real_bar = topbar.draw

    def bar(ui, rect, v):
        return fail() if v.world.tick else real_bar(ui, rect, v)

    def read_and_agree(apology, ui):
        draw(apology, ui)
        shown.append(len(apology.app.screens))
        apology.close()

    monkeypatch.setattr(topbar, "draw", bar)
    monkeypatch.setattr(Apology, "draw", read_and_agree)
    with pytest.raises(RuntimeError):
        window.play(Request(save=save, seed=1, lang="en"))
    assert shown == [1] and saved_tick(save) > 0
    assert reports(home).count("RuntimeError: a fault") == 3
