"""Tables, soft seats and the other comforts of the lounge and the meeting room."""

from tools.art import clutter as c
from tools.art.canvas import Canvas, grid


def plain_table(ramp: str, width: int, top: int) -> Canvas:
    table = Canvas(width, top + 9).box(ramp, 2, top, 4, 0, 7).box(ramp, width - 6, top, 4, 0, 7)
    table.box(ramp, 0, 0, width, top, 2)
    for y in range(3, top - 1, 4):
        table.fill(f"{ramp}3", 4 + y * 7 % (width - 18), y, 9)
    return table


def _meeting_table() -> Canvas:
    table = plain_table("wood", 52, 26).stand(c.laptop_back("white", "blue"), 3, 10).put(c.papers(), 23, 3)
    table.put(c.notebook("red"), 38, 3).put(c.papers(), 7, 16).stand(c.americano(), 17, 24)
    table.oval("steel0", 22, 13, 9, 6).oval("steel2", 23, 13, 7, 4).fill("green3", 26, 14)
    return table.stand(c.mug("white"), 43, 18).put(c.notebook("teal"), 34, 18)


def _dining_table() -> Canvas:
    table = plain_table("birch", 36, 13)
    tray = grid("000000000 0+++0!!10 0+=+0ee10 0+++0$$10 000000000", "ink", "leaf")
    gimbap = grid(".###.###. #+!+#+e+# #+$+#+!+# .###.###.", "ink", "leaf")
    return table.put(tray, 3, 2).put(gimbap, 23, 8).stand(c.noodles(), 24, 7).stand(c.sprout("red"), 14, 10)


def plain_chair(ramp: str, facing: str) -> Canvas:
    chair = Canvas(14, 19).box("wood", 1, 13, 3, 0, 4).box("wood", 10, 13, 3, 0, 4)
    if facing == "down":
        return chair.box(ramp, 1, 1, 12, 1, 6).fill(f"{ramp}2", 3, 4, 8, 3).box(ramp, 0, 8, 14, 5, 1)
    if facing == "up":
        chair.box(ramp, 0, 10, 14, 3, 1).box(ramp, 1, 7, 12, 1, 5)
        return chair.fill(f"{ramp}2", 3, 10, 8, 3)
    chair.box(ramp, 1, 8, 13, 5, 1).box(ramp, 0, 0, 4, 7, 6)
    return chair if facing == "right" else chair.mirrored()


def sofa_in(ramp: str) -> Canvas:
    sofa = Canvas(58, 25).fill("wood0", 3, 22, 3, 3).fill("wood0", 52, 22, 3, 3).box(ramp, 3, 0, 52, 2, 11)
    for x in (5, 21, 37):
        sofa.fill(f"{ramp}2", x + 1, 4, 14, 7).dots(f"{ramp}1", (x + 5, 7), (x + 10, 7))
        sofa.box(ramp, x - 1, 11, 18, 7, 3)
    sofa.box(ramp, 0, 7, 6, 9, 5).box(ramp, 52, 7, 6, 9, 5)
    return sofa.box("yellow", 6, 6, 9, 6, 1).box("pink", 43, 6, 9, 6, 1)


def _beanbag(ramp: str) -> Canvas:
    bag = Canvas(20, 18).oval(f"{ramp}1", 1, 6, 18, 11).oval(f"{ramp}1", 1, 1, 11, 14)
    bag.oval(f"{ramp}2", 1, 6, 17, 8).oval(f"{ramp}2", 1, 1, 10, 11).oval(f"{ramp}3", 3, 2, 4, 4)
    return bag.line(f"{ramp}1", (8, 7), (9, 10), (14, 11)).outlined(f"{ramp}0")


def _coffee_table() -> Canvas:
    table = plain_table("wood", 40, 10).cut(0, 0, 40, 17).put(c.notebook("blue"), 4, 2)
    return table.stand(c.tangerines(), 15, 9).stand(c.mug("white"), 29, 8)


def _bookshelf() -> Canvas:
    shelf = Canvas(30, 38).box("wood", 0, 5, 30, 4, 27)
    for y in (11, 20, 29):
        shelf.fill("walnut0", 2, y, 26, 7).put(c.books(24, y), 3, y).fill("wood2", 1, y + 7, 28)
    return shelf.stand(c.trophy(), 4, 9).stand(c.sprout(), 18, 9)


def _floor_lamp() -> Canvas:
    shade = Canvas(14, 32).shape("yellow3", (4, 1), (9, 1), (12, 9), (1, 9)).fill("yellow2", 1, 9, 12)
    lamp = Canvas(14, 32).fill("walnut0", 6, 10, 2, 20).oval("walnut0", 2, 28, 10, 4).fill("walnut2", 4, 29, 5)
    return lamp.put(shade.line("white3", (5, 2), (3, 7)).outlined("yellow0"))


def _arcade() -> Canvas:
    cabinet = Canvas(18, 34).box("purple", 0, 0, 18, 3, 29).fill("yellow2", 2, 5, 14, 3)
    cabinet.dots("red2", (4, 6), (6, 6), (8, 6), (11, 6), (13, 6)).panel("ink0", "navy0", 2, 9, 14, 11)
    cabinet.put(grid(".2...2. ..222.. .2#2#2. 2.2.2.2 ....... ...+... ..$$$..", "green"), 5, 11)
    cabinet.box("purple", 0, 20, 18, 4, 1).fill("red2", 4, 20, 2, 2).fill("ink0", 4, 22, 2)
    return cabinet.dots("yellow3", (10, 22), (13, 22)).fill("ink0", 7, 28, 4, 3).fill("orange2", 8, 29, 2)


def _cat() -> Canvas:
    bed = Canvas(20, 14).oval("navy0", 0, 4, 20, 10).oval("blue2", 1, 5, 18, 8).oval("blue1", 3, 6, 14, 5)
    cat = grid(
        """.0...0......... 030.030.0000... 0320220032120.. 022122202212210 0#22#2202222110 0++*++022222210
        .0+++0+33321110 ..000000000000.""",
        "orange",
    )
    return bed.put(cat, 2, 2)


def lounge() -> dict[str, Canvas]:
    square = {
        "meeting_table": _meeting_table().shadowed(12),
        "dining_table": _dining_table().shadowed(11),
        "coffee_table": _coffee_table().shadowed(),
        "sofa": sofa_in("teal").shadowed(),
        "bookshelf": _bookshelf().shadowed(),
        "arcade": _arcade().shadowed(),
    }
    rounded = {
        "beanbag_right": _beanbag("yellow"),
        "beanbag_left": _beanbag("blue").mirrored(),
        "floor_lamp": _floor_lamp(),
        "cat": _cat(),
    }
    for ramp in ("yellow", "red"):
        rounded |= {f"chair_{ramp}_{way}": plain_chair(ramp, way) for way in ("down", "up", "left", "right")}
    return square | {name: piece.shadowed(6, rounded=True) for name, piece in rounded.items()}
