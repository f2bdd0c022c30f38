"""A person's look, with a live preview."""

import random

from engine.sim.space.floor import Facing
from engine.sim.vocab.looks import CHOICES, TWO_PIECE
from game.cast import BACKDROP, face
from game.menus.editor.draft import Entry, sketch
from game.sprites import doll
from game.ui import ROW, Box, Ui, t, theme

TURNS: tuple[Facing, ...] = ("down", "right", "up", "left")
SECONDS_A_TURN = 1.6
STEPS_A_SECOND = 6


def wardrobe(ui: Ui, column: Box, person: Entry) -> None:
    persona, look = sketch(person), person["look"]
    stage = column.cut_top(100, 8)
    face(ui, stage.cut_left(100, 6), persona, "happy" if stage.collidepoint(ui.mouse) else "neutral")
    ui.box(stage, BACKDROP, theme.CREAM.outline)
    facing = TURNS[ui.beat(1 / SECONDS_A_TURN) % len(TURNS)]
    ui.image(stage.inset(2), doll(persona.look, "walk", facing, ui.beat(STEPS_A_SECOND)))
    parts = [part for part in CHOICES if part != "bottom" or look["outfit"] not in TWO_PIECE]
    rows = column.cut_top(len(parts) * (ROW + 4) + ROW, 8)
    ui.idle(rows, persona.look, lambda rows: _choose(ui, rows, look, parts))


def _choose(ui: Ui, column: Box, look: Entry, parts: list[str]) -> None:
    for part in parts:
        choices, row = CHOICES[part], column.cut_top(ROW, 4)
        ui.label(row.cut_left(72, 4), t(f"menus.look.part.{part}"), colour="dim")
        step: int = ui.button(row.cut_right(22, 2), icon="right", id=f"{part}.next", repeats=True)
        step -= ui.button(row.cut_left(22, 2), icon="left", id=f"{part}.previous", repeats=True)
        value = choices[(choices.index(look[part]) + step) % len(choices)]
        look[part] = ui.dropdown(row, {each: t(f"menus.look.{each}") for each in choices}, value, id=part)
    if ui.button(column.cut_top(ROW, 8), t("menus.look.surprise"), icon="dice", repeats=True):
        look |= {part: random.choice(choices) for part, choices in CHOICES.items()}
