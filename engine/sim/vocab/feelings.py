"""Emotion tags. A tag decides how important a memory is, and which way a scene moves a person."""

from typing import NamedTuple


class Feeling(NamedTuple):
    importance: int  # 1 to 10
    liking: float  # change in affinity for whoever caused it
    stress: float

    @property
    def valence(self) -> int:
        """1 if it is pleasant, -1 if it is not, 0 if it is neither."""
        return (self.stress < 0) - (self.stress > 0)

    @property
    def mood(self) -> tuple[str, ...]:
        """As phrasebook tags."""
        return {1: ("good",), -1: ("bad",), 0: ()}[self.valence]


FEELINGS = {
    "neutral": Feeling(2, 0.3, 0),
    "amused": Feeling(3, 1.5, -1.5),
    "tired": Feeling(3, -0.5, 1.5),
    "happy": Feeling(4, 2.5, -2),
    "curious": Feeling(4, 1, 0),
    "annoyed": Feeling(4, -4, 3),
    "worried": Feeling(5, -0.5, 4),
    "grateful": Feeling(5, 5, -4),
    "proud": Feeling(5, 2, -3),
    "guilty": Feeling(5, 0, 3),
    "embarrassed": Feeling(6, -4, 5),
    "jealous": Feeling(6, -4, 5),
    "relieved": Feeling(6, 7, -7),
    "fluttered": Feeling(6, 3, -3),
    "shocked": Feeling(7, -2, 3),
    "hurt": Feeling(7, -9, 8),
    "angry": Feeling(8, -11, 9),
    "in_love": Feeling(9, 8, -15),
    "heartbroken": Feeling(10, -10, 22),
}
