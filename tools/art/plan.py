"""A floor plan under construction, written out as a Tiled map. Places are in tiles, nudges in pixels."""

import os
import xml.etree.ElementTree as ET
from pathlib import Path

from pygame import Rect

from engine.sim.space.floor import Facing, SeatKind, Tile
from tools.art.canvas import SHADOW_MARGIN, Canvas
from tools.art.hangings import FRAME, PANE, PANE_TOP
from tools.art.tiles import TILE
from tools.art.tilesets import COLUMNS, Kit, element, office_kit, write_xml

TILE_LAYERS = ("floor", "rugs", "walls", "edges", "collision")
OBJECT_LAYERS = ("decor", "furniture", "lights", "rooms", "seats", "door")
PICTURE_LAYERS = ("floor", "rugs", "walls", "edges", "decor", "furniture")


class Plan:
    def __init__(self, width: int, height: int, *own: Kit) -> None:
        """Every plan has the office's things. What its `own` kit calls by the same name takes their place."""
        self.width, self.height, self.kits = width, height, (office_kit(), *own)
        self._files: dict[int, str] = {}
        self._patterns: dict[str, tuple[int, Rect]] = {}
        self._pieces: dict[str, tuple[int, Canvas]] = {}
        first = 1
        for kit in self.kits:
            self._files |= {first + number: name for number, name in kit.files()}
            self._patterns |= {name: (first, place) for name, place in kit.places.items()}
            self._pieces |= {name: (first + kit.number(name), piece) for name, piece in kit.pieces.items()}
            first += len(kit)
        self._tiles: dict[str, dict[Tile, int]] = {name: {} for name in TILE_LAYERS}
        self._objects: dict[str, list[ET.Element]] = {name: [] for name in OBJECT_LAYERS}

    def paint(self, layer: str, pattern: str, x: int, y: int, w: int = 1, h: int = 1) -> None:
        """Repeat a pattern over an area. A rug is stretched instead, keeping its border."""
        first, place = self._patterns[pattern]
        for dy in range(h):
            for dx in range(w):
                column, row = dx % place.w, dy % place.h
                if layer == "rugs" and pattern.startswith("rug"):
                    column, row = (dx > 0) + (dx == w - 1), (dy > 0) + (dy == h - 1)
                self._tiles[layer][x + dx, y + dy] = (place.y + row) * COLUMNS + place.x + column + first

    def block(self, x: int, y: int, w: int = 1, h: int = 1) -> None:
        self.paint("collision", "blocked", x, y, w, h)

    def wall(self, pattern: str, x: int, y: int, w: int) -> None:
        height = self._patterns[pattern][1].h
        self.paint("walls", pattern, x, y, w, height)
        self.paint("walls", "wall_shadow", x, y + height, w)
        self.block(x, y, w, height)

    def side_wall(self, x: int, top: int, bottom: int) -> None:
        """A wall that runs towards the camera from the top of another."""
        self.paint("edges", "edge_inner", x, top, 1, bottom - top + 1)
        self.paint("edges", "edge_inner_top", x, top)
        self.paint("edges", "edge_inner_foot" if bottom == self.height - 1 else "edge_inner_end", x, bottom)
        self.block(x, top, 1, bottom - top + 1)

    def shell(self, door_x: int) -> None:
        """The floor, the outer walls, and a door two tiles wide in the bottom one."""
        right, bottom = self.width - 1, self.height - 1
        self.paint("floor", "planks", 0, 0, self.width, self.height)
        self.wall("wall_plain", 0, 0, self.width)
        self.paint("edges", "edge_bottom", 0, bottom, self.width)
        self.block(0, bottom, self.width)
        for side, x in (("left", 0), ("right", right)):
            self.paint("edges", f"edge_{side}", x, 0, 1, self.height)
            self.paint("edges", f"edge_top_{side}", x, 0)
            self.paint("edges", f"edge_bottom_{side}", x, bottom)
            self.block(x, 0, 1, self.height)
        self.paint("edges", "threshold", door_x, bottom, 2)
        del self._tiles["collision"][door_x, bottom], self._tiles["collision"][door_x + 1, bottom]
        self.hang("doormat", door_x * TILE + 1, bottom * TILE - 6)
        self._mark("door", "door", door_x, bottom)

    def hang(self, name: str, left: int, top: int) -> None:
        """Put something flat on a wall or the floor, by its pixels. A window brings its light along."""
        _, piece = self._pieces[name]
        self._picture("decor", name, left, top + piece.height)
        if name.startswith("window"):
            for x in range(left + FRAME, left + piece.width - FRAME, PANE[0] + FRAME):
                self.light("window", x, top + PANE_TOP, *PANE)

    def clock(self, left: int, top: int) -> None:
        self.hang("clock", left, top)
        self.light("clock", left, top, 13, 13)

    def place(self, name: str, x: int, y: int, w: int = 1, h: int = 1, nudge: Tile = (0, 0)) -> None:
        """Stand furniture in the middle of an area that nobody may then walk through."""
        self.block(x, y, w, h)
        self.set_down(name, x, y + h - 1, w, nudge)

    def set_down(self, name: str, x: int, y: int, w: int = 1, nudge: Tile = (0, 0)) -> None:
        left = x * TILE + (w * TILE - self._pieces[name][1].width) // 2
        self._picture("furniture", name, left + nudge[0], (y + 1) * TILE + SHADOW_MARGIN + nudge[1])

    def seat(self, kind: SeatKind, x: int, y: int, facing: Facing, piece: str = "") -> None:
        self._mark("seats", kind, x, y, facing=facing)
        if piece:
            self.set_down(piece, x, y, nudge=(0, -2 if facing == "up" else -1))

    def desk(self, name: str, x: int, y: int, chair: str, nudge: Tile = (0, 0)) -> None:
        """A desk three tiles wide, for someone who sits at (x, y)."""
        if "_up_" in name:
            self.place(name, x - 1, y - 1, 3, nudge=nudge)
            self.seat("desk", x, y, "up", f"{chair}_up")
            self.light("screen", x * TILE - 1, y * TILE - 27, 18, 9)
        else:
            lead = name == "desk_lead"
            self.place(name, x - 1, y + 1, 3, nudge=nudge)
            self.seat("lead_desk" if lead else "desk", x, y, "down", chair if lead else f"{chair}_down")
            self.light("screen", x * TILE + 2, y * TILE + 8, 12, 2)

    def room(self, kind: str, x: int, y: int, w: int, h: int, **rules: int | str) -> None:
        self._mark("rooms", kind, x, y, w, h, **rules)

    def light(self, kind: str, left: int, top: int, w: int, h: int) -> None:
        self._objects["lights"].append(element(None, "object", type=kind, x=left, y=top, width=w, height=h))

    def lamp(self, x: int, y: int, w: int, h: int) -> None:
        self.light("lamp", x * TILE, y * TILE, w * TILE, h * TILE)
        element(self._objects["lights"][-1], "ellipse")

    def write(self, path: Path, tilesets: Path) -> None:
        size = {"width": self.width, "height": self.height}
        root = element(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down", **size)
        root.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE), "infinite": "0"}
        for first, name in self._files.items():
            element(root, "tileset", firstgid=first, source=_reference(tilesets / name, path.parent))
        names = [*PICTURE_LAYERS, *(n for n in (*TILE_LAYERS, *OBJECT_LAYERS) if n not in PICTURE_LAYERS)]
        for number, name in enumerate(names, 1):
            shown = int(name in PICTURE_LAYERS)
            if name in self._tiles:
                layer = element(root, "layer", id=number, name=name, visible=shown, **size)
                element(layer, "data", encoding="csv").text = self._csv(self._tiles[name])
            else:
                element(root, "objectgroup", id=number, name=name, visible=shown).extend(self._objects[name])
        objects = list(root.iter("object"))
        for number, thing in enumerate(objects, 1):
            thing.attrib = {"id": str(number)} | thing.attrib
        root.attrib |= {"nextlayerid": str(len(names) + 1), "nextobjectid": str(len(objects) + 1)}
        write_xml(root, path)

    def _csv(self, tiles: dict[Tile, int]) -> str:
        rows = (",".join(str(tiles.get((x, y), 0)) for x in range(self.width)) for y in range(self.height))
        return "\n" + ",\n".join(rows) + "\n"

    def _picture(self, layer: str, name: str, left: int, bottom: int) -> None:
        gid, piece = self._pieces[name]
        self._objects[layer].append(
            element(None, "object", gid=gid, x=left, y=bottom, width=piece.width, height=piece.height)
        )

    def _mark(self, layer: str, kind: str, x: int, y: int, w: int = 1, h: int = 1, **rules: int | str) -> None:
        thing = element(None, "object", type=kind, x=x * TILE, y=y * TILE, width=w * TILE, height=h * TILE)
        if rules:
            properties = element(thing, "properties")
            for name, value in rules.items():
                kind_of_value = "int" if isinstance(value, int) else "string"
                element(properties, "property", name=name, type=kind_of_value, value=value)
        self._objects[layer].append(thing)


def _reference(file: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:  # Windows has no relative path between two drives.
        return file.resolve().as_posix()
