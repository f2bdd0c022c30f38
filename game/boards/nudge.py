"""Nudges one person: what to do, and to whom. It shows who looks willing, but never why not."""

from engine.sim.base import clock
from engine.sim.levers import nudging
from engine.sim.levers.inputs import Nudge
from engine.sim.state.hand import MAX_NUDGES
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.vocab.levers import NudgeId
from game.boards.moving import PersonDialog
from game.boards.picking import pick_person
from game.cast import BIG_FACE, face, label, short_name
from game.ui import ROW, Box, Colour, Ui, t

ICONS: dict[NudgeId, str] = {
    "praise": "star", "comfort": "smile", "apologise": "chat", "confront": "bolt", "flirt": "crush", "confess": "heart",
    "keep_quiet": "lock", "refuse_overtime": "moon", "go_home": "home", "file_complaint": "file",
}  # fmt: skip
# From what chance each word is used.
LOOKS: dict[str, tuple[float, Colour]] = {"willing": (0.75, "good"), "unsure": (0.3, "warn"), "unwilling": (0, "bad")}


class NudgeDialog(PersonDialog):
    act: NudgeId = "praise"

    def draw_for(self, ui: Ui, person: Person) -> None:
        world = self.host.world
        name = short_name(world, self.person)
        body, closed = ui.dialog(t("hand.nudge.title", name=name), 760, 452, icon="spark")
        ui.write(body, t("hand.nudge.about", name=name), colour="dim", gap=8)
        foot = body.cut_bottom(28, 8)
        self._acts(ui, body.cut_left(200, 14))
        ui.write(body, t(f"hand.nudge.{self.act}.about"), "bold", gap=8)
        aimed = nudging.PROMPTINGS[self.act].target == "needed"
        if aimed:
            ui.section(body, t(f"hand.nudge.{self.act}.whom"), "person")
            ui.write(body, t("hand.nudge.ties", name=name), "small", "dim", gap=4)
            others = [other for other in world.people.values() if other is not person]
            self.target = pick_person(ui, body, others, self.target, self._note, height=54)
        else:
            self._alone(ui, body, person)
        move = Nudge(self.person, self.act, self.target if aimed else None)
        left = t("hand.nudge.left", n=world.hand.nudges, most=MAX_NUDGES)
        stock = foot.cut_left(200, 14)
        ui.label(stock.cut_top(16), left, "bold", "accent", icon="spark")
        ui.label(stock, next_nudge(world), "small", "dim")
        bar = nudging.closed_to(world, self.act) or nudging.spent(world)
        self.foot(ui, foot, t("hand.nudge.do"), "spark", None if move.flaw() else move, bar)
        if closed:
            self.close()

    def _acts(self, ui: Ui, column: Box) -> None:
        for act in ICONS:
            row = column.cut_top(ROW + 4, 2)
            if ui.item(row, f"act.{act}", selected=act == self.act):
                self.act = act
            closed = nudging.closed_to(self.host.world, act)
            ui.label(
                row.inset(10, 0), t(f"hand.nudge.{act}.name"), colour="faint" if closed else "text", icon=ICONS[act]
            )

    def _alone(self, ui: Ui, room: Box, person: Person) -> None:
        word, row = look(self.host.world, Nudge(person.id, self.act)), room.cut_top(BIG_FACE)
        face(ui, row.cut_left(BIG_FACE, 12), person.persona, "happy" if word == "willing" else "tired")
        ui.label(row, t(f"hand.nudge.{word}"), "heading", LOOKS[word][1])

    def _note(self, other: Person) -> str:
        world = self.host.world
        bond = world.people[self.person].bonds[other.id]
        tie = t("hand.nudge.tie", state=label("state", bond.state), affinity=round(bond.affinity))
        willing = t(f"hand.nudge.{look(world, Nudge(self.person, self.act, other.id))}")
        return f"{tie}\n{willing}"


def next_nudge(world: World) -> str:
    if world.hand.nudges == MAX_NUDGES:
        return t("hand.nudge.refill.full")
    minute = nudging.next_refill(world)
    return t("hand.nudge.refill.today", time=clock.hhmm(minute)) if minute else t("hand.nudge.refill.tomorrow")


def look(world: World, nudge: Nudge) -> str:
    chance = nudging.chance(world, nudge.pair(world), nudge.act)
    return next(word for word, (least, _) in LOOKS.items() if chance >= least)
