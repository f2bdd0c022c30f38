"""Asks, once, whether people may leave an office that was made before anyone could."""

from dataclasses import replace

from engine.sim.levers.inputs import EditOffice
from game.host import Host
from game.ui import Screen, Ui, t

_WIDTH = 460


class TurnoverQuestion(Screen):
    """Closed without an answer, it comes again the next morning, and nobody leaves meanwhile."""

    overlay = True

    def __init__(self, host: Host) -> None:
        self._host = host

    def draw(self, ui: Ui) -> None:
        message = t("menus.turnover.about")
        height = ui.text_height(message, _WIDTH - 36) + 110
        body, closed = ui.dialog(t("menus.turnover.title"), _WIDTH, height, icon="people")
        row = body.cut_bottom(28, 12)
        ui.paragraph(body, message)
        for answer, key in ((True, "yes"), (False, "no")):
            title = t(f"menus.turnover.{key}")
            if ui.button(row.cut_right(ui.button_width(title) + 16, 8), title, id=f"turnover.{key}"):
                self._host.running.session.do(EditOffice(replace(self._host.world.office, turnover=answer)))
                closed = True
        if closed:
            self.close()
