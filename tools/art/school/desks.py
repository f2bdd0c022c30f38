"""Teachers' desks: a partition, a green mat, and a subject that shows in the clutter."""

from tools.art import clutter as c
from tools.art.canvas import Canvas, grid
from tools.art.desks import Thing, chair_back, chair_front, loaded, monitor


def exam_papers(height: int) -> Canvas:
    """A pile to be marked, with a red ring on the top one."""
    pile = Canvas(11, 8 + height).box("white", 0, 0, 11, 6, height).fill("white3", 1, 1, 9, 6)
    for y in range(8, 7 + height, 2):
        pile.fill("white3", 1 + y % 4 // 2, y, 8)
    return pile.put(grid(".!!. !..! !..! .!!."), 5, 2).fill("white1", 2, 2, 2).fill("white1", 2, 4, 2)


def globe() -> Canvas:
    return grid(
        "..0000... .03ee20.. 03eee220a 032e22e0a 0222eee0a 0e222e10a .02110.a. ..0000a.. ...aa.... ..adda... .aaaaaa..",
        "blue",
        "green",
        "wood",
    )


def orchid() -> Canvas:
    """Sent to whoever is promoted or posted here, with a ribbon."""
    leaves = Canvas(13, 17).line("leaf1", (6, 10), (3, 4), (0, 5)).line("leaf2", (6, 10), (9, 3), (12, 4))
    leaves.line("leaf2", (6, 10), (5, 1)).line("leaf1", (6, 10), (11, 7)).dots("pink3", (7, 1), (8, 0), (7, 3))
    return leaves.put(grid("0000000 0332210 .0e2e0. .0e2e0. .0e2e0. .03210. .00000.", "white", "pink"), 3, 10)


def football() -> Canvas:
    return grid("..0000.. .0+##+0. 0++##+=0 0#++++#0 0#+##=#0 0++##==0 .0====0. ..0000..", "white")


def _flask() -> Canvas:
    return grid("..000.. ..0+0.. ..030.. .03330. 0rreee0 0reeew0 .00000.", "white", "green")


def _set_square() -> Canvas:
    return grid(
        "0........ 00....... 030...... 0320..... 03220.... 030020... 030.020.. 03000020. 032222220 000000000", "yellow"
    )


def _metronome() -> Canvas:
    return grid("..000.$ ..030$. .03+$0. .03$20. .03+20. 0332210 0222110 0000000", "walnut")


def _paints() -> Canvas:
    return grid("..000000. .03!3$330 03e3333s0 0333.3320 .0222220. ..00000..", "birch", "blue", "leaf")


def _register() -> Canvas:
    return Canvas(7, 9).box("black", 0, 0, 7, 6, 1).fill("white3", 2, 2, 3, 3).fill("red2", 5, 8)


def _partition(desk: Canvas, ramp: str, top: int, length: int) -> Canvas:
    """The wing between one desk and the next."""
    for x in (0, 46):
        desk.fill(f"{ramp}0", x, top, 2, length + 6).fill(f"{ramp}3", min(x + 1, 46), top + 1, 1, length)
    return desk


def _facing_down(ramp: str, lid: str, *things: Thing) -> Canvas:
    desk = Canvas(48, 30).box("grey", 1, 21, 46, 0, 7).box("wood", 0, 9, 48, 12, 2)
    return loaded(_partition(desk, ramp, 4, 16).stand(c.laptop_back(lid, "yellow"), 17, 17), things)


def _facing_up(ramp: str, show: str, *things: Thing) -> Canvas:
    desk = Canvas(48, 29).box(ramp, 0, 1, 48, 1, 8).fill(f"{ramp}2", 1, 4, 46, 6)
    desk.fill("white3", 5, 4, 6, 5).dots("red2", (6, 5), (9, 7)).dots("green2", (8, 5), (6, 7))
    desk.put(c.sticky("pink"), 39, 4).box("grey", 2, 22, 3, 0, 5).box("grey", 34, 20, 13, 1, 6)
    desk.fill("grey3", 38, 26, 5).box("wood", 0, 9, 48, 12, 2).fill("leaf1", 14, 14, 20, 7)
    desk.box("white", 17, 17, 14, 2, 0).dots("grey2", *((x, 18) for x in range(19, 30, 2)))
    return loaded(_partition(desk, ramp, 1, 16).put(monitor(show), 13, 0), things)


def _vice_principal() -> Canvas:
    """Wider than anyone's, behind a nameplate of black lacquer and mother-of-pearl."""
    desk = Canvas(56, 32).box("walnut", 1, 22, 54, 0, 8).box("walnut", 0, 11, 56, 12, 2)
    desk.fill("leaf1", 13, 13, 30, 9).fill("walnut2", 5, 28, 12).fill("walnut2", 39, 28, 12)
    things = ((orchid(), 1, 21), (c.laptop_back("black", "red"), 21, 19), (c.telephone("white"), 45, 18))
    loaded(desk, (*things, (c.mug("teal"), 13, 21), (_register(), 37, 22)))
    desk.panel("ink0", "ink1", 19, 20, 18, 6).fill("sky3", 24, 22, 3, 2).fill("sky3", 29, 22, 3, 2)
    return desk.dots("teal3", (21, 22), (34, 23)).dots("pink3", (21, 23), (34, 22))


def desks() -> dict[str, Canvas]:
    books = c.binders("red", "yellow", "blue")
    pieces = {
        "desk_lead": _vice_principal(),
        "desk_down_1": _facing_down(
            "powder", "white", (exam_papers(7), 4, 20), (c.pens(), 32, 19), (c.flowers("red"), 38, 17)
        ),
        "desk_down_2": _facing_down("lime", "grey", (globe(), 4, 17), (c.mug("white"), 31, 20), (_register(), 38, 19)),
        "desk_down_3": _facing_down("powder", "black", (books, 4, 16), (_flask(), 32, 20), (c.cactus(), 38, 16)),
        "desk_down_4": _facing_down(
            "lime", "pink", (_paints(), 4, 20), (c.tumbler("purple"), 32, 19), (c.bear(), 38, 17)
        ),
        "desk_down_5": _facing_down("powder", "grey", (football(), 4, 19), (c.trophy(), 38, 16), (c.noodles(), 31, 21)),
        "desk_down_6": _facing_down("lime", "white", (c.book_pile(), 4, 18), (exam_papers(3), 33, 20)),
        "desk_up_1": _facing_up("powder", "sheet", (_set_square(), 4, 20), (exam_papers(5), 34, 21)),
        "desk_up_2": _facing_up("lime", "chat", (_metronome(), 4, 19), (c.americano(), 37, 20)),
        "desk_up_3": _facing_up("powder", "design", (c.tangerines(), 3, 20), (books, 35, 18)),
        "desk_up_4": _facing_up("lime", "sheet", (exam_papers(4), 3, 21), (c.photo(), 37, 18)),
        "desk_up_5": _facing_up("powder", "stocks", (_register(), 5, 20), (c.sprout("yellow"), 36, 19)),
        "desk_up_6": _facing_up("lime", "code", (c.calendar(), 4, 18), (c.mug("green"), 37, 20)),
    }
    chairs = {"office_chair_green_down": chair_front("green"), "office_chair_green_up": chair_back("green")}
    return {name: piece.shadowed(9) for name, piece in pieces.items()} | {
        name: chair.shadowed(6, rounded=True) for name, chair in chairs.items()
    }
