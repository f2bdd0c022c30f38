"""Which tileset, tile and image a map's tile number stands for."""

import bisect
import xml.etree.ElementTree as ET
from typing import NamedTuple


class Source(NamedTuple):
    tileset: ET.Element
    number: int  # within the tileset
    own: ET.Element | None  # its <tile>, if it has an image to itself

    @property
    def image(self) -> ET.Element | None:
        return (self.tileset if self.own is None else self.own).find("image")


class Tilesets:
    def __init__(self, root: ET.Element) -> None:
        self._sets = {int(node.attrib["firstgid"]): node for node in root.findall("tileset")}
        self._firsts = sorted(self._sets)
        self._tiles = {
            (first, int(tile.attrib["id"])): tile for first, node in self._sets.items() for tile in node.findall("tile")
        }

    def source(self, gid: int) -> Source:
        """An animated tile stands still, on its first frame. A number below every tileset gets an empty one."""
        if not (index := bisect.bisect(self._firsts, gid)):
            return Source(ET.Element("tileset"), gid, None)
        first = self._firsts[index - 1]
        number = gid - first
        tile = self._tiles.get((first, number))
        if tile is not None and (frame := tile.find("animation/frame")) is not None:
            number = int(frame.attrib["tileid"])
            tile = self._tiles.get((first, number))
        return Source(self._sets[first], number, None if tile is None or tile.find("image") is None else tile)
