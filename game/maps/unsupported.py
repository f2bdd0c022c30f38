"""The Tiled features that the game cannot draw as Tiled does. Each is refused by name, with its fix."""

import xml.etree.ElementTree as ET
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engine.sim.base.text import Text
from game.maps.limits import TILE

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


@dataclass(frozen=True, slots=True)
class Feature:
    tags: tuple[str, ...]
    used: Callable[[ET.Element], bool]
    en: str
    ko: str


def _other_than(attribute: str, *plain: str) -> Callable[[ET.Element], bool]:
    return lambda node: attribute in node.attrib and node.attrib[attribute].lower() not in plain


def _has(path: str) -> Callable[[ET.Element], bool]:
    return lambda node: node.find(path) is not None


FEATURES = (
    Feature(
        ("map",),
        _other_than("orientation", "orthogonal"),
        "The map is isometric or hexagonal. Set Orientation to Orthogonal in Map > Map Properties.",
        "아이소메트릭·육각형 맵은 쓸 수 없습니다. Map Properties에서 Orientation을 Orthogonal로 바꿔 주세요.",
    ),
    Feature(
        ("map",),
        _other_than("infinite", "0"),
        "The map is infinite. Untick Infinite in Map > Map Properties.",
        "무한(infinite) 맵은 쓸 수 없습니다. Map Properties에서 Infinite를 꺼 주세요.",
    ),
    Feature(
        ("map",),
        lambda node: {node.get("tilewidth"), node.get("tileheight")} != {str(TILE)},
        f"The tile size is not {TILE}×{TILE}, which people are drawn for. Set it in Map > Map Properties.",
        f"타일 크기가 사람 그림에 맞는 {TILE}×{TILE}이 아닙니다. Map Properties에서 바꿔 주세요.",
    ),
    Feature(
        ("layer",),
        _has("data[@compression='zstd']"),
        "It is compressed with zstd. Set Tile Layer Format to CSV in Map > Map Properties.",
        "zstd 압축은 읽을 수 없습니다. Map Properties에서 Tile Layer Format을 CSV로 바꿔 주세요.",
    ),
    Feature(
        ("layer",),
        lambda node: any(data.get("encoding") is None for data in node.findall("data")),
        "It is stored as XML tile data. Set Tile Layer Format to CSV in Map > Map Properties.",
        "XML 타일 데이터는 읽을 수 없습니다. Map Properties에서 Tile Layer Format을 CSV로 바꿔 주세요.",
    ),
    Feature(
        LAYER_TAGS,
        lambda node: any(float(node.get(axis, 0)) % 1 for axis in ("offsetx", "offsety")),
        "It has a fractional offset. Set its offsets to whole pixels.",
        "오프셋(offset)에 소수점이 있습니다. 정수 픽셀로 바꿔 주세요.",
    ),
    Feature(
        LAYER_TAGS,
        _other_than("tintcolor", "#ffffff", "#ffffffff"),
        "It has a tint. Clear its Tint Color and colour the image itself.",
        "색조(tint)는 쓸 수 없습니다. Tint Color를 지우고 이미지에 직접 색을 입혀 주세요.",
    ),
    Feature(
        LAYER_TAGS,
        _other_than("mode", "normal"),
        "It has a blend mode. Set Blend Mode to Normal.",
        "블렌드 모드는 쓸 수 없습니다. Blend Mode를 Normal로 바꿔 주세요.",
    ),
    Feature(
        ("imagelayer",),
        lambda node: "1" in (node.get("repeatx"), node.get("repeaty")),
        "Its image repeats. Untick Repeat X and Repeat Y.",
        "이미지 반복(repeat)은 쓸 수 없습니다. Repeat X와 Repeat Y를 꺼 주세요.",
    ),
    Feature(
        ("object",),
        _other_than("template"),
        "It comes from a template. Right-click it and choose Detach.",
        "템플릿(template)은 쓸 수 없습니다. 오브젝트를 오른쪽 클릭해 Detach를 눌러 주세요.",
    ),
    Feature(
        ("object",),
        lambda node: float(node.get("rotation", 0)) % 360 != 0,
        "It has a rotation. Set Rotation to 0; flipping is fine.",
        "회전(rotation)은 쓸 수 없습니다. Rotation을 0으로 바꿔 주세요. 뒤집기는 괜찮습니다.",
    ),
    Feature(
        ("object",),
        lambda node: float(node.get("opacity", 1)) != 1,
        "It has its own opacity. Set that to 1, and set the opacity of its layer instead.",
        "오브젝트별 불투명도(opacity)는 쓸 수 없습니다. 1로 바꾸고 레이어의 불투명도를 써 주세요.",
    ),
    Feature(
        ("tileset",),
        _has("tile/animation"),
        "It has a tile animation. Remove the frames in the Tile Animation Editor.",
        "타일 애니메이션(animation)은 쓸 수 없습니다. Tile Animation Editor에서 프레임을 지워 주세요.",
    ),
    Feature(
        ("tileset",),
        _other_than("objectalignment", "unspecified", "bottomleft"),
        "It has an object alignment. Set Object Alignment to Unspecified.",
        "오브젝트 정렬(alignment)은 쓸 수 없습니다. Object Alignment를 Unspecified로 바꿔 주세요.",
    ),
    Feature(
        ("tileset",),
        _other_than("tilerendersize", "tile"),
        "Its tiles are stretched to the grid. Set Tile Render Size to Tile Size.",
        "타일을 격자에 맞춰 늘릴 수 없습니다. Tile Render Size를 Tile Size로 바꿔 주세요.",
    ),
)
NOUNS = {"object": Text("Object", "오브젝트"), "tileset": Text("Tileset", "타일셋")}


def unsupported(root: ET.Element) -> Iterator[Text]:
    """Each such feature in the map, at the first place that uses it."""
    for feature in FEATURES:
        users = (node for tag in feature.tags for node in root.iter(tag) if feature.used(node))
        if (node := next(users, None)) is None:
            continue
        if node is root:
            yield Text(feature.en, feature.ko)
        else:
            noun = NOUNS.get(node.tag, Text("Layer", "레이어"))
            name = (node.get("name") or node.get("id", ""))[:40]
            yield Text(f"{noun.en} '{name}': {feature.en}", f"{noun.ko} '{name}': {feature.ko}")
