"""Choosing a file to open, or a place to write one, without leaving the game."""

import os
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from engine.folders import saves_folder
from engine.sim.base.text import BadInput
from engine.store.shelf import free_path
from game.cast import nothing_yet
from game.menus.forms import FOOT, right, warning_below
from game.ui import ROW, Box, Confirm, Screen, Ui, language, t, theme

MAX_PATH = 1000
SUGGESTED = 20  # characters


class Listed(NamedTuple):
    name: str  # composed: macOS stores Hangul in pieces
    path: Path
    folder: bool


def places() -> dict[str, Path]:
    """Where players keep things."""
    usual = {
        "documents": platformdirs.user_documents_path(),
        "desktop": platformdirs.user_desktop_path(),
        "downloads": platformdirs.user_downloads_path(),
        "home": Path.home(),
        "saves": saves_folder(),
    }
    return {name: path for name, path in usual.items() if os.path.isdir(path)}  # noqa: PTH112


def _first_place() -> Path:
    return next(iter(places().values()), Path.cwd())


def suggested(name: str, suffix: str) -> str:
    """A short file name that is free in the folder where a picker starts."""
    return free_path(_first_place(), name[:SUGGESTED], suffix).name


def _listing(folder: Path, suffixes: tuple[str, ...]) -> list[Listed]:
    found = []
    for path in folder.iterdir():
        with suppress(OSError):
            if not path.name.startswith(".") and (path.is_dir() or path.suffix.lower() in suffixes):
                found.append(Listed(unicodedata.normalize("NFC", path.name), path, path.is_dir()))
    return sorted(found, key=lambda entry: (not entry.folder, entry.name.casefold()))


class FilePicker(Screen):
    """Calls `then` with the path, and stays open with the message if that raises BadInput.

    With a `name` to suggest, it asks where to write a file.
    """

    overlay = holds_time = True

    def __init__(self, title: str, suffixes: tuple[str, ...], then: Callable[[Path], object], name: str = "") -> None:
        self.title, self.suffixes, self.then = title, suffixes, then
        self.name, self.writing = name, bool(name)
        self.places = places()
        self.folder, self.address, self.problem = Path(), "", ""
        self.entries: list[Listed] = []
        self._enter(_first_place())

    def _enter(self, folder: Path) -> None:
        try:
            self.entries = _listing(folder, self.suffixes)
        except (OSError, ValueError):
            self.problem = t("menus.files.unreadable", path=folder)
        else:
            self.folder, self.address, self.problem = folder, str(folder), ""

    def _typed(self, words: str) -> Path:
        """A path as it is pasted: perhaps in quotes, perhaps starting at ~."""
        words = words.strip().strip("\"'")
        listed = next((entry.path for entry in self.entries if entry.name == words), None)
        return listed or self.folder / os.path.expanduser(words)  # noqa: PTH111

    def on_drop(self, path: Path) -> None:
        self._choose(path)

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(self.title, 760, 520, icon="folder")
        foot = body.cut_bottom(FOOT, 8)
        warning_below(ui, body, self.problem)
        side = body.cut_left(150, 10)
        for name, path in self.places.items():
            row = side.cut_top(28, 2)
            if ui.item(row, f"place.{name}", selected=path == self.folder):
                self._enter(path)
            ui.label(row.inset(8, 0), t(f"menus.files.{name}"), icon="home" if name == "home" else "folder")
        if not self.writing:
            ui.paragraph(side.cut_bottom(56), t("menus.files.drop"), "small", "dim")
        top = body.cut_top(ROW, 6)
        if ui.button(top.cut_left(ROW, 4), icon="up", tip=t("menus.files.up"), key="backspace", id="parent"):
            self._enter(self.folder.parent)
        self.address = ui.field(top, self.address, id="address", limit=MAX_PATH)
        if ui.submitted("address"):
            self._choose(self._typed(self.address))
        self._files(ui, ui.card(body, 4, theme.WHITE))
        verb, ready = t("menus.files.save" if self.writing else "menus.files.open"), bool(self.name.strip())
        chosen = ui.button(right(ui, foot, verb), verb, kind="primary", enabled=ready, key="enter", id="choose")
        closed |= ui.button(right(ui, foot, t("ui.cancel")), t("ui.cancel"))
        ui.label(foot.cut_left(150, 10), t("menus.files.name"), colour="dim", align="right")
        self.name = ui.field(foot, self.name, id="file", limit=MAX_PATH)
        if chosen or (ready and ui.submitted("file")):
            self._choose(self._typed(self.name))
        if closed:
            self.close()

    def _files(self, ui: Ui, room: Box) -> None:
        if not self.entries:
            key = "menus.files.goes_here" if self.writing else "menus.files.empty"
            nothing_yet(ui, room, "folder", t(key, kinds=", ".join(self.suffixes)))
        for entry, row in ui.rows(room, f"files.{self.folder}", self.entries, 24):
            selected = entry.name == self.name
            if ui.item(row, f"entry.{entry.name}", selected=selected, repeats=not entry.folder):
                if entry.folder or selected:
                    self._choose(entry.path)
                else:
                    self.name = entry.name
            row = row.inset(8, 0)
            ui.icon(
                row.cut_left(16, 6),
                *(("folder", theme.GOLD.shade) if entry.folder else ("file", theme.TEAL.base)),
            )
            ui.label(row, entry.name)

    def _choose(self, path: Path) -> None:
        # Unlike pathlib's, these never raise for a name that the system cannot hold.
        if os.path.isdir(path):  # noqa: PTH112
            self._enter(path)
            return
        if self.writing and path.suffix.lower() not in self.suffixes:
            path = path.with_name(path.name + self.suffixes[0])
        if self.writing and os.path.exists(path):  # noqa: PTH110
            question, verb = t("menus.files.exists", name=path.name), t("menus.files.replace")
            self.app.push(Confirm(self.title, question, verb, lambda: self._finish(path), danger=True))
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        try:
            self.then(path)
        except BadInput as refusal:
            self.problem = refusal.message(language())
        else:
            self.close()
