"""The paper that every picture for a friend is drawn on: narrow, so that its words are large on a phone."""

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.sprites import icon
from game.ui import RGB, Box, Ui, t, theme

WIDTH, MARGIN = 270, 6
_TALLEST = 6000
_RAYS = 14


class Sheet:
    """Draw with `ui`, cutting `column` as you go."""

    def __init__(self, height: int = _TALLEST) -> None:
        self.ui = Ui()
        self.ui.begin(Surface((WIDTH, height), depth=32), 1)
        self.ui.box(self.ui.screen.inflate(4, 4), theme.PAPER)
        self.column = self.ui.screen

    def masthead(self, office: str, when: str, title: str = "") -> None:
        ui, width = self.ui, WIDTH - 4 * MARGIN
        height = ui.text_height(title, width, "heading", 3) + 4 if title else 0
        band = self.column.cut_top(height + 22, MARGIN)
        ui.box(band.inflate(4, 0).move(0, -1), theme.INK)
        ui.fill(band.cut_bottom(2), theme.GOLD.base)
        band = band.inset(2 * MARGIN, 3)
        top = band.cut_top(14, 1)
        ui.label(top.cut_right(ui.text_width(when, "small"), 8), when, "small", "dim")
        ui.label(top, office, "small", "dim")
        if title:
            ui.paragraph(band, title, "heading", theme.GOLD.light)

    def cut(self, height: int) -> Box:
        """The next row, inside the margins."""
        return self.column.cut_top(height, MARGIN).inset(MARGIN, 0)

    def finished(self) -> Surface:
        """Signed, and trimmed to what has been drawn."""
        ui, name = self.ui, t("clips.made_with")
        foot = self.column.cut_top(16, 4).centred(ui.text_width(name, "small") + 20, 16)
        ui.surface.blit(pygame.transform.scale(_logo(), (16, 16)), foot.cut_left(16, 4))
        ui.label(foot, name, "small", "dim")
        return ui.surface.subsurface(0, 0, WIDTH, min(self.column.y, ui.surface.height)).copy()


_logo = lru_cache(icon)


def burst(ui: Ui, box: Rect, middle: tuple[int, int], ground: RGB, turn: float = 0.0) -> None:
    """Rays from behind someone's head."""
    with ui.clip(box):
        ui.fill(box, ground)
        for ray in range(_RAYS):
            edges = (Vector2(math.hypot(*box.size), 0).rotate(360 * (ray + turn + e) / _RAYS) for e in (0, 0.45))
            ui.polygon(
                [middle, *((middle[0] + x, middle[1] + y) for x, y in edges)], theme.mix(ground, theme.WHITE, 0.4)
            )


@lru_cache(maxsize=128)
def sticker(picture: Surface, zoom: int) -> Surface:
    """With a white edge, to stand out from the map."""
    large = pygame.transform.scale_by(picture, zoom)
    shape = pygame.mask.from_surface(large).to_surface(setcolor=theme.WHITE, unsetcolor=(0, 0, 0, 0))
    edged = Surface((large.width + 4, large.height + 2), pygame.SRCALPHA)
    edged.blits([(shape, (x, y)) for x in (0, 2, 4) for y in (0, 2)])
    edged.blit(large, (2, 2))
    return edged
