"""Lays out the bars, the map and the side panel, and steps whichever office is open."""

from collections.abc import Hashable
from pathlib import Path

from engine.office.cards import is_card
from game.host import Host
from game.maps import is_map
from game.menus import Editor, OfficeList
from game.ui import Box, Screen, Ui, language, t
from game.watch import badge, topbar
from game.watch.card import Card
from game.watch.clips.cinema import Cinema
from game.watch.feed import Feed
from game.watch.floor_view import FloorView
from game.watch.ledge import Ledge
from game.watch.moments.director import Director
from game.watch.notices import Notices
from game.watch.roster import Roster
from game.watch.seat import SeatBar
from game.watch.viewing import Viewing

TOP, BOTTOM = 36, 44
PANEL, WIDEST_PANEL = 320, 420
_FULL_MAP = 960  # a window that is wider than this and the panel gives the panel some of the rest


class Parts:
    """All that belongs to one office, and starts afresh with the next."""

    def __init__(self, host: Host) -> None:
        self.viewing = viewing = Viewing(host)
        self.floor = FloorView(viewing)
        self.director = Director(viewing)
        self.notices = Notices(viewing)
        self.ledge = Ledge(viewing)
        self.seat = SeatBar(viewing)
        self.roster = Roster(viewing)
        self.feed = Feed(viewing)
        self.card = Card(viewing)
        host.cinema = Cinema(host, viewing.stage.scenery)

    def shows(self) -> object:
        """Differs from the last whenever the picture may, but for what the map's own beat keeps up with."""
        v = self.viewing
        if v.pace.staging or v.pace.errand or v.now < v.typing_until or v.gauges.relieved or v.spotlight[1] > v.now:
            return v.now
        if not v.pace.stopped:
            return v.camera.origin, self.roster.sliding and v.now
        if v.gauges.moving:
            return v.now
        bubbles = [(bubble.line.number, bubble.read) for bubble in v.bubbles.showing]
        on_map = v.camera.origin, v.signs.reacting(v.now), bubbles, self.ledge.announcing, v.running.trouble
        return v.edition, on_map, self.roster.shows(), badge.shows(v)


class WatchScreen(Screen):
    def __init__(self, host: Host, paused: bool = False) -> None:
        self._host = host
        self._starts_paused = paused
        self.parts: Parts | None = None
        self._shows: object = None
        # The panels are costly to draw, and so is a tick: they catch up on the frame after one.
        self._tick = 0
        self._side_waits = False
        self._side_shows: Hashable = None
        self._roster_shows: Hashable = None

    def update(self, dt: float) -> None:
        self._host.update()
        if not self._host.path:
            self.parts = None
            return
        if not self.parts or self.parts.viewing.running is not self._host.running:
            self.parts, dt = Parts(self._host), 0.0
            self.parts.viewing.pace.paused, self._starts_paused = self._starts_paused, False
        parts = self.parts
        parts.viewing.update(dt)
        parts.director.update(dt)
        parts.floor.update(dt)
        parts.roster.update(dt)
        parts.notices.update()
        parts.ledge.update()
        if parts.viewing.pace.gave_up:
            self.app.ui.toast(t("watch.time.nothing"))
        if self._shows != (shows := parts.shows()):
            self._shows = shows
            self.app.ui.wake()

    def draw(self, ui: Ui) -> None:
        if not self.parts:
            return
        parts, v, room = self.parts, self.parts.viewing, ui.screen
        while v.running.notices:
            ui.toast(v.running.notices.pop(0)(language()), "warn")
        bar = room.cut_top(TOP)
        side = room.cut_right(min(WIDEST_PANEL, max(PANEL, (room.w - _FULL_MAP + PANEL) // 2)))
        corner, bottom = side.cut_bottom(BOTTOM), room.cut_bottom(BOTTOM)
        with ui.scope(id(parts)):
            self._escape(ui, v)
            if v.pace.staging:
                parts.director.draw(ui, room)
            else:
                parts.floor.draw(ui, Box(room), [*parts.notices.covered, *parts.ledge.covered, *parts.seat.covered])
                parts.notices.draw(ui, room)
                parts.ledge.draw(ui, room)
                parts.seat.draw_question(ui, room, parts.floor.places)
            parts.seat.draw_bar(ui, side)
            topbar.draw(ui, bar, v)
            ui.idle(corner, badge.shows(v), lambda corner: badge.draw(ui, corner, v))
            panel = parts.card if v.selected in v.world.people else parts.feed
            self._side_waits = v.world.tick != self._tick and not self._side_waits
            if not self._side_waits:
                self._side_shows, self._roster_shows = panel.shows(), parts.roster.shows()
            self._tick = v.world.tick
            ui.idle(bottom, self._roster_shows, lambda bottom: parts.roster.draw(ui, bottom))
            ui.idle(side, (panel, self._side_shows), lambda side: panel.draw(ui, side))

    def on_drop(self, path: Path) -> None:
        """A card is for this office. Any other file is another office, and goes where Your offices would take it."""
        screen = Editor(self._host) if is_card(path) and not is_map(path) else OfficeList(self._host)
        self.app.push(screen)
        screen.on_drop(path)

    def _escape(self, ui: Ui, v: Viewing) -> None:
        if not ui.key("escape"):
            return
        if v.pace.errand:
            v.pace.cancel()
        elif v.selected:
            v.select(None)
        else:
            v.camera.show_all()
