"""A map and every file it needs, as bytes that a save can keep.

Tilesets are folded into "map.tmx" and images get plain keys. A bundle is only ever read in memory, so a key
that came from someone else's save is never a path on this machine.
"""

import unicodedata
import xml.etree.ElementTree as ET
from collections.abc import Mapping
from pathlib import Path

from engine.office.decoding import decoded
from engine.sim.base.text import BadInput, Text
from game.maps import limits

Bundle = Mapping[str, bytes]
MAIN = "map.tmx"


def read_map(path: Path | str) -> dict[str, bytes]:
    bundle, problems = gather(Path(path))
    limits.refuse(problems)
    return bundle


def gather(path: Path) -> tuple[dict[str, bytes], list[Text]]:
    """As much of the bundle as can be found, and what is wrong with the rest."""
    root = _document(path, "map")
    files: dict[Path, str] = {}
    bundle: dict[str, bytes] = {}
    problems: list[Text] = []

    def take(image: ET.Element, folder: Path) -> None:
        file = folder / image.get("source", "")
        if file not in files:
            files[file] = f"{len(files)}.png"
            try:
                bundle[files[file]] = _png(file)
            except BadInput as error:
                problems.append(error.message)
            _cap_bundle(bundle, len(files))
        image.set("source", files[file])

    for image in list(root.iter("image")):
        take(image, path.parent)
    elements = 0
    for tileset in root.findall("tileset[@source]"):
        file = path.parent / tileset.attrib.pop("source")
        try:
            outside = _document(file, "tileset")
        except BadInput as error:
            problems.append(error.message)
            continue
        elements += sum(1 for _ in outside.iter())
        limits.cap(elements, limits.MAX_ELEMENTS, "XML elements in its tilesets", "타일셋의 XML 요소 수")
        tileset.attrib = outside.attrib | tileset.attrib
        tileset.extend(outside)
        for image in outside.iter("image"):
            take(image, file.parent)
    return {MAIN: ET.tostring(root, encoding="utf-8"), **bundle}, problems


def open_bundle(bundle: Bundle) -> ET.Element:
    if MAIN not in bundle:
        raise limits.damaged(MAIN, "missing")
    _cap_bundle(bundle, len(bundle))
    return limits.parse_xml(bundle[MAIN], MAIN)


def _cap_bundle(bundle: Bundle, files: int) -> None:
    limits.cap(files, limits.MAX_FILES, "images", "이미지 수")
    limits.cap(sum(map(len, bundle.values())), limits.MAX_BUNDLE, "bytes in all", "전체 바이트 수")
    sizes = filter(None, map(limits.png_size, bundle.values()))
    limits.cap(sum(w * h for w, h in sizes), limits.MAX_IMAGE_PIXELS, "image pixels", "이미지 픽셀 수")


def _document(path: Path, tag: str) -> ET.Element:
    data, suffix = _read(path), ".tmx" if tag == "map" else ".tsx"
    with limits.reading(path.name):
        text = decoded(data)
    if text.lstrip().startswith("{"):
        raise BadInput(
            f"{path.name} is in Tiled's JSON format (.tmj, .tsj). Use File > Save As and choose {suffix}.",
            f"{path.name}: Tiled의 JSON 형식(.tmj, .tsj)입니다. File > Save As에서 {suffix}로 저장해 주세요.",
        )
    root = limits.parse_xml(text, path.name)
    if root.tag != tag:
        raise BadInput(
            f"{path.name} is not a Tiled {tag}. Choose a {suffix} file.",
            f"{path.name}: Tiled의 {suffix} 파일이 아닙니다. {suffix} 파일을 골라 주세요.",
        )
    return root


def _png(path: Path) -> bytes:
    data = _read(path)
    if limits.png_size(data) is None:
        raise BadInput(
            f"The image {path.name} is not a PNG. Save it as a PNG and choose that in Tiled.",
            f"{path.name}: PNG 이미지가 아닙니다. PNG로 저장한 뒤 Tiled에서 다시 지정해 주세요.",
        )
    return data


def _read(path: Path) -> bytes:
    # macOS decomposes Hangul in file names, so a map that was made there may spell them either way.
    spellings = (path, *(Path(unicodedata.normalize(form, str(path))) for form in ("NFC", "NFD")))
    try:
        found = next(spelling for spelling in spellings if spelling.is_file())
        with found.open("rb") as file:
            data = file.read(limits.MAX_FILE + 1)
    except (StopIteration, OSError, ValueError) as error:
        raise BadInput(
            f"The file {path} is missing or cannot be read. Put it back, or choose it again in Tiled.",
            f"{path} 파일이 없거나 읽을 수 없습니다. 파일을 제자리에 두거나 Tiled에서 다시 지정해 주세요.",
        ) from error
    limits.cap(len(data), limits.MAX_FILE, f"bytes in a file ({path.name})", f"파일({path.name})의 바이트 수")
    return data
