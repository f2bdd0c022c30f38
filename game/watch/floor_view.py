"""The map: the office and its people, with names, marks and bubbles, under the player's mouse."""

from collections.abc import Sequence

from pygame import Rect

from engine.sim.base.calendar import date_of
from engine.sim.base.weather import weather_of
from engine.sim.vocab.levers import Thing
from game.ui import RGB, Box, Ui, t, theme
from game.watch import balloons, cast, hand, seat, tags
from game.watch.bubbles import Bubble
from game.watch.camera import Camera
from game.watch.decor import decor
from game.watch.figures import Cutout, Figure, figures
from game.watch.things import Things
from game.watch.viewing import Viewing

_PAN = 48
_ARROWS = {"left": (_PAN, 0), "right": (-_PAN, 0), "up": (0, _PAN), "down": (0, -_PAN)}
# Frames a second, when nothing else asks for more. The lower is enough for typing, talking and the weather.
_WALKING, _STILL = 30, 10
_HEAD = 0.7  # of a person's height, down to the chin of someone seated


def places_of(figures: Sequence[Figure], camera: Camera, scale: float) -> dict[str, Rect]:
    """In logical pixels."""
    left, top, size = (real / scale for real in (*camera.origin, camera.scale))
    return {
        f.who: Rect(left + f.rect.x * size, top + f.rect.y * size, f.rect.w * size, f.rect.h * size) for f in figures
    }


def heads_in(places: dict[str, Rect]) -> dict[str, Rect]:
    return {who: Rect(at.x, at.y, at.w, at.h * _HEAD) for who, at in places.items()}


