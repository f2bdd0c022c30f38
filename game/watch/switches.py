"""The two buttons that the top bar and the corner view share."""

from game.ui import Box, Ui, t
from game.watch.viewing import Viewing


def pause_button(ui: Ui, rect: Box, v: Viewing) -> None:
    tip = t("watch.time.resume" if v.pace.paused else "watch.time.pause")
    if ui.button(rect, icon="pause", on=v.pace.paused, tip=tip, key="space", id="pause"):
        v.pace.toggle()


def mute_button(ui: Ui, rect: Box, v: Viewing) -> None:
    sound = v.host.settings.sound
    tip = t("watch.top.mute" if sound else "watch.top.unmute")
    if ui.button(rect, icon="sound" if sound else "mute", kind="flat", tip=tip, key="m", id="mute"):
        v.host.change(sound=not sound)
