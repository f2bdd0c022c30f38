"""The window draws only when something has changed. These play through `App.step`, as `App.run` does."""

import pygame
import pytest

from engine.sim.base import clock
from engine.store import autosave, shelf
from game.ui import Screen
from game.ui.waking import GLANCE, LINGER
from tests.driver import DT
from tools.mock_server import MockServer


def drawn(player, seconds):
    """Lets that long pass, and counts the frames that were drawn."""
    count = 0
    for _ in range(round(seconds / DT)):
        before = player.ui.record
        player.app.step(DT)
        count += player.ui.record is not before
    return count


def is_stale(player):
    """Whether drawing now would change the picture."""
    shown = pygame.image.tobytes(player.ui.surface, "RGB")
    player.app.frame(0)
    return shown != pygame.image.tobytes(player.ui.surface, "RGB")


def stays_fresh(player, seconds):
    stale = []
    for _ in range(round(seconds / 0.25)):
        drawn(player, 0.25)
        stale.append(is_stale(player))
    return not any(stale)


@pytest.fixture
def paused(watch):
    def open_office(**request):
        player = watch(ticks=600, **request)
        assert player.until(lambda: player.viewing.bubbles.showing, 60)
        player.press("space")
        drawn(player, 5)
        # A long line takes longer to read, and the end of its reading time wakes the window once.
        assert player.until(lambda: all(bubble.read for bubble in player.viewing.bubbles.showing), 30)
        drawn(player, 1)
        return player

    return open_office


def test_a_running_office_is_drawn_on_every_other_frame_while_someone_walks(watch):
    player = watch()
    assert player.until(lambda: any(len(p.path) > 6 and p.came_from != p.tile for p in player.world.present()), 60)
    assert drawn(player, 1) >= 30


def test_a_running_office_in_which_nobody_walks_is_drawn_less_often(watch):
    player = watch(ticks=600)
    counts = [drawn(player, 1) for _ in range(20)]
    assert 9 <= min(counts) <= 15


@pytest.mark.parametrize("key", ["", "]", "g", "r", "b", "d", "i", "e", "o", ",", "k", "ctrl+e", "ctrl+r"])
def test_a_paused_office_rests_whatever_is_open(paused, key):
    player = paused()
    player.press(*filter(None, [key]))
    drawn(player, 1)
    assert drawn(player, 2) <= (20 if key in ("e", "o", "i") else 2)  # dolls that move, and a caret


@pytest.mark.parametrize("key", ["e", "o"])
def test_dolls_stand_still_until_the_player_comes_back(paused, key):
    player = paused()
    player.press(key)
    drawn(player, LINGER + 1)
    assert drawn(player, 2) <= 2 and not is_stale(player)
    player.post(pygame.MOUSEMOTION, pos=(1, 1))
    drawn(player, 1)
    assert drawn(player, 2) >= 8


def test_a_sign_of_work_goes_on_in_a_window_left_alone(drive):
    class Busy(Screen):
        def draw(self, ui):
            ui.label(ui.screen, str(ui.beat(3, lasting=True)))

    player = drive(Busy())
    drawn(player, LINGER + 1)
    assert drawn(player, 2) == pytest.approx(6, abs=1)


def test_input_is_answered_in_the_same_frame(paused):
    player = paused()
    player.post(pygame.MOUSEMOTION, pos=player.find("pause").center)
    assert drawn(player, DT) == 1
    drawn(player, 0.5)
    assert player.sees("[Space]")


def test_a_toast_comes_and_goes_on_time(paused):
    player = paused()
    player.ui.toast("Hello")
    drawn(player, DT)
    assert player.sees("Hello")
    drawn(player, 3.4)
    assert not player.sees("Hello")


@pytest.mark.parametrize("change", ["coffee", "glide", "caret"])
def test_what_moves_in_a_pause_is_never_stale_and_comes_to_rest(paused, monkeypatch, change):
    monkeypatch.setattr("game.ui.waking.GLANCE", 1000)
    player = paused()
    if change == "glide":
        player.viewing.visit(player.viewing.sufferer.id)
    else:
        player.press("c" if change == "coffee" else "i")
    assert stays_fresh(player, 6)
    assert drawn(player, 2) <= (5 if change == "caret" else 0)


