"""What stands in the staff room and the corridor."""

from tools.art import clutter as c
from tools.art.canvas import Canvas, grid
from tools.art.lounge import plain_chair, plain_table, sofa_in
from tools.art.pantry import kitchen_unit
from tools.art.school.desks import exam_papers, football, globe, orchid


def _kettle() -> Canvas:
    return grid("...0000... ..0....0.. 0..0000... 0003333200 .033222210 .032222110 ..0000000.", "yellow")


def _tea_counter() -> Canvas:
    """Instant coffee by the hundred, paper cups, and barley tea."""
    sticks = grid(".$.$.$.$. .$!$!$!$. 000000000 033333320 03!!!3320 03+++3220 022222210 000000000", "yellow")
    cups = grid("00000 0+++0 0===0 0+++0 0===0 0+!+0 0++=0 .000.", "white")
    counter = kitchen_unit(48, "wood").stand(sticks, 3, 18).stand(cups, 14, 18).stand(_kettle(), 21, 19)
    return counter.stand(c.mug("red"), 33, 17).stand(c.mug("green"), 39, 20)


def _cabinets(*things: tuple[Canvas, int]) -> Canvas:
    """Steel, and full of school records."""
    row = Canvas(48, 38).box("grey", 0, 12, 48, 5, 19).fill("grey3", 1, 13, 46, 5)
    for x, ramps in ((2, "navy navy red"), (17, "yellow green green"), (32, "blue white blue")):
        row.fill("steel0", x, 19, 14, 10).put(c.binders(*ramps.split(), "orange"), x, 20)
        row.fill("grey2", x, 30, 14, 6).fill("grey3", x, 30, 14).fill("grey0", x + 5, 32, 4)
    for thing, x in things:
        row.stand(thing, x, 17)
    return row


def _exam_safe() -> Canvas:
    safe = Canvas(18, 32).box("chalkboard", 0, 9, 18, 4, 17).panel("chalkboard0", "chalkboard2", 2, 16, 14, 14)
    safe.oval("steel3", 5, 19, 5, 5).fill("steel0", 7, 21).fill("yellow2", 12, 20, 1, 5)
    return safe.fill("white3", 4, 26, 6, 2).fill("red2", 6, 26, 2, 2).stand(exam_papers(4), 3, 13)


def _meeting_table() -> Canvas:
    table = plain_table("walnut", 68, 24).fill("leaf1", 4, 3, 60, 19)
    table.line("leaf2", (22, 19), (30, 11)).line("leaf2", (26, 19), (31, 14))
    table.put(c.papers(), 7, 3).put(c.notebook("navy"), 23, 3).put(c.papers(), 52, 3).put(c.notebook("red"), 9, 14)
    return table.stand(_kettle(), 34, 14).stand(exam_papers(2), 47, 22).stand(c.mug("white"), 37, 22)


def _lunch_table() -> Canvas:
    """Steel trays from the canteen: rice, soup and three sides."""
    tray = grid("00000000000 03!!3ee3$$0 03333333330 03+++3sss30 03+=+3sds30 00000000000", "steel", "leaf", "orange")
    milk = grid(".00. 0++0 0ee0 0++0 0000", "white", "green")
    table = plain_table("birch", 52, 13).put(tray, 3, 2).put(tray, 20, 7).put(tray, 37, 2)
    return table.put(milk, 15, 1).put(milk, 33, 8)


