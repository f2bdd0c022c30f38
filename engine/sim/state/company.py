"""How the company stands."""

from dataclasses import dataclass
from typing import Literal, get_args

Means = Literal["tight", "steady", "plenty"]
MEANS: tuple[Means, ...] = get_args(Means)
STARTING_MONEY: dict[Means, float] = {"tight": 20.0, "steady": 50.0, "plenty": 100.0}
MAX_MONEY = 240.0


@dataclass(slots=True, kw_only=True)
class Company:
    money: float = STARTING_MONEY["steady"]  # in days of payroll, so that it fits an office of any size
    reputation: float = 50.0  # 0 to 100
