"""A clip as the frames of a GIF: one panel at a time, with the room moving as it did."""

from collections.abc import Iterator

from pygame import Surface

from engine.sim.base import clock
from game.maps import Scenery
from game.ui import language
from game.watch.bubbles import reading_time
from game.watch.clips.panels import Panels
from game.watch.clips.sheet import Sheet
from game.watch.clips.storyboard import Storyboard

ZOOM = 2
FRAME = 0.12  # seconds
LONGEST = 30.0  # seconds; a long scene is read faster
_HEIGHT = 190


class Animation:
    def __init__(self, board: Storyboard, scenery: Scenery) -> None:
        self._board, self._scenery = board, scenery
        times = [reading_time(panel.text) + 0.5 for panel in board.panels]
        self._counts = [max(1, int(time * min(1, LONGEST / sum(times)) / FRAME)) for time in times]

    def __len__(self) -> int:
        return sum(self._counts)

    def __iter__(self) -> Iterator[Surface]:
        """Each frame is drawn over the one before."""
        board, sheet, panels = self._board, Sheet(), Panels(self._board, self._scenery)
        close = not board.ticks
        sheet.masthead(board.past.world.office.name(language()), board.when, board.title)
        box = sheet.cut(max(0 if close else _HEIGHT, *(panels.height(sheet.ui, each, close) for each in board.panels)))
        whole = sheet.ui.surface.subsurface(sheet.finished().get_rect())
        ends = [*(panel.tick for panel in board.panels[1:]), board.ticks[-1] if board.ticks else 0]
        for panel, end, count in zip(board.panels, ends, self._counts, strict=True):
            # No faster than it was watched, or a walk would be a blur.
            ticks = max(0, min(end - panel.tick, count * FRAME * clock.TICKS_PER_SECOND))
            for frame in range(count):
                panels.draw(sheet.ui, box, panel, close, panel.tick + ticks * frame / count, frame * FRAME)
                yield whole
