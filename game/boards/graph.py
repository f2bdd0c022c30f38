"""Who stands how towards whom: the whole office, or one person in the middle."""

from typing import NamedTuple

from pygame import Vector2

from engine.sim.world import World
from game.boards import seating
from game.boards.cast import FACE, WIDE, called, face, label, name_tag, nothing_yet, short_name, tiles
from game.boards.ties import BADGE, DRAMA, STYLES, badge, stroke
from game.host import Host
from game.ui import ROW, Box, Screen, Ui, t, theme

BIG_FACE = 68
REFRESH = 0.5  # seconds; a hundred people have 9,900 bonds to look through


class Tie(NamedTuple):
    source: str
    to: str
    state: str
    mutual: bool  # then one tie stands for both bonds


def named_ties(world: World) -> list[Tie]:
    """Every bond that is more than being colleagues, the most dramatic first."""
    ties = []
    for id, person in world.people.items():
        for other, bond in person.bonds.items():
            if bond.state != "colleague" and other in world.people:
                mutual = world.people[other].bonds[id].state == bond.state
                if not mutual or id < other:
                    ties.append(Tie(id, other, bond.state, mutual))
    return sorted(ties, key=lambda tie: DRAMA[tie.state])


class RelationshipGraph(Screen):
    overlay = True

    def __init__(self, host: Host, person: str | None = None) -> None:
        self.host, self.focus = host, person
        self.only: str | None = None  # the state picked in the legend
        self._pointed: str | None = None
        self._ties = named_ties(host.world)
        self._age = 0.0
        self._order = list(host.world.people)
        if len(self._order) <= seating.RING:
            self._order = seating.in_order(self._order, [tie[:2] for tie in self._ties])

    def update(self, dt: float) -> None:
        self._age += dt
        if self._age > REFRESH:
            self._ties, self._age = named_ties(self.host.world), 0.0

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("boards.graph.title"), *WIDE, icon="graph", pad=10)
        self._legend(ui, body.cut_bottom(50, 6))
        side = body.cut_right(290, 10)
        self._picture(ui, ui.card(body, 8, theme.WHITE))
        if self.focus:
            self._bonds_of(ui, side, self.focus)
        else:
            self._listing(ui, side)
        if closed:
            self.close()

    def _shown(self) -> list[Tie]:
        return [tie for tie in self._ties if self.only in (None, tie.state)]

    def _nearest(self, id: str) -> list[str]:
        """Everyone else, those who matter most to this person first."""
        people = self.host.world.people

        def mattering(other: str) -> tuple[int, float]:
            bonds = people[id].bonds[other], people[other].bonds[id]
            return min(DRAMA[bond.state] for bond in bonds), -abs(bonds[0].affinity - 50)

        return sorted((other for other in people if other != id), key=mattering)

    def _seats(self, area: Box) -> dict[str, Box]:
        ring = self._order
        if self.focus:
            nearest = self._nearest(self.focus)[: seating.RING]
            ring = [id for id in ring if id in nearest]
        elif len(ring) > seating.RING:
            return seating.grid(area, ring, FACE - 2 if len(ring) > 24 else BIG_FACE)
        seats = seating.ring(area, ring, BIG_FACE if len(ring) <= 10 else FACE)
        return seats | ({self.focus: area.centred(104, BIG_FACE + seating.NAME)} if self.focus else {})

    def _picture(self, ui: Ui, area: Box) -> None:
        seats, pointed, self._pointed = self._seats(area), self._pointed, None
        crowd = len(seats) > seating.RING + bool(self.focus)
        ties = [tie for tie in self._shown() if tie.source in seats and tie.to in seats]
        centre = self.focus or pointed
        drawn = [tie for tie in ties if centre in (None, tie.source, tie.to)]
        if self.focus:
            tied = {id for tie in drawn for id in tie[:2]} | {self.focus}
            drawn += [
                Tie(self.focus, id, "colleague", True) for id in seats if id not in tied and not self.only
            ]
        elif crowd and not (pointed or self.only):
            drawn = []
        lines = [(tie, *self._ends(tie, seats)) for tie in reversed(drawn)]
        if not crowd:
            self._lines(ui, lines)
        marks = {id: tie.state for tie in reversed(ties) for id in tie[: 1 + tie.mutual]} if crowd else {}
        for id, seat in seats.items():
            self._seat(ui, id, seat, marks.get(id))
        if crowd:
            self._lines(ui, lines)

    def _ends(self, tie: Tie, seats: dict[str, Box]) -> tuple[Vector2, Vector2]:
        here, there = seats[tie.source], seats[tie.to]
        start, end = Vector2(here.center), Vector2(there.center)
        along = (end - start).normalize()
        # A bond that is not returned keeps to its own side, and leaves room for the one coming back.
        aside = along.rotate(90) * (0 if tie.mutual else 6)
        reach = 1 / max(abs(along.x), abs(along.y)) / 2
        return start + along * here.h * reach + aside, end - along * (there.h * reach + 2) + aside

    def _lines(self, ui: Ui, lines: list[tuple[Tie, Vector2, Vector2]]) -> None:
        for tie, start, end in lines:
            stroke(ui, start, end, STYLES[tie.state], arrow=not tie.mutual)
        taken: list[Vector2] = []
        for tie, start, end in reversed(lines):
            if tie.state != "colleague":
                spots = [start.lerp(end, share) for share in (0.5, 0.35, 0.65, 0.22, 0.78)[not tie.mutual :]]
                free = (spot for spot in spots if all(spot.distance_to(other) > BADGE + 4 for other in taken))
                taken.append(next(free, spots[0]))
                badge(ui, taken[-1], STYLES[tie.state], f"{self._pair(tie)}: {label('state', tie.state)}")

    def _pair(self, tie: Tie) -> str:
        world = self.host.world
        return f"{short_name(world, tie.source)} {'↔' if tie.mutual else '→'} {short_name(world, tie.to)}"

    def _seat(self, ui: Ui, id: str, seat: Box, mark: str | None) -> None:
        persona = self.host.world.people[id].persona
        room = Box(seat)
        name = room.cut_bottom(seating.NAME)
        picture = room.centred(room.h, room.h)
        touch = ui.item(picture.inflate(6, 6), f"seat.{id}")
        face(ui, picture, persona, "happy" if touch.hovered else "neutral")
        big = picture.h > FACE
        plate = name.centred(ui.text_width(called(persona), "bold" if big else "small") + 6, name.h)
        ui.fill(plate, theme.WHITE)
        ui.label(plate, called(persona), "bold" if big else "small", align="centre")
        if mark:
            badge(ui, Vector2(picture.right + 4, picture.top + 8), STYLES[mark])
        if touch.hovered:
            self._pointed = id
        if touch:
            self.focus = None if id == self.focus else id
            ui.reset_scroll("bonds")

    def _legend(self, ui: Ui, strip: Box) -> None:
        states = [state for state in STYLES if state != "colleague"]
        for state, cell in tiles(strip, states, strip.w // 5 - 4, 24, 2):
            if ui.item(cell, f"legend.{state}", selected=state == self.only, tip=t("boards.graph.only")):
                self.only = None if state == self.only else state
            cell.cut_left(8)
            sample = cell.cut_left(64, 8)
            stroke(ui, Vector2(sample.midleft), Vector2(sample.midright), STYLES[state])
            badge(ui, Vector2(sample.center), STYLES[state])
            count = sum(tie.state == state for tie in self._ties)
            ui.label(
                cell, f"{label('state', state)} {count or ''}".strip(), colour="text" if count else "dim"
            )

    def _listing(self, ui: Ui, side: Box) -> None:
        ui.write(side, t("boards.graph.hint"), "small", "dim", gap=6)
        ui.section(side, t("boards.graph.ties"), "people")
        ties = self._shown()
        if not ties:
            nothing_yet(ui, side, "people", t("boards.graph.none"))
        for tie, row in ui.rows(side, "ties", ties, 38):
            if ui.item(row, f"tie.{tie.source}.{tie.to}"):
                self.focus = tie.source
            badge(ui, Vector2(row.cut_left(30, 4).center), STYLES[tie.state])
            row = row.inset(0, 4)
            ui.label(row.cut_top(16), self._pair(tie), "bold")
            ui.label(row, label("state", tie.state), "small", STYLES[tie.state].colour)

    def _bonds_of(self, ui: Ui, side: Box, id: str) -> None:
        people = self.host.world.people
        head = side.cut_top(FACE, 6)
        back = head.cut_right(ui.button_width(t("boards.graph.everyone"), "back"), 4)
        if ui.button(back.centred(back.w, ROW), t("boards.graph.everyone"), icon="back", key="backspace"):
            self.focus = None
        name_tag(ui, head, people[id].persona, label("role", people[id].persona.role))
        ui.write(side, t("boards.graph.ways", name=called(people[id].persona)), "small", "dim", gap=6)
        for other, row in ui.rows(side, "bonds", self._nearest(id), 54):
            if ui.item(row, f"bond.{other}"):
                self.focus = other
            row = row.inset(4)
            face(ui, row.cut_left(FACE, 6).centred(FACE, FACE), people[other].persona)
            ui.label(row.cut_top(16), called(people[other].persona), "bold")
            for arrow, bond in (("→", people[id].bonds[other]), ("←", people[other].bonds[id])):
                line, style = row.cut_top(15), STYLES[bond.state]
                ui.label(line.cut_right(22, 2), f"{bond.affinity:.0f}", "small", align="right")
                ui.bar(line.cut_right(64, 4).inset(0, 4), bond.affinity / 100, style.colour)
                ink = theme.ON_PAPER["dim"] if bond.state == "colleague" else style.colour
                ui.label(line, f"{arrow} {label('state', bond.state)}", "small", ink)
