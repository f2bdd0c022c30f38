"""Someone's dilemma, with the choices that the player may advise. The office goes on meanwhile."""

from collections.abc import Callable

from engine.sim.levers.inputs import Advise
from engine.sim.state.thread import Thread
from engine.sim.story import advice, dilemmas
from game.boards.moving import MoveDialog
from game.cast import BIG_FACE, due, face, narrate, short_name
from game.host import Host
from game.ui import Box, Ui, t, theme

WIDTH, CHOICE = 580, 44
SO_FAR = 2  # tales


class DilemmaDialog(MoveDialog):
    holds_time = False

    def __init__(self, host: Host, thread: str, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(host, then)
        self.thread = thread

    def draw(self, ui: Ui) -> None:
        world = self.host.world
        thread = next((each for each in dilemmas.unanswered(world) if each.id == self.thread), None)
        if thread is None:
            ui.toast(t("hand.advice.too_late"))
            self.close()
            return
        name, options = short_name(world, thread.concerned), dilemmas.options(world, thread)
        question, story = narrate(world, thread.question), self._story(thread, name)
        beside = WIDTH - 28 - BIG_FACE - 12
        head = max(BIG_FACE, ui.text_height(question, beside, "heading") + 20)
        tall = head + sum(ui.text_height(text, WIDTH - 28) + 4 for text in story) + len(options) * (CHOICE + 4) + 126
        body, closed = ui.dialog(t("hand.advice.title", name=name), WIDTH, tall, icon="question")
        row = body.cut_top(head, 8)
        face(ui, row.cut_left(BIG_FACE, 12).cut_top(BIG_FACE), world.people[thread.concerned].persona, "tired")
        ui.write(row, question, "heading", gap=4)
        ui.write(row, due(world, thread.due_day), "small", "dim")
        for text in story:
            ui.write(body, text, colour="dim", gap=4)
        foot, leaning = body.cut_bottom(28, 8), dilemmas.leaning(world, thread)
        body.cut_top(6)
        for id, option in options.items():
            if self._choice(ui, body.cut_top(CHOICE, 4), id, narrate(world, option).rstrip("."), id == leaning):
                self.make(Advise(thread.concerned, id))
        later = t("hand.advice.later")
        closed |= ui.button(foot.cut_right(ui.button_width(later) + 12, 8), later, id="later")
        about = t("hand.advice.about", name=name)
        ui.paragraph(foot.centred(foot.w, ui.text_height(about, foot.w, "small")), about, "small", "dim")
        if closed:
            self.close()

    def _story(self, thread: Thread, name: str) -> list[str]:
        world = self.host.world
        trust = advice.trust_tags(world, world.people[thread.concerned])
        told = [narrate(world, tale) for tale in thread.tales[-SO_FAR:]]
        return told + [t(f"hand.advice.{tag}", name=name) for tag in trust]

    def _choice(self, ui: Ui, row: Box, id: str, text: str, leaning: bool) -> bool:
        ui.box(row, theme.WHITE, "line")
        chosen, room = ui.item(row, f"choice.{id}"), row.inset(12, 2)
        if leaning:
            title = t("hand.advice.leaning")
            ui.chip(room.cut_right(ui.chip_width(title), 8).centred(ui.chip_width(title), 18), title, "info")
        ui.paragraph(room.centred(room.w, ui.text_height(text, room.w, "bold", 2)), text, "bold", max_lines=2)
        return bool(chosen)
