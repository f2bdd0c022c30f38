"""What floats above a screen: dropdown lists, dialogs, toasts and tooltips. `Ui` is the whole widget set."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from pygame import Rect, Surface

from game.ui import theme
from game.ui.canvas import ICON
from game.ui.fields import Fields
from game.ui.input import Id, Touch
from game.ui.layout import Box
from game.ui.scrolling import GUTTER
from game.ui.strings import t

T = TypeVar("T")
Tone = Literal["info", "good", "warn", "bad"]
_TONE_ICONS: dict[Tone, str] = {"info": "info", "good": "check", "warn": "warning", "bad": "warning"}
_OPTION = 22
_OPTIONS_SHOWN = 12
_TIP_DELAY = 0.4
_TOASTS_SHOWN = 3


@dataclass
class _Menu:
    owner: Id
    cursor: int
    anchor: Rect
    labels: list[str]
    current: int
    owner_drawn: bool = True
    choice: int | None = None


@dataclass(frozen=True)
class _Toast:
    text: str
    tone: Tone
    until: float


class Ui(Fields):
    def __init__(self) -> None:
        super().__init__()
        self._menu: _Menu | None = None
        self._toasts: list[_Toast] = []
        self._resting: tuple[Rect, float] | None = None

    def begin(self, surface: Surface, scale: float, dt: float = 0.0) -> None:
        self.pass_time(dt)
        self._begin_canvas(surface, scale)
        self._begin_waking()
        self._begin_input()
        self._begin_stills()
        self._begin_fields()

    def end(self) -> None:
        self._draw_menu()
        self._draw_toasts()
        self._draw_tip()
        self._end_fields()
        self._end_waking()

    @property
    def _in_use(self) -> bool:
        return super()._in_use or self._menu is not None

    def forget(self, scope: Hashable) -> None:
        """Drops the scroll positions kept for a screen that has closed."""
        self._forget((scope,))

    def dropdown(
        self,
        rect: Rect,
        options: Mapping[T, str],
        value: T,
        *,
        id: str,
        placeholder: str = "",
        icon: str = "",
        tip: str = "",
    ) -> T:
        """One choice of many. Returns the choice."""
        me, choices = self._id(id), list(options)
        menu = self._menu if self._menu and self._menu.owner == me else None
        if menu and menu.choice is not None:
            value = choices[menu.choice] if menu.choice < len(choices) else value
            menu = self._menu = None
        shown = options.get(value, placeholder)
        touch = self._touch(me, rect, (id, shown, tip))
        current = choices.index(value) if value in options else -1
        if menu:
            menu.anchor, menu.labels, menu.owner_drawn = Rect(rect), list(options.values()), True
        elif touch and options:
            self._menu = _Menu(me, current, Rect(rect), list(options.values()), current)
            place = self._place(("menu",))
            place.offset, place.content = (current - _OPTIONS_SHOWN // 2) * _OPTION, len(options) * _OPTION
        face = self._key_cap(rect, self._plain(rect), touch, sunk=menu is not None).inset(6, 0)
        self.icon(face.cut_right(ICON, 2), "up" if menu else "down", "dim")
        self.label(face, shown, colour="text" if value in options else "dim", icon=icon)
        self._ring(rect, touch)
        self.tip(rect, tip)
        return value

    def _draw_menu(self) -> None:
        menu = self._menu
        if not (menu and menu.owner_drawn and menu.labels):
            self._menu = None
            return
        menu.owner_drawn = False
        self._take_over()
        if self.area(self.screen, "menu.outside").pressed | self.key("escape"):
            self._menu = None
        widest = max(map(self.text_width, menu.labels)) + ICON + GUTTER + 22
        size = max(menu.anchor.w, min(widest, 440)), min(len(menu.labels), _OPTIONS_SHOWN) * _OPTION + 8
        frame = Box(menu.anchor.move(0, 2).bottomleft, size)
        if frame.bottom > self.screen.bottom:
            frame.bottom = menu.anchor.top - 2
        frame.clamp_ip(self.screen)
        self._shadow(frame)
        inside = self.card(frame, 4, theme.WHITE)
        self.outline(frame, theme.CREAM.outline)
        if step := self.key("down", repeat=True) - self.key("up", repeat=True):
            menu.cursor = (menu.cursor + step) % len(menu.labels)
            place, top = self._place(("menu",)), menu.cursor * _OPTION
            place.offset = min(top, max(place.offset, top + _OPTION - inside.h))
        if (self.key("enter") | self.key("space")) and menu.cursor >= 0:
            menu.choice = menu.cursor
        with self.scroll(inside, "menu") as column:
            if len(menu.labels) <= _OPTIONS_SHOWN:
                column.w = inside.w
            for index, label in enumerate(menu.labels):
                row = column.cut_top(_OPTION)
                if self.visible(row) and self._option(row, label, index, menu):
                    menu.choice = index

    def _option(self, row: Box, label: str, index: int, menu: _Menu) -> Touch:
        touch = self._touch(("menu", index), row, (label,), stop=False)
        if touch.hovered or index == menu.cursor:
            self.box(row, "picked" if index == menu.cursor else "hover")
        row = row.inset(4, 0)
        mark = row.cut_left(ICON, 4)
        if index == menu.current:
            self.icon(mark, "check", "accent")
        self.label(row, label)
        return touch

    def _shadow(self, rect: Rect) -> None:
        self.shade(Rect(rect.x + 3, rect.bottom - 1, rect.w, 4))
        self.shade(Rect(rect.right - 1, rect.y + 3, 4, rect.h - 4))

    def modal(self, covered: Rect | None = None) -> None:
        """Dims everything drawn so far, and keeps the mouse and the keyboard from it."""
        self._take_over()
        self._modal_screen = self._scope[:1]
        self._dialog = self.real(covered) if covered else None
        room = self.screen
        # Blending is slow, so what is about to be covered is left out.
        hole = covered or Rect()
        strips = room.cut_top(hole.top), room.cut_bottom(room.bottom - hole.bottom), room.cut_left(hole.left)
        for strip in (*strips, room.cut_right(room.right - hole.right)):
            self.shade(strip, (128, 120, 152))

    def window(self, rect: Rect, title: str, *, icon: str = "", pad: int = 14) -> tuple[Box, bool]:
        """A paper sheet under a title bar. Returns the room inside, and whether Close or Esc was pressed."""
        self._shadow(rect)
        room = self.panel(rect, 4)
        bar = room.cut_top(28, 2)
        close = bar.cut_right(28, 4).inset(2)
        closed = self.button(close, icon="close", kind="flat", tip=t("ui.close"), key="escape", id="close")
        bar.cut_left(8)
        if icon:
            self.icon(bar.cut_left(ICON, 8), icon, "accent")
        self.label(bar, title, "heading")
        return self.card(room, pad), closed

    def dialog(self, title: str, width: int, height: int, *, icon: str = "", pad: int = 14) -> tuple[Box, bool]:
        """A modal window in the middle of the screen, shrunk to fit it."""
        frame = self.screen.inset(12).centred(width, height)
        self.modal(frame.inset(4))
        return self.window(frame, title, icon=icon, pad=pad)

    def toast(self, text: str, tone: Tone = "info") -> None:
        """A short notice that leaves by itself, after long enough to read it."""
        others = [toast for toast in self._toasts if toast.text != text]
        self._toasts = [*others, _Toast(text, tone, self._now + 3 + len(text) / 15)][-_TOASTS_SHOWN:]
        self.wake()

    def _draw_toasts(self) -> None:
        self._toasts = [toast for toast in self._toasts if toast.until > self._now]
        room = self.screen.inset(0, 82)
        for toast in reversed(self._toasts):
            self._wake_at(toast.until)
            width = min(480, self.text_width(toast.text))
            height = self.text_height(toast.text, width, max_lines=8) + 16
            frame = room.cut_bottom(height, 6).centred(width + ICON + 30, height)
            self._shadow(frame)
            self.box(frame, theme.INK, theme.ON_DARK[toast.tone])
            inside = frame.inset(11, 8)
            self.icon(inside.cut_left(ICON, 8).cut_top(16), _TONE_ICONS[toast.tone], toast.tone)
            self.paragraph(inside, toast.text)

    def _draw_tip(self) -> None:
        if self._tip is None or self._active is not None:
            self._resting = None
            return
        text, owner = self._tip
        if self._resting is None or not self._resting[0].colliderect(owner):
            self._resting = owner, self._now
        if self._now - self._resting[1] < _TIP_DELAY:
            self._wake_at(self._resting[1] + _TIP_DELAY)
            return
        width = max(map(self.text_width, self.wrap(text, 280)))
        frame = Box(0, 0, width + 16, self.text_height(text, width, max_lines=20) + 10)
        x, y = self.mouse
        near = owner if owner.h <= 48 else Rect(x, y, 1, 18)
        frame.midtop = (near.centerx if near.w <= 160 else x), near.bottom + 5
        if frame.bottom > self.screen.bottom - 4:
            frame.bottom = near.top - 5
        frame.clamp_ip(self.screen.inset(4))
        self.box(frame, theme.INK, theme.PLUM.light)
        self.paragraph(frame.inset(8, 5), text)
