"""A map as a list of small pictures to stamp down in order, cut from its tilesets as Tiled cuts them."""

import bisect
import io
import math
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from engine.sim.base.text import BadInput
from game.maps import limits
from game.maps.bundle import MAIN, Bundle
from game.maps.layers import Cell, Layer, Layers
from game.maps.limits import TILE


@dataclass(frozen=True, slots=True)
class Stamp:
    image: pygame.Surface
    x: int
    y: int
    opacity: float
    upright: bool  # furniture, which hides whoever is behind it


def stamps(layers: Layers, bundle: Bundle) -> list[Stamp]:
    found: list[Stamp] = []
    pixels = 0
    with limits.reading(MAIN):
        tilesets, furniture = _Tilesets(layers.root, bundle), {id(each) for each in layers.named("furniture")}
        order = layers.root.get("renderorder", "right-down")
        for layer in (layer for layer in layers.all if layer.visible):
            for image, x, y in _pictures(layer, tilesets, order):
                pixels += max(image.width * image.height, TILE * TILE)
                limits.cap(pixels, limits.MAX_DRAWN_PIXELS, "pixels drawn", "그리는 픽셀 수")
                found.append(Stamp(image, x, y, layer.opacity, id(layer) in furniture))
    return found


def _pictures(layer: Layer, tilesets: "_Tilesets", order: str) -> Iterator[tuple[pygame.Surface, int, int]]:
    if layer.image is not None:
        yield tilesets.image(layer.image), *layer.offset
    across, down = -1 if "left" in order else 1, -1 if "up" in order else 1
    for x, y in sorted(layer.cells, key=lambda tile: (tile[1] * down, tile[0] * across)):
        image, dx, dy = tilesets.tile(layer.cells[x, y])
        yield image, x * TILE + dx + layer.offset[0], (y + 1) * TILE - image.height + dy + layer.offset[1]
    things = layer.things
    for thing in sorted(things, key=lambda t: t.y + t.height) if layer.sorted_by_feet else things:
        if thing.cell and thing.visible:
            image, dx, dy = tilesets.tile(thing.cell)
            if (thing.width, thing.height) not in (image.size, (0, 0)):
                size = f"{image.width}×{image.height}"
                raise BadInput(
                    f"Object {thing.number} was resized. Right-click it and choose Reset Tile Size ({size}).",
                    f"오브젝트 {thing.number}의 크기가 바뀌었습니다. 원래 크기({size})로 되돌려 주세요.",
                )
            top = thing.y + thing.height - image.height
            yield image, math.floor(thing.x + 0.5) + dx, math.floor(top + 0.5) + dy


class _Tilesets:
    def __init__(self, root: ET.Element, bundle: Bundle) -> None:
        self._bundle = bundle
        self._sets = {int(node.attrib["firstgid"]): node for node in root.findall("tileset")}
        self._firsts = sorted(self._sets)
        self._own_images = {
            (first, int(tile.attrib["id"])): tile
            for first, node in self._sets.items()
            for tile in node.findall("tile[image]")
        }
        self._images: dict[tuple[str, str], pygame.Surface] = {}
        self._tiles: dict[Cell, tuple[pygame.Surface, int, int]] = {}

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
            try:
                first = self._firsts[bisect.bisect(self._firsts, cell.gid) - 1]
                image = self._cut(first, cell.gid - first)
            except (IndexError, ValueError, ZeroDivisionError, TypeError) as error:
                raise BadInput(
                    f"The map uses tile {cell.gid}, which no tileset has. Erase Tiled's red-crossed tiles.",
                    f"타일셋에 없는 {cell.gid}번 타일이 쓰였습니다. Tiled에서 빨간 X 타일을 지워 주세요.",
                ) from error
            if cell.diagonal:
                image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
            shift = self._sets[first].find("tileoffset")
            dx, dy = (0 if shift is None else int(shift.get(axis, 0)) for axis in "xy")
            if max(abs(dx), abs(dy)) > limits.MAX_SIDE * TILE:
                raise ValueError("tileoffset")
            self._tiles[cell] = pygame.transform.flip(image, cell.across, cell.down), dx, dy
        return self._tiles[cell]

    def _cut(self, first: int, index: int) -> pygame.Surface:
        if (tile := self._own_images.get((first, index))) is not None:
            image = self.image(tile.findall("image")[0])
            whole = {"x": 0, "y": 0, "width": image.width, "height": image.height}
            return image.subsurface([int(tile.get(name, value)) for name, value in whole.items()])
        node = self._sets[first]
        sheet = self.image(node.findall("image")[0])
        width, height, margin, spacing = (
            int(node.get(name, 0)) for name in ("tilewidth", "tileheight", "margin", "spacing")
        )
        row, column = divmod(index, (sheet.width - margin + spacing) // (width + spacing))
        return sheet.subsurface(margin + column * (width + spacing), margin + row * (height + spacing), width, height)