class FloorView:
    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self._figures: list[Figure] = []
        self._decor: list[Cutout] = []
        self._posed_for: object = None
        self._wheel = 0.0
        self.things = Things(viewing)
        self.places: dict[str, Rect] = {}  # where everyone was drawn, in logical pixels
        self.balloons: list[tuple[Bubble, Rect]] = []

    def update(self, dt: float) -> None:
        v = self._viewing
        speaking = {b.line.speaker: b.line for b in v.bubbles.showing if not b.read or v.pace.paused}
        if self._posed_for != (moment := (v.world.tick, v.edition, speaking)):
            # Those who have not changed keep their pictures.
            kept, posed = {f.who: f for f in self._figures}, figures(v.world, v.stage.scenery, speaking)
            self._posed_for, self._figures = moment, [kept[f.who] if kept.get(f.who) == f else f for f in posed]
            doings = ((p.tile, p.action.kind) for p in v.world.people.values() if p.tile and not p.path)
            self._decor = decor(v.world.layout, doings, v.pace.motion)
        for figure in self._figures:
            figure.animate(v.world.tick, v.pace.between, v.pace.motion)
            if figure.who == v.camera.following:
                v.camera.glide(figure.rect.center, dt)
        self._figures.sort(key=lambda figure: figure.depth)

    def draw(self, ui: Ui, view: Box, cards: Sequence[Rect]) -> None:
        v = self._viewing
        v.camera.frame(ui.real(view))
        if not v.pace.stopped:
            ui.beat(_WALKING if any(figure.walking for figure in self._figures) else _STILL, lasting=True)
        with ui.clip(view):
            thing = self._steer(ui, view)
            v.stage.set_weather(date_of(v.world.day).season, weather_of(v.world.seed, v.world.day), v.pace.motion)
            v.stage.paint(ui.surface, v.camera, v.world.minute, self._figures, self._halos(), self._decor)
            self.places = places_of(self._figures, v.camera, ui.scale)
            in_view = [v.world.people[f.who] for f in self._figures if view.colliderect(self.places[f.who])]
            for person in in_view:
                tags.marks(ui, v, person, self.places)
            named = tags.names(ui, v, view, in_view, self.places)
            if thing:
                self.things.point_at(ui, *thing)
            self.things.draw(ui)
            pleas = hand.plea_marks(ui, v, self.places)
            heads = heads_in(self.places) if v.bubbles.showing else {}
            offer = self._coffee_place(view)
            cups = [tags.cup_room(at) for who in v.gauges.relieved if (at := self.places.get(who))]
            over = [*cards, *pleas, *cups, *filter(None, [offer])]
            self.balloons = balloons.draw(ui, v.world, v.bubbles.showing, heads, view, over, named, v.pace.motion)
            self._click_bubbles(ui)
            if offer and v.selected:
                tip = t("watch.coffee.send", name=cast.name(v.world, v.selected))
                if ui.button(offer, icon="cup", kind="primary", tip=tip, id="map.coffee"):
                    v.send_coffee(v.selected)
        v.pointed = None

    def _steer(self, ui: Ui, view: Box) -> tuple[Thing, Rect] | None:
        """Returns the thing that the mouse is over, if nobody is in the way."""
        v = self._viewing
        touch = ui.area(view, "map", canvas=True)
        # A touchpad sends many small turns, and a step of zoom is large.
        self._wheel += touch.wheel
        if abs(self._wheel) >= 1:
            v.camera.zoom_by(1 if self._wheel > 0 else -1, ui.real_mouse)
            self._wheel = 0
        if touch.drag != (0, 0):
            v.camera.pan(touch.drag)
        for key, (x, y) in _ARROWS.items():
            if ui.key(key, repeat=True):
                v.camera.pan((x * ui.scale, y * ui.scale))
        under = [who for who, place in self.places.items() if place.inflate(6, 6).collidepoint(ui.mouse)]
        if touch.hovered and under:
            v.pointed = under[-1]
            # Whoever the player has sent somewhere ends up under the mouse.
            if v.pointed in v.world.people and v.pointed != v.world.hand.seated:
                ui.tip(self.places[v.pointed].inflate(6, 36), cast.summary(v.world, v.world.people[v.pointed]))
        thing = self.things.under(ui.real_mouse) if touch.hovered and not under else None
        if touch.clicked and thing:
            self.things.poke(*thing)
        elif touch.clicked and v.world.hand.seat:
            seat.click(ui, v, under[-1] if under else None)
        elif touch.clicked:
            v.select(under[-1] if under and under[-1] in v.world.people else None)
        return thing

    def _halos(self) -> dict[str, RGB]:
        v = self._viewing
        who, until = v.spotlight
        blinking = who if until > v.now and v.now % 0.4 < 0.25 else None
        ringed = (
            (v.world.hand.seated, tags.YOU),
            (v.pointed, theme.WHITE),
            (v.selected, theme.GOLD.light),
            (blinking, theme.WHITE),
        )
        return {who: colour for who, colour in ringed if who}

    def _coffee_place(self, view: Box) -> Rect | None:
        v = self._viewing
        place = self.places.get(v.selected or "")
        if place and v.world.cups and view.contains(place):
            beside = ((place.right + 6, -28), (place.left - 50, -28), (place.centerx - 13, 24))
            spots = [Rect(x, place.bottom + y, 26, 26).clamp(view) for x, y in beside]
            # Walkers do not count, or the button would dodge them just as the player aims at it.
            still = [self.places[f.who] for f in self._figures if not f.walking]
            return next((spot for spot in spots if spot.collidelist(still) < 0), spots[0])
        return None

    def _click_bubbles(self, ui: Ui) -> None:
        v = self._viewing
        for bubble, rect in self.balloons:
            line = bubble.line
            id, tip = (
                ("bubble.hushed", t("watch.bubble.listen")) if bubble.hushed else ("bubble", t("watch.bubble.find"))
            )
            touch = ui.area(rect, id, tip=tip)
            if touch.hovered:
                ui.outline(rect.inflate(2, 2), theme.GOLD.base)
            if touch and bubble.hushed:
                v.bubbles.overhear(bubble)
                v.deeds.add("whisper")
                v.play("whisper")
            if touch:
                v.read("whispers" if line.channel == "whisper" else "all", line.number)
