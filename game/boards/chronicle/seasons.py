"""A season at a time: its weeks, and its threads from start to end."""

from engine.chronicle import annals
from engine.sim.base import calendar
from engine.sim.state.world import World
from engine.speech.dates import season_name, week_name
from engine.store.log import Entry, Search
from game.boards.again import season_button
from game.boards.chronicle.page import Choice, Page
from game.boards.chronicle.rows import Heading, Moment, Row
from game.cast import due
from game.ui import ROW, Box, Ui, language, t


def seasons_so_far(world: World) -> list[Choice]:
    """The latest first."""
    every = (annals.season_days(season) for season in range(calendar.date_of(world.day).season_number, 0, -1))
    return [
        Choice(
            str(calendar.date_of(days.start).season_number), season_name(days.start, language()), span_of(world, days)
        )
        for days in every
    ]


def span_of(world: World, days: range) -> str:
    last = min(days[-1], world.day)
    return t("boards.day", day=last) if last == days.start else t("chronicle.days", first=days.start, last=last)


def in_context(entry: Entry) -> Moment:
    """A thread's turn or ending is told under its question."""
    question = entry.record.get("question", "")
    return Moment(entry, note="" if question == entry.record["text"] else question)


class WeeksPage(Page):
    name, icon, list_width = "weeks", "flag", 150

    def choices(self) -> list[Choice]:
        return seasons_so_far(self.world)

    def draw_choices(self, ui: Ui, room: Box) -> None:
        if self.chosen:
            season_button(ui, room.cut_bottom(ROW, 6), self.host, int(self.chosen))
        super().draw_choices(ui, room)

    def rows(self, chosen: str) -> list[Row]:
        """The latest week first, since that is what someone who comes back has missed."""
        rows: list[Row] = []
        events = self.log(Search(kinds=annals.CHRONICLED, days=annals.season_days(int(chosen))))
        for days, moments in reversed(annals.weeks(events)):
            title = week_name(days.start, language())
            rows += [Heading(title, chip=(span_of(self.world, days), "dim")), *map(in_context, moments)]
        return rows


class ThreadsPage(Page):
    name, icon, list_width = "threads", "question", 150

    def choices(self) -> list[Choice]:
        return seasons_so_far(self.world)

    def rows(self, chosen: str) -> list[Row]:
        """Each that was open at some time in the season, whole."""
        days, rows = annals.season_days(int(chosen)), list[Row]()
        around = range(days.start - calendar.SEASON, days.stop + calendar.SEASON)
        for tale in reversed(annals.tales(self.log(Search(kinds=(annals.THREAD,), days=around)))):
            opening, ending = tale.opening, tale.ending
            if opening["day"] < days.stop and (ending["day"] if ending else self.world.day) >= days.start:
                span = range(opening["day"], (ending or opening)["day"] + 1)
                state = span_of(self.world, span) if ending else due(self.world, opening["due_day"])
                rows.append(Heading(opening["question"], chip=(state, "dim" if ending else "warn")))
                rows += [Moment(entry, strong=entry.record is ending) for entry in tale.moments]
        return rows
