"""The ward's floors and walls, and what hangs on them."""

import random

from tools.art import clutter as c
from tools.art.canvas import Canvas, grid
from tools.art.hangings import glazed, sky
from tools.art.hospital.station import CROSS
from tools.art.tiles import TILE, painted_walls, plain


def _vinyl(ramp: str) -> Canvas:
    floor, dice = plain(f"{ramp}2", 32, 32), random.Random(2)
    for _ in range(12):
        floor.fill(f"{ramp}3", dice.randrange(30), dice.randrange(30), 2)
    return floor.fill(f"{ramp}1", 31, 0, 1, 32).fill(f"{ramp}1", 0, 31, 32)


def patterns() -> dict[str, Canvas]:
    guide = Canvas(TILE, TILE).fill("teal3", 0, 0, TILE, 2).fill("peach1", 0, 4, TILE, 2)
    floors = {
        "lino": _vinyl("lino"),
        "powder": _vinyl("powder"),
        "scrub_green": _vinyl("terrazzo"),
        "guide_lines": guide,
    }
    return floors | painted_walls("teal", "birch")


def _river(width: int, seed: int) -> Canvas:
    """The Han and one of its bridges, from the seventh floor."""
    dice = random.Random(seed)
    view = sky(width, dice)
    for x in range(0, width, 5):
        top = dice.randrange(6, 11)
        view.fill("city2", x, top, 4, 12 - top).fill("city3", x + 1 + top % 2, top + 1)
    view.fill("blue3", 0, 12, width, 10).fill("city0", 0, 13, width)
    for x in range(-seed, width, 12):
        view.line("city0", (x, 13), (x + 3, 10), (x + 8, 10), (x + 11, 13)).fill("city0", x, 13, 1, 4)
        view.fill("city3", x + 5, 10, 2).fill("sky3", x + 4, 17, 4)
    return view


def _bed_board() -> Canvas:
    """Who is in which bed, and who must not eat."""
    board = Canvas(44, 19).panel("steel1", "white3", 0, 0, 44, 19).fill("teal2", 1, 1, 42, 3)
    for index, ramp in enumerate(("pink", "blue", "blue", "pink", "blue", "white", "yellow", "green", "red")):
        x, y = 3 + index % 3 * 14, 6 + index // 3 * 4
        board.fill(f"{ramp}2", x, y, 3, 3).fill("white1", x + 4, y + 1, 6)
    return board


def _call_panel() -> Canvas:
    panel = Canvas(17, 12).panel("steel0", "ink1", 0, 0, 17, 12)
    for index in range(6):
        panel.fill("red3" if index == 2 else "green2", 3 + index % 3 * 4, 3 + index // 3 * 4, 3, 2)
    return panel


def _duty_roster() -> Canvas:
    """Days, evenings and nights: the most studied paper on the ward."""
    sheet, dice = Canvas(22, 16).panel("white0", "white3", 0, 0, 22, 16), random.Random(4)
    for y in range(3, 14, 3):
        for x in range(2, 20, 3):
            sheet.fill(dice.choice(("yellow2", "orange2", "navy3", "white2")), x, y, 3, 2)
    return sheet.fill("red2", 10, 0, 2, 2)


def _light_box() -> Canvas:
    box = (
        Canvas(34, 18).panel("steel1", "white3", 0, 0, 34, 18).fill("navy0", 2, 2, 14, 14).fill("navy0", 18, 2, 14, 14)
    )
    ribs = """.222.+.222. ....2+2.... .222.+.222. 2...2+2...2 .222.+.222. 2...2+2...2
        .222.+.222. 2....+....2 .22..+..22. .....+....."""
    hand = """....3..... ..3.3.3... ..3.3.3.3. ..2.2.2.3. ..3.3.3.2. 3.3.3.3.3.
        .3.2222.2. ..333333.. ...3333... ...3..3... ...3..3..."""
    return box.put(grid(ribs, "powder"), 3, 4).put(grid(hand, "powder"), 20, 4)


def _eye_chart() -> Canvas:
    chart = Canvas(13, 22).panel("white0", "white3", 0, 0, 13, 22).put(grid(".###. #...# #.... #...# .###."), 4, 2)
    chart.put(grid("###.#.# #...#.# ###.###"), 3, 9).put(grid("##.#.## #..#..#"), 3, 14)
    return chart.fill("red2", 2, 17, 9).dots("ink0", (3, 19), (5, 19), (7, 19), (9, 19))


def _wash_your_hands() -> Canvas:
    hands = grid(
        ".+....+.. +.+..e... .+.e.e.e. ...e.e.e. .e.eeeee. ..eeeeee. ...eeew.. ...sss...", "ink", "light_skin", "teal"
    )
    return (
        Canvas(15, 17)
        .panel("blue0", "blue2", 0, 0, 15, 17)
        .put(hands, 3, 2)
        .fill("white3", 3, 12, 9)
        .fill("blue3", 4, 14, 7)
    )


def _thank_you_cards() -> Canvas:
    cards = Canvas(30, 11).fill("walnut1", 0, 1, 30)
    for index, ramp in enumerate(("pink", "yellow", "blue", "green")):
        x, y = 1 + index * 7, 1 + index % 2
        cards.panel(f"{ramp}1", f"{ramp}3", x, y, 7, 8).put(grid("!.! !!! .!."), x + 2, y + 3)
    return cards


def hangings() -> dict[str, Canvas]:
    windows = {"window_1": (1, 5), "window_2": (2, 1), "window_2b": (2, 7)}
    return {name: glazed(panes, seed, _river, "white", "peach") for name, (panes, seed) in windows.items()} | {
        "doormat": Canvas(30, 14)
        .panel("teal0", "teal2", 0, 0, 30, 14)
        .fill("teal1", 3, 3, 24, 8)
        .put(grid(CROSS, "white"), 12, 4),
        "bed_board": _bed_board(),
        "call_panel": _call_panel(),
        "duty_roster": _duty_roster(),
        "light_box": _light_box(),
        "wash_your_hands": _wash_your_hands(),
        "eye_chart": _eye_chart(),
        "thank_you_cards": _thank_you_cards(),
        "ward_plate": c.number_plate("71", "teal"),
        "cross": Canvas(12, 12).panel("green0", "white3", 0, 0, 12, 12).put(grid(CROSS, "green"), 3, 3),
    }
