"""The buttons that watch something again, or show it to a friend. Each cuts its room off the right of a row."""

from engine.sim.base import clock
from engine.store.log import Record
from engine.store.reel_rows import is_whole
from game.host import Host
from game.ui import ROW, Box, Ui, t

BUTTON = 22


def clip_buttons(ui: Ui, row: Box, host: Host, record: Record) -> None:
    """`record` is an event or a line. Of a line, its type, day and scene are enough."""
    if not (cinema := host.cinema):
        return
    if ui.button(row.cut_right(BUTTON), icon="camera", kind="flat", tip=t("clips.share.tip"), id="clip.share"):
        cinema.share(record)
    if ui.button(row.cut_right(BUTTON, 2), icon="play", kind="flat", tip=t("clips.replay.tip"), id="clip.watch"):
        cinema.watch(record)


def day_button(ui: Ui, row: Box, host: Host, day: int) -> None:
    if host.cinema and is_whole(day, host.world.day):
        title = t("clips.replay.title")
        place = row.cut_right(ui.button_width(title, "play"), 8).inset(0, 3)
        if ui.button(place, title, icon="play", tip=t("clips.replay.day_tip"), id="clip.day"):
            host.cinema.watch_from(clock.tick_at(day, clock.OPENING))


def season_button(ui: Ui, row: Box, host: Host, season: int) -> None:
    if host.cinema:
        title = t("clips.season")
        place = row.cut_right(ui.button_width(title, "camera"), 8).centred(ui.screen.w, ROW)
        if ui.button(place, title, icon="camera", tip=t("clips.season_tip"), id="clip.season"):
            host.cinema.share_season(season)
