"""The player's turn as one of the staff. That person is like any other, but for who answers their questions."""

from dataclasses import dataclass

from engine.sim.base import clock
from engine.sim.state.scene import Move

ATTENTION = 90 * clock.MINUTE  # after the player's last move, for which the person starts nothing by themselves


@dataclass(frozen=True, slots=True, kw_only=True)
class Errand:
    """What the player has picked, until both people are free for it."""

    move: Move
    words: str = ""  # typed, in place of the opening line
    until: int  # tick


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    """Someone has spoken to the player."""

    scene: int
    opening: int  # the beat in which they did
    outcomes: tuple[str, ...]  # as they stood before it: hearing news would make it old news
    since: int  # tick
    until: int  # when the person's own mind answers


@dataclass(slots=True, kw_only=True)
class Sitting:
    who: str
    moved: int  # the tick of the player's last move
    errand: Errand | None = None
    question: Question | None = None
