"""A few quiet sounds, synthesised from fading sine waves and noise."""

import random
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 22_050
Samples = NDArray[np.float64]


def _notes(seconds: float, ring: float, *notes: tuple[float, float], overtone: float = 2.0) -> Samples:
    """Struck notes, each a start time and a pitch, that die away over about `ring` seconds."""
    now = np.arange(int(seconds * RATE)) / RATE
    sound = np.zeros_like(now)
    for start, pitch in notes:
        age = np.maximum(now - start, 0)
        tone = np.sin(2 * np.pi * pitch * age) + 0.25 * np.sin(2 * np.pi * pitch * overtone * age)
        sound += tone * np.minimum(age / 0.003, 1) * np.exp(-4 * age / ring)
    return sound


def _breath(seconds: float) -> Samples:
    dice = random.Random(1)
    noise = np.array([dice.random() - 0.5 for _ in range(int(seconds * RATE))])
    hiss = np.convolve(np.diff(noise, prepend=0), np.hanning(7), "same")
    two_syllables: Samples = np.sin(np.linspace(0, 2 * np.pi, len(hiss))) ** 2
    return hiss * two_syllables


def _meow(seconds: float) -> Samples:
    """A pitch that rises and falls, and whose overtones close like a mouth."""
    along = np.linspace(0, 1, int(seconds * RATE))
    phase = 2 * np.pi * np.cumsum(560 + 330 * np.sin(np.pi * along**0.7) - 120 * along) / RATE
    voice: Samples = np.sin(phase) + (1 - along) * (0.7 * np.sin(2 * phase) + 0.4 * np.sin(3 * phase))
    return voice * np.sin(np.pi * along)


def _crash(seconds: float) -> Samples:
    """A fist on a desk, and a sour chord after it."""
    dice = random.Random(2)
    now = np.arange(int(seconds * RATE)) / RATE
    rattle = np.convolve([dice.random() - 0.5 for _ in now], np.hanning(24), "same") * np.exp(-22 * now)
    thud = 2.5 * np.sin(2 * np.pi * 110 * now * (1 - 0.4 * now)) * np.exp(-12 * now)
    return np.asarray(rattle + thud + _notes(seconds, 0.7, (0.14, 196), (0.14, 277), (0.14, 294), overtone=3))


def _tune(step: float, ring: float, *pitches: float, chord: tuple[float, ...] = ()) -> Samples:
    """Notes one after another, and then a chord."""
    notes = [(index * step, pitch) for index, pitch in enumerate(pitches)]
    return _notes(1.45, ring, *notes, *((len(pitches) * step, pitch) for pitch in chord))


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sounds = {
        "click": (0.16, _notes(0.05, 0.03, (0, 1100))),
        "blip": (0.12, _notes(0.08, 0.07, (0, 520), overtone=3)),
        "whisper": (0.09, _breath(0.36)),
        "coffee": (
            0.16,
            _notes(0.4, 0.09, (0, 2350), (0.07, 3020), (0.16, 2640), (0.21, 3400), overtone=2.7),
        ),
        "meow": (0.14, _meow(0.45)),
        "arcade": (0.14, _notes(0.5, 0.12, (0, 784), (0.07, 988), (0.14, 1319), (0.26, 1568), overtone=3)),
        "chat": (0.18, _notes(0.4, 0.22, (0, 988), (0.09, 1319))),
        "notice": (0.24, _notes(0.9, 0.5, (0, 523), (0.09, 659), (0.18, 784), (0.27, 1047))),
        "phase": (0.16, _notes(1.2, 0.9, (0, 659), (0.28, 523))),
        "heartbeat": (0.28, _notes(1.3, 0.16, (0, 98), (0.18, 82), (0.7, 98), (0.88, 82), overtone=3)),
        "love": (0.24, _tune(0.07, 0.9, 523, 659, 784, 988, 1175, 1319, chord=(784, 1047, 1568))),
        "wedding": (0.24, _notes(1.45, 0.7, (0, 392), (0.3, 523), (0.53, 523), *((0.62, p) for p in (330, 392, 523)))),
        "sorrow": (0.2, _tune(0.22, 0.9, 659, 587, 523, chord=(220, 330, 440))),
        "crash": (0.28, _crash(1.0)),
        "omen": (0.22, _tune(0.3, 1.0, 294, chord=(147, 220, 349))),
        "farewell": (0.2, _tune(0.19, 0.8, 392, 523, 494, 523, chord=(392, 523, 659))),
        "fanfare": (0.26, _tune(0.11, 0.6, 392, 392, 523, 659, 784, 659, chord=(523, 659, 784, 1047))),
    }
    for name, (peak, sound) in sounds.items():
        # Ending on silence avoids a pop.
        fade = np.minimum(np.linspace(5, 0, len(sound)), 1)
        samples = np.round(sound * fade * peak * 32767 / np.abs(sound).max()).astype("<i2")
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(samples.tobytes())
