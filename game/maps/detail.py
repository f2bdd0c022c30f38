"""The full picture of a map whose tiles have more pixels than the game's, for when the view is close enough."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.maps.limits import TILE
from game.maps.picture import paint
from game.maps.resizing import sampled
from game.maps.stamps import Stamp

MAX_PIXELS = 16_000_000  # A larger map is only ever shown at the game's own size.
MAX_DRAWN_PIXELS = 4 * MAX_PIXELS


class Detail:
    def __init__(self, size: tuple[int, int], tile: int, stamps: list[Stamp]) -> None:
        self.whole = Surface(size, depth=32)
        pygame.surfarray.blit_array(self.whole, paint(size, stamps).colours)
        self._fineness = tile / TILE
        self._smoothed: tuple[float, Surface] | None = None

    def pixels(self, shown: Rect, scale: float) -> NDArray[np.uint32]:
        """What lies in `shown` once the map, in the game's pixels, is enlarged by `scale`."""
        source, step = self.whole, self._fineness / scale
        if step > 1:  # Picking pixels would drop whole lines.
            if not self._smoothed or self._smoothed[0] != scale:
                self._smoothed = scale, pygame.transform.smoothscale_by(source, 1 / step)
            source, step = self._smoothed[1], 1
        xs, ys = np.arange(shown.left, shown.right), np.arange(shown.top, shown.bottom)
        return sampled(source, (xs + 0.5) * step, (ys + 0.5) * step)


def detail(size: tuple[int, int], tile: int, stamps: list[Stamp]) -> Detail | None:
    drawn = sum(stamp.image.width * stamp.image.height for stamp in stamps)
    affordable = size[0] * size[1] <= MAX_PIXELS and drawn <= MAX_DRAWN_PIXELS
    return Detail(size, tile, stamps) if tile > TILE and affordable else None
