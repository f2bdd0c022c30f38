"""Pins the season's wish, and shows it on the season's board."""

from collections.abc import Callable

from engine.sim.levers import season_wish
from engine.sim.levers.inputs import PinWish
from engine.sim.state.world import World
from engine.sim.vocab.levers import WishId
from game.boards.moving import MoveDialog
from game.boards.picking import pick_person
from game.boards.wish_standing import on_course, standing
from game.cast import narrate, nothing_yet
from game.host import Host
from game.ui import ROW, Box, Colour, Ui, t
from game.ui.strings import area

ICONS: dict[WishId, str] = {
    "stays": "home", "leaves": "export", "promoted": "up", "couple": "heart", "friends": "smile",
    "no_overtime": "moon", "thrive": "flag",
}  # fmt: skip


class WishDialog(MoveDialog):
    def __init__(self, host: Host, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(host, then)
        self.wish: WishId = "stays"
        self.first: str | None = None
        self.second: str | None = None

    def draw(self, ui: Ui) -> None:
        world = self.host.world
        body, closed = ui.dialog(t("hand.wish.title"), 900, 420, icon="star")
        ui.write(body, t("hand.wish.about"), colour="dim", gap=8)
        foot, column = body.cut_bottom(28, 8), body.cut_left(200, 14)
        for wish in (wish for wish in ICONS if wish != "couple" or world.office.romance):
            row = column.cut_top(ROW + 4, 2)
            if ui.item(row, f"wish.{wish}", selected=wish == self.wish):
                self.wish = wish
            ui.label(row.inset(10, 0), t(f"hand.wish.{wish}"), icon=ICONS[wish])
        wanted, people = season_wish.HOPES[self.wish].people, list(world.people.values())
        if not wanted:
            nothing_yet(ui, body, ICONS[self.wish], t(f"hand.wish.{self.wish}_about"))
        else:
            left, *right = body.columns(wanted, 17)
            ui.section(left, t("hand.wish.who"), "person")
            self.first = pick_person(ui, left, people, self.first)
            for side in right:
                ui.fill(Box(side.x - 9, side.y, 1, side.h), "line")
                ui.section(side, t("hand.wish.with_whom"), "person")
                self.second = pick_person(ui, side, people, self.second, id="whom")
        twice = wanted == 2 and self.first is not None and self.first == self.second
        bar = season_wish.too_late(world) or (area("hand")["hand.wish.twice"] if twice else None)
        move = PinWish(self.wish, *(self.first, self.second)[:wanted])
        self.foot(ui, foot, t("hand.wish.do"), "star", None if move.flaw() else move, bar)
        if closed:
            self.close()


def draw_wish(ui: Ui, column: Box, world: World, season: int) -> None:
    if wish := season_wish.of_season(world, season):
        colour: Colour = "accent" if wish.came_true is None else "good" if wish.came_true else "bad"
        ui.section(column, t("hand.wish.title"), "star")
        ui.write(column, narrate(world, season_wish.in_words(wish)), "heading", colour, gap=10)
        if wish.came_true is None and wish is season_wish.pinned(world):
            ui.write(column, standing(world, wish), "bold", "good" if on_course(world, wish) else "warn", gap=10)
