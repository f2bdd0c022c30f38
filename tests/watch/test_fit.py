from itertools import combinations

import pygame
import pytest

from engine.sim.base import clock
from game.watch.card import PAGES
from tools.art.big_map import write_big_map

SIZES = [(1280, 720), (1920, 1080), (1024, 600)]


def tour(player):
    """Stops at every tab of the feed, an open "why", and every page of a card."""
    player.press("space")
    for key in ("f4", "f3", "f2", "f1"):
        player.press(key)
        yield key
    player.press("w")
    yield "why"
    player.press("]")
    for page in (page for row in PAGES for page in row):
        player.click(f"page.{page}")
        yield page


def office_file(folder, names):
    path = folder / "office.toml"
    path.write_text("".join(f'[[people]]\nname = "{name}"\n' for name in names), encoding="utf-8")
    return str(path)


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("size", SIZES)
def test_nothing_is_clipped_or_overlaps(watch, lang, size):
    player = watch(ticks=clock.tick_at(1, 11 * 60), size=size, lang=lang, hints=True)
    for stop in tour(player):
        assert (stop, player.clipped(), player.overlaps()) == (stop, [], [])


@pytest.mark.parametrize(
    ("lang", "name"), [("en", "Wolfeschlegelsteinhausen Bergerdorff"), ("ko", "황보김수한무거북이와두루미")]
)
def test_the_longest_names_are_shortened_and_nothing_else_is(watch, tmp_path, lang, name):
    office = office_file(tmp_path, [f"{letter}{name}" for letter in "ABCD"])
    player = watch(office=office, ticks=clock.tick_at(1, 11 * 60), lang=lang)
    for stop in tour(player):
        assert (stop, player.overlaps()) == (stop, [])
        assert [text for text in player.clipped() if name[2:8] not in text] == []


@pytest.mark.parametrize(("lang", "speed"), [("en", "1"), ("ko", "3")])
def test_bubbles_keep_their_rules_through_a_busy_lunch(watch, lang, speed):
    player = watch(ticks=clock.tick_at(1, 11 * 60 + 50), lang=lang)
    player.press(speed)
    view, seen = player.find("map"), set()
    for frame in range(1200):
        if frame >= 240 and len(seen) >= 8:  # a minute, and longer if little was said aloud in it
            break
        player.frames(1, dt=0.25)
        floor = player.parts.floor
        faces = [pygame.Rect(place.topleft, (place.w, place.h // 2)) for place in floor.places.values()]
        assert len(floor.balloons) == len(player.viewing.bubbles.showing)
        assert len({bubble.line.scene for bubble, _ in floor.balloons}) <= 2
        assert all(view.contains(rect) and rect.collidelist(faces) < 0 for _, rect in floor.balloons)
        assert not any(a.colliderect(b) for (_, a), (_, b) in combinations(floor.balloons, 2))
        seen |= {bubble.line.number for bubble, _ in floor.balloons}
    assert len(seen) >= 8


def test_the_roster_holds_two_people(watch, tmp_path):
    player = watch(office=office_file(tmp_path, ["Ann", "Bo"]), ticks=400)
    assert all(player.has(f"roster.{who}") for who in player.world.people)
    assert not player.has("roster.more")


def test_the_roster_pages_through_a_hundred(watch, tmp_path):
    write_big_map(100, tmp_path / "big.tmx")
    player = watch(office=office_file(tmp_path, [f"P{n}" for n in range(100)]), map=tmp_path / "big.tmx")
    player.press("space")
    met = set()
    for _ in range(12):
        met |= {who for who in player.world.people if player.has(f"roster.{who}")}
        if player.has("roster.more"):
            player.click("roster.more")
    assert met == set(player.world.people)


def test_the_wheel_zooms_and_a_drag_pans_without_leaving_the_map(watch):
    player = watch()
    camera = player.viewing.camera
    assert camera.seen.size == camera.size
    player.scroll("map", -1)
    assert camera.zoom == 3
    player.drag((100, 300), (900, 600))
    assert camera.origin == camera.view.topleft
    assert player.viewing.selected is None


def test_people_who_swap_places_in_the_roster_leave_no_trace_on_each_other(watch, tmp_path):
    player = watch(office=office_file(tmp_path, ["Ann", "Bo", "Maximiliana"]), ticks=400)
    player.press("space")
    people = list(player.world.people.values())

    def picture():
        cells = [player.find(f"roster.{person.id}") for person in people]
        return pygame.image.tobytes(player.ui.surface.subsurface(cells[0].unionall(cells)), "RGB")

    for levels in ((30, 20, 10), (30, 31, 32)):
        for person, level in zip(people, levels, strict=True):
            person.causes.clear()
            person.causes["workload"] = level
        player.viewing.gauges.aim(player.world)  # as a tick or a move would
        player.wait(2, dt=1 / 30)
    after_sliding = picture()
    for lang in ("ko", "en"):  # which draws everything afresh
        player.host.change(language=lang)
        player.frames(3)
    assert picture() == after_sliding
