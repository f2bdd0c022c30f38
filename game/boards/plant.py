"""Puts one idea in one head: a piece of news, perhaps with something at stake, or a gathering."""

from collections.abc import Callable
from dataclasses import replace

from engine.sim.base import calendar, clock
from engine.sim.base.text import MAX_IDEA, BadInput
from engine.sim.levers.ideas import named_in
from engine.sim.levers.inputs import Plant
from engine.sim.vocab.claims import ACCUSATIONS, STAKES, Stake
from engine.speech.dates import weekday_name
from game.boards.picking import pick_person
from game.cast import label, short_name
from game.host import Host
from game.ui import ROW, Box, Screen, Ui, language, t

SUGGESTIONS = 4
SUGGESTED_STAKES: dict[int, Stake] = {2: "windfall", 3: "threat"}
DAYS_AHEAD = 7
TIMES = (clock.LUNCH + 30, 15 * 60, 16 * 60 + 30, clock.HOME_TIME, clock.HOME_TIME + 30, 19 * 60)


class PlantDialog(Screen):
    """Calls `then` with the id of the new fact."""

    overlay = holds_time = True

    def __init__(
        self, host: Host, person: str | None = None, then: Callable[[str], object] = lambda fact: None
    ) -> None:
        self.host, self.then = host, then
        self.person = person or next(iter(host.world.people))
        self.kind, self.text, self.problem = "news", "", ""
        self.day, self.minute = host.world.day + 1, clock.HOME_TIME + 30
        self.stake: Stake | None = None
        self.about: str | None = None  # until the player picks someone, an accusation is about whom it names
        self.true = True

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("boards.plant.title"), 820, 460, icon="bulb")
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
        people = list(self.host.world.people.values())
        chosen = pick_person(ui, side, people, self.person, lambda person: label("type", person.persona.type))
        self.person = chosen or self.person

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
        else:
            self._stakes(ui, column)
        column.cut_top(6)
        ui.section(column, t("boards.plant.suggestions"), "dice")
        for number in range(1, SUGGESTIONS + 1):
            words, row = t(f"boards.plant.{self.kind}.idea{number}"), column.cut_top(ROW, 2)
            if ui.item(row, f"suggestion.{number}", selected=words == self.text):
                self.text, self.problem = words, ""
                self.stake = SUGGESTED_STAKES.get(number) if self.kind == "news" else None
            ui.label(row.inset(8, 0), words, icon="right")

    def _day_name(self, day: int) -> str:
        ahead = calendar.days_between(self.host.world.day, day)
        if ahead < 2:
            return t("boards.tomorrow" if ahead else "boards.today")
        return f"{t('boards.day', day=day)} · {weekday_name(day, language())}"

    def _stakes(self, ui: Ui, column: Box) -> None:
        """One row that can be left alone. The other questions come only once it has been answered."""
        stakes: dict[str, Stake | None] = {"none": None} | {stake: stake for stake in STAKES}
        choices = {key: t(f"boards.stake.{key}.choice") for key in stakes}
        self.stake = stakes[ui.dropdown(column.cut_top(ROW, 6), choices, self.stake or "none", id="stake")]
        if self.stake is None:
            return
        world, (left, right) = self.host.world, column.cut_top(ROW, 6).columns(2, 6)
        people = {"": t("boards.plant.guess" if self.stake in ACCUSATIONS else "boards.plant.everyone")}
        people |= {id: t("boards.rumours.about", name=short_name(world, id)) for id in world.people}
        shown = self._subject() or ""
        if (picked := ui.dropdown(left, people, shown, id="about", icon="person")) != shown:
            self.about = picked or None
        truths = {"true": t("boards.plant.truth.true"), "false": t("boards.plant.truth.false")}
        self.true = ui.tabs(right, truths, "true" if self.true else "false", id="truth") == "true"
        outlook = (
            t(f"boards.stake.{self.stake}.leads_to"),
            t("boards.plant.comes_out" if self.true else "boards.plant.rebounds"),
        )
        ui.write(column, " ".join(outlook), "small", "dim")

    def _subject(self) -> str | None:
        if self.about in self.host.world.people:
            return self.about
        return named_in(self.host.world, self.text) if self.stake in ACCUSATIONS else None

    def _plant(self, ui: Ui) -> None:
        world = self.host.world
        if not self.text.strip():
            self.problem = t("boards.plant.empty")
            return
        at = clock.tick_at(self.day, self.minute) if self.kind == "gathering" else None
        move = Plant(self.person, self.text, gathering=at)
        if at is None and self.stake:
            move = replace(move, stake=self.stake, about=self._subject(), true=self.true)
        try:
            self.host.running.session.do(move)
        except BadInput as refusal:
            self.problem = refusal.message(language())
            return
        ui.toast(t("boards.plant.done", name=short_name(world, self.person)), "good")
        self.close()
        self.then(next(reversed(world.facts)))
