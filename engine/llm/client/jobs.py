"""What crosses between the main thread and the worker."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, ClassVar

from engine.llm.client.form import Form
from engine.minds.mind import Call


@dataclass(frozen=True, slots=True)
class Texts:
    """To be embedded."""

    texts: tuple[str, ...]
    purpose: ClassVar[str] = "embed"


@dataclass(frozen=True, slots=True)
class Listing:
    """Which models does the server have?"""

    purpose: ClassVar[str] = "list"


Errand = Form | Texts | Listing


class Rank(IntEnum):
    PLAYER = 0  # someone is looking at the screen, waiting; it goes even while the office is paused
    SCENE = 1
    PLAN = 2
    MEANING = 3


@dataclass(frozen=True, slots=True)
class Result:
    value: Any  # an answer, vectors or names, by the errand; None if there is none
    calls: tuple[Call, ...] = ()


@dataclass(eq=False, slots=True)
class Job:
    errand: Errand
    rank: Rank
    result: Future[Result] = field(default_factory=Future)
    calls: list[Call] = field(default_factory=list)
    retries: bool = True  # whether it waits out a server's passing trouble
    failures: int = 0
    wanted: bool = True

    def finish(self, value: Any = None) -> None:
        if not self.result.done():
            self.result.set_result(Result(value, tuple(self.calls)))
