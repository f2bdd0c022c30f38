"""The small things that people leave on desks, counters and shelves."""

import random

from tools.art.canvas import Canvas, grid


def mug(ramp: str) -> Canvas:
    return grid(".000... 0www0.. 033200. 03220.0 032100. .000...", ramp, "walnut")


def americano() -> Canvas:
    return grid("...s.. ..s... .0s00. 033330 0e+ew0 0ew+w0 0weww0 .0ww0. .0000.", "white", "walnut", "green")


def tumbler(ramp: str) -> Canvas:
    return grid(".qqq. qr+rq 03220 03210 03210 03210 03210 .000.", ramp, "steel")


def cactus() -> Canvas:
    return grid("...*... ..030.. 0.032.0 3003203 0232120 .00210. .qqqqq. .qreeq. .qrewq. ..qqq..", "leaf", "clay")


def sprout(pot: str = "white") -> Canvas:
    return grid(
        ".00..00. 03300320 03221210 .002100. .qqqqqq. .qrreeq. .qreewq. ..qqqq..",
        "leaf",
        pot,
    )


def duck() -> Canvas:
    return grid("..000... .03320.. ee3#20.0 .0222003 03222220 02221110 .000000.", "yellow", "orange")


def bear() -> Canvas:
    return grid("00...00 0200020 0332220 0#222#0 022+220 .0eee0. 02eee20 0222210 .00.00.", "orange", "blue")


def photo() -> Canvas:
    return grid("0000000 0rrrrr0 0r#r#r0 0r*r*r0 0s!s$s0 0000000", "walnut", "sky", "leaf")


def noodles() -> Canvas:
    return grid("......ww .0000ww. 0+++w+0. 0====+0. 02$$210. .0$$10.. .00000..", "red", "wood")


def pens() -> Canvas:
    return grid(".!..e .!$.e .!$e. 00000 03220 03210 .000.", "steel", "blue")


def calendar() -> Canvas:
    return grid(".0.0.0.. 0!!!!!!0 0++++++0 0+=+=!+0 0+=+=++0 00000000", "white")


def fan() -> Canvas:
    return grid("..000.. .03+30. 03+2+30 0+202+0 03+2+30 .03+30. ..000.. ..020.. .03220. .00000.", "teal")


def lamp(ramp: str) -> Canvas:
    return grid(
        """...0000.. ..033220q .0322210q .0000000q ..$++$..q .......q. ......q.. .....q... ...qqqq..
        ..qreewq. ..qqqqqq.""",
        ramp,
        "steel",
    )


def trophy() -> Canvas:
    return grid("0000000 0332210 0032100 .03210. ..020.. ..010.. .qqqqq. .qeewq.", "yellow", "walnut")


def tangerines() -> Canvas:
    return grid("...0s0... .0032000. 032010320 022132210 qrrrrreeq .qeeewwq. ..qqqqq..", "orange", "white", "leaf")


def papers() -> Canvas:
    sheet = Canvas(8, 8).fill("wood1", 1, 1, 7, 7).fill("white3", 0, 0, 7, 7)
    return sheet.fill("blue2", 1, 1, 3).fill("white1", 1, 3, 5).fill("white1", 1, 5, 4)


def notebook(ramp: str) -> Canvas:
    return Canvas(8, 7).box(ramp, 0, 0, 8, 4, 1).fill("white3", 2, 5, 5).fill("white3", 3, 2, 3)


def book_pile() -> Canvas:
    pile = Canvas(10, 9)
    for ramp, x, y in (("navy", 0, 5), ("red", 1, 3), ("teal", 0, 0)):
        pile.box(ramp, x, y, 9, 1 + (y == 0), 1).fill("white3", x + 2, y + 2 + (y == 0), 6)
    return pile


def books(width: int, seed: int) -> Canvas:
    row, dice, x = Canvas(width, 7), random.Random(seed), 0
    while x < width - 2:
        w, h = dice.choice((2, 2, 3)), dice.choice((5, 6, 7))
        ramp = dice.choice(("red", "blue", "yellow", "teal", "white", "navy", "orange"))
        row.fill(f"{ramp}1", x, 7 - h, w, h).fill(f"{ramp}2", x, 7 - h, w - 1, h)
        row.fill(f"{ramp}3", x, 8 - h, w - 1)
        x += w + dice.choice((0, 0, 0, 1))
    return row


def sticky(ramp: str) -> Canvas:
    return Canvas(3, 3).fill(f"{ramp}3", 0, 0, 3, 3).fill(f"{ramp}2", 0, 0, 3)


DIGITS = {
    "0": "222 2.2 2.2 2.2 222",
    "1": ".2. 22. .2. .2. 222",
    "2": "222 ..2 222 2.. 222",
    "3": "222 ..2 222 ..2 222",
    "7": "222 2.2 ..2 .2. .2.",
    "-": "... ... 222 ... ...",
}


def number_plate(text: str, ramp: str) -> Canvas:
    """Signs carry only numbers and pictures, which read the same in both languages."""
    plate = Canvas(4 * len(text) + 5, 9).panel(f"{ramp}0", f"{ramp}1", 0, 0, 4 * len(text) + 5, 9)
    for index, digit in enumerate(text):
        plate.put(grid(DIGITS[digit].replace("2", "+")), 3 + 4 * index, 2)
    return plate


def binders(*ramps: str) -> Canvas:
    row = Canvas(3 * len(ramps) + 1, 9)
    for index, ramp in enumerate(ramps):
        row.put(grid("0000 0330 0220 0++0 0++0 0220 0210 0110 0000", ramp), 3 * index)
    return row


def telephone(ramp: str) -> Canvas:
    return grid(".0000000. 033333320 020000010 .0322210. .02#2#10. .0222210. .0000000.", ramp)


def flowers(ramp: str) -> Canvas:
    return grid("..3.2.. .323$2. 2$2w23. .2w.w2. ..www.. ..asa.. .afdsa. .afdsa. ..aaa..", ramp, "leaf", "white")


def laptop_back(ramp: str, sticker: str) -> Canvas:
    lid = Canvas(14, 9).panel(f"{ramp}0", f"{ramp}2", 0, 0, 14, 9).fill(f"{ramp}3", 1, 1, 12)
    lid.fill(f"{ramp}1", 1, 7, 12).fill("white3", 6, 3, 2, 2)
    return lid.fill(f"{sticker}2", 2, 4, 2, 2).fill(f"{sticker}3", 10, 3, 2)
