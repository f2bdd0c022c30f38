"""Watching again: a scene or a whole day on the map. The office beneath waits, and is not touched."""

from collections.abc import Callable

from pygame import Rect, Surface, Vector2

from engine.sim.base import clock
from engine.sim.catalogue import event_icon
from engine.store.clips import LEAD_IN, clip_of
from engine.store.log import Entry, Record
from game.host import Host
from game.sprites import mark
from game.ui import ROW, Box, Screen, Ui, t, theme
from game.watch import balloons, cast, tags
from game.watch.camera import Camera
from game.watch.clips.projector import Projector
from game.watch.clips.showing import Showing
from game.watch.clips.storyboard import Storyboard, face_of, speaker_of
from game.watch.floor_view import heads_in, places_of
from game.watch.moments.theatre import Theatre
from game.watch.pace import SPEEDS, is_big
from game.watch.story import Line

_BAR, _WORDS, _MARKS, _ICON = 36, 56, 26, 46
_STEP = 10 * clock.MINUTE
_REACH = 8, 4  # tiles; the camera leaves out someone who is further from the speaker


class Replay(Screen):
    """`board` is the scene that the camera follows; with none, it is the whole day. `whole_day` opens that."""

    def __init__(
        self,
        host: Host,
        projector: Projector,
        showing: Showing,
        board: Storyboard | None,
        share: Callable[[Storyboard], None],
        whole_day: Callable[[int], None] | None = None,
    ) -> None:
        self._host, self._projector, self.showing, self._board = host, projector, showing, board
        self._share, self._whole_day = share, whole_day
        size = projector.stage.scenery.size
        projector.go_to(showing.tick)
        self._camera = Camera(size, Vector2(size) / 2)
        self._theatre = Theatre(projector.stage, showing.past.world.layout, self._camera)
        self._follows = board is not None
        self._wheel = 0.0
        if board:
            self._camera.steps = 2
            self._camera.centre = projector.middle_of(board.clip.people, _REACH) or self._camera.centre

    def update(self, dt: float) -> None:
        showing = self.showing
        self._host.update()
        self._host.running.autosave()
        if self.app.top is not self:
            return
        if showing.playback or not (showing.paused or showing.over):
            self.app.ui.wake()
        if sound := showing.advance(dt):
            self.app.sounds.play(sound)
        self._projector.go_to(showing.tick, (bubble.line for bubble in showing.bubbles.showing if not bubble.read))
        if self._board and self._follows and not showing.playback:
            speakers = (bubble.line.speaker for bubble in reversed(showing.bubbles.showing))
            if middle := self._projector.middle_of((*speakers, *self._board.clip.people), _REACH):
                self._camera.glide((round(middle.x), round(middle.y) - 12), dt / 3)

    def draw(self, ui: Ui) -> None:
        room, showing = ui.screen, self.showing
        top, controls = room.cut_top(_BAR), room.cut_bottom(_BAR + _MARKS * (not self._board))
        said = showing.latest(lambda entry: entry.record["type"] == "line")
        told = showing.latest(self._is_news)
        if showing.playback:
            if ui.area(room, "moment", repeats=True) or ui.key("enter"):
                showing.playback.hurry()
            self._theatre.draw(ui, room, showing.playback)
        else:
            words = room.cut_bottom(_WORDS)
            plates = [_caption_place(ui, room, told.record["text"])] if told else []
            with ui.clip(room):
                self._floor(ui, room, plates)
                if told:
                    _caption(ui, Box(plates[0]), told.record)
            ui.still(words, said and said.number, lambda words: self._words(ui, words, said))
        self._top(ui, ui.panel(top, 5), told or said)
        self._controls(ui, ui.panel(controls, 5))

    def _is_news(self, entry: Entry) -> bool:
        return entry.record is self._board.clip.event if self._board else is_big(entry.record)

    def _floor(self, ui: Ui, view: Box, cards: list[Rect]) -> None:
        showing, camera, world = self.showing, self._camera, self.showing.past.world
        camera.frame(ui.real(view))
        touch = ui.area(view, "replay.map", canvas=True)
        self._wheel += touch.wheel
        if abs(self._wheel) >= 1:
            camera.zoom_by(1 if self._wheel > 0 else -1, ui.real_mouse)
            self._wheel = 0
        if touch.drag != (0, 0):
            camera.pan(touch.drag)
            self._follows = False
        self._projector.paint(ui.surface, camera, showing.seconds)
        places = places_of(self._projector.figures, camera, ui.scale)
        people = [world.people[who] for who, place in places.items() if view.colliderect(place)]
        speakers = {bubble.line.speaker for bubble in showing.bubbles.showing}
        for person in people:
            if sign := showing.signs.over(person, world, showing.seconds):
                tags.sign(ui, sign, person, places, camera.zoom, person.id in speakers, showing.seconds)
        notable = set(self._board.clip.people if self._board else ())
        named: dict[str, Rect] = {}
        for person, name, spot in tags.name_spots(ui, world, view, people, places, notable):
            ui.tag(spot, name, theme.GOLD.light if person.id in notable else theme.FRAME)
            named[person.id] = spot
        balloons.draw(ui, world, showing.bubbles.showing, heads_in(places), view, cards, named, showing.seconds)

    def _words(self, ui: Ui, band: Box, said: Entry | None) -> None:
        """The latest line, for one that has no bubble: a message, or one spoken out of view."""
        ui.box(band.inflate(4, 0), theme.INK)
        if said:
            line, world, room = Line.of(said), self.showing.past.world, band.inset(6, 4).centred(900, band.h)
            cast.face(ui, room.cut_left(36, 8).centred(36, 36), world, line.speaker, face_of(line) or "")
            ui.label(room.cut_top(14), speaker_of(world, line), "small", "accent")
            ui.paragraph(room, line.text)
        else:
            ui.label(band, t("clips.replay.waits"), colour="faint", align="centre")

    def _top(self, ui: Ui, row: Box, current: Entry | None) -> None:
        showing, board = self.showing, self._board
        back = t("clips.replay.back")
        if ui.button(
            row.cut_left(ui.button_width(back, "back"), 12), back, icon="back", key="escape", id="replay.back"
        ):
            self.close()
        share = t("clips.share.title")
        place = row.cut_right(ui.button_width(share, "camera"), 6)
        tip, able = t("clips.share.tip"), bool(board or current)
        if ui.button(place, share, icon="camera", kind="primary", enabled=able, tip=tip, key="s", id="clip.share"):
            if board:
                self._share(board)
            elif current:
                self._share(Storyboard(showing.past, clip_of(showing.past.entries, current.record)))
        day = t("clips.replay.whole_day")
        if self._whole_day and ui.button(
            row.cut_right(ui.button_width(day, "clock"), 6), day, icon="clock", id="clip.day"
        ):
            self.close()
            self._whole_day(int(showing.tick))
        ui.chip(row, t("clips.replay.title"), "accent", icon="play")
        when = t("boards.when", day=showing.past.day, time=clock.hhmm(clock.minute_of(int(showing.tick))))
        ui.label(row.cut_left(120).move(6, 0), when, "bold")
        ui.label(row, board.title if board else "", colour="dim")

    def _controls(self, ui: Ui, bar: Box) -> None:
        showing, row = self.showing, bar.cut_bottom(ROW)
        icon = "reset" if showing.over else "play" if showing.paused else "pause"
        if ui.button(row.cut_left(40, 6), icon=icon, tip=t(f"clips.replay.{icon}"), key="space", id="replay.play"):
            showing.toggle()
        for number, speed in enumerate(SPEEDS, 1):
            if ui.button(row.cut_left(34, 2), f"{speed}×", on=speed == showing.speed, key=str(number)):
                showing.speed = speed
        row, now, ticks = row.inset(10, 0), int(showing.tick), showing.ticks
        sought = ui.slider(row, now, ticks.start, ticks[-1], id="replay.time")
        sought += _STEP * (ui.key("right", repeat=True) - ui.key("left", repeat=True))
        for entry in () if self._board else showing.big_moments:
            event = entry.record
            x = row.x + 5 + (row.w - 10) * (event["tick"] - ticks.start) // len(ticks)
            ui.image(place := Rect(x - 11, bar.y, 22, 24), _icon(event), 2)
            if ui.area(place, "replay.moment", tip=event["text"]):
                sought = clip_of(showing.past.entries, event).opening["tick"] - LEAD_IN
        if sought != now:
            showing.seek(sought)
            ui.wake()


def _icon(event: Record) -> Surface:
    return mark(event_icon(event["kind"], event.get("what")) or "exclaim")


def _caption_place(ui: Ui, view: Box, text: str) -> Rect:
    width = min(520, ui.text_width(text, "bold") + 2)
    height = max(26, ui.text_height(text, width, "bold", 3))
    return view.inset(10).cut_top(height + 16).centred(width + _ICON + 14, view.h)


def _caption(ui: Ui, plate: Box, event: Record) -> None:
    ui.box(plate, theme.INK, theme.GOLD.base)
    ui.image(plate.cut_left(_ICON), _icon(event), 2)
    plate.cut_right(14)
    height = ui.text_height(event["text"], plate.w, "bold", 3)
    ui.paragraph(plate.centred(plate.w, height), event["text"], "bold", theme.GOLD.light)
