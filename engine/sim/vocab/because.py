"""What led to something, as the ids of earlier events. State that an event leaves behind carries this with it."""

from collections.abc import Iterable
from itertools import chain

Because = tuple[int, ...]


def joined(causes: Iterable[Because]) -> Because:
    return tuple(sorted(set(chain.from_iterable(causes))))
