import os
import shutil
import subprocess
import xml.etree.ElementTree as ET

import pygame
import pytest

from engine.folders import ASSETS
from game.maps import OFFICE_MAP, Scenery, read_map
from game.maps.picture import BACKDROP
from tests.patience import PATIENCE

HEADLESS = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}


class Draft:
    """A player's copy of the office, open for editing, in a folder with a Korean name."""

    def __init__(self, folder):
        self.folder = folder
        others = shutil.ignore_patterns("school_*", "hospital_*")
        self.tilesets = shutil.copytree(ASSETS / "tilesets", folder / "assets" / "tilesets", ignore=others)
        (folder / "내 맵").mkdir()
        self.path = folder / "내 맵" / "우리 사무실.tmx"
        self.root = ET.parse(OFFICE_MAP).getroot()

    def layer(self, name):
        return self.root.find(f".//*[@name='{name}'][@id]")

    def thing(self, kind):
        return self.root.find(f".//object[@type='{kind}']")

    def tiles(self, name):
        return [int(gid) for gid in self.layer(name).find("data").text.split(",")]

    def set_tiles(self, name, gids):
        self.layer(name).find("data").text = ",".join(map(str, gids))

    def group(self, *names, **attributes):
        group = ET.Element("group", attributes, name="group")
        self.root.insert(list(self.root).index(self.layer(names[0])), group)
        for layer in [self.layer(name) for name in names]:
            self.root.remove(layer)
            group.append(layer)

    def edit_tileset(self, name, old, new):
        file = self.tilesets / name
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new, 1), encoding="utf-8")

    def enlarge(self, times):
        """The same office on tiles of `16 * times` pixels."""
        for file in self.tilesets.rglob("*.png"):
            pygame.image.save(pygame.transform.scale_by(pygame.image.load(file), times), file)
        sets = {file: ET.parse(file) for file in self.tilesets.glob("*.tsx")}
        for node in (node for root in (self.root, *sets.values()) for node in root.iter()):
            sizes = ("x", "y", "width", "height") if node.tag in ("object", "image") else ("tilewidth", "tileheight")
            node.attrib |= {name: str(int(node.get(name)) * times) for name in sizes if name in node.attrib}
        for file, tree in sets.items():
            tree.write(file)

    def save(self):
        ET.ElementTree(self.root).write(self.path, encoding="utf-8")
        return self.path


@pytest.fixture
def draft(tmp_path):
    return Draft(tmp_path / "바탕 화면")


@pytest.fixture
def export():
    """Has Tiled itself save a map or a tileset as JSON."""
    if not shutil.which("tiled"):
        pytest.skip("Tiled is not installed")

    def run(path, suffix, *flags):
        kind, out = "tileset" if path.suffix == ".tsx" else "map", path.with_suffix(suffix)
        subprocess.run(
            ["tiled", *flags, f"--export-{kind}", "json", path, out], env=HEADLESS, check=True, timeout=PATIENCE
        )
        return out

    return run


@pytest.fixture
def differences(tmp_path):
    """The most that our picture of a map differs from Tiled's own, in levels out of 255."""
    if not shutil.which("tmxrasterizer"):
        pytest.skip("Tiled's tmxrasterizer is not installed")

    def measure(path):
        out = tmp_path / "tiled.png"
        subprocess.run(["tmxrasterizer", "--no-smoothing", path, out], env=HEADLESS, check=True, timeout=PATIENCE)
        scenery = Scenery(read_map(path))
        ours = scenery.ground.copy()
        ours.blits((prop.image, prop.pos) for prop in scenery.props)
        if detail := scenery.detail():
            ours = detail.whole
        theirs = pygame.Surface(ours.size)
        theirs.fill(BACKDROP)
        # Tiled grows its picture by the layers' offsets, which in these tests are never negative.
        theirs.blit(pygame.image.load(out))
        return abs(pygame.surfarray.array3d(ours).astype(int) - pygame.surfarray.array3d(theirs)).max()

    return measure
