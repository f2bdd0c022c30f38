"""The office as the window draws it, with tiles of 16 pixels whatever the map's are.

    scenery = Scenery(read_map(OFFICE_MAP))
    frame = scenery.ground.copy()                    # the whole empty office, furniture included
    feet = scenery.feet(seat.tile, seat)
    sprite = doll(look, "type", seat.facing, 0)
    rect = sprite.get_rect(midbottom=(feet.x, feet.y))
    frame.blit(sprite, rect)                         # people go on in order of feet.depth
    for prop in scenery.props_over(rect, feet.depth):
        frame.blit(prop.image, prop.pos)             # sorted among them by prop.foot_y
    scenery.light(18 * 60).fall_on(frame)            # keep a Light for a few game minutes
    window.blit(pygame.transform.scale_by(frame, 2))

Props are cut out of the finished picture, so one needs drawing only where it overlaps a person.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pygame

from engine.sim.base.calendar import Season
from engine.sim.base.weather import Weather
from engine.sim.space.floor import Facing, Seat, Tile
from game.maps.bundle import Bundle, load_layers
from game.maps.detail import Detail, detail
from game.maps.light import Light, Lighting
from game.maps.limits import TILE
from game.maps.outside import Outside
from game.maps.picture import Picture, paint, span
from game.maps.playthings import playthings
from game.maps.stamps import Stamp, stamps, to_game_size


class Feet(NamedTuple):
    x: int
    y: int
    depth: int


# From a tile's top left corner. A chair's back hides someone who faces up; the others sit in front of theirs.
STANDING = Feet(8, 13, 13)
SITTING: dict[Facing, Feet] = {
    "down": Feet(8, 14, 20),
    "up": Feet(8, 9, 6),
    "left": Feet(7, 13, 20),
    "right": Feet(9, 13, 20),
}


@dataclass(frozen=True, slots=True)
class Prop:
    image: pygame.Surface
    pos: tuple[int, int]
    foot_y: int

    @property
    def rect(self) -> pygame.Rect:
        return self.image.get_rect(topleft=self.pos)


class Scenery:
    tile_size = TILE

    def __init__(self, bundle: Bundle) -> None:
        layers = load_layers(bundle)
        self.size = (layers.width * TILE, layers.height * TILE)
        own = stamps(layers, bundle)
        self._own = ((layers.width * layers.tile, layers.height * layers.tile), layers.tile, own)
        pieces = to_game_size(own, layers.tile)
        picture = paint(self.size, pieces)
        self.ground = pygame.Surface(self.size, depth=32)
        pygame.surfarray.blit_array(self.ground, picture.colours)
        self.props = list(_cut_props(self.ground, picture, pieces))
        self.playthings = playthings(pieces)
        self._prop_rects = [prop.rect for prop in self.props]
        self._lighting = Lighting(layers, picture)
        self._picture = picture

    def detail(self) -> Detail | None:
        """The picture in the map's own pixels, if they are finer than `ground`'s."""
        return detail(*self._own)

    def feet(self, tile: Tile, seat: Seat | None = None) -> Feet:
        """Where the middle of a doll's bottom edge goes, and its depth among the props."""
        spot = SITTING[seat.facing] if seat and seat.kind != "stand" else STANDING
        return Feet(tile[0] * TILE + spot.x, tile[1] * TILE + spot.y, tile[1] * TILE + spot.depth)

    def props_over(self, rect: pygame.Rect, depth: float) -> list[Prop]:
        """The props that hide part of someone drawn in `rect`."""
        touching = (self.props[index] for index in rect.collidelistall(self._prop_rects))
        return [prop for prop in touching if prop.foot_y > depth]

    def outside(self, season: Season, weather: Weather) -> Outside:
        return Outside(self._lighting.windows, self._picture, season, weather)

    def light(self, minute_of_day: float, outside: Outside | None = None) -> Light:
        return self._lighting.at(minute_of_day, outside)


def scenery_of(bundle: Bundle) -> Scenery:
    """The last is kept, since a save's map is drawn to check it, and then again for the window."""
    return _kept(tuple(bundle.items()))


@lru_cache(maxsize=1)
def _kept(files: tuple[tuple[str, bytes], ...]) -> Scenery:
    return Scenery(dict(files))


def _cut_props(ground: pygame.Surface, picture: Picture, pieces: list[Stamp]) -> Iterator[Prop]:
    """One prop for each run of touching furniture that stands on the same line."""
    rows: dict[int, list[pygame.Rect]] = defaultdict(list)
    for piece in sorted((piece for piece in pieces if piece.upright), key=lambda piece: piece.x):
        rect = piece.image.get_rect(topleft=(piece.x, piece.y))
        row = rows[rect.bottom]
        if row and rect.left <= row[-1].right:
            row[-1].union_ip(rect)
        else:
            row.append(rect)
    for foot_y in sorted(rows):
        for rect in filter(None, (rect.clip(ground.get_rect()) for rect in rows[foot_y])):
            image = pygame.Surface(rect.size, pygame.SRCALPHA)
            image.blit(ground, (0, 0), rect)
            pygame.surfarray.pixels_alpha(image)[picture.foot_y[span(rect)] != foot_y] = 0
            yield Prop(image, rect.topleft, foot_y)
