"""The small view, the window's remembered shape, and what is read after the first frame."""

import threading

import pytest

from engine.office import incidents, library
from engine.sim.base import clock
from game import window
from game.host import Host
from game.running import Request
from game.settings import load_settings
from game.ui import App, Screen
from game.ui.placement import CORNER, SMALLEST_CORNER
from game.watch import WatchScreen
from game.watch.corner import CornerView
from tests.patience import PATIENCE


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_office_runs_on_in_the_corner_and_the_window_comes_back(watch, lang):
    player = watch(ticks=clock.HOUR, lang=lang)
    player.click("corner")
    assert player.app.window.size == CORNER and player.app.placement.in_corner
    assert player.until(lambda: player.viewing.bubbles.showing, 60)
    assert not player.clipped()
    player.click("pause")
    player.click("enlarge")
    assert player.app.window.size == (1280, 720) and player.has("settings") and player.viewing.pace.paused
    assert player.app.placement.shape.size is None


def test_the_smallest_corner_goes_to_whoever_speaks(watch):
    player = watch(ticks=clock.HOUR)
    player.press("v")
    player.resize(SMALLEST_CORNER)
    player.viewing.camera.pan((999, -999))
    assert player.until(lambda: player.viewing.camera.following, 120)
    player.press("space")
    player.wait(2)
    assert player.viewing.in_view(player.viewing.camera.following)


def test_another_screen_gets_the_whole_window(watch):
    player = watch()
    player.press("v")
    player.app.push(Screen())
    player.frames()
    assert player.app.window.size == (1280, 720)
    player.app.pop()
    player.frames()
    assert isinstance(player.app.top, CornerView) and player.app.window.size == CORNER


def test_the_next_window_opens_as_the_last_was_left(monkeypatch):
    def enlarge(app, dt):
        app.frame(1)
        app.window.size = (1024, 700)
        app.frame(1)
        app.placement.set_full_screen(True)
        app.quit()

    def look(app, dt):
        seen.append(app.placement.shape.full_screen)
        app.placement.set_full_screen(False)
        app.frame(0)
        seen.append(app.window.size)
        app.quit()

    seen = []
    for sitting in (enlarge, look):
        monkeypatch.setattr(App, "step", sitting)
        window.play(Request(seed=1, lang="en"))
    assert seen == [True, (1024, 700)] and not load_settings().full_screen


def test_the_first_frame_waits_for_no_incident_and_the_office_waits_for_them_all(drive, monkeypatch):
    read, disk = [], threading.Event()

    def load(path):
        read.append(path)
        assert disk.wait(PATIENCE)
        return incidents.load_incident(path)

    monkeypatch.setattr(library, "load_incident", load)
    monkeypatch.setattr(library, "shipped_library", library.shipped_library.__wrapped__)
    player = drive()
    host = Host(player.app)
    host.launch(Request(seed=1, lang="en"), lambda: WatchScreen(host))
    player.frames(dt=0)
    assert player.has("pause") and read == []
    host.running.read_ahead()
    player.wait(1)
    assert host.world.tick == 0
    disk.set()
    while not host.world.tick:
        player.frames()
    assert len(read) >= len(host.world.library.incidents) > 0
    host.close()
