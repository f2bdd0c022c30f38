"""What the chronicle's pages share: something to choose on the left, and its rows on the right.

A page reads only what its choice needs, so that it opens as fast on day 300 as on day 3.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, NamedTuple

from engine.chronicle.stories import kept, read_in
from engine.sim.state.world import World
from game.boards.chronicle.rows import Heading, Moment, Row, draw_heading, draw_moment, height_of
from game.cast import FACE, name_tag, nothing_yet
from game.host import Host
from game.ui import Box, Ui, language, t
from game.ui.font import Style

TITLE_LINES = 3


class Choice(NamedTuple):
    key: str
    title: str
    note: str = ""
    person: str | None = None  # who is pictured
    strong: bool = True

    @property
    def style(self) -> Style:
        return "bold" if self.strong else "body"


class Page(ABC):
    name: ClassVar[str]
    icon: ClassVar[str]
    list_width: ClassVar[int] = 200

    def __init__(self, host: Host, open_day: Callable[[int], None]) -> None:
        self.host, self._open_day = host, open_day
        self.log = kept(read_in(host.running.log, language()))
        self.chosen: str | None = None
        self._choices: list[Choice] = []
        self._rows: list[Row] = []

    @property
    def world(self) -> World:
        return self.host.world

    @abstractmethod
    def choices(self) -> list[Choice]: ...

    @abstractmethod
    def rows(self, chosen: str) -> list[Row]: ...

    def read(self) -> None:
        """With nothing chosen, it opens on the first choice that has something to read."""
        self._choices, self._rows = self.choices(), []
        keys = [choice.key for choice in self._choices]
        for key in [self.chosen] if self.chosen in keys else [*keys, *keys[:1]]:  # or else on the very first
            self.chosen, self._rows = key, self.rows(key)
            if any(isinstance(row, Moment) for row in self._rows):
                break

    def draw(self, ui: Ui, body: Box) -> None:
        room = Box(body)
        shows = self.name, self.chosen, *self._choices
        ui.idle(body.cut_left(self.list_width, 6), shows, lambda side: self.draw_choices(ui, side))
        if not self._rows:
            nothing_yet(ui, body if self._choices else room, self.icon, t(f"chronicle.{self.name}.empty"))
        for row, place in ui.rows(
            body, f"{self.name}.{self.chosen}", self._rows, lambda row, width: height_of(ui, self.world, row, width)
        ):
            if isinstance(row, Heading):
                draw_heading(ui, place, self.world, row)
            elif draw_moment(ui, place, self.host, row):
                self._open_day(row.entry.record["day"])

    def draw_choices(self, ui: Ui, room: Box) -> None:
        def height(choice: Choice, width: int) -> int:
            title = 0 if choice.person else ui.text_height(choice.title, width - 20, choice.style, TITLE_LINES)
            return max(FACE + 10, title + 26)

        for choice, place in ui.rows(room, self.name, self._choices, height, key=lambda choice: choice.key):
            if ui.item(place.inset(0, 1), f"choice.{choice.key}", selected=choice.key == self.chosen):
                self.chosen, self._rows = choice.key, self.rows(choice.key)
            if persona := self.world.persona(choice.person or ""):
                name_tag(ui, place.inset(8, 5), persona, choice.note)
            else:
                place = place.inset(10, 7)
                place.cut_top(ui.paragraph(place, choice.title, choice.style, max_lines=TITLE_LINES) + 2)
                ui.label(place, choice.note, "small", "dim")
