"""A map's layers, flat and in drawing order.

pytmx decodes tiles and objects. It is handed a plain copy of the map, because it forgets what a layer
inherits from its group, reorders layers, misses `class=` and raises on properties that the game never reads.
"""

import math
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import pytmx

from engine.sim.space.floor import Tile
from game.maps import limits
from game.maps.bundle import MAIN, Bundle, open_bundle
from game.maps.unsupported import LAYER_TAGS, unsupported


class Cell(NamedTuple):
    """A tile of some tileset, and how it is flipped."""

    gid: int
    across: bool
    down: bool
    diagonal: bool


@dataclass(frozen=True, slots=True)
class Thing:
    """An object. Its place is its top left corner in pixels, the layer's offset included."""

    number: str
    kind: str
    x: float
    y: float
    width: float
    height: float
    visible: bool
    cell: Cell | None
    properties: dict[str, str]


@dataclass(frozen=True, slots=True)
class Layer:
    names: tuple[str, ...] = ()  # of its groups, then its own, in lower case
    visible: bool = True
    opacity: float = 1.0
    offset: tuple[int, int] = (0, 0)
    cells: dict[Tile, Cell] = field(default_factory=dict)
    things: tuple[Thing, ...] = ()
    sorted_by_feet: bool = True
    image: ET.Element | None = None


@dataclass(frozen=True, slots=True)
class Layers:
    root: ET.Element
    width: int
    height: int
    all: tuple[Layer, ...]

    def named(self, name: str) -> list[Layer]:
        """The layers with this name, singular or plural, or inside a group that has it."""
        spellings = {name.removesuffix("s"), name.removesuffix("s") + "s"}
        return [layer for layer in self.all if spellings.intersection(layer.names)]

    def things(self, name: str) -> list[Thing]:
        return [thing for layer in self.named(name) for thing in layer.things]


def load_layers(bundle: Bundle) -> Layers:
    root = open_bundle(bundle)
    with limits.reading(MAIN):
        limits.refuse(list(unsupported(root)))
    return read_layers(root)


def read_layers(root: ET.Element) -> Layers:
    with limits.reading(MAIN):
        width, height = int(root.attrib["width"]), int(root.attrib["height"])
        if min(width, height) < 1:
            raise ValueError(f"{width}×{height}")
        limits.cap(max(width, height), limits.MAX_SIDE, "tiles a side", "한 변의 타일 수")
        flat = list(_flatten(root, Layer()))
        limits.cap(len(flat), limits.MAX_LAYERS, "layers", "레이어 수")
        objects = sum(len(node.findall("object")) for node, _ in flat)
        limits.cap(objects, limits.MAX_OBJECTS, "objects", "오브젝트 수")
        filled: list[Layer] = []
        for node, layer in flat:
            filled.append(_fill(layer, node, width, height))
            limits.cap(sum(len(each.cells) for each in filled), limits.MAX_CELLS, "painted tiles", "칠한 타일 수")
        return Layers(root, width, height, tuple(filled))


def _flatten(parent: ET.Element, group: Layer) -> Iterator[tuple[ET.Element, Layer]]:
    for node in parent:
        if node.tag in LAYER_TAGS:
            dx, dy = (round(_number(node, axis)) for axis in ("offsetx", "offsety"))
            layer = Layer(
                names=(*group.names, node.get("name", "").strip().lower()),
                visible=group.visible and node.get("visible") != "0",
                opacity=group.opacity * min(1.0, max(0.0, _number(node, "opacity", 1))),
                offset=(group.offset[0] + dx, group.offset[1] + dy),
            )
            yield from _flatten(node, layer) if node.tag == "group" else [(node, layer)]


def _fill(layer: Layer, node: ET.Element, width: int, height: int) -> Layer:
    if node.tag == "imagelayer":
        return replace(layer, image=node.find("image"))
    tiled = pytmx.TiledMap()
    if node.tag == "layer":
        plain = ET.Element("layer", width=str(width), height=str(height))
        plain.append(limits.plain_tiles(node.findall("data")[0], width * height))
        tiles = pytmx.TiledTileLayer(tiled, plain)
        cells = _cells(tiled)
        return replace(layer, cells={(x, y): cells[gid] for x, y, gid in tiles.iter_data() if gid})
    nodes = node.findall("object")
    gids = [tiled.register_gid_check_flags(int(thing.get("gid", 0))) for thing in nodes]
    cells = _cells(tiled)
    things = tuple(_thing(thing, cells.get(gid), layer) for thing, gid in zip(nodes, gids, strict=True))
    return replace(layer, things=things, sorted_by_feet=node.get("draworder") != "index")


def _cells(tiled: Any) -> dict[int, Cell]:
    """What the numbers that pytmx hands out stand for."""
    return {own: Cell(gid, *map(bool, flips)) for gid, variants in tiled.gidmap.items() for own, flips in variants}


def _thing(node: ET.Element, cell: Cell | None, layer: Layer) -> Thing:
    height = _number(node, "height")
    return Thing(
        number=node.get("id", "?")[:12],
        kind=(node.get("class") or node.get("type") or node.get("name", "")).strip().lower(),
        x=_number(node, "x") + layer.offset[0],
        y=_number(node, "y") + layer.offset[1] - (height if cell else 0),
        width=_number(node, "width"),
        height=height,
        visible=node.get("visible") != "0",
        cell=cell,
        properties={
            entry.get("name", "").strip().lower(): entry.get("value", "").strip().lower()
            for entry in node.findall("properties/property")
        },
    )


def _number(node: ET.Element, attribute: str, default: float = 0) -> float:
    value = float(node.get(attribute, default))
    if math.isnan(value) or abs(value) > 100 * limits.MAX_SIDE * limits.TILE:
        raise ValueError(f"{attribute}={value}")
    return value
