"""What a person is after. It steers what they do and which threads find them, and can be won or lost."""

from typing import Annotated, Literal

from engine.sim.base.text import Text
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
# How it is told when each is won, and when it is given up.
WON: dict[Ambition, Text] = {
    "promotion": Text("{who} got the longed-for step up", "{who:이} 승진의 꿈을 이뤘/이루셨"),
    "recognition": Text("{who} got some recognition at last", "{who:이} 드디어 인정을 받았/받으셨"),
    "security": Text("{who} felt safe in the job at last", "{who:이} 드디어 자리 걱정을 덜었/더셨"),
    "love": Text("{who} found love at last", "{who:이} 그토록 바라던 사랑을 찾았/찾으셨"),
    "belonging": Text("{who} felt at home here at last", "{who:이} 드디어 마음 붙일 사람들을 얻었/얻으셨"),
    "ease": Text("{who} got an easier life at last", "{who:이} 그토록 바라던 여유를 찾았/찾으셨"),
    "escape": Text("{who} found a way out at last", "{who:이} 드디어 여기서 벗어날 길을 찾았/찾으셨"),
}
LOST: dict[Ambition, Text] = {
    "promotion": Text("{who} gave up hope of a promotion", "{who:이} 승진의 꿈을 접었/접으셨"),
    "recognition": Text("{who} gave up hope of being appreciated", "{who:이} 인정받겠다는 기대를 접었/접으셨"),
    "security": Text("{who} gave up hope of a safe job", "{who:이} 안정된 자리에 대한 기대를 접었/접으셨"),
    "love": Text("{who} gave up hope of finding love", "{who:이} 연애에 대한 기대를 접었/접으셨"),
    "belonging": Text("{who} gave up hope of belonging here", "{who:이} 여기에 마음 붙이기를 포기했/포기하셨"),
    "ease": Text("{who} gave up hope of an easy life", "{who:이} 여유롭게 살겠다는 꿈을 접었/접으셨"),
    "escape": Text("{who} gave up hope of getting out", "{who:이} 여기서 벗어나겠다는 꿈을 접었/접으셨"),
}
