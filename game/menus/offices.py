"""The player's offices: resume, make, rename, duplicate, delete, or go back to a backup."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from engine.sim.base.text import BadInput, Text
from engine.sim.state.definitions import Office
from engine.store import backups, shelf
from engine.store.database import SUFFIX
from engine.store.reader import Summary
from engine.store.refusals import Newer
from game import saves
from game.cast import nothing_yet
from game.host import Host
from game.menus.account import long_refusals
from game.menus.files import FilePicker
from game.menus.forms import FOOT, AskName, left, note, right, warning
from game.menus.founding import OFFICE_FILES, NewOffice
from game.menus.lineup import HEIGHT, lineup
from game.recent import known_saves
from game.running import Request
from game.ui import GUTTER, ROW, Box, Confirm, Screen, Ui, language, t, theme


def _summary(path: Path) -> Summary | Text:
    try:
        return shelf.summary(path)
    except BadInput as refusal:
        return refusal.message


def _progress(save: Summary) -> str:
    played = datetime.fromtimestamp(save.modified).strftime("%Y-%m-%d %H:%M")
    return t("menus.offices.progress", day=save.day, time=save.time, people=save.people, played=played)


class OfficeList(Screen):
    overlay = holds_time = True

    def __init__(self, host: Host) -> None:
        self.host = host
        self.chosen: Path | None = None
        self.problems: dict[Path, Text] = {}  # of saves that list well but would not open
        self._office: Office | None = None  # of the chosen save, if it passes the checks
        self._backups: list[Summary] = []
        self._newer = False  # The chosen save needs a newer game, not a backup.
        if host.path:
            host.running.save()
        self._read(host.path)

    def _read(self, chosen: Path | None = None) -> None:
        self.saves = {path: _summary(path) for path in known_saves()}
        self._choose(chosen if chosen in self.saves else next(iter(self.saves), None))

    def _choose(self, path: Path | None) -> None:
        self.chosen, self._office, self._newer = path, None, False
        try:
            if path:
                world = self.host.world if path == self.host.path else saves.load(path).state.world
                self._office = world.office
                self.problems.pop(path, None)
        except BadInput as refusal:
            assert path
            self.problems[path], self._newer = refusal.message, isinstance(refusal, Newer)
        self._backups = saves.list_backups(path) if path and not self._newer else []

    def _name(self, path: Path) -> str:
        save = self.saves[path]
        return save.name if isinstance(save, Summary) else path.name

    def opened(self) -> None:
        """An office has been opened, or the player is content with the one that is."""
        self.close()

    def on_drop(self, path: Path) -> None:
        with long_refusals(self.app):
            self._open_file(path)

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("menus.offices.title"), 920, 560, icon="home", pad=12)
        side = body.cut_left(380, 10)
        new, file = side.cut_bottom(FOOT, 8).columns(2, 6)
        if ui.button(new, t("menus.new.title"), icon="plus", kind="primary", key="n", id="new"):
            self.app.push(NewOffice(self.host, self.opened))
        if ui.button(file, t("menus.offices.file"), icon="folder", key="o", tip=t("menus.offices.file_tip")):
            self.app.push(FilePicker(t("menus.offices.file"), (*OFFICE_FILES, SUFFIX), self._open_file))
        self._list(ui, side)
        sheet = ui.card(body, 14, theme.WHITE)
        if self.chosen:
            self._sheet(ui, sheet, self.chosen)
        else:
            nothing_yet(ui, sheet, "home", t("menus.offices.none"))
        if closed:
            self.close()

    def _list(self, ui: Ui, side: Box) -> None:
        paths = list(self.saves)
        if (step := ui.key("down", repeat=True) - ui.key("up", repeat=True)) and self.chosen:
            self._choose(paths[(paths.index(self.chosen) + step) % len(paths)])

        def height(path: Path, width: int) -> int:
            return ui.text_height(self._name(path), width - 46, "bold") + 34

        for path, row in ui.rows(side, "saves", paths, height, show=paths.index(self.chosen) if self.chosen else None):
            if ui.item(row, f"save.{path.name}", selected=path == self.chosen):
                self._choose(path)
            ui.rule(Box(row.x, row.bottom - 1, row.w, 1))
            save, row = self.saves[path], row.inset(10, 8)
            sound = isinstance(save, Summary) and path not in self.problems
            icon = "play" if path == self.host.path else "home" if sound else "warning"
            ui.icon(row.cut_left(16, 10), icon, "accent" if sound else "bad")
            ui.write(row, self._name(path), "bold", gap=2)
            about = _progress(save) if isinstance(save, Summary) else t("menus.offices.unreadable")
            ui.label(row, about, "small", "dim")

    def _sheet(self, ui: Ui, sheet: Box, path: Path) -> None:
        save = self.saves[path]
        self._actions(ui, sheet.cut_bottom(FOOT, 8), path, isinstance(save, Summary) and self._office is not None)
        sheet.w += GUTTER
        with ui.scroll(sheet, f"sheet.{path}") as column:
            ui.write(column, self._name(path), "heading")
            if problem := self.problems.get(path) or (save if isinstance(save, Text) else None):
                warning(ui, column, problem(language()))
                note(ui, column, t("menus.offices.try_backup" if self._backups else "menus.offices.try_other"))
            else:
                ui.write(column, str(path), "small", "dim", gap=10)
            if office := self._office:
                lineup(ui, column.cut_top(HEIGHT, 8), office.people, office.workplace)
                ui.write(column, office.company(language()), gap=12)
            if self._newer:
                return
            ui.section(column, t("menus.offices.backups"), "clock")
            if not self._backups:
                ui.write(
                    column, t("menus.offices.no_backups" if self._office else "menus.offices.no_rescue"), colour="dim"
                )
            for backup in self._backups:
                row, verb = column.cut_top(ROW, 4), t("menus.offices.restore")
                if ui.button(right(ui, row, verb, "reset"), verb, icon="reset", id="restore"):
                    question = t("menus.offices.restore_about", day=backup.day, time=backup.time)
                    self.app.push(Confirm(verb, question, verb, partial(self._restore, path, backup)))
                ui.label(row, _progress(backup))
                if backups.is_from_before_upgrade(backup.path):
                    ui.write(column, t("menus.offices.before_upgrade"), "small", "dim")

    def _actions(self, ui: Ui, row: Box, path: Path, readable: bool) -> None:
        name, running = self._name(path), path == self.host.path
        verb = t("menus.offices.back" if running else "menus.offices.resume")
        play = right(ui, row, verb, "play")
        if ui.button(play, verb, icon="play", kind="primary", enabled=readable, key="enter", id="resume"):
            self._resume(path)
        verb = t("menus.offices.rename")
        if ui.button(left(ui, row, verb, "pencil"), verb, icon="pencil", enabled=readable, key="f2"):
            self.app.push(AskName(verb, t("menus.new.name"), shelf.MAX_NAME, partial(self._rename, path), name))
        verb = t("menus.offices.duplicate")
        if ui.button(left(ui, row, verb, "copy"), verb, icon="copy", enabled=readable, key="ctrl+d"):
            if running:
                self.host.running.save()
            self._read(shelf.duplicate(path, t("menus.copy_of", name=name)))
        verb, tip = t("menus.delete"), t("menus.offices.in_use") if running else ""
        if ui.button(left(ui, row, verb, "trash"), verb, icon="trash", enabled=not running, tip=tip, key="delete"):
            question = t("menus.offices.delete_about", name=name)
            self.app.push(Confirm(verb, question, verb, partial(self._delete, path), danger=True))

    def _resume(self, path: Path) -> None:
        try:
            shelf.summary(path)  # or a save that has gone would quietly become a new office
            self.host.open(Request(save=path))
        except BadInput as refusal:
            self._choose(path)  # It may have been damaged since it was chosen.
            self.problems[path] = refusal.message
        else:
            self.opened()

    def _open_file(self, path: Path) -> None:
        if path.suffix.lower() == SUFFIX:
            shelf.summary(path)
            self.host.open(Request(save=path))
            self.opened()
        else:
            self.app.push(NewOffice(self.host, self.opened, path))

    def _rename(self, path: Path, name: str) -> None:
        shelf.rename(path, name)
        self._read(path)

    def _delete(self, path: Path) -> None:
        shelf.delete(path)
        self._read()

    def _restore(self, path: Path, backup: Summary) -> None:
        # The office runs on behind this list, and may have been backed up again since it was read.
        if _summary(backup.path) != backup:
            self._read(path)
            self.app.ui.toast(t("menus.offices.backups_changed"), "warn")
            return
        kept = self.host.restore(path, backup.path)
        if isinstance(story := _summary(kept), Summary) and kept.suffix == SUFFIX:
            done = t("menus.offices.restored_story", name=story.name)
        elif kept.exists():
            done = t("menus.offices.restored", name=kept.name)
        else:
            done = t("menus.offices.restored_alone")
        self.app.ui.toast(done, "good")
        self.opened()


class Lobby(OfficeList):
    """The list on its own, when the last office would not open. Closing it quits the game."""

    overlay = False

    def __init__(self, host: Host, path: Path, problem: Text, home: Callable[[], Screen]) -> None:
        super().__init__(host)
        self.home = home
        self._read(path.resolve())
        self.problems[path.resolve()] = problem

    def opened(self) -> None:
        self.app.switch(self.home())
