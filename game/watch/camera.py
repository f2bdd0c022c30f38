"""Which part of the map is in view. Map pixels are the art's own; the view is in the window's real pixels."""

from pygame import Rect, Vector2

CLOSEST = 4  # steps in from the view that fits
CROP = 0.72  # rather crop a map to this share of its width or height than shrink it a whole step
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
    def _fitting(self) -> int:
        whole = int(self._snug)
        # At 1x nobody has a face, so that step is worth a deeper crop than the others.
        return whole + 1 if self._snug / (whole + 1) >= (CROP if whole < 2 else 0.9) else max(1, whole)

    @property
    def zoom(self) -> int:
        return max(1, self._fitting + self.steps)

    @property
    def can_zoom_out(self) -> bool:
        return self.zoom > max(1, self._snug)

    @property
    def origin(self) -> tuple[int, int]:
        """Where the map's top left corner is in the window."""
        corner = self.view.center - self.centre * self.zoom
        return round(corner.x), round(corner.y)

    @property
    def seen(self) -> Rect:
        """The part of the map that is in view."""
        (x, y), zoom = self.origin, self.zoom
        part = Rect((self.view.x - x) // zoom, (self.view.y - y) // zoom, 0, 0)
        part.size = self.view.w // zoom + 2, self.view.h // zoom + 2
        return part.clip((0, 0), self.size)

    def frame(self, view: Rect) -> None:
        self.view = view
        self._keep_on_map()

    def zoom_by(self, steps: int, around: tuple[int, int] | None = None) -> None:
        """The point of the window `around` stays over the same spot of the map."""
        if (steps < 0 and not self.can_zoom_out) or self.steps + steps > CLOSEST:
            return
        offset = Vector2(around or self.view.center) - self.view.center
        spot = self.centre + offset / self.zoom
        self.steps += steps
        self.centre = spot - offset / self.zoom
        self._keep_on_map()

    def pan(self, by: tuple[float, float]) -> None:
        self.following = None
        self.centre -= Vector2(by) / self.zoom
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
            half = min(self.view.size[axis] / self.zoom, self.size[axis]) / 2
            self.centre[axis] = min(max(self.centre[axis], half), self.size[axis] - half)
