"""The player's levers on the watch screen. Each appears when it first matters, and says so once."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Literal

from pygame import Rect

from engine.sim.base import clock
from engine.sim.levers import cards, season_wish
from engine.sim.state.hand import SeasonWish
from engine.sim.state.thread import Thread
from engine.sim.state.world import World
from game import boards
from game.boards.nudge import next_nudge
from game.boards.wish_standing import standing
from game.cast import narrate
from game.ui import Box, Screen, Ui, t, theme
from game.watch import cast
from game.watch.pace import LONGEST_FRAME
from game.watch.viewing import SPOTLIGHT, Viewing

Lever = Literal["nudge", "wish", "desks", "cards", "seat"]
# With the first open question; once the people are known; after a day of who talks to whom; once a day has a shape;
# once the player has someone whom they would like to be.
ARRIVES: dict[Lever, int] = {
    "nudge": clock.tick_at(1, 10 * 60),
    "wish": clock.tick_at(1, 14 * 60),
    "desks": clock.tick_at(2, 9 * 60 + 30),
    "cards": clock.tick_at(2, 14 * 60),
    "seat": clock.tick_at(2, 16 * 60),
}
ICONS: dict[Lever, str] = {"nudge": "spark", "wish": "star", "desks": "people", "cards": "dice", "seat": "person"}
INTRODUCED_FOR, PLEADS_FOR = 45.0, 30.0  # real seconds on the screen, not counting pauses


def has(world: World, lever: Lever) -> bool:
    return world.tick >= ARRIVES[lever]


def announce(v: Viewing, since: int) -> None:
    """Those that have arrived since that tick. A lever that the player knows gets no card, so it gets a short word."""
    for lever, tick in ARRIVES.items():
        if since < tick <= v.world.tick and lever in v.host.settings.levers_met:
            v.host.app.ui.toast(t(f"hand.{lever}.arrived"))


def pull(v: Viewing, lever: Lever, who: str | None = None) -> None:
    """Opens its dialog."""
    person = who or v.selected or v.sufferer.id
    dialogs: dict[Lever, Callable[[], Screen]] = {
        "nudge": lambda: boards.NudgeDialog(v.host, person, lambda: _look_at(v, person)),
        "desks": lambda: boards.DeskDialog(v.host, person, lambda: _look_at(v, person)),
        "wish": lambda: boards.WishDialog(v.host),
        "cards": lambda: boards.CardsDialog(v.host),
        "seat": lambda: boards.SeatDialog(v.host, who or v.selected, lambda: _sit(v)),
    }
    _met(v, lever)
    v.open(dialogs[lever]())


def advise(v: Viewing, thread: Thread) -> None:
    v.open(boards.DilemmaDialog(v.host, thread.id, lambda: _look_at(v, thread.concerned)))


def _look_at(v: Viewing, who: str) -> None:
    if not v.in_view(who):
        v.visit(who)


def _sit(v: Viewing) -> None:
    v.select(None)
    v.spotlight = v.world.hand.seated or "", v.now + SPOTLIGHT
    _look_at(v, v.world.hand.seated or "")


def _met(v: Viewing, lever: Lever) -> None:
    if lever not in v.host.settings.levers_met:
        v.host.change(levers_met=(*v.host.settings.levers_met, lever))


def ledge_buttons(ui: Ui, row: Box, v: Viewing) -> None:
    """Cuts `row`. They stand in the order of their arrival and keep their places, so none moves under the mouse."""
    world = v.world

    def place_of(lever: Lever) -> Box:
        return row.cut_left(ui.button_width(t(f"hand.{lever}.button"), ICONS[lever]), 2)

    def button(lever: Lever, place: Box, tip: str, on: bool = False) -> bool:
        return bool(ui.button(place, t(f"hand.{lever}.button"), icon=ICONS[lever], on=on, tip=tip, id=f"hand.{lever}"))

    wish = season_wish.pinned(world)
    if wish or has(world, "wish"):
        place = place_of("wish")
        if wish:
            tip = _wish_tip(world, wish) if place.collidepoint(ui.mouse) else ""
            if button("wish", place, tip, on=True):
                v.open(boards.SeasonBoard(v.host))
        elif not season_wish.too_late(world) and button("wish", place, t("hand.wish.title")):
            pull(v, "wish")
    if has(world, "cards"):
        place = place_of("cards")
        if not cards.spent(world) and button("cards", place, t("hand.cards.title")):
            pull(v, "cards")
    if has(world, "seat") and not world.hand.seat and button("seat", place_of("seat"), t("hand.seat.tip")):
        pull(v, "seat")


def _wish_tip(world: World, wish: SeasonWish) -> str:
    words = narrate(world, season_wish.in_words(wish))
    return f"{words} {standing(world, wish)}" if wish.came_true is None else words


def card_buttons(ui: Ui, row: Box, v: Viewing, who: str) -> None:
    """A row of their own on a person's card, with room kept for those still to come."""
    world, name = v.world, cast.name(v.world, who)
    seat, desks = row.cut_right(32, 3), row.cut_right(row.w // 2 - 2, 3)
    if has(world, "seat") and not world.hand.seat:
        tip = t("seat.be", name=name)
        if ui.button(seat, icon="person", tip=tip, id="card.seat"):
            pull(v, "seat", who)
    if has(world, "desks"):
        title, tip = t("hand.desks.button"), t("hand.desks.title", name=name)
        if ui.button(desks, title, icon="people", tip=tip, id="hand.desks"):
            pull(v, "desks", who)
    title, tip = t("hand.nudge.button", n=world.hand.nudges), t("hand.nudge.title", name=name)
    tip = f"{tip} · {next_nudge(world)}"
    if ui.button(row, title, icon="spark", enabled=world.people[who].tile is not None, tip=tip, id="hand.nudge"):
        pull(v, "nudge", who)


class Prompts:
    """Over the map: a plea for advice, or a word on the newest lever. Each returns the room that it takes."""

    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self._passed: set[tuple[str, int]] = set()  # dilemmas that the player has waved away, by thread and day
        self._shown: defaultdict[Hashable, float] = defaultdict(float)  # seconds, by lever or dilemma
        self._motion = 0.0

    def news(self, ui: Ui, column: Box) -> list[Rect]:
        """What has not had its time on the screen yet."""
        v, thread = self._viewing, self._asking()
        if thread and self._shown[thread.id, v.world.day] < PLEADS_FOR:
            self._show((thread.id, v.world.day))
            return self.plea(ui, column)
        new = (lever for lever in ARRIVES if has(v.world, lever) and lever not in v.host.settings.levers_met)
        if not (lever := next(new, None)) or v.world.minute >= clock.HOME_TIME or not v.world.present():
            return []
        if self._show(lever) > INTRODUCED_FOR:
            _met(v, lever)
        text = t(f"hand.{lever}.intro", name=cast.name(v.world, v.sufferer.id))
        place = column.cut_top(ui.text_height(text, column.w - 16) + 70, 6)
        ui.idle(place, text, lambda place: self._introduction(ui, place, lever, text))
        return [place]

    def plea(self, ui: Ui, column: Box) -> list[Rect]:
        if not (thread := self._asking()):
            return []
        place = column.cut_top(44, 6)
        ui.idle(place, thread.id, lambda place: self._plea(ui, place, thread))
        return [place]

    def _asking(self) -> Thread | None:
        v = self._viewing
        return next((thread for thread in v.asking[::-1] if (thread.id, v.world.day) not in self._passed), None)

    def _show(self, card: Hashable) -> float:
        """Counts this frame towards the time that it has been up, and returns that."""
        before, self._motion = self._motion, self._viewing.pace.motion
        self._shown[card] += min(self._motion - before, LONGEST_FRAME)
        return self._shown[card]

    def _plea(self, ui: Ui, card: Box, thread: Thread) -> None:
        v = self._viewing
        touch = ui.area(card, "plea", tip=narrate(v.world, thread.question))
        ui.box(card, theme.PLUM.base if touch.hovered else theme.INK, theme.GOLD.base)
        cast.face(ui, card.cut_left(44).centred(32, 32), v.world, thread.concerned, "tired")
        if ui.button(card.cut_right(30).centred(20, 20), icon="close", kind="flat", tip=t("ui.close"), id="plea.close"):
            self._passed.add((thread.id, v.world.day))
        ui.label(card, t("hand.advice.plea", name=cast.name(v.world, thread.concerned)), "bold", theme.GOLD.light)
        if touch:
            advise(v, thread)

    def _introduction(self, ui: Ui, place: Box, lever: Lever, text: str) -> None:
        v, card, title = self._viewing, ui.card(place), t("hand.try")
        top = card.cut_top(20, 4)
        if ui.button(top.cut_right(20), icon="close", kind="flat", tip=t("ui.close"), id="lever.close"):
            _met(v, lever)
        ui.label(top, t(f"hand.{lever}.new"), "bold", "accent", icon=ICONS[lever])
        if ui.button(card.cut_bottom(24).cut_right(ui.button_width(title)), title, id="lever.try"):
            pull(v, lever, v.sufferer.id)
        ui.paragraph(card, text)


def plea_marks(ui: Ui, v: Viewing, places: dict[str, Rect]) -> list[Rect]:
    """A button over the head of whoever is asking. Returns the room that they take."""
    spots = []
    for thread in v.asking:
        if place := places.get(thread.concerned):
            spots.append(Rect(place.centerx - 11, place.top - 22, 22, 22))
            tip = t("hand.advice.plea", name=cast.name(v.world, thread.concerned))
            if ui.button(spots[-1], icon="question", kind="primary", tip=tip, id=f"plea.{thread.id}"):
                advise(v, thread)
    return spots
