"""A season's finale: its result, awards and reviews. For the season under way, how things stand."""

from collections.abc import Sequence

from engine.sim.base import calendar
from engine.sim.company import awards
from engine.sim.state.company import Delivery, Finale, Grade, Prize, Result
from engine.sim.story import seasons
from engine.sim.vocab.awards import AWARDS
from engine.speech.dates import season_name
from game.boards import standing
from game.boards.again import season_button
from game.boards.wish import draw_wish
from game.cast import BIG_FACE, FACE, WIDE, counted, face, narrate, short_name, tiles, worded
from game.host import Host
from game.ui import ROW, Box, Colour, Screen, Ui, language, t, theme

RESULTS: dict[Result, tuple[str, Colour]] = {
    "thrive": ("spark", "good"),
    "hold_on": ("flag", "info"),
    "shrink": ("down", "bad"),
    "bought": ("key", "warn"),
    "close": ("broken", "bad"),
}
GRADES: dict[Grade, tuple[Colour, str]] = {
    "outstanding": ("good", "happy"),
    "solid": ("dim", "neutral"),
    "poor": ("bad", "sad"),
}
OUTCOMES: dict[str, Colour] = {"on_time": "good", "late": "warn", "failed": "bad"}


class SeasonBoard(Screen):
    overlay = True

    def __init__(self, host: Host, season: int | None = None) -> None:
        """`season` has just ended. The player may be away, so the office then waits only if it has closed."""
        self.host = host
        self._announcing = season is not None
        self._closure = any(each.season == season and each.epilogue for each in host.world.company.finales)
        self.holds_time = self._closure or not self._announcing
        self.season = season or calendar.date_of(host.world.day).season_number

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("boards.season.title"), *WIDE, icon="flag", pad=12)
        world = self.host.world
        finales = {finale.season: finale for finale in world.company.finales}
        known = sorted({*finales, calendar.date_of(world.day).season_number})
        season = self.season if self.season in known else known[-1]
        finale, name = finales.get(season), season_name(season * calendar.SEASON, language())
        head = body.cut_top(34, 4)
        self._leaf(ui, head, known, known.index(season))
        season_button(ui, head, self.host, season)
        if self._announcing:
            title = t("boards.season.start_again" if self._closure else "boards.season.go_on")
            place = body.cut_bottom(ROW + 4, 8).cut_right(ui.button_width(title, "play") + 16)
            closed |= bool(ui.button(place, title, icon="play", kind="primary", id="season.go_on"))
        side = body.cut_right(300, 12)
        with ui.scroll(side, f"side.{season}") as column:
            self._figures(ui, column, finale)
        if finale:
            icon, colour = RESULTS[finale.result]
            ui.icon(head.cut_left(28, 6), icon, colour, 2)
            ui.label(head, t(f"boards.season.result.{finale.result}", season=name), "title")
        else:
            ui.label(head, t("boards.season.so_far", season=name), "title")
        with ui.scroll(body, f"season.{season}") as column:
            draw_wish(ui, column, world, season)
            if finale:
                self._finale(ui, column, finale)
            else:
                ui.write(column, counted("boards.season.left", seasons.days_left(world)), colour="dim", gap=10)
                self._prizes(ui, column, "leading", awards.standings(world))
        if closed:
            self.close()

    def _leaf(self, ui: Ui, head: Box, known: list[int], place: int) -> None:
        if len(known) > 1:
            later, earlier = head.cut_right(28, 4).inset(0, 3), head.cut_right(28, 8).inset(0, 3)
            if ui.button(
                earlier, icon="left", enabled=place > 0, tip=t("boards.season.earlier"), key="left", repeats=True
            ):
                self.season = known[place - 1]
            if ui.button(
                later,
                icon="right",
                enabled=place < len(known) - 1,
                tip=t("boards.season.later"),
                key="right",
                repeats=True,
            ):
                self.season = known[place + 1]

    def _finale(self, ui: Ui, column: Box, finale: Finale) -> None:
        world = self.host.world
        ui.write(column, narrate(world, finale.what), "heading", gap=10)
        if finale.epilogue:
            ui.section(column, t("boards.season.epilogue"), "book")
            for what in (*finale.epilogue[1:], finale.epilogue[0]):
                text, last = narrate(world, what), what is finale.epilogue[0]
                row = column.cut_top(max(FACE, ui.text_height(text, column.w - FACE - 8, "bold")), 4)
                self._face(ui, row.cut_left(FACE, 8).cut_top(FACE), what.who, "happy" if last else "neutral")
                height = ui.text_height(text, row.w, "bold" if last else "body")
                ui.paragraph(row.centred(row.w, height), text, "bold" if last else "body")
            column.cut_top(6)
        self._prizes(ui, column, "awards", finale.prizes)
        if finale.reviews:
            ui.section(column, t("boards.season.reviews"), "people")
        for review, tile in tiles(column, finale.reviews, 250, FACE + 12):
            room, (colour, mood) = ui.card(tile, 6, theme.WHITE), GRADES[review.grade]
            self._face(ui, room.cut_left(FACE, 6), review.who, mood)
            top, grade = room.cut_top(18, 2), t(f"boards.season.grade.{review.grade}")
            if finale.result == "shrink" and review.who in finale.leavers:
                grade, colour = t("boards.season.leaving"), "bad"
            ui.chip(top.cut_right(ui.chip_width(grade), 4), grade, colour)
            ui.label(top, short_name(world, review.who), "bold")
            record = t("boards.season.record", work=review.work, favours=review.favours, mistakes=review.mistakes)
            ui.label(room, record, "small", "dim")

    def _prizes(self, ui: Ui, column: Box, title: str, prizes: Sequence[Prize]) -> None:
        ui.section(column, t(f"boards.season.{title}"), "star")
        if not prizes:
            ui.write(column, t("boards.season.no_awards"), colour="dim")
        for prize, tile in tiles(column, prizes, 300, BIG_FACE + 16, 6):
            about, room = AWARDS[prize.award], ui.card(tile, 8, theme.WHITE)
            self._face(ui, room.cut_left(BIG_FACE, 10), prize.who, "happy" if about.honour else "shy")
            name, cited = about.name(language()), awards.citation(prize)(language())
            ui.label(room.cut_top(22), name[:1].upper() + name[1:], "bold", "accent", icon="star")
            ui.label(room.cut_top(26), short_name(self.host.world, prize.who), "heading")
            ui.label(room, cited[:1].upper() + cited[1:], colour="dim")
        column.cut_top(6)

    def _figures(self, ui: Ui, column: Box, finale: Finale | None) -> None:
        company = self.host.world.company
        money = finale.money if finale else (company.opening_money, company.money)
        reputation = finale.reputation if finale else (company.opening_reputation, company.reputation)
        ui.section(column, worded(self.host.world.workplace, "boards.season.company"), "home")
        for sentence, colour in () if finale else standing.sentences(self.host.world):
            ui.write(column, sentence, colour=colour)
        for name, figures in (("bank", money), ("reputation", reputation)):
            before, after = map(round, figures)
            row = column.cut_top(22)
            trend: Colour = "good" if after > before else "bad" if after < before else "text"
            ui.label(row.cut_right(80), f"{before} → {after}", "bold", trend, "right")
            ui.label(row, t(f"boards.season.{name}"), colour="dim")
        column.cut_top(10)
        self._projects(ui, column, finale.projects if finale else company.projects)

    def _projects(self, ui: Ui, column: Box, projects: Sequence[Delivery]) -> None:
        ui.section(column, t("boards.season.projects"), "board")
        if not projects:
            ui.write(column, t("boards.season.no_projects"), colour="dim")
        for project in projects:
            outcome, row = t(f"boards.season.project.{project.outcome}"), Box(column)
            ui.chip(row.cut_right(ui.chip_width(outcome), 6).cut_top(16), outcome, OUTCOMES[project.outcome])
            column.cut_top(ui.paragraph(row, project.name(language())), 6)

    def _face(self, ui: Ui, place: Box, who: str | None, mood: str) -> None:
        if persona := self.host.world.persona(who or ""):
            face(ui, place, persona, mood)
