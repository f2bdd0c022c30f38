"""API keys, each tied to the server that it was given for: in the system keyring, or for this run only."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

T = TypeVar("T")
SERVICE = "officetown"


class ApiKeys:
    """A keyring may be slow, or wait for a password, so every answer is a future."""

    def __init__(self) -> None:
        self.held: dict[str, str] = {}  # by server address
        self._last: threading.Thread | None = None

    def fetch(self, url: str) -> Future[None]:
        """Brings the key for `url` from the keyring into `held`, if it is there."""

        def work(ring: "KeyringBackend") -> None:
            if key := ring.get_password(SERVICE, url):
                self.held.setdefault(url, key)

        return self._in_turn(work, None)

    def store(self, url: str, key: str) -> Future[bool]:
        """Says whether the keyring took it."""

        def work(ring: "KeyringBackend") -> bool:
            ring.set_password(SERVICE, url, key)
            return ring.get_password(SERVICE, url) == key

        return self._in_turn(work, False)

    def erase(self, url: str) -> Future[None]:
        return self._in_turn(lambda ring: ring.delete_password(SERVICE, url), None)

    def _in_turn(self, work: Callable[["KeyringBackend"], T], otherwise: T) -> Future[T]:
        answer: Future[T] = Future()
        before = self._last

        def run() -> None:
            if before:
                before.join()
            result = otherwise
            # Each system's keyring raises errors of its own, and all of them mean the same here.
            with suppress(Exception):
                if ring := _system_keyring():
                    result = work(ring)
            answer.set_result(result)

        # A daemon, so that an unanswered password prompt never keeps the game from quitting.
        self._last = threading.Thread(target=run, name="keyring", daemon=True)
        self._last.start()
        return answer


def _system_keyring() -> "KeyringBackend | None":
    """Backends of a priority under 1 do nothing, or keep passwords in a plain file."""
    import keyring

    ring = keyring.get_keyring()
    return next((each for each in getattr(ring, "backends", [ring]) if each.priority >= 1), None)
