"""The cat, the arcade and the coffee machine. Each always answers a click; people look up only now and then."""

from pygame import Rect, Vector2

from engine.sim.levers.inputs import Poke
from engine.sim.vocab.levers import Thing
from game.maps import Scenery
from game.sprites import mark
from game.ui import Box, Ui, t, theme
from game.watch.viewing import Viewing

ANSWERS: dict[Thing, tuple[str, str]] = {  # its mark and its sound
    "cat": ("heart", "meow"),
    "arcade": ("note", "arcade"),
    "coffee_machine": ("cup", "coffee"),
}
LASTS = 1.6  # real seconds
RISE = 10  # logical pixels


class Things:
    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self._poked: tuple[Thing, Rect, float] | None = None  # with its place on the map, and when

    def under(self, real_mouse: tuple[int, int]) -> tuple[Thing, Rect] | None:
        camera = self._viewing.camera
        at = (Vector2(real_mouse) - camera.origin) / camera.scale
        return next((found for found in self._viewing.stage.scenery.playthings if found[1].collidepoint(at)), None)

    def point_at(self, ui: Ui, thing: Thing, rect: Rect) -> None:
        place = self.on_screen(ui, rect)
        ui.outline(place.inflate(4, 4), theme.WHITE)
        ui.tip(place, t(f"hand.thing.{thing}.tip"))

    def poke(self, thing: Thing, rect: Rect) -> None:
        v = self._viewing
        self._poked = thing, rect, v.now
        v.play(ANSWERS[thing][1])
        x, y = rect.centerx // Scenery.tile_size, (rect.bottom - 1) // Scenery.tile_size
        move = Poke(thing, v.world.layout.place((x, y)), x=x, y=y)
        if not move.unnoticed(v.world):
            v.running.session.do(move)

    def draw(self, ui: Ui) -> None:
        if self._poked is None:
            return
        (thing, rect, since), now = self._poked, self._viewing.now
        ui.wake()
        if now > since + LASTS:
            self._poked = None
            return
        place, noise = self.on_screen(ui, rect), t(f"hand.thing.{thing}.noise")
        tag = Box(0, 0, ui.text_width(noise, "small") + 10, 16)
        tag.midbottom = place.centerx, place.top - round(RISE * min(1.0, 4 * (now - since)))
        ui.tag(tag, noise, theme.FRAME)
        ui.image(Rect(tag.centerx - 16, tag.top - 30, 32, 30), mark(ANSWERS[thing][0]), 2)

    def on_screen(self, ui: Ui, rect: Rect) -> Rect:
        camera = self._viewing.camera
        corner = Vector2(rect.topleft) * camera.scale + camera.origin
        return Rect(corner / ui.scale, Vector2(rect.size) * camera.scale / ui.scale)
