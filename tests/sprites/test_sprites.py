import wave
from dataclasses import replace

import numpy as np
import pygame
import pytest

from engine.folders import ASSETS
from engine.sim.space.floor import STEPS
from engine.sim.vocab.looks import CHOICES, Look
from game.sprites import FRAMES, MARKS, MOODS, doll, icon, mark, portrait
from tools.art.palette import STAND_INS

EVERY_CHOICE = [replace(Look(), **{field: value}) for field, values in CHOICES.items() for value in values]


def different(pictures):
    return len({pygame.image.tobytes(picture, "RGBA") for picture in pictures})


@pytest.mark.parametrize("field", CHOICES)
def test_every_choice_of_look_shows(field):
    looks = [replace(Look(), **{field: value}) for value in CHOICES[field]]
    for facing in STEPS:
        assert different(doll(look, "stand", facing) for look in looks) == len(looks)
    if field != "bottom":
        assert different(map(portrait, looks)) == len(looks)


def test_scrubs_have_trousers_to_match():
    assert different(doll(Look(outfit="scrubs", bottom=colour), "stand", "down") for colour in ("red", "navy")) == 1


def test_everyone_can_strike_every_pose_and_no_part_is_left_undyed():
    stand_ins = [pygame.Color(f"#{step}") for ramp in STAND_INS.values() for step in ramp.split()]
    capped = [Look(hair=hair, accessory="cap") for hair in CHOICES["hair"]]
    for look in EVERY_CHOICE + capped:
        pictures = [doll(look, pose, way, n) for pose in FRAMES for way in STEPS for n in range(FRAMES[pose])]
        assert {picture.size for picture in pictures} == {(16, 24)}
        pixels = b"".join(pygame.image.tobytes(picture, "RGBA") for picture in (*pictures, portrait(look)))
        undyed = np.frombuffer(b"".join(map(bytes, stand_ins)), np.uint32)
        assert not np.isin(np.frombuffer(pixels, np.uint32), undyed).any()


@pytest.mark.parametrize("pose", [pose for pose, frames in FRAMES.items() if frames > 1])
def test_a_pose_with_frames_moves_from_every_side(pose):
    for facing in STEPS:
        assert different(doll(Look(), pose, facing, frame) for frame in range(FRAMES[pose])) > 1, facing
        assert doll(Look(), pose, facing, FRAMES[pose]) is doll(Look(), pose, facing, 0)


def test_every_mood_shows_even_behind_glasses():
    faces = [portrait(Look(accessory="glasses"), mood) for mood in MOODS]
    assert different(faces) == len(MOODS)
    assert {face.size for face in faces} == {icon().size} == {(32, 32)}


@pytest.mark.parametrize("facing", ["down", "right"])
def test_every_mood_shows_on_the_map(facing):
    assert different(doll(Look(), "stand", facing, mood=mood) for mood in MOODS) == len(MOODS)


def test_marks_are_distinct_and_narrower_than_a_person():
    assert different(map(mark, MARKS)) == len(MARKS)
    assert max(max(mark(name).size) for name in MARKS) <= 13


@pytest.mark.parametrize("name", sorted(path.stem for path in (ASSETS / "sounds").glob("*.wav")))
def test_a_sound_is_short_and_quiet_and_ends_without_a_pop(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        assert len(samples) < 1.5 * file.getframerate()
    assert 0.05 < np.abs(samples).max() / 32768 < 0.3
    assert samples[-1] == 0
