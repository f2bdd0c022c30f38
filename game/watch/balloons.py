"""Draws the bubbles: each near its speaker, inside the view, off faces and clear of the others."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from pygame import Rect, Vector2

from engine.sim.state.world import World
from game.sprites import mark
from game.ui import LINE_HEIGHT, RGB, Box, Ui, t, theme
from game.watch import cast
from game.watch.bubbles import Bubble
from game.watch.papers import WHISPER_INK, balloon_paper, style_of

WIDTH = 190
MAX_LINES = 8
_PAD_X, _PAD_Y = 8, 5
_NAME = 13
_LIFT = 12  # from the top of a head to the bottom of its bubble
_PUFF = 4  # how far a cloud stands out from its box
_TAIL = 5  # half its width, at the root
_RATHER_ABOVE = 48


def _title(world: World, bubble: Bubble) -> str:
    name, channel = cast.name(world, bubble.line.speaker), bubble.line.channel
    return name if channel == "say" else t(f"watch.bubble.{channel}", name=name)


def _size(ui: Ui, world: World, bubble: Bubble) -> tuple[int, int]:
    if bubble.hushed:
        return ui.text_width(t("watch.bubble.hushed"), "bold") + 40, 24
    style = style_of(bubble.line)
    lines = ui.wrap(bubble.line.text, WIDTH, style)
    title = min(WIDTH, ui.text_width(_title(world, bubble), "small"))
    width = max(title, min(WIDTH, max(ui.text_width(line, style) for line in lines)))
    height = ui.text_height(bubble.line.text, width, style, MAX_LINES)
    return width + 2 * _PAD_X, height + _NAME + 2 * _PAD_Y


def _offsets(size: tuple[int, int], head: Rect) -> Iterator[tuple[int, int]]:
    """Top left corners from the top of the head, best first: above, and only failing that beside or below."""
    w, h = size
    for far in range(0, 400, 12):
        across = (-w // 2, 14 - w, -14, -w - head.w // 2 - far, head.w // 2 + far)
        yield from ((x, -h - _LIFT - far) for x in across)
        if (far := far - _RATHER_ABOVE) >= 0:
            yield from ((x, -h // 2) for x in (head.w // 2 + _LIFT + far, -w - head.w // 2 - _LIFT - far))
            yield from ((x, head.h * 2 + _LIFT + far) for x in across)


def place(
    bubble: Bubble,
    size: tuple[int, int],
    head: Rect,
    view: Rect,
    taken: Sequence[Rect],
    faces: Sequence[Rect],
    speaking: Sequence[Rect] = (),
    tag: Rect | None = None,
) -> Rect | None:
    """Where it goes. In a crowd it may have to cover a face, but never one that is `speaking`, or another bubble.

    Nor does it cover `tag`, its speaker's name.
    """
    never = [*taken, *(face.inflate(2 * _PUFF, 2 * _PUFF) for face in (head, *speaking, *filter(None, [tag])))]
    others = [face.inflate(-4, -4) for face in speaking if not face.collidepoint(head.center)]
    for avoid in ([*never, *faces], never):
        for offset in chain(filter(None, [bubble.offset]), _offsets(size, head)):
            rect = Rect((head.centerx + offset[0], head.y + offset[1]), size).clamp(view)
            if rect.collidelist(avoid) < 0 and not any(face.clipline(_tail_ends(rect, head, tag)) for face in others):
                bubble.offset = offset
                return rect
    return None


def draw(
    ui: Ui,
    world: World,
    bubbles: Sequence[Bubble],
    heads: Mapping[str, Rect],
    view: Rect,
    cards: Sequence[Rect],
    tags: Mapping[str, Rect],
    motion: float = 0.0,
) -> list[tuple[Bubble, Rect]]:
    """Returns where each one went. `cards` are whatever else lies over the map, and `tags` the names on it."""
    placed: list[tuple[Bubble, Rect]] = []
    faces, inside = list(heads.values()), view.inflate(-8, -8)
    speaking = [heads[bubble.line.speaker] for bubble in bubbles if bubble.line.speaker in heads]
    for bubble in bubbles:
        if head := heads.get(bubble.line.speaker):
            taken = [*cards, *(rect.inflate(8, 8) for _, rect in placed)]
            tag = tags.get(bubble.line.speaker)
            if rect := place(bubble, _size(ui, world, bubble), head, inside, taken, faces, speaking, tag):
                placed.append((bubble, rect))
    # Tails first, so that none crosses another bubble's words.
    tails = [_tail_ends(rect, heads[bubble.line.speaker], tags.get(bubble.line.speaker)) for bubble, rect in placed]
    for (bubble, _), tail in zip(placed, tails, strict=True):
        _tail(ui, bubble, *tail, theme.INK, 1)
    for (bubble, rect), tail in zip(placed, tails, strict=True):
        _body(ui, bubble, rect)
        _tail(ui, bubble, *tail, balloon_paper(bubble.line), 0)
    for bubble, rect in placed:
        _words(ui, world, bubble, Box(rect), motion)
    return placed


def _body(ui: Ui, bubble: Bubble, rect: Rect) -> None:
    paper = balloon_paper(bubble.line)
    if bubble.line.channel != "thought":
        ui.shade(Rect(rect.x + 2, rect.bottom, rect.w - 2, 2))
        ui.box(rect, paper, theme.INK)
        return
    # A cloud: a row of puffs along the top and the bottom, and one at each end.
    count = max(2, rect.w // 16)
    xs = [rect.x + 8 + (rect.w - 16) * i / (count - 1) for i in range(count)]
    puffs = [(x, y) for x in xs for y in (rect.top + 7, rect.bottom - 7)]
    puffs += [(x, y) for x in (rect.left + 6, rect.right - 6) for y in range(rect.y + 19, rect.bottom - 12, 13)]
    for colour, radius in ((theme.INK, 10), (paper, 9)):
        for puff in puffs:
            ui.circle(puff, radius, colour)
    ui.box(rect.inflate(-6, -4), paper)


def _tail_ends(rect: Rect, head: Rect, tag: Rect | None) -> tuple[Vector2, Vector2]:
    """Where the speaker's name is in the way, it points at that."""
    root = Vector2(Rect(head.center, (0, 0)).clamp(rect.inflate(-20, -8)).topleft)
    tip = Vector2(Rect(root, (0, 0)).clamp(head.inflate(-head.w // 8, 4)).topleft)
    crossed = tag.inflate(2 * _TAIL, 2 * _PUFF).clipline(root, tip) if tag else ()
    return root, Vector2(min(crossed, key=root.distance_to, default=tip))


def _tail(ui: Ui, bubble: Bubble, root: Vector2, tip: Vector2, colour: RGB, grow: int) -> None:
    reach = tip - root
    if not reach:
        return
    if bubble.line.channel == "thought":
        for share, radius in ((0.62, 3), (0.95, 2)):
            x, y = root + reach * share
            ui.circle((x, y), radius + grow, colour)
        return
    if reach.length() > 70:
        reach.scale_to_length(70)
    side = (Vector2(1, 0) if abs(reach.y) >= abs(reach.x) else Vector2(0, 1)) * (_TAIL + grow * 1.5)
    points = (root - side, root + side, root + reach + reach.normalize() * (2 * grow - 2))
    ui.polygon([(round(x), round(y)) for x, y in points], colour)


def _words(ui: Ui, world: World, bubble: Bubble, box: Box, motion: float) -> None:
    if bubble.hushed:
        bob = round(math.sin(motion * 5))
        ui.image(box.cut_left(28).move(3, bob), mark("whisper"), 1, fill=True)
        ui.label(box, t("watch.bubble.hushed"), "bold", WHISPER_INK)
        return
    box = box.inset(_PAD_X, _PAD_Y)
    ui.label(box.cut_top(_NAME).move(0, -1), _title(world, bubble), "small", cast.ink(world, bubble.line.speaker))
    box.h = max(box.h, LINE_HEIGHT["body"])
    ui.paragraph(box, bubble.line.text, style_of(bubble.line), "info" if bubble.line.channel == "thought" else "text")
