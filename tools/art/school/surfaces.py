"""The school's floors and walls, and what hangs on them."""

import random

from tools.art import clutter as c
from tools.art.canvas import Canvas, grid
from tools.art.hangings import PANE, glazed, sky
from tools.art.tiles import TILE, painted_walls, plain


def _parquet() -> Canvas:
    floor = plain("parquet2", 32, 32).fill("parquet3", 16, 0, 16, 16).fill("parquet3", 0, 16, 16, 16)
    for x, y in ((0, 0), (16, 16)):
        for step in (5, 10, 15):
            floor.fill("parquet1", x, y + step, 16).fill(
                "parquet2" if step < 15 else "parquet1", 16 - x + step, y, 1, 16
            )
    return floor


def _terrazzo() -> Canvas:
    """Ground stone between brass strips, as in every school corridor."""
    floor, dice = plain("terrazzo2", 32, 32), random.Random(1)
    for chip in range(46):
        floor.fill(f"terrazzo{(1, 3)[chip % 2]}", dice.randrange(32), dice.randrange(32), dice.choice((1, 1, 2)))
    return floor.fill("birch2", 31, 0, 1, 32).fill("birch2", 0, 31, 32)


def patterns() -> dict[str, Canvas]:
    keep_right = Canvas(TILE, TILE).fill("yellow2", 2, 0, 11, 2)
    floors = {"parquet": _parquet(), "terrazzo": _terrazzo(), "keep_right": keep_right}
    return floors | painted_walls("lime", "wood")


def _neighbourhood(width: int, seed: int) -> Canvas:
    """A hill behind the flats where the pupils live."""
    height, dice = PANE[1], random.Random(seed)
    view = sky(width, dice).oval("carpet3", seed * 7 % 30 - 22, 8, 52, 34).oval("carpet2", width - 30, 11, 48, 26)
    for x in range(seed % 5, width, 17):
        top = dice.randrange(7, 12)
        view.fill("city2", x, top, 9, height).fill("city1", x + 9, top, 2, height).fill("city0", x + 3, top - 1, 3)
        for y in range(top + 2, height, 2):
            for dx in (1, 4, 7):
                view.fill("city3" if dice.random() < 0.4 else "city1", x + dx, y)
    return view


def _timetable() -> Canvas:
    """Who teaches what and when, in magnets that somebody keeps moving."""
    board, dice = Canvas(62, 28).panel("steel1", "white3", 0, 0, 62, 27), random.Random(6)
    board.fill("navy2", 1, 1, 60, 4).fill("white1", 1, 5, 5, 21)
    for day in range(5):
        x = 7 + day * 11
        board.fill("white3", x + 3, 2, 3, 2).fill("white1", x + 9, 5, 1, 21)
        for period in range(5):
            board.fill("navy2", 3, 7 + period * 4)
            for dx in (0, 4):
                ramp = dice.choice(("red", "blue", "yellow", "green", "pink", "white"))
                board.fill(f"{ramp}2", x + dx + 1, 6 + period * 4, 3, 3)
    return board.box("steel", 2, 25, 58, 1, 0)


def _flag() -> Canvas:
    taegeuk = grid(
        """+#+++++++++#+ #+#+++++++#+# +#+++!!!+++#+ ++++!!!!!++++ ++++1!!11++++ ++++11111++++
        +#+++111+++#+ #+#+++++++#+# +#+++++++++#+""",
        "blue",
    )
    return Canvas(17, 13).panel("wood0", "white3", 0, 0, 17, 13).put(taegeuk, 2, 2)


def _motto() -> Canvas:
    """In a former principal's brushwork, which nobody can read."""
    strokes = grid(".#....###..#.#. ###.#..#..###.# .#..#.###..#..# #.#.#.#.#.#.##.")
    return Canvas(23, 11).panel("walnut0", "birch3", 0, 0, 23, 11).put(strokes, 3, 3).fill("red2", 19, 7, 2, 2)


def _curtain() -> Canvas:
    return grid(
        """0000000 0323210 0323210 0323210 0323210 0323210 0323210 0323210 0323210 0323210 0323210 0323210
        0323210 .032310 .03210. .03210. .03210. ..0210. ..!!!!. ..0210. .03210. .03210. .032310 0323210
        0323210 0323210 0323210 0323210 .00000.""",
        "birch",
    )


def _artwork() -> Canvas:
    """The pupils' paintings, on green felt."""
    board = Canvas(44, 16).panel("wood0", "leaf1", 0, 0, 44, 16)
    paintings = (
        "eeeee$$e eeeee$$e ee!!eeee e!!!!eee ee++eeee ss++ssss",
        "++++++++ +!!+!!++ +!!!!!++ ++!!!+++ +++!++$+ ++++++++",
        "$$$$$$$$ $#$$$#$$ $#####$$ $#+#+#$$ $#####$# $$#####$",
        "++++*+++ +++*$*++ ++++*+++ ++s+s+++ +++ss+++ ssssssss",
    )
    for index, painting in enumerate(paintings):
        x, y = 3 + index * 10, 3 + index % 2 * 2
        board.fill("white3", x, y, 8, 8).put(grid(painting, "ink", "sky", "green"), x, y + 1).fill("red2", x + 3, y - 1)
    return board


def _notices() -> Canvas:
    board = Canvas(36, 16).panel("wood0", "wood2", 0, 0, 36, 16)
    for x, y, ramp in ((3, 3, "white"), (11, 4, "yellow"), (19, 2, "white"), (27, 4, "pink")):
        board.fill(f"{ramp}3", x, y, 6, 9).fill("red2", x + 2, y).fill("grey2", x + 1, y + 3, 4)
        board.fill("grey2", x + 1, y + 6, 3)
    return board


def _class_photos() -> Canvas:
    row = Canvas(47, 12)
    for x, ramp in ((0, "navy"), (16, "red"), (32, "teal")):
        faces = grid("#.#.#.#.#.# e.e.e.e.e.e 2#2#2#2#2#2 2e2e2e2e2e2 11111111111", ramp, "warm_skin")
        row.panel("walnut0", "sky2", x, x % 32 // 16, 15, 11).put(faces, x + 2, 4 + x % 32 // 16)
    return row


def _loudspeaker() -> Canvas:
    speaker = Canvas(11, 9).box("wood", 0, 0, 11, 1, 6).fill("walnut0", 2, 3, 7, 4)
    return speaker.dots("walnut2", (3, 4), (5, 4), (7, 4), (4, 5), (6, 5))


def _sliding_door() -> Canvas:
    door = Canvas(18, 27).panel("wood0", "wood2", 0, 0, 18, 27).panel("wood1", "sky2", 3, 3, 12, 10)
    return door.line("sky3", (6, 10), (11, 5)).panel("wood1", "wood3", 3, 17, 12, 7).fill("steel1", 1, 13, 1, 4)


def hangings() -> dict[str, Canvas]:
    windows = {"window_1": (1, 3), "window_2": (2, 1), "window_2b": (2, 8)}
    return {name: glazed(panes, seed, _neighbourhood, "wood") for name, (panes, seed) in windows.items()} | {
        "timetable": _timetable(),
        "flag": _flag(),
        "motto": _motto(),
        "curtain": _curtain(),
        "artwork": _artwork(),
        "notices": _notices(),
        "class_photos": _class_photos(),
        "loudspeaker": _loudspeaker(),
        "sliding_door": _sliding_door(),
        "class_plate": c.number_plate("2-3", "green"),
    }
