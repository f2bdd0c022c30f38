"""The picture in the relationship graph: a ring of portraits, one person in the middle, or a crowd."""

import math
from collections.abc import Sequence

from engine.chronicle.ties import Tie
from engine.sim.state.world import World
from engine.sim.vocab.bond_states import BondState
from game.boards import seating
from game.boards.seating import NAME, NAME_WIDTH
from game.boards.ties import BADGE, Point, badge, pair_of, stroke
from game.cast import BIG_FACE, FACE, face, label, short_name
from game.tie_styles import STYLES
from game.ui import Box, Style, Ui, theme

APART = 10  # between a bond and a different one coming back
EVERYDAY: tuple[BondState, ...] = ("friend", "wary")
BUSY = 16  # lines
Line = tuple[Tie, tuple[Point, ...]]


class Web:
    """Each way of drawing returns whoever was clicked."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.pointed: str | None = None

    def ring(self, ui: Ui, area: Box, people: Sequence[str], ties: list[Tie]) -> str | None:
        seats = seating.ring(area, people, BIG_FACE if len(people) <= 10 else FACE)
        self._lines(ui, self._ways([tie for tie in ties if self.pointed in (None, *tie[:2])], seats, area.center))
        return self._seats(ui, seats, area)

    def around(self, ui: Ui, area: Box, focus: str, people: Sequence[str], ties: list[Tie]) -> str | None:
        seats = seating.ring(area, people, BIG_FACE if len(people) <= 10 else FACE)
        middle = area.centred(BIG_FACE, BIG_FACE + NAME)
        self._lines(ui, self._ways(ties, seats | {focus: middle}))
        return self._seats(ui, seats | {focus: middle.cut_top(BIG_FACE)}, area, under=focus)

    def crowd(self, ui: Ui, area: Box, ties: list[Tie], every_line: bool) -> str | None:
        """Each wears the badge of their most dramatic bond. Lines show only for whoever is pointed at."""
        people = list(self.world.people)
        size = FACE - 2 if len(people) > 24 else BIG_FACE
        cells = seating.grid(area, people, size)
        seats = {id: Box(cell.centerx - size // 2, cell.y, size, size) for id, cell in cells.items()}
        drawn = [tie for tie in ties if self.pointed in tie[:2] or (every_line and not self.pointed)]
        marks = {id: tie.state for tie in reversed(ties) for id in (tie.source, tie.to)[: 1 + tie.mutual]}
        clicked = self._seats(ui, seats, None, width=cells[people[0]].w)
        for id, state in marks.items():
            badge(ui, (seats[id].right + 6, seats[id].top + 10), STYLES[state])
        for tie, path in self._ways(drawn, seats):
            stroke(ui, path, STYLES[tie.state], arrow=not tie.mutual)
        return clicked

    def _ways(self, ties: list[Tie], seats: dict[str, Box], hub: Point | None = None) -> list[Line]:
        pairs = {tie[:2] for tie in ties}
        lines = []
        for tie in ties:
            here, there = seats[tie.source], seats[tie.to]
            aside = APART * ((tie.to, tie.source) in pairs)
            if path := seating.way((*here.topleft, *here.size), (*there.topleft, *there.size), hub, aside):
                lines.append((tie, path))
        return lines

    def _lines(self, ui: Ui, lines: list[Line]) -> None:
        """In a busy picture the everyday ties step back, pale and without their badges."""
        faint = EVERYDAY if len(lines) > BUSY else ()
        for tie, path in reversed(lines):
            style = STYLES[tie.state]
            if tie.state in faint:
                style = style._replace(colour=theme.mix(style.colour, theme.WHITE, 0.55))
            stroke(ui, path, style, arrow=not tie.mutual)
        taken: list[Point] = []
        for tie, path in lines:
            if tie.state not in ("colleague", *faint):
                spots = [path[int(len(path) * share)] for share in (0.5, 0.35, 0.65, 0.2, 0.8)]
                free = (spot for spot in spots if all(math.dist(spot, other) > BADGE + 6 for other in taken))
                taken.append(next(free, spots[0]))
                badge(ui, taken[-1], STYLES[tie.state], f"{pair_of(self.world, tie)}: {label('state', tie.state)}")

    def _seats(
        self, ui: Ui, seats: dict[str, Box], ring: Box | None, under: str = "", width: int = NAME_WIDTH
    ) -> str | None:
        """In the upper half of a ring the names go above, where no line runs."""
        self.pointed = clicked = None
        for id, seat in seats.items():
            persona = self.world.people[id].persona
            touch = ui.item(seat.inflate(6, 6), f"seat.{id}")
            face(ui, seat, persona, "happy" if touch.hovered else "neutral")
            above = ring and seat.centery < ring.centery - 1 and id != under
            name = Box(seat.centerx - width // 2, seat.top - NAME - 1 if above else seat.bottom, width, NAME)
            style: Style = "bold" if seat.h > FACE else "small"
            name = name.centred(ui.text_width(short_name(self.world, id), style) + 4, NAME)
            ui.fill(name, theme.WHITE)
            ui.label(name, short_name(self.world, id), style, align="centre")
            self.pointed = id if touch.hovered else self.pointed
            clicked = id if touch else clicked
        return clicked
