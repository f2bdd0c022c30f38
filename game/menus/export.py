"""Writes the office's log, or some days of it, to a file of the player's choosing."""

import webbrowser
from pathlib import Path

from engine.chronicle.export import Format
from game.host import Host
from game.menus.files import FilePicker, suggested
from game.menus.forms import FOOT, left, note, right
from game.ui import ROW, Box, Screen, Ui, language, t

FORMATS: dict[Format, str] = {"html": "chart", "md": "book", "jsonl": "file"}


class ExportDialog(Screen):
    overlay = True

    def __init__(self, host: Host) -> None:
        self.host = host
        self.format: Format = "html"
        self.written: Path | None = None
        self._first = 1
        self._last: int | None = None  # None: up to today, whichever that is by then

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("menus.export.title"), 560, 376 + 56 * bool(self.written), icon="export")
        foot = body.cut_bottom(FOOT, 6)
        ui.write(body, t("menus.export.about"), colour="dim", gap=8)
        for number, (format, icon) in enumerate(FORMATS.items(), 1):
            row = body.cut_top(60, 4)
            ui.outline(row)
            if ui.item(row, f"format.{format}", selected=format == self.format) or ui.key(str(number)):
                self.format = format
            row = row.inset(12, 6)
            ui.icon(row.cut_left(32, 10), icon, "accent", 2)
            ui.label(row.cut_top(18), t(f"menus.export.{format}.name"), "bold")
            ui.paragraph(row, t(f"menus.export.{format}.about"), "small", "dim")
        self._days(ui, body.cut_top(ROW + 6, 2).inset(0, 3))
        verb = t("menus.export.do")
        if ui.button(right(ui, foot, verb, "export"), verb, icon="export", kind="primary", key="enter", id="export"):
            suffix, office = f".{self.format}", self.host.world.office.name(language())
            name = suggested(office, suffix)
            self.app.push(FilePicker(t("menus.export.title"), (suffix,), self._write, name))
        closed |= ui.button(right(ui, foot, t("ui.close")), t("ui.close"))
        if self.written:
            body.cut_top(4)
            note(ui, body, t("menus.written", path=self.written), "good", "check")
            view = t("menus.export.view")
            if self.written.suffix == ".html" and ui.button(left(ui, foot, view, "eye"), view, icon="eye"):
                webbrowser.open(self.written.resolve().as_uri())
        if closed:
            self.close()

    def _days(self, ui: Ui, row: Box) -> None:
        today = self.host.world.day
        days = {day: t("boards.day", day=day) for day in range(1, today + 1)}
        ui.label(row.cut_left(110, 8), t("menus.export.days"), "bold")
        self._first = ui.dropdown(row.cut_left(130), days, self._first, id="export.first")
        ui.label(row.cut_left(28), "–", align="centre")
        later = {day: name for day, name in days.items() if day >= self._first}
        last = ui.dropdown(row.cut_left(130), later, max(self._first, self._last or today), id="export.last")
        self._last = last if last < today else None

    def _write(self, path: Path) -> None:
        self.host.running.export(self.format, path, range(self._first, (self._last or self.host.world.day) + 1))
        self.written = path
