"""The files that make up one map, read from the disk within its limits."""

import re
import unicodedata
import xml.etree.ElementTree as ET
from contextlib import suppress
from pathlib import Path

from engine.office.decoding import decoded
from engine.sim.base.text import BadInput
from game.maps import limits
from game.maps.tiled_json import parse_json

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
SUFFIXES = {"map": ".tmx, .tmj", "tileset": ".tsx, .tsj", "template": ".tx, .tj"}


class Missing(BadInput):
    def __init__(self, *paths: Path) -> None:
        self.path = first = paths[0]
        others = ", ".join(path.name[:60] for path in paths[1 : limits.MAX_LISTED * 2])
        others += ", …" * (len(paths) > limits.MAX_LISTED * 2)
        if others:
            super().__init__(
                f"{len(paths)} files are missing or cannot be read: {first}, {others}. "
                "Put them back, or choose them again in Tiled.",
                f"파일 {len(paths)}개가 없거나 읽을 수 없습니다: {first}, {others}. "
                "파일을 제자리에 두거나 Tiled에서 다시 지정해 주세요.",
            )
        else:
            super().__init__(
                f"The file {first} is missing or cannot be read. Put it back, or choose it again in Tiled.",
                f"{first} 파일이 없거나 읽을 수 없습니다. 파일을 제자리에 두거나 Tiled에서 다시 지정해 주세요.",
            )


def is_map(path: Path) -> bool:
    """Whether a file is Tiled's, sound or not. A `.json` may also be a character card."""
    if path.suffix.lower() in (".tmx", ".tmj", ".tsx", ".tsj"):
        return True
    with suppress(BadInput):
        data = _bytes(path).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")  # UTF-16 reads as ASCII
        if data.startswith(b"{"):
            return bool(re.search(rb'"(layers|tilewidth)"\s*:', data))
        return data.startswith((b"<?xml", b"<map"))
    return False


class Documents:
    def __init__(self) -> None:
        self._spent = self._elements = 0
        self._read: dict[tuple[Path, str], tuple[ET.Element, int]] = {}

    def document(self, path: Path, tag: str) -> ET.Element:
        """Read once, but counted each time, since every use is copied into the map."""
        if (path, tag) in self._read:
            self._spend(self._read[path, tag][1])
        else:
            self._read[path, tag] = self._parse(path, tag)
        root = self._read[path, tag][0]
        if tag != "map":
            self._elements += sum(1 for _ in root.iter())
        limits.cap(
            self._elements, limits.MAX_ELEMENTS, "XML elements in tilesets and templates", "타일셋의 XML 요소 수"
        )
        return root

    def _parse(self, path: Path, tag: str) -> tuple[ET.Element, int]:
        data = self._take(path)
        with limits.reading(path.name):
            text = decoded(data)
        root = (parse_json if text.lstrip().startswith("{") else limits.parse_xml)(text, path.name)
        if root.tag != tag:
            raise BadInput(
                f"{path.name} is not a Tiled {tag}. Choose a file that Tiled saved as one ({SUFFIXES[tag]}).",
                f"{path.name}: Tiled의 {SUFFIXES[tag]} 파일이 아닙니다. 그 형식으로 저장한 파일을 골라 주세요.",
            )
        return root, len(data)

    def png(self, path: Path) -> bytes:
        data = self._take(path)
        if limits.png_size(data) is None:
            raise BadInput(
                f"The image {path.name} is not a PNG. Save it as a PNG and choose that in Tiled.",
                f"{path.name}: PNG 이미지가 아닙니다. PNG로 저장한 뒤 Tiled에서 다시 지정해 주세요.",
            )
        return data

    def _take(self, path: Path) -> bytes:
        self._spend(0)
        data = _bytes(path)
        self._spend(len(data))
        limits.cap(len(data), limits.MAX_FILE, f"bytes in a file ({path.name})", f"파일({path.name})의 바이트 수")
        return data

    def _spend(self, size: int) -> None:
        self._spent += size
        limits.cap(self._spent, limits.MAX_BUNDLE, "bytes in all", "전체 바이트 수")


def _bytes(path: Path) -> bytes:
    """Up to one more than a file may have."""
    # macOS decomposes Hangul in file names, so a map that was made there may spell them either way.
    spellings = (path, *(Path(unicodedata.normalize(form, str(path))) for form in ("NFC", "NFD")))
    try:
        with next(spelling for spelling in spellings if spelling.is_file()).open("rb") as file:
            return file.read(limits.MAX_FILE + 1)
    except (StopIteration, OSError, ValueError) as error:
        raise Missing(path) from error
