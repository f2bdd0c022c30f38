"""What led to something, as the ids of earlier events. State that an event leaves behind carries this with it."""

from collections.abc import Iterable
from itertools import chain

Because = tuple[int, ...]
MOST = 3  # are named, of many events that add up to something


def joined(causes: Iterable[Because]) -> Because:
    return tuple(sorted(set(chain.from_iterable(causes))))
