"""Draws one panel of a comic: the room or a burst of colour, a portrait, and the words."""

from collections.abc import Iterable

from pygame import Rect, Vector2

from engine.sim.vocab.pictures import Icon
from game.maps import Scenery
from game.sprites import mark, portrait
from game.ui import Box, Style, Ui, theme
from game.ui.canvas import zoomed
from game.watch import cast
from game.watch.camera import Camera
from game.watch.clips.framing import keep_in_sight
from game.watch.clips.projector import Projector
from game.watch.clips.sheet import MARGIN, WIDTH, burst, sticker
from game.watch.clips.storyboard import Panel, Storyboard, speaker_of
from game.watch.figures import Cutout, Figure
from game.watch.moments import posing
from game.watch.moments.description import BigMoment
from game.watch.moments.specks import specks
from game.watch.papers import balloon_paper, style_of

ROOM = 84  # the least height of the map above the words
MOST_LINES = 12
_BUST, _PAD, _NAME = 32, 5, 13
_HEAD = Rect(-7, -23, 14, 15)  # in map pixels, from between the feet
# By face: the colour behind it, and the mark beside it.
_MOODS: dict[str, tuple[int, Icon | None]] = {
    "neutral": (0xA9D4C8, None),
    "happy": (0xF8D468, "note"),
    "sad": (0x98B2D0, "sweat"),
    "angry": (0xEC8070, "anger"),
    "shy": (0xF8B4C8, "sweat"),
    "tired": (0xB9B2D0, None),
    "shocked": (0xC4A4E8, "exclaim"),
    "smitten": (0xF494B4, "heart"),
    "crying": (0x7C90C4, None),
}


