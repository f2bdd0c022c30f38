"""The side panel's feed: four tabs of the story so far, for everyone or one person."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from engine.chronicle.stories import read_in
from engine.sim.catalogue import about_event, event_icon
from engine.store.log import Entry, Search, in_language
from game.cast import nothing_yet, worded
from game.sprites import mark
from game.ui import ROW, Box, Ui, language, t, theme
from game.watch import cast, story
from game.watch.story import TABS, Dawn, Item, Line, Moment, Story, Talk
from game.watch.talks import GAP, HEAD, Talks
from game.watch.viewing import Viewing

ROOMS = ("all", "backroom")
_TAB_OF = {"whisper": "whispers", "chat": "messenger", "thought": "thoughts"}
_ICONS = {"all": "chat", "whispers": "whisper", "messenger": "phone", "thoughts": "thought"}
_CHAT_WALL = theme.rgb(0xB4CBDD)
_DAWN = 24
_MOMENT_MARGINS = 28 + 42


class Reel:
    """Draws a `Story` as a scrolling list, and turns back its pages as the player nears the top."""

    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self.talks = Talks(viewing)
        self.story: Story | None = None
        self._shows: tuple[str, str | None, str | None] | None = None
        self._language = language()
        viewing.listeners.append(self._hear)

    def _hear(self, entries: list[Entry]) -> None:
        if self.story:
            self.story.add(Entry(number, in_language(record, language())) for number, record in entries)

    def _log(self, search: Search) -> list[Entry]:
        return read_in(self._viewing.running.log, language())(search)

    @property
    def length(self) -> int:
        return len(self.story.items) if self.story else 0

    def draw(self, ui: Ui, rect: Box, tab: str, person: str | None, room: str | None = None) -> None:
        v, app = self._viewing, room is not None
        if not self.story or self._shows != (tab, person, room):
            self._shows, self._language = (tab, person, room), language()
            self.story = Story(self._log, replace(TABS[tab], person=person), v.pace.shown, room)
            ui.reset_scroll("feed")
        elif self._language != language():
            self._language = language()
            self.story.reread()
        items = self.story.items
        at_top = not items
        if not items and self.story.complete:
            nothing_yet(ui, rect, _ICONS[tab], t(f"watch.empty.{tab}"))
        reveal = self._sought()
        talks = (item for item in reversed(items) if isinstance(item, Talk))
        if ui.key("w") and (last := next(talks, None)) and self.talks.toggle(last.lines[-1]):
            reveal = last, last.lines[-1].number
        rows = ui.rows(rect, "feed", items, lambda item, w: self._height(ui, item, w, app), key=story.key, stick=True)
        width = rect.w
        for item, box in rows:
            at_top, width = at_top or any(item is early for early in items[:3]), box.w
            if isinstance(item, Talk):
                if number := self.talks.draw(ui, box, item, app):
                    reveal = item, number
            elif isinstance(item, Moment):
                self._moment(ui, box, item)
            else:
                _dawn(ui, box, item)
        if reveal:
            item, number = reveal
            opened = isinstance(item, Talk) and number == self.talks.opened
            above = self.talks.height(ui, item, width, app, number) - HEAD if isinstance(item, Talk) and opened else 0
            ui.show_row("feed", story.key(item), above)
        if at_top and not self.story.complete:
            self.story.page_back()
            ui.wake()

    def _sought(self) -> tuple[Item, int] | None:
        v = self._viewing
        number, v.sought = v.sought, None
        if number is None or self.story is None:
            return None
        self.talks.marked = number
        self.story.reach(number)
        for item in reversed(self.story.items):
            lines = item.lines if isinstance(item, Talk) else [item] if isinstance(item, Moment) else []
            if found := next((line for line in lines if line.number == number), None):
                if v.explaining and isinstance(found, Line) and self.talks.opened != number:
                    self.talks.toggle(found)
                return item, number
        return None

    def _height(self, ui: Ui, item: Item, width: int, app: bool) -> int:
        if isinstance(item, Talk):
            return self.talks.height(ui, item, width, app)
        if isinstance(item, Dawn):
            return _DAWN
        return ui.text_height(self._wording(item), width - _MOMENT_MARGINS) + 10 + GAP

    def _wording(self, moment: Moment) -> str:
        """A planted idea may be untrue, so it must not read as something that happened."""
        if not about_event(moment.kind).unproven or not moment.people:
            return moment.text
        return t("watch.feed.planted", name=cast.name(self._viewing.world, moment.people[0]), idea=moment.text)

    def _moment(self, ui: Ui, box: Box, moment: Moment) -> None:
        v, plate = self._viewing, Box(box.x, box.y, box.w, box.h - GAP)
        touch = ui.area(plate, f"moment.{moment.number}")
        lit = touch.hovered or moment.number == self.talks.marked
        ui.box(plate, theme.PLUM.base if lit else theme.INK, theme.GOLD.shade)
        sign = event_icon(moment.kind, moment.what) or "exclaim"
        ui.image(plate.cut_left(28), mark(sign), 1, fill=True)
        ui.label(plate.cut_right(42).inset(5, 5).cut_top(16), moment.time, "small", "dim", "right")
        ui.paragraph(plate.inset(0, 5), self._wording(moment), colour=theme.GOLD.light)
        if touch and moment.people:
            v.visit(moment.people[0])


def _dawn(ui: Ui, box: Box, dawn: Dawn) -> None:
    title, row = t("watch.day", day=dawn.day), box.cut_top(_DAWN - 4)
    side = (row.w - ui.text_width(title, "bold")) // 2 - 8
    ui.rule(row.cut_left(side), "faint")
    ui.rule(row.cut_right(side), "faint")
    ui.label(row, title, "bold", "dim", "centre")


class Feed:
    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self.reel = Reel(viewing)
        self._room = ROOMS[1]
        self._unread: set[str] = set()  # tabs and rooms
        viewing.listeners.append(self._notice)

    def _notice(self, entries: list[Entry]) -> None:
        for _, record in entries:
            if record.get("channel") in _TAB_OF:
                self._unread |= {_TAB_OF[record["channel"]], f"room.{record.get('room')}"}

    def shows(self) -> Hashable:
        v = self._viewing
        return v.edition, v.tab, v.only, v.sought, self.reel.length

    def draw(self, ui: Ui, panel: Box) -> None:
        v = self._viewing
        room = ui.panel(panel, 6)
        self._unread.discard(v.tab)
        head = room.cut_top(ROW + 26, 6)
        ui.idle(head, (v.tab, v.only, frozenset(self._unread), id(v.world.office)), partial(self._choose, ui))
        if v.tab == "messenger":
            self._messenger(ui, room)
        else:
            room.w += 3
            self.reel.draw(ui, room, v.tab, v.only)

    def _choose(self, ui: Ui, head: Box) -> None:
        v = self._viewing
        for number, tab in enumerate(TABS, 1):
            v.tab = tab if ui.key(f"f{number}") else v.tab
        titles = {tab: t(f"watch.tab.{tab}") for tab in TABS}
        tips = {tab: f"{t(f'watch.tab.{tab}_tip')}  [F{number}]" for number, tab in enumerate(TABS, 1)}
        v.tab = ui.tabs(head.cut_top(ROW, 4), titles, v.tab, tips=tips, marked=self._unread, id="tab")
        if v.tab == "whispers":
            v.deeds.add("whisper")
        names: dict[str | None, str] = {None: t("watch.feed.everyone")}
        names.update((who, cast.name(v.world, who)) for who in v.world.people)
        names.update((who, t("watch.feed.leaver", name=cast.name(v.world, who))) for who in v.world.former)
        v.only = ui.dropdown(head, names, v.only, id="only", icon="person", tip=t("watch.feed.filter"))

    def _messenger(self, ui: Ui, phone: Box) -> None:
        v = self._viewing
        ui.box(phone, _CHAT_WALL, theme.INK)
        phone = phone.inset(3)
        self._unread.discard(f"room.{self._room}")
        titles = {room: worded(self._viewing.world.workplace, f"watch.room.{room}") for room in ROOMS}
        marked = [room for room in ROOMS if f"room.{room}" in self._unread]
        icons = {"all": "people", "backroom": "lock"}
        self._room = ui.tabs(phone.cut_top(ROW, 2), titles, self._room, icons=icons, marked=marked, id="room")
        members = sum(self._room == "all" or not v.world.is_lead(p) for p in v.world.people.values())
        about = worded(self._viewing.world.workplace, f"watch.room.{self._room}_about", count=members)
        ui.label(phone.cut_top(16, 2), about, "small", "dim", "centre")
        self.reel.draw(ui, phone, "messenger", v.only, self._room)
