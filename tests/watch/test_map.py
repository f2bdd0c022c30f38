import pygame

from engine.sim.base import clock
from engine.sim.person.stress import WARNING
from game.watch.figures import figures
from game.watch.stage import Stage


def posed(player):
    v = player.viewing
    found = figures(v.world, v.stage.scenery, {})
    for figure in found:
        figure.animate(v.world.tick, v.pace.between, v.pace.motion)
    return sorted(found, key=lambda figure: figure.depth)


def painted(player, stage):
    surface = pygame.Surface((1280, 720))
    stage.paint(surface, player.viewing.camera, 600, posed(player), {})
    return surface


def test_people_leave_no_trace_of_where_they_were(watch):
    player = watch(ticks=clock.tick_at(1, 11 * 60 + 58))
    stage = Stage(player.viewing.stage.scenery)
    for _ in range(40):
        player.frames(1, dt=0.2)
        kept = painted(player, stage)
    fresh = painted(player, Stage(stage.scenery))
    assert pygame.image.tobytes(kept, "RGB") == pygame.image.tobytes(fresh, "RGB")


def test_a_walker_moves_between_ticks(watch):
    player = watch()
    assert player.until(lambda: any(figure.pose == "walk" for figure in posed(player)), 60)
    walker = next(figure.who for figure in posed(player) if figure.pose == "walk")
    tick, places = player.world.tick, set()
    for _ in range(6):
        player.frames(1, dt=0.03)
        places.add(player.parts.floor.places[walker].topleft)
    assert player.world.tick == tick
    assert len(places) >= 4


def test_someone_near_the_limit_has_a_storm_cloud_and_says_so_under_the_mouse(watch):
    player = watch(ticks=400)
    player.press("space")
    person = player.viewing.sufferer
    person.causes = {"deadline": WARNING + 5}
    player.wait(0.5)
    assert player.viewing.signs.over(person, player.world, player.viewing.now) == "storm"
    player.hover(player.parts.floor.places[person.id].center)
    assert player.sees("About to snap")


def test_trouble_with_saving_is_shown_while_the_office_runs_on(watch, tmp_path):
    save = tmp_path / "office.town"
    player = watch(save=save)
    save.unlink()
    save.mkdir()
    player.host.running.save()
    tick = player.world.tick
    player.wait(0.5)
    assert player.sees("The office is not being saved")
    assert player.world.tick > tick
