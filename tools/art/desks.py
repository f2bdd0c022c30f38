"""Desks and office chairs. No two desks carry the same things."""

from tools.art import clutter as c
from tools.art.canvas import Canvas, grid

Thing = tuple[Canvas, int, int]  # with its left edge and the row that it stands on


def loaded(desk: Canvas, things: tuple[Thing, ...]) -> Canvas:
    for thing, x, foot in things:
        desk.stand(thing, x, foot)
    return desk


def _screen(show: str) -> Canvas:
    dark = show in ("code", "stocks")
    screen = Canvas(18, 9).fill("ink1" if dark else "sky3", 0, 0, 18, 9)
    if show == "code":
        screen.fill("ink2", 0, 0, 3, 9).fill("blue3", 4, 1, 4).fill("yellow3", 9, 1, 5).fill("pink2", 6, 3, 3)
        screen.fill("white2", 10, 3, 6).fill("green3", 6, 5, 7).fill("blue3", 4, 7, 2)
    elif show == "stocks":
        screen.line("red2", (1, 6), (4, 3), (6, 5), (9, 1)).line("blue2", (9, 1), (12, 5), (13, 4), (16, 7))
    elif show == "design":
        screen.fill("grey1", 0, 0, 2, 9).fill("pink2", 4, 1, 5, 7).fill("white3", 5, 2, 3, 2)
        screen.oval("yellow2", 11, 1, 4, 4).fill("purple2", 11, 6, 6, 2)
    elif show == "chat":
        screen.fill("sky1", 0, 0, 18, 9).fill("white3", 1, 1, 8, 2).fill("yellow2", 8, 4, 9, 2)
        screen.fill("white3", 1, 7, 6, 2)
    else:
        screen.fill("green1", 0, 0, 18, 2).fill("white1", 0, 4, 18).fill("white1", 0, 7, 18)
        screen.fill("white1", 4, 2, 1, 7).fill("white1", 11, 2, 1, 7).fill("yellow2", 5, 5, 6, 2)
    return screen


def monitor(show: str) -> Canvas:
    monitor = Canvas(22, 16).box("steel", 7, 12, 8, 1, 1).panel("steel0", "steel1", 0, 0, 22, 13)
    return monitor.fill("steel2", 1, 1, 20).put(_screen(show), 2, 2).fill("green3", 18, 11)


def monitor_back(ramp: str, note: str) -> Canvas:
    back = Canvas(16, 16).panel(f"{ramp}0", f"{ramp}2", 0, 0, 16, 12).fill(f"{ramp}3", 1, 1, 14)
    back.fill(f"{ramp}1", 1, 10, 14).fill(f"{ramp}1", 4, 3, 8).box(ramp, 4, 12, 8, 1, 1)
    back.fill(f"{ramp}0", 6, 6, 4, 7).fill(f"{ramp}3", 7, 7, 1, 7).fill(f"{ramp}1", 8, 7, 1, 7)
    return back.put(c.sticky(note), 12, 5)


def _facing_down(ramp: str, *things: Thing) -> Canvas:
    """Seen from the visitor's side: whoever sits here looks out over the laptop."""
    desk = Canvas(48, 30).panel(f"{ramp}0", f"{ramp}1", 2, 22, 44, 6)
    desk.box(ramp, 1, 22, 4, 0, 6).box(ramp, 43, 22, 4, 0, 6).box(ramp, 0, 9, 48, 12, 2)
    desk.fill(f"{ramp}3", 30, 12, 9).fill(f"{ramp}3", 8, 19, 6)
    return loaded(desk, things)


def _facing_up(show: str, note: str, *things: Thing) -> Canvas:
    """Seen over the worker's shoulder, against a felt divider."""
    desk = Canvas(48, 26).box("teal", 0, 0, 48, 1, 6).fill("teal2", 1, 3, 46, 4)
    desk.put(c.sticky(note), 3, 3).put(c.sticky("yellow"), 8, 2).fill("white3", 40, 2, 4, 4)
    desk.box("white", 2, 19, 3, 0, 5).box("white", 35, 17, 12, 1, 6).fill("white0", 39, 23, 4)
    desk.box("birch", 0, 6, 48, 12, 2).box("white", 17, 14, 14, 2, 0)
    desk.dots("white1", *((x, 15) for x in range(19, 30, 2))).panel("white0", "white3", 32, 14, 3, 4)
    return loaded(Canvas(48, 29).put(desk, 0, 3).put(monitor(show), 13, 0), things)


