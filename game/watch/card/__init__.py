"""The person card, which takes the feed's place while someone is selected."""

from collections.abc import Hashable

from engine.sim.base import clock
from engine.sim.state.person import Person
from game import boards, menus
from game.cast import job_of, label
from game.ui import Box, Ui, language, t, theme
from game.watch import cast, hand
from game.watch.card import mind, now, ties
from game.watch.card.ask import Asking
from game.watch.feed import Reel
from game.watch.viewing import Viewing

PAGES = (
    {"now": "chart", "bonds": "heart", "memories": "book"},
    {"secrets": "lock", "whispers": "whisper", "ask": "question"},
)
_SHEETS = {"now": now.draw, "bonds": ties.bonds, "memories": mind.draw, "secrets": ties.secrets}


class Card:
    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self._page = "now"
        self._whispers = Reel(viewing)
        self._asking = Asking(viewing)

    def shows(self) -> Hashable:
        v = self._viewing
        level = round(v.gauges.level(v.world.people[v.selected or ""]))
        moving = (v.gauges.relieved or self._page == "ask") and v.now
        return v.selected, self._page, v.world.tick // clock.MINUTE, v.edition, level, moving

    def draw(self, ui: Ui, panel: Box) -> None:
        v = self._viewing
        assert v.selected
        person = v.world.people[v.selected]
        room = ui.panel(panel, 6)
        self._heading(ui, room.cut_top(68, 4), person)
        self._stress(ui, room.cut_top(18, 5), person)
        self._moves(ui, room.cut_top(28, 6), person)
        if hand.has(v.world, "nudge"):  # at the foot, where its arrival pushes nothing aside
            hand.card_buttons(ui, room.cut_bottom(26, 6), v, person.id)
        for icons in PAGES:
            for cell, (page, icon) in zip(room.cut_top(24, 2).columns(3, 2), icons.items(), strict=True):
                if ui.button(cell, t(f"watch.page.{page}"), icon=icon, on=page == self._page, id=f"page.{page}"):
                    self._page = page
        room.cut_top(3)
        with ui.scope((person.id, self._page)):
            if self._page == "whispers":
                v.deeds.add("whisper")
                room.w += 3
                self._whispers.draw(ui, room, "whispers", person.id)
                return
            sheet = ui.card(room, 6)
            sheet.w += 3
            with ui.scroll(sheet, "sheet") as column:
                column.cut_left(2)
                if self._page == "ask":
                    self._asking.draw(ui, column, person)
                else:
                    _SHEETS[self._page](ui, column, v, person)

    def _heading(self, ui: Ui, box: Box, person: Person) -> None:
        v, persona = self._viewing, person.persona
        frame = box.cut_left(68, 8)
        ui.box(frame, theme.GOLD.shade, theme.INK)
        cast.face(
            ui,
            frame.inset(2),
            v.world,
            person.id,
            "happy" if v.gauges.relief(person.id) else "",
            2,
        )
        if ui.area(frame, "portrait", tip=t("watch.card.find")):
            v.visit(person.id)
        top = box.cut_top(22)
        if ui.button(
            top.cut_right(22, 2),
            icon="close",
            kind="flat",
            tip=f"{t('watch.card.close')}  [Esc]",
            id="card.close",
        ):
            v.select(None)
        name = persona.name(language())
        ui.label(top, name, "heading" if ui.text_width(name, "heading") <= top.w else "bold")
        ui.label(box.cut_top(16), job_of(v.world.workplace, persona), colour="accent")
        about = t("watch.card.about", type=label("type", persona.type), mbti=persona.mbti, age=persona.age)
        ui.label(box.cut_top(15), about, "small", "dim")
        ui.label(box.cut_top(15), cast.doing(v.world, person), "small", "dim")

    def _stress(self, ui: Ui, row: Box, person: Person) -> None:
        gauges, hurting = self._viewing.gauges, cast.near_limit(person)
        level = gauges.level(person)
        title = t("watch.person.near_limit" if hurting else "watch.person.stress")
        ui.label(
            row.cut_left(ui.text_width(title) + 20, 6),
            title,
            colour="bad" if hurting else "text",
            icon="bolt",
        )
        ui.label(row.cut_right(28, 2), str(round(level)), "bold", cast.stress_tone(level), "right")
        gauges.draw(ui, row.centred(row.w, 12), person)

    def _moves(self, ui: Ui, row: Box, person: Person) -> None:
        v = self._viewing
        if ui.button(row.cut_right(32, 3), icon="pencil", tip=t("watch.card.edit"), key="e", id="card.edit"):
            v.open(menus.Editor(v.host, person=person.id))
        if ui.button(row.cut_right(32, 3), icon="bulb", tip=t("watch.card.plant"), key="i", id="card.plant"):
            v.open(boards.PlantDialog(v.host, person=person.id))
        cups = v.world.cups
        title = t("watch.coffee.button", cups=cups) if cups else t("watch.coffee.none")
        tip = t("watch.coffee.send", name=cast.name(v.world, person.id))
        if ui.button(row, title, icon="cup", kind="primary" if cups else "plain", tip=tip, key="c", id="coffee"):
            v.send_coffee(person.id)
