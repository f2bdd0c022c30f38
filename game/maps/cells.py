"""The tiles of a tile layer, in any of Tiled's encodings, unpacked no further than the layer's size."""

import base64
import struct
import xml.etree.ElementTree as ET
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pytmx.pytmx import decode_gid, unpack_gids

from engine.sim.space.floor import Tile
from game.maps import limits


class Cell(NamedTuple):
    """A tile of some tileset, and how it is flipped."""

    gid: int
    across: bool
    down: bool
    diagonal: bool


@lru_cache(maxsize=4096)
def cell(number: int) -> Cell:
    gid, flips = decode_gid(number)
    return Cell(gid, *map(bool, flips))


def _parts(data: ET.Element, width: int, height: int) -> list[tuple[ET.Element, int, int, int, int]]:
    """Each rectangle of tiles with its place and size: the whole layer, or the chunks of an infinite map's."""
    if chunks := data.findall("chunk"):
        return [
            (c, int(c.attrib["x"]), int(c.attrib["y"]), int(c.attrib["width"]), int(c.attrib["height"])) for c in chunks
        ]
    return [(data, 0, 0, width, height)]


def cells(data: ET.Element, width: int, height: int) -> Iterator[tuple[Tile, Cell]]:
    stored = 0
    for part, left, top, across, down in _parts(data, width, height):
        if min(across, down) < 0:
            raise ValueError(f"{across}×{down}")
        stored += across * down
        limits.cap(stored, limits.MAX_CELLS, "tiles in a layer", "레이어 하나의 타일 수")
        numbers = _numbers(data, part, across * down) if across * down else ()
        for index, number in enumerate(numbers):
            if number:
                yield (left + index % across, top + index // across), cell(number)


def _numbers(data: ET.Element, part: ET.Element, tiles: int) -> Sequence[int]:
    text, encoding = (part.text or "").strip(), data.get("encoding")
    numbers: Sequence[int]
    if encoding is None:
        numbers = [int(tile.get("gid", 0)) for tile in part.findall("tile")]
    elif encoding == "csv":
        numbers = unpack_gids(text, "csv") if text.count(",") + 1 == tiles else ()
    else:
        packed = base64.b64decode(text)
        if data.get("compression"):
            zlib_or_gzip = zlib.decompressobj(zlib.MAX_WBITS | 32)
            packed = zlib_or_gzip.decompress(packed, 4 * tiles + 1)
        numbers = struct.unpack(f"<{tiles}I", packed) if len(packed) == 4 * tiles else ()
    if len(numbers) != tiles:
        raise ValueError(f"a layer does not hold {tiles:,} tiles")
    return numbers
