"""How the feed draws one scene: as a card on its channel's paper, or as messages in a chat app."""

from functools import partial

from pygame import Rect

from engine.sim.catalogue import line_face
from engine.store.log import Record, Search
from game.boards.again import BUTTON, clip_buttons
from game.cast import label
from game.ui import Box, Ui, language, t, theme
from game.watch import cast, why
from game.watch.papers import ICONS, PAPERS
from game.watch.story import Line, Talk
from game.watch.viewing import Viewing

HEAD, GAP = 19, 5
_FACE, _PAD, _NAME, _WHY = 32, 5, 16, 44
_CHAT_PAD = 5
_MINE = theme.rgb(0xFCE45C)


class Talks:
    """Remembers which line's "why" is open. One is, at most."""

    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self.opened: int | None = None
        self.marked: int | None = None  # the line that the player came looking for
        self._record: Record = {}
        self._why_heights: dict[object, int] = {}

    def height(self, ui: Ui, talk: Talk, width: int, app: bool, before: int | None = None) -> int:
        """Of the whole scene, or of what lies above the line numbered `before`."""
        total = HEAD
        for line in talk.lines:
            if line.number == before:
                return total
            total += self._line_height(ui, line, width, app)
            total += self._why_height(ui, width) if line.number == self.opened else 0
        return total + 2 + GAP

    def draw(self, ui: Ui, box: Box, talk: Talk, app: bool) -> int | None:
        """Returns the number of the line whose "why" has just been opened."""
        v, first, opened = self._viewing, talk.lines[0], None
        room = Box(box.x, box.y, box.w, box.h - GAP)
        if not app:
            ui.box(room, PAPERS[first.channel], theme.INK)
        head = room.cut_top(HEAD).inset(_PAD, 0).move(0, 2).cut_top(HEAD - 3)
        buttons = head.cut_right(2 * BUTTON + 2).inflate(0, 2)
        ui.still(head, ("head", first.number, app), partial(_paint_head, ui, first, app))
        if ui.visible(buttons):
            clip_buttons(ui, buttons, v.host, {"type": "line", "day": talk.day, "scene": talk.scene})
        for line in talk.lines:
            place = room.cut_top(self._line_height(ui, line, box.w, app))
            if ui.visible(place):
                picture = (
                    line.number,
                    app,
                    line.number == self.opened,
                    line.number == self.marked,
                    id(v.world.office),
                )
                ui.still(place, picture, partial(self._paint_line, ui, line, first, app))
                if self._touch(ui, line, place):
                    opened = line.number
            if line.number == self.opened and not opened:
                sheet = room.cut_top(self._why_height(ui, box.w)).inset(3, 0)
                ui.box(sheet.cut_top(sheet.h - 3), theme.WHITE, theme.CREAM.shade)
                why.draw(ui, self._why_column((place.x + 3, place.bottom), box.w), v, self._record)
        return opened

    def toggle(self, line: Line) -> bool:
        """Opens its "why", or closes it. Says whether it is now open."""
        v, number = self._viewing, line.number
        v.play("click")
        found = [] if number == self.opened else v.running.log(Search(after=number - 1, before=number + 1))
        self.opened, self._why_heights = (number if found else None), {}
        if found:
            self._record = found[0].record
            v.deeds.add("why")
        return bool(found)

    def _touch(self, ui: Ui, line: Line, place: Box) -> bool:
        touch = ui.area(place, f"line.{line.number}")
        if touch.hovered:
            self._viewing.pointed = line.speaker
        if touch:
            self._viewing.visit(line.speaker)
        tip = t("watch.why.hide" if line.number == self.opened else "watch.why.tip")
        return bool(ui.area(_why_button(place).inflate(4, 6), "why", tip=tip)) and self.toggle(line)

    def _why_column(self, corner: tuple[int, int], width: int) -> Box:
        return Box(corner[0] + 6, corner[1] + 3, width - 18, 10_000)

    def _why_height(self, ui: Ui, width: int) -> int:
        key = width, ui.scale, language()
        if key not in self._why_heights:
            # Measured by drawing it where nothing shows.
            with ui.clip(Rect()):
                why.draw(ui, column := self._why_column((0, 0), width), self._viewing, self._record)
            self._why_heights[key] = column.y + 6
        return self._why_heights[key]

    def _text_width(self, width: int, app: bool) -> int:
        return width - _FACE - 3 * _PAD - (2 * _CHAT_PAD + 8 if app else 0)

    def _line_height(self, ui: Ui, line: Line, width: int, app: bool) -> int:
        text = ui.text_height(line.text, self._text_width(width, app))
        return max(_FACE + 4, _NAME + text + 4 + (2 * _CHAT_PAD if app else 0))

    def _paint_line(self, ui: Ui, line: Line, first: Line, app: bool, place: Box) -> None:
        world, hovered = (
            self._viewing.world,
            place.collidepoint(ui.mouse) and ui.visible(Rect(ui.mouse, (1, 1))),
        )
        aside = line.channel == "thought" != first.channel
        if line.number == self.marked or hovered or aside:
            paper = PAPERS["thought"] if aside else ui.ground(place)
            lit = theme.mix(paper, theme.WHITE, 0.6) if hovered else paper
            ui.box(place.inset(2, 0), lit, theme.GOLD.shade if line.number == self.marked else lit)
        room = place.inset(_PAD, 1)
        mood = line_face(line.act, line.step)
        cast.face(ui, room.cut_left(_FACE, _PAD).cut_top(_FACE).move(0, 1), world, line.speaker, mood)
        top = room.cut_top(_NAME)
        top.cut_right(_WHY, 2)
        name = cast.name(world, line.speaker)
        ui.label(
            top.cut_left(min(top.w, ui.text_width(name, "bold")), 5),
            name,
            "bold",
            cast.ink(world, line.speaker),
        )
        if aside and top.w > 50:
            ui.label(top, t("watch.feed.thinks"), "small", "dim")
        elif line.to and line is first and line.channel in ("say", "whisper") and top.w > 50:
            ui.label(top, f"→ {cast.name(world, line.to)}", "small", "dim")
        button = _why_button(place)
        near = hovered and button.inflate(4, 6).collidepoint(ui.mouse)
        if hovered or line.number == self.opened:
            ui.box(button, theme.GOLD.light if near else theme.WHITE, theme.GOLD.shade)
        title = t("ui.close") if line.number == self.opened else t("watch.why.button")
        ui.label(button, title, "small", "accent", "centre")
        room.w = self._text_width(place.w, app)
        if app:
            room.w = min(room.w, max(map(ui.text_width, ui.wrap(line.text, room.w))) + 1)
            bubble = Box(room.topleft, (room.w + 2 * _CHAT_PAD + 2, room.h - 2))
            paper = _MINE if line.speaker == first.speaker else theme.WHITE
            ui.box(bubble, paper)
            ui.polygon([(bubble.x - 4, bubble.y + 3), (bubble.x, bubble.y + 3), (bubble.x, bubble.y + 8)], paper)
            room.move_ip(_CHAT_PAD + 1, _CHAT_PAD)
        ui.paragraph(room, line.text, colour="info" if line.channel == "thought" else "text")


def _paint_head(ui: Ui, first: Line, app: bool, head: Box) -> None:
    if app:
        ui.label(head, first.time, "small", "dim", "centre")
        return
    ui.label(head.cut_right(32), first.time, "small", "dim", "right")
    title = label("act", first.act)
    if first.room:
        title += f" · {t(f'watch.room.{first.room}')}"
    elif first.channel == "whisper":
        title += f" · {label('channel', first.channel)}"
    ui.icon(head.cut_left(12, 4).centred(12, 12), ICONS[first.channel], "dim")
    ui.label(head, title, "small", "dim")


def _why_button(place: Box) -> Box:
    return Box(place.right - _WHY - 4, place.y + 1, _WHY, 15)
