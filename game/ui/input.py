"""Who gets the mouse and the keyboard.

Widgets say where they are and which keys they want as they draw. The next frame's input goes to the last
one that asked, which is the one on top. That is all there is to layers.

A double click is one click, but on a widget that `repeats`. Its second press never reaches another widget.
"""

from collections import deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Event, Rect

from game.ui.double_clicks import DoubleClicks
from game.ui.keys import key_caption, key_name
from game.ui.waking import Waking

Id = tuple[Hashable, ...]
_BUTTONS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_TYPING = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
_DRAG_SLOP = 4
_PAST_A_FIELD = ("ctrl+s", "ctrl+o", "ctrl+e")  # shortcuts that mean nothing to a text field


@dataclass(frozen=True, slots=True)
class Touch:
    """What the player is doing to an area this frame. True when it was clicked."""

    hovered: bool = False
    pressed: bool = False  # The button went down on it this frame.
    held: bool = False
    clicked: bool = False
    focused: bool = False
    drag: tuple[int, int] = (0, 0)  # Real pixels moved this frame while held.
    wheel: float = 0

    def __bool__(self) -> bool:
        return self.clicked


UNTOUCHED = Touch()


class _Region(NamedTuple):
    id: Id | None
    real: Rect
    scroller: Id | None


def _may_leave_field(event: Event) -> bool:
    return event.type == pygame.KEYDOWN and key_name(event).endswith(("tab", "enter", "escape"))


