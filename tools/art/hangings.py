"""What hangs on the walls or lies flat on the floor, and so is always behind people."""

import random
from collections.abc import Callable

from tools.art import clutter as c
from tools.art.canvas import Canvas, grid

PANE = (20, 22)
PANE_TOP, FRAME = 6, 2


def sky(width: int, dice: random.Random) -> Canvas:
    view = Canvas(width, PANE[1]).fill("sky0", 0, 0, width, 5).fill("sky1", 0, 5, width, 6)
    view.fill("sky2", 0, 11, width, 11).dots("sky0", *((x, 5) for x in range(0, width, 2)))
    for x in range(dice.randrange(8), width, 27):
        y = dice.randrange(2, 6)
        view.fill("sky3", x, y + 1, 10, 2).fill("sky3", x + 2, y, 5)
    return view


def _skyline(width: int, seed: int) -> Canvas:
    """Seoul: Namsan and its tower behind two rows of blocks, whose warm windows light up at night."""
    height, dice = PANE[1], random.Random(seed)
    view = sky(width, dice)
    if width > 50:
        view.oval("carpet3", 14, 12, 40, 24).fill("city1", 33, 1, 1, 5).fill("city1", 32, 7, 2, 6)
        view.fill("city0", 31, 5, 4, 2).fill("city3", 32, 5, 2)
    for paint, lowest, tallest in (("city2", 6, 13), ("city1", 3, 9)):
        x = -2
        while x < width:
            w, h = dice.randrange(5, 9), dice.randrange(lowest, tallest)
            h = min(h, 6) if width > 50 and 20 < x < 42 else h
            view.fill(paint, x, height - h, w, h)
            lights = [(x + dx, height - dy) for dx in range(1, w - 1, 2) for dy in range(h - 1, 0, -2)]
            view.dots("city3", *(light for light in lights if dice.random() < 0.35))
            x += w + dice.randrange(3)
    return view


def glazed(
    panes: int, seed: int, view: Callable[[int, int], Canvas] = _skyline, frame: str = "steel", blind: str = "birch"
) -> Canvas:
    width = panes * (PANE[0] + FRAME) + FRAME
    window = Canvas(width, 32).panel(f"{frame}0", f"{frame}1", 0, 2, width, 28)
    window.put(view(width - 2 * FRAME, seed), FRAME, PANE_TOP)
    for pane in range(1, panes):
        window.fill(f"{frame}1", pane * (PANE[0] + FRAME), PANE_TOP, FRAME, PANE[1])
    return window.box(blind, 0, 0, width, 2, 2).box("white", 0, 28, width, 1, 1)


