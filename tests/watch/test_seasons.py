import pygame
import pytest

from engine.sim.base import calendar, clock
from engine.sim.base.text import LANGS
from engine.sim.base.weather import WEATHERS
from engine.sim.story import seasons
from game import boards
from game.ui.layout import SMALLEST
from game.watch.stage import Stage


def painted(stage, camera, *weather):
    surface = pygame.Surface((1280, 720))
    stage.set_weather(*weather)
    stage.paint(surface, camera, 600, [], {})
    return pygame.image.tobytes(surface, "RGB")


def test_every_season_and_weather_looks_different(watch):
    v = watch().viewing
    days = [*((season, "fair") for season in calendar.SEASONS), *(("winter", weather) for weather in WEATHERS)]
    assert len({painted(v.stage, v.camera, *day, 0) for day in days}) == len(set(days))


def test_snow_falls_with_time_and_leaves_no_trace(watch):
    v = watch().viewing
    first, same, later = (painted(v.stage, v.camera, "winter", "snow", seconds) for seconds in (0, 0, 3))
    assert first == same != later
    assert later == painted(Stage(v.stage.scenery), v.camera, "winter", "snow", 3)


def near_the_finale(player, money, reputation):
    world = player.world
    world.tick = clock.tick_at(calendar.SEASON, clock.OPENING)
    world.company.money, world.company.reputation = money, reputation
    world.company.warned = True
    world.project.deadline_day = calendar.SEASON + 5
    while world.minute < seasons.RESULT_AT:
        player.host.running.session.step()


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize(("money", "reputation", "waits"), [(60, 50, False), (2, 10, True)])
def test_the_finale_opens_once_and_only_a_closure_stops_time(watch, lang, money, reputation, waits):
    player = watch(lang=lang, size=SMALLEST)
    near_the_finale(player, money, reputation)
    assert player.until(lambda: isinstance(player.app.top, boards.SeasonBoard), 40)
    player.frames(2)
    tick = player.world.tick
    player.frames(8, 0.25)
    assert (player.world.tick == tick) == waits
    player.click("season.go_on")
    while player.world.day == calendar.SEASON:
        player.host.running.session.step()
    player.frames(3)
    assert player.app.top is player.screen
