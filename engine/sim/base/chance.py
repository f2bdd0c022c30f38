"""Chance without state: a draw is a hash of the seed, the tick, its purpose and whom it concerns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Dice:
    seed: int
    tick: int = 0

    def roll(self, *purpose: str | int | None) -> float:
        """From 0 up to 1."""
        digest = blake2b(ascii((self.seed, self.tick, purpose)).encode(), digest_size=6).digest()
        return int.from_bytes(digest) / 2**48

    def between(self, low: int, high: int, *purpose: str | int | None) -> int:
        return low + int(self.roll(*purpose) * (high - low + 1))

    def pick(self, choices: Sequence[T], *purpose: str | int | None) -> T:
        return choices[int(self.roll(*purpose) * len(choices))]

    def weighted(self, weights: Mapping[T, float], *purpose: str | int | None) -> T:
        left = self.roll(*purpose) * sum(weights.values())
        for choice, weight in weights.items():
            left -= weight
            if left < 0:
                return choice
        return next(iter(weights))
