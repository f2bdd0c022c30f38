"""Paints a recorded tick onto the map."""

from collections.abc import Iterable, Sequence

from pygame import Surface, Vector2

from engine.sim.base.calendar import date_of
from engine.sim.base.weather import weather_of
from game.maps import Scenery
from game.watch.camera import Camera
from game.watch.clips.past import Past
from game.watch.decor import decor
from game.watch.figures import Cutout, Figure, figures
from game.watch.stage import Stage
from game.watch.story import Line


class Projector:
    """It has a stage of its own, so that the live one keeps its light and its weather."""

    def __init__(self, past: Past, scenery: Scenery) -> None:
        self.past, self.stage = past, Stage(scenery)
        self.figures: list[Figure] = []
        self._posed_for: object = None
        self._tick = 0.0
        self.stage.set_weather(date_of(past.day).season, weather_of(past.world.seed, past.day), 0)

    def go_to(self, tick: float, speaking: Iterable[Line] = ()) -> None:
        """Between two ticks, walkers are between two tiles."""
        self._tick, speakers = tick, {line.speaker: line for line in speaking}
        if self._posed_for != (posed := (int(tick), speakers)) or self.past.world.tick != int(tick):
            self.past.go_to(int(tick))
            self._posed_for, self.figures = posed, figures(self.past.world, self.stage.scenery, speakers)

    def paint(
        self,
        surface: Surface,
        camera: Camera,
        seconds: float,
        posed: list[Figure] | None = None,
        things: Sequence[Cutout] = (),
    ) -> None:
        """`posed` stand in place of those who were recorded."""
        world, shown = self.past.world, posed or self.figures
        for figure in shown:
            figure.animate(world.tick, self._tick % 1, seconds)
        doings = ((person.tile, person.action.kind) for person in world.present() if person.tile and not person.path)
        self.stage.set_weather(date_of(world.day).season, weather_of(world.seed, world.day), seconds)
        self.stage.paint(surface, camera, world.minute, shown, {}, [*decor(world.layout, doings, seconds), *things])

    def middle_of(self, people: Iterable[str], reach: tuple[int, int]) -> Vector2 | None:
        """In map pixels: of the first who is in, and those within so many tiles across and down from them."""
        here = self.past.world.people
        tiles = [tile for who in people if who in here and (tile := here[who].tile)]
        near = [
            tile for tile in tiles if all(abs(a - b) <= most for a, b, most in zip(tile, tiles[0], reach, strict=True))
        ]
        if not near:
            return None
        middle = Vector2([(min(axis) + max(axis)) / 2 for axis in zip(*near, strict=True)])
        return (middle + Vector2(0.5, 0.1)) * Scenery.tile_size
