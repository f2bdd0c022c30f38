"""Tiled's JSON maps, tilesets and templates as the XML that Tiled writes for them, which is all that the game reads."""

import json
import re
import xml.etree.ElementTree as ET
from typing import Any

from game.maps import limits

Json = dict[str, Any]
LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
IMAGE_KEYS = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}
DATA_KEYS = ("data", "encoding", "compression")
NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def parse_json(text: str, name: str) -> ET.Element:
    # Counted before parsing, because a few megabytes of `[],` unpack to hundreds.
    limits.cap(text.count(",") + 1, limits.MAX_VALUES, "JSON values in a file", "파일 하나의 JSON 값 수")
    for opening in "[{":
        limits.cap(text.count(opening), limits.MAX_ELEMENTS, "JSON lists or objects", "JSON 목록·객체 수")
    with limits.reading(name):
        try:
            document = json.loads(text, parse_float=_number)
            if "layers" in document:
                return _map(document)
            if "object" in document:
                return _template(document)
            return _tileset(document) if "tilewidth" in document else ET.Element("json")
        except RecursionError:
            raise limits.too_deep() from None
        except (TypeError, AttributeError) as error:
            raise ValueError("a value is of the wrong kind") from error


def _number(written: str) -> float:
    """To JSON, 16.0 is 16, and a map that a script wrote may have either."""
    number = float(written)
    return int(number) if number.is_integer() else number


def _text(value: object) -> str:
    return str(int(value)) if isinstance(value, bool) else NOT_IN_XML.sub("", str(value))


def _element(tag: str, entry: Json, *left_out: str) -> ET.Element:
    """With the entry's plain values as attributes, and its properties."""
    plain = (key for key, value in entry.items() if isinstance(value, str | int | float) and key not in left_out)
    node = ET.Element(tag, {key: _text(entry[key]) for key in plain if re.fullmatch("(?!xml)[a-z]+", key)})
    properties = entry.get("properties") or []
    if isinstance(properties, dict):  # before Tiled 1.2
        properties = [{"name": name, "value": value} for name, value in properties.items()]
    if properties:
        ET.SubElement(node, "properties").extend([_element("property", each) for each in properties])
    return node


def _pictured(tag: str, entry: Json) -> ET.Element:
    node = _element(tag, entry, *IMAGE_KEYS)
    if entry.get("image"):
        ET.SubElement(node, "image", {name: _text(entry[key]) for key, name in IMAGE_KEYS.items() if key in entry})
    return node


def _map(entry: Json) -> ET.Element:
    node = _element("map", entry, "type")
    node.extend([_tileset(each) for each in entry.get("tilesets", ())])
    node.extend([_layer(each, 1) for each in entry["layers"]])
    return node


def _template(entry: Json) -> ET.Element:
    node = ET.Element("template")
    if "tileset" in entry:
        node.append(_tileset(entry["tileset"]))
    node.append(_element("object", entry["object"]))
    return node


def _tileset(entry: Json) -> ET.Element:
    node = _pictured("tileset", entry)
    if "tileoffset" in entry:
        node.append(_element("tileoffset", entry["tileoffset"]))
    tiles = entry.get("tiles", ())
    if isinstance(tiles, dict):  # before Tiled 1.2
        tiles = [tile | {"id": number} for number, tile in tiles.items()]
    for tile in tiles:
        node.append(own := _pictured("tile", tile))
        if tile.get("animation"):
            ET.SubElement(own, "animation").append(_element("frame", tile["animation"][0]))
    return node


def _layer(entry: Json, depth: int) -> ET.Element:
    if depth > limits.MAX_NESTING:
        raise limits.too_deep()
    tag = LAYER_TAGS[entry["type"]]
    node = _pictured(tag, {key: value for key, value in entry.items() if key not in DATA_KEYS})
    node.extend([_layer(each, depth + 1) for each in entry.get("layers", ())])
    node.extend([_element("object", each) for each in entry.get("objects", ())])
    if tag == "layer":
        node.append(data := _element("data", {key: entry.get(key) or None for key in ("encoding", "compression")}))
        data.attrib.setdefault("encoding", "csv")
        data.text = _tiles(entry.get("data", ""))
        for chunk in entry.get("chunks", ()):
            data.append(part := _element("chunk", chunk, "data"))
            part.text = _tiles(chunk["data"])
    return node


def _tiles(data: str | list[int]) -> str:
    return _text(data if isinstance(data, str) else ",".join(map(str, data)))
