"""Aims a panel's camera so that its words and portraits hide nobody whom it is about."""

from collections.abc import Sequence
from itertools import product

from pygame import Rect, Vector2

from game.watch.camera import Camera

# In map pixels, the least first.
_SHIFTS = sorted(product(range(-48, 49, 8), range(-32, 33, 8)), key=lambda shift: shift[0] ** 2 + shift[1] ** 2)


def keep_in_sight(camera: Camera, heads: Sequence[Rect], covers: Sequence[Rect]) -> bool:
    """Says whether it could. `heads` are in map pixels, and all but the first may be left out of the picture.

    It looks past the edge of the map only if nothing else will do.
    """
    view, scale, whole = camera.view, camera.scale, Rect((0, 0), camera.size)
    places = [Rect(camera.origin + Vector2(head.topleft) * scale, Vector2(head.size) * scale) for head in heads]
    seen = Rect((Vector2(view.topleft) - camera.origin) / scale, Vector2(view.size) / scale)

    def faults(shift: tuple[int, int]) -> tuple[bool, ...]:
        moved = [place.move(-shift[0] * scale, -shift[1] * scale) for place in places]
        hidden = [place.clip(view).collidelist(covers) >= 0 for place in moved]
        missed = [covered or not view.contains(place) for place, covered in zip(moved, hidden, strict=True)]
        return *missed[:1], any(hidden), any(missed), shift != (0, 0) and not whole.contains(seen.move(shift))

    best = min(_SHIFTS, key=faults) if any(faults((0, 0))) else (0, 0)
    camera.centre += best
    return not any(faults(best)[:2])
