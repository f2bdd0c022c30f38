"""The ids of the player's moves: what they can nudge someone to do, why someone will not, wish for, and poke."""

from typing import Annotated, Literal

from engine.sim.vocab.ids import declared
from engine.sim.vocab.reasons import Reason

# One that is an act has that act's id.
NudgeId = Literal[
    "praise", "comfort", "apologise", "confront", "flirt", "confess",
    "keep_quiet", "refuse_overtime", "go_home", "file_complaint",
]  # fmt: skip


def _for(reason: Reason) -> Reason:
    return reason


# Why someone shakes off a nudge. Each has lines of its own, and stands beside the reason that "why" gives.
Balk = (
    Annotated[Literal["mood", "just_did", "no_cause", "seems_fine", "no_secret", "not_tired"], _for("whim")]
    | Annotated[Literal["proud", "shy", "gentle", "gossip", "diligent"], _for("character")]
    | Annotated[Literal["dislikes", "no_feelings", "out_of_bounds"], _for("dislikes")]
    | Annotated[Literal["grudge", "sore"], _for("grudge")]
    | Annotated[Literal["fond"], _for("likes")]
    | Annotated[Literal["turned_down"], _for("memory")]
    | Annotated[Literal["rank"], _for("rank")]
    | Annotated[Literal["attached"], _for("love")]
    | Annotated[Literal["spoken_for"], _for("knew")]
    | Annotated[Literal["heart_elsewhere"], _for("character")]
    | Annotated[Literal["deadline"], _for("deadline")]
)

WishId = Literal["stays", "leaves", "promoted", "couple", "friends", "no_overtime", "thrive"]
Thing = Literal["cat", "arcade", "coffee_machine"]

NUDGE_IDS: tuple[NudgeId, ...] = tuple(declared(NudgeId))
BALKS: dict[Balk, Reason] = declared(Balk)
THINGS: tuple[Thing, ...] = tuple(declared(Thing))
