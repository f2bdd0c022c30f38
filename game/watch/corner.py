"""The office in a small window that stays above the others: the map, its bubbles, and a clock."""

from engine.sim.base import clock
from engine.store.log import Entry
from game.ui import Box, Screen, Ui, language, t
from game.watch.floor_view import FloorView
from game.watch.switches import mute_button, pause_button
from game.watch.viewing import Viewing

_BAR, _PAD, _BUTTON = 28, 3, 24


class CornerView(Screen):
    """It covers the main screen, so the boards that open by themselves wait until the player is back."""

    in_corner = True

    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self._floor = FloorView(viewing)
        self._shows: object = None
        self._scale = 0.0
        viewing.select(None)
        viewing.listeners.append(self._follow_talk)

    def on_close(self) -> None:
        self._viewing.listeners.remove(self._follow_talk)
        self._viewing.camera.show_all()

    def update(self, dt: float) -> None:
        v = self._viewing
        v.host.update()
        v.update(dt)
        self._floor.update(dt)
        if self._shows != (shows := (v.pace.stopped and v.edition, v.camera.origin, v.running.trouble)):
            self._shows = shows
            self.app.ui.wake()

    def draw(self, ui: Ui) -> None:
        room, camera = ui.screen, self._viewing.camera
        bar = room.cut_top(_BAR)
        if self._scale != ui.scale:
            self._scale = ui.scale
            camera.frame(ui.real(room))
            camera.show_all()
            camera.zoom_by(max(0, int(ui.scale) - camera.zoom))
        self._floor.draw(ui, room, [])
        self._bar(ui, ui.panel(bar, _PAD))

    def _bar(self, ui: Ui, row: Box) -> None:
        v = self._viewing
        back = ui.button(row.cut_right(_BUTTON, 2), icon="enlarge", tip=t("watch.top.enlarge"), key="v", id="enlarge")
        if back | ui.key("escape"):
            self.close()
        mute_button(ui, row.cut_right(_BUTTON, 2), v)
        pause_button(ui, row.cut_right(_BUTTON, 6), v)
        row.cut_left(5)
        ui.label(row.cut_left(44), clock.hhmm(v.world.minute), "bold", "accent")
        if trouble := v.running.trouble:
            ui.label(row, t("watch.trouble"), colour="bad", icon="warning")
            ui.tip(row, trouble(language()))
        else:
            ui.label(row, t("watch.day", day=v.world.day), colour="dim")

    def _follow_talk(self, entries: list[Entry]) -> None:
        """Where the map does not fit, the view goes to whoever speaks, once nobody in it is speaking."""
        v = self._viewing
        if not any(v.in_view(bubble.line.speaker) for bubble in v.bubbles.showing):
            for _, record in entries:
                if record["type"] == "line" and record["channel"] != "chat" and not v.in_view(record["speaker"]):
                    v.camera.following = record["speaker"]
