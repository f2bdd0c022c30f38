"""The part of New office in which the player's own people are typed, pasted or read from a list."""

from engine.office import LIMITS
from engine.office.lists.staff import StaffList
from engine.office.understood import Understood
from engine.office.workplaces import WORKPLACES, load_workplace, own_workplaces
from engine.sim.base.text import BadInput, Text
from engine.sim.state.workplace import SOFTWARE
from game.menus.account import account
from game.menus.forms import CAPTION, blank, captioned, note, side_by_side, warning
from game.menus.lineup import HEIGHT, lineup
from game.ui import Box, Ui, language, t

_TYPED = 220  # the width of the field


class OwnList:
    """With a `file`, that takes the place of the field."""

    def __init__(self, file: StaffList | None = None) -> None:
        self.file, self.name, self.typed, self.workplace = file, "", "", SOFTWARE.id
        self._workplaces = {id: load_workplace(id).name for id in WORKPLACES}
        self._workplaces |= {id: Text.of(path.stem) for id, path in own_workplaces().items() if id not in WORKPLACES}
        self._picked = False  # until the player picks a workplace, it follows from the jobs
        self._understood: Understood | None = None
        self._problem = Text()
        self._read()

    def understood(self) -> Understood:
        """Raises BadInput."""
        staff = self.file or StaffList.pasted(self.typed)
        return staff.understood(load_workplace(self.workplace), self.name)

    def pick(self, workplace: str) -> None:
        self.workplace, self._picked = workplace, True
        self._read()

    def _read(self) -> None:
        try:
            self.workplace = self.workplace if self._picked else SOFTWARE.id
            understood = self.understood()
            if understood.better and not self._picked:
                self.workplace = understood.better.id
                understood = self.understood()
            self._understood, self._problem = understood, Text()
        except BadInput as refusal:
            self._understood, self._problem = None, refusal.message

    def draw(self, ui: Ui, sheet: Box) -> bool:
        """Returns whether anything was changed."""
        before = self.typed, self.workplace
        name, workplace = side_by_side(sheet, 2)
        place = captioned(ui, name, t("menus.new.name"))
        hint, limit = t("menus.new.name_hint"), LIMITS["project_name"]
        self.name = ui.field(place, self.name, id="office", limit=limit, placeholder=hint, autofocus=not self.file)
        if ui.submitted("office") and not self.file:
            ui.focus("names")
        options = {id: name(language()) for id, name in self._workplaces.items()}
        place = captioned(ui, workplace, t("menus.new.workplace"))
        if (picked := ui.dropdown(place, options, self.workplace, id="workplace")) != self.workplace:
            self.pick(picked)
        office = self._understood.office if self._understood else None
        lineup(ui, sheet.cut_top(HEIGHT, 8), office.people if office else (), office.workplace if office else SOFTWARE)
        if not self.file:
            side = sheet.cut_left(_TYPED, 12)
            place = captioned(ui, side, t("menus.new.names"), side.h - CAPTION - 3)
            self.typed = ui.field(place, self.typed, id="names", placeholder=t("menus.new.names_hint"), multiline=True)
        if before[0] != self.typed:
            self._read()
        with ui.scroll(sheet, "understood") as column:
            self._account(ui, column)
        return before != (self.typed, self.workplace)

    def _account(self, ui: Ui, column: Box) -> None:
        if self._understood:
            account(ui, column, self._understood)
        elif self.file:
            warning(ui, column, self._problem(language()))
        elif blank(self.typed):
            note(ui, column, t("menus.new.how"))
            note(ui, column, t("menus.new.rest"), icon="spark")
        else:  # It may only be unfinished.
            note(ui, column, self._problem(language()), "warn")
