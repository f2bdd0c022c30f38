"""What the dialogs for the player's moves have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from engine.sim.base.text import Text
from engine.sim.levers.inputs import PlayerMove
from engine.sim.state.person import Person
from game.host import Host
from game.ui import Box, Screen, Ui, language, t


class MoveDialog(Screen, ABC):
    """Calls `then` once its move has been made. A refusal is a toast, and leaves the dialog open."""

    overlay = holds_time = True  # so that what is offered can still be done when it is picked

    def __init__(self, host: Host, then: Callable[[], object] = lambda: None) -> None:
        self.host, self._then = host, then

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    def foot(self, ui: Ui, row: Box, title: str, icon: str, move: PlayerMove | None, bar: Text | None = None) -> None:
        """`move` is None until enough has been chosen, and `bar` is why none can be made now."""
        place = row.cut_right(max(120, ui.button_width(title, icon) + 12), 8)
        if ui.button(place, title, icon=icon, kind="primary", enabled=bool(move and not bar), id="make") and move:
            self.make(move)
        if ui.button(row.cut_right(88, 8), t("ui.cancel")):
            self.close()
        if bar:
            why = bar(language())
            ui.paragraph(row.centred(row.w, ui.text_height(why, row.w, "small")), why, "small", "warn")

    def make(self, move: PlayerMove) -> None:
        self.host.running.session.do(move)
        self.close()
        self._then()


class PersonDialog(MoveDialog):
    """For a move made on one person, and perhaps aimed at a `target`. It closes if that person leaves."""

    def __init__(self, host: Host, person: str, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(host, then)
        self.person = person
        self.target: str | None = None

    def draw(self, ui: Ui) -> None:
        if person := self.host.world.people.get(self.person):
            self.draw_for(ui, person)
        else:
            self.close()

    @abstractmethod
    def draw_for(self, ui: Ui, person: Person) -> None: ...
