"""Emotion tags. A tag decides how important a memory is, and which way a scene moves a person."""

from typing import NamedTuple


class Feeling(NamedTuple):
    importance: int  # 1 to 10
    valence: int  # -2 to 2


FEELINGS = {
    "neutral": Feeling(2, 0),
    "amused": Feeling(3, 1),
    "tired": Feeling(3, -1),
    "happy": Feeling(4, 1),
    "curious": Feeling(4, 0),
    "annoyed": Feeling(4, -1),
    "worried": Feeling(5, -1),
    "grateful": Feeling(5, 2),
    "proud": Feeling(5, 1),
    "guilty": Feeling(5, -1),
    "embarrassed": Feeling(6, -1),
    "jealous": Feeling(6, -1),
    "relieved": Feeling(6, 2),
    "fluttered": Feeling(6, 2),
    "shocked": Feeling(7, 0),
    "hurt": Feeling(7, -2),
    "angry": Feeling(8, -2),
    "in_love": Feeling(9, 2),
    "heartbroken": Feeling(10, -2),
}
