"""Scroll areas, and lists that measure and draw only the rows in view."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from pygame import Rect

from game.ui import theme
from game.ui.idling import Idling
from game.ui.input import Id, Touch
from game.ui.layout import Box
from game.ui.strings import t

T = TypeVar("T")
GUTTER = 10
_NOTCH = 48
_ENDLESS = 1_000_000


@dataclass
class _Place:
    """How far something is scrolled. A list counts from its top row, so rows elsewhere never matter."""

    offset: int = 0
    content: int = 0  # A scroll area's height, or a list's length, last frame.
    index: int = 0
    key: Hashable = None
    at_end: bool = True
    clicked: bool = False
    grip: int = 0
    shown: int | None = None


class Scrolling(Idling):
    def __init__(self) -> None:
        super().__init__()
        self._places: dict[Id, _Place] = {}
        self._focus_rect: Rect | None = None

    def reset_scroll(self, id: str) -> None:
        """Sends a scroll area or a list back to where it started."""
        self._places.pop((*self._scope, id), None)

    def show_row(self, id: str, key: Hashable, offset: int = 0) -> None:
        """Scrolls a list so that its top is `offset` pixels into the row with this key."""
        place = self._place((*self._scope, id))
        place.key, place.offset, place.at_end = key, offset, False

    def _place(self, me: Id) -> _Place:
        return self._places.setdefault(me, _Place())

    def _forget(self, scope: Id) -> None:
        self._places = {id: place for id, place in self._places.items() if id[: len(scope)] != scope}

    def _turned(self, me: Id) -> int:
        return round(-self._wheel * _NOTCH) if self._hot.scroller == me else 0

    @contextmanager
    def _inside(self, rect: Rect, me: Id) -> Iterator[None]:
        real = self._occupy(None, rect, me)
        if self.record:
            self.record.widgets.append(((str(me[-1]),), real))
        before, self._scroller = self._scroller, me
        try:
            # A margin at the sides leaves room for focus rings.
            with self.clip(rect.inflate(6, 0)):
                yield
        finally:
            self._scroller = before

    def _scrollbar(self, rect: Rect, me: Id, place: _Place, at: float, shown: float) -> float | None:
        """Draws the bar. While it is dragged, returns where to go, from 0 to 1."""
        track = Box(rect.right - GUTTER + 3, rect.y, GUTTER - 3, rect.h)
        touch = self._touch((*me, "bar"), track.inflate(4, 0), (f"{me[-1]}.bar",), stop=False)
        length = min(track.h, max(20, round(track.h * shown)))
        travel = max(1, track.h - length)
        thumb = Box(track.x, track.y + round(at * travel), track.w, length)
        if touch.pressed:
            on_thumb = thumb.top <= self.mouse[1] < thumb.bottom
            place.grip = self.mouse[1] - thumb.y if on_thumb else length // 2
        well, ink = self.colour("well", track), self.colour("dim" if touch.hovered else "faint", track)
        self._notched(self.real(track), well, well)
        self._notched(self.real(thumb), theme.mix(ink, well, 0.25), theme.mix(ink, well, 0.25))
        return min(1, max(0, (self.mouse[1] - place.grip - track.y) / travel)) if touch.held else None

    @contextmanager
    def scroll(self, rect: Rect, id: str) -> Iterator[Box]:
        """Gives an endless column. Cut the content off its top, and whatever does not fit scrolls."""
        me = (*self._scope, id)
        place = self._place(me)
        place.offset = max(0, min(place.offset + self._turned(me), place.content - rect.h))
        top = rect.y - place.offset
        column = Box(rect.x, top, rect.w - GUTTER, _ENDLESS)
        with self._inside(rect, me):
            self._focus_rect = None
            yield column
            place.content = column.y - top
            if focus := self._focus_rect:
                place.offset += min(focus.top - rect.top - 4, max(0, focus.bottom + 4 - rect.bottom))
            if (hidden := place.content - rect.h) > 0:
                goal = self._scrollbar(rect, me, place, min(1, place.offset / hidden), rect.h / place.content)
                if goal is not None:
                    place.offset = round(goal * hidden)

    def _ring(self, rect: Rect, touch: Touch) -> None:
        super()._ring(rect, touch)
        if touch.focused and self._tabbed:
            self._focus_rect, self._tabbed = rect, False

    def rows(
        self,
        rect: Rect,
        id: str,
        items: Sequence[T],
        height: int | Callable[[T, int], int],
        *,
        key: Callable[[T], Hashable] | None = None,
        stick: bool = False,
        show: int | None = None,
    ) -> Iterator[tuple[T, Box]]:
        """Yields each item in view with its box. `height(item, width)` is asked only of rows near the view.

        With a `key`, the view stays on the same rows when others are added above. With `stick`, it starts at
        the end and follows new rows until the player scrolls away. A new `show` brings that row into view.
        """
        me, count, width = (*self._scope, id), len(items), rect.w - GUTTER
        place = self._place(me)
        if not count:
            self.reset_scroll(id)
            return

        @cache
        def tall(index: int) -> int:
            return max(1, height if isinstance(height, int) else height(items[index], width))

        def name(index: int) -> Hashable:
            return key(items[index]) if key else index

        _find_top_row(place, count, name)
        end = _settle(count - 1, tall(count - 1) - rect.h, count, tall)
        # A row that a click has just opened grows downwards, even at the end of the list.
        follow = stick and place.at_end and not (place.clicked and count == place.content)
        index, offset = end if follow else (place.index, place.offset)
        if show is not None and show != place.shown:
            lowest = _settle(show, tall(show) - rect.h, count, tall)
            place.shown, (index, offset) = show, min((show, 0), max(lowest, (index, offset)))
        index, offset = top = min(end, _settle(index, offset + self._turned(me), count, tall))
        place.index, place.offset, place.key = index, offset, name(index)
        place.at_end, place.content = top == end, count
        place.clicked = self._clicked is not None and self._hot.scroller == me

        with self._inside(rect, me):
            y = rect.y - offset
            while index < count and y < rect.bottom:
                with self.scope((id, name(index))):
                    yield items[index], Box(rect.x, y, width, tall(index))
                y += tall(index)
                index += 1
            if end != (0, 0):
                last = end[0] + end[1] / tall(end[0])
                at = (top[0] + top[1] / tall(top[0])) / last
                goal = self._scrollbar(rect, me, place, at, 1 - last / count)
                if goal is not None:
                    row = int(goal * last)
                    place.index, place.offset = row, round((goal * last - row) * tall(row))
                    place.key, place.at_end = name(row), goal == 1
            if stick and not place.at_end:
                size = self.button_width(t("ui.latest"), "down")
                spot = Box(rect.right - GUTTER - size - 4, rect.bottom - 28, size, 24)
                self.box(spot, theme.INK)
                if self.button(spot, t("ui.latest"), icon="down", kind="primary", id=f"{id}.latest"):
                    place.at_end, place.clicked = True, False


def _find_top_row(place: _Place, count: int, name: Callable[[int], Hashable]) -> None:
    """Finds last frame's top row again: where it was, or moved by the rows added, or else anywhere."""
    if place.key is not None:
        likely = [i for i in (place.index, place.index + count - place.content) if 0 <= i < count]
        found = (i for rows in (likely, range(count)) for i in rows if name(i) == place.key)
        place.index = next(found, min(place.index, count - 1))


def _settle(index: int, offset: int, count: int, tall: Callable[[int], int]) -> tuple[int, int]:
    """The row, and the offset within it, that lies `offset` pixels from the top of row `index`."""
    while offset < 0 and index > 0:
        index -= 1
        offset += tall(index)
    while index < count - 1 and offset >= tall(index):
        offset -= tall(index)
        index += 1
    return index, max(0, offset)
