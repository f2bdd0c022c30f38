"""A map and every file it needs, as bytes that a save can keep.

Tilesets and templates are folded into "map.tmx", which is XML whatever the map was, and images get plain keys. A bundle
is only ever read in memory, so a key that came from someone else's save is never a path on this machine.
"""

import xml.etree.ElementTree as ET
from collections.abc import Mapping
from pathlib import Path

from engine.sim.base.text import BadInput, Text
from game.maps import limits
from game.maps.documents import Documents, Missing
from game.maps.layers import Layers, read_layers
from game.maps.templates import detach_templates
from game.maps.unsupported import unsupported

Bundle = Mapping[str, bytes]
MAIN = "map.tmx"


def read_map(path: Path | str) -> dict[str, bytes]:
    bundle, problems = gather(Path(path))
    limits.refuse(problems)
    return bundle


def gather(path: Path) -> tuple[dict[str, bytes], list[Text]]:
    """As much of the bundle as can be found, and what is wrong with the rest. What is never drawn is not needed."""
    documents = Documents()
    root = documents.document(path, "map")
    detach_templates(root, path, documents)
    images = {image: path.parent / image.get("source", "") for image in root.iter("image") if image.get("source")}
    unread = _fold_tilesets(root, path.parent, documents, images)
    layers = read_layers(root, path.name)
    with limits.reading(path.name):
        drawn = layers.drawn_from()
    errors = [error for tileset, error in unread.items() if tileset in drawn]
    keys = {file: f"{number}.png" for number, file in enumerate(dict.fromkeys(images.values()))}
    needed = dict.fromkeys(file for image, file in images.items() if image in drawn)
    limits.cap(len(needed), limits.MAX_FILES, "images", "이미지 수")
    bundle: dict[str, bytes] = {}
    for file in needed:
        try:
            bundle[keys[file]] = documents.png(file)
        except BadInput as error:
            errors.append(error)
    _cap_bundle(bundle)
    for image, file in images.items():
        image.set("source", keys[file])
    missing = [error.path for error in errors if isinstance(error, Missing)]
    problems = limits.few([error.message for error in errors if not isinstance(error, Missing)])
    if missing:
        problems.append(Missing(*missing).message)
    return {MAIN: ET.tostring(root, encoding="utf-8"), **bundle}, problems


def _fold_tilesets(
    root: ET.Element, folder: Path, documents: Documents, images: dict[ET.Element, Path]
) -> dict[ET.Element, BadInput]:
    """Adds their images to `images`, and returns those that cannot be read."""
    unread = {}
    for tileset in root.findall("tileset[@source]"):
        file = folder / tileset.attrib.pop("source")
        try:
            outside = documents.document(file, "tileset")
        except limits.TooBig:
            raise
        except BadInput as error:
            unread[tileset] = error
            continue
        tileset.attrib = outside.attrib | tileset.attrib
        tileset.extend(outside)
        images |= {image: file.parent / image.get("source", "") for image in outside.iter("image")}
    return unread


def open_layers(bundle: Bundle) -> Layers:
    if MAIN not in bundle:
        raise limits.damaged(MAIN, "missing")
    _cap_bundle(bundle)
    return read_layers(limits.parse_xml(bundle[MAIN], MAIN), MAIN)


def load_layers(bundle: Bundle) -> Layers:
    layers = open_layers(bundle)
    limits.refuse(unsupported(layers))
    return layers


def _cap_bundle(bundle: Bundle) -> None:
    limits.cap(len(bundle.keys() - {MAIN}), limits.MAX_FILES, "images", "이미지 수")
    limits.cap(sum(map(len, bundle.values())), limits.MAX_BUNDLE, "bytes in all", "전체 바이트 수")
    sizes = filter(None, map(limits.png_size, bundle.values()))
    limits.cap(sum(w * h for w, h in sizes), limits.MAX_IMAGE_PIXELS, "image pixels", "이미지 픽셀 수")
