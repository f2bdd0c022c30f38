"""What a person is like: one type, one drive and a few traits."""

from typing import Annotated, Literal

from engine.sim.vocab.ids import Id, declared

PersonType = Annotated[Literal["worker", "slacker", "socialite", "mz_newbie"], Id("type")]
Drive = Annotated[Literal["instigate", "mediate", "joke", "verify", "impress", "care", "coast"], Id("drive")]
Trait = Annotated[
    Literal[
        "tactful", "blunt", "gossip", "discreet", "hot_tempered", "calm", "anxious",
        "romantic", "shy", "ambitious", "kind", "proud", "forgiving", "dishonest",
    ],
    Id("trait"),
]  # fmt: skip
# Each with how much readier to speak it makes someone.
Talkativeness = (
    Annotated[Literal["very_quiet"], -2]
    | Annotated[Literal["quiet"], -1]
    | Annotated[Literal["average"], 0]
    | Annotated[Literal["chatty"], 1]
)
Quality = PersonType | Drive | Trait

TYPES: tuple[PersonType, ...] = tuple(declared(PersonType))
DRIVES: tuple[Drive, ...] = tuple(declared(Drive))
TRAITS: tuple[Trait, ...] = tuple(declared(Trait))
TALKATIVENESS: dict[Talkativeness, int] = declared(Talkativeness)


def talk_tag(talkativeness: Talkativeness) -> Talkativeness:
    """The very quiet have the lines of the quiet."""
    return "quiet" if talkativeness == "very_quiet" else talkativeness
