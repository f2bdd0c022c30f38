"""What a person is after. It steers what they do and which threads find them, and can be won or lost."""

from typing import Annotated, Literal

from engine.sim.vocab.ids import Id, declared
from engine.sim.vocab.qualities import Quality


def _suits(*qualities: Quality) -> tuple[Quality, ...]:
    return qualities


# Each with the sort of person who has it where an office file does not say.
Ambition = Annotated[
    Annotated[Literal["promotion"], _suits("ambitious", "impress", "proud")]
    | Annotated[Literal["recognition"], _suits("worker", "verify", "hot_tempered")]
    | Annotated[Literal["security"], _suits("anxious", "mz_newbie", "discreet")]
    | Annotated[Literal["love"], _suits("romantic", "shy")]
    | Annotated[Literal["belonging"], _suits("socialite", "mediate", "care", "gossip")]
    | Annotated[Literal["ease"], _suits("coast", "slacker", "calm")]
    | Annotated[Literal["escape"], _suits("joke", "blunt")],
    Id("ambition"),
]

AMBITIONS: dict[Ambition, tuple[Quality, ...]] = declared(Ambition)
