"""The parts that the menus' forms share."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from game.ui import ICON, ROW, Box, Colour, Screen, Ui, t

T = TypeVar("T")
CAPTION = 16
FOOT = 28


def blank(words: str) -> bool:
    return not any(c.isprintable() and not c.isspace() for c in words)


def captioned(ui: Ui, column: Box, caption: str, height: int = ROW) -> Box:
    """Room for a control under its caption, both cut off the top of `column`."""
    ui.label(column.cut_top(CAPTION, 3), caption, colour="dim")
    return column.cut_top(height, 8)


def side_by_side(column: Box, count: int) -> list[Box]:
    """Columns that each have room for one captioned control."""
    return column.cut_top(CAPTION + ROW + 11).columns(count, 8)


def note(ui: Ui, column: Box, text: str, colour: Colour = "dim", icon: str = "info") -> None:
    if text:
        room = Box(column)
        ui.icon(room.cut_left(ICON, 6).cut_top(16), icon, colour)
        column.cut_top(ui.paragraph(room, text, colour=colour), 8)


def warning(ui: Ui, column: Box, text: str) -> None:
    note(ui, column, text, "bad", "warning")


def warning_below(ui: Ui, body: Box, text: str) -> None:
    """A warning that takes its room from the bottom of `body`. A long one scrolls."""
    height = ui.text_height(text, body.w - ICON - 6) if text else 0
    if height > body.h // 3:
        with ui.scroll(body.cut_bottom(body.h // 3, 8), "warning") as column:
            warning(ui, column, text)
    elif text:
        warning(ui, body.cut_bottom(height, 8), text)


def right(ui: Ui, row: Box, label: str, icon: str = "") -> Box:
    """Room for a button at the right end of `row`."""
    return row.cut_right(max(88, ui.button_width(label, icon)), 6)


def left(ui: Ui, row: Box, label: str, icon: str = "") -> Box:
    return row.cut_left(ui.button_width(label, icon), 6)


def toggles(ui: Ui, column: Box, options: Mapping[T, str], chosen: Collection[T], id: str) -> tuple[T, ...]:
    """Any number of choices, as buttons that flow over rows. Those already chosen keep their order."""
    result, row = list(chosen), column.cut_top(24, 4)
    for option, label in options.items():
        width = min(column.w, ui.button_width(label, "check") - 8)
        if width > row.w:
            row = column.cut_top(24, 4)
        on = option in chosen
        place = row.cut_left(width, 4)
        if ui.visible(place.inflate(0, 60)) and ui.button(place, label, icon="check" * on, on=on, id=f"{id}.{option}"):
            result = [other for other in result if other != option] if on else [*result, option]
    column.cut_top(4)
    return tuple(result)


class AskName(Screen):
    """Asks for one line. If `then` raises BadInput, the question stays open with what was typed."""

    overlay = True

    def __init__(self, title: str, hint: str, limit: int, then: Callable[[str], object], name: str = "") -> None:
        self.title, self.hint, self.limit, self.then, self.name = title, hint, limit, then, name

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(self.title, 440, 160, icon="pencil")
        foot = body.cut_bottom(FOOT)
        self.name = ui.field(captioned(ui, body, self.hint), self.name, id="answer", limit=self.limit, autofocus=True)
        ready = not blank(self.name)
        agreed = ui.button(right(ui, foot, t("ui.ok")), t("ui.ok"), kind="primary", enabled=ready)
        closed |= ui.button(right(ui, foot, t("ui.cancel")), t("ui.cancel"))
        if agreed or (ready and ui.submitted("answer")):
            self.then(self.name)
            closed = True
        if closed:
            self.close()
