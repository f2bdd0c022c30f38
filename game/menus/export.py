"""Writes the office's log, or some days of it, to a file of the player's choosing."""

import webbrowser
from concurrent.futures import Future
from pathlib import Path

from engine.chronicle.export import Format
from engine.sim.base.text import BadInput
from game.host import Host
from game.menus.files import FilePicker, suggested
from game.menus.forms import FOOT, left, note, right
from game.ui import ROW, Box, Screen, Ui, language, t

FORMATS: dict[Format, str] = {"html": "chart", "md": "book", "jsonl": "file"}


class ExportDialog(Screen):
    overlay = holds_time = True

    def __init__(self, host: Host) -> None:
        self.host = host
        self.format: Format = "html"
        self.written: Path | None = None
        self._writing: Future[Path] | None = None
        self._problem = ""
        self._first = 1
        self._last: int | None = None  # None: up to today, whichever that is by then

    def update(self, dt: float) -> None:
        if (writing := self._writing) and writing.done():
            self._writing = None
            self.app.ui.wake()
            try:
                self.written = writing.result()
            except BadInput as refusal:
                self._problem = refusal.message(language())

    def draw(self, ui: Ui) -> None:
        begun = bool(self._writing or self.written or self._problem)
        body, closed = ui.dialog(t("menus.export.title"), 560, 376 + 56 * begun, icon="export")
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
        place, idle = right(ui, foot, verb, "export"), not self._writing
        if ui.button(place, verb, icon="export", kind="primary", enabled=idle, key="enter", id="export"):
            suffix, office = f".{self.format}", self.host.world.office.name(language())
            name = suggested(office, suffix)
            self.app.push(FilePicker(t("menus.export.title"), (suffix,), self._write, name))
        closed |= ui.button(right(ui, foot, t("ui.close")), t("ui.close"))
        body.cut_top(4)
        if self._writing:
            note(ui, body, t("menus.export.busy"), icon="clock")
        note(ui, body, self._problem, "bad", "warning")
        if self.written:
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
        story = self.host.running.story(range(self._first, (self._last or self.host.world.day) + 1))
        self._writing = self.host.exporting.start(story, self.format, path)
        self.written, self._problem = None, ""
