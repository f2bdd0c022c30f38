"""Maps with mistakes in them, and files that are past the limits."""

import base64
import copy
import struct
import tracemalloc
import unicodedata
import xml.etree.ElementTree as ET
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.sim.base.text import BadInput
from game.maps import OFFICE_MAP, Scenery, check_map, limits, load_floor, read_map
from game.running import Request, Running

BUNDLE = read_map(OFFICE_MAP)


def problems(path):
    return "\n".join(problem.en for problem in check_map(path))


def test_check_lists_a_missing_image_a_missing_room_and_a_walled_in_desk_at_once(draft):
    (draft.tilesets / "furniture" / "sofa.png").unlink()
    draft.layer("rooms").remove(draft.thing("pantry"))
    walls = draft.tiles("collision")
    for x, y in ((14, 8), (16, 8), (15, 7)):
        walls[y * 30 + x] = 1
    draft.set_tiles("collision", walls)
    image, room, desk = check_map(draft.save())
    assert "sofa.png is missing" in image.en
    assert "no pantry" in room.en and "탕비실" in room.ko
    assert "desk at tile (15, 8) cannot be reached" in desk.en


def test_a_map_made_for_another_game_is_told_all_that_it_lacks(tmp_path):
    (path := tmp_path / "village.tmx").write_text(
        """<map width="2" height="1" tilewidth="32" tileheight="32">
        <tileset firstgid="1"><image source="grass.png"/></tileset>
        <layer name="Ground"><data encoding="csv">1,1</data></layer></map>""",
        encoding="utf-8",
    )
    for lack in ("grass.png", "'collision'", "no lounge", "no toilet", "2 desks", "one door"):
        assert lack in problems(path)
    with pytest.raises(BadInput) as refusal:
        Running(Request(map=path))
    assert all(problem.ko in refusal.value.message.ko for problem in check_map(path))


def test_many_slips_of_one_kind_do_not_bury_the_missing_door(draft):
    draft.layer("door").clear()
    for seat in draft.layer("seats"):
        seat.set("type", "stool")
    found = problems(draft.save())
    assert "more like these" in found and "one door" in found
    assert found.count("'stool'") == limits.MAX_LISTED


def set_property(thing, name, **attributes):
    thing.find(f"properties/property[@name='{name}']").attrib.update(attributes)


SLIPS = {
    "Use one of: desk, lead_desk": lambda d: d.thing("desk").set("type", "dsek"),
    "Use one of: up, down": lambda d: set_property(d.thing("desk"), "facing", value="north"),
    "Did you mean 'capacity'": lambda d: d.thing("pantry")[0][0].set("name", "capacty"),
    "whole number": lambda d: set_property(d.thing("pantry"), "capacity", value="0"),
    "such as 11:30": lambda d: set_property(d.thing("lounge"), "opens", value="noon"),
    "earlier than closes": lambda d: set_property(d.thing("lounge"), "opens", value="21:00"),
    "Did you mean 'pantry'": lambda d: d.thing("pantry").set("type", "pantyr"),
    "Two seats share": lambda d: d.layer("seats").append(copy.deepcopy(d.thing("desk"))),
    "blocked or off the map": lambda d: d.thing("door").set("x", "-50"),
    "one door": lambda d: d.layer("door").clear(),
    "no place for anyone": lambda d: d.thing("toilet").set("y", "0") or d.thing("toilet").set("height", "16"),
    "600 tiles": lambda d: d.set_tiles("floor", [1] * 599),
}


@pytest.mark.parametrize("message", SLIPS)
def test_a_slip_is_named_with_its_fix(message, draft):
    SLIPS[message](draft)
    assert message in problems(draft.save())
    with pytest.raises(BadInput, match=message):
        load_floor(read_map(draft.path))


def test_names_may_be_typed_loosely_and_collision_drawn_as_rectangles(draft):
    draft.thing("lead_desk").set("type", " Lead Desk ")
    draft.thing("pantry").set("type", "탕비실")
    draft.thing("meeting").set("type", "Meeting Room")
    draft.layer("seats").set("name", "Seat")
    extra = ET.SubElement(draft.root, "objectgroup", name="Collisions")
    ET.SubElement(extra, "object", x="145", y="190", width="15", height="33")
    floor, shipped = load_floor(read_map(draft.save())), load_floor(BUNDLE)
    assert (floor.seats, floor.rooms) == (shipped.seats, shipped.rooms)
    assert floor.blocked - shipped.blocked == {(9, 12), (9, 13)}


