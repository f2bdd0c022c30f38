"""Objects that come from templates, made whole as Tiled's Detach makes them."""

import os
import xml.etree.ElementTree as ET
from pathlib import Path

from game.maps import limits
from game.maps.documents import Documents, Missing

LARGEST_TILESET = 1 << 20  # tiles


def detach_templates(root: ET.Element, path: Path, documents: Documents) -> None:
    """An object whose template is missing stays as it is, and is refused later if it matters."""
    things = root.findall(".//object[@template]")
    limits.cap(len(things), limits.MAX_OBJECTS, "objects", "오브젝트 수")
    firsts = {_file(path, node): node.get("firstgid", "") for node in root.findall("tileset[@source]")}
    for thing in things:
        file = path.parent / thing.attrib["template"]
        try:
            template = documents.document(file, "template")
        except Missing:
            continue
        with limits.reading(file.name):
            model = template.findall("object")[0]
            inherited = dict(model.attrib)
            if "gid" in inherited:  # A template numbers its tileset's tiles for itself.
                tileset = template.findall("tileset")[0]
                if (source := _file(file, tileset)) not in firsts:  # as when the map was exported with a copy of it
                    last = max((int(node.attrib["firstgid"]) for node in root.findall("tileset")), default=0)
                    firsts[source] = str(last + LARGEST_TILESET)
                    ET.SubElement(root, "tileset", firstgid=firsts[source], source=source)
                shift = int(firsts[source]) - int(tileset.attrib["firstgid"])
                inherited["gid"] = str(int(inherited["gid"]) + shift)
        del thing.attrib["template"]
        thing.attrib = inherited | thing.attrib
        thing[:0] = model.findall("properties")  # The object's own come later, and so win.


def _file(document: Path, tileset: ET.Element) -> str:
    return os.path.normpath(document.absolute().parent / tileset.get("source", ""))
