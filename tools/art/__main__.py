"""Rebuilds the tilesets, the maps, the sprites and the sounds."""

from pathlib import Path

from engine.folders import ROOT
from tools.art.hospital.layout import hospital
from tools.art.office import office
from tools.art.school.layout import school
from tools.art.sounds import write_sounds
from tools.art.sprite_sheet import write_sprites


def build(root: Path) -> None:
    tilesets = root / "assets" / "tilesets"
    (root / "maps").mkdir(exist_ok=True)
    for name, plan in {"office": office(), "school": school(), "hospital": hospital()}.items():
        plan.kits[-1].write(tilesets)
        plan.write(root / "maps" / f"{name}.tmx", tilesets)
    write_sprites(root / "assets" / "sprites")
    write_sounds(root / "assets" / "sounds")


if __name__ == "__main__":
    build(ROOT)
