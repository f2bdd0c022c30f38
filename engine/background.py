"""Lets a thread load a great deal without holding up the window's frames. Python runs one thread at a time."""

import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.abc import MetaPathFinder

PATIENCE = 0.05  # seconds; a frame that takes longer may itself be waiting for the thread

_between_frames = threading.Event()
_between_frames.set()
_lock = threading.Lock()
_loaders: list[int] = []  # the threads that are loading


@contextmanager
def frame() -> Iterator[None]:
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()


def give_way() -> None:
    """For another thread, between two small pieces of work: waits for the frame under way."""
    if not _between_frames.wait(PATIENCE):
        _between_frames.set()


class _BetweenImports(MetaPathFinder):
    """Finds nothing. Being asked is the one chance to pause in the middle of a long import."""

    def find_spec(self, *_: object, **__: object) -> None:
        if threading.get_ident() in _loaders:
            give_way()


_between_imports = _BetweenImports()


@contextmanager
def loading() -> Iterator[None]:
    """For what is loaded once and kept. The collector is kept off it, since its search would stop every thread."""
    with _lock:
        if _between_imports not in sys.meta_path:
            # A new list, and for good, since another thread may be going through it.
            sys.meta_path = [_between_imports, *sys.meta_path]
        _loaders.append(threading.get_ident())
        gc.disable()
    try:
        yield
    finally:
        with _lock:
            _loaders.remove(threading.get_ident())
            if not _loaders:
                gc.freeze()
                gc.enable()