def _lead_desk() -> Canvas:
    desk = _facing_down(
        "walnut",
        (monitor_back("white", "pink"), 1, 18),
        (c.laptop_back("grey", "yellow"), 17, 17),
        (c.lamp("green"), 37, 16),
        (c.mug("white"), 32, 20),
    )
    return desk.panel("ink0", "ink1", 17, 18, 14, 5).fill("yellow2", 19, 20, 4).fill("white3", 24, 20, 5)


def chair_front(ramp: str, tall: int = 0) -> Canvas:
    chair = Canvas(16, 20 + tall).put(_wheels(), 2, 15 + tall).box(ramp, 2, 0, 12, 1, 8 + tall)
    chair.fill(f"{ramp}2", 4, 3, 8, 5 + tall).box(ramp, 1, 9 + tall, 14, 4, 1)
    return chair.box("steel", 0, 8 + tall, 3, 3, 1).box("steel", 13, 8 + tall, 3, 3, 1)


def _wheels() -> Canvas:
    return grid("....0210.... ....0210.... .0002211000. 022100001110 ##...##...##", "steel")


def chair_back(ramp: str) -> Canvas:
    back = grid(
        """...0000000000... ..033333333220.. ..032222222210.. qq032222222210qq qe022222222110eq
        qw011111111110wq .qq0000ww0000qq.""",
        ramp,
        "steel",
    )
    return Canvas(16, 11).put(_wheels(), 2, 6).put(back)


def desks() -> dict[str, Canvas]:
    def down(shell: str, accent: str, *things: Thing) -> Canvas:
        monitor = (monitor_back("steel" if shell == "white" else "white", accent), 1, 17)
        return _facing_down("birch", monitor, (c.laptop_back(shell, accent), 17, 17), *things)

    pieces = {
        "desk_lead": _lead_desk(),
        "desk_down_1": down("white", "pink", (c.americano(), 33, 18), (c.cactus(), 40, 16)),
        "desk_down_2": down("grey", "yellow", (c.duck(), 38, 15), (c.mug("red"), 32, 20)),
        "desk_down_3": down("white", "green", (c.book_pile(), 37, 16), (c.tumbler("pink"), 32, 19)),
        "desk_down_4": down("black", "orange", (c.fan(), 40, 16), (c.noodles(), 32, 20)),
        "desk_down_5": down("pink", "blue", (c.papers(), 32, 20), (c.bear(), 40, 16)),
        "desk_down_6": down("white", "yellow", (c.sprout("blue"), 39, 15), (c.mug("yellow"), 32, 20)),
        "desk_up_1": _facing_up("code", "pink", (c.americano(), 5, 20), (c.lamp("red"), 37, 18)),
        "desk_up_2": _facing_up("design", "green", (c.notebook("purple"), 3, 20), (c.sprout(), 38, 18)),
        "desk_up_3": _facing_up("sheet", "blue", (c.calendar(), 2, 16), (c.papers(), 38, 20), (c.mug("blue"), 8, 21)),
        "desk_up_4": _facing_up("stocks", "green", (c.tumbler("teal"), 6, 19), (c.photo(), 38, 17)),
        "desk_up_5": _facing_up("chat", "pink", (c.tangerines(), 3, 19), (c.pens(), 40, 18)),
    }
    chairs = {"office_chair_lead": chair_front("black", tall=4)}
    for ramp in ("orange", "navy"):
        chairs[f"office_chair_{ramp}_down"] = chair_front(ramp)
        chairs[f"office_chair_{ramp}_up"] = chair_back(ramp)
    return {name: piece.shadowed(9) for name, piece in pieces.items()} | {
        name: chair.shadowed(6, rounded=True) for name, chair in chairs.items()
    }
