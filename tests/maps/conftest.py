import os
import shutil
import subprocess
import xml.etree.ElementTree as ET

import pygame
import pytest

from engine.folders import ASSETS
from game.maps import OFFICE_MAP, Scenery, read_map
from game.maps.picture import BACKDROP


class Draft:
    """A player's copy of the office, open for editing, in a folder with a Korean name."""

    def __init__(self, folder):
        self.folder = folder
        self.tilesets = shutil.copytree(ASSETS / "tilesets", folder / "assets" / "tilesets")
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

    def save(self):
        ET.ElementTree(self.root).write(self.path, encoding="utf-8")
        return self.path


@pytest.fixture
def draft(tmp_path):
    return Draft(tmp_path / "바탕 화면")


@pytest.fixture
def differences(tmp_path):
    """The most that our picture of a map differs from Tiled's own, in levels out of 255."""
    if not shutil.which("tmxrasterizer"):
        pytest.skip("Tiled's tmxrasterizer is not installed")

    def measure(path):
        out = tmp_path / "tiled.png"
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
        subprocess.run(["tmxrasterizer", "--no-smoothing", path, out], env=environment, check=True, timeout=60)
        scenery = Scenery(read_map(path))
        ours = scenery.ground.copy()
        ours.blits((prop.image, prop.pos) for prop in scenery.props)
        theirs = pygame.Surface(scenery.size)
        theirs.fill(BACKDROP)
        # Tiled grows its picture by the layers' offsets, which in these tests are never negative.
        theirs.blit(pygame.image.load(out))
        return abs(pygame.surfarray.array3d(ours).astype(int) - pygame.surfarray.array3d(theirs)).max()

    return measure
