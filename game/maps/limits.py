"""How big a map may be, and readers that stop at those limits before memory or time is spent."""

import base64
import struct
import xml.etree.ElementTree as ET
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from xml.parsers import expat

from engine.sim.base.text import BadInput, Text
from engine.sim.space import floor

MEGABYTE = 1 << 20
TILE = 16  # people are drawn for tiles of this many pixels
MAX_SIDE = floor.MAX_SIDE
MAX_LAYERS = 32
MAX_CELLS = 150_000  # painted tiles in all layers
MAX_OBJECTS = 5_000
MAX_FILE = 8 * MEGABYTE
MAX_BUNDLE = 32 * MEGABYTE
MAX_FILES = 2_000
MAX_ELEMENTS = 50_000
MAX_NESTING = 24
MAX_IMAGE_PIXELS = 16_000_000  # all images together
MAX_DRAWN_PIXELS = 40_000_000  # all tiles and objects together
PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def refuse(problems: Sequence[Text]) -> None:
    """Raise the first few problems, if there are any. `check` lists them all."""
    if first := problems[:5]:
        raise BadInput("\n".join(p.en for p in first), "\n".join(p.ko for p in first))


def cap(amount: float, limit: int, en: str, ko: str) -> None:
    if amount > limit:
        raise BadInput(
            f"The map is too big: the limit is {limit:,} {en}. Make it smaller in Tiled.",
            f"맵이 너무 큽니다. {ko} 한도는 {limit:,}입니다. Tiled에서 줄여 주세요.",
        )


def damaged(name: str, detail: object) -> BadInput:
    detail = str(detail)[:120]
    return BadInput(
        f"{name} is damaged ({detail}). Open it in Tiled and save it again.",
        f"{name} 파일이 손상되었습니다({detail}). Tiled에서 열어 다시 저장해 주세요.",
    )


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turns whatever a missing or malformed value raises into a message."""
    try:
        yield
    except (ValueError, LookupError, OverflowError, struct.error, zlib.error, expat.ExpatError) as error:
        raise damaged(name, error) from error


def parse_xml(data: bytes | str, name: str) -> ET.Element:
    cap(len(data), MAX_FILE, "bytes in a file", "파일 하나의 바이트 수")
    builder, parser = ET.TreeBuilder(), expat.ParserCreate()
    depth = count = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count = depth + 1, count + 1
        cap(depth, MAX_NESTING, "levels of nesting", "중첩 단계")
        cap(count, MAX_ELEMENTS, "XML elements in a file", "파일 하나의 XML 요소 수")
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def doctype(_name: str, _system: str | None, _public: str | None, declares: int) -> None:
        if declares:
            raise BadInput(
                f"{name} declares XML entities, which Tiled never writes. Remove its <!DOCTYPE> part.",
                f"{name}에 Tiled가 쓰지 않는 XML 엔티티 선언이 있습니다. <!DOCTYPE> 부분을 지워 주세요.",
            )

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, doctype
    parser.buffer_text = True
    with reading(name):
        parser.Parse(data, True)
    return builder.close()


def png_size(data: bytes) -> tuple[int, int] | None:
    """The size that a PNG declares, read without unpacking it. None if it is not a PNG."""
    if not data.startswith(PNG_START) or len(data) < len(PNG_START) + 8:
        return None
    width, height = struct.unpack_from(">II", data, len(PNG_START))
    return width, height


def plain_tiles(data: ET.Element, tiles: int) -> ET.Element:
    """A layer's data uncompressed, and only if it holds just as many tiles as the map."""
    text = (data.text or "").strip()
    if data.get("encoding") == "csv":
        fits = text.count(",") + 1 == tiles
    else:
        packed = base64.b64decode(text)
        if data.get("compression"):
            zlib_or_gzip = zlib.decompressobj(zlib.MAX_WBITS | 32)
            packed = zlib_or_gzip.decompress(packed, 4 * tiles + 1)
        fits, text = len(packed) == 4 * tiles, base64.b64encode(packed).decode()
    if not fits:
        raise ValueError(f"a layer does not hold {tiles:,} tiles")
    plain = ET.Element("data", encoding="csv" if data.get("encoding") == "csv" else "base64")
    plain.text = text
    return plain
