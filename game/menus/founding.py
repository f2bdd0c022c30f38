"""A new office: from a preset, from an office file, or from a list of names."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.office import PRESETS, read_office
from engine.office.lists.staff import SUFFIXES, StaffList, is_list
from engine.office.understood import Understood
from engine.office.workplaces import load_workplace
from engine.sim.base.text import BadInput
from engine.sim.state.definitions import Office
from engine.sim.state.workplace import SOFTWARE, Workplace
from game.cast import FACE, face, name_tag, term, tiles
from game.host import Host
from game.maps import MAP_SUFFIXES, check_map, is_map, unplayable
from game.menus.account import account
from game.menus.consent import once_asked
from game.menus.editor import Editor
from game.menus.files import FilePicker
from game.menus.forms import FOOT, left, note, right, warning_below
from game.menus.lineup import HEIGHT, lineup
from game.menus.own_list import OwnList
from game.running import Request
from game.ui import ROW, Box, Screen, Ui, language, t, theme

SCRATCH, FILE = "scratch", "file"
OFFICE_FILES = (".toml", *SUFFIXES)
ICONS = {SCRATCH: "pencil", FILE: "file"}


class NewOffice(Screen):
    """Calls `then` once the office is open. With a `file` that is no office, it raises BadInput."""

    overlay = holds_time = True

    def __init__(self, host: Host, then: Callable[[], object], file: Path | None = None) -> None:
        self.host, self.then = host, then
        self.offices = {preset: read_office(preset) for preset in PRESETS}
        self.way, self.problem, self.file_name = SCRATCH, "", ""
        self.typed = OwnList()
        self.listed: OwnList | None = None
        self.map: Path | None = None
        if file and is_map(file):
            self.on_drop(file)  # All that a map lacks is too much for a passing notice.
        elif file:
            self._take(file)

    def on_drop(self, path: Path) -> None:
        try:
            self._take(path)
        except BadInput as refusal:
            self.problem = refusal.message(language())

    def _take(self, path: Path) -> None:
        if is_map(path):
            if problems := check_map(path, self._workplace()):
                raise unplayable(path.name, problems)
            self.map = path
        elif is_list(path):
            self.listed, self.way, self.file_name = OwnList(StaffList.open(path)), FILE, path.name
        else:
            self.offices[FILE], self.listed, self.way, self.file_name = read_office(path), None, FILE, path.name
        self.problem = ""

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("menus.new.title"), 980, 580, icon="plus", pad=12)
        foot = body.cut_bottom(FOOT, 8)
        warning_below(ui, body, self.problem)
        with ui.scroll(body.cut_left(262, 4), "ways") as side:
            for way in (SCRATCH, FILE, *PRESETS):
                self._way(ui, side.cut_top(64, 4), way)
        self._sheet(ui, ui.card(body, 14, theme.WHITE))
        self._map(ui, foot)
        verb, ready = t("menus.new.do"), self.way != FILE or bool(self.file_name)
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
            face(ui, sign, self.offices[way].office.people[0], "happy")
        else:
            ui.icon(sign, ICONS[way], "accent", 2)
        ui.label(row.cut_top(18, 2), t(f"menus.new.{way}.name"), "bold")
        ui.paragraph(row, t(f"menus.new.{way}.about"), "small", "dim")

    def _own(self) -> OwnList | None:
        return self.typed if self.way == SCRATCH else self.listed if self.way == FILE else None

    def _workplace(self) -> Workplace:
        if own := self._own():
            return load_workplace(own.workplace)
        return self.offices[self.way].office.workplace if self.way in self.offices else SOFTWARE

    def _sheet(self, ui: Ui, sheet: Box) -> None:
        if self.way == FILE:
            verb, row = t("menus.new.pick"), sheet.cut_top(FOOT, 8)
            if ui.button(left(ui, row, verb, "folder"), verb, icon="folder"):
                self.app.push(FilePicker(verb, OFFICE_FILES, self._take))
            ui.label(row, self.file_name or t("menus.files.drop"), colour="dim")
        if own := self._own():
            if own.draw(ui, sheet):
                self.problem = ""
            if ui.submitted("names"):
                self._found()
        elif understood := self.offices.get(self.way):
            if self.way in PRESETS:
                self._offer_own_people(ui, sheet.cut_bottom(FOOT, 8), understood.office)
            with ui.scroll(sheet, self.way) as column:
                self._preview(ui, column, understood)
        else:
            note(ui, sheet, t("menus.new.kinds"))

    def _offer_own_people(self, ui: Ui, row: Box, preset: Office) -> None:
        verb = t("menus.new.own_instead")
        if ui.button(left(ui, row, verb, "pencil"), verb, icon="pencil", id="own_instead"):
            self.way = SCRATCH
            self.typed.pick(preset.workplace.id)

    def _preview(self, ui: Ui, column: Box, understood: Understood) -> None:
        office = understood.office
        lineup(ui, column.cut_top(HEIGHT, 8), office.people, office.workplace)
        account(ui, column, understood)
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
            self.app.push(FilePicker(verb, MAP_SUFFIXES, self.on_drop))
        if self.map and ui.button(foot.cut_left(ROW, 4), icon="close", kind="flat", tip=t("menus.new.usual_map")):
            self.map = None
        ui.label(foot.cut_left(380), self.map.name if self.map else t("menus.new.usual_map"), colour="dim")

    def _found(self) -> None:
        try:
            understood = own.understood() if (own := self._own()) else self.offices[self.way]
            # Where a list gave nothing but names, there is much that the player may want to change.
            edit = set(understood.stated) == {frozenset({"name"})}
            once_asked(self.app, understood.office, partial(self._open, edit))
        except BadInput as refusal:
            self.problem = refusal.message(language())

    def _open(self, edit: bool, office: Office) -> None:
        try:
            self.host.open(Request(office=office, map=self.map, lang=language()))
        except BadInput as refusal:
            self.problem = refusal.message(language())
            return
        self.close()
        self.then()
        if edit:
            self.app.push(Editor(self.host))
