"""Keeps a picture of something that is costly to draw and seldom changes, such as a line in the feed."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.canvas import Record
from game.ui.controls import Controls
from game.ui.layout import Box
from game.ui.strings import language


class _Still(NamedTuple):
    picture: Surface
    taken_at: Rect
    record: Record | None


class Stills(Controls):
    def __init__(self) -> None:
        super().__init__()
        self._stills: dict[Hashable, _Still] = {}
        self._last_stills: dict[Hashable, _Still] = {}

    def _begin_stills(self) -> None:
        self._last_stills, self._stills = self._stills, {}

    def still(self, rect: Rect, key: Hashable, draw: Callable[[Box], object]) -> None:
        """Calls `draw(box)` once, then shows its picture until `key` changes. Under the mouse it is live.

        `key` must cover all that `draw` shows. Keep buttons outside, and nothing that moves beneath it.
        """
        real = self.real(rect)
        name = self._scope, key, real.size, self.scale, language(), self.ground(rect), self.record is None
        if rect.collidepoint(self.mouse):
            draw(Box(rect))
        elif still := self._last_stills.get(name):
            self._stills[name] = still
            self.surface.blit(still.picture, real)
            self._replay(still, real)
        elif self._seen.contains(rect) and self.surface.get_rect().contains(real):
            whole, self.record = self.record, self.record and Record()
            try:
                draw(Box(rect))
            finally:
                part, self.record = self.record, whole
            self._stills[name] = _Still(self.surface.subsurface(real).copy(), real, part)
            self._replay(self._stills[name], real)
        else:
            draw(Box(rect))

    def _replay(self, still: _Still, real: Rect) -> None:
        if still.record:
            for text, place in still.record.places:
                moved = place.move(real.x - still.taken_at.x, real.y - still.taken_at.y)
                self._note(text, moved.clip(self.surface.get_clip()), text in still.record.clipped)
