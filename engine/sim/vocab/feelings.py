"""Emotion tags. A tag decides how important a memory is, and which way a scene moves a person."""

from typing import Annotated, Literal, NamedTuple

from engine.sim.vocab.ids import Id, declared
from engine.sim.vocab.pictures import Face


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


Emotion = Annotated[
    Annotated[Literal["neutral"], Feeling(2, 0.3, 0)]
    | Annotated[Literal["amused"], Feeling(3, 1.5, -1.5)]
    | Annotated[Literal["tired"], Feeling(3, -0.5, 1.5)]
    | Annotated[Literal["happy"], Feeling(4, 2.5, -2)]
    | Annotated[Literal["curious"], Feeling(4, 1, 0)]
    | Annotated[Literal["annoyed"], Feeling(4, -4, 3)]
    | Annotated[Literal["worried"], Feeling(5, -0.5, 4)]
    | Annotated[Literal["grateful"], Feeling(5, 5, -4)]
    | Annotated[Literal["proud"], Feeling(5, 2, -3)]
    | Annotated[Literal["guilty"], Feeling(5, 0, 3)]
    | Annotated[Literal["embarrassed"], Feeling(6, -4, 5)]
    | Annotated[Literal["jealous"], Feeling(6, -4, 5)]
    | Annotated[Literal["relieved"], Feeling(6, 7, -7)]
    | Annotated[Literal["fluttered"], Feeling(6, 3, -3)]
    | Annotated[Literal["shocked"], Feeling(7, -2, 3)]
    | Annotated[Literal["hurt"], Feeling(7, -9, 8)]
    | Annotated[Literal["angry"], Feeling(8, -11, 9)]
    | Annotated[Literal["in_love"], Feeling(9, 8, -15)]
    | Annotated[Literal["heartbroken"], Feeling(10, -10, 22)],
    Id("feeling"),
]

FEELINGS: dict[Emotion, Feeling] = declared(Emotion)
_SHOWN_AS: dict[Face, tuple[Emotion, ...]] = {
    "happy": ("amused", "happy", "grateful", "proud", "relieved"),
    "sad": ("worried", "guilty", "hurt"),
    "angry": ("annoyed", "jealous", "angry"),
    "shy": ("embarrassed", "fluttered"),
    "tired": ("tired",),
    "shocked": ("shocked",),
    "smitten": ("in_love",),
    "crying": ("heartbroken",),
}
# The rest do not show.
FACE_OF: dict[Emotion, Face] = {feeling: face for face, feelings in _SHOWN_AS.items() for feeling in feelings}
