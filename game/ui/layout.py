"""Layout by cutting strips off a rectangle, and the scale between logical and real pixels."""

from pygame import Rect

SMALLEST = (1024, 600)
# Auto scale keeps this much room: 1280×720 less a title bar and a task bar.
ROOMY = (1200, 650)
SCALES = (1.0, 1.5, 2.0, 3.0)


def fit_scale(window: tuple[int, int], wanted: float | None, density: float = 1.0) -> float:
    """The largest scale up to `wanted` (None is auto) that leaves the screens enough room.

    Auto gives up spare room, if it must, to be as large as the display's `density` asks.
    """
    if wanted:
        return largest_scale(window, SMALLEST, wanted)
    return max(largest_scale(window, ROOMY), largest_scale(window, SMALLEST, scale_of_density(density)))


def largest_scale(window: tuple[int, int], room: tuple[int, int], most: float = SCALES[-1]) -> float:
    limit = min(window[0] / room[0], window[1] / room[1], most)
    return max((scale for scale in SCALES if scale <= limit), default=SCALES[0])


def scale_of_density(density: float) -> float:
    """The nearest, and of two the larger: text at scale 1.5 is 125% of its size."""
    return min(reversed(SCALES), key=lambda scale: abs(scale - density))


class Box(Rect):
    """A rectangle that shrinks as strips are cut off it. `gap` is thrown away after the strip."""

    def cut_top(self, height: int, gap: int = 0) -> "Box":
        strip = Box(self.x, self.y, self.w, height)
        self.y += height + gap
        self.h = max(0, self.h - height - gap)
        return strip

    def cut_bottom(self, height: int, gap: int = 0) -> "Box":
        strip = Box(self.x, self.bottom - height, self.w, height)
        self.h = max(0, self.h - height - gap)
        return strip

    def cut_left(self, width: int, gap: int = 0) -> "Box":
        strip = Box(self.x, self.y, width, self.h)
        self.x += width + gap
        self.w = max(0, self.w - width - gap)
        return strip

    def cut_right(self, width: int, gap: int = 0) -> "Box":
        strip = Box(self.right - width, self.y, width, self.h)
        self.w = max(0, self.w - width - gap)
        return strip

    def inset(self, x: int, y: int | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, max(0, self.w - 2 * x), max(0, self.h - 2 * y))

    def centred(self, width: int, height: int) -> "Box":
        """A box of that size, or as much of it as fits, in the middle of this one."""
        width, height = min(width, self.w), min(height, self.h)
        return Box(self.x + (self.w - width) // 2, self.y + (self.h - height) // 2, width, height)

    def columns(self, count: int, gap: int = 0) -> list["Box"]:
        return [Box(self.x + at, self.y, size, self.h) for at, size in _shares(self.w, count, gap)]

    def rows(self, count: int, gap: int = 0) -> list["Box"]:
        return [Box(self.x, self.y + at, self.w, size) for at, size in _shares(self.h, count, gap)]


def _shares(length: int, count: int, gap: int) -> list[tuple[int, int]]:
    edges = [(length + gap) * i // max(1, count) for i in range(count + 1)]
    return [(edges[i], edges[i + 1] - edges[i] - gap) for i in range(count)]
