"""How a bond is named and drawn."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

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
    starts = [0.0, *accumulate(math.dist(*leg) for leg in pairwise(path))]
    end = math.ceil(starts[-1]) - 1
    if end <= _ARROW:
        return [list(path)], []

    def step(pixels: int) -> Point:
        leg = bisect_right(starts, pixels) - 1
        share = (pixels - starts[leg]) / (starts[leg + 1] - starts[leg])
        x, y = Vector2(path[leg]).lerp(path[leg + 1], share)
        return round(x, 2), round(y, 2)

    def beside(pixels: int, reach: float) -> Point:
        here = Vector2(step(pixels))
        x, y = here + (step(pixels + 1) - here).normalize().rotate(90) * reach
        return x, y

    last = end - _ARROW * arrow
    wing = 4 + style.width / 2
    head = [step(end), beside(last, wing), beside(last, -wing)] if arrow else []
    if style.stroke == "solid":
        return [[*map(step, range(0, last, _TOOTH)), step(last)]], head
    if style.stroke == "zigzag":
        teeth = (beside(at, 3 * (-1) ** (at // _TOOTH)) for at in range(_TOOTH, last, _TOOTH))
        return [[step(0), *teeth, step(last)]], head
    ink, period = _DASHES[style.stroke]
    return [[step(at), step(min(last, at + ink))] for at in range(0, last, period)], head
