"""Rebuilds the tilesets, the office map, the sprites and the sounds."""

from pathlib import Path

from engine.folders import ROOT
from tools.art.office import office
from tools.art.sounds import write_sounds
from tools.art.sprite_sheet import write_sprites
from tools.art.tilesets import write_tilesets


def build(root: Path) -> None:
    tilesets = root / "assets" / "tilesets"
    write_tilesets(tilesets)
    (root / "maps").mkdir(exist_ok=True)
    office().write(root / "maps" / "office.tmx", tilesets)
    write_sprites(root / "assets" / "sprites")
    write_sounds(root / "assets" / "sounds")


if __name__ == "__main__":
    build(ROOT)
