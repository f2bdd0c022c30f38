"""Office machines, partitions, and what stands in the entrance and the toilet."""

from tools.art import clutter as c
from tools.art.canvas import Canvas, grid


def _printer() -> Canvas:
    printer = Canvas(38, 28).box("white", 0, 8, 22, 4, 14).fill("white2", 1, 19, 19, 8)
    printer.fill("white0", 1, 22, 20).fill("steel2", 8, 20, 6).fill("steel2", 8, 24, 6)
    printer.fill("ink1", 3, 14, 16, 3).fill("white3", 6, 15, 9, 3).box("steel", 1, 3, 20, 5, 2)
    printer.fill("white3", 5, 1, 9, 5).fill("white1", 6, 3, 6).fill("blue3", 15, 9, 4, 2).fill("green2", 13, 10)
    for y in (18, 11):
        printer.box("birch", 24, y, 13, 3, 5).fill("green1", 25, y + 5, 11, 3).fill("white3", 28, y + 6, 4)
    return printer


def _kanban() -> Canvas:
    board = Canvas(44, 34).box("steel", 3, 20, 3, 0, 11).box("steel", 38, 20, 3, 0, 11)
    board.box("steel", 0, 31, 9, 1, 0).box("steel", 35, 31, 9, 1, 0).panel("steel1", "white3", 0, 0, 44, 26)
    for x, ramp, notes in ((3, "yellow", 7), (17, "pink", 4), (31, "green", 1)):
        board.fill("steel2", x, 3, 8)
        for note in range(notes):
            board.fill(f"{ramp}2", x + note % 2 * 5, 6 + note // 2 * 4 + note % 2, 4, 3)
    board.fill("white1", 14, 3, 1, 19).fill("white1", 28, 3, 1, 19).fill("white1", 1, 24, 42)
    return board.fill("red2", 30, 23, 4).fill("blue2", 36, 23, 4)


def _shoe_rack() -> Canvas:
    """With the three-striped slippers that people change into."""
    rack = Canvas(30, 26).box("birch", 0, 5, 30, 4, 15)
    for y, ramps in ((11, ("navy", "pink", "navy")), (18, ("white", "navy", "red"))):
        rack.fill("walnut1", 2, y, 26, 6).fill("walnut0", 2, y, 26).fill("birch3", 1, y + 6, 28)
        for index, ramp in enumerate(ramps):
            rack.put(grid("222.222 +++.+++ 222.222 333.333", ramp), 3 + index * 9, y + 2)
    return rack.stand(c.sprout("pink"), 3, 9).stand(c.tumbler("white"), 21, 9)


def _parcels() -> Canvas:
    pile = Canvas(28, 22)
    for x, y, w, front in ((0, 8, 16, 7), (15, 11, 13, 4), (3, 0, 12, 4)):
        pile.box("wood", x, y, w, 5, front).fill("birch3", x + w // 2 - 1, y + 1, 2, 7)
        pile.fill("white3", x + w - 5, y + 7, 3, 2)
    return pile


def _umbrellas() -> Canvas:
    return grid(
        """.##....... #..#..##.. ...#.#..#. ...#.#.... ..!!.ee... ..!!.ee$.. .!!!weew$. .!!!weew$.
        0000000000 0333322210 0322222110 0322222110 0322222110 0322222110 .00000000.""",
        "steel",
        "blue",
    )


def _bicycle() -> Canvas:
    bike = Canvas(30, 19)
    for x in (0, 18):
        bike.oval("ink0", x, 7, 12, 12).oval("stone3", x + 1, 8, 10, 10).oval("stone1", x + 2, 9, 8, 8)
    bike.line("red1", (6, 13), (11, 6), (21, 6), (14, 14), (6, 14)).line("red2", (10, 3), (14, 13), (21, 5))
    bike.line("red2", (11, 5), (21, 5)).line("red1", (24, 13), (20, 1))
    return bike.fill("walnut0", 7, 2, 6, 2).fill("ink0", 18, 0, 5).box("wood", 22, 2, 7, 1, 2)


def _toilet() -> Canvas:
    toilet = Canvas(14, 23).box("white", 0, 0, 14, 3, 6).fill("steel3", 6, 2, 2).box("white", 3, 15, 8, 0, 6)
    toilet.oval("white0", 1, 8, 12, 12).oval("white3", 2, 9, 10, 9)
    return toilet.oval("white1", 4, 11, 6, 5).oval("sky1", 5, 13, 4, 3)


def _stall_door() -> Canvas:
    """High enough that only a head shows over it."""
    door = Canvas(26, 19).box("steel", 1, 12, 3, 0, 5).box("steel", 22, 12, 3, 0, 5).box("teal", 0, 0, 26, 1, 13)
    door.panel("teal0", "teal2", 4, 2, 18, 14).fill("teal3", 5, 3, 16).fill("yellow2", 18, 8, 2, 2)
    return door.put(grid("+...+.+++ +.+.+.+.. +.+.+.+.. .+.+..+++"), 7, 6)


def _vending_machine() -> Canvas:
    machine = Canvas(22, 34).box("blue", 0, 0, 22, 4, 28).panel("blue0", "sky3", 2, 7, 14, 18)
    for row in range(3):
        for column, ramp in enumerate(("red", "green", "orange", "navy")[row:] + ("yellow", "pink")[:row]):
            machine.fill(f"{ramp}2", 3 + column * 3, 9 + row * 5, 2, 3)
        machine.fill("white1", 3, 12 + row * 5, 12)
    return machine.fill("ink0", 4, 27, 11, 3).fill("green3", 17, 9, 3, 2).fill("ink0", 18, 13, 1, 3)


def _basin() -> Canvas:
    basin = Canvas(14, 20).box("birch", 1, 9, 12, 0, 9).fill("birch0", 7, 13, 1, 6).box("white", 0, 2, 14, 7, 2)
    return basin.oval("sky1", 3, 5, 8, 4).fill("steel2", 6, 0, 2, 6).fill("pink2", 11, 1, 2, 3)


def _air_conditioner() -> Canvas:
    tower = Canvas(14, 38).box("white", 0, 0, 14, 3, 33).fill("white2", 1, 5, 10, 31)
    for y in (7, 16):
        tower.oval("steel2", 3, y, 8, 8).oval("blue3", 4, y + 1, 6, 6).oval("steel1", 5, y + 2, 4, 4)
    return tower.fill("white1", 3, 29, 7).fill("white1", 3, 31, 7).fill("white1", 3, 33, 7)


def _glass_wall() -> Canvas:
    """One tile of a glass partition that runs away from the camera."""
    glass = Canvas(6, 28).fill("steel1", 0, 0, 6, 28).fill("sky2", 1, 1, 4, 15).fill("sky3", 1, 1, 1, 15)
    return glass.fill("sky1", 1, 17, 4, 9).line("sky3", (1, 23), (4, 20)).line("sky3", (2, 8), (4, 6))


def fixtures() -> dict[str, Canvas]:
    pieces = {
        "printer": _printer(),
        "kanban": _kanban(),
        "shoe_rack": _shoe_rack(),
        "parcels": _parcels(),
        "umbrellas": _umbrellas(),
        "bicycle": _bicycle(),
        "toilet": _toilet(),
        "stall_door": _stall_door(),
        "vending_machine": _vending_machine(),
        "basin": _basin(),
        "air_conditioner": _air_conditioner(),
    }
    shadowed = {name: piece.shadowed(5) for name, piece in pieces.items()}
    return shadowed | {"glass_wall": _glass_wall().shadowed(16)}
