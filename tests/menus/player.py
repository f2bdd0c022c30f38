"""A player at an open office, for the tests of menus and boards."""

import time

import pygame
import pytest

from engine.sim.base import clock
from game.host import Host
from game.menus import files
from game.running import Request
from game.ui import Screen
from tests.driver import Driver
from tests.patience import PATIENCE


class Backdrop(Screen):
    """Stands where the main screen would, and leaves the clock to the test."""

    def __init__(self, host):
        self.host = host

    def update(self, dt):
        self.host.update()


class Player(Driver):
    def __init__(self, host, documents):
        super().__init__(host.app)
        self.host, self.documents = host, documents

    @property
    def world(self):
        return self.host.world

    def open(self, screen, **options):
        self.app.push(screen(self.host, **options))
        self.settle()

    def run(self, minutes=0, days=0):
        for _ in range(minutes * clock.MINUTE + days * clock.DAY):
            self.host.running.session.step()

    def pick(self, dropdown, option):
        self.click(dropdown)
        self.scroll_to(option, "menu")
        self.click(option)

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.settle()

    def until(self, happened):
        """For what another thread does."""
        deadline = time.monotonic() + PATIENCE
        while not happened():
            assert time.monotonic() < deadline, self.texts()
            time.sleep(0.01)
            self.frames()
        self.frames(2)

    @property
    def on_main_screen(self):
        return isinstance(self.app.top, Backdrop)


@pytest.fixture
def play(drive, tmp_path, monkeypatch):
    """`play(screen, size=, **request)` launches the game at that screen. Call it again to relaunch."""
    documents = tmp_path / "문서"
    documents.mkdir()
    monkeypatch.setattr(files, "places", lambda: {"documents": documents})
    monkeypatch.setenv("LANGUAGE", "en")
    hosts = []

    def launch(screen=None, size=(1280, 720), resume=False, **request):
        for host in hosts:
            host.close()
        host = Host(drive(size=size).app)
        hosts.append(host)
        usual = {} if resume else {"office": "sitcom", "seed": 1, "lang": "en"}
        host.launch(Request(**usual | request), lambda: Backdrop(host))
        player = Player(host, documents)
        if screen:
            player.open(screen)
        return player

    yield launch
    for host in hosts:
        host.close(save=False)
