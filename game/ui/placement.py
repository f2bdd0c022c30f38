"""Where the window is and how large: to suit the display, as the player left it, full screen, or in a corner."""

import ctypes
import sys
from dataclasses import dataclass, replace

import pygame

from game.ui.layout import SCALES, SMALLEST, scale_of_density

Size = tuple[int, int]
USUAL = (1280, 720)
CORNER, SMALLEST_CORNER = (480, 348), (300, 200)
_BARS = 80  # the height of a title bar and a task bar, at 100%
_MARGIN = 16
_SETTLING = 0.5  # seconds for which a window manager may still be carrying out a change


@dataclass(frozen=True, slots=True)
class Shape:
    """What is remembered of the window."""

    size: Size | None = None  # None: the player has never chosen one
    maximised: bool = False
    full_screen: bool = False


def system_scaling() -> float:
    """Windows' "Scale" setting. Other systems measure a window in points, and have applied theirs already."""
    if sys.platform == "win32":
        return float(ctypes.windll.user32.GetDpiForSystem() / 96)
    return 1.0


def opening(shape: Shape, desktop: Size, scaling: float) -> tuple[Size, bool]:
    """The size to open at, and whether to maximise, which is the only way to learn how much room there is."""
    room = desktop[0], desktop[1] - round(_BARS * scaling)
    sizes = [(round(USUAL[0] * scale), round(USUAL[1] * scale)) for scale in SCALES]
    least = sizes[SCALES.index(scale_of_density(scaling))]
    size = shape.size or max([least, *(size for size in sizes if size[0] <= room[0] and size[1] <= room[1])])
    cramped = not shape.size and size[1] > room[1]
    width, height = (max(SMALLEST[axis], min(size[axis], desktop[axis])) for axis in (0, 1))
    return (width, height), shape.maximised or cramped or (width, height) < size


class Placement:
    def __init__(self, title: str, size: Size | None, shape: Shape) -> None:
        """Opens the window: at exactly `size`, or else as `shape` and the desktop suggest."""
        self.shape = shape
        self._desktop = pygame.display.get_desktop_sizes()[0]
        self._size, self._maximised = (size, False) if size else opening(shape, self._desktop, system_scaling())
        self.window = pygame.Window(
            title, self._size, pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True, maximized=self._maximised
        )
        self.window.minimum_size = SMALLEST
        self.in_corner = self._filling = False
        self._position = self.window.position
        self._corner: tuple[Size, Size] | None = None  # its size and position, once the player has seen it
        self._settling = _SETTLING

    @property
    def density(self) -> float:
        """How many real pixels the player's display settings give to one ordinary pixel."""
        return system_scaling() * self.window.get_surface().width / self.window.size[0]

    def set_full_screen(self, on: bool) -> None:
        """It takes effect with the next frame."""
        self.shape = replace(self.shape, full_screen=on)

    def arrange(self, in_corner: bool) -> None:
        """Call it between frames, since a change of size replaces the window's surface."""
        filling = self.shape.full_screen and not in_corner
        if (in_corner, filling) == (self.in_corner, self._filling):
            return
        if self._filling:
            self.window.set_windowed()
        if in_corner != self.in_corner:
            self._shrink() if in_corner else self._enlarge()
        if filling:
            self.window.set_fullscreen(desktop=True)
        self.in_corner, self._filling, self._settling = in_corner, filling, _SETTLING

    def watch(self, events: list[pygame.Event], dt: float) -> None:
        """Notes what the player has done to the window."""
        kinds = [event.type for event in events]
        self._settling -= dt
        if self._settling > 0 or self.in_corner or self._filling:
            return
        if pygame.WINDOWMAXIMIZED in kinds:
            self._maximised, self._settling = True, _SETTLING
            self.shape = replace(self.shape, maximised=True)
        elif pygame.WINDOWSIZECHANGED in kinds:
            self._size, self._maximised = self.window.size, False
            self.shape = replace(self.shape, size=self._size, maximised=False)

    def _shrink(self) -> None:
        window = self.window
        if not (self._maximised or self._filling):
            self._position = window.position
        window.restore()
        window.minimum_size, window.always_on_top = _scaled(SMALLEST_CORNER), True
        window.size, window.position = self._corner or self._first_corner()

    def _enlarge(self) -> None:
        window = self.window
        self._corner = window.size, window.position
        window.restore()
        window.minimum_size, window.always_on_top = SMALLEST, False
        window.size, window.position = self._size, self._position
        if self._maximised:
            window.maximize()

    def _first_corner(self) -> tuple[Size, Size]:
        (width, height), (right, bottom) = _scaled(CORNER), _scaled((_MARGIN, _BARS))
        return (width, height), (self._desktop[0] - width - right, self._desktop[1] - height - bottom)


def _scaled(size: Size) -> Size:
    scale = scale_of_density(system_scaling())
    return round(size[0] * scale), round(size[1] * scale)
