"""The named bonds of an office, and how each is drawn."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from engine.sim.state.world import World
from game.cast import short_name
from game.tie_styles import STYLES, TieStyle
from game.ui import Box, Ui, theme

Point = tuple[float, float]


class Tie(NamedTuple):
    source: str
    to: str
    state: str
    mutual: bool  # then one tie stands for both bonds

    def names(self, world: World) -> str:
        return f"{short_name(world, self.source)} {'↔' if self.mutual else '→'} {short_name(world, self.to)}"


DRAMA = {state: place for place, state in enumerate(STYLES)}
BADGE = 20
_DASHES = {"dashed": (8, 13), "dotted": (2, 6)}  # pixels of ink, in every so many
_TOOTH = 6
_ARROW = 10


def named_ties(world: World) -> list[Tie]:
    """Every bond that is more than being colleagues, the most dramatic first."""
    ties = []
    for id, person in world.people.items():
        for other, bond in person.bonds.items():
            if bond.state != "colleague":
                mutual = world.people[other].bonds[id].state == bond.state
                if not mutual or id < other:
                    ties.append(Tie(id, other, bond.state, mutual))
    return sorted(ties, key=lambda tie: DRAMA[tie.state])


def stroke(ui: Ui, path: Sequence[Point], style: TieStyle, arrow: bool = False) -> None:
    runs, head = _inked(tuple(path), style, arrow)
    for run in runs:
        ui.lines(run, style.colour, style.width)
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
