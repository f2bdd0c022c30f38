"""The Tiled features that the game cannot draw as Tiled does. Each is refused by name, but only where it would show."""

import xml.etree.ElementTree as ET
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from engine.sim.base.text import Text
from game.maps import limits
from game.maps.layers import PLAN_LAYERS, Layers
from game.maps.limits import MAX_TILE, MIN_TILE

Where = Literal["map", "read layer", "drawn layer", "read object", "drawn object", "placed object", "drawn tileset"]


@dataclass(frozen=True, slots=True)
class Feature:
    where: Where
    used: Callable[[ET.Element], bool]
    en: str
    ko: str


def _other_than(attribute: str, *plain: str) -> Callable[[ET.Element], bool]:
    return lambda node: attribute in node.attrib and node.attrib[attribute].lower() not in plain


def _has(path: str) -> Callable[[ET.Element], bool]:
    return lambda node: node.find(path) is not None


FEATURES = (
    Feature(
        "map",
        _other_than("orientation", "orthogonal"),
        "The map is isometric or hexagonal. Set Orientation to Orthogonal in Map > Map Properties.",
        "아이소메트릭·육각형 맵은 쓸 수 없습니다. Map Properties에서 Orientation을 Orthogonal로 바꿔 주세요.",
    ),
    Feature(
        "map",
        lambda node: (
            node.get("tileheight") != node.get("tilewidth") or not MIN_TILE <= int(node.attrib["tilewidth"]) <= MAX_TILE
        ),
        f"The tile size is not a square of {MIN_TILE} to {MAX_TILE} pixels. Use a map with such tiles.",
        f"타일 크기가 {MIN_TILE}~{MAX_TILE}픽셀의 정사각형이 아닙니다. 그런 타일로 만든 맵을 써 주세요.",
    ),
    Feature(
        "read layer",
        _has("data[@compression='zstd']"),
        "It is compressed with zstd. Set Tile Layer Format to CSV in Map > Map Properties.",
        "zstd 압축은 읽을 수 없습니다. Map Properties에서 Tile Layer Format을 CSV로 바꿔 주세요.",
    ),
    Feature(
        "drawn layer",
        lambda node: any(float(node.get(axis, 0)) % 1 for axis in ("offsetx", "offsety")),
        "It has a fractional offset. Set its offsets to whole pixels.",
        "오프셋(offset)에 소수점이 있습니다. 정수 픽셀로 바꿔 주세요.",
    ),
    Feature(
        "drawn layer",
        _other_than("tintcolor", "#ffffff", "#ffffffff"),
        "It has a tint. Clear its Tint Color and colour the image itself.",
        "색조(tint)는 쓸 수 없습니다. Tint Color를 지우고 이미지에 직접 색을 입혀 주세요.",
    ),
    Feature(
        "drawn layer",
        _other_than("mode", "normal"),
        "It has a blend mode. Set Blend Mode to Normal.",
        "블렌드 모드는 쓸 수 없습니다. Blend Mode를 Normal로 바꿔 주세요.",
    ),
    Feature(
        "drawn layer",
        lambda node: "1" in (node.get("repeatx"), node.get("repeaty")),
        "Its image repeats. Untick Repeat X and Repeat Y.",
        "이미지 반복(repeat)은 쓸 수 없습니다. Repeat X와 Repeat Y를 꺼 주세요.",
    ),
    Feature(
        "read object",
        _other_than("template"),
        "Its template is missing. Put the template's file back, or delete the object.",
        "템플릿(template) 파일이 없습니다. 파일을 제자리에 두거나 오브젝트를 지워 주세요.",
    ),
    Feature(
        "placed object",
        lambda node: float(node.get("rotation", 0)) % 360 != 0,
        "It has a rotation. Set Rotation to 0; flipping is fine.",
        "회전(rotation)은 쓸 수 없습니다. Rotation을 0으로 바꿔 주세요. 뒤집기는 괜찮습니다.",
    ),
    Feature(
        "drawn object",
        lambda node: float(node.get("opacity", 1)) != 1,
        "It has its own opacity. Set that to 1, and set the opacity of its layer instead.",
        "오브젝트별 불투명도(opacity)는 쓸 수 없습니다. 1로 바꾸고 레이어의 불투명도를 써 주세요.",
    ),
    Feature(
        "drawn tileset",
        _other_than("tilerendersize", "tile"),
        "Its tiles are stretched to the grid. Set Tile Render Size to Tile Size.",
        "타일을 격자에 맞춰 늘릴 수 없습니다. Tile Render Size를 Tile Size로 바꿔 주세요.",
    ),
)
NOUNS = {"object": Text("Object", "오브젝트"), "tileset": Text("Tileset", "타일셋")}


def unsupported(layers: Layers) -> list[Text]:
    """Each such feature in the map, at the first place where it matters."""
    found = []
    with limits.reading("map.tmx"):
        places = _places(layers)
        for feature in FEATURES:
            if (node := next(filter(feature.used, places[feature.where]), None)) is None:
                continue
            if node is layers.root:
                found.append(Text(feature.en, feature.ko))
            else:
                noun = NOUNS.get(node.tag, Text("Layer", "레이어"))
                name = (node.get("name") or node.get("id", ""))[:40]
                found.append(Text(f"{noun.en} '{name}': {feature.en}", f"{noun.ko} '{name}': {feature.ko}"))
    return found


def _places(layers: Layers) -> dict[Where, list[ET.Element]]:
    pictures = [thing.node for layer in layers.all for thing in layer.pictures]
    plan = [thing for layer in layers.all if layer.called(*PLAN_LAYERS) for thing in layer.things]
    shown = [thing for layer in layers.all if layer.visible for thing in layer.things if thing.visible]
    drawn_from = layers.drawn_from()
    return {
        "map": [layers.root],
        "read layer": [layer.nodes[-1] for layer in layers.all],
        "drawn layer": [node for layer in layers.all if layer.drawn for node in layer.nodes],
        "read object": [thing.node for thing in (*plan, *shown)],
        "drawn object": pictures,
        # Turning a point leaves it where it is.
        "placed object": pictures + [thing.node for thing in plan if thing.width or thing.height],
        "drawn tileset": [node for node in layers.root.findall("tileset") if node in drawn_from],
    }
