"""The nurses' station: a counter that faces the visitors, and the desks where the charting is done."""

from tools.art import clutter as c
from tools.art.canvas import Canvas, grid
from tools.art.desks import Thing, chair_back, chair_front, loaded, monitor, monitor_back

CROSS = "..22.. ..22.. 222222 222222 ..22.. ..22.."


def sanitiser() -> Canvas:
    return grid("###.. ..#.. .000. 0+rr0 0r+e0 0ree0 0eew0 .000.", "white", "blue")


def gloves() -> Canvas:
    return grid("...r.r.. ...rrr.. 000ee000 03333320 0+ee+210 00000000", "white", "purple")


def pills() -> Canvas:
    return grid(".+++..... .000.+++. 03220.qqq 0+++0qreq 03210q++q .000..qq.", "orange", "walnut")


def _clipboard() -> Canvas:
    return grid("..qqq.. 00qrq00 0+++++0 0+===+0 0+++++0 0+=!++0 0+++++0 0000000", "wood", "steel")


def _cuff() -> Canvas:
    return grid("000000.... 0++++0.##. 0+ss+0#..# 0+s++0.qqq 0===!0qreq 000000qqqq", "white", "navy", "green")


def _samples() -> Canvas:
    return grid("e.$.!.e +.+.+.+ !.!.!.! 0000000 0333320 0000000", "white", "purple")


def _counter(end: str, *things: Thing) -> Canvas:
    """One length of it. Its front is slatted wood, under a white top."""
    left, right = 0 if end == "left" else -2, 48 if end == "right" else 50
    counter = Canvas(48, 36).box("wood", left, 20, right - left, 0, 14).fill("wood2", left + 1, 24, right - left - 2, 8)
    for x in range(3, 48, 4):
        counter.fill("wood1", x, 25, 1, 7)
    counter.fill("teal1", left + 1, 32, right - left - 2, 3).fill("teal2", left + 1, 32, right - left - 2)
    counter.box("white", left, 9, right - left, 12, 2)
    if not end:
        counter.panel("teal0", "white3", 19, 24, 10, 10).put(grid(CROSS, "green"), 21, 26)
    return loaded(counter.stand(c.laptop_back("grey", "teal"), 17, 17), things)


def _facing_down(top: str, *things: Thing) -> Canvas:
    desk = Canvas(48, 30).box("white", 1, 21, 46, 0, 7).box(top, 0, 9, 48, 12, 2)
    return loaded(desk.stand(c.laptop_back("white", "pink"), 17, 17), things)


def _screen(show: str) -> Canvas:
    screen = Canvas(18, 9).fill("ink0" if show != "chart" else "sky3", 0, 0, 18, 9)
    if show == "pulse":
        screen.line("green3", (0, 3), (3, 3), (4, 0), (5, 5), (6, 3), (12, 3)).fill("green3", 14, 1, 3, 3)
        screen.line("blue3", (0, 8), (3, 6), (6, 8), (9, 6), (12, 8)).fill("yellow3", 14, 6, 3, 2)
    elif show == "ribs":
        screen.put(grid("..22+22.. .2..+..2. .222+222. 2...+...2 2222+2222 2...+...2 .22.+.22.", "powder"), 4, 1)
    else:
        screen.fill("blue1", 0, 0, 18, 2).fill("powder1", 0, 2, 4, 7).fill("red2", 14, 5, 3)
        screen.fill("steel2", 5, 3, 10).fill("steel2", 5, 5, 7).fill("steel2", 5, 7, 9)
    return screen


def _facing_up(show: str, *things: Thing) -> Canvas:
    desk = Canvas(48, 29).box("peach", 0, 3, 48, 1, 6).fill("peach2", 1, 6, 46, 4)
    desk.put(c.sticky("yellow"), 4, 5).put(c.sticky("green"), 41, 6).box("white", 2, 22, 3, 0, 5)
    desk.box("teal", 35, 20, 12, 1, 6).fill("teal3", 39, 26, 4).box("white", 0, 9, 48, 12, 2)
    desk.box("grey", 17, 17, 14, 2, 0).dots("white3", *((x, 18) for x in range(19, 30, 2)))
    return loaded(desk.put(monitor("sheet"), 13, 0).put(_screen(show), 15, 2), things)


def station() -> dict[str, Canvas]:
    charts, screen = c.binders("blue", "blue", "pink", "teal"), monitor_back("steel", "yellow")
    bell = grid("...0... .00300. 0332220 0322210 qqqqqqq", "yellow", "steel")
    pieces = {
        "desk_lead": _facing_down("wood", (screen, 1, 17), (c.flowers("yellow"), 40, 16), (_clipboard(), 32, 21)),
        "desk_down_1": _counter("", (c.telephone("red"), 4, 18), (bell, 33, 21), (sanitiser(), 41, 18)),
        "desk_down_2": _counter("", (charts, 2, 17), (c.americano(), 33, 19), (c.pens(), 41, 19)),
        "desk_down_3": _counter("left", (screen, 1, 17), (_cuff(), 34, 19)),
        "desk_down_4": _counter("right", (_clipboard(), 6, 20), (c.flowers("red"), 39, 17), (c.mug("pink"), 32, 21)),
        "desk_down_5": _facing_down("white", (charts, 2, 17), (c.tumbler("teal"), 32, 19), (gloves(), 38, 18)),
        "desk_down_6": _facing_down("white", (screen, 1, 17), (_samples(), 33, 20), (c.duck(), 40, 16)),
        "desk_down_7": _facing_down("white", (c.book_pile(), 4, 18), (c.noodles(), 32, 20), (c.cactus(), 40, 17)),
        "desk_up_1": _facing_up("pulse", (_clipboard(), 4, 20), (c.telephone("grey"), 37, 19)),
        "desk_up_2": _facing_up("ribs", (c.americano(), 5, 20), (c.binders("red", "yellow", "blue"), 36, 19)),
        "desk_up_3": _facing_up("chart", (pills(), 3, 19), (sanitiser(), 39, 19)),
        "desk_up_4": _facing_up("pulse", (c.calendar(), 3, 17), (c.tangerines(), 36, 20)),
    }
    chairs = {"office_chair_teal_down": chair_front("teal"), "office_chair_teal_up": chair_back("teal")}
    return {name: piece.shadowed(9) for name, piece in pieces.items()} | {
        name: chair.shadowed(6, rounded=True) for name, chair in chairs.items()
    }
