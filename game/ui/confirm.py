"""A question that must be answered before something happens."""

from collections.abc import Callable

from game.ui.app import Screen
from game.ui.popups import Ui
from game.ui.strings import t

_WIDTH = 420


class Confirm(Screen):
    """Calls `then` if the player agrees. A dangerous act needs its button: Enter alone will not do it."""

    overlay = holds_time = True

    def __init__(self, title: str, message: str, yes: str, then: Callable[[], object], *, danger: bool = False) -> None:
        self.title, self.message, self.yes, self.then, self.danger = title, message, yes, then, danger

    def draw(self, ui: Ui) -> None:
        height = ui.text_height(self.message, _WIDTH - 36) + 110
        body, closed = ui.dialog(self.title, _WIDTH, height, icon="warning" if self.danger else "info")
        row = body.cut_bottom(28, 12)
        ui.paragraph(body, self.message)
        yes = row.cut_right(max(88, ui.button_width(self.yes)), 8)
        cancelled = ui.button(row.cut_right(88), t("ui.cancel"), id="confirm.no")
        agreed = ui.button(
            yes,
            self.yes,
            kind="danger" if self.danger else "primary",
            key="" if self.danger else "enter",
            id="confirm.yes",
        )
        if closed or cancelled or agreed:
            self.close()
        if agreed:
            self.then()
