"""The names that a bond can go by."""

from dataclasses import dataclass
from typing import Annotated, Literal

from engine.sim.vocab.ids import Id, declared
from engine.sim.vocab.pictures import Icon


@dataclass(frozen=True, slots=True, kw_only=True)
class About:
    affinity: int  # where an office file gives none
    drama: int  # the higher, the sooner it is told
    sign: str = ""  # in an exported page
    icon: Icon | None = None  # over their head, when the other is near
    mutual: bool = False  # one cannot be in it alone
    dating: bool = False
    romantic: bool = False


BondState = Annotated[
    Annotated[Literal["colleague"], About(affinity=50, drama=0)]
    | Annotated[Literal["friend"], About(affinity=70, drama=1, sign="☺")]
    | Annotated[Literal["close_friend"], About(affinity=85, drama=3, sign="★")]
    | Annotated[Literal["mentor"], About(affinity=70, drama=2, sign="✎")]
    | Annotated[Literal["wary"], About(affinity=35, drama=4, sign="△")]
    | Annotated[Literal["rival"], About(affinity=30, drama=5, sign="▲")]
    | Annotated[Literal["feud"], About(affinity=12, drama=9, sign="✖", icon="anger", mutual=True)]
    | Annotated[Literal["crush"], About(affinity=78, drama=7, sign="♡", icon="heart", romantic=True)]
    | Annotated[
        Literal["secret_couple"],
        About(affinity=88, drama=10, sign="❥", icon="heart", mutual=True, dating=True, romantic=True),
    ]
    | Annotated[
        Literal["couple"], About(affinity=88, drama=8, sign="♥", icon="heart", mutual=True, dating=True, romantic=True)
    ]
    | Annotated[Literal["ex"], About(affinity=38, drama=6, sign="÷", icon="broken_heart", mutual=True, romantic=True)],
    Id("state"),
]

STATES: dict[BondState, About] = declared(BondState)
BOND_STATES = tuple(STATES)
DATING = tuple(state for state, about in STATES.items() if about.dating)
MUTUAL = tuple(state for state, about in STATES.items() if about.mutual)
DISLIKED, LIKED = 40, 65  # affinity
