"""The editor's page for bonds: how one person and each of the others stand, both ways."""

from engine.office.ties import USUAL_AFFINITY
from engine.sim.vocab.bond_states import BOND_STATES, MUTUAL, STATES
from game.cast import called, label, name_tag, term
from game.menus.editor.draft import sketch
from game.menus.editor.page import SIDE, Page
from game.menus.forms import note
from game.tie_styles import STYLES
from game.ui import GUTTER, ROW, Box, Ui, t, theme

ROMANTIC = tuple(state for state, about in STATES.items() if about.romantic)
NAMES = 140
ROOMY = 816  # the width at which the sliders are still easy to set


class BondsPage(Page):
    tab, icon = "bonds", "heart"

    def draw(self, ui: Ui, room: Box) -> None:
        me = sketch(self.pick_person(ui, room.cut_left(min(SIDE, room.w - ROOMY), 10)))
        sheet = ui.card(room, 12, theme.WHITE)
        note(ui, sheet, self.caption("about"))
        head = sheet.cut_top(20, 2)
        head.cut_left(NAMES, 8)
        head.cut_right(GUTTER)
        for way, column in zip(("out", "back"), head.columns(2, 16), strict=True):
            ui.section(column, t(f"menus.editor.bonds.{way}", name=called(me)))
        others = [person for person in self.draft.people if person["id"] != me.id]
        for other, row in ui.rows(sheet, f"bonds.{me.id}", others, 46):
            ui.rule(Box(row.x, row.bottom - 1, row.w, 1), "well")
            name_tag(ui, row.cut_left(NAMES, 8), sketch(other), term(self.draft.workplace, "role", other["role"]))
            out, back = row.centred(row.w, ROW).columns(2, 16)
            self._bond(ui, out, me.id, other["id"])
            self._bond(ui, back, other["id"], me.id)

    def _set(self, ui: Ui, source: str, to: str, **fields: object) -> None:
        left = self.draft.set_bond(source, to, **fields)
        for person in self.draft.people:
            if person["id"] in left:
                ui.toast(t("menus.editor.bonds.left", name=called(sketch(person))), "warn")

    def _bond(self, ui: Ui, row: Box, source: str, to: str) -> None:
        draft, id = self.draft, f"{source}.{to}"
        bond = draft.bond(source, to)
        was = bond["state"]
        states = [each for each in BOND_STATES if draft.document["romance"] or each not in ROMANTIC or each == was]
        names = {state: label("state", state) for state in states}
        state = ui.dropdown(row.cut_left(156, 4), names, was, id=f"state.{id}", icon=STYLES[was].icon)
        if state != was:
            for pair in [(source, to), (to, source)][: 2 if state in MUTUAL or was in MUTUAL else 1]:
                self._set(ui, *pair, state=state, affinity=USUAL_AFFINITY[state])
        casual = row.cut_right(ROW, 4)
        if ui.button(casual, icon="chat", on=bond["casual"], tip=self.caption("casual"), id=f"casual.{id}"):
            self._set(ui, source, to, casual=not bond["casual"])
        ui.label(row.cut_right(26, 2), str(bond["affinity"]), "bold", align="right")
        affinity = ui.slider(row, bond["affinity"], 0, 100, id=f"affinity.{id}", tip=self.caption("affinity"))
        if affinity != bond["affinity"]:
            self._set(ui, source, to, affinity=affinity)
