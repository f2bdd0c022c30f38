"""What was understood of a file or a list: as part of a page, or as a page of its own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from engine.office.understood import HEADINGS, Understood
from engine.sim.base.text import BadInput
from game.menus.forms import FOOT, note, right, warning
from game.ui import App, Box, Screen, Ui, language, t, theme
from game.undrawn import undrawn

_ROW = 20
_GAP = 12


def account(ui: Ui, column: Box, understood: Understood) -> None:
    if table := understood.table(language()):
        ui.write(column, t("menus.new.count", n=len(table)), "bold", gap=4)
        heads = [head(language()) for head in HEADINGS]
        *columns, also = zip(*table, strict=True)
        widths = [max(ui.text_width(words) for words in (head, *(cell.words for cell in cells))) + _GAP
                  for head, cells in zip(heads, columns, strict=False)]  # fmt: skip
        widths = [width + max(0, column.w - sum(widths)) // (2 * len(widths)) for width in widths]
        while sum(widths) > column.w:
            widths[widths.index(max(widths))] -= 1
        row = column.cut_top(_ROW)
        for head, width in zip(heads, widths, strict=False):
            ui.label(row.cut_left(width), head, "small", "dim")
        for cells, more in zip(table, also, strict=True):
            ui.fill(column.cut_top(1), "line")
            if ui.visible(row := column.cut_top(_ROW)):
                for cell, width in zip(cells, widths, strict=False):
                    ui.label(row.cut_left(width), cell.words, colour="text" if cell.stated else "faint")
            if more.words:
                ui.write(column, more.words, "small", "accent")
        column.cut_top(6)
        ui.write(column, t("menus.new.filled"), "small", "dim", gap=8)
    for each in undrawn(person.name for person in understood.office.people):
        warning(ui, column, each(language()))
    for each in understood.notes:
        note(ui, column, each(language()), "warn")


class Notice(Screen):
    """A page to read, however long. `write` cuts its content off the top of a column. OK calls `then`."""

    overlay = True
    holds_time = True

    def __init__(
        self, title: str, write: Callable[[Ui, Box], object], then: Callable[[], object] | None = None
    ) -> None:
        self.title, self.write, self.then = title, write, then

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(self.title, 620, 440, icon="file")
        foot = body.cut_bottom(FOOT, 8)
        with ui.scroll(ui.card(body, 14, theme.WHITE), "notice") as column:
            self.write(ui, column)
        agreed = ui.button(right(ui, foot, t("ui.ok")), t("ui.ok"), kind="primary", key="enter", id="understood")
        if self.then:
            closed |= ui.button(right(ui, foot, t("ui.cancel")), t("ui.cancel"))
        if closed or agreed:
            self.close()
        if agreed and self.then:
            self.then()


@contextmanager
def long_refusals(app: App) -> Iterator[None]:
    """Several mistakes are too much for a toast, so they get a page."""
    try:
        yield
    except BadInput as refusal:
        if "\n" not in (message := refusal.message(language())):
            raise
        app.push(Notice(t("menus.new.mistakes"), lambda ui, column: warning(ui, column, message)))


def worth_showing(understood: Understood) -> bool:
    return bool(understood.stated or understood.notes or undrawn(person.name for person in understood.office.people))


def understood_page(understood: Understood, then: Callable[[], object] | None = None) -> Notice:
    return Notice(t("menus.new.understood"), lambda ui, column: account(ui, column, understood), then)
