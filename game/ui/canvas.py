"""Drawing in logical pixels, straight onto the real window: shapes, text, icons and pictures."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.ui import font, icons, theme
from game.ui.font import LINE_HEIGHT, Style
from game.ui.layout import Box
from game.ui.theme import RGB, Colour

Align = Literal["left", "centre", "right"]
Point = tuple[float, float]
ICON = 16
SMALL_ICON = 12
_PLATE_HEIGHT = 32
_SEE_THROUGH = (255, 0, 254)


@dataclass
class Record:
    """What one frame drew, in real pixels. It is kept only while a driver asks for it."""

    texts: list[str] = field(default_factory=list)
    clipped: list[str] = field(default_factory=list)
    places: list[tuple[str, Rect]] = field(default_factory=list)
    widgets: list[tuple[tuple[str, ...], Rect]] = field(default_factory=list)


@lru_cache(maxsize=256)
def zoomed(picture: Surface, zoom: int) -> Surface:
    return pygame.transform.scale_by(picture, zoom)


@lru_cache(maxsize=256)
def plate(w: int, h: int, d: int, fill: RGB, edge: RGB) -> Surface:
    """A small notched box, kept because one blit is far cheaper than five fills."""
    plate = Surface((w, h))
    plate.fill(_SEE_THROUGH)
    plate.set_colorkey(_SEE_THROUGH, pygame.RLEACCEL)
    plate.fill(edge, (d, 0, w - 2 * d, h))
    plate.fill(edge, (0, d, w, h - 2 * d))
    plate.fill(fill, (d, d, w - 2 * d, h - 2 * d))
    return plate


@lru_cache(maxsize=256)
def _tag(size: tuple[int, int], d: int, fill: RGB, line: str, face: font.Face) -> Surface:
    tag, words = plate(*size, d, fill, fill).copy(), font.rendered(face, line, theme.skin(fill)["text"])
    tag.blit(words, ((tag.width - words.width) // 2, (tag.height - 1) // 2 - face.middle + 1))
    return tag


class Canvas:
    def __init__(self) -> None:
        self.surface = Surface((1, 1))
        self.scale = 1.0
        self.dot = 1  # Real pixels in an outline, or in one pixel of an icon.
        self.record: Record | None = None
        self._seen = Rect()  # The clip, in logical pixels.
        self._grounds: list[Rect] = []
        self._ground_colours: list[RGB] = []

    def _begin_canvas(self, surface: Surface, scale: float) -> None:
        self.surface, self.scale, self.dot = surface, scale, math.ceil(scale)
        self._seen = Rect(self.screen)
        self._grounds, self._ground_colours = [self.screen], [theme.FRAME]
        if self.record:
            self.record = Record()
        surface.fill(theme.FRAME)

    @property
    def screen(self) -> Box:
        """The whole window, as a fresh box to cut up."""
        width, height = self.surface.get_size()
        return Box(0, 0, math.ceil(width / self.scale), math.ceil(height / self.scale))

    def real(self, rect: Rect) -> Rect:
        """A logical rectangle in the real pixels of `surface`."""
        scale = self.scale
        if scale == 1:
            return Rect(rect)
        x, y, w, h = rect
        left, top = x * scale // 1, y * scale // 1
        return Rect(left, top, (x + w) * scale - left, (y + h) * scale - top)

    def visible(self, rect: Rect) -> bool:
        return self._seen.colliderect(rect)

    def _scrolled_away(self, rect: Rect) -> bool:
        return rect.bottom <= self._seen.top or rect.top >= self._seen.bottom

    @contextmanager
    def clip(self, rect: Rect) -> Iterator[None]:
        """Nothing is drawn, or can be clicked, outside `rect`."""
        before, self._seen = self._seen, self._seen.clip(rect)
        self.surface.set_clip(self.real(self._seen))
        try:
            yield
        finally:
            self._seen = before
            self.surface.set_clip(self.real(before))

    def ground(self, rect: Rect) -> RGB:
        """The colour of the last box drawn under the middle of what shows of `rect`."""
        spot = Rect(self._seen.clip(rect).center, (1, 1))
        return self._ground_colours[spot.collidelist(self._grounds)]

    def colour(self, colour: Colour, rect: Rect) -> RGB:
        """What a role such as "dim" comes to on the ground under `rect`."""
        if not isinstance(colour, str):
            return colour
        return theme.skin(self.ground(rect))[colour]

    def _paint(self, colour: RGB, x: int, y: int, w: int, h: int) -> None:
        if w > 0 and h > 0:
            self.surface.fill(colour, self.surface.get_clip().clip(x, y, w, h))

    def _notched(self, real: Rect, fill: RGB | None, edge: RGB) -> None:
        x, y, w, h = real
        d = self.dot
        if fill and w > 0 and 0 < h <= _PLATE_HEIGHT * d:
            self.surface.blit(plate(w, h, d, fill, edge), real)
            return
        if fill:
            self._paint(fill, x + d, y + d, w - 2 * d, h - 2 * d)
        self._paint(edge, x + d, y, w - 2 * d, d)
        self._paint(edge, x + d, y + h - d, w - 2 * d, d)
        self._paint(edge, x, y + d, d, h - 2 * d)
        self._paint(edge, x + w - d, y + d, d, h - 2 * d)

    def fill(self, rect: Rect, colour: Colour) -> None:
        self._paint(self.colour(colour, rect), *self.real(rect))

    def box(self, rect: Rect, fill: Colour, edge: Colour | None = None) -> None:
        """A box with notched corners. Text drawn on it afterwards turns dark or light to suit."""
        inside = self.colour(fill, rect)
        self._notched(self.real(rect), inside, self.colour(edge or inside, rect))
        seen = self._seen.clip(rect)
        if self.record:
            covered = self.real(seen)
            self.record.places = [
                place for place in self.record.places if not covered.colliderect(place[1].inflate(-2, -6))
            ]
        self._grounds.insert(0, seen)
        self._ground_colours.insert(0, inside)

    def outline(self, rect: Rect, colour: Colour = "line") -> None:
        self._notched(self.real(rect), None, self.colour(colour, rect))

    def rule(self, rect: Rect, colour: Colour = "line") -> None:
        """A hairline through the middle of `rect`, along its longer side."""
        x, y, w, h = self.real(rect)
        line = (x, y + h // 2, w, int(self.scale)) if w >= h else (x + w // 2, y, int(self.scale), h)
        self._paint(self.colour(colour, rect), *line)

    def shade(self, rect: Rect, light: RGB = (176, 168, 196)) -> None:
        """Darkens what is already there, leaning purple."""
        self.surface.fill(light, self.real(rect).clip(self.surface.get_clip()), pygame.BLEND_RGB_MULT)

    def lines(self, points: Sequence[Point], colour: Colour = "text", width: int = 1) -> None:
        if points:
            self.dashes([points], self.colour(colour, Rect(points[0], (1, 1))), width)

    def dashes(self, runs: Iterable[Sequence[Point]], ink: RGB, width: int) -> None:
        scale, thickness = self.scale, round(width * self.scale)
        for run in runs:
            if len(run) > 1:
                real = run if scale == 1 else [(x * scale, y * scale) for x, y in run]
                pygame.draw.lines(self.surface, ink, False, real, thickness)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        real = [(x * self.scale, y * self.scale) for x, y in points]
        pygame.draw.polygon(self.surface, self.colour(colour, Rect(points[0], (1, 1))), real)

    def circle(self, centre: Point, radius: float, colour: Colour, width: int = 0) -> None:
        real = centre[0] * self.scale, centre[1] * self.scale
        ink = self.colour(colour, Rect(centre, (1, 1)))
        pygame.draw.circle(self.surface, ink, real, radius * self.scale, round(width * self.scale))

    def _blit_centred(self, picture: Surface, rect: Rect) -> None:
        self.surface.blit(picture, picture.get_rect(center=self.real(rect).center))

    def image(self, rect: Rect, picture: Surface, zoom: int | None = None, fill: bool = False) -> None:
        """Pixel art in the middle of `rect`, as large as fits at a whole zoom, or at a logical `zoom`.

        The zoomed copy is cached by the surface's identity, so pass a surface that you keep and never change.
        Where a logical `zoom` falls between two real ones, `fill` takes the larger.
        """
        real = self.real(rect)
        fits = min(real.w // picture.get_width(), real.h // picture.get_height())
        whole = math.ceil if fill else math.floor
        self._blit_centred(zoomed(picture, max(1, whole(zoom * self.scale) if zoom else fits)), rect)

    def icon(self, rect: Rect, name: str, colour: Colour = "text", zoom: int = 1) -> None:
        dots = math.ceil(zoom * self.scale) if rect.h > SMALL_ICON else int(self.scale)
        self._blit_centred(icons.picture(name, self.colour(colour, rect), dots), rect)

    def text_width(self, text: str, style: Style = "body") -> int:
        # One spare real pixel at scale 1.5, where a box's real width depends on where it starts.
        return math.ceil(font.measure(font.face(style, self.scale), text) / self.scale + self.scale % 1)

    def wrap(self, text: str, width: int, style: Style = "body") -> tuple[str, ...]:
        return font.wrap(font.face(style, self.scale), text, int(width * self.scale))

    def text_height(self, text: str, width: int, style: Style = "body", max_lines: int | None = None) -> int:
        return len(self.wrap(text, width, style)[:max_lines]) * LINE_HEIGHT[style]

    def _line(self, real: Rect, line: str, face: font.Face, ink: RGB, align: Align = "left") -> Rect:
        picture = font.rendered(face, line, ink)
        spare = real.w - picture.get_width()
        x = real.x + (0 if align == "left" else spare if align == "right" else (spare + 1) // 2)
        return self.surface.blit(picture, (x, real.y + (real.h - 1) // 2 - face.middle + 1))

    def _note(self, text: str, place: Rect, clipped: bool) -> None:
        if self.record and text and place:
            self.record.texts.append(text)
            self.record.places.append((text, place))
            if clipped:
                self.record.clipped.append(text)

    def _label(self, rect: Rect, text: str, style: Style, colour: Colour, align: Align) -> bool:
        """Draws one line, and says whether it had to be shortened."""
        if self._scrolled_away(rect):
            return False
        real, face = self.real(rect), font.face(style, self.scale)
        line, short = font.shorten(face, text, real.w)
        place = self._line(real, line, face, self.colour(colour, rect), align)
        if self.record:
            cut = place.w < face.width(line) or rect.h < LINE_HEIGHT[style] * 3 // 4
            self._note(text, place, short or cut)
        return short

    def tag(self, rect: Rect, text: str, fill: RGB) -> None:
        """A few small words on a plate, in one blit: the map has dozens, and they move."""
        real, face = self.real(rect), font.face("small", self.scale)
        line, short = font.shorten(face, text, real.w - 4 * self.dot)
        self.surface.blit(_tag(real.size, self.dot, fill, line, face), real)
        if self.record:
            self._note(text, real.inflate(-6, -2), short)

    def paragraph(
        self,
        rect: Rect,
        text: str,
        style: Style = "body",
        colour: Colour = "text",
        align: Align = "left",
        max_lines: int | None = None,
    ) -> int:
        """Wrapped text from the top of `rect`, ending in an ellipsis if it runs out. Returns its height."""
        face, step = font.face(style, self.scale), LINE_HEIGHT[style]
        lines = self.wrap(text, rect.w, style)
        room = max(1, min(rect.h // step, max_lines or len(lines)))
        short = len(lines) > room
        if short:
            rest = " ".join(lines[room - 1 : room + 1]) + "…"
            lines = (*lines[: room - 1], font.shorten(face, rest, self.real(rect).w)[0])
        ink = self.colour(colour, Rect(rect.x, rect.y, rect.w, len(lines) * step))
        rows = [Rect(rect.x, rect.y + i * step, rect.w, step) for i in range(len(lines))]
        places = [
            self._line(self.real(row), line, face, ink, align)
            for row, line in zip(rows, lines, strict=True)
            if self.visible(row)
        ]
        if self.record and places:
            self._note(text, places[0].unionall(places), short)
        return len(lines) * step

    def write(
        self,
        column: Box,
        text: str,
        style: Style = "body",
        colour: Colour = "text",
        align: Align = "left",
        gap: int = 4,
    ) -> None:
        """A paragraph that cuts its own height off the top of `column`."""
        column.cut_top(self.paragraph(column, text, style, colour, align), gap)
