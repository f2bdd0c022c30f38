"""What the map shows over real days: bubbles, faces, and rooms decked for an occasion."""

import pytest
from pygame import Rect

from engine.sim.base import clock
from engine.sim.levers.inputs import Gift
from engine.sim.person.remembering import remember
from engine.sim.vocab.happenings import Happening
from game.watch import cast
from game.watch.decor import decor
from game.watch.figures import figures


def face(place):
    """From the brow to the chin, standing or seated: rows 8 to 15 of a doll's 24."""
    return Rect(place.x + place.w // 8, place.y + place.h // 3, place.w * 3 // 4, place.h // 3)


@pytest.mark.parametrize(
    ("office", "lang", "size", "speed"), [("startup", "en", (1280, 720), 4), ("hospital", "ko", (1024, 600), 2)]
)
def test_no_bubble_covers_a_speakers_face_and_nobody_has_two(watch, office, lang, size, speed):
    player = watch(office=office, lang=lang, size=size)
    v, floor, seen, crowded, drawn = player.viewing, player.parts.floor, set(), 0, None
    v.pace.run(speed)
    while player.world.day == 1:
        player.screen.update(0.25)
        if player.world.cups and v.bubbles.showing:
            player.host.running.session.do(Gift(v.bubbles.showing[0].line.speaker))
        speakers = [bubble.line.speaker for bubble in v.bubbles.showing]
        assert len(speakers) == len(set(speakers))
        # Drawing takes the time, so it is done only when a bubble or a speaker has changed.
        if drawn != (drawn := [(b.line.number, player.world.people[b.line.speaker].tile) for b in v.bubbles.showing]):
            player.frames(1, 0)
            faces = [face(floor.places[bubble.line.speaker]) for bubble in v.bubbles.showing]
            assert all(rect.inflate(6, 6).collidelist(faces) < 0 for _, rect in floor.balloons)
            seen |= {bubble.line.number for bubble, _ in floor.balloons}
            crowded += len(floor.balloons) > 1
    assert len(seen) > 40 and crowded > 10


def test_a_face_shows_what_has_just_happened_and_then_how_they_are(watch):
    player = watch(ticks=clock.HOUR)
    world, person = player.world, player.world.present()[0]

    def mood():
        return next(f.mood for f in figures(world, player.viewing.stage.scenery, {}) if f.who == person.id)

    person.causes = {"workload": 60}
    remember(world, person, Happening("got_coffee", person.id), "fluttered")
    assert mood() == "shy"
    world.tick += cast.FEELING_SHOWS + 1
    assert mood() == "tired"


@pytest.mark.parametrize("office", ["startup", "school", "hospital"])
@pytest.mark.parametrize("doing", ["party", "meet"])
def test_the_room_of_a_party_or_a_meeting_is_decked_for_as_long_as_it_lasts(watch, office, doing):
    world = watch(office=office).world
    room = next(kind for kind in world.workplace.rooms_for[doing] if kind in world.layout.shared_seats)
    tile = world.layout.shared_seats[room][0].tile
    assert decor(world.layout, [(tile, doing)], 0)
    assert not decor(world.layout, [(tile, "eat")], 0)
