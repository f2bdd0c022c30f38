"""The pantry: coffee first, then everything else."""

from tools.art import clutter as c
from tools.art.canvas import Canvas, grid


def _espresso() -> Canvas:
    machine = Canvas(18, 19).box("red", 0, 2, 18, 3, 12).fill("red2", 1, 7, 16, 3)
    machine.fill("ink0", 3, 7, 5, 2).fill("green3", 4, 7, 2).dots("white3", (11, 8), (14, 8))
    machine.fill("ink1", 3, 11, 12, 6).fill("steel3", 5, 11, 3, 2).fill("steel3", 10, 11, 3, 2)
    machine.fill("walnut3", 6, 13).fill("white3", 5, 14, 3, 2).box("steel", 0, 16, 18, 1, 0)
    return machine.panel("white0", "white3", 3, 0, 5, 4).panel("white0", "white3", 9, 0, 5, 4)


def kitchen_unit(width: int, ramp: str) -> Canvas:
    counter = Canvas(width, 34).box(ramp, 0, 20, width, 0, 12).fill(f"{ramp}2", 1, 24, width - 2, 7)
    for x in range(0, width, 16):
        counter.fill(f"{ramp}0", x, 23, 1, 10).fill(f"{ramp}3", x + 1, 24, 14).fill("yellow3", x + 6, 26, 4)
    return counter.box("white", 0, 11, width, 9, 1)


def coffee_counter(ramp: str) -> Canvas:
    mix = grid(".$.$.$. .$!$!$. 0000000 0333320 03!!320 0222210 0000000", "yellow")
    counter = kitchen_unit(48, ramp).stand(_espresso(), 15, 19).stand(mix, 4, 18)
    return counter.stand(c.americano(), 34, 19).stand(c.mug("blue"), 40, 18)


def sink_counter(ramp: str) -> Canvas:
    counter = kitchen_unit(48, ramp).panel("steel1", "steel3", 3, 13, 16, 7).fill("steel2", 4, 14, 14, 2)
    counter.fill("steel1", 10, 17, 2).put(grid(".000. 03330 030.0 030.. 030.. 000..", "steel"), 9, 8)
    counter.box("white", 27, 5, 19, 3, 9).panel("ink0", "ink2", 29, 10, 11, 7).line("ink3", (32, 14), (35, 11))
    return counter.fill("green3", 41, 11, 3).dots("white0", (42, 14)).stand(c.tumbler("green"), 21, 18)


def _fridge() -> Canvas:
    fridge = Canvas(22, 40).box("white", 0, 0, 22, 6, 32).fill("white2", 1, 8, 19, 12)
    fridge.fill("pink3", 1, 21, 19, 16).fill("pink2", 19, 21, 2, 16).fill("white0", 1, 20, 20)
    fridge.fill("white0", 3, 13, 1, 5).fill("pink1", 3, 23, 1, 6).put(c.sticky("yellow"), 8, 10)
    fridge.fill("white3", 11, 24, 6, 8).fill("red2", 12, 25, 4, 2).fill("white1", 12, 28, 4)
    return fridge.put(c.sticky("green"), 14, 13).dots("blue2", (15, 10), (8, 16))


def _water_cooler() -> Canvas:
    cooler = Canvas(14, 30).box("white", 0, 11, 14, 3, 14).fill("white2", 1, 16, 11, 12)
    bottle = grid(
        """.00000000. 0333333330 03+3333320 0222222210 02+2222210 0111111110 02+2222210 02+2222210
        0222222110 .01222110. ..001100.. ...0110...""",
        "blue",
    )
    cooler.put(bottle, 2, 2).fill("steel1", 3, 19, 8, 6).fill("red2", 4, 18, 2, 2)
    return cooler.fill("blue2", 8, 18, 2, 2).fill("steel3", 3, 24, 8)


def _snack_shelf() -> Canvas:
    shelf = Canvas(32, 30).box("birch", 0, 3, 32, 4, 21)
    for y, ramps in ((9, "red yellow green orange"), (19, "blue pink walnut red")):
        shelf.fill("walnut1", 2, y, 28, 8).fill("walnut0", 2, y, 28, 2).fill("birch3", 1, y + 8, 30)
        bag = "232323 322221 2++++1 2+$!+1 222221 121211" if y == 9 else "++++++ 333332 2$$221 2$$221 .2221. .2211."
        for index, ramp in enumerate(ramps.split()):
            shelf.stand(grid(bag, ramp), 3 + index * 7, y + 8)
    return shelf.stand(c.tangerines(), 3, 7).stand(c.noodles(), 14, 7).stand(c.noodles(), 22, 7)


def _high_table() -> Canvas:
    table = Canvas(18, 24).oval("steel0", 4, 20, 10, 4).box("steel", 7, 12, 4, 0, 8)
    table.oval("wood0", 0, 3, 18, 13).oval("wood1", 1, 5, 16, 10).oval("wood3", 1, 4, 16, 9)
    return table.stand(c.americano(), 3, 10).stand(c.mug("pink"), 9, 11)


def _rice_cooker_cart() -> Canvas:
    cart = Canvas(18, 26).box("wood", 0, 8, 18, 6, 10).fill("walnut0", 2, 17, 14, 7).stand(c.noodles(), 2, 24)
    cooker = grid(
        "...0000... .00333300. 0333##3320 0333333220 0eeeeeeww0 0e#$#eeww0 0eeeeewww0 .00000000.",
        "white",
        "red",
    )
    return cart.stand(c.noodles(), 8, 24).stand(cooker, 4, 13)


def _bins() -> Canvas:
    bins = Canvas(20, 14)
    for x, ramp in ((0, "blue"), (10, "green")):
        bins.box(ramp, x, 0, 10, 4, 8).fill("ink0", x + 3, 2, 4, 2)
        bins.put(grid(".+. +.+ +++"), x + 3, 8)
    return bins


def pantry() -> dict[str, Canvas]:
    pieces = {
        "coffee_counter": coffee_counter("teal"),
        "sink_counter": sink_counter("teal"),
        "fridge": _fridge(),
        "water_cooler": _water_cooler(),
        "snack_shelf": _snack_shelf(),
        "rice_cooker": _rice_cooker_cart(),
        "bins": _bins(),
    }
    shadowed = {name: piece.shadowed() for name, piece in pieces.items()}
    return shadowed | {"high_table": _high_table().shadowed(7, rounded=True)}
