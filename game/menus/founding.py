"""A new office: from a preset, from an office file, or from nothing but a few names."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from engine.office import LIMITS, PRESETS, from_document, load_office, unasked
from engine.sim.base.text import BadInput
from engine.sim.state.definitions import Office, Persona
from game.cast import FACE, face, name_tag, term, tiles
from game.host import Host
from game.maps import load_floor, read_map
from game.menus.consent import once_asked
from game.menus.editor import Editor
from game.menus.files import FilePicker
from game.menus.forms import FOOT, blank, captioned, left, note, right, warning_below
from game.menus.lineup import HEIGHT, lineup
from game.running import Request
from game.ui import ROW, Box, Screen, Ui, language, t, theme

SCRATCH, FILE = "scratch", "file"
ICONS = {SCRATCH: "pencil", FILE: "file"}


class NewOffice(Screen):
    """Calls `then` once the office is open. With a `file` that is no office, it raises BadInput."""

    overlay = True

    def __init__(self, host: Host, then: Callable[[], object], file: Path | None = None) -> None:
        self.host, self.then = host, then
        self.offices = {preset: load_office(preset) for preset in PRESETS}
        self.way, self.name, self.names, self.problem = SCRATCH, "", "", ""
        self.cast: tuple[Persona, ...] = ()
        self.map: Path | None = None
        if file:
            self.on_drop(file)

    def on_drop(self, path: Path) -> None:
        if path.suffix.lower() == ".tmx":
            load_floor(read_map(path))
            self.map = path
        else:
            self.offices[FILE], self.way = load_office(path), FILE
        self.problem = ""

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("menus.new.title"), 920, 560, icon="plus", pad=12)
        foot = body.cut_bottom(FOOT, 8)
        warning_below(ui, body, self.problem)
        side = body.cut_left(270, 10)
        for way in (SCRATCH, *PRESETS, FILE):
            self._way(ui, side.cut_top(66, 4), way)
        with ui.scroll(ui.card(body, 14, theme.WHITE), self.way) as column:
            if self.way == SCRATCH:
                self._from_names(ui, column)
            else:
                self._preview(ui, column)
        self._map(ui, foot)
        verb, ready = t("menus.new.do"), self.way != FILE or FILE in self.offices
        place = right(ui, foot, verb, "play")
        if ui.button(place, verb, icon="play", kind="primary", enabled=ready, key="enter", id="found"):
            self._found()
        if closed | ui.button(right(ui, foot, t("ui.cancel")), t("ui.cancel")):
            self.close()

    def _way(self, ui: Ui, row: Box, way: str) -> None:
        ui.outline(row)
        if ui.item(row, f"way.{way}", selected=way == self.way):
            self.way, self.problem = way, ""
        row = row.inset(10, 8)
        sign = row.cut_left(FACE, 8).centred(FACE, FACE)
        if way in PRESETS:
            face(ui, sign, self.offices[way].people[0], "happy")
        else:
            ui.icon(sign, ICONS[way], "accent", 2)
        ui.label(row.cut_top(18, 2), t(f"menus.new.{way}.name"), "bold")
        ui.paragraph(row, t(f"menus.new.{way}.about"), "small", "dim")

    def _from_names(self, ui: Ui, column: Box) -> None:
        place = captioned(ui, column, t("menus.new.name"))
        hint, limit = t("menus.new.name_hint"), LIMITS["project_name"]
        self.name = ui.field(place, self.name, id="office", limit=limit, placeholder=hint, autofocus=True)
        if ui.submitted("office"):
            ui.focus("names")
        place = captioned(ui, column, t("menus.new.names"), 150)
        names = ui.field(place, self.names, id="names", placeholder=t("menus.new.names_hint"), multiline=True)
        if names != self.names:
            self.names, self.problem = names, ""
            with suppress(BadInput):
                self.cast = self._office().people if len(self._people()) >= LIMITS["min_people"] else ()
        if ui.submitted("names"):
            self._found()
        lineup(ui, column.cut_top(HEIGHT, 8), self.cast)
        ui.write(column, t("menus.new.count", n=len(self._people())), "bold", gap=8)
        note(ui, column, t("menus.new.rest"))

    def _people(self) -> list[str]:
        return [name.strip() for name in re.split(r"[\n,，、]", self.names) if not blank(name)]

    def _preview(self, ui: Ui, column: Box) -> None:
        if self.way == FILE:
            verb = t("menus.new.pick")
            if ui.button(left(ui, column.cut_top(FOOT, 8), verb, "folder"), verb, icon="folder"):
                self.app.push(FilePicker(verb, (".toml",), self.on_drop))
        if not (office := self.offices.get(self.way)):
            note(ui, column, t("menus.files.drop"))
            return
        lineup(ui, column.cut_top(HEIGHT, 8), office.people, office.workplace)
        ui.write(column, office.name(language()), "heading")
        ui.write(column, office.company(language()), colour="dim", gap=10)
        ui.section(column, t("menus.editor.tab.project"), "board")
        ui.write(column, office.project.name(language()), "bold")
        ui.write(column, office.project.description(language()), colour="dim", gap=10)
        ui.section(column, t("menus.editor.tab.people"), "people")
        for persona, tile in tiles(column, office.people, 170, FACE + 4):
            if ui.visible(tile):
                name_tag(ui, tile, persona, term(office.workplace, "role", persona.role))

    def _map(self, ui: Ui, foot: Box) -> None:
        verb = t("menus.new.map")
        if ui.button(left(ui, foot, verb, "folder"), verb, icon="folder", tip=t("menus.new.map_tip")):
            self.app.push(FilePicker(verb, (".tmx",), self.on_drop))
        if self.map and ui.button(foot.cut_left(ROW, 4), icon="close", kind="flat", tip=t("menus.new.usual_map")):
            self.map = None
        ui.label(foot.cut_left(380), self.map.name if self.map else t("menus.new.usual_map"), colour="dim")

    def _office(self) -> Office:
        if self.way != SCRATCH:
            return self.offices[self.way]
        return unasked(from_document({"name": self.name, "people": self._people()}))

    def _found(self) -> None:
        people = self._people()
        if self.way == SCRATCH and len(people) < LIMITS["min_people"]:
            self.problem = t("menus.new.too_few", n=LIMITS["min_people"])
            return
        try:
            once_asked(self.app, self._office(), self._open)
        except BadInput as refusal:
            self.problem = refusal.message(language())

    def _open(self, office: Office) -> None:
        try:
            self.host.open(Request(office=office, map=self.map, lang=language()))
        except BadInput as refusal:
            self.problem = refusal.message(language())
            return
        self.close()
        self.then()
        if self.way == SCRATCH:
            self.app.push(Editor(self.host))
