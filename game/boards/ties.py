"""How a bond is named and drawn."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from pygame import Vector2

from engine.chronicle.ties import Tie
from engine.sim.state.world import World
from game.cast import short_name
from game.tie_styles import TieStyle
from game.ui import Box, Ui, theme

Point = tuple[float, float]


BADGE = 20
_DASHES = {"dashed": (8, 13), "dotted": (2, 6)}  # pixels of ink, in every so many
_TOOTH = 6
_ARROW = 10


def pair_of(world: World, tie: Tie) -> str:
    return f"{short_name(world, tie.source)} {'↔' if tie.mutual else '→'} {short_name(world, tie.to)}"


def stroke(ui: Ui, path: Sequence[Point], style: TieStyle, arrow: bool = False) -> None:
    runs, head = _inked(tuple(path), style, arrow)
    ui.dashes(runs, style.colour, style.width)
    if head:
        ui.polygon(head, style.colour)


def badge(ui: Ui, centre: Point, style: TieStyle, tip: str = "") -> None:
    place = Box(round(centre[0]) - BADGE // 2, round(centre[1]) - BADGE // 2, BADGE, BADGE)
    ui.box(place, theme.WHITE, style.colour)
    ui.icon(place, style.icon, style.colour)
    ui.tip(place, tip)


@lru_cache(maxsize=512)
def _inked(path: tuple[Point, ...], style: TieStyle, arrow: bool) -> tuple[list[list[Point]], list[Point]]:
    """The lines that make up a stroke along `path`, and the corners of its arrowhead."""
    steps = _pixel_by_pixel(path)
    if len(steps) <= _ARROW + 1:
        return [list(path)], []

    def beside(index: int, reach: float) -> Point:
        ahead = Vector2(steps[index + 1]) - steps[index]
        x, y = steps[index] + ahead.normalize().rotate(90) * reach
        return x, y

    last = len(steps) - 1 - _ARROW * arrow
    wing = 4 + style.width / 2
    head = [steps[-1], beside(last, wing), beside(last, -wing)] if arrow else []
    if style.stroke == "solid":
        return [[*steps[:last:_TOOTH], steps[last]]], head
    if style.stroke == "zigzag":
        teeth = (beside(at, 3 * (-1) ** (at // _TOOTH)) for at in range(_TOOTH, last, _TOOTH))
        return [[steps[0], *teeth, steps[last]]], head
    ink, period = _DASHES[style.stroke]
    return [[steps[at], steps[min(last, at + ink)]] for at in range(0, last, period)], head


def _pixel_by_pixel(path: Sequence[Point]) -> list[Point]:
    steps, spare = [], 0.0
    for start, end in pairwise(map(Vector2, path)):
        length = start.distance_to(end)
        while spare < length:
            x, y = start.lerp(end, spare / length)
            steps.append((round(x, 2), round(y, 2)))
            spare += 1
        spare -= length
    return steps
