"""Keeps a process from the network, from other programs, and from every file that is not its own.

It guards against the game doing as the monkey asks, and is no sandbox for hostile code. A fence never comes
down, since a thread may outlive a run: so it goes up only in a process made for it.
"""

import errno
import multiprocessing
import os
import shutil
import socket
import sys
import sysconfig
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar
from unittest.mock import patch
from urllib.parse import unquote_to_bytes

import copykitten
import keyring
from keyring.backend import KeyringBackend

from engine.folders import ASSETS, MAPS, ROOT

T = TypeVar("T")
# Python's audit events. A name that ends in a dot stands for all of that module's.
_NEVER = (
    "socket.",
    "subprocess.",
    "webbrowser.",
    "os.exec",
    "os.fork",
    "os.posix_spawn",
    "os.spawn",
    "os.startfile",
    "os.system",
)
_LOOKS = ("os.listdir", "os.scandir")
# With the number of paths among the event's first arguments.
_CHANGES = {
    **dict.fromkeys(("os.chdir", "os.chmod", "os.chown", "os.mkdir", "os.remove", "os.rmdir"), 1),
    **dict.fromkeys(("os.truncate", "os.utime", "shutil.rmtree"), 1),
    **dict.fromkeys(("os.link", "os.rename", "os.symlink"), 2),
}
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_SETTINGS = ("OFFICETOWN_", "OPENAI_", "OPENROUTER_", "XDG_", "SDL_", "LC_", "LANG")


def fenced(work: Callable[..., T], *arguments: object) -> T:
    """Calls `work(folder, *arguments)` in a new, fenced process. The folder is removed afterwards."""
    folder = _new_folder()
    try:
        with (
            patch.dict(os.environ, PYTHONHASHSEED="0"),  # so that an error that hangs on a set's order comes again
            ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _put_up, (folder,)) as process,
        ):
            return process.submit(work, folder, *arguments).result()
    finally:
        shutil.rmtree(folder)


def _new_folder() -> Path:
    """Paths are drawn and edited on the screen, so a replay needs the same name, not a random one."""
    for number in count():
        with suppress(FileExistsError):
            folder = Path(tempfile.gettempdir()).resolve() / f"officetown-monkey-{number}"
            folder.mkdir(mode=0o700)
            break
    return folder


class _MemoryKeyring(KeyringBackend):
    """A keyring in memory. Its priority is set on the instance, so that keyring never picks it unasked."""

    priority = 0

    def __init__(self) -> None:
        self.priority = 1
        self._passwords: dict[str, str] = {}

    def get_password(self, service: str, username: str) -> str | None:
        return self._passwords.get(username)

    def set_password(self, service: str, username: str, password: str) -> None:
        self._passwords[username] = password

    def delete_password(self, service: str, username: str) -> None:
        del self._passwords[username]


def _put_up(folder: Path) -> None:
    for name in [name for name in os.environ if name.startswith(_SETTINGS)]:
        del os.environ[name]
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE"), str(folder)), OFFICETOWN_HOME=str(folder / "saves"))
    # The dummy window has a clipboard of its own, which the desktop never sees.
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    os.chdir(folder)
    tempfile.tempdir, sys.dont_write_bytecode = str(folder), True
    keyring.set_keyring(_MemoryKeyring())
    patch.object(webbrowser, "open", return_value=False).start()
    patch.object(copykitten, "copy_image").start()
    guard = _Guard(folder)
    patch.object(socket, "socketpair", guard.socketpair).start()
    sys.addaudithook(guard.check)


class _Guard:
    def __init__(self, folder: Path) -> None:
        python = (Path(sysconfig.get_path(part)) for part in ("stdlib", "platstdlib", "purelib", "platlib"))
        code = (ROOT / package for package in ("engine", "game", "tools", "tests"))
        self._own = [folder]
        self._readable = [path.resolve() for path in (folder, ASSETS, MAPS, *code, *python)]
        self._socketpair = socket.socketpair
        self._pairing: set[int] = set()  # threads

    def socketpair(self, *arguments: Any) -> tuple[socket.socket, socket.socket]:
        """asyncio wakes itself through two sockets joined to each other. Windows joins them over the loopback."""
        self._pairing.add(threading.get_ident())
        try:
            return self._socketpair(*arguments)
        finally:
            self._pairing.remove(threading.get_ident())

    def check(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            self._confine(arguments[0], self._own if arguments[2] & _WRITING else self._readable)
        elif event in _LOOKS:
            self._confine(arguments[0] or ".", self._readable)
        elif event in _CHANGES:
            for path in arguments[: _CHANGES[event]]:
                self._confine(path, self._own)
        elif event == "sqlite3.connect":
            address = os.fsencode(arguments[0])
            path = unquote_to_bytes(address[5:].partition(b"?")[0]) if address.startswith(b"file:") else address
            self._confine(path, self._own)
        elif event.startswith(_NEVER) and threading.get_ident() not in self._pairing:
            raise PermissionError(errno.EACCES, f"The monkey's fence refuses {event}")

    def _confine(self, path: Any, folders: list[Path]) -> None:
        if isinstance(path, int):
            return  # It was checked when it was opened.
        real = Path(os.path.realpath(os.fsdecode(path)))
        if not any(real.is_relative_to(folder) for folder in folders):
            raise PermissionError(errno.EACCES, "Outside the monkey's fence", str(real))