@pytest.mark.parametrize(
    ("key", "target", "click"),
    [("", "pause", False), ("g", "close", False), ("b", "close", True), (",", "한국어", True), ("]", "page.ask", True)],
)
def test_what_the_mouse_does_in_a_pause_shows_whole(paused, monkeypatch, key, target, click):
    monkeypatch.setattr("game.ui.waking.GLANCE", 1000)
    player = paused()
    player.press(*filter(None, [key]))
    drawn(player, 3)
    before, pos = player.texts(), player.find(target).center
    player.post(pygame.MOUSEMOTION, pos=pos)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) if click else ():
        player.post(kind, pos=pos, button=1)
    drawn(player, 1)
    assert player.texts() != before and not is_stale(player)
    player.post(pygame.WINDOWLEAVE)
    drawn(player, 1)
    assert not is_stale(player)


def test_an_uncovered_window_is_drawn_at_once(paused, monkeypatch):
    monkeypatch.setattr("game.ui.waking.GLANCE", 1000)
    player = paused()
    assert drawn(player, 1) == 0
    player.post(pygame.WINDOWEXPOSED)
    assert drawn(player, DT) == 1


def test_a_models_answer_arrives_in_a_pause(paused, monkeypatch):
    monkeypatch.setattr("game.ui.waking.GLANCE", 1000)
    with MockServer(delay=0.2) as server:
        player = paused(model=server.choice())
        player.press("]")
        player.click("page.ask")
        player.click("ask.self")
        player.parts.card._asking._interviews[player.viewing.selected].wait()
        drawn(player, 0.5)
        assert player.sees("What came to mind") and not is_stale(player)


def test_a_screen_that_changes_without_saying_so_still_shows_it(drive):
    class Sign(Screen):
        text = "Before"

        def draw(self, ui):
            ui.label(ui.screen, self.text)

    player = drive(sign := Sign())
    drawn(player, 1)
    sign.text = "After"
    drawn(player, GLANCE + DT)
    assert player.texts() == ["After"]


def test_a_screen_that_reads_the_time_is_drawn_on_every_frame(drive):
    class Watch(Screen):
        def draw(self, ui):
            ui.label(ui.screen, f"{ui.time:.2f}")

    assert drawn(drive(Watch()), 2) == 120


@pytest.mark.parametrize(
    ("away", "back"), [(pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED), (pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN)]
)
def test_out_of_sight_the_office_runs_at_its_speed_and_is_not_drawn(watch, away, back):
    player = watch(ticks=400)
    player.ui.toast("Hello")
    player.post(away)
    assert drawn(player, 10) == 0
    assert player.world.tick - 400 == pytest.approx(10 * clock.TICKS_PER_SECOND, abs=1)
    player.post(back)
    assert drawn(player, DT) == 1 and player.sees("Hello")


def test_out_of_sight_the_office_is_still_saved(watch, monkeypatch):
    player = watch(ticks=400)
    path = player.host.path
    monkeypatch.setattr(autosave, "INTERVAL", 0)
    player.host.running.save()
    player.host.running.session.step()
    player.post(pygame.WINDOWMINIMIZED)
    drawn(player, 1)
    player.host.close(save=False)
    assert shelf.load(path).state.world.tick > 400


def test_the_display_is_never_kept_awake_even_while_the_window_opens(drive, monkeypatch):
    def init(start=pygame.display.init):
        start()
        allowed.append(pygame.display.get_allow_screensaver())

    allowed = []
    pygame.display.quit()
    monkeypatch.delenv("SDL_VIDEO_ALLOW_SCREENSAVER", raising=False)
    monkeypatch.setattr(pygame.display, "init", init)
    drive()
    assert set(allowed) == {True} and pygame.display.get_allow_screensaver()


def test_typing_in_a_dialog_does_not_redraw_the_panels_under_it(paused, monkeypatch):
    player, draws = paused(), []
    player.press("i")
    player.type("Cake")
    monkeypatch.setattr(player.parts.feed, "draw", lambda *_: draws.append(1))
    player.type(" at four")
    assert player.sees("Cake at four") and not draws
