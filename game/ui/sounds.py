"""Plays assets/sounds/NAME.wav. A machine with no audio device simply stays quiet."""

import sys
from pathlib import Path

import pygame
from pygame._sdl2 import audio, sdl2

from engine.folders import ASSETS


class Sounds:
    def __init__(self, folder: Path = ASSETS / "sounds") -> None:
        self.muted = False
        self.volume = 1.0
        self._folder = folder
        self._loaded: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        """Opening a device can be slow, so the window does it after its first frame."""
        try:
            if sys.platform == "win32" and not _speakers():
                return  # Windows would be asked for a device again and again, with the window frozen for seconds.
            pygame.mixer.init()
        except RuntimeError:  # pygame and its _sdl2 each have an error of their own
            return
        self._loaded = {path.stem: pygame.mixer.Sound(path) for path in self._folder.glob("*.wav")}

    def play(self, name: str, volume: float = 1.0) -> bool:
        """Says whether anything was played."""
        sound = self._loaded.get(name)
        if sound is None or self.muted:
            return False
        sound.set_volume(volume * self.volume)
        sound.play()
        return True

    def close(self) -> None:
        self._loaded = {}
        pygame.mixer.quit()


def _speakers() -> list[str]:
    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    return audio.get_audio_device_names(False)