class Input(Waking):
    def __init__(self) -> None:
        super().__init__()
        self.real_mouse = (-1, -1)
        self._queue: deque[Event] = deque()
        self._settling = False
        self._regions: list[_Region] = []
        self._claims: dict[str, Id] = {}
        self._stops: list[Id] = []
        self._counts: dict[Id, int] = {}
        self._scope: Id = ()
        self._scroller: Id | None = None
        self._hot = _Region(None, Rect(), None)
        self._active: Id | None = None
        self._pressed: Id | None = None
        self._clicked: Id | None = None
        self._focus: Id | None = None
        self._editing: Id | None = None  # The focus, when that is a text field.
        self._dialog: Rect | None = None  # A click outside it does nothing, so it leaves the focus alone.
        self._written = False  # Some field within reach holds text.
        self._tabbed = False
        self._fired: Id | None = None
        self._repeated = False
        self._down: set[int] = set()
        self._typed: list[Event] = []
        self._shift = False
        self._wheel = 0.0
        self._drag = (0, 0)
        self._press_at = (0, 0)
        self._dragged = False
        self._double_clicks = DoubleClicks()
        self._first_pressed: Id | None = None
        self._again = False  # The last press was the second of a double click.
        self._tip: tuple[str, Rect] | None = None

    @property
    def mouse(self) -> tuple[int, int]:
        return int(self.real_mouse[0] // self.scale), int(self.real_mouse[1] // self.scale)

    @property
    def typing(self) -> bool:
        """Whether a text field has the keyboard."""
        return self._editing is not None and self._editing == self._focus

    @property
    def busy(self) -> bool:
        """Whether input is still waiting for a frame of its own."""
        return bool(self._queue)

    @property
    def shortcuts(self) -> list[str]:
        """The keys that the last frame asked for."""
        return list(self._claims)

    def feed(self, event: Event) -> None:
        self._queue.append(self._double_clicks.marked(event, self._now, self.scale))
        self._input_at = self._now
        self.wake()

    def _begin_input(self) -> None:
        if self._queue or self._active:
            self.wake()
        self._pressed = self._clicked = self._fired = None
        self._typed, self._wheel, self._drag = [], 0.0, (0, 0)
        if self._focus not in self._stops:
            self._focus = None
        focus = self._focus
        while not self._settling and self._queue and self._take(self._queue[0]):
            pass
        # What a click or a shortcut opens is drawn a frame later, and the input after it is meant for that.
        self._settling = bool(
            self._clicked
            or (self._fired and not self._repeated)
            or self._focus != focus
            or any(map(_may_leave_field, self._typed))
        )
        self._hot = self._region_at_mouse()
        self._regions, self._claims, self._stops, self._dialog = [], {}, [], None
        self._counts.clear()
        self._tip, self._written = None, False

    def _region_at_mouse(self) -> _Region:
        hits = (region for region in reversed(self._regions) if region.real.collidepoint(self.real_mouse))
        return next(hits, _Region(None, Rect(), None))

    def _take(self, event: Event) -> bool:
        """Takes the next event if it can share this frame, and says whether more may follow.

        A frame gets one press, release or shortcut, so quick input is kept in order and none is lost.
        """
        shortcut = event.type == pygame.KEYDOWN and self._passes_field(key_name(event))
        if self._typed and (shortcut or event.type in _BUTTONS):
            return False
        self._queue.popleft()
        if shortcut:
            self._focus = None  # Leaving the field keeps the syllable that was being composed.
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._shift = bool(event.mod & pygame.KMOD_SHIFT)
        if event.type == pygame.MOUSEMOTION:
            self._move(event.pos)
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel += event.precise_y
        elif event.type in _BUTTONS and event.button == pygame.BUTTON_LEFT:
            self._move(event.pos)
            self._click(event)
            return False
        elif event.type == pygame.KEYUP:
            self._down.discard(event.scancode)
        elif event.type == pygame.WINDOWLEAVE and self._active is None:
            self.real_mouse = (-1, -1)
        elif event.type in _TYPING and self.typing:
            self._typed.append(event)
            return not _may_leave_field(event)
        elif event.type == pygame.KEYDOWN:
            self._press(event)
            return False
        return True

    def _passes_field(self, key: str) -> bool:
        """Escape only leaves the field, while there is text that closing would lose."""
        passes = key in _PAST_A_FIELD or (key == "escape" and not self._written)
        return self.typing and passes and key in self._claims

    def _move(self, to: tuple[int, int]) -> None:
        (x, y), (dx, dy) = self.real_mouse, self._drag
        self.real_mouse = to
        if self._active is not None:
            self._drag = dx + to[0] - x, dy + to[1] - y
            self._dragged |= pygame.Vector2(to).distance_to(self._press_at) > _DRAG_SLOP * self.scale

    def _click(self, event: Event) -> None:
        under = self._region_at_mouse().id
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._again = event.again
            if self._again and under != self._first_pressed:
                return
            self._active = self._pressed = self._first_pressed = under
            self._press_at, self._dragged = self.real_mouse, False
            astray = under is None and self._dialog and not self._dialog.collidepoint(self.real_mouse)
            if under != self._focus and not astray:
                self._focus = None
        else:
            self._clicked = under if under == self._active else None
            self._active = None

    def _press(self, event: Event) -> None:
        name = key_name(event)
        self._repeated = event.scancode in self._down
        self._down.add(event.scancode)
        if name in ("tab", "shift+tab"):
            self._tab(self._stops, backwards=name != "tab")
        elif self._focus is not None and name in ("enter", "space"):
            self._clicked = None if self._repeated else self._focus
            self._dragged = self._again = False
        elif self._focus is not None and name in ("left", "right"):
            self._typed.append(event)
        else:
            self._fired = self._claims.get(name)
            if name == "escape" and self._fired is None:
                self._focus = None

    def _tab(self, stops: list[Id], backwards: bool) -> None:
        order = stops[::-1] if backwards else stops
        if order:
            after = order.index(self._focus) + 1 if self._focus is not None and self._focus in order else 0
            self._focus, self._tabbed = order[after % len(order)], True

    def _id(self, name: Hashable) -> Id:
        """Widgets of one name in one scope are told apart by the order in which they are drawn."""
        named = (*self._scope, name)
        count = self._counts[named] = self._counts.get(named, 0) + 1
        return (*named, count)

    @contextmanager
    def scope(self, name: Hashable) -> Iterator[None]:
        """Keeps the widgets inside, and their scroll positions, apart from others of the same name."""
        before, self._scope = self._scope, (*self._scope, name)
        try:
            yield
        finally:
            self._scope = before

    def _occupy(self, id: Id | None, rect: Rect, scroller: Id | None) -> Rect:
        real = self.real(rect).clip(self.surface.get_clip())
        if real:
            self._regions.append(_Region(id, real, scroller))
        return real

    def _touch(
        self,
        id: Id,
        rect: Rect,
        names: tuple[str, ...] = (),
        stop: bool = True,
        wheel: bool = False,
        repeats: bool = False,
    ) -> Touch:
        real = self._occupy(id, rect, id if wheel else self._scroller)
        if self.record and real:
            self.record.widgets.append((names, real))
        if stop:
            self._stops.append(id)
        if id not in (self._hot.id, self._active, self._clicked, self._focus):
            return UNTOUCHED
        held, hovered = self._active == id, self._hot.id == id and self._active in (None, id)
        return Touch(
            hovered=hovered,
            pressed=self._pressed == id,
            held=held,
            clicked=self._clicked == id and not (wheel and self._dragged) and (repeats or not self._again),
            focused=self._focus == id,
            drag=self._drag if held else (0, 0),
            wheel=self._wheel if wheel and hovered else 0,
        )

    def area(self, rect: Rect, id: str, *, tip: str = "", canvas: bool = False, repeats: bool = False) -> Touch:
        """An invisible clickable area. A `canvas`, like the map, takes the wheel, and a drag is no click."""
        if canvas:
            self.block(rect)
        self.tip(rect, tip)
        return self._touch(self._id(id), rect, (id,), stop=False, wheel=canvas, repeats=repeats)

    def block(self, rect: Rect) -> None:
        """Keeps the mouse from whatever was drawn under `rect` before."""
        if self._occupy(None, rect, self._scroller).collidepoint(self.real_mouse):
            self._tip = None

    def _take_over(self) -> None:
        """Keeps the mouse and the keyboard from everything drawn so far."""
        self._regions, self._claims, self._stops, self._tip = [], {}, [], None
        self._written = False
        if self.record:
            self.record.widgets.clear()
            self.record.places.clear()

    def key(self, name: str, *, repeat: bool = False) -> bool:
        """Whether a shortcut was pressed. The last caller in a frame owns it; few fire while typing."""
        id = self._claims[name] = self._id(("key", name))
        return self._fired == id and (repeat or not self._repeated)

    def tip(self, rect: Rect, text: str, key: str = "") -> None:
        """A tooltip for `rect`, shown when the mouse rests there."""
        if text and self._seen.clip(rect).collidepoint(self.mouse):
            self._tip = f"{text}  [{key_caption(key)}]" if key else text, Rect(rect)
