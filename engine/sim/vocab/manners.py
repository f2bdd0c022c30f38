"""The manners of speech. Each has its own lines, in assets/lines/<language>/manners/."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal

from engine.sim.vocab.ids import Id, declared
from engine.sim.vocab.qualities import Quality


@dataclass(frozen=True, slots=True)
class About:
    suits: tuple[Quality, ...]  # the first weighs most
    _: KW_ONLY
    from_age: int = 0
    for_leads: bool = True
    commercial: bool = False  # it would sound wrong on a ward, so only a player can give it to someone there


Manner = Annotated[
    Annotated[Literal["old_school"], About(("proud", "worker", "hot_tempered", "impress"), from_age=38)]
    | Annotated[Literal["bright_side"], About(("mediate", "tactful", "socialite", "forgiving"))]
    | Annotated[Literal["stoic"], About(("worker", "anxious", "care", "discreet"))]
    | Annotated[Literal["punster"], About(("joke", "slacker", "forgiving"))]
    | Annotated[Literal["apologetic"], About(("shy", "anxious", "mz_newbie"), for_leads=False)]
    | Annotated[Literal["jargon"], About(("impress", "ambitious", "proud"), commercial=True)]
    | Annotated[Literal["carer"], About(("care", "kind", "romantic"))]
    | Annotated[Literal["deadpan"], About(("verify", "blunt", "discreet", "calm"))]
    | Annotated[Literal["by_the_book"], About(("coast", "mz_newbie", "blunt", "calm"), for_leads=False)]
    | Annotated[Literal["newsbringer"], About(("gossip", "instigate", "socialite"))]
    | Annotated[Literal["dramatic"], About(("romantic", "hot_tempered", "instigate", "socialite"))]
    | Annotated[Literal["sporty"], About(("ambitious", "hot_tempered", "joke", "mediate"))],
    Id("manner"),
]
MANNERS: dict[Manner, About] = declared(Manner)
