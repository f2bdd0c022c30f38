"""Keeps a whole panel, buttons and all, as a picture for as long as the player leaves it alone."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.canvas import Record
from game.ui.input import Id, _Region
from game.ui.layout import Box
from game.ui.stills import Stills, _Still
from game.ui.strings import language


class _Panel(NamedTuple):
    """A picture, and all that drawing it told the widget set."""

    picture: Surface
    regions: list[_Region]
    claims: dict[str, Id]
    stops: list[Id]
    counts: dict[Id, int]  # those that it changed
    stills: dict[Hashable, _Still]
    record: Record | None


class Idling(Stills):
    def __init__(self) -> None:
        super().__init__()
        self._panels: dict[Hashable, _Panel | None] = {}
        self._last_panels: dict[Hashable, _Panel | None] = {}
        # The screen that has a modal open. Those under it get no input, whatever the player is doing.
        self._modal_screen: Id | None = None
        self._last_modal_screen: Id | None = None

    def _begin_stills(self) -> None:
        super()._begin_stills()
        self._last_panels, self._panels = self._panels, {}
        self._last_modal_screen, self._modal_screen = self._modal_screen, None

    @property
    def _in_use(self) -> bool:
        return bool(self._fired or self._focus or self._active or self._clicked)

    def idle(self, rect: Rect, key: Hashable, draw: Callable[[Box], object]) -> None:
        """Like `still`, for an opaque panel or card in a fixed place. Its buttons and shortcuts go on working."""
        real = self.real(rect).clip(self.surface.get_clip())
        covered = self._last_modal_screen not in (None, self._scope[:1])
        plain = self._scope, key, tuple(rect), tuple(real), self.scale, language(), self.record is None
        # What is drawn under a modal may show where the mouse was, so it does not outlast the modal.
        name = plain if not covered or plain in self._last_panels else (plain, "covered")
        if not real or (not covered and (self._in_use or rect.collidepoint(self.mouse))):
            draw(Box(rect))
        elif name not in self._last_panels:
            # A change may take a second frame to settle, so the picture waits for that one.
            self._panels[name] = None
            draw(Box(rect))
        elif panel := self._last_panels[name]:
            self._panels[name] = panel
            self.surface.blit(panel.picture, real)
            self._tell(panel)
        else:
            self._panels[(plain, "covered") if covered else plain] = panel = self._take_panel(rect, real, draw)
            self._tell(panel)

    def _take_panel(self, rect: Rect, real: Rect, draw: Callable[[Box], object]) -> _Panel:
        before = self._regions, self._claims, self._stops, self._counts, self._stills, self.record
        counts = self._counts = self._counts.copy()
        self._regions, self._claims, self._stops, self._stills = [], {}, [], {}
        self.record = self.record and Record()
        try:
            draw(Box(rect))
            changed = dict(counts.items() - before[3].items())
            told = self._regions, self._claims, self._stops, changed, self._stills, self.record
            return _Panel(self.surface.subsurface(real).copy(), *told)
        finally:
            self._regions, self._claims, self._stops, self._counts, self._stills, self.record = before

    def _tell(self, panel: _Panel) -> None:
        self._regions += panel.regions
        self._claims |= panel.claims
        self._stops += panel.stops
        self._counts |= panel.counts
        self._stills |= panel.stills
        if self.record and panel.record:
            self.record.texts += panel.record.texts
            self.record.clipped += panel.record.clipped
            self.record.places += panel.record.places
            self.record.widgets += panel.record.widgets
