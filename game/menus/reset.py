"""Asks before an office goes back to its first morning."""

from engine.store import shelf
from game.host import Host
from game.ui import Confirm, t


class ResetDialog(Confirm):
    def __init__(self, host: Host) -> None:
        message = t("menus.reset.about", day=host.world.day)
        super().__init__(t("menus.reset.title"), message, t("menus.reset.do"), self._reset, danger=True)
        self.host = host

    def _reset(self) -> None:
        kept = self.host.reset()
        self.app.ui.toast(t("menus.reset.done", name=shelf.summary(kept).name), "good")
