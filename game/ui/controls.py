"""Panels, labels, buttons and the other small widgets."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Literal, TypeVar

import pygame
from pygame import Rect, Surface

from game.ui import theme
from game.ui.canvas import ICON, SMALL_ICON, Align, plate
from game.ui.font import Style
from game.ui.input import UNTOUCHED, Input, Touch
from game.ui.keys import key_name
from game.ui.layout import Box
from game.ui.strings import t
from game.ui.theme import RGB, Colour, Ramp

T = TypeVar("T")
Kind = Literal["plain", "primary", "danger", "flat"]
ROW = 26
_PAD = 8
_RAMPS = {"primary": theme.GOLD, "danger": theme.RED}


@lru_cache(maxsize=256)
def _cap(size: tuple[int, int], d: int, lip: int, ramp: Ramp, edge: RGB, lit: bool, sunk: bool) -> Surface:
    (w, h), base = size, theme.mix(ramp.base, ramp.light, 0.6) if lit else ramp.base
    cap = plate(w, h, d, base, edge).copy()
    if sunk:
        cap.fill(ramp.shade, (d, d, w - 2 * d, lip))
    else:
        cap.fill(ramp.light, (d, d, w - 2 * d, d))
        cap.fill(ramp.shade, (d, h - d - lip, w - 2 * d, lip))
    return cap


class Controls(Input):
    def _cover(self, rect: Rect) -> None:
        # Inside a scroll area the area itself blocks, and a card must not hide the row that it decorates.
        if self._scroller is None:
            self.block(rect)

    def panel(self, rect: Rect, pad: int = 8) -> Box:
        """A dark panel. Returns the room inside."""
        self._cover(rect)
        self.box(rect, theme.PANEL, theme.INK)
        self._notched(self.real(rect).inflate(-2 * self.dot, -2 * self.dot), None, theme.PLUM.base)
        return Box(rect).inset(pad)

    def card(self, rect: Rect, pad: int = 8, fill: RGB = theme.PAPER) -> Box:
        """A paper card. Returns the room inside."""
        self._cover(rect)
        on_paper = theme.is_light(self.ground(rect))
        self.box(rect, fill, theme.CREAM.shade if on_paper else theme.INK)
        (x, y, w, h), d = self.real(rect), self.dot
        self._paint(theme.mix(fill, theme.CREAM.shade, 0.8), x + d, y + h - 2 * d, w - 2 * d, d)
        return Box(rect).inset(pad)

    def label(
        self,
        rect: Rect,
        text: str,
        style: Style = "body",
        colour: Colour = "text",
        align: Align = "left",
        *,
        icon: str = "",
    ) -> None:
        """One line, centred on the height of `rect`. If it is too long, a tooltip has all of it."""
        if self._scrolled_away(rect):
            return
        room = Box(rect)
        if icon:
            if align != "left":
                spare = max(0, room.w - ICON - (4 + self.text_width(text, style) if text else 0))
                room.cut_left(spare if align == "right" else spare // 2)
            self.icon(room.cut_left(ICON, 4), icon, colour)
        if text and self._label(room, text, style, colour, "left" if icon else align):
            self.tip(rect, text)

    def section(self, column: Box, title: str, icon: str = "") -> None:
        """A heading with a rule after it, cut off the top of `column`."""
        row = column.cut_top(20, 4)
        width = min(row.w, self.text_width(title, "bold") + (ICON + 4 if icon else 0))
        self.label(row.cut_left(width, 8), title, "bold", "accent", icon=icon)
        if row.w > row.h:
            self.rule(row)

    def _ring(self, rect: Rect, touch: Touch) -> None:
        if touch.focused:
            ring = self.real(rect).inflate(2 * self.dot, 2 * self.dot)
            ink = self.colour("accent", rect)
            self._notched(ring, None, ink)
            self._notched(ring.inflate(2 * self.dot, 2 * self.dot), None, ink)

    def _plain(self, rect: Rect) -> Ramp:
        return theme.CREAM if theme.is_light(self.ground(rect)) else theme.PLUM

    def _key_cap(self, rect: Rect, ramp: Ramp, touch: Touch, sunk: bool = False) -> Box:
        """A raised key that lights up under the mouse and sinks when held. Returns its face."""
        sunk = sunk or (touch.held and touch.hovered)
        if self.visible(rect) and (real := self.real(rect)):
            edge = ramp.outline if theme.is_light(self.ground(rect)) else theme.INK
            self.surface.blit(_cap(real.size, self.dot, int(2 * self.scale), ramp, edge, touch.hovered, sunk), real)
        return Box(rect.move(0, 0 if sunk else -1))

    def button_width(self, label: str, icon: str = "") -> int:
        """The width at which a button of any kind shows all of its label."""
        if not label:
            return ROW
        return self.text_width(label, "bold") + (ICON + 4 if icon else 0) + 2 * _PAD + 4

    def button(
        self,
        rect: Rect,
        label: str = "",
        *,
        icon: str = "",
        kind: Kind = "plain",
        on: bool = False,
        enabled: bool = True,
        tip: str = "",
        key: str = "",
        id: str = "",
        repeats: bool = False,
    ) -> bool:
        """True when clicked, or when its `key` is pressed. `on` shows it latched down.

        One that `repeats` takes a step, so both clicks of a double click count.
        """
        touch = UNTOUCHED
        if enabled:
            names = id, label, tip, "" if label else icon
            touch = self._touch(self._id(id or label or icon), rect, names, repeats=repeats)
        if not self._scrolled_away(rect):
            self._button_face(rect, label, icon, kind, on, enabled, touch)
        self._ring(rect, touch)
        self.tip(rect, tip or (label if key else ""), key)
        return (bool(key) and enabled and self.key(key)) or touch.clicked

    def _button_face(
        self, rect: Rect, label: str, icon: str, kind: Kind, on: bool, enabled: bool, touch: Touch
    ) -> None:
        ramp = theme.TEAL if on else _RAMPS.get(kind) or self._plain(rect)
        face, ink = Box(rect), theme.FRAME if theme.is_light(ramp.base) else theme.WHITE
        if not enabled:
            ink = self.colour("faint", rect)
            if kind != "flat":
                self.outline(rect)
        elif kind == "flat" and not (on or touch.hovered):
            ink = self.colour("dim", rect)
        else:
            face = self._key_cap(rect, ramp, touch, on)
        style: Style = "bold" if on or kind in ("primary", "danger") else "body"
        self.label(face.inset(3, 0), label, style, ink, "centre", icon=icon)

    def item(self, rect: Rect, id: str, *, selected: bool = False, tip: str = "", repeats: bool = False) -> Touch:
        """The clickable background of a list row or a tile. Draw its content afterwards."""
        touch = self._touch(self._id(id), rect, (id,), repeats=repeats)
        accent = self.colour("accent", rect)
        if selected or touch.hovered:
            self.box(rect, "picked" if selected or touch.held else "hover")
        if selected:
            self.fill(Rect(rect.x, rect.y + 1, 3, rect.h - 2), accent)
        self._ring(rect.inflate(-4, -4), touch)
        self.tip(rect, tip)
        return touch

    def tabs(
        self,
        rect: Rect,
        options: Mapping[T, str],
        value: T,
        *,
        icons: Mapping[T, str] | None = None,
        tips: Mapping[T, str] | None = None,
        marked: Collection[T] = (),
        id: str = "tabs",
    ) -> T:
        """One choice of a few, side by side; `marked` ones carry a dot. Returns the choice."""
        icons, tips = icons or {}, tips or {}
        self.box(rect, "well", theme.CREAM.shade if theme.is_light(self.ground(rect)) else theme.INK)
        needs = [self.button_width(label, icons.get(option, "")) - 12 for option, label in options.items()]
        room, chosen = Box(rect), value
        for index, (option, label) in enumerate(options.items()):
            spare = (room.w - sum(needs[index:])) // (len(needs) - index)
            cell = room.cut_left(needs[index] + spare)
            names = (label, tips.get(option, ""), f"{id}.{option}")
            touch = self._touch(self._id((id, option)), cell, names)
            face, ink = cell, self.colour("text" if touch.hovered else "dim", cell)
            if option == value:
                face, ink = self._key_cap(cell, theme.TEAL, UNTOUCHED), theme.WHITE
            elif touch.hovered:
                self.fill(cell.inset(2), "picked" if touch.held else "hover")
            style: Style = "bold" if option == value else "body"
            self.label(face.inset(2, 0), label, style, ink, "centre", icon=icons.get(option, ""))
            if option in marked:
                self._notched(self.real(Rect(cell.right - 7, cell.y + 2, 5, 5)), theme.GOLD.light, theme.GOLD.base)
            self._ring(cell.inset(2), touch)
            self.tip(cell, tips.get(option, ""))
            chosen = option if touch else chosen
        return chosen

    def checkbox(self, rect: Rect, label: str, value: bool, *, tip: str = "", id: str = "") -> bool:
        room = Box(rect)
        reach = Box(rect.x, rect.y, min(rect.w, 26 + self.text_width(label)), rect.h)
        touch = self._touch(self._id(id or label), reach, (id, label))
        square = room.cut_left(18, 6).centred(18, 18)
        face = self._key_cap(square, theme.TEAL if value else self._plain(rect), touch, sunk=True)
        if value:
            self.icon(face.move(0, 1), "check", theme.WHITE)
        self.label(room, label)
        self._ring(square, touch)
        self.tip(reach, tip)
        return value != touch.clicked

    def stepper(self, rect: Rect, value: int, low: int, high: int, *, id: str, step: int = 1, text: str = "") -> int:
        """A number between two buttons, whose ids are `id.less` and `id.more`."""
        room = Box(rect)
        less, more = room.cut_left(rect.h, 2), room.cut_right(rect.h, 2)
        self.box(room, "well")
        self.label(room, text or str(value), "bold", align="centre")
        if self.button(less, icon="minus", enabled=value > low, tip=t("ui.less"), id=f"{id}.less", repeats=True):
            return max(low, value - step)
        if self.button(more, icon="plus", enabled=value < high, tip=t("ui.more"), id=f"{id}.more", repeats=True):
            return min(high, value + step)
        return value

    def slider(self, rect: Rect, value: int, low: int, high: int, *, id: str, step: int = 1, tip: str = "") -> int:
        touch = self._touch(self._id(id), rect, (id,))
        track = Box(rect).inset(5, 0).centred(rect.w, 8)
        if touch.held:
            share = (self.mouse[0] - track.x) / max(1, track.w)
            value = min(high, max(low, low + round(share * (high - low) / step) * step))
        for event in self._typed if touch.focused else ():
            if event.type == pygame.KEYDOWN:
                value = min(high, max(low, value + (step if key_name(event) == "right" else -step)))
        share = min(1, max(0, (value - low) / max(1, high - low)))
        self.bar(track, share, theme.TEAL.light)
        knob = Box(track.x + round(share * track.w) - 5, rect.centery - 9, 10, 18)
        self._key_cap(knob, theme.GOLD, touch)
        self._ring(knob, touch)
        self.tip(rect, tip)
        return value

    def bar(self, rect: Rect, share: float, colour: Colour = "accent", *, tip: str = "") -> None:
        """A meter filled to `share`, from 0 to 1. Put the number beside it."""
        light = theme.is_light(self.ground(rect))
        real, d = self.real(rect), self.dot
        self._notched(real, self.colour("well", rect), theme.CREAM.shade if light else theme.INK)
        ink = (theme.FILLS.get(colour) if isinstance(colour, str) else None) or self.colour(colour, rect)
        if share > 0:
            real.w = max(3 * d, round(real.w * min(1, share)))
            self._notched(real, ink, theme.mix(ink, theme.INK, 0.3) if light else theme.INK)
            if real.h > 4 * d:
                self._paint(theme.mix(ink, theme.WHITE, 0.4), real.x + d, real.y + d, real.w - 2 * d, d)
        self.tip(rect, tip)

    def chip_width(self, text: str, icon: str = "") -> int:
        return self.text_width(text, "small") + (SMALL_ICON + 2 if icon else 0) + 10

    def chip(self, row: Box, text: str, colour: Colour = "dim", *, icon: str = "", tip: str = "") -> Box:
        """A small badge that cuts its own width off the left of `row`. Returns where it is."""
        width = min(row.w, self.chip_width(text, icon))
        place = row.cut_left(width, 4).centred(width, 16)
        ink, ground = self.colour(colour, place), self.ground(place)
        self._notched(self.real(place), theme.mix(ground, ink, 0.12), theme.mix(ground, ink, 0.45))
        inside = place.inset(4, 2)
        if icon:
            self.icon(inside.cut_left(SMALL_ICON, 3), icon, ink)
        self.label(inside, text, "small", ink, "centre")
        self.tip(place, tip)
        return place
