"""Plays assets/sounds/NAME.wav. A machine with no audio device simply stays quiet."""

from pathlib import Path

import pygame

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
            pygame.mixer.init()
        except pygame.error:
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
