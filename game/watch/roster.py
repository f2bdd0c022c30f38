"""The bar under the map: the player's cups, and everyone in order of stress."""

from collections.abc import Hashable
from itertools import accumulate

from engine.sim.state.person import Person
from engine.sim.state.world import MAX_CUPS
from game.sprites import mark
from game.ui import Box, Ui, t, theme
from game.watch import cast
from game.watch.viewing import Viewing

TRAY = 74
NARROWEST, WIDEST = 86, 132
SLIDE = 10.0  # per second
LINGER = 2.0  # seconds for which the order holds after the mouse has moved, since it may be on its way here
RESORT = 15.0  # seconds between changes of order, at least
OVERTAKES = 5  # points of stress; a smaller lead is not worth moving anyone for
_MOST_SHOWN = 32


def _pulse(now: float) -> float:
    return 0.8 if now % 1.2 < 0.6 else 0.2


class Roster:
    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self.order: list[str] = []
        self._slots: dict[str, float] = {}
        self._first = 0
        self._held_until = -1.0
        self._bar, self._mouse = Box(), viewing.host.app.ui.mouse

    def update(self, dt: float) -> None:
        v, order = self._viewing, self.order
        people, mouse = v.world.people, v.host.app.ui.mouse
        if mouse != self._mouse or self._bar.collidepoint(mouse):
            self._mouse = mouse
            self._hold(LINGER)
        if people.keys() != set(order):
            joined = sorted((who for who in people if who not in order), key=lambda who: -people[who].stress)
            order[:] = [who for who in order if who in people] + joined
        if v.now > self._held_until and self._is_out_of_order():
            order.sort(key=lambda who: -people[who].stress)
            self._hold(RESORT)
        share = min(1.0, SLIDE * dt)
        self._slots = {who: (at := self._slots.get(who, i)) + (i - at) * share for i, who in enumerate(order)}

    def _hold(self, seconds: float) -> None:
        self._held_until = max(self._held_until, self._viewing.now + seconds)

    def _is_out_of_order(self) -> bool:
        levels = [self._viewing.world.people[who].stress for who in self.order]
        return any(level - least >= OVERTAKES for level, least in zip(levels, accumulate(levels, min), strict=True))

    @property
    def sliding(self) -> bool:
        return any(abs(self._slots[who] - index) > 0.02 for index, who in enumerate(self.order))

    def shows(self) -> Hashable:
        v = self._viewing
        people = (
            v.world.people[who] for who in self.order[max(0, self._first - 1) :][:_MOST_SHOWN] if who in v.world.people
        )
        cells = tuple(
            (round(self._slots[p.id], 2), round(v.gauges.level(p)), p.tile is None, cast.near_limit(p)) for p in people
        )
        pulse = _pulse(v.pace.motion) if any(hurting for *_, hurting in cells) else 0
        return cells, pulse, v.gauges.relieved and v.now, v.selected, v.world.cups, v.edition

    def draw(self, ui: Ui, bar: Box) -> None:
        v, self._bar = self._viewing, Box(bar)
        room = ui.panel(bar, 3)
        self._tray(ui, room.cut_left(TRAY, 4))
        count = len(self.order)
        fit = min(count, room.w // NARROWEST)
        if fit < count:
            fit = self._pager(ui, room)
        self._first = max(0, min(self._first, count - fit))
        width = min(WIDEST, room.w // fit)
        with ui.clip(room):
            for who in self.order:
                cell = Box(room.x + round((self._slots[who] - self._first) * width), room.y, width - 1, room.h)
                if room.colliderect(cell.inflate(-width // 2, 0)) and who in v.world.people:
                    self._cell(ui, cell, v.world.people[who])
        if step := ui.key("]") - ui.key("["):
            at = (self.order.index(v.selected) + step) % count if v.selected in self.order else 0
            self._first = min(at, max(self._first, at - fit + 1))
            v.select(self.order[at])
            self._hold(RESORT)

    def _pager(self, ui: Ui, room: Box) -> int:
        back, on = room.cut_left(18, 2), room.cut_right(18, 2)
        fit = max(1, room.w // NARROWEST)
        left = len(self.order) - self._first - fit
        if ui.button(
            back, icon="left", enabled=self._first > 0, tip=t("watch.roster.back"), id="roster.back", repeats=True
        ):
            self._first -= fit
        if ui.button(
            on, icon="right", enabled=left > 0, tip=t("watch.roster.more", count=left), id="roster.more", repeats=True
        ):
            self._first += fit
        return fit

    def _tray(self, ui: Ui, tray: Box) -> None:
        v = self._viewing
        cups, who = v.world.cups, v.selected or v.sufferer.id
        tip = t("watch.coffee.tray", name=cast.name(v.world, who), cups=cups, most=MAX_CUPS)
        if ui.button(tray, kind="primary" if cups else "plain", tip=tip, key="c", id="cups"):
            v.send_coffee(who)
        for index, place in enumerate(tray.inset(4, 2).move(0, -1).columns(MAX_CUPS)):
            if index < cups:
                ui.image(place.inflate(4, 0), mark("cup"), 2)
            else:
                ui.icon(place, "cup", theme.GOLD.shade if cups else theme.PLUM.light)

    def _cell(self, ui: Ui, cell: Box, person: Person) -> None:
        v, hurting = self._viewing, cast.near_limit(person)
        if hurting:
            ui.box(cell, theme.mix(theme.RED.outline, theme.RED.shade, _pulse(v.pace.motion)), theme.RED.light)
        else:
            # Cells slide across each other, and a still would keep whatever showed through.
            ui.fill(cell, theme.PANEL)
        touch = ui.item(cell, f"roster.{person.id}", selected=person.id == v.selected)
        if touch.hovered:
            v.pointed = person.id
            ui.tip(cell, cast.summary(v.world, person))
        if touch:
            v.select(None if v.selected == person.id else person.id)
            if not v.in_view(person.id):
                v.visit(person.id)
        level, name, mood = round(v.gauges.level(person)), cast.name(v.world, person.id), cast.mood(person)

        def picture(room: Box) -> None:
            portrait = room.cut_left(32, 3).centred(32, 32)
            cast.face(ui, portrait, v.world, person.id, "happy" if v.gauges.relief(person.id) else mood)
            if person.tile is None:
                ui.shade(portrait, (130, 124, 160))
            ui.label(room.cut_top(14), name, "small", "text" if person.tile else "faint")
            v.gauges.draw(ui, room.cut_bottom(7), person)
            if hurting or person.tile is None:
                ui.icon(room.cut_right(12), "bolt" if hurting else "moon", "bad" if hurting else "faint")
            ui.label(room, str(level), "small", cast.stress_tone(level))

        inside = cell.inset(2, 2)
        if v.gauges.relief(person.id) or hurting:
            picture(inside)
        else:
            ui.still(inside, (person.persona.look, name, level, mood, person.tile is None), picture)
