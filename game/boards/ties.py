"""How each state of a bond is drawn. Colour, stroke and icon all tell them apart."""

from typing import Literal, NamedTuple

from pygame import Vector2

from game.ui import RGB, Box, Ui, theme
from game.ui.theme import rgb


class TieStyle(NamedTuple):
    icon: str
    colour: RGB
    stroke: Literal["solid", "dashed", "dotted", "zigzag"]
    width: int = 2


# The most dramatic first.
STYLES = {
    "secret_couple": TieStyle("lock", rgb(0xAD3672), "dashed", 3),
    "feud": TieStyle("bolt", rgb(0xB03A44), "zigzag", 3),
    "couple": TieStyle("heart", rgb(0xAD3672), "solid", 4),
    "crush": TieStyle("crush", rgb(0xC94F8C), "dashed"),
    "ex": TieStyle("broken", rgb(0x6F4A9C), "dotted"),
    "rival": TieStyle("flag", rgb(0xB85C1C), "zigzag"),
    "wary": TieStyle("eye", rgb(0x8A6A1C), "dotted"),
    "close_friend": TieStyle("star", rgb(0x2F7048), "solid", 4),
    "mentor": TieStyle("book", rgb(0x3A559C), "solid"),
    "friend": TieStyle("smile", rgb(0x468442), "solid"),
    "colleague": TieStyle("person", rgb(0x968C94), "solid", 1),
}
DRAMA = {state: place for place, state in enumerate(STYLES)}
BADGE = 20
_DASHES = {"dashed": (8, 5), "dotted": (2, 4)}
_TOOTH = 6


def stroke(ui: Ui, start: Vector2, end: Vector2, style: TieStyle, arrow: bool = False) -> None:
    length = start.distance_to(end)
    if length < 1:
        return
    along = (end - start) / length
    across = along.rotate(90)
    if arrow:
        length -= 9
        base, wing = start + along * length, across * (4 + style.width / 2)
        ui.polygon([_xy(end), _xy(base + wing), _xy(base - wing)], style.colour)
    if style.stroke == "solid":
        runs = [[start, start + along * length]]
    elif style.stroke == "zigzag":
        teeth = range(1, int(length / _TOOTH))
        bends = (start + along * tooth * _TOOTH + across * 3 * (-1) ** tooth for tooth in teeth)
        runs = [[start, *bends, start + along * length]]
    else:
        ink, space = _DASHES[style.stroke]
        starts = range(0, int(length), ink + space)
        runs = [[start + along * at, start + along * min(length, at + ink)] for at in starts]
    for run in runs:
        ui.lines([_xy(point) for point in run], style.colour, style.width)


def badge(ui: Ui, centre: Vector2, style: TieStyle, tip: str = "") -> None:
    place = Box(round(centre.x) - BADGE // 2, round(centre.y) - BADGE // 2, BADGE, BADGE)
    ui.box(place, theme.WHITE, style.colour)
    ui.icon(place, style.icon, style.colour)
    ui.tip(place, tip)


def _xy(point: Vector2) -> tuple[float, float]:
    return point.x, point.y
