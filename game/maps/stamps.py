"""A map as a list of small pictures to stamp down in order, cut from its tilesets as Tiled cuts them."""

import io
import math
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from engine.sim.base.text import BadInput
from game.maps import limits
from game.maps.bundle import MAIN, Bundle
from game.maps.cells import Cell
from game.maps.layers import Layer, Layers, Thing
from game.maps.limits import TILE
from game.maps.resizing import averaged, stretched
from game.maps.tilesets import Source, Tilesets


@dataclass(frozen=True, slots=True)
class Stamp:
    image: pygame.Surface
    x: int
    y: int
    opacity: float
    upright: bool  # furniture, which hides whoever is behind it


def stamps(layers: Layers, bundle: Bundle) -> list[Stamp]:
    """In the map's own pixels."""
    found: list[Stamp] = []
    pixels, shrink = 0.0, (TILE / layers.tile) ** 2
    with limits.reading(MAIN):
        cutter = _Cutter(layers.tilesets, bundle)
        for layer in (layer for layer in layers.all if layer.visible):
            upright = layer.called("furniture")
            for image, x, y in _pictures(layers, layer, cutter):
                pixels += max(image.width * image.height * shrink, TILE * TILE)
                limits.cap(pixels, limits.MAX_DRAWN_PIXELS, "pixels drawn", "그리는 픽셀 수")
                found.append(Stamp(image, x, y, layer.opacity, upright))
    return found


def to_game_size(own: list[Stamp], tile: int) -> list[Stamp]:
    """Stamps for tiles of `tile` pixels, scaled to the tiles that people are drawn for."""
    if tile == TILE:
        return own

    def scaled(length: int) -> int:
        return (2 * length * TILE + tile) // (2 * tile)

    images = {
        image: averaged(image, (max(1, scaled(image.width)), max(1, scaled(image.height))))
        for image in {stamp.image for stamp in own}
    }
    return [
        Stamp(small := images[s.image], scaled(s.x), scaled(s.y + s.image.height) - small.height, s.opacity, s.upright)
        for s in own
    ]


def _pictures(layers: Layers, layer: Layer, cutter: "_Cutter") -> Iterator[tuple[pygame.Surface, int, int]]:
    if layer.image is not None:
        yield cutter.image(layer.image), *layer.offset
    order, side = layers.root.get("renderorder", "right-down"), layers.tile
    across, down = -1 if "left" in order else 1, -1 if "up" in order else 1
    for x, y in sorted(layer.cells, key=lambda tile: (tile[1] * down, tile[0] * across)):
        image, dx, dy = cutter.tile(layer.cells[x, y])
        yield image, x * side + dx + layer.offset[0], (y + 1) * side - image.height + dy + layer.offset[1]
    things = layer.pictures
    if layer.nodes[-1].get("draworder") != "index":
        things.sort(key=lambda thing: float(thing.node.get("y", 0)))
    yield from (cutter.object(thing, thing.cell) for thing in things if thing.cell)


class _Cutter:
    def __init__(self, tilesets: Tilesets, bundle: Bundle) -> None:
        self._tilesets, self._bundle = tilesets, bundle
        self._images: dict[tuple[str, str], pygame.Surface] = {}
        self._tiles: dict[Cell, tuple[pygame.Surface, int, int]] = {}
        self._stretched: dict[tuple[Cell, tuple[int, int]], pygame.Surface] = {}
        self._cut_pixels = 0

    def image(self, node: ET.Element) -> pygame.Surface:
        key = source, see_through = node.get("source", ""), node.get("trans", "").lstrip("#")
        if key not in self._images:
            data = self._bundle.get(source, b"")
            try:
                if limits.png_size(data) is None:
                    raise pygame.error("not a PNG")
                loaded = pygame.image.load(io.BytesIO(data), "png")
            except pygame.error as error:
                raise BadInput(
                    f"One of the map's images is damaged ({error}). Save it again as a PNG.",
                    f"맵의 이미지 하나가 손상되었습니다({error}). PNG로 다시 저장해 주세요.",
                ) from error
            image = pygame.Surface(loaded.size, pygame.SRCALPHA)
            image.blit(loaded)
            if see_through:
                pygame.PixelArray(image).replace(pygame.Color(f"#{see_through}"), (0, 0, 0, 0))
            self._images[key] = image
            held = sum(each.width * each.height for each in self._images.values())
            limits.cap(held, limits.MAX_IMAGE_PIXELS, "image pixels", "이미지 픽셀 수")
        return self._images[key]

    def tile(self, cell: Cell) -> tuple[pygame.Surface, int, int]:
        """The tile's picture, and the offset at which its tileset draws it."""
        if cell not in self._tiles:
            source = self._tilesets.source(cell.gid)
            try:
                image = self._cut(source)
            except (ValueError, ZeroDivisionError, TypeError) as error:
                raise BadInput(
                    f"The map uses tile {cell.gid}, which no tileset has. Erase Tiled's red-crossed tiles.",
                    f"타일셋에 없는 {cell.gid}번 타일이 쓰였습니다. Tiled에서 빨간 X 타일을 지워 주세요.",
                ) from error
            self._count(image.size)
            if cell.diagonal:
                image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
            shift = source.tileset.find("tileoffset")
            dx, dy = (0 if shift is None else int(shift.get(axis, 0)) for axis in "xy")
            if max(abs(dx), abs(dy)) > limits.MAX_SIDE * TILE:
                raise ValueError("tileoffset")
            self._tiles[cell] = pygame.transform.flip(image, cell.across, cell.down), dx, dy
        return self._tiles[cell]

    def object(self, thing: Thing, cell: Cell) -> tuple[pygame.Surface, int, int]:
        """An object's picture at the size that it was given, and its place."""
        image, dx, dy = self.tile(cell)
        width, height = thing.width or image.width, thing.height or image.height
        size = max(1, _nearest(width)), max(1, _nearest(height))
        left, top = thing.x + dx * width / image.width, thing.y + thing.height - height + dy * height / image.height
        if size != image.size:
            if (cell, size) not in self._stretched:
                self._count(size)
                self._stretched[cell, size] = stretched(image, size)
            image = self._stretched[cell, size]
        return image, _nearest(left), _nearest(top)

    def _count(self, size: tuple[int, int]) -> None:
        self._cut_pixels += size[0] * size[1]
        limits.cap(self._cut_pixels, limits.MAX_DRAWN_PIXELS, "pixels drawn", "그리는 픽셀 수")

    def _cut(self, source: Source) -> pygame.Surface:
        if source.image is None:
            raise ValueError("no image")
        sheet = self.image(source.image)
        if source.own is not None:
            whole = {"x": 0, "y": 0, "width": sheet.width, "height": sheet.height}
            tile = sheet.subsurface([int(source.own.get(name, value)) for name, value in whole.items()])
        else:
            width, height, margin, spacing = (
                int(source.tileset.get(name, 0)) for name in ("tilewidth", "tileheight", "margin", "spacing")
            )
            row, column = divmod(source.number, (sheet.width - margin + spacing) // (width + spacing))
            tile = sheet.subsurface(
                margin + column * (width + spacing), margin + row * (height + spacing), width, height
            )
        if not tile.get_rect():
            raise ValueError("no pixels")
        return tile


def _nearest(place: float) -> int:
    return math.floor(place + 0.5)
