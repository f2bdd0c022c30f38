"""The three steps of a first launch. Each ticks itself off when the player tries it, and none pauses."""

from pygame import Rect

from game.sprites import mark
from game.ui import Box, Ui, t
from game.watch import cast
from game.watch.viewing import Deed, Viewing

STEPS: dict[Deed, str] = {"coffee": "cup", "whisper": "whisper", "why": "question"}
_PICTURE = 38


class Hint:
    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self._step: Deed | None = None
        self._was_over = viewing.host.settings.hints_seen
        self.asked_for = False  # the player has brought it back

    def follow(self, ui: Ui) -> None:
        """Ticks off what has been tried, whether or not it is showing."""
        v, self._step = self._viewing, None
        tried, v.deeds = v.deeds, set()
        if ui.key("h"):
            v.host.change(hints_seen=False, hints_done=())
            self._was_over = True
        over = v.host.settings.hints_seen
        self.asked_for, self._was_over = not over and (self.asked_for or self._was_over), over
        if over:
            return
        done = tuple(step for step in STEPS if step in tried or step in v.host.settings.hints_done)
        self._step = next((step for step in STEPS if step not in done), None)
        if self._step is None:
            v.host.change(hints_seen=True, hints_done=())
        elif done != v.host.settings.hints_done:
            v.host.change(hints_done=done)

    def draw(self, ui: Ui, column: Box) -> list[Rect]:
        """Returns the room that it takes."""
        v, step = self._viewing, self._step
        if step is None:
            return []
        text = t(f"watch.hint.{step}", name=cast.name(v.world, v.sufferer.id))
        place = column.cut_top(ui.text_height(text, column.w - 16 - _PICTURE) + 40, 6)
        ui.idle(place, text, lambda place: self._card(ui, place, step, text))
        return [place]

    def _card(self, ui: Ui, place: Box, step: Deed, text: str) -> None:
        v, number, card = self._viewing, list(STEPS).index(step) + 1, ui.card(place)
        ui.image(card.cut_left(_PICTURE - 6, 6), mark(STEPS[step]), 2)
        top = card.cut_top(20, 4)
        if ui.button(top.cut_right(20, 2), icon="close", kind="flat", tip=t("watch.hint.close"), id="hint.close"):
            v.host.change(hints_seen=True)
        if ui.button(top.cut_right(20, 2), icon="right", kind="flat", tip=t("watch.hint.next"), id="hint.next"):
            v.deeds.add(step)
        ui.label(top, f"{number}/{len(STEPS)}  {t(f'watch.hint.{step}_title')}", "bold", "accent")
        ui.paragraph(card, text)
