"""What the session needs from a mind that takes its time."""

from dataclasses import dataclass
from typing import Protocol

from engine.sim.base import clock
from engine.sim.base.text import Lang
from engine.sim.state.briefs import Answer, Brief

Prompt = tuple[tuple[str, str], ...]  # (layer name, text), in the order sent

# How long the model may take, in game time, before the rule mind answers instead.
SCENE_PATIENCE = 40 * clock.MINUTE
PLAN_PATIENCE = 3 * clock.HOUR


@dataclass(frozen=True, slots=True)
class Call:
    purpose: str  # intend, answer, voice, reply
    outcome: str  # "ok", or what went wrong
    input_tokens: int
    output_tokens: int
    estimated: bool = False  # the server reported no usage


@dataclass(frozen=True, slots=True)
class Reply:
    brief: Brief  # the very object that was asked
    answer: Answer | None  # None: the rule mind has to stand in
    calls: tuple[Call, ...] = ()
    prompt: Prompt = ()


class Mind(Protocol):
    """While a mind has a true `leads`, its briefs come with their `latitude`, and it is asked how threads end."""

    def ask(self, brief: Brief, lang: Lang) -> bool:
        """Take the question without blocking, or decline it. Each one taken gets exactly one reply."""

    def withdraw(self, brief: Brief) -> None:
        """The answer is no longer wanted. Its reply still comes, to account for any call made."""

    def replies(self, wait: bool = False) -> list[Reply]:
        """What has come in. With `wait`, blocks until every question taken has its reply.

        Queued calls are sent only while this is being called, so a paused office makes none.
        """

    def close(self) -> None:
        """Stop at once, without waiting for calls in flight."""
