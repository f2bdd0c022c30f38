"""A spare of the log that this sitting has written, from which a deleted save is made whole again."""

import pickle
import zlib
from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

# Bytes, deflated. Many times what lies between two backups, because those go too when the folder is deleted.
MOST = 8 * 2**20


class LogRows(NamedTuple):
    log: list[dict[str, Any]]
    log_people: list[dict[str, Any]]


class SpareLog:
    """The rows of each write, oldest first. Beyond `MOST` the oldest are dropped, but never the last write's."""

    def __init__(self) -> None:
        self._writes: deque[bytes] = deque()
        self._size = 0

    def add(self, rows: LogRows) -> None:
        if not rows.log:
            return
        self._writes.append(zlib.compress(pickle.dumps(rows)))
        self._size += len(self._writes[-1])
        while self._size > MOST and len(self._writes) > 1:
            self._size -= len(self._writes.popleft())

    def __iter__(self) -> Iterator[LogRows]:
        return (pickle.loads(zlib.decompress(packed)) for packed in self._writes)
