"""A table or a list whose values are costly to make, and so are made when they are first asked for."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


class OnDemand(Mapping[str, T]):
    """`make` returns None for a key that turns out to have no value. Going through the table makes them all."""

    def __init__(self, keys: Iterable[str], make: Callable[[str], T | None]) -> None:
        self.possible = dict.fromkeys(keys).keys()
        self._make = make
        self._made: dict[str, T | None] = {}

    def __getitem__(self, key: str) -> T:
        if key not in self._made and key in self.possible:
            self._made.setdefault(key, self._make(key))  # Of two threads that make it at once, the first wins.
        if (value := self._made.get(key)) is None:
            raise KeyError(key)
        return value

    def __iter__(self) -> Iterator[str]:
        return (key for key in self.possible if key in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class ListOnDemand(Sequence[T]):
    def __init__(self, make: Callable[[], Sequence[T]]) -> None:
        self._made = cache(make)

    def __getitem__(self, index: Any) -> Any:
        return self._made()[index]

    def __len__(self) -> int:
        return len(self._made())


def possible_keys(table: Mapping[str, T]) -> Iterable[str]:
    """Without making anything."""
    return table.possible if isinstance(table, OnDemand) else table
