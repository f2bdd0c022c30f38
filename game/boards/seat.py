"""Whose seat the player takes: a colleague's, or a new intern's."""

from collections.abc import Callable

from engine.sim.levers.inputs import TakeSeat
from engine.sim.levers.seat import sitting
from game.boards.moving import MoveDialog
from game.boards.picking import pick_person
from game.cast import term
from game.host import Host
from game.ui import ROW, Ui, t


class SeatDialog(MoveDialog):
    def __init__(self, host: Host, person: str | None, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(host, then)
        self.person = person
        self.name = ""

    def draw(self, ui: Ui) -> None:
        world = self.host.world
        body, closed = ui.dialog(t("seat.title"), 700, 420, icon="person")
        ui.write(body, t("seat.about"), colour="dim", gap=8)
        foot, intern = body.cut_bottom(28, 10), body.cut_bottom(24 + ROW, 6)
        ui.section(body, t("seat.staff"), "people")
        staff = list(world.people.values())
        person = pick_person(ui, body, staff, self.person, lambda p: term(world.workplace, "role", p.persona.role))
        if person and person != self.person:
            self.name = ""
        ui.section(intern, t("seat.intern"), "plus")
        field = intern.cut_left(240, 10)
        self.name = ui.field(field, self.name, id="name", placeholder=t("seat.name"), limit=sitting.MAX_NAME)
        ui.label(intern, t("seat.stays"), "small", "dim")
        joins = bool(self.name.strip())
        self.person = None if joins else person
        move = TakeSeat(self.person, self.name)
        bar = (sitting.no_place(world) or sitting.name_taken(world, self.name)) if joins else None
        bar = sitting.other_side(world, self.person) if self.person and self.person in world.people else bar
        if joins and ui.submitted("name") and not (bar or move.flaw()):
            self.make(move)
        else:
            self.foot(ui, foot, t("seat.join" if joins else "seat.sit"), "person", None if move.flaw() else move, bar)
        if closed:
            self.close()
