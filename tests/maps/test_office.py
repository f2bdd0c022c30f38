"""The maps that ship with the game, and the bigger ones made for the benchmark."""

import shutil
from collections import Counter

import pygame
import pytest

from engine.folders import MAPS, ROOT
from engine.sim.space.layout import Layout
from engine.sim.space.paths import Paths
from engine.sim.state.workplace import SOFTWARE
from engine.sim.vocab.looks import Look
from game.maps import OFFICE_MAP, Scenery, check_map, load_floor, read_map
from game.sprites import doll
from tools.art.__main__ import build
from tools.art.big_map import write_big_map
from tools.check_maps import compare, read_grid

BUNDLE = read_map(OFFICE_MAP)
FLOOR = load_floor(BUNDLE)
ROOMS = {room.kind: room for room in FLOOR.rooms}
DESKS = [seat for seat in FLOOR.seats if seat.kind in ("desk", "lead_desk")]
every_map = pytest.mark.parametrize("name", ["office.tmx", "school.tmx", "hospital.tmx"])


@pytest.fixture(scope="module")
def scenery():
    return Scenery(BUNDLE)


def test_there_are_twelve_desks_and_most_show_a_face():
    assert check_map(OFFICE_MAP) == []
    assert Counter(seat.kind for seat in DESKS) == {"desk": 11, "lead_desk": 1}
    assert sum(seat.facing == "down" for seat in DESKS) > 6


def test_the_whole_team_fits_in_a_meeting_and_at_lunch_but_not_in_the_toilet():
    assert set(ROOMS) == set(SOFTWARE.room)
    places = {kind: sum(room.holds(seat.tile) for seat in FLOOR.seats) for kind, room in ROOMS.items()}
    assert min(places["meeting"], places["lounge"]) >= 10
    assert places["toilet"] == ROOMS["toilet"].capacity == 1
    assert (ROOMS["lounge"].opens, ROOMS["lounge"].closes) == (11 * 60 + 30, 20 * 60 + 30)


@every_map
def test_a_shipped_map_seats_twelve_at_work_and_ten_together(name):
    assert check_map(MAPS / name) == []
    layout = Layout(load_floor(read_map(MAPS / name)))
    assert len(layout.desks) >= 12
    assert [seat.kind for seat in layout.desks].count("lead_desk") == 1
    assert min(len(layout.shared_seats[kind]) for kind in ("meeting", "lounge")) >= 10


@every_map
def test_two_visitors_can_stand_by_every_seat(name):
    floor = load_floor(read_map(MAPS / name))
    paths = Paths(floor)
    for seat in floor.seats:
        x, y = seat.tile
        around = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy}
        assert sum(paths.connected(floor.door, tile) for tile in around & paths.open) >= 2, seat


def test_a_bundle_opens_after_its_files_are_gone(draft, scenery):
    bundle = read_map(draft.save())
    shutil.rmtree(draft.folder)
    assert load_floor(bundle) == FLOOR
    assert pygame.image.tobytes(Scenery(bundle).ground, "RGB") == pygame.image.tobytes(scenery.ground, "RGB")


@every_map
def test_furniture_hides_a_sitters_legs_and_never_the_head(name):
    bundle = read_map(MAPS / name)
    scenery = Scenery(bundle)
    for seat in Layout(load_floor(bundle)).desks:
        feet = scenery.feet(seat.tile, seat)
        rect = doll(Look(), "type", seat.facing).get_rect(midbottom=(feet.x, feet.y))
        cover = pygame.Surface(scenery.size, pygame.SRCALPHA)
        cover.blits((prop.image, prop.pos) for prop in scenery.props_over(rect, feet.depth))
        assert cover.get_at((rect.centerx, rect.bottom - 2)).a == 255, seat
        assert not cover.subsurface(rect.x + 3, rect.y, 10, 16).get_bounding_rect(), seat


def test_night_darkens_the_windows_but_leaves_every_seat_readable(scenery):
    def lit(minute):
        frame = scenery.ground.copy()
        scenery.light(minute).fall_on(frame)
        return frame

    sky = (210, 16)
    assert lit(12 * 60).get_at(sky).grayscale().r > 2 * lit(20 * 60).get_at(sky).grayscale().r
    shade = scenery.light(20 * 60).shade
    assert all(shade.get_at(scenery.feet(s.tile, s)[:2]).grayscale().r > 140 for s in FLOOR.seats)


def test_the_sun_crosses_the_floor(scenery):
    def middle(minute):
        floor = scenery.light(minute).glow.subsurface(130, 50, 200, 60)
        shaded = pygame.mask.from_threshold(floor, "black", (1, 1, 1))
        shaded.invert()
        return shaded.centroid()[0]

    assert middle(9 * 60) < middle(13 * 60) < middle(17 * 60)


@pytest.mark.parametrize("people", [2, 10, 37, 100])
def test_a_generated_map_has_a_desk_and_a_lunch_seat_for_everyone(people, tmp_path):
    write_big_map(people, path := tmp_path / "big.tmx")
    assert check_map(path) == []
    floor = load_floor(read_map(path))
    lounge = next(room for room in floor.rooms if room.kind == "lounge")
    assert sum("desk" in seat.kind for seat in floor.seats) == people
    assert sum(lounge.holds(seat.tile) for seat in floor.seats) >= people


def test_the_shipped_art_is_what_the_art_tool_draws(tmp_path):
    def content(file):
        if file.suffix == ".png":
            return pygame.image.tobytes(pygame.image.load(file), "RGBA")
        return file.read_bytes().replace(b"\r\n", b"\n")

    build(tmp_path)
    for file in tmp_path.rglob("*.*"):
        assert content(file) == content(ROOT / file.relative_to(tmp_path)), file.name


def test_shortest_walks_agree_with_breadth_first_search(tmp_path):
    (grid := tmp_path / "grid.csv").write_text("0,0,0,1,0\n1,1,0,1,0\n0,0,0,1,0\n", encoding="utf-8")
    result = compare(read_grid(grid, None), pairs=200)
    assert result.disagreements == 0
    assert 0 < result.unreachable < result.pairs
