"""Whatever a player does in Tiled is drawn as Tiled draws it, or refused by name."""

import base64
import gzip
import json
import struct
import xml.etree.ElementTree as ET
import zlib

import pygame
import pytest

from engine.sim.base.text import BadInput
from game.maps import OFFICE_MAP, Scenery, check_map, load_floor, read_map

FLOOR = load_floor(read_map(OFFICE_MAP))


def picture(bundle):
    return pygame.image.tobytes(Scenery(bundle).ground, "RGB")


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


def xml_tile_data(draft):
    gids, data = draft.tiles("walls"), draft.layer("walls").find("data")
    data.clear()
    data.extend(ET.Element("tile", {"gid": str(gid)} if gid else {}) for gid in gids)


def animation(draft):
    frames = '<frame tileid="3" duration="100"/><frame tileid="0" duration="100"/>'
    draft.edit_tileset("furniture.tsx", "</tile>", f"<animation>{frames}</animation></tile>")


def resized_objects(draft):
    for index, thing in enumerate(draft.layer("furniture")):
        thing.set("width", str(int(thing.get("width")) * (1 + index % 2)))
        thing.set("height", str(int(thing.get("height")) * (1 + index % 3)))


def object_alignment(draft):
    draft.edit_tileset("furniture.tsx", " columns=", ' objectalignment="topright" columns=')


def templates(draft):
    piece, seat = draft.layer("furniture")[0], draft.thing("desk")
    gid = int(piece.attrib.pop("gid")) - 120
    (draft.tilesets / "piece.tx").write_text(
        f'<template><tileset firstgid="1" source="furniture.tsx"/><object gid="{gid}"/></template>', encoding="utf-8"
    )
    (draft.tilesets / "seat.tx").write_text(
        f"""<template><object type="{seat.attrib.pop("type")}">
        <properties><property name="facing" value="left"/></properties></object></template>""",
        encoding="utf-8",
    )
    piece.set("template", "../assets/tilesets/piece.tx")
    seat.set("template", "../assets/tilesets/seat.tx")


def infinite(draft):
    """Drawn around the origin, in chunks of 16 tiles."""
    draft.root.set("infinite", "1")
    for layer in draft.root.findall("layer"):
        gids, data = draft.tiles(layer.get("name")), layer.find("data")
        data.text = ""
        for left, top in ((0, 0), (16, 0), (0, 16), (16, 16)):
            tiles = ((x, y) for y in range(top, top + 16) for x in range(left, left + 16))
            chunk = ET.SubElement(data, "chunk", x=str(left - 16), y=str(top - 16), width="16", height="16")
            chunk.text = ",".join(str(gids[y * 30 + x] if x < 30 and y < 20 else 0) for x, y in tiles)
    for thing in draft.root.iter("object"):
        thing.attrib |= {axis: str(int(thing.get(axis)) - 256) for axis in "xy"}


