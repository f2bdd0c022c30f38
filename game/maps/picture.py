"""Stamps laid down into one picture, remembering which piece of furniture shows at each pixel."""

from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from game.maps.stamps import Stamp

BACKDROP = (46, 42, 66)
FLAT = -1


@dataclass(frozen=True, slots=True)
class Picture:
    colours: NDArray[np.uint8]  # x, y, RGB
    foot_y: NDArray[np.int32]  # x, y: where the furniture seen there stands, or FLAT


def paint(size: tuple[int, int], stamps: list[Stamp]) -> Picture:
    colours = np.full((*size, 3), BACKDROP, np.uint8)
    foot_y = np.full(size, FLAT, np.int32)
    inks: dict[tuple[int, float], tuple[NDArray[np.uint16], NDArray[np.uint16]]] = {}
    for stamp in stamps:
        whole = stamp.image.get_rect(topleft=(stamp.x, stamp.y))
        if not (shown := whole.clip((0, 0), size)):
            continue
        if (key := (id(stamp.image), stamp.opacity)) not in inks:
            inks[key] = _ink(stamp)
        ink, clear = (layer[span(shown.move(-stamp.x, -stamp.y))] for layer in inks[key])
        under = colours[span(shown)]
        under[:] = ink + _scaled(under, clear) if clear.any() else ink
        if stamp.upright:
            foot_y[span(shown)][clear[..., 0] == 0] = whole.bottom
    return Picture(colours, foot_y)


def span(rect: pygame.Rect) -> tuple[slice, slice]:
    return slice(rect.left, rect.right), slice(rect.top, rect.bottom)


def _ink(stamp: Stamp) -> tuple[NDArray[np.uint16], NDArray[np.uint16]]:
    """A stamp's colours weighted by their alpha, and how much shows through them."""
    alpha = pygame.surfarray.array_alpha(stamp.image).astype(np.uint16)[..., None]
    ink = _scaled(pygame.surfarray.array3d(stamp.image), alpha)
    opacity = np.array(int(stamp.opacity * 256) * 255 >> 8, np.uint16)
    return _scaled(ink, opacity), 255 - _scaled(alpha, opacity)


def _scaled(values: NDArray[np.uint8] | NDArray[np.uint16], share: NDArray[np.uint16]) -> NDArray[np.uint16]:
    """`values * share / 255`, rounded as Tiled rounds it. pygame's own blending is one level off."""
    product = values.astype(np.uint16) * share
    return np.asarray((product + (product >> 8) + 128) >> 8, np.uint16)
