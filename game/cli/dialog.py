"""The system's own message box, for a player who has no terminal to read."""

import webbrowser
from contextlib import suppress
from pathlib import Path

from engine.sim.base.text import Lang, Text

_CLOSE, _OPEN_FOLDER = Text("Close", "닫기"), Text("Open the folder", "폴더 열기")


def show_dialog(messages: list[Text], lang: Lang, report: Path | None = None) -> None:
    """Waits until it is closed. With a `report`, it offers to open the folder that holds it."""
    buttons = [_CLOSE(lang), _OPEN_FOLDER(lang)] if report else [_CLOSE(lang)]
    with suppress(Exception):  # The display, or pygame itself, may be the very thing that failed.
        import pygame

        text = "\n\n".join(message(lang) for message in messages)
        if pygame.display.message_box("Office Town", text, "error", buttons=buttons, escape_button=0) == 1 and report:
            webbrowser.open(report.resolve().parent.as_uri())
