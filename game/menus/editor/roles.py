"""The editor's page for roles. A role is its list of tools."""

from engine.office import LIMITS
from engine.sim.state.workplace import POWERS
from game.cast import FACE, name_tag, term, tiles
from game.menus.editor.draft import Entry, sketch
from game.menus.editor.page import SIDE, Page
from game.menus.forms import FOOT, AskName, note
from game.ui import ROW, Box, Ui, t, theme


class RolesPage(Page):
    tab, icon = "roles", "key"

    def draw(self, ui: Ui, room: Box) -> None:
        roles = self.draft.document["roles"]
        side = room.cut_left(SIDE, 10)
        buttons = side.cut_bottom(FOOT, 6)
        self.subject = self.subject if self.subject in roles else next(iter(roles))
        for id, row in ui.rows(side, "roles", list(roles), 32, show=list(roles).index(self.subject)):
            if ui.item(row, f"role.{id}", selected=id == self.subject):
                self.subject = id
            row = row.inset(8, 0)
            ui.label(row.cut_right(40), str(len(self._holders(id))), colour="dim", align="right", icon="person")
            ui.label(row, term(self.draft.workplace, "role", id), "bold")
        with ui.scope(self.subject), ui.scroll(ui.card(room, 12, theme.WHITE), "role") as column:
            self._form(ui, column, roles[self.subject])
        spare = self.subject not in self.draft.workplace.role and not self._holders(self.subject)
        tip = t("menus.delete") if spare else self.caption("kept")
        if ui.button(buttons.cut_right(FOOT, 4), icon="trash", enabled=spare, tip=tip, id="remove"):
            del roles[self.subject]
        if ui.button(buttons, self.caption("add"), icon="plus", enabled=len(roles) < LIMITS["roles"], key="n"):
            self.app.push(AskName(self.caption("add"), self.caption("name"), LIMITS["id"], self._add))

    def _holders(self, role: str) -> list[Entry]:
        return [person for person in self.draft.people if person["role"] == role]

    def _add(self, name: str) -> None:
        """The loader knows each spelling of a role, so naming one that exists just opens it."""
        trial = self.draft.read({"people": [{"name": "a", "role": name}, "b"], "roles": {name: {}}})
        self.subject = trial.people[0].role
        self.draft.document["roles"].setdefault(self.subject, {"tools": [], "instructions": ""})

    def _form(self, ui: Ui, column: Box, role: Entry) -> None:
        workplace = self.draft.workplace
        ui.write(column, term(workplace, "role", self.subject), "heading")
        ui.write(column, self.caption("about"), colour="dim", gap=10)
        for title, tools in (("work", workplace.work_tools), ("powers", POWERS)):
            ui.section(column, self.caption(title), "board" if title == "work" else "flag")
            for tool, tile in tiles(column, tools, 200, ROW, 2):
                held = tool in role["tools"]
                if ui.checkbox(tile, term(workplace, "tool", tool), held, id=f"tool.{tool}") != held:
                    role["tools"] = [each for each in role["tools"] if each != tool] + [tool] * (not held)
            column.cut_top(8)
        if not set(workplace.work_tools) & set(role["tools"]):
            note(ui, column, self.caption("no_work"), "warn")
        ui.section(column, self.caption("holders"), "people")
        holders = self._holders(self.subject)
        if not holders:
            ui.write(column, self.caption("nobody"), colour="dim")
        for person, tile in tiles(column, holders, 150, FACE):
            name_tag(ui, tile, sketch(person), term(workplace, "rank", person["rank"]))
        column.cut_top(8)
        ui.section(column, t("menus.editor.free_text"), "robot")
        note(ui, column, t("menus.editor.free_text_about"))
        self.text(ui, column, role, "instructions", "instructions", 3)
