"""A map's layers, flat and in drawing order, each with what it inherits from its groups."""

import math
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from engine.sim.space.floor import Tile
from game.maps import limits
from game.maps.cells import Cell, cell, cells
from game.maps.tilesets import Tilesets

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
PLAN_LAYERS = ("collision", "rooms", "seats", "door", "lights")  # read even when hidden


@dataclass(frozen=True, slots=True)
class Thing:
    """An object. Its place is its top left corner in the map's pixels, the layer's offset included."""

    node: ET.Element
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
    nodes: tuple[ET.Element, ...] = ()  # of its groups, then its own
    visible: bool = True
    opacity: float = 1.0
    offset: tuple[int, int] = (0, 0)
    cells: dict[Tile, Cell] = field(default_factory=dict)
    things: tuple[Thing, ...] = ()
    image: ET.Element | None = None

    def called(self, *names: str) -> bool:
        """Whether it has one of these names, singular or plural, or is inside a group that has."""
        own = {node.get("name", "").strip().lower().removesuffix("s") for node in self.nodes}
        return any(name.removesuffix("s") in own for name in names)

    @property
    def pictures(self) -> list[Thing]:
        """The objects that are drawn."""
        return [thing for thing in self.things if self.visible and thing.visible and thing.cell]

    @property
    def drawn(self) -> bool:
        return self.visible and bool(self.cells or self.pictures or self.image is not None)


@dataclass(frozen=True, slots=True)
class Layers:
    root: ET.Element
    width: int
    height: int
    tile: int  # the map's own pixels in a tile
    tilesets: Tilesets
    all: tuple[Layer, ...]

    def named(self, name: str) -> list[Layer]:
        return [layer for layer in self.all if layer.called(name)]

    def things(self, name: str) -> list[Thing]:
        """The objects of those layers, measured in the game's pixels."""
        return [
            replace(thing, **{side: getattr(thing, side) * limits.TILE / self.tile for side in _SIDES})
            for layer in self.named(name)
            for thing in layer.things
        ]

    def drawn_from(self) -> set[ET.Element | None]:
        """The tilesets and images of which something is drawn."""
        shown = [layer for layer in self.all if layer.visible]
        used = {each for layer in shown for each in (*layer.cells.values(), *(p.cell for p in layer.pictures)) if each}
        sources = [self.tilesets.source(each.gid) for each in used]
        return {layer.image for layer in shown} | {
            node for source in sources for node in (source.tileset, source.image)
        }


_SIDES = ("x", "y", "width", "height")


def read_layers(root: ET.Element, name: str) -> Layers:
    """Those that are neither shown nor part of the floor plan are left out, whatever they hold."""
    with limits.reading(name):
        infinite, tile = root.get("infinite") == "1", int(root.attrib["tilewidth"])
        width, height = (0, 0) if infinite else _checked(int(root.attrib["width"]), int(root.attrib["height"]))
        if not 0 < tile < limits.MAX_PLACE:
            raise ValueError(f"tilewidth={tile}")
        flat = [layer for layer in _flatten(root, Layer()) if layer.visible or layer.called(*PLAN_LAYERS)]
        limits.cap(len(flat), limits.MAX_LAYERS, "layers", "레이어 수")
        objects = sum(len(layer.nodes[-1].findall("object")) for layer in flat)
        limits.cap(objects, limits.MAX_OBJECTS, "objects", "오브젝트 수")
        tilesets, filled = Tilesets(root), []
        for layer in flat:
            filled.append(_fill(layer, tilesets, width, height))
            limits.cap(sum(len(each.cells) for each in filled), limits.MAX_CELLS, "painted tiles", "칠한 타일 수")
        layers = Layers(root, width, height, tile, tilesets, tuple(filled))
        return _trimmed(layers) if infinite else layers


def _checked(width: int, height: int) -> tuple[int, int]:
    if min(width, height) < 1:
        raise ValueError(f"{width}×{height}")
    limits.cap(max(width, height), limits.MAX_SIDE, "tiles a side", "한 변의 타일 수")
    return width, height


def _trimmed(layers: Layers) -> Layers:
    """An infinite map, cut down to what is painted."""
    xs, ys = zip(*([tile for layer in layers.all for tile in layer.cells] or [(0, 0)]), strict=True)
    left, top = min(xs), min(ys)
    width, height = _checked(max(xs) - left + 1, max(ys) - top + 1)
    dx, dy = left * layers.tile, top * layers.tile
    if max(abs(dx), abs(dy)) > limits.MAX_PLACE:
        raise ValueError(f"x={left}, y={top}")
    moved = (
        replace(
            layer,
            offset=layer.offset if layer.image is None else (layer.offset[0] - dx, layer.offset[1] - dy),
            cells={(x - left, y - top): each for (x, y), each in layer.cells.items()},
            things=tuple(replace(thing, x=thing.x - dx, y=thing.y - dy) for thing in layer.things),
        )
        for layer in layers.all
    )
    return replace(layers, width=width, height=height, all=tuple(moved))


def _flatten(parent: ET.Element, group: Layer) -> Iterator[Layer]:
    for node in parent:
        if node.tag in LAYER_TAGS:
            dx, dy = (round(_number(node, axis)) for axis in ("offsetx", "offsety"))
            opacity = group.opacity * min(1.0, max(0.0, _number(node, "opacity", 1)))
            layer = Layer(
                nodes=(*group.nodes, node),
                visible=group.visible and node.get("visible") != "0" and opacity > 0,
                opacity=opacity,
                offset=(group.offset[0] + dx, group.offset[1] + dy),
            )
            yield from _flatten(node, layer) if node.tag == "group" else [layer]


def _fill(layer: Layer, tilesets: Tilesets, width: int, height: int) -> Layer:
    node = layer.nodes[-1]
    if node.tag == "imagelayer":
        return replace(layer, image=next((image for image in node.findall("image") if image.get("source")), None))
    if node.tag == "objectgroup":
        return replace(layer, things=tuple(_thing(thing, tilesets, layer) for thing in node.findall("object")))
    data = node.findall("data")[0]
    if data.get("compression") == "zstd":  # refused by name, along with whatever else is wrong
        return layer
    return replace(layer, cells=dict(cells(data, width, height)))


def _thing(node: ET.Element, tilesets: Tilesets, layer: Layer) -> Thing:
    x, y, width, height = (_number(node, side) for side in _SIDES)
    picture = cell(gid) if (gid := int(node.get("gid", 0))) else None
    if picture:
        anchor = tilesets.source(picture.gid).tileset.get("objectalignment", "").replace("unspecified", "")
        anchor = anchor or "bottomleft"
        x -= width * (0 if "left" in anchor else 1 if "right" in anchor else 0.5)
        y -= height * (0 if "top" in anchor else 1 if "bottom" in anchor else 0.5)
    return Thing(
        node=node,
        number=node.get("id", "?")[:12],
        kind=(node.get("class") or node.get("type") or node.get("name", "")).strip().lower(),
        x=x + layer.offset[0],
        y=y + layer.offset[1],
        width=width,
        height=height,
        visible=node.get("visible") != "0",
        cell=picture,
        properties={
            entry.get("name", "").strip().lower(): entry.get("value", "").strip().lower()
            for entry in node.findall("properties/property")
        },
    )


def _number(node: ET.Element, attribute: str, default: float = 0) -> float:
    value = float(node.get(attribute, default))
    if math.isnan(value) or abs(value) > limits.MAX_PLACE:
        raise ValueError(f"{attribute}={value}")
    return value
