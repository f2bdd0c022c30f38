"""The foot of a big moment: two large portraits, the words between them, and above those the rest of the team."""

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from engine.sim.vocab.looks import Look
from game.sprites import mark, portrait
from game.ui import RGB, Box, Style, Ui, t, theme
from game.ui.theme import Ramp
from game.watch.moments.playback import Playback
from game.watch.moments.posing import part_of
from game.watch.papers import PAPERS

HEIGHT = 132
_CARD = (38, 37)  # in the portrait's own pixels
_BUST = 32
_RAYS, _TURNS = 12, 6
_NAME, _MARGIN = 26, 10
_TEAM, _TAG = 72, 14


def draw(ui: Ui, view: Box, playback: Playback, two: list[str]) -> None:
    """`two` are the large ones, from left to right."""
    shot, colours = playback.shot, playback.tableau.colours
    zoom = min(6, view.w // 160, view.h // 110)
    band = Box(view).cut_bottom(HEIGHT)
    ui.box(band.inflate(4, 0), theme.INK)
    ui.fill(Rect(band.topleft, (band.w, 2)), colours.base)
    row = band.inset(_MARGIN)
    for who, cut in zip(two, (row.cut_left, row.cut_right), strict=False):
        _card(ui, cut(_CARD[0] * zoom, _MARGIN), playback, who, zoom)
    team = shot.cast[2:][: row.w // _TEAM]
    for index, who in enumerate(team):
        left = row.centerx + (2 * index - len(team)) * _TEAM // 2
        _small_card(ui, Box(left + 2, band.top + 6 - 2 * _BUST - _TAG, _TEAM - 4, 2 * _BUST + _TAG), playback, who)
    if playback.shot_age >= 0:
        _words(ui, row, playback, two[0])


def _card(ui: Ui, column: Box, playback: Playback, who: str, zoom: int) -> None:
    shot, colours, actor = playback.shot, playback.tableau.colours, playback.moment.actors[who]
    part, lit = part_of(who, shot, playback.tableau), shot.speaker in (who, None)
    plate = column.cut_bottom(_NAME)
    card = Box(plate.x, plate.y - _CARD[1] * zoom, plate.w, _CARD[1] * zoom)
    ui.box(card.union(plate).inflate(6, 6), colours.light if lit else theme.PLUM.base, theme.INK)
    with ui.clip(card):
        ui.image(card, _rays(colours, int(playback.age * 8) % _TURNS if lit else None), zoom, fill=True)
        nods = who == shot.speaker and playback.shot_age < 1 and int(playback.shot_age * 7) % 2
        bust = Box(card).cut_bottom(_BUST * zoom).move(0, zoom * nods)
        ui.image(bust, portrait(actor.look, part.face), zoom, fill=True)
    if part.mark:
        corner = Box(0, 0, 12 * zoom, 12 * zoom).move_to(center=(card.right - 5 * zoom, card.top + 4 * zoom))
        ui.image(corner.move(0, zoom * (int(playback.age * 3) % 2)), mark(part.mark), zoom - 1)
    ui.box(plate, colours.outline if lit else theme.FRAME)
    ui.label(plate, actor.name, "heading", "text" if lit else "dim", "centre")


def _small_card(ui: Ui, card: Box, playback: Playback, who: str) -> None:
    """Framed and named, or it would pass for someone in the room."""
    shot, colours, actor = playback.shot, playback.tableau.colours, playback.moment.actors[who]
    part, lit = part_of(who, shot, playback.tableau), who == shot.speaker
    hop = 2 * (part.pose == "cheer" and int(playback.age * 4 + shot.cast.index(who)) % 2)
    plate = card.cut_bottom(_TAG)
    picture = _framed(actor.look, part.face, colours.base if lit else colours.outline, colours.light, hop)
    ui.image(card, picture, 2, fill=True)
    ui.tag(plate, actor.name, colours.light if lit else theme.FRAME)


@lru_cache(maxsize=64)
def _framed(look: Look, face: str, ground: RGB, edge: RGB, hop: int) -> Surface:
    picture = Surface((_BUST + 2, _BUST))
    picture.fill(ground)
    picture.blit(portrait(look, face), (1, hop))
    pygame.draw.rect(picture, edge, (0, 0, _BUST + 2, _BUST + 1), 1)
    return picture


@lru_cache(maxsize=64)
def _rays(colours: Ramp, turn: int | None) -> Surface:
    """They turn behind whoever speaks, and are dim behind the other."""
    dim = turn is None
    picture = Surface(_CARD)
    picture.fill(theme.mix(colours.shade, theme.FRAME, 0.5) if dim else colours.base)
    middle, step = Vector2(picture.get_rect().center), 360 / _RAYS
    for ray in range(_RAYS):
        edges = (Vector2(math.hypot(*_CARD), 0).rotate(step * (ray + (turn or 0) / _TURNS + e)) for e in (0, 0.4))
        ink = theme.mix(colours.shade, theme.FRAME, 0.35) if dim else colours.light
        pygame.draw.polygon(picture, ink, [middle, *(middle + edge for edge in edges)])
    return picture


def _words(ui: Ui, box: Box, playback: Playback, on_left: str) -> None:
    shot, colours = playback.shot, playback.tableau.colours
    if shot.speaker is None:
        ink, paper = colours.light, theme.INK
    else:
        ink, paper = theme.FRAME, PAPERS["thought"] if shot.thought else theme.WHITE
        ui.box(box, paper)
        if shot.speaker in shot.cast[:2]:
            x, reach = (box.left, -_MARGIN) if shot.speaker == on_left else (box.right - 1, _MARGIN)
            ui.polygon([(x, box.y + 18), (x + reach, box.y + 18), (x, box.y + 34)], paper)
    box = box.inset(14, 6)
    if shot.speaker:
        name = playback.moment.actors[shot.speaker].name
        ui.label(box.cut_top(16), t("watch.bubble.thought", name=name) if shot.thought else name, "bold", "dim")
    style: Style = "heading" if ui.text_height(shot.text, box.w, "heading") <= box.h else "body"
    height = min(box.h, ui.text_height(shot.text, box.w, style))
    ui.paragraph(box.centred(box.w, height), shot.text, style, ink, "left" if shot.speaker else "centre")
