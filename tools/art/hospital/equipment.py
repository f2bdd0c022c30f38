"""Trolleys, the treatment room, and the furniture of the rooms behind the station."""

from tools.art import clutter as c
from tools.art.canvas import Canvas, grid
from tools.art.hospital.station import CROSS, gloves, pills, sanitiser
from tools.art.lounge import plain_chair, plain_table, sofa_in
from tools.art.pantry import coffee_counter, sink_counter


def _trolley(ramp: str, drawers: tuple[str, ...]) -> Canvas:
    cart = Canvas(22, 30).fill("ink0", 2, 27, 3, 3).fill("ink0", 16, 27, 3, 3).box(ramp, 0, 6, 21, 6, 14)
    for index, drawer in enumerate(drawers):
        cart.fill(f"{drawer}2", 2, 14 + index * 4, 17, 3).fill("white3", 8, 15 + index * 4, 5)
    return cart.fill("steel1", 21, 8, 1, 6)


def _crash_cart() -> Canvas:
    defibrillator = Canvas(13, 10).box("yellow", 0, 0, 13, 1, 7).fill("ink0", 2, 3, 6, 4).fill("red2", 10, 4, 1, 2)
    return _trolley("red", ("red",) * 3).put(defibrillator.line("green3", (2, 5), (4, 4), (5, 6), (7, 5)), 4, 1)


def _medicine_cabinet() -> Canvas:
    cabinet = Canvas(30, 40).box("white", 0, 0, 30, 3, 35).fill("powder1", 2, 6, 26, 20).fill("white2", 2, 28, 26, 10)
    for row, y in enumerate((6, 13, 20)):
        for index, ramp in enumerate(
            ("orange", "white", "walnut", "green", "pink", "blue", "red", "yellow")[row : row + 6]
        ):
            cabinet.put(grid(".+. 322 +++ 221" if (index + row) % 2 else "... 333 2+1 221", ramp), 3 + index * 4, y + 1)
        cabinet.fill("white3", 2, y + 5, 26)
    return cabinet.fill("white0", 15, 6, 1, 32).put(grid(CROSS, "green"), 5, 30).fill("steel1", 17, 31, 1, 3)


def _couch() -> Canvas:
    """For examinations, under a strip of paper."""
    couch = Canvas(40, 23).box("steel", 3, 14, 3, 0, 7).box("steel", 34, 14, 3, 0, 7).fill("steel2", 6, 19, 28)
    couch.box("teal", 0, 2, 40, 11, 2).fill("white3", 9, 5, 30, 7).fill("white2", 9, 11, 30)
    return couch.box("teal", 0, 0, 11, 11, 3).panel("white1", "white3", 2, 2, 7, 8)


def _examination_lamp() -> Canvas:
    lamp = Canvas(18, 36).line("steel1", (14, 33), (14, 8), (9, 2)).line("steel3", (15, 33), (15, 8), (10, 2))
    lamp.oval("white0", 0, 1, 12, 8).oval("white3", 1, 2, 10, 5).fill("yellow3", 3, 6, 6, 2)
    return lamp.box("steel", 10, 32, 8, 1, 1)


def _wheelchair() -> Canvas:
    chair = (
        Canvas(21, 21).line("steel1", (0, 0), (3, 0), (4, 11)).box("blue", 3, 1, 4, 1, 8).box("blue", 4, 9, 12, 2, 1)
    )
    chair.line("steel1", (6, 6), (14, 6), (15, 12), (17, 16), (20, 16)).oval("ink0", 14, 17, 4, 4)
    chair.oval("ink0", 0, 9, 12, 12).oval("steel3", 1, 10, 10, 10).oval("lino1", 2, 11, 8, 8)
    return chair.line("steel2", (2, 15), (9, 15)).line("steel2", (6, 11), (6, 18)).fill("ink0", 5, 14, 2, 2)


def _linen_cart() -> Canvas:
    cart = Canvas(22, 26).fill("ink0", 2, 23, 3, 3).fill("ink0", 17, 23, 3, 3).box("steel", 0, 7, 22, 3, 12)
    for x, y, ramp in (
        (2, 16, "white"),
        (11, 16, "peach"),
        (2, 12, "powder"),
        (11, 12, "white"),
        (2, 4, "white"),
        (11, 4, "teal"),
        (2, 0, "pink"),
    ):
        cart.box(ramp, x, y, 9, 3, 1)
    return cart


def _oxygen() -> Canvas:
    bottle = grid(
        "..qq.. .qreq. ..qq.. .0000. 033210 032210 032210 0++++0 0+==+0 032210 032210 032210 032210 032110 .0000.",
        "green",
        "steel",
    )
    return Canvas(12, 17).put(bottle).put(bottle, 6, 2)