class Panels:
    """A panel is `close`, with a large portrait and no map, if it is asked to be or nothing was recorded."""

    def __init__(self, board: Storyboard, scenery: Scenery) -> None:
        self._board = board
        self._projector = Projector(board.past, scenery)
        self._camera = Camera(scenery.size, Vector2(scenery.size) / 2)
        self._moments: dict[Panel, BigMoment] = {}

    def height(self, ui: Ui, panel: Panel, close: bool) -> int:
        words = self._words_height(ui, panel, close) + 2 * _PAD
        if not panel.line:
            return words + (3 * _BUST if close else ROOM + 20)
        return max(words + 8, 3 * _BUST + 8) if close else ROOM + max(words, 44)

    def draw(self, ui: Ui, box: Box, panel: Panel, close: bool, tick: float | None = None, seconds: float = 0) -> None:
        """It is still, and at its own tick, unless told otherwise."""
        self._projector.go_to(panel.tick if tick is None else tick, filter(None, [panel.line]))
        words = Box(0, 0, self._words_width(panel, close), self._words_height(ui, panel, close))
        with ui.clip(box):
            on_left = self._sided(panel, (*panel.people, *self._board.clip.people))[:1] == list(panel.people[:1])
            if not panel.line:
                words.midbottom = box.centerx, box.bottom - _PAD
            elif on_left:
                words.bottomright = box.right - _PAD, box.bottom - _PAD
            else:
                words.bottomleft = box.left + _PAD, box.bottom - _PAD
            if close and panel.line:
                words.centery = box.centery
            above = Rect(box.topleft, (box.w, words.top - box.top))
            zoom = 3 if close else 2
            bust = Rect(0, box.bottom - _BUST * zoom, _BUST * zoom, _BUST * zoom)
            bust.x = box.left if on_left else box.right - bust.w
            busts = {panel.people[0]: bust} if panel.line else self._busts(words, panel, close)
            if close:
                ground = panel.tableau.colours.base if panel.tableau else theme.rgb(_look_of(panel.faces)[0])
                burst(ui, box, bust.center if panel.line else above.center, ground, seconds / 4)
            else:
                self._room(ui, box, above, panel, seconds, [words, *busts.values()])
            if panel.tableau and panel.tableau.air:
                for speck, x, y in list(specks(panel.tableau.air, seconds))[::2]:
                    ui.surface.blit(zoomed(speck, 2), (box.x + x * box.w, box.y + y * box.h))
            if panel.line:
                self._speaker(ui, bust, panel, zoom, seconds)
                self._balloon(ui, words, panel, bust)
            else:
                self._caption(ui, words, above, panel, busts, close)
        ui.outline(box, theme.INK)
        ui.outline(box.inflate(2, 2), theme.INK)

    def _words_width(self, panel: Panel, close: bool) -> int:
        bust = (3 if close else 2) * _BUST if panel.line else 0
        return WIDTH - 2 * MARGIN - bust - 2 * _PAD

    def _words_height(self, ui: Ui, panel: Panel, close: bool) -> int:
        height = ui.text_height(panel.text, self._words_width(panel, close) - 14, _style(panel), MOST_LINES)
        return height + 10 + _NAME * bool(panel.line)

    def _pictured(self, panel: Panel) -> BigMoment | None:
        board = self._board
        if board.moment and panel.shot and panel not in self._moments:
            scenery = self._projector.stage.scenery
            self._moments[panel] = posing.in_the_open(board.moment, panel.shot, scenery, board.past.world.layout)
        return self._moments.get(panel)

    def _sided(self, panel: Panel, people: Iterable[str]) -> list[str]:
        """From left to right: as they stand in a big moment, and otherwise whoever opens keeps the left."""
        moment = self._pictured(panel)
        left = posing.left_to_right(moment, panel.shot) if moment and panel.shot else self._board.clip.people
        return sorted(people, key=lambda who: who not in left[:1])

    def _busts(self, words: Rect, panel: Panel, close: bool) -> dict[str, Rect]:
        """Where they go, above a caption."""
        size = _BUST * (3 if close else 2) + 4
        people = self._sided(panel, (who for who in panel.people[:2] if who in self._board.past.world.people))
        places = [words.left, words.right - size]
        if len(people) == 1 and close:
            places = [sum(places) // 2]
        elif len(people) == 1:
            middle = self._projector.middle_of(people, (0, 0))
            if middle and middle.x < self._camera.size[0] / 2:
                places.reverse()  # At the map's edge they are off centre, so it keeps to the other side.
        return {who: Rect(x, words.top - size + 1, size, size) for who, x in zip(people, places, strict=False)}

    def _room(self, ui: Ui, box: Box, above: Rect, panel: Panel, seconds: float, covers: list[Rect]) -> None:
        board, projector, camera = self._board, self._projector, self._camera
        posed: list[Figure] | None = None
        things: list[Cutout] = []
        focus = None
        if (moment := self._pictured(panel)) and panel.shot and panel.tableau:
            things = posing.scenery_of(moment, panel.shot, panel.tableau, projector.stage.scenery)
            focus = posing.focus(moment, panel.shot) - (0, 4 * bool(things))
            posed = posing.posed(moment, panel.shot, panel.tableau, projector.stage.scenery, board.past.world.layout)
        if not seconds:  # The camera cuts from panel to panel, and holds still through each.
            people = panel.people or (panel.shot.cast if panel.shot else [p.id for p in board.past.world.present()])
            middle = focus or projector.middle_of(people, (5, (above.h - 52) // 32)) or camera.centre
            feet = {figure.who: figure.end for figure in posed or projector.figures}
            alone = panel.line and panel.line.channel in ("chat", "thought")
            heads = [_HEAD.move(feet[who][:2]) for who in list(people)[: 1 if alone else 2] if who in feet]
            for steps in (1, 0):  # It draws back if they do not fit close up.
                camera.steps, camera.centre = steps, middle - (0, 3)
                camera.frame(above)
                camera.centre.y += (box.h - above.h) / 2 / camera.scale
                camera.view = box
                if keep_in_sight(camera, heads, covers):
                    break
        ui.fill(box, theme.FRAME)
        projector.paint(ui.surface, camera, seconds, posed, things)
        for figure in posed or projector.figures:
            head = camera.origin + Vector2(figure.rect.midtop) * camera.scale
            if box.collidepoint(head) and (name := _mark_over(figure.who, panel)):
                sign = zoomed(mark(name), camera.zoom)
                ui.surface.blit(sign, sign.get_rect(midbottom=head + Vector2(0, 2)).clamp(box))

    def _speaker(self, ui: Ui, place: Rect, panel: Panel, zoom: int, seconds: float) -> None:
        if persona := self._board.past.world.persona(panel.people[0]):
            nod = zoom * (0 < seconds < 1.2 and int(seconds * 5) % 2)
            ui.surface.blit(sticker(portrait(persona.look, panel.faces[0]), zoom), place.move(-2, nod - 2))
        if zoom > 2 and (name := _look_of(panel.faces)[1]):
            ui.image(Rect(place.right - 30, place.top, 28, 28), mark(name), 2)

    def _balloon(self, ui: Ui, box: Box, panel: Panel, bust: Rect) -> None:
        line, world = panel.line, self._board.past.world
        assert line
        paper = balloon_paper(line)
        ui.shade(Rect(box.x + 2, box.bottom, box.w - 2, 2))
        ui.box(box, paper, theme.INK)
        x, way = (box.left, -1) if bust.x < box.x else (box.right - 1, 1)
        y = min(max(bust.centery + 6, box.top + 10), box.bottom - 10)
        for colour, grow in ((theme.INK, 1), (paper, 0)):
            if line.channel == "thought":
                ui.circle((x + 3 * way, y), 4 + grow, colour)
                ui.circle((x + 11 * way, y - 4), 2 + grow, colour)
            else:
                ui.polygon([(x, y - 4 - grow), (x + way * (8 + 2 * grow), y), (x, y + 4 + grow)], colour)
        box = box.inset(7, 5)
        ui.label(box.cut_top(_NAME).move(0, -1), speaker_of(world, line), "small", cast.ink(world, line.speaker))
        ui.paragraph(box, panel.text, _style(panel), "info" if line.channel == "thought" else "text")

    def _caption(self, ui: Ui, box: Box, above: Rect, panel: Panel, busts: dict[str, Rect], close: bool) -> None:
        world, zoom = self._board.past.world, 3 if close else 2
        for who, face in zip(panel.people, panel.faces, strict=False):
            if who in busts:
                ui.surface.blit(sticker(portrait(world.people[who].persona.look, face), zoom), busts[who])
        if close and panel.icon and len(busts) != 1:
            ui.image(above, mark(panel.icon), 3)
        ui.box(box, theme.INK, theme.GOLD.base)
        ui.paragraph(box.inset(7, 5), panel.text, "bold", theme.GOLD.light, "centre")


def _style(panel: Panel) -> Style:
    return style_of(panel.line) if panel.line else "bold"


def _look_of(faces: tuple[str, ...]) -> tuple[int, Icon | None]:
    return _MOODS.get(faces[0] if faces else "", _MOODS["neutral"])


def _mark_over(who: str, panel: Panel) -> Icon | None:
    if panel.shot and panel.tableau:
        return posing.part_of(who, panel.shot, panel.tableau).mark
    if who not in panel.people[:1]:
        return None
    if not panel.line:
        return panel.icon
    marks: dict[str, Icon] = {"thought": "thought", "whisper": "whisper", "chat": "chat"}
    return marks.get(panel.line.channel) or (panel.line.opens and panel.line.opens.icon) or None
