"""What the editor's pages share: fields bound to a document, and a list of people to pick from."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from engine.office import LIMITS
from game.cast import FACE, label, name_tag, term
from game.menus.editor.draft import Draft, Entry, Wording, shown, sketch
from game.menus.editor.gaps import Spot
from game.menus.forms import CAPTION, captioned, left, warning
from game.ui import LINE_HEIGHT, ROW, App, Box, Ui, t

SIDE = 250


def labelled(group: str, keys: Sequence[str]) -> dict[str, str]:
    return {key: label(group, key) for key in keys}


def _height(ui: Ui, wording: Wording, width: int) -> int:
    """Of a one-line field that shows all of its text."""
    return max(ROW, ui.text_height(shown(wording), width - 12) + 10)


class Page:
    tab: ClassVar[str]
    icon: ClassVar[str]

    def __init__(self, draft: Draft, app: App) -> None:
        self.draft, self.app = draft, app
        self.subject = ""
        self.gaps: Mapping[Spot, str] = {}
        self._first: dict[Spot, Wording] = {}

    def draw(self, ui: Ui, room: Box) -> None:
        raise NotImplementedError

    def caption(self, field: str) -> str:
        return t(f"menus.editor.{self.tab}.{field}")

    def gap(self, field: str) -> str:
        return self.gaps.get(Spot(self.tab, self.subject, field), "")

    def _field(
        self, ui: Ui, place: Box, wording: Wording, id: str, limit: str, hint: str, multiline: bool = False
    ) -> Wording:
        """An edit replaces the wording in both languages. Typing it back as it was brings both back."""
        first = self._first.setdefault(Spot(self.tab, self.subject, id), wording)
        typed = ui.field(
            place,
            shown(wording),
            id=id,
            limit=LIMITS[limit],
            placeholder=hint,
            multiline=multiline,
            invalid=bool(self.gap(id)),
            tip=t("menus.editor.bilingual") if isinstance(wording, dict) and not ui.typing else "",
        )
        return wording if typed == shown(wording) else first if typed == shown(first) else typed

    def text(self, ui: Ui, column: Box, entry: Entry, key: str, limit: str, lines: int = 1) -> None:
        """A field grows with its text."""
        wording = entry.get(key, "")
        height = _height(ui, wording, column.w)
        if lines > 1:
            height = max(lines * LINE_HEIGHT["body"], ui.text_height(shown(wording), column.w - 12)) + 22
        place = captioned(ui, column, self.caption(key), height)
        edited = self._field(ui, place, wording, key, limit, self.caption(f"{key}_hint"), lines > 1)
        if edited != wording:
            entry[key] = edited
        warning(ui, column, self.gap(key))

    def texts(self, ui: Ui, column: Box, entry: Entry, key: str, limit: str, least: int = 0) -> None:
        items = entry[key]
        ui.label(column.cut_top(CAPTION, 3), self.caption(key), colour="dim")
        removed = None
        for index, wording in enumerate(items):
            row, id = column.cut_top(_height(ui, wording, column.w - ROW - 4), 4), f"{key}.{index}"
            if len(items) > least and ui.button(
                row.cut_right(ROW, 4).cut_top(ROW), icon="trash", tip=t("menus.delete"), id=f"{id}.remove"
            ):
                removed = index
            items[index] = self._field(ui, row, wording, id, limit, self.caption(f"{key}_hint"))
            warning(ui, column, self.gap(id))
        verb = self.caption(f"{key}_add")
        place = left(ui, column.cut_top(ROW, 8), verb, "plus")
        if ui.button(place, verb, icon="plus", enabled=len(items) < LIMITS[key]):
            ui.focus(f"{key}.{len(items)}")
            items.append("")
        if removed is not None:
            del items[removed]

    def choice(self, ui: Ui, column: Box, entry: Entry, key: str, options: Mapping[str, str]) -> None:
        entry[key] = ui.dropdown(captioned(ui, column, self.caption(key)), options, entry[key], id=key)

    def pick_person(self, ui: Ui, side: Box) -> Entry:
        people, ids = self.draft.people, self.draft.ids()
        at = ids.index(self.subject) if self.subject in ids else 0
        at = (at + ui.key("down", repeat=True) - ui.key("up", repeat=True)) % len(people)
        self.subject = ids[at]
        lacking = frozenset(spot.subject for spot in self.gaps if spot.tab == self.tab)
        cast = tuple((p["id"], shown(p["name"]), p["role"], p["rank"], *p["look"].values()) for p in people)
        ui.idle(
            side, (at, lacking, cast, tuple(self.draft.world.people)), lambda side: self._list(ui, side, at, lacking)
        )
        return people[ids.index(self.subject)]

    def _list(self, ui: Ui, side: Box, at: int, lacking: frozenset[str]) -> None:
        people = self.draft.people
        for person, row in ui.rows(side, "cast", people, FACE + 8, key=lambda person: person["id"], show=at):
            if ui.item(row, f"person.{person['id']}", selected=person["id"] == self.subject):
                self.subject = person["id"]
            row = row.inset(8, 0)
            if person["id"] in lacking:
                ui.icon(row.cut_right(16, 2), "warning", "bad")
            elif person["id"] not in self.draft.world.people:
                ui.chip(row.cut_right(ui.chip_width(t("menus.editor.new")), 2), t("menus.editor.new"), "good")
            name_tag(ui, row, sketch(person), term(self.draft.workplace, "role", person["role"]))
