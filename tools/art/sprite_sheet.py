"""Packs every doll part, portrait part and mark into one sheet, with an index and the dyes."""

import json
from pathlib import Path

import pygame

from tools.art import palette
from tools.art.busts import busts
from tools.art.canvas import Canvas
from tools.art.doll_bodies import bodies
from tools.art.doll_heads import heads
from tools.art.marks import icon, marks
from tools.art.props import props

WIDTH = 512


def write_sprites(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    parts = busts() | heads() | bodies() | marks() | props()
    places: dict[str, tuple[int, int, int, int]] = {}
    x = y = bottom = 0
    for name, part in parts.items():
        if x + part.width > WIDTH:
            x, y = 0, bottom
        places[name] = (x, y, part.width, part.height)
        x, bottom = x + part.width, max(bottom, y + part.height)
    sheet = Canvas(WIDTH, bottom)
    for name, part in parts.items():
        sheet.put(part, *places[name][:2])
    pygame.image.save(sheet.surface, folder / "parts.png")
    pygame.image.save(icon().surface, folder / "icon.png")

    ramps = {"skin": palette.SKIN, "hair": palette.HAIR, "top": palette.CLOTHES, "bottom": palette.CLOTHES}
    dyes = {slot: {"stand_in": palette.STAND_INS[slot], **choices} for slot, choices in ramps.items()}
    index = json.dumps({"dyes": dyes, "parts": places}).replace('], "', '],\n"')
    (folder / "parts.json").write_bytes(f"{index}\n".encode())
