"""Who stands how towards whom: the whole office, or one person in the middle."""

from engine.chronicle.ties import DRAMA, Tie, named_ties
from game.boards import seating
from game.boards.ties import badge, pair_of, stroke
from game.boards.web import Web
from game.cast import FACE, WIDE, face, label, name_tag, nothing_yet, short_name, term, tiles
from game.host import Host
from game.tie_styles import STYLES
from game.ui import ROW, Box, Screen, Ui, t, theme

REFRESH = 0.5  # seconds; a hundred people have 9,900 bonds to look through


class RelationshipGraph(Screen):
    overlay = True

    def __init__(self, host: Host, person: str | None = None) -> None:
        self.host, self.focus = host, person
        self.only: str | None = None  # the state picked in the legend
        self._seat()

    def _seat(self) -> None:
        """All that is kept about who works here is made in this one place, and again when that changes."""
        world = self.host.world
        self.focus = self.focus if self.focus in world.people else None
        self._web = Web(world)
        self._ties = named_ties(world)
        self._age = 0.0
        self._order = list(world.people)
        if len(self._order) <= seating.RING:
            self._order = seating.in_order(self._order, [tie[:2] for tie in self._ties])

    def update(self, dt: float) -> None:
        self._age += dt
        if self.host.world.people.keys() != set(self._order):
            self._seat()
        elif self._age > REFRESH:
            self._ties, self._age = named_ties(self.host.world), 0.0

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("boards.graph.title"), *WIDE, icon="graph", pad=10)
        shows = self.only, tuple(self._ties)
        ui.idle(body.cut_bottom(50, 6), shows, lambda strip: self._legend(ui, strip))
        side = body.cut_right(290, 10)
        self._picture(ui, ui.card(body, 8, theme.WHITE))
        if self.focus:
            self._bonds_of(ui, side, self.focus)
        else:
            ui.idle(side, shows, lambda side: self._listing(ui, side))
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

    def _picture(self, ui: Ui, area: Box) -> None:
        ties = self._shown()
        if focus := self.focus:
            nearest = self._nearest(focus)[: seating.RING]
            ties = [tie for tie in ties if focus in tie[:2] and (tie.source in nearest or tie.to in nearest)]
            tied = {id for tie in ties for id in tie[:2]}
            ties += [Tie(focus, id, "colleague", True) for id in nearest if id not in tied and not self.only]
            clicked = self._web.around(ui, area, focus, [id for id in self._order if id in nearest], ties)
        elif len(self._order) > seating.RING:
            clicked = self._web.crowd(ui, area, ties, every_line=bool(self.only))
        else:
            clicked = self._web.ring(ui, area, self._order, ties)
        if clicked:
            self.focus = None if clicked == self.focus else clicked

    def _legend(self, ui: Ui, strip: Box) -> None:
        states = [state for state in STYLES if state != "colleague"]
        for state, cell in tiles(strip, states, strip.w // 5 - 4, 24, 2):
            if ui.item(cell, f"legend.{state}", selected=state == self.only, tip=t("boards.graph.only")):
                self.only = None if state == self.only else state
            cell.cut_left(8)
            sample = cell.cut_left(min(64, cell.w - 130), 6)
            stroke(ui, (sample.midleft, sample.midright), STYLES[state])
            badge(ui, sample.center, STYLES[state])
            count = sum(tie.state == state for tie in self._ties)
            ui.label(cell, label("state", state) + f" ({count})" * bool(count), colour="text" if count else "dim")

    def _listing(self, ui: Ui, side: Box) -> None:
        ui.write(
            side,
            t("boards.graph.crowd" if len(self._order) > seating.RING else "boards.graph.hint"),
            "small",
            "dim",
            gap=6,
        )
        ui.section(side, t("boards.graph.ties"), "people")
        ties = self._shown()
        if not ties:
            nothing_yet(ui, side, "people", t("boards.graph.none"))
        for tie, row in ui.rows(side, "ties", ties, 38):
            if ui.item(row, f"tie.{tie.source}.{tie.to}"):
                self.focus = tie.source
            badge(ui, row.cut_left(30, 4).center, STYLES[tie.state])
            row = row.inset(0, 4)
            ui.label(row.cut_top(16), pair_of(self.host.world, tie), "bold")
            ui.label(row, label("state", tie.state), "small", STYLES[tie.state].colour)

    def _bonds_of(self, ui: Ui, side: Box, id: str) -> None:
        people = self.host.world.people
        head = side.cut_top(FACE, 6)
        back = head.cut_right(ui.button_width(t("boards.graph.everyone"), "back"), 4)
        if ui.button(back.centred(back.w, ROW), t("boards.graph.everyone"), icon="back", key="backspace"):
            self.focus = None
        name_tag(ui, head, people[id].persona, term(self.host.world.workplace, "role", people[id].persona.role))
        ui.write(side, t("boards.graph.ways", name=short_name(self.host.world, id)), "small", "dim", gap=6)
        for other, row in ui.rows(side, f"bonds.{id}", self._nearest(id), 54):
            if ui.item(row, f"bond.{other}"):
                self.focus = other
            row = row.inset(4)
            face(ui, row.cut_left(FACE, 6).centred(FACE, FACE), people[other].persona)
            ui.label(row.cut_top(16), short_name(self.host.world, other), "bold")
            for arrow, bond in (("→", people[id].bonds[other]), ("←", people[other].bonds[id])):
                line, style = row.cut_top(15), STYLES[bond.state]
                ui.label(line.cut_right(22, 2), f"{bond.affinity:.0f}", "small", align="right")
                ui.bar(line.cut_right(64, 4).inset(0, 4), bond.affinity / 100, style.colour)
                ink = theme.ON_PAPER["dim"] if bond.state == "colleague" else style.colour
                ui.label(line, f"{arrow} {label('state', bond.state)}", "small", ink)
