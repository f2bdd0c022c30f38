"""The card's interview: a stock question or the player's own, and the memories behind the answer."""

from engine.session.interview import Interview
from engine.sim.base.text import MAX_IDEA
from engine.sim.state.person import Person
from game.ui import ROW, Box, Ui, t, theme
from game.watch import cast, why
from game.watch.viewing import Viewing

QUESTIONS = (("self", "plan", "news"), ("weekend", "hobby", "worry"))


class Asking:
    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self._draft = ""
        self._interviews: dict[str, Interview] = {}

    def draw(self, ui: Ui, column: Box, person: Person) -> None:
        v, question = self._viewing, ""
        for keys in QUESTIONS:
            for key, cell in zip(keys, column.cut_top(ROW, 3).columns(len(keys), 3), strict=True):
                if ui.button(cell, t(f"watch.ask.{key}_button"), tip=t(f"watch.ask.{key}"), id=f"ask.{key}"):
                    question = t(f"watch.ask.{key}")
        others = {who: cast.name(v.world, who) for who in v.world.people if who != person.id}
        if about := ui.dropdown(column.cut_top(ROW, 4), others, "", id="ask.about", placeholder=t("watch.ask.about")):
            question = t("watch.ask.colleague", name=others[about])
        row = column.cut_top(ROW, 8)
        send = ui.button(row.cut_right(ROW, 3), icon="right", kind="primary", tip=t("watch.ask.send"), id="ask.send")
        self._draft = ui.field(row, self._draft, id="question", placeholder=t("watch.ask.own"), limit=MAX_IDEA)
        if (send or ui.submitted("question")) and self._draft.strip():
            question, self._draft = self._draft, ""
        if question:
            self._interviews[person.id] = Interview(v.running.session, person.id, question)
        if interview := self._interviews.get(person.id):
            self._answer(ui, column, person, interview)
        else:
            ui.write(column, t("watch.ask.intro"), colour="dim")

    def _answer(self, ui: Ui, column: Box, person: Person, interview: Interview) -> None:
        testimony = interview.poll()
        ui.write(column, interview.question, "bold", "accent", "right", gap=6)
        text = testimony.text if testimony else t("watch.ask.waiting") + "." * (ui.beat(3, lasting=True) % 4)
        row = column.cut_top(max(34, ui.text_height(text, column.w - 50) + 12), 4)
        cast.face(ui, row.cut_left(32, 6).cut_top(32), self._viewing.world, person.id)
        ui.box(row, theme.WHITE, theme.CREAM.outline)
        ui.paragraph(row.inset(6), text, colour="text" if testimony else "dim")
        if testimony:
            ui.chip(column.cut_top(18, 4), t(f"watch.why.{testimony.source}"))
            ui.section(column, t("watch.why.memories"), "book")
            why.recalled(ui, column, list(testimony.memories))
