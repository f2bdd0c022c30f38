"""The editor's page for what the game has made up about people: whether it may, and taking any of it back."""

from engine.sim.story.inventions import Invention
from engine.speech.grammar import grammar
from game.cast import FACE, face, nothing_yet
from game.menus.editor.page import SIDE, Page
from game.menus.forms import FOOT, note
from game.ui import ROW, Box, Ui, language, theme

ICONS = {"secret": "lock", "romance": "heart", "misconduct": "warning", "model": "robot"}
BUTTON = 104
LABEL = 110


def _heading(each: Invention) -> str:
    """Most turns of a story in which someone does wrong accuse nobody, and may have the victim's face beside them."""
    blameless = each.what.kind in ("question", "tale", "tale_kindness")
    return "story" if each.sort == "misconduct" and blameless else each.sort


class InventedPage(Page):
    tab, icon = "invented", "spark"

    def draw(self, ui: Ui, room: Box) -> None:
        draft, office = self.draft, self.draft.document
        side = ui.card(room.cut_left(SIDE, 10), 12, theme.WHITE)
        verb, left = self.caption("remove_all"), [each for each in draft.invented if not self._goes(each)]
        if ui.button(side.cut_bottom(FOOT, 6), verb, icon="trash", enabled=bool(left), id="remove_all"):
            draft.retracted |= {each.what for each in left}
        with ui.scroll(side, "about") as column:
            office["invent"] = ui.checkbox(column.cut_top(ROW, 4), self.caption("may"), office["invent"], id="invent")
            ui.write(column, self.caption("may_about"), colour="dim", gap=10)
            note(ui, column, self.caption("about"))
        sheet = ui.card(room, 12, theme.WHITE)
        if not draft.invented:
            nothing_yet(ui, sheet, "spark", self.caption("none"))
            return
        roster = draft.world.roster()

        def sentence(each: Invention) -> str:
            return grammar(language()).narrate(each.what, roster)

        def height(each: Invention, width: int) -> int:
            return max(FACE, ui.text_height(sentence(each), width - FACE - LABEL - BUTTON - 24)) + 12

        for each, row in ui.rows(sheet, "invented", draft.invented, height):
            ui.rule(Box(row.x, row.bottom - 1, row.w, 1), "well")
            self._row(ui, row.inset(0, 6), each, sentence(each))

    def _goes(self, each: Invention) -> bool:
        return self._switched_off() or each.what in self.draft.retracted

    def _switched_off(self) -> bool:
        return self.draft.world.office.invent and not self.draft.document["invent"]

    def _row(self, ui: Ui, row: Box, each: Invention, sentence: str) -> None:
        goes, picture = self._goes(each), row.cut_left(FACE, 8).cut_top(FACE)
        if persona := self.draft.world.persona(each.what.who or ""):
            face(ui, picture, persona)
        ui.label(
            row.cut_left(LABEL, 8).cut_top(FACE), self.caption(_heading(each)), colour="dim", icon=ICONS[each.sort]
        )
        place, id = row.cut_right(BUTTON, 8).cut_top(ROW), f"retract.{self.draft.invented.index(each)}"
        verb = self.caption("keep" if goes else "remove")
        if ui.button(place, verb, icon="" if goes else "trash", enabled=not self._switched_off(), id=id):
            self.draft.retracted ^= {each.what}
        if goes:
            ui.label(row.cut_top(FACE), self.caption("goes"), colour="warn")
        else:
            ui.paragraph(row.centred(row.w, ui.text_height(sentence, row.w)), sentence)