def _whiteboard() -> Canvas:
    board = Canvas(46, 26).panel("steel1", "white3", 0, 0, 46, 25).box("steel", 2, 23, 42, 1, 0)
    board.line("steel2", (4, 4), (4, 19), (23, 19)).line("red2", (6, 17), (11, 15), (14, 16), (18, 12), (22, 4))
    board.line("red2", (19, 5), (22, 4), (23, 7)).fill("blue2", 28, 3, 11).fill("blue2", 29, 22, 4)
    for index, ramp in enumerate(("yellow", "pink", "yellow", "green", "blue")):
        board.fill(f"{ramp}2", 27 + index % 3 * 6, 7 + index // 3 * 6 + index % 2, 4, 4)
    return board


def _clock() -> Canvas:
    face = Canvas(13, 13).oval("wood0", 0, 0, 13, 13).oval("white3", 1, 1, 11, 11)
    # The game draws the hands, from a `clock` in the lights layer.
    return face.dots("white1", (6, 2), (2, 6), (10, 6), (6, 10))


def _poster() -> Canvas:
    rocket = grid("...!... ..!!!.. ..+++.. ..+e+.. ..+++.. .!+++!. !!===!! ..$$$.. ...$...", "ink", "blue")
    poster = Canvas(15, 20).panel("wood0", "navy2", 0, 0, 15, 20).put(rocket, 4, 3)
    return poster.dots("yellow3", (2, 4), (12, 2), (11, 12)).fill("white3", 3, 15, 9).fill("blue3", 5, 17, 5)


def _wall_shelf() -> Canvas:
    shelf = Canvas(44, 13).box("wood", 0, 9, 44, 1, 1).stand(c.sprout(), 2, 10)
    for x, ramp in ((12, "yellow"), (20, "white"), (28, "teal")):
        shelf.stand(c.mug(ramp), x, 10)
    return shelf.stand(c.tumbler("orange"), 37, 10)


def _cafe_sign() -> Canvas:
    sign = Canvas(30, 13).panel("wood0", "ink1", 0, 0, 30, 13)
    cup = grid(".=.=... ....... +++++.. ++++++. +++++.+ .+++++.")
    return sign.put(cup, 3, 3).fill("yellow3", 13, 3, 12).fill("white2", 13, 6, 8).fill("pink3", 13, 9, 10)


def _logo() -> Canvas:
    letters = grid("""+++.+++.+...+.+..+ .+..+.+.+...+.++.+ .+..+.+.+.+.+.+.++ .+..+.+.+.+.+.+..+ .+..+++..+.+..+..+""")
    house = grid("...$... ..$$$.. .$$$$$. $$$$$$$ .$#$#$. .$$$$$. .$$#$$.")
    return Canvas(36, 15).box("navy", 0, 0, 36, 12, 1).put(house, 4, 3).put(letters, 14, 5)


def _bunting() -> Canvas:
    flags = Canvas(84, 10)
    for index in range(12):
        x, sag = index * 7, (0, 2, 3, 3, 2, 0)[index % 6]
        ramp = ("yellow", "teal", "white", "pink", "blue")[index % 5]
        flags.fill("walnut0", x, sag, 7).put(grid("33333 22222 .222. .221. ..1..", ramp), x + 1, sag + 1)
    return flags


def _neon() -> Canvas:
    """ㅋㅋ, which is Korean for laughing."""
    letter = grid("33333 ....3 33333 ....3 ...3. ..3..", "pink")
    sign = Canvas(21, 12).panel("ink0", "purple0", 0, 0, 21, 12)
    return sign.put(letter, 4, 3).put(letter, 12, 3)


def _snapshots() -> Canvas:
    """Strips from the four-cut photo booth."""
    strips = Canvas(19, 14)
    for index, ramp in enumerate(("white", "yellow", "blue")):
        x, y = index * 7, index % 2
        strips.fill(f"{ramp}3", x, y, 5, 13)
        for cut in range(4):
            strips.fill("ink2", x + 1, y + 1 + cut * 3, 3, 2).fill("birch3", x + 1 + cut % 2, y + 2 + cut * 3, 2)
    return strips


def _mirror() -> Canvas:
    return Canvas(10, 12).panel("wood0", "sky2", 0, 0, 10, 12).line("sky3", (2, 6), (6, 2))


def _doormat() -> Canvas:
    mat = Canvas(30, 14).panel("red0", "red1", 0, 0, 30, 14).fill("red2", 2, 2, 26, 10).fill("red1", 3, 3, 24, 8)
    return mat.put(grid(".$...$. $.$.$.$ ....... .$...$. ..$$$.."), 11, 4)


def _slippers() -> Canvas:
    return grid(".2...2. +++.+++ 222.222 +++.+++ 333.333 .3...3.", "navy")


def hangings() -> dict[str, Canvas]:
    return {
        "window_2": glazed(2, 4),
        "window_2b": glazed(2, 9),
        "window_3": glazed(3, 2),
        "whiteboard": _whiteboard(),
        "clock": _clock(),
        "poster": _poster(),
        "wall_shelf": _wall_shelf(),
        "cafe_sign": _cafe_sign(),
        "logo": _logo(),
        "bunting": _bunting(),
        "neon": _neon(),
        "snapshots": _snapshots(),
        "mirror": _mirror(),
        "doormat": _doormat(),
        "slippers": _slippers(),
        "toilet_sign": Canvas(13, 9)
        .panel("white0", "white3", 0, 0, 13, 9)
        .put(grid(".2...!. 222.!!! 222.!!! .2..!!! .2...!.", "blue"), 3, 2),
    }
