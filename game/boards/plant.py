"""Puts one idea in one head: a piece of news, or a gathering."""

from collections.abc import Callable

from engine.sim.base import calendar, clock
from engine.sim.base.text import MAX_IDEA, BadInput
from engine.sim.levers.inputs import Plant
from engine.speech.dates import weekday_name
from game.cast import label, name_tag, short_name, tiles
from game.host import Host
from game.ui import ROW, Box, Screen, Ui, language, t

SUGGESTIONS = 4
DAYS_AHEAD = 7
TIMES = (clock.LUNCH + 30, 15 * 60, 16 * 60 + 30, clock.HOME_TIME, clock.HOME_TIME + 30, 19 * 60)


class PlantDialog(Screen):
    """Calls `then` with the id of the new fact."""

    overlay = True

    def __init__(
        self, host: Host, person: str | None = None, then: Callable[[str], object] = lambda fact: None
    ) -> None:
        self.host, self.then = host, then
        self.person = person or next(iter(host.world.people))
        self.kind, self.text, self.problem = "news", "", ""
        self.day, self.minute = host.world.day + 1, clock.HOME_TIME + 30

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("boards.plant.title"), 820, 424, icon="bulb")
        ui.write(body, t("boards.plant.about"), colour="dim", gap=8)
        foot = body.cut_bottom(28, 8)
        self._people(ui, body.cut_left(330, 12))
        self._idea(ui, body)
        plant = ui.button(foot.cut_right(120, 8), t("boards.plant.do"), icon="bulb", kind="primary", id="plant")
        closed |= ui.button(foot.cut_right(88, 8), t("ui.cancel"))
        ui.paragraph(foot, self.problem, "small", "bad")
        if plant or ui.submitted("idea"):
            self._plant(ui)
        if closed:
            self.close()

    def _people(self, ui: Ui, side: Box) -> None:
        ui.section(side, t("boards.plant.who"), "person")
        with ui.scroll(side, "people") as column:
            for person, tile in tiles(column, list(self.host.world.people.values()), 150, 46, 2):
                chosen = person.id == self.person
                if ui.item(tile, f"who.{person.id}", selected=chosen):
                    self.person = person.id
                if ui.visible(tile):
                    kind = label("type", person.persona.type)
                    name_tag(ui, tile.inset(6, 0), person.persona, kind, "happy" if chosen else "neutral")

    def _idea(self, ui: Ui, column: Box) -> None:
        ui.section(column, t("boards.plant.what"), "bulb")
        kinds = {kind: t(f"boards.plant.{kind}.name") for kind in ("news", "gathering")}
        icons = {"news": "chat", "gathering": "people"}
        self.kind = ui.tabs(column.cut_top(ROW, 6), kinds, self.kind, icons=icons)
        self.text = ui.field(
            column.cut_top(ROW + 4, 6),
            self.text,
            id="idea",
            limit=MAX_IDEA,
            placeholder=t(f"boards.plant.{self.kind}.hint"),
            invalid=bool(self.problem) and not self.text.strip(),
            autofocus=True,
        )
        if self.kind == "gathering":
            today = self.host.world.day
            days = {day: self._day_name(day) for day in range(today, today + DAYS_AHEAD)}
            day, time = column.cut_top(ROW, 6).columns(2, 6)
            self.day = ui.dropdown(day, days, self.day, id="day", icon="flag")
            times = {minute: clock.hhmm(minute) for minute in TIMES}
            self.minute = ui.dropdown(time, times, self.minute, id="time", icon="clock")
        column.cut_top(6)
        ui.section(column, t("boards.plant.suggestions"), "dice")
        for number in range(1, SUGGESTIONS + 1):
            words, row = t(f"boards.plant.{self.kind}.idea{number}"), column.cut_top(ROW, 2)
            if ui.item(row, f"suggestion.{number}", selected=words == self.text):
                self.text, self.problem = words, ""
            ui.label(row.inset(8, 0), words, icon="right")

    def _day_name(self, day: int) -> str:
        ahead = calendar.days_between(self.host.world.day, day)
        if ahead < 2:
            return t("boards.tomorrow" if ahead else "boards.today")
        return f"{t('boards.day', day=day)} · {weekday_name(day, language())}"

    def _plant(self, ui: Ui) -> None:
        world = self.host.world
        if not self.text.strip():
            self.problem = t("boards.plant.empty")
            return
        at = clock.tick_at(self.day, self.minute) if self.kind == "gathering" else None
        try:
            self.host.running.session.do(Plant(self.person, self.text, gathering=at))
        except BadInput as refusal:
            self.problem = refusal.message(language())
            return
        ui.toast(t("boards.plant.done", name=short_name(world, self.person)), "good")
        self.close()
        self.then(next(reversed(world.facts)))
