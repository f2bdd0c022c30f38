"""Every consideration has one of these names, so that the player can be told which weighed most."""

from typing import Annotated, Literal, Union

from engine.sim.vocab.ids import Id, declared

Reason = Annotated[
    Union[  # noqa: UP007
        Annotated[Literal["whim"], "no special reason"],
        Annotated[Literal["likes"], "likes the listener"],
        Annotated[Literal["dislikes"], "does not like the listener"],
        Annotated[Literal["stress"], "is under stress"],
        Annotated[Literal["deadline"], "the deadline is pressing"],
        Annotated[Literal["grudge"], "holds something against someone"],
        Annotated[Literal["gratitude"], "owes the listener a kindness"],
        Annotated[Literal["memory"], "remembers something that happened"],
        Annotated[Literal["insight"], "has thought it over and reached a conclusion"],
        Annotated[Literal["planned"], "planned to do this today"],
        Annotated[Literal["decided"], "a model decided it"],
        Annotated[Literal["written"], "a model gave them the line"],
        Annotated[Literal["promise"], "gave their word"],
        Annotated[Literal["character"], "is that kind of person"],
        Annotated[Literal["duty"], "it comes with the job"],
        Annotated[Literal["juicy"], "the news is too good to keep"],
        Annotated[Literal["suspicion"], "suspects something"],
        Annotated[Literal["hunt"], "is set on getting to the bottom of something"],
        Annotated[Literal["rumour"], "cannot stop thinking about a rumour"],
        Annotated[Literal["crush"], "has a crush"],
        Annotated[Literal["love"], "is in love"],
        Annotated[Literal["guilt"], "feels bad about something"],
        Annotated[Literal["concern"], "is worried about someone"],
        Annotated[Literal["busy"], "has too much work already"],
        Annotated[Literal["rank"], "cannot say no to a senior"],
        Annotated[Literal["jealousy"], "is jealous"],
        Annotated[Literal["occasion"], "the moment calls for it"],
        Annotated[Literal["clash"], "has other plans at that time"],
        Annotated[Literal["not_my_job"], "the role lacks the tool for it"],
        Annotated[Literal["knew"], "already knew"],
        Annotated[Literal["loyalty"], "is loyal to the person being discussed"],
        Annotated[Literal["secrecy"], "has a secret to protect"],
        Annotated[Literal["last_word"], "wanted the last word"],
        Annotated[Literal["ambition"], "it is what they have been after"],
        Annotated[Literal["coffee"], "was sent a coffee"],
        Annotated[Literal["advice"], "was advised by a small inner voice"],
        Annotated[Literal["seat"], "the player, in their seat, chose it"],
        Annotated[Literal["idea"], "an idea came out of nowhere"],
    ],
    Id("reason"),
]

REASONS: dict[Reason, str] = declared(Reason)