DRAWN = [
    *(xml_tile_data, animation, resized_objects, object_alignment, infinite),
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


@pytest.mark.parametrize("edit", [encodings, offsets, image_layer, margin_and_spacing, animation, templates, infinite])
def test_tileds_json_gives_the_same_office(edit, draft, export):
    edit(draft)
    as_xml, as_json = read_map(draft.save()), read_map(export(draft.path, ".tmj", "--embed-tilesets"))
    assert load_floor(as_json) == FLOOR
    assert picture(as_json) == picture(as_xml)


def test_objects_from_templates_are_as_if_they_were_detached(draft):
    templates(draft)
    assert load_floor(read_map(draft.save())) == FLOOR
    assert picture(read_map(draft.path)) == picture(read_map(OFFICE_MAP))


def test_a_map_of_either_format_may_have_tilesets_of_the_other(draft, export):
    export(draft.tilesets / "building.tsx", ".tsj")
    draft.root.find("tileset").set("source", "../assets/tilesets/building.tsj")
    for path in (draft.save(), export(draft.path, ".json")):
        assert picture(read_map(path)) == picture(read_map(OFFICE_MAP))


def test_a_layer_inherits_its_groups_opacity(draft, differences):
    draft.layer("furniture").set("opacity", "0.8")
    draft.group("decor", "furniture", opacity="0.6")
    assert differences(draft.save()) <= 2


REFUSED = {
    "zstd": lambda d: d.layer("floor").find("data").attrib.update(encoding="base64", compression="zstd"),
    "fractional offset": lambda d: d.group("rugs", offsetx="0.5"),
    "template": lambda d: d.thing("desk").set("template", "desk.tx"),
    "tint": lambda d: d.layer("rugs").set("tintcolor", "#ff0000"),
    "rotation": lambda d: d.layer("furniture")[0].set("rotation", "90"),
    "isometric": lambda d: d.root.set("orientation", "isometric"),
    "tile size": lambda d: d.root.set("tileheight", "32"),
    "blend mode": lambda d: d.layer("rugs").set("mode", "multiply"),
    "own opacity": lambda d: d.layer("furniture")[0].set("opacity", "0.5"),
    "repeats": lambda d: (image_layer(d), d.root.find("imagelayer").set("repeatx", "1")),
    "stretched": lambda d: d.edit_tileset("furniture.tsx", " columns=", ' tilerendersize="grid" columns='),
    "window, lamp, screen": lambda d: d.thing("lamp").set("type", "lmap"),
    "no tileset has": lambda d: d.set_tiles("rugs", [9999] * 600),
    "not a Tiled tileset": lambda d: (d.tilesets / "building.tsx").write_text("{}", encoding="utf-8"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_feature_that_cannot_be_drawn_is_refused_by_name(name, draft):
    REFUSED[name](draft)
    assert name in check_map(draft.save())[0].en
    with pytest.raises(BadInput, match=name) as refusal:
        Scenery(read_map(draft.path))
    assert "주세요" in refusal.value.message.ko


def own_layer(draft, tag="objectgroup", **attributes):
    return ET.SubElement(draft.root, tag, attributes, name="mine")


def unused_tileset(draft, *inside, **attributes):
    tileset = ET.Element("tileset", attributes, firstgid="9000")
    tileset.extend(map(ET.fromstring, inside))
    draft.root.insert(2, tileset)


NEVER_DRAWN = {
    "a rotated note": lambda d: ET.SubElement(own_layer(d), "object", width="40", rotation="30", opacity="0.5"),
    "a tinted layer of notes": lambda d: ET.SubElement(own_layer(d, tintcolor="#ff0000", offsetx="0.5"), "object"),
    "a hidden rotated piece": lambda d: ET.SubElement(own_layer(d), "object", gid="125", rotation="9", visible="0"),
    "a hidden template": lambda d: ET.SubElement(own_layer(d, visible="0"), "object", template="gone.tx"),
    "a hidden zstd layer": lambda d: ET.SubElement(own_layer(d, "layer", visible="0"), "data", compression="zstd"),
    "a hidden sketch": lambda d: ET.SubElement(
        own_layer(d, "imagelayer", opacity="0", repeatx="1"), "image", source="a.jpg"
    ),
    "an empty image layer": lambda d: ET.SubElement(own_layer(d, "imagelayer"), "image", source=""),
    "a tinted collision layer": lambda d: d.layer("collision").attrib.update(tintcolor="#ff0000", mode="multiply"),
    "a missing tileset": lambda d: unused_tileset(d, source=":/automap-tiles.tsx"),
    "a missing image": lambda d: unused_tileset(d, '<image source="gone.png"/>', tilerendersize="grid"),
    "a note among the lights": lambda d: ET.SubElement(d.layer("lights"), "object"),
    "a room of one's own": lambda d: ET.SubElement(d.layer("rooms"), "object", type="garden", width="16", height="16"),
}


@pytest.mark.parametrize("name", NEVER_DRAWN)
def test_what_is_never_drawn_changes_nothing(name, draft):
    NEVER_DRAWN[name](draft)
    assert check_map(draft.save()) == []
    assert load_floor(read_map(draft.path)) == FLOOR
    assert picture(read_map(draft.path)) == picture(read_map(OFFICE_MAP))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_map_may_have_been_through_notepad(draft, encoding):
    draft.layer("floor").set("class", "바닥")
    text = '<?xml version="1.0" encoding="UTF-8"?>' + draft.save().read_text(encoding="utf-8")
    as_tiled_wrote_it = read_map(draft.path)
    draft.path.write_text(text, encoding=encoding)
    assert read_map(draft.path) == as_tiled_wrote_it


def test_whole_numbers_in_json_may_be_written_with_a_point(draft, export):
    path = export(draft.save(), ".tmj", "--embed-tilesets")
    path.write_text(json.dumps(json.loads(path.read_text("utf-8"), parse_int=float)), "utf-8")
    assert load_floor(read_map(path)) == FLOOR
