"""How a day is spent, and what makes it stressful."""

from typing import Annotated, Literal

from engine.sim.vocab.ids import Id, declared

# How someone means to spend half a day.
Mode = Annotated[Literal["focus", "mingle", "coast"], Id("mode")]

# A plan is blocks of activities, and each is carried out as short actions.
ActionKind = Annotated[
    Literal[
        "type",
        "read",
        "think",
        "browse",
        "water",
        "toilet",
        "coffee",
        "breathe",
        "eat",
        "meet",
        "party",
        "leave",
        "attend",
    ],
    Id("action"),
]


def _actions(*kinds: ActionKind) -> tuple[ActionKind, ...]:
    return kinds


Activity = Annotated[
    Annotated[Literal["work"], _actions("type", "read", "think", "browse", "water", "toilet")]
    | Annotated[Literal["overtime"], _actions("type", "read", "think", "browse")]
    | Annotated[Literal["break"], _actions("coffee")]
    | Annotated[Literal["cool_off"], _actions("breathe")]
    | Annotated[Literal["lunch"], _actions("eat")]
    | Annotated[Literal["desk_lunch"], _actions("eat")]
    | Annotated[Literal["meeting"], _actions("meet")]
    | Annotated[Literal["party"], _actions("party")]
    | Annotated[Literal["out"], _actions("leave")]
    | Annotated[Literal["home"], _actions("leave")],
    Id("activity"),
]

Cause = Annotated[
    Literal["deadline", "workload", "overtime", "criticism", "conflict", "heartache", "secret", "personal", "rumour"],
    Id("cause"),
]

MODES: tuple[Mode, ...] = tuple(declared(Mode))
ACTION_KINDS: tuple[ActionKind, ...] = tuple(declared(ActionKind))
ACTIONS: dict[Activity, tuple[ActionKind, ...]] = declared(Activity)
STRESS_CAUSES: tuple[Cause, ...] = tuple(declared(Cause))

# How a weekend is spent.
Pastime = Literal["hobby", "bed", "errands", "work", "holiday"]
