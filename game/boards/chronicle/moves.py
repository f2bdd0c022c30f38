"""Each of the player's moves, with the chain that followed."""

from collections.abc import Callable
from functools import partial

from engine.chronicle.annals import season_days
from engine.chronicle.ripples import MOVES, Ripple, Step, is_talk, ripples_of, said_in
from engine.sim.base import calendar
from engine.sim.catalogue import about_event
from engine.sim.state.world import World
from engine.store.log import Record, Search
from game.boards.chronicle.page import Choice, Page
from game.boards.chronicle.rows import Heading, Moment, Row
from game.boards.chronicle.seasons import in_context, seasons_so_far
from game.cast import counted, label, short_name
from game.host import Host
from game.ui import ROW, Box, Ui, t


def move_in_words(world: World, move: Record) -> str:
    if move["kind"] == "advice" and move.get("option"):
        return t("chronicle.moves.advice", name=short_name(world, move["people"][0]), option=move["option"])
    return t("chronicle.moves.idea", text=move["text"]) if about_event(move["kind"]).unproven else str(move["text"])


class MovesPage(Page):
    name, icon, list_width = "moves", "spark", 330

    def __init__(self, host: Host, open_day: Callable[[int], None]) -> None:
        super().__init__(host, open_day)
        latest = host.running.log(Search(kinds=MOVES, limit=1))
        self._season = calendar.date_of(latest[0].record["day"] if latest else self.world.day).season_number
        self._ripples: dict[str, Ripple] = {}

    def choose(self, move: Record) -> None:
        self._season, self.chosen = calendar.date_of(move["day"]).season_number, str(move["id"])

    def choices(self) -> list[Choice]:
        ripples = ripples_of(self.log, season_days(self._season), self.world.day)
        self._ripples = {str(ripple.move.record["id"]): ripple for ripple in reversed(ripples)}
        return [
            Choice(key, move_in_words(self.world, each.move.record), _note(each), strong=each.is_big)
            for key, each in self._ripples.items()
        ]

    def rows(self, chosen: str) -> list[Row]:
        ripple = self._ripples[chosen]
        move = ripple.move.record
        rows: list[Row] = [Heading(move_in_words(self.world, move), _note(ripple), tuple(move["people"][:2]))]
        rows += [self._moment(ripple, step) for step in ripple.steps]
        if ripple.steps and (untold := ripple.untold):
            rows.append(Heading("", counted("chronicle.moves.untold", untold)))
        return rows

    def _moment(self, ripple: Ripple, step: Step) -> Moment:
        event = step.entry.record
        moment = partial(Moment, step.entry, depth=step.depth, forks=step.forks)
        if is_talk(event):
            names = " → ".join(short_name(self.world, id) for id in event["people"] if self.world.persona(id))
            return moment(f"{names} · {label('act', event['act'])}", lines=partial(said_in, self.log, step.entry))
        note = in_context(step.entry).note
        return moment(note=t("chronicle.moves.swayed", question=note) if ripple.swayed(event) else note, strong=True)

    def draw_choices(self, ui: Ui, room: Box) -> None:
        seasons = {int(season.key): season.title for season in seasons_so_far(self.world)}
        if len(seasons) > 1:
            season = ui.dropdown(room.cut_top(ROW, 6).inset(4, 0), seasons, self._season, id="moves.season")
            if season != self._season:
                self._season = season
                self.read()
        super().draw_choices(ui, room)


def _note(ripple: Ripple) -> str:
    move = ripple.move.record
    when = t("boards.when", day=move["day"], time=move["time"])
    return f"{when} · {counted('chronicle.moves.followed', len(ripple.steps))}"
