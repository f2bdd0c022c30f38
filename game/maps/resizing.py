"""Pictures at another size: stretched as Tiled stretches an object, or averaged to the size of the game's tiles."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, surfarray


def sampled(image: Surface, xs: NDArray[np.float64], ys: NDArray[np.float64]) -> NDArray[np.uint32]:
    """The pixels under these columns and rows."""
    columns, rows = np.minimum(xs.astype(int), image.width - 1), np.minimum(ys.astype(int), image.height - 1)
    return np.asarray(surfarray.pixels2d(image)[np.ix_(columns, rows)], np.uint32)


def stretched(image: Surface, size: tuple[int, int]) -> Surface:
    result = Surface(size, pygame.SRCALPHA)
    xs, ys = ((np.arange(new) + 0.5) * old / new - 1e-6 for new, old in zip(size, image.size, strict=True))
    surfarray.pixels2d(result)[:] = sampled(image, xs, ys)
    return result


def averaged(image: Surface, size: tuple[int, int]) -> Surface:
    """Unlike `smoothscale`, it keeps what is solid solid, and takes no colour from what is see-through."""
    xs, ys = (np.arange(new) * old // new for new, old in zip(size, image.size, strict=True))

    def total(values: NDArray[np.uint8] | NDArray[np.uint16]) -> NDArray[np.uint32]:
        return np.add.reduceat(np.add.reduceat(values, xs, 0, np.uint32), ys, 1, np.uint32)

    result, alpha = Surface(size, pygame.SRCALPHA), surfarray.pixels_alpha(image)
    weight = total(alpha)
    for channel in range(3):
        ink = total(surfarray.pixels3d(image)[..., channel].astype(np.uint16) * alpha)
        surfarray.pixels3d(result)[..., channel] = (ink + weight // 2) // np.maximum(weight, 1)
    widths, heights = (np.maximum(np.diff(at, append=end), 1) for at, end in zip((xs, ys), image.size, strict=True))
    surfarray.pixels_alpha(result)[:] = weight // np.outer(widths, heights)
    return result
