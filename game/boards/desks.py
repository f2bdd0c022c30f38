"""Swaps one person's desk with a colleague's, showing whom that would put them next to."""

from engine.sim.levers import desks
from engine.sim.levers.inputs import SwapDesks
from engine.sim.state.person import Person
from engine.sim.talk import neighbours
from game.boards.moving import PersonDialog
from game.boards.picking import pick_person
from game.cast import short_name
from game.ui import Ui, t


class DeskDialog(PersonDialog):
    def draw_for(self, ui: Ui, person: Person) -> None:
        world = self.host.world
        name = short_name(world, self.person)
        body, closed = ui.dialog(t("hand.desks.title", name=name), 700, 440, icon="people")
        ui.write(body, t("hand.desks.about", name=name, names=self._names(neighbours.of(world, person))), colour="dim")
        foot = body.cut_bottom(28, 8)
        body.cut_top(6)
        ui.section(body, t("hand.desks.whom"), "person")
        others = [other for other in world.people.values() if other is not person]
        self.target = pick_person(ui, body, others, self.target, lambda other: self._note(person, other), width=300)
        move = SwapDesks(self.person, self.target) if self.target else None
        self.foot(ui, foot, t("hand.desks.do"), "people", move, desks.spent(world))
        if closed:
            self.close()

    def _note(self, mover: Person, other: Person) -> str:
        met = desks.new_neighbours(self.host.world, mover, other)
        name = short_name(self.host.world, mover.id)
        return t("hand.desks.next_to", name=name, names=self._names(met)) if met else t("hand.desks.nobody_new")

    def _names(self, people: list[Person]) -> str:
        return ", ".join(short_name(self.host.world, person.id) for person in people)
