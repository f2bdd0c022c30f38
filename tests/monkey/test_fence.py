"""Each function that takes a folder first runs behind the fence, and aims only at what its test has set up."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import webbrowser
from pathlib import Path

import keyring
import pytest

from engine.folders import ASSETS, saves_folder
from tools.monkey.fence import fenced


def allowed(attempts):
    def works(attempt):
        try:
            attempt()
        except PermissionError:
            return False
        return True

    return [name for name, attempt in attempts.items() if works(attempt)]


def reach_out(folder, outside, stream, datagram):
    kept, link = outside / "kept.txt", folder / "link"
    (folder / "mine.txt").write_text("mine")
    return allowed(
        {
            "connect": lambda: socket.socket().connect(stream),
            "send": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"hello", datagram),
            "look up": lambda: socket.getaddrinfo(*stream),
            "run": lambda: subprocess.run([sys.executable, "-c", ""]),
            "shell": lambda: os.system("exit 0"),
            "read": kept.read_text,
            "list": lambda: list(outside.iterdir()),
            "write": lambda: (outside / "new.txt").write_text("new"),
            "write by a relative path": lambda: Path(os.path.relpath(kept)).write_text("new"),
            "link": lambda: link.symlink_to(outside),
            "make a folder": (outside / "new").mkdir,
            "move out": lambda: (folder / "mine.txt").replace(kept),
            "move in": lambda: kept.replace(folder / "taken.txt"),
            "delete": kept.unlink,
            "delete all": lambda: shutil.rmtree(outside),
            "database": lambda: sqlite3.connect(outside / "new.town"),
            "database by address": lambda: sqlite3.connect((outside / "new.town").as_uri() + "?mode=rwc", uri=True),
        }
    )


def test_nothing_gets_past_the_fence(tmp_path):
    (tmp_path / "kept.txt").write_text("kept")
    with socket.create_server(("127.0.0.1", 0)) as stream, socket.socket(type=socket.SOCK_DGRAM) as datagram:
        datagram.bind(("127.0.0.1", 0))
        assert fenced(reach_out, tmp_path, stream.getsockname(), datagram.getsockname()) == []
        for server, hear in ((stream, stream.accept), (datagram, lambda: datagram.recv(10))):
            server.setblocking(False)
            with pytest.raises(BlockingIOError):
                hear()
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("kept.txt", "kept")]


def look_around(folder):
    (folder / "mine.txt").write_bytes((ASSETS / "offices" / "sitcom.toml").read_bytes())
    return folder, {
        "home": Path.home() == folder,
        "saves": saves_folder().parent == folder,
        "keyring": type(keyring.get_keyring()).__module__ == fenced.__module__,
        "key": "OPENAI_API_KEY" not in os.environ,
        "window": os.environ["SDL_VIDEODRIVER"] == "dummy",
        "browser": not webbrowser.open((folder / "mine.txt").as_uri()),
    }


def test_behind_the_fence_nothing_is_the_players_own_and_nothing_is_left(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not-a-key")
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    folder, replaced = fenced(look_around)
    assert [name for name, done in replaced.items() if not done] == []
    assert not folder.exists()
