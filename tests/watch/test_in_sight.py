"""Nothing is drawn over a face or a name that the player is meant to see."""

from itertools import count

import pygame
import pytest
from pygame import Rect, Vector2

from engine.sim.base import clock
from engine.sim.vocab.looks import Look
from engine.store.clips import clip_of
from game.ui import Screen
from game.watch import balloons, tags
from game.watch.bubbles import Bubble
from game.watch.clips.panels import Panels
from game.watch.clips.sheet import Sheet
from game.watch.clips.storyboard import Storyboard
from game.watch.moments import posing
from game.watch.moments.description import Actor, BigMoment, Shot
from game.watch.moments.playback import Playback
from game.watch.moments.stagings import STAGINGS
from game.watch.moments.theatre import Theatre
from game.watch.story import Line


class Drawn(Screen):
    def __init__(self, draw):
        self.draw = draw


def face_pixels_hidden(scenery, figure):
    figure.animate(0, 0, 0)
    head = pygame.mask.from_surface(figure.sprite.subsurface(2, 2, 12, 14))
    corner = Vector2(figure.rect.move(2, 2).topleft)
    over = scenery.props_over(figure.rect, figure.depth)
    return sum(head.overlap_area(pygame.mask.from_surface(prop.image), prop.pos - corner) for prop in over)


@pytest.mark.parametrize("office", ["startup", "school", "hospital"])
@pytest.mark.parametrize("crowded", [False, True])
def test_no_furniture_hides_either_face_of_a_big_moment_at_any_seat(watch, office, crowded):
    player = watch(office=office)
    layout, scenery = player.world.layout, player.viewing.stage.scenery
    shot, floor = Shot("rejection", ("a", "b"), "", turned=True), set(layout.paths.open)
    for x, y in layout.seat_at:
        around = floor & {(x + across, y + down) for across in range(-3, 4) for down in range(-3, 4)} - {(x, y)}
        for beside in around & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}:
            tiles = {"a": beside, "b": (x, y)} | {str(tile): tile for tile in around - {beside} if crowded}
            moment = BigMoment({who: Actor(who, Look(), tile) for who, tile in tiles.items()}, [shot], 600)
            moment = posing.in_the_open(moment, shot, scenery, layout)
            assert len({actor.tile for actor in moment.actors.values()}) == len(tiles)
            for figure in posing.posed(moment, shot, STAGINGS["rejection"].ending, scenery, layout)[:2]:
                assert not face_pixels_hidden(scenery, figure), (beside, (x, y))


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_a_strip_hides_neither_speaker_nor_listener_behind_its_words_or_portraits(watch, monkeypatch, lang):
    player = watch(office="startup", ticks=clock.DAY - 1, lang=lang)
    past, room, checked = player.host.cinema._past(1), Panels._room, count()

    def looked_at(panels, ui, box, above, panel, seconds, covers):
        room(panels, ui, box, above, panel, seconds, covers)
        camera, figures = panels._camera, panels._projector.figures
        if moment := panels._pictured(panel):
            figures = posing.posed(moment, panel.shot, panel.tableau, player.viewing.stage.scenery, player.world.layout)
        for figure in figures:
            if figure.who in panel.people[: 1 if panel.line and panel.line.channel in ("chat", "thought") else 2]:
                eyes = camera.origin + Vector2(figure.end.x, figure.end.y - 13) * camera.scale
                assert not (box.collidepoint(eyes) and any(cover.collidepoint(eyes) for cover in covers)), panel
                assert box.collidepoint(eyes) or figure.who != panel.people[0], panel
                next(checked)

    monkeypatch.setattr(Panels, "_room", looked_at)
    for line in {line["scene"]: line for line in player.lines()}.values():
        board = Storyboard(past, clip_of(past.entries, line))
        panels, sheet = Panels(board, player.viewing.stage.scenery), Sheet()
        for panel in board.panels:
            panels.draw(sheet.ui, sheet.cut(panels.height(sheet.ui, panel, False)), panel, False)
    assert next(checked) > 100


@pytest.mark.parametrize("rows", range(-5, 6))
def test_the_portraits_do_not_hide_whom_a_moment_is_about(watch, rows):
    player = watch(size=(1024, 600))
    tiles = {"first": (12, 10), "second": (13, 10 + rows), "third": (20, 10)}
    actors = {who: Actor(who, Look(), tile) for who, tile in tiles.items()}
    playback = Playback(BigMoment(actors, [Shot("notice", tuple(actors), "Well.")], 600))
    theatre = Theatre(player.viewing.stage, player.world.layout)
    playback.advance(1.5)
    player.app.push(Drawn(lambda ui: theatre.draw(ui, ui.screen.inset(0, 40), playback)))
    player.frames()
    lens, head = theatre._lens, theatre._figures[0].rect.top
    top, chin = (lens.origin[1] + (head + down) * lens.scale for down in (0, 15))
    assert lens.view.top <= top and chin <= player.find("third").top - 64


def test_everyone_in_a_moments_panel_is_named(watch):
    player = watch()
    layout = player.world.layout
    actors = {f"p{n}": Actor(f"Name{n}", Look(), seat.tile) for n, seat in enumerate(layout.desks[:5])}
    playback = Playback(BigMoment(actors, [Shot("notice", tuple(actors), "Well.")], 600))
    theatre = Theatre(player.viewing.stage, layout)
    playback.advance(1.5)
    player.app.push(Drawn(lambda ui: theatre.draw(ui, ui.screen, playback)))
    player.frames()
    assert all(player.sees(actor.name) for actor in actors.values())


def painted_by(player, draw):
    def on_blank(ui):
        ui.surface.fill("magenta")
        draw(ui)

    player.app.push(Drawn(on_blank))
    player.frames()
    mask = pygame.mask.from_threshold(player.ui.surface, "magenta", (1, 1, 1))
    mask.invert()
    return lambda rect: mask.overlap_area(pygame.Mask(rect.size, fill=True), rect.topleft)


@pytest.mark.parametrize("neighbours", [(-1,), (1,), (-1, 1)])
def test_a_speakers_mark_keeps_off_the_faces_beside_them(watch, neighbours):
    player = watch(ticks=clock.HOUR)
    person, place = player.world.present()[0], Rect(300, 300, 32, 48)
    others = {f"n{side}": place.move(32 * side, 0) for side in neighbours}
    painted = painted_by(player, lambda ui: tags.sign(ui, "storm", person, {person.id: place} | others, 2, True, 0))
    assert not any(painted(other.inflate(-8, -8)) for other in others.values())
    assert bool(painted(place.inflate(200, 200))) == (len(others) == 1)


@pytest.mark.parametrize("zoom", [1, 2, 4])
@pytest.mark.parametrize("channel", ["say", "thought"])
@pytest.mark.parametrize("aside", [0, 10, -20])
def test_a_bubble_below_its_speaker_leaves_their_name_whole(watch, zoom, channel, aside):
    player = watch()
    who, head = next(iter(player.world.people)), Rect(300, 4, 16 * zoom, 17 * zoom)
    tag = Rect(head.centerx - 25 + aside, head.y + 24 * zoom + 1, 50, 20)
    bubble, placed = Bubble(Line(1, 1, "09:00", channel, who, None, "greet", "open", "Good morning, all.")), []
    view = Rect(head.centerx - 90, 0, 180, 600)
    painted = painted_by(
        player, lambda ui: placed.extend(balloons.draw(ui, player.world, [bubble], {who: head}, view, [], {who: tag}))
    )
    assert placed[0][1].top > tag.bottom and not painted(tag)
