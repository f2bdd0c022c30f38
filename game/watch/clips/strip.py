"""A clip as a comic strip, read from top to bottom."""

from pygame import Surface

from game.maps import Scenery
from game.ui import language
from game.watch.clips.panels import Panels
from game.watch.clips.sheet import Sheet
from game.watch.clips.storyboard import Panel, Storyboard

ZOOM = 4  # to a phone's 1080 pixels


def strip(board: Storyboard, scenery: Scenery) -> Surface:
    sheet, panels = Sheet(), Panels(board, scenery)
    sheet.masthead(board.past.world.office.name(language()), board.when, board.title)
    closes: list[bool] = []
    for panel in board.panels:
        closes.append(close := not board.ticks or _is_close(panel, closes))
        panels.draw(sheet.ui, sheet.cut(panels.height(sheet.ui, panel, close)), panel, close)
    return sheet.finished()


def _is_close(panel: Panel, before: list[bool]) -> bool:
    """It opens on the room, and goes back there between close-ups, which are for feelings."""
    if not before:
        return False
    if not panel.line:
        return not panel.shot and not before[-1]
    return not before[-1] or (panel.faces[0] != "neutral" and not all(before[-2:]))