def test_a_korean_file_name_spelt_the_mac_way_is_found(draft):
    (draft.tilesets / "building.png").rename(draft.tilesets / "건물.png")
    draft.edit_tileset("building.tsx", "building.png", unicodedata.normalize("NFD", "건물.png"))
    assert check_map(draft.save()) == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "damaged"),
        (b"\xff\xfe\0", "damaged"),
        (b'{"width": 3}', "not a Tiled map"),
        (b'{"layers": [3]}', "damaged"),
        (b'{"layers": [{"type": "tilelayer", "data": [1,', "damaged"),
        (b"<html/>", "not a Tiled map"),
    ],
)
def test_a_file_that_is_no_map_is_named_as_such(content, message, tmp_path):
    (path := tmp_path / "map.tmx").write_bytes(content)
    assert message in problems(path)
    assert "missing" in problems(tmp_path)


def swelling_layer(draft):
    packer = zlib.compressobj(1)
    packed = b"".join(packer.compress(bytes(1 << 20)) for _ in range(100)) + packer.flush()
    data = draft.layer("floor").find("data")
    data.attrib, data.text = {"encoding": "base64", "compression": "zlib"}, base64.b64encode(packed).decode()
    draft.save()


def swelling_entities(draft):
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    draft.path.write_text(f'<!DOCTYPE map [<!ENTITY e0 "ha">{laughs}]><map>&e9;</map>', encoding="utf-8")


def swelling_image(draft):
    (draft.tilesets / "building.png").write_bytes(limits.PNG_START + struct.pack(">II", 50_000, 50_000))
    draft.save()


def swelling_chunk(draft):
    draft.root.set("infinite", "1")
    ET.SubElement(draft.layer("floor").find("data"), "chunk", x="0", y="0", width="90000", height="90000")
    draft.save()


def swelling_template(draft):
    draft.path.with_name("a.tx").write_text(f'<template><object name="{"a" * 100_000}"/></template>', encoding="utf-8")
    draft.layer("decor").extend(ET.Element("object", template="a.tx") for _ in range(4000))
    draft.save()


TOO_BIG = {
    "600 tiles": swelling_layer,
    "XML entities": swelling_entities,
    "image pixels": swelling_image,
    "tiles a side": lambda d: (d.root.set("width", "100000"), d.save()),
    "32 layers": lambda d: (d.root.extend([ET.Element("objectgroup")] * 40), d.save()),
    "5,000 objects": lambda d: (d.layer("decor").extend([ET.Element("object")] * 5000), d.save()),
    "nesting": lambda d: d.path.write_bytes(b"<map>" + b"<group>" * 100_000),
    "XML elements": lambda d: d.path.write_bytes(b"<map>" + b"<a/>" * 1_000_000),
    "JSON values": lambda d: d.path.write_bytes(b'{"layers": [' + b"[]," * 2_000_000 + b"[]]}"),
    "JSON lists": lambda d: d.path.write_bytes(b'{"layers": ' + b"[" * 100_000),
    "levels of nesting": lambda d: d.path.write_bytes(b'{"layers": ' + b"[" * 20_000),
    "tiles in a layer": swelling_chunk,
    "pixels drawn": lambda d: (d.layer("decor")[0].attrib.update(width="90000", height="90000"), d.save()),
    "bytes in all": swelling_template,
    "bytes in a file": lambda d: d.path.write_bytes(bytes(limits.MAX_FILE + 1)),
}


@pytest.mark.parametrize("message", TOO_BIG)
def test_a_file_past_a_limit_is_refused_before_it_fills_memory(message, draft):
    TOO_BIG[message](draft)
    tracemalloc.start()
    found = problems(draft.path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert message in found
    assert peak < 32 * limits.MEGABYTE


def test_a_bundle_from_a_save_never_touches_the_disk(draft):
    real_file, elsewhere = draft.tilesets / "building.png", draft.folder / "escaped.png"
    pointing_out = BUNDLE["map.tmx"].replace(b'"0.png"', f'"{real_file.as_posix()}"'.encode())
    with pytest.raises(BadInput, match="images is damaged"):
        Scenery(BUNDLE | {"map.tmx": pointing_out, str(elsewhere): BUNDLE["0.png"]})
    assert not elsewhere.exists()


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_any_mangled_attribute_gives_an_office_or_a_message(data):
    root = ET.fromstring(BUNDLE["map.tmx"])
    tag = data.draw(st.sampled_from(sorted({node.tag for node in root.iter() if node.attrib})))
    node = data.draw(st.sampled_from(list(root.iter(tag))))
    name = data.draw(st.sampled_from(sorted(node.attrib)))
    value = data.draw(st.sampled_from([None, "", "0", "-7", "1.5", "nan", "inf", "9" * 30, "책상"]))
    node.attrib.pop(name) if value is None else node.set(name, value)
    bundle = BUNDLE | {"map.tmx": ET.tostring(root)}
    try:
        assert Scenery(bundle).light(20 * 60).shade.size == (480, 320)
        assert load_floor(bundle).width == 30
    except BadInput as error:
        assert error.message.en and error.message.ko
