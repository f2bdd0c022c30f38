"""How big a map may be, and readers that stop at those limits before memory or time is spent."""

import struct
import xml.etree.ElementTree as ET
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from xml.parsers import expat

from engine.sim.base.text import BadInput, Text
from engine.sim.space import floor

MEGABYTE = 1 << 20
TILE = 16  # people are drawn for tiles of this many pixels, and a map is scaled to match
MIN_TILE, MAX_TILE = 8, 128
MAX_SIDE = floor.MAX_SIDE
MAX_PLACE = 1_000_000  # pixels from the map's corner
MAX_LAYERS = 32
MAX_CELLS = 150_000  # painted tiles in all layers
MAX_OBJECTS = 5_000
MAX_FILE = 8 * MEGABYTE
MAX_BUNDLE = 32 * MEGABYTE
MAX_FILES = 2_000
MAX_ELEMENTS = 50_000
MAX_VALUES = 1_000_000  # in a JSON file
MAX_NESTING = 24
MAX_IMAGE_PIXELS = 40_000_000  # all images that are drawn from
MAX_DRAWN_PIXELS = 40_000_000  # all tiles and objects together, at the game's size
MAX_LISTED = 10  # problems of one kind
PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


class TooBig(BadInput):
    """Past a limit, where reading stops."""


def refuse(problems: Sequence[Text]) -> None:
    if problems:
        raise BadInput("\n".join(p.en for p in problems), "\n".join(p.ko for p in problems))


def few(problems: Sequence[Text]) -> list[Text]:
    """The first of a long run of like problems, so that they do not bury the others."""
    different = list(dict.fromkeys(problems))
    if (more := len(different) - MAX_LISTED) > 0:
        different[MAX_LISTED:] = [Text(f"And {more} more like these.", f"이런 문제가 {more}개 더 있습니다.")]
    return different


def cap(amount: float, limit: int, en: str, ko: str) -> None:
    if amount > limit:
        raise _too_big(limit, en, ko)


def too_deep() -> BadInput:
    return _too_big(MAX_NESTING, "levels of nesting", "중첩 단계")


def _too_big(limit: int, en: str, ko: str) -> BadInput:
    return TooBig(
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
        if depth > MAX_NESTING:
            raise too_deep()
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
