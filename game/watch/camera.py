"""Which part of the map is in view. Map pixels are the art's own; the view is in the window's real pixels."""

import math

from pygame import Rect, Vector2

CLOSEST = 4  # steps in from the view that fits
FILLS = 0.75  # of the room; where a whole zoom would fill less, the next one up is squeezed to fit
GLIDE = 9.0  # how fast the camera closes on whom it follows, per second


class Camera:
    def __init__(self, size: tuple[int, int], home: Vector2) -> None:
        """`home` is what it looks at when the map is too large to show whole."""
        self.size, self._home = size, home
        self.view = Rect((0, 0), size)
        self.centre = home.copy()
        self.steps = 0
        self.following: str | None = None

    @property
    def _snug(self) -> float:
        return min(self.view.w / self.size[0], self.view.h / self.size[1])

    @property
    def _fitting(self) -> float:
        """The scale that shows all of the map, if 1x does."""
        whole = max(1, int(self._snug))
        return whole if whole >= FILLS * self._snug else self._snug

    @property
    def zoom(self) -> int:
        """The step that the view is at, and the size of the marks over people."""
        return max(1, math.ceil(self._fitting) + self.steps)

    @property
    def scale(self) -> float:
        """Real pixels in a map pixel. It is `zoom`, unless the map is squeezed."""
        return self.zoom if self.steps else self._fitting

    @property
    def can_zoom_out(self) -> bool:
        return self.zoom > max(1, self._snug)

    @property
    def origin(self) -> tuple[int, int]:
        """Where the map's top left corner is in the window."""
        corner = self.view.center - self.centre * self.scale
        return round(corner.x), round(corner.y)

    @property
    def seen(self) -> Rect:
        """The part of the map that is in view."""
        (x, y), scale = self.origin, self.scale
        part = Rect((self.view.x - x) // scale, (self.view.y - y) // scale, 0, 0)
        part.size = int(self.view.w / scale) + 2, int(self.view.h / scale) + 2
        return part.clip((0, 0), self.size)

    def frame(self, view: Rect) -> None:
        self.view = view
        self._keep_on_map()

    def zoom_by(self, steps: int, around: tuple[int, int] | None = None) -> None:
        """The point of the window `around` stays over the same spot of the map."""
        if (steps < 0 and not self.can_zoom_out) or self.steps + steps > CLOSEST:
            return
        offset = Vector2(around or self.view.center) - self.view.center
        spot = self.centre + offset / self.scale
        self.steps += steps
        self.centre = spot - offset / self.scale
        self._keep_on_map()

    def pan(self, by: tuple[float, float]) -> None:
        self.following = None
        self.centre -= Vector2(by) / self.scale
        self._keep_on_map()

    def follow(self, who: str) -> None:
        self.following, self.steps = who, max(self.steps, 1)

    def glide(self, to: tuple[int, int], dt: float) -> None:
        self.centre = self.centre.lerp(to, min(1.0, GLIDE * dt))
        self._keep_on_map()

    def show_all(self) -> None:
        self.steps, self.following, self.centre = 0, None, self._home.copy()

    def _keep_on_map(self) -> None:
        for axis in (0, 1):
            half = min(self.view.size[axis] / self.scale, self.size[axis]) / 2
            self.centre[axis] = min(max(self.centre[axis], half), self.size[axis] - half)
