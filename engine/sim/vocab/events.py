"""The kinds of event that the rules log. A player's move declares its own, beside its effect."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal, Union

from engine.sim.vocab.ids import declared
from engine.sim.vocab.pictures import Icon


@dataclass(frozen=True, slots=True)
class About:
    # Each takes in those before it. What is `big` gets a notice and a place in the recap, and stops a skip.
    shown_in: Literal["log", "transcript", "feed", "big"]
    icon: Icon | None = None
    _: KW_ONLY
    overhead: Icon | None = None  # over people's heads, if not `icon`
    over: Literal["first", "both", "the_rest"] = "both"  # of its `people`
    inward: bool = False  # a thought tells it best
    by_player: bool = False
    career: bool = False  # the chronicle tells it in the career of the first of its `people`
    pair: bool = False  # and this in the history of the first two
    unproven: bool = False  # its text is an idea in someone's head, and must not read as something that happened


EventKind = Union[  # noqa: UP007
    Annotated[Literal["office"], About("log")],
    Annotated[Literal["day_end"], About("log")],
    Annotated[Literal["tool"], About("log")],
    Annotated[Literal["reading"], About("log")],
    Annotated[Literal["plan"], About("log")],
    Annotated[Literal["exchange"], About("log")],
    Annotated[Literal["spoken_to"], About("log")],
    Annotated[Literal["credited"], About("transcript", "cup")],
    Annotated[Literal["request"], About("transcript")],
    Annotated[Literal["reflection"], About("transcript", "idea", over="first")],
    Annotated[Literal["move_refused"], About("feed", by_player=True)],
    Annotated[Literal["joined"], About("big", career=True)],
    Annotated[Literal["promoted"], About("feed", "sparkle", career=True)],
    Annotated[Literal["left"], About("big", career=True)],
    Annotated[Literal["warning"], About("feed", "storm", inward=True)],
    Annotated[Literal["jealousy"], About("feed", "anger", over="first", inward=True)],
    Annotated[Literal["friendship"], About("feed", "note", pair=True)],
    Annotated[Literal["mishap"], About("feed", "sweat")],
    Annotated[Literal["claim"], About("feed", "whisper", over="first", inward=True)],
    Annotated[Literal["promise"], About("feed", "note", over="first")],
    Annotated[Literal["apology"], About("feed", "sweat", over="first", pair=True)],
    Annotated[Literal["stepped_out"], About("feed")],
    Annotated[Literal["notice"], About("big", "exclaim", career=True)],
    Annotated[Literal["verdict"], About("feed", "exclaim")],
    Annotated[Literal["skipped_overtime"], About("feed")],
    Annotated[Literal["left_early"], About("feed")],
    Annotated[Literal["dilemma"], About("feed", "question", over="first")],
    Annotated[Literal["decision"], About("feed", "idea", over="first")],
    Annotated[Literal["hindsight"], About("feed", "thought", over="first", inward=True)],
    Annotated[Literal["overtime_off"], About("big", "sparkle", over="the_rest")],
    Annotated[Literal["overtime"], About("big", overhead="storm", over="the_rest")],
    Annotated[Literal["outburst"], About("big", "anger", over="first", pair=True)],
    Annotated[Literal["conflict"], About("big", "storm", pair=True)],
    Annotated[Literal["reconciliation"], About("big", "sparkle", pair=True)],
    Annotated[Literal["confession"], About("big", "heart", pair=True)],
    Annotated[Literal["crush"], About("big", "heart", over="first", inward=True, pair=True)],
    Annotated[Literal["breakup"], About("big", "broken_heart", pair=True)],
    Annotated[Literal["went_public"], About("big", "heart", pair=True)],
    Annotated[Literal["leak"], About("big", "exclaim")],
    Annotated[Literal["found_out"], About("big", "exclaim", pair=True)],
    Annotated[Literal["gathering"], About("big", "cake")],
    Annotated[Literal["project"], About("big")],
    Annotated[Literal["thread"], About("big")],
    Annotated[Literal["mark"], About("feed", "sparkle", over="first", career=True)],
    Annotated[Literal["ambition"], About("feed", over="first", career=True)],
    Annotated[Literal["award"], About("big", "sparkle", career=True)],
    Annotated[Literal["outlook"], About("big", "sweat", career=True)],
    Annotated[Literal["season"], About("big")],
    Annotated[Literal["wish_answered"], About("big")],
    Annotated[Literal["epilogue"], About("feed", career=True)],
    Annotated[Literal["informal"], About("big", "note", pair=True)],
]

RULE_EVENTS: dict[str, About] = declared(EventKind)
