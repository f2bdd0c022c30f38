"""The two sorts of row that every page of the chronicle is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from engine.sim.catalogue import event_icon
from engine.sim.state.world import World
from engine.sim.vocab.pictures import Face
from engine.store.log import Entry, Record
from game.boards.again import clip_buttons
from game.cast import FACE, face, quoted
from game.expressions import event_faces
from game.host import Host
from game.sprites import mark
from game.ui import Box, Colour, Style, Ui, t, theme

DAY, PICTURES, INDENT = 62, 2 * FACE + 4, 18  # widths
DEEPEST = 6
PAD = 5


@dataclass(frozen=True)
class Heading:
    title: str
    note: str = ""
    people: tuple[str, ...] = ()
    chip: tuple[str, Colour] | None = None
    faces: tuple[Face, Face] = ("neutral", "neutral")


@dataclass(frozen=True)
class Moment:
    entry: Entry
    text: str = ""  # in place of the event's own
    note: str = ""
    strong: bool = False
    depth: int | None = None  # in a chain
    forks: bool = False
    lines: Callable[[], list[Record]] = list  # read only once the row comes into view

    @property
    def scene(self) -> int | None:
        """The number of the scene in which it happened, unless it happened in none."""
        return self.entry.record.get("scene")

    @property
    def words(self) -> str:
        return self.text or str(self.entry.record["text"])

    @property
    def style(self) -> Style:
        return "bold" if self.strong else "body"

    @property
    def indent(self) -> int:
        return 0 if self.depth is None else INDENT * (1 + min(self.depth, DEEPEST))

    @cached_property
    def said(self) -> list[Record]:
        return self.lines()


Row = Heading | Moment


def height_of(ui: Ui, world: World, row: Row, width: int) -> int:
    if isinstance(row, Heading):
        return max(FACE * bool(row.people), _heading_height(ui, row, width)) + 18
    return max(FACE, _moment_height(ui, world, row, width - row.indent - PICTURES - DAY - 4 * PAD)) + 2 * PAD + 2


def _heading_height(ui: Ui, heading: Heading, width: int) -> int:
    width -= len(heading.people) * (FACE + 4) + (ui.chip_width(heading.chip[0]) + 8 if heading.chip else 0) + 4
    return ui.text_height(heading.title, width, "heading") + (
        ui.text_height(heading.note, width) if heading.note else 0
    )


def _moment_height(ui: Ui, world: World, moment: Moment, width: int) -> int:
    height = ui.text_height(moment.words, width, moment.style)
    height += ui.text_height(moment.note, width, "small") + 2 if moment.note else 0
    return height + sum(ui.text_height(quoted(world, line), width) + 2 for line in moment.said)


def draw_heading(ui: Ui, place: Box, world: World, heading: Heading) -> None:
    room = Box(place)
    room.cut_top(10)
    ui.rule(room.cut_bottom(2, 6))
    height = _heading_height(ui, heading, room.w)
    for persona, mood in zip(filter(None, map(world.persona, heading.people)), heading.faces, strict=False):
        face(ui, room.cut_left(FACE, 4).centred(FACE, FACE), persona, mood)
    room.cut_left(4)
    if heading.chip:
        width = ui.chip_width(heading.chip[0])
        ui.chip(room.cut_right(width, 8).centred(width, 16), *heading.chip)
    room = room.centred(room.w, height)
    ui.write(room, heading.title, "heading", gap=0)
    if heading.note:
        ui.paragraph(room, heading.note, colour="dim")


def draw_moment(ui: Ui, place: Box, host: Host, moment: Moment) -> bool:
    """True when the player asks for the whole of its day."""
    world, event, room = host.world, moment.entry.record, Box(place)
    _rails(ui, room.cut_left(moment.indent), moment)
    room.cut_bottom(2)
    ui.box(room, theme.WHITE)
    room = room.inset(PAD)
    side = room.cut_right(DAY, PAD)
    day = side.cut_top(18)
    clip_buttons(ui, side.cut_top(18).move(-7, 0), host, event)
    ui.still(room, (moment.entry.number, moment.words), lambda room: _told(ui, room, world, moment))
    title = t("boards.day", day=event["day"])
    return ui.button(day, title, kind="flat", tip=t("chronicle.whole_day"), id="chronicle.whole_day")


def _told(ui: Ui, room: Box, world: World, moment: Moment) -> None:
    event_pictures(ui, room.cut_left(PICTURES, PAD).cut_top(FACE), world, moment.entry.record)
    room = room.centred(room.w, _moment_height(ui, world, moment, room.w))
    if moment.note:
        ui.write(room, moment.note, "small", "dim", gap=2)
    ui.write(room, moment.words, moment.style, gap=2)
    for line in moment.said:
        ui.write(room, quoted(world, line), colour="accent", gap=2)


def event_pictures(ui: Ui, room: Box, world: World, event: Record) -> None:
    """The first two whom it concerns, or else its mark."""
    people = list(filter(None, map(world.persona, event["people"][:2])))
    if not people:
        ui.image(room, mark(event_icon(event["kind"], event.get("what")) or "exclaim"), 2)
    room = room.centred(len(people) * (FACE + 2) - 2, FACE)
    for persona, mood in zip(people, event_faces(world, event), strict=False):
        face(ui, room.cut_left(FACE, 2), persona, mood)


def _rails(ui: Ui, room: Box, moment: Moment) -> None:
    """A step comes of the one above it. At a fork, a branch leaves the rail of what it came of."""
    if moment.depth is None:
        return
    last = room.cut_right(INDENT)
    for x in range(room.x, room.right, INDENT):
        ui.fill(Box(x + INDENT // 2 - 1, room.y, 2, room.h), "line")
    if moment.forks:
        ui.fill(Box(last.x - INDENT // 2, last.y + 22, INDENT // 2 + 4, 2), "line")
    ui.icon(Box(last.x, last.y + 15, INDENT, 16), "right" if moment.forks else "down", "accent")
