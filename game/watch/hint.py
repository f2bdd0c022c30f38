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

    def draw(self, ui: Ui, column: Box) -> list[Rect]:
        """Returns the room that it takes."""
        v = self._viewing
        tried, v.deeds = v.deeds, set()
        if ui.key("h"):
            v.host.change(hints_seen=False, hints_done=())
        if v.host.settings.hints_seen:
            return []
        done = tuple(step for step in STEPS if step in tried or step in v.host.settings.hints_done)
        step = next((step for step in STEPS if step not in done), None)
        if step is None:
            v.host.change(hints_seen=True, hints_done=())
            return []
        if done != v.host.settings.hints_done:
            v.host.change(hints_done=done)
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