def _rice_cakes() -> Canvas:
    """Somebody's child has got married."""
    table = plain_table("walnut", 36, 9).cut(0, 0, 36, 16).panel("pink0", "pink3", 4, 1, 16, 8)
    for index, ramp in enumerate(("white", "green", "pink", "yellow", "pink", "white", "yellow", "green")):
        table.fill(f"{ramp}2", 6 + index % 4 * 3, 3 + index // 4 * 2, 3, 2)
    return table.stand(c.tangerines(), 23, 9)


def _stove() -> Canvas:
    """Older than the air conditioning, and better liked."""
    stove = Canvas(16, 26).box("steel", 1, 6, 14, 4, 13).fill("red1", 3, 13, 10, 8).fill("orange2", 4, 15, 8, 6)
    stove.fill("yellow3", 6, 17, 4, 4).box("steel", 0, 22, 16, 1, 1)
    for x in (5, 8, 11):
        stove.fill("steel1", x, 13, 1, 8)
    return stove.stand(_kettle(), 3, 10)


def _homework_table() -> Canvas:
    table = plain_table("wood", 36, 10)
    return (
        Canvas(36, 26)
        .put(table, 0, 7)
        .stand(exam_papers(7), 2, 16)
        .stand(exam_papers(3), 13, 17)
        .stand(c.book_pile(), 25, 15)
    )


def _trophy_case() -> Canvas:
    case = Canvas(30, 34).box("walnut", 0, 0, 30, 3, 29)
    for y in (6, 18):
        case.fill("red0", 2, y, 26, 10).fill("red1", 2, y + 3, 26, 7).fill("walnut3", 1, y + 10, 28)
    case.stand(c.trophy(), 3, 16).stand(c.trophy(), 20, 16).stand(c.photo(), 11, 16)
    return (
        case.stand(football(), 3, 28)
        .stand(c.trophy(), 12, 28)
        .box("navy", 21, 21, 6, 4, 1)
        .fill("yellow2", 23, 23, 2, 2)
    )


def _ball_cart() -> Canvas:
    cart = Canvas(22, 22)
    ball = grid("..0000.. .033120. 03321220 01111110 03221210 02221110 .021110. ..0000..", "orange")
    cart.put(ball, 1, 2).put(football(), 7, 0).put(ball, 13, 2).put(football(), 2, 9).put(ball, 11, 9)
    for x in range(0, 22, 7):
        cart.fill("blue1", x, 8, 1, 11)
    return (
        cart.box("blue", 0, 7, 22, 1, 0)
        .box("blue", 0, 16, 22, 1, 0)
        .fill("ink0", 1, 19, 3, 3)
        .fill("ink0", 18, 19, 3, 3)
    )


def _mops() -> Canvas:
    stand = Canvas(16, 26).line("wood1", (3, 0), (4, 19)).line("blue1", (11, 2), (9, 17))
    stand.put(grid(".0000. 033320 032320 323232 3.2.2.", "white"), 0, 20)
    return stand.put(grid(".0000000. 0eeeeeee0 033322210 .0322210. .0322210. .0322110. ..00000..", "red", "sky"), 7, 18)


def _extinguisher() -> Canvas:
    return grid(".###.. ..#.#. .000.# 03220# 03210# 0+++0. 0+=+0. 03210. 03210. .000..", "red")


def furniture() -> dict[str, Canvas]:
    square = {
        "tea_counter": _tea_counter(),
        "cabinets_1": _cabinets((orchid(), 2), (exam_papers(3), 19), (c.book_pile(), 34)),
        "cabinets_2": _cabinets((globe(), 4), (c.sprout("red"), 20), (c.trophy(), 36)),
        "exam_safe": _exam_safe(),
        "rice_cakes": _rice_cakes(),
        "sofa": sofa_in("walnut"),
        "trophy_case": _trophy_case(),
        "homework_table": _homework_table(),
        "ball_cart": _ball_cart(),
    }
    rounded = {"stove": _stove(), "mops": _mops(), "extinguisher": _extinguisher()}
    for ramp in ("blue", "orange"):
        rounded |= {f"chair_{ramp}_{way}": plain_chair(ramp, way) for way in ("down", "up", "left", "right")}
    tables = {"meeting_table": _meeting_table().shadowed(12), "lunch_table": _lunch_table().shadowed(11)}
    return (
        tables
        | {name: piece.shadowed() for name, piece in square.items()}
        | {name: piece.shadowed(5, rounded=True) for name, piece in rounded.items()}
    )
