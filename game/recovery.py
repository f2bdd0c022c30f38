"""After an unexpected error in the window: keeps the office, writes a report, and returns the player to it."""

import math
import time
from pathlib import Path

from game.crash_report import write_report
from game.host import Host
from game.running import Request
from game.ui import Screen, Ui, language, t
from game.watch import WatchScreen

STRIKES = 3  # errors in a row, after which the game leaves
IN_A_ROW = 5.0  # seconds; so is any error that comes before the last one's message has been read
_WIDTH = 520


class Apology(Screen):
    overlay = True
    holds_time = True

    def __init__(self, sentences: list[str], report: Path | None) -> None:
        self._message = " ".join(sentences)
        self._report = t("ui.error.report", path=report) if report else t("ui.error.no_report")

    def draw(self, ui: Ui) -> None:
        height = sum(ui.text_height(text, _WIDTH - 36) for text in (self._message, self._report)) + 120
        body, closed = ui.dialog(t("ui.error.title"), _WIDTH, height, icon="warning")
        row = body.cut_bottom(28, 12)
        ui.write(body, self._message, gap=10)
        ui.write(body, self._report, colour="dim")
        if ui.button(row.cut_right(88), t("ui.ok"), kind="primary", key="enter", id="error.ok") or closed:
            self.close()


class Recovery:
    """An `App.on_error`."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.fatal: Exception | None = None  # the error that there was no coming back from
        self._apology: Apology | None = None
        self._strikes, self._struck_at = 0, -math.inf

    def __call__(self, error: Exception) -> None:
        if self.fatal:
            raise error  # Not even the last message can be shown.
        app, report = self._host.app, write_report(error)
        in_a_row = self._apology in app.screens or time.monotonic() - self._struck_at < IN_A_ROW
        self._strikes = self._strikes + 1 if in_a_row else 1
        self._close_screens()
        path = self._host.path
        fate = self._keep_office()
        if self._strikes < STRIKES and self._return_to(path):
            self._apology = Apology([t("ui.error.recovered"), *fate], report)
        else:
            self.fatal, self._apology = error, Apology([t("ui.error.fatal"), *fate], report)
        app.push(self._apology)
        self._struck_at = time.monotonic()

    def _close_screens(self) -> None:
        try:
            self._host.app.close_screens()
        except Exception as another:
            write_report(another)

    def _keep_office(self) -> list[str]:
        """Saves the office, or closes it unsaved if it is half-changed. Returns what to tell the player."""
        host = self._host
        if not host.path:
            return []
        try:
            if host.running.session.whole:
                host.running.save()
                trouble = host.running.trouble
                return [trouble(language()) if trouble else t("ui.error.saved")]
        except Exception as another:
            write_report(another)
        try:
            host.close(save=False)
        except Exception as another:
            write_report(another)
        return [t("ui.error.went_back")]

    def _return_to(self, path: Path | None) -> bool:
        host = self._host
        # The same seed would run into the same error, so an office that has gone back waits for the player.
        paused = path != host.path
        try:
            host.launch(Request(save=path, model=host.choice), lambda: WatchScreen(host, paused))
        except Exception as another:
            write_report(another)
            return False
        return True
