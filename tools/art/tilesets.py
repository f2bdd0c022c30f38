"""Tiled tilesets come in pairs: a sheet of floors and walls, and a collection of furniture."""

import xml.etree.ElementTree as ET
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import pygame

from tools.art.canvas import Canvas
from tools.art.desks import desks
from tools.art.fixtures import fixtures
from tools.art.hangings import hangings
from tools.art.lounge import lounge
from tools.art.pantry import pantry
from tools.art.plants import plants
from tools.art.tiles import TILE, patterns

COLUMNS, ROWS = 12, 10


def element(parent: ET.Element | None, tag: str, **attributes: object) -> ET.Element:
    node = ET.Element(tag, {key: str(value) for key, value in attributes.items()})
    if parent is not None:
        parent.append(node)
    return node


def write_xml(root: ET.Element, path: Path) -> None:
    ET.indent(root, " ")
    path.write_bytes(ET.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")


@dataclass(frozen=True)
class Kit:
    """The pair of tilesets of one kind of place. Its tiles are numbered from 0, the sheet's first."""

    prefix: str
    patterns: dict[str, Canvas]
    pieces: dict[str, Canvas]

    @cached_property
    def places(self) -> dict[str, pygame.Rect]:
        """Where each pattern lies on the sheet, in tiles. Each stays whole, to be used as a stamp in Tiled."""
        places: dict[str, pygame.Rect] = {}
        for name, picture in self.patterns.items():
            w, h = picture.width // TILE, picture.height // TILE
            spots = (pygame.Rect(x, y, w, h) for y in range(ROWS - h + 1) for x in range(COLUMNS - w + 1))
            places[name] = next(spot for spot in spots if spot.collidelist(list(places.values())) < 0)
        return places

    def __len__(self) -> int:
        return COLUMNS * ROWS + len(self.pieces)

    def number(self, piece: str) -> int:
        return COLUMNS * ROWS + list(self.pieces).index(piece)

    def files(self) -> Iterator[tuple[int, str]]:
        """Each tileset, after the number of its first tile."""
        yield 0, f"{self.prefix}building.tsx"
        yield COLUMNS * ROWS, f"{self.prefix}furniture.tsx"

    def write(self, folder: Path) -> None:
        building, furniture = (name.removesuffix(".tsx") for _, name in self.files())
        (folder / furniture).mkdir(parents=True, exist_ok=True)
        sheet = Canvas(COLUMNS * TILE, ROWS * TILE)
        for name, picture in self.patterns.items():
            sheet.put(picture, self.places[name].x * TILE, self.places[name].y * TILE)
        pygame.image.save(sheet.surface, folder / f"{building}.png")
        root = _tileset(building, TILE, TILE, COLUMNS * ROWS, COLUMNS)
        element(root, "image", source=f"{building}.png", width=sheet.width, height=sheet.height)
        write_xml(root, folder / f"{building}.tsx")

        pieces = self.pieces
        widest, tallest = max(p.width for p in pieces.values()), max(p.height for p in pieces.values())
        root = _tileset(furniture, widest, tallest, len(pieces), 0)
        for index, (name, piece) in enumerate(pieces.items()):
            source = f"{furniture}/{name}.png"
            pygame.image.save(piece.surface, folder / source)
            element(element(root, "tile", id=index), "image", source=source, width=piece.width, height=piece.height)
        write_xml(root, folder / f"{furniture}.tsx")


@cache
def office_kit() -> Kit:
    return Kit("", patterns(), desks() | lounge() | pantry() | fixtures() | plants() | hangings())


def _tileset(name: str, width: int, height: int, count: int, columns: int) -> ET.Element:
    return element(
        None,
        "tileset",
        version="1.8",
        name=name,
        tilewidth=width,
        tileheight=height,
        tilecount=count,
        columns=columns,
    )
