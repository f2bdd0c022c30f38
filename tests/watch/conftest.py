import pytest

from engine.store.log import Search
from game.host import Host
from game.running import Request
from game.settings import Settings
from game.watch import WatchScreen


class Player:
    """Someone at the window. It is a Driver that also knows where people and bubbles are."""

    def __init__(self, driver, host, screen):
        self._driver, self.host, self.screen = driver, host, screen

    def __getattr__(self, name):
        return getattr(self._driver, name)

    @property
    def parts(self):
        return self.screen.parts

    @property
    def viewing(self):
        return self.screen.parts.viewing

    @property
    def world(self):
        return self.host.world

    def lines(self, **search):
        return [record for _, record in self.host.running.log(Search(**(search or {"types": ["line"]})))]

    def until(self, happened, seconds, dt=0.25):
        """Watches for at most that many real seconds."""
        for _ in range(round(seconds / dt)):
            if happened():
                return True
            self.frames(1, dt)
        return bool(happened())

    def click_person(self, who):
        self.click(self.parts.floor.places[who].center)


@pytest.fixture
def watch(drive):
    """`watch(ticks=, size=, lang=, hints=, big_moments=, **request)` opens an office that has run that long."""
    hosts = []

    def open_office(ticks=0, size=(1280, 720), lang="en", hints=False, big_moments=False, **request):
        driver = drive(size=size, lang=lang)
        host = Host(driver.app, Settings(hints_seen=not hints, big_moments=big_moments))
        hosts.append(host)
        screen = WatchScreen(host)
        host.launch(Request(**{"seed": 1, "lang": lang} | request), lambda: screen)
        for _ in range(ticks):
            host.running.session.step()
        driver.frames(2)
        return Player(driver, host, screen)

    yield open_office
    for host in hosts:
        host.close(save=False)
