"""Writes the office's whole log to a file of the player's choosing."""

import webbrowser
from pathlib import Path

from engine.store.export import Format
from game.host import Host
from game.menus.files import FilePicker, suggested
from game.menus.forms import FOOT, left, note, right
from game.ui import Screen, Ui, language, t

FORMATS: dict[Format, str] = {"html": "chart", "md": "book", "jsonl": "file"}


class ExportDialog(Screen):
    overlay = True

    def __init__(self, host: Host) -> None:
        self.host = host
        self.format: Format = "html"
        self.written: Path | None = None

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("menus.export.title"), 560, 340 + 56 * bool(self.written), icon="export")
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

    def _write(self, path: Path) -> None:
        self.host.running.export(self.format, path)
        self.written = path
