"""Whatever a player does in Tiled is drawn as Tiled draws it, or refused by name."""

import base64
import gzip
import struct
import xml.etree.ElementTree as ET
import zlib

import pygame
import pytest

from engine.sim.base.text import BadInput
from game.maps import OFFICE_MAP, Scenery, check_map, load_floor, read_map

FLOOR = load_floor(read_map(OFFICE_MAP))


def encodings(draft):
    for name, how, pack in (
        ("floor", "", bytes),
        ("walls", "zlib", zlib.compress),
        ("collision", "gzip", gzip.compress),
    ):
        packed = pack(struct.pack("<600I", *draft.tiles(name)))
        data = draft.layer(name).find("data")
        data.text = base64.b64encode(packed).decode()
        data.attrib = {"encoding": "base64"} | ({"compression": how} if how else {})


def flips(draft):
    draft.set_tiles("walls", [gid and gid | index % 8 << 29 for index, gid in enumerate(draft.tiles("walls"))])
    for index, thing in enumerate(draft.layer("furniture")):
        thing.set("gid", str(int(thing.get("gid")) | index % 4 << 30))


def big_tiles_in_a_tile_layer(draft):
    gids = draft.tiles("edges")
    for flip in range(8):
        gids[30 * 12 + 3 + flip * 2] = int(draft.layer("furniture")[0].get("gid")) | flip << 29
    draft.set_tiles("edges", gids)
    draft.root.set("renderorder", "left-up")


def offsets(draft):
    draft.layer("decor").set("offsetx", "3")
    draft.group("decor", "furniture", offsetx="5", offsety="7")
    draft.edit_tileset("furniture.tsx", "<tile ", '<tileoffset x="2" y="-3"/><tile ')


def hidden_things(draft):
    draft.group("rugs", "walls", visible="0")
    draft.layer("furniture")[0].set("visible", "0")


def tiles_over_objects(draft):
    rugs = draft.layer("rugs")
    draft.root.remove(rugs)
    draft.root.append(rugs)
    draft.layer("furniture").set("draworder", "index")


def dragged_without_snapping(draft):
    for index, thing in enumerate(draft.layer("furniture")):
        thing.set("x", str(int(thing.get("x")) + (0.25, 0.75, 0.3333)[index % 3]))
        thing.set("y", str(int(thing.get("y")) + (0.6667, 0.125)[index % 2]))


def image_layer(draft):
    layer = ET.SubElement(draft.root, "imagelayer", name="poster", offsetx="200", offsety="90")
    ET.SubElement(layer, "image", source="../assets/tilesets/furniture/logo.png", trans="3a4884")


def image_with_no_size(draft):
    draft.edit_tileset("building.tsx", ' width="192" height="160"', "")


def margin_and_spacing(draft):
    sheet = pygame.image.load(draft.tilesets / "building.png")
    spaced = pygame.Surface((12 * 18 + 4, 10 * 18 + 4), pygame.SRCALPHA)
    spaced.blits((sheet, (3 + x * 18, 3 + y * 18), (x * 16, y * 16, 16, 16)) for x in range(12) for y in range(10))
    pygame.image.save(spaced, draft.tilesets / "타일 그림.png")
    draft.edit_tileset("building.tsx", '"building.png" width="192" height="160"', '"타일 그림.png"')
    draft.edit_tileset("building.tsx", " columns=", ' margin="3" spacing="2" columns=')


def classes_and_own_properties(draft):
    for thing in draft.root.iterfind(".//object[@type]"):
        thing.set("class", thing.attrib.pop("type"))
    properties = draft.layer("seats")[0].find("properties")
    ET.SubElement(properties, "property", name="name", value="mine")
    ET.SubElement(properties, "property", name="type", value="comfy")
    ET.SubElement(properties, "property", name="owner", type="class", propertytype="Person")


DRAWN = [
    *(encodings, flips, big_tiles_in_a_tile_layer, offsets, hidden_things, tiles_over_objects),
    *(
        dragged_without_snapping,
        image_layer,
        image_with_no_size,
        margin_and_spacing,
        classes_and_own_properties,
    ),
]


@pytest.mark.parametrize("name", ["office", "school", "hospital"])
def test_a_shipped_map_matches_tiled_pixel_for_pixel(name, differences):
    assert differences(OFFICE_MAP.with_stem(name)) == 0


@pytest.mark.parametrize("edit", DRAWN)
def test_an_edit_is_drawn_as_tiled_draws_it(edit, draft, differences):
    edit(draft)
    assert differences(draft.save()) == 0


@pytest.mark.parametrize("edit", DRAWN)
def test_an_edit_to_looks_or_format_leaves_the_floor_alone(edit, draft):
    edit(draft)
    assert load_floor(read_map(draft.save())) == FLOOR


def test_a_layer_inherits_its_groups_opacity(draft, differences):
    draft.layer("furniture").set("opacity", "0.8")
    draft.group("decor", "furniture", opacity="0.6")
    assert differences(draft.save()) <= 2


REFUSED = {
    "zstd": lambda d: d.layer("floor").find("data").attrib.update(encoding="base64", compression="zstd"),
    "infinite": lambda d: d.root.set("infinite", "1"),
    "XML tile data": lambda d: d.layer("floor").find("data").attrib.clear(),
    "fractional offset": lambda d: d.group("rugs", offsetx="0.5"),
    "template": lambda d: d.thing("desk").set("template", "desk.tx"),
    "tint": lambda d: d.layer("rugs").set("tintcolor", "#ff0000"),
    "animation": lambda d: d.edit_tileset("furniture.tsx", "</tile>", "<animation/></tile>"),
    "rotation": lambda d: d.layer("furniture")[0].set("rotation", "90"),
    "resized": lambda d: d.layer("furniture")[0].set("width", "99"),
    "isometric": lambda d: d.root.set("orientation", "isometric"),
    "tile size": lambda d: d.root.set("tileheight", "32"),
    "blend mode": lambda d: d.layer("rugs").set("mode", "multiply"),
    "own opacity": lambda d: d.layer("furniture")[0].set("opacity", "0.5"),
    "repeats": lambda d: ET.SubElement(d.root, "imagelayer", repeatx="1"),
    "alignment": lambda d: d.edit_tileset("furniture.tsx", " columns=", ' objectalignment="top" columns='),
    "stretched": lambda d: d.edit_tileset("furniture.tsx", " columns=", ' tilerendersize="grid" columns='),
    "window, lamp, screen": lambda d: d.thing("lamp").set("type", "lmap"),
    "no tileset has": lambda d: d.set_tiles("rugs", [9999] * 600),
    "JSON": lambda d: (d.tilesets / "building.tsx").write_text("{}", encoding="utf-8"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_feature_that_cannot_be_drawn_is_refused_by_name(name, draft):
    REFUSED[name](draft)
    assert name in check_map(draft.save())[0].en
    with pytest.raises(BadInput, match=name) as refusal:
        Scenery(read_map(draft.path))
    assert "주세요" in refusal.value.message.ko


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_map_may_have_been_through_notepad(draft, encoding):
    draft.layer("floor").set("class", "바닥")
    text = '<?xml version="1.0" encoding="UTF-8"?>' + draft.save().read_text(encoding="utf-8")
    as_tiled_wrote_it = read_map(draft.path)
    draft.path.write_text(text, encoding=encoding)
    assert read_map(draft.path) == as_tiled_wrote_it