def _waiting_seats() -> Canvas:
    seats = Canvas(42, 19).fill("steel1", 4, 14, 2, 5).fill("steel1", 36, 14, 2, 5).fill("steel0", 1, 14, 40, 2)
    for x, ramp in ((0, "lime"), (14, "peach"), (28, "lime")):
        seats.box(ramp, x + 1, 0, 12, 1, 6).fill(f"{ramp}2", x + 3, 3, 8, 3).box(ramp, x, 7, 14, 5, 1)
    return seats


def _fish_tank() -> Canvas:
    tank = (
        Canvas(30, 28).box("birch", 0, 14, 30, 2, 10).fill("birch0", 15, 18, 1, 9).panel("blue0", "blue3", 1, 0, 28, 16)
    )
    tank.fill("steel1", 2, 1, 26, 2).fill("sky3", 2, 3, 26).fill("birch3", 2, 13, 26, 2).dots("sky3", (20, 5), (21, 7))
    tank.line("leaf1", (5, 13), (4, 10), (5, 7)).line("leaf2", (7, 13), (8, 9)).line("leaf1", (25, 13), (24, 8))
    fish = grid("1.22. .22#2 1.11.", "orange")
    return tank.put(fish, 10, 5).put(fish.mirrored(), 16, 9)


def _lockers() -> Canvas:
    lockers = Canvas(32, 34).box("powder", 0, 3, 32, 3, 26)
    for x, ramp in ((1, "pink"), (11, "yellow"), (21, "green")):
        lockers.panel("powder0", "powder2", x, 8, 10, 25).fill("powder0", x + 3, 11, 4).fill("powder0", x + 3, 13, 4)
        lockers.put(c.sticky(ramp), x + 4, 16 + x % 3).fill("steel1", x + 2, 22, 1, 3)
    return lockers.put(grid(".22..22. 2332.332 2222.222", "pink"), 4, 2).stand(c.noodles(), 20, 7)


def _skeleton() -> Canvas:
    """For teaching. Someone has lent it a scarf."""
    bones = grid(
        """...00000... ..0+++++0.. ..0#++#+0.. ..0#++#+0.. ..0++=++0.. ...0+0+0... ..!!!!!!!.. .0++0+0!!0.
        0+0+++++!+0 0+000+00!+0 0+0+++++0+0 0+000+000+0 0+0.0+0.0+0 .0.0+++0.0. ..0++0++0.. ..0+0.0+0..
        ..0+0.0+0.. ..0=0.0=0.. ..0+0.0+0.. ..0+0.0+0.. .0++0.0++0. ..00...00..""",
        "white",
    )
    return Canvas(11, 28).fill("steel1", 5, 12, 1, 14).box("steel", 1, 24, 9, 1, 1).put(bones)


def _case_table() -> Canvas:
    table = plain_table("birch", 52, 14).put(c.papers(), 4, 3).stand(c.binders("blue", "pink"), 15, 10)
    return table.stand(c.americano(), 26, 12).put(c.notebook("teal"), 34, 5).stand(c.mug("white"), 43, 9)


def _snack_table() -> Canvas:
    """A cake from a patient who has gone home, and a lunch that was left for a call."""
    cake = grid("..!.!.!... .0+++++00. 0+++++++=0 0eeeeeeww0 0+++++===0 .00000000.", "white", "pink")
    table = plain_table("wood", 52, 13).stand(cake, 21, 10).stand(c.noodles(), 5, 9)
    return table.stand(c.americano(), 35, 11).stand(c.tumbler("purple"), 44, 10).put(c.sticky("yellow"), 15, 8)


def equipment() -> dict[str, Canvas]:
    square = {
        "medicine_trolley": _trolley("white", ("blue", "yellow", "pink"))
        .stand(pills(), 2, 12)
        .stand(sanitiser(), 14, 11),
        "dressing_trolley": _trolley("grey", ("teal",) * 3).stand(gloves(), 2, 12).stand(c.pens(), 13, 11),
        "crash_cart": _crash_cart(),
        "medicine_cabinet": _medicine_cabinet(),
        "couch": _couch(),
        "linen_cart": _linen_cart(),
        "waiting_seats": _waiting_seats(),
        "fish_tank": _fish_tank(),
        "lockers": _lockers(),
        "sofa": sofa_in("orange"),
        "coffee_counter": coffee_counter("peach"),
        "sink_counter": sink_counter("peach"),
    }
    rounded = {
        "examination_lamp": _examination_lamp(),
        "wheelchair": _wheelchair(),
        "oxygen": _oxygen(),
        "skeleton": _skeleton(),
    }
    for ramp in ("blue", "green"):
        rounded |= {f"chair_{ramp}_{way}": plain_chair(ramp, way) for way in ("down", "up", "left", "right")}
    tables = {"case_table": _case_table().shadowed(11), "snack_table": _snack_table().shadowed(11)}
    return (
        tables
        | {name: piece.shadowed() for name, piece in square.items()}
        | {name: piece.shadowed(5, rounded=True) for name, piece in rounded.items()}
    )
