import signal
import wave

import pygame
import pytest

from engine.sim.base.text import BadInput
from game.ui import App, Screen, Sounds


class Office(Screen):
    def __init__(self, each_frame=lambda: None):
        self.each_frame, self.seconds, self.closings = each_frame, 0, 0

    def update(self, dt):
        self.seconds += dt
        self.each_frame()

    def on_close(self):
        self.closings += 1


class Card(Screen):
    overlay = True


def test_the_office_runs_on_under_a_card(drive):
    office = Office()
    drive(office, Card()).frames(3, dt=1)
    assert office.seconds > 3


@pytest.mark.parametrize(
    "stop",
    [
        lambda: pygame.event.post(pygame.Event(pygame.QUIT)),
        lambda: signal.raise_signal(signal.SIGINT),
        lambda: signal.raise_signal(signal.SIGTERM),
    ],
)
def test_every_way_of_quitting_closes_each_screen_once(drive, stop):
    beneath, office = Office(), Office(stop)
    drive(beneath).app.push(office)
    office.app.run()
    assert (beneath.closings, office.closings) == (1, 1)


def test_bad_input_becomes_a_notice_in_the_players_language(drive):
    def refuse():
        raise BadInput("No such file.", "파일이 없습니다.")

    assert drive(Office(refuse), lang="ko").texts() == ["파일이 없습니다."]


@pytest.mark.parametrize(
    ("size", "wanted", "scale"),
    [
        ((1280, 720), None, 1),
        ((1920, 1010), None, 1.5),
        ((2560, 1440), None, 2),
        ((1920, 1080), 1, 1),
        ((1920, 1080), 2, 1.5),
    ],
)
def test_the_scale_follows_the_window_and_never_leaves_too_little_room(drive, size, wanted, scale):
    player = drive(Office(), scale=wanted)
    player.resize(size)
    assert player.ui.scale == scale


def test_the_wrong_pygame_is_explained(monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    with pytest.raises(BadInput, match="pygame-ce"):
        App()


def test_sounds_obey_mute_and_need_no_device(tmp_path, monkeypatch):
    with wave.open(str(tmp_path / "ding.wav"), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(bytes(200))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds = Sounds(tmp_path)
    sounds.open()
    assert sounds.play("ding")
    sounds.muted = True
    assert not sounds.play("ding")
    sounds.close()

    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    silent = Sounds(tmp_path)
    silent.open()
    assert not silent.play("ding")
