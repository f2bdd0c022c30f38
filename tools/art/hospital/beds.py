"""The beds, whoever is in them, and what stands between them."""

from tools.art import clutter as c
from tools.art.canvas import Canvas, grid
from tools.art.doll_bodies import part
from tools.art.doll_heads import FACES, HAIR, HEAD

# 0123 is skin and qwer the ward's pyjamas.
PYJAMAS = "..qqr11rqq.. .qrerrererq. qrerrrrrrerq"


def _patient(hair: str, colour: str, skin: str, face: str) -> Canvas:
    tone = f"{skin}_skin"
    body = part(PYJAMAS, 2, 14, tone, "powder").put(part(HEAD, 2, 3, tone)).put(part(FACES[face][0], 4, 8, tone))
    return body.put(part(HAIR[hair][0], 0, 0, f"{colour}_hair"))


def _bed(blanket: str, patient: Canvas, *things: tuple[Canvas, int, int]) -> Canvas:
    bed = Canvas(26, 46).fill("ink0", 2, 43, 3, 3).fill("ink0", 21, 43, 3, 3).box("birch", 1, 0, 24, 1, 7)
    bed.box("white", 1, 6, 24, 31, 2).panel("white1", "white3", 3, 7, 20, 10)
    bed.put(patient, 5, 2).box(blanket, 1, 19, 24, 18, 2).fill("white3", 2, 20, 22, 2).fill("white1", 2, 22, 22)
    bed.line(f"{blanket}1", (18, 25), (18, 31), (16, 35)).line(f"{blanket}3", (8, 25), (8, 31), (9, 34))
    bed.line(f"{blanket}1", (13, 30), (13, 35))
    for x in (0, 24):
        bed.fill("steel1", x, 16, 2, 14).fill("steel3", x, 16, 1, 13)
    bed.box("birch", 0, 36, 26, 1, 5).fill("white3", 9, 39, 8, 3).fill("blue2", 10, 40, 4).fill("red2", 15, 40)
    for thing, x, y in things:
        bed.put(thing, x, y)
    return bed


def _overbed_table() -> Canvas:
    """Rice porridge, again."""
    bowl = grid(".00000. 0+++++0 03+++20 .03220. ..000..", "teal")
    return Canvas(26, 11).box("wood", 0, 2, 26, 6, 1).put(bowl, 4, 2).put(grid("!!.ee.+ !!.ee.+", "ink", "leaf"), 14, 4)


def _newspaper() -> Canvas:
    paper = Canvas(18, 10).panel("white0", "white3", 1, 0, 16, 10).fill("white1", 9, 1, 1, 8).fill("ink2", 3, 2, 5, 2)
    paper.fill("white1", 3, 5, 5).fill("white1", 3, 7, 4).fill("blue2", 11, 2, 4, 3).fill("white1", 11, 7, 4)
    return paper.fill("tan_skin2", 0, 4, 2, 3).fill("tan_skin2", 16, 4, 2, 3)


def _plaster() -> Canvas:
    """A leg in a cast, which the whole class has signed."""
    return grid(
        ".qqqq. qreeeq 0++++0 0+!++0 0+++=0 0+s+=0 0+++=0 0++$=0 0+++=0 0+++=0 0++==0 .0000.",
        "white",
        "warm_skin",
        "blue",
    )


def _drip(fluid: str) -> Canvas:
    stand = Canvas(11, 38).fill("steel1", 5, 1, 1, 34).fill("steel3", 6, 1, 1, 34).fill("steel1", 1, 0, 9)
    stand.put(grid("..0.. .000. 0+++0 0rre0 0r+e0 0ree0 0eew0 .000. ..0..", "white", fluid), 0, 1)
    stand.line("white0", (2, 10), (2, 20), (0, 24))
    return stand.put(grid("....0220... .002200220. 020..0..020 ##...#...##", "steel"), 0, 34)


def _locker(gift: Canvas) -> Canvas:
    locker = Canvas(13, 26).box("birch", 0, 8, 13, 5, 11).fill("birch2", 2, 15, 9, 3).fill("birch2", 2, 19, 9, 5)
    return locker.fill("birch0", 5, 16, 3).fill("birch0", 3, 21).stand(gift, (13 - gift.width) // 2, 13)


def _heart_monitor() -> Canvas:
    monitor = Canvas(15, 32).box("steel", 6, 12, 3, 0, 16).box("steel", 2, 28, 11, 1, 1).box("white", 0, 0, 15, 1, 10)
    monitor.fill("ink0", 2, 3, 11, 7).line("green3", (2, 7), (4, 7), (5, 4), (6, 8), (7, 7), (9, 7))
    return monitor.fill("yellow3", 11, 4, 2).fill("blue3", 11, 7, 2).box("white", 3, 17, 9, 1, 3)


def _curtain() -> Canvas:
    """Drawn back along its rail, with the mesh at the top."""
    curtain = Canvas(14, 54).shape("peach2", (1, 1), (12, 1), (12, 20), (9, 33), (11, 52), (2, 52), (4, 33), (1, 20))
    for top, tie, hem, paint in ((2, 5, 3, "peach3"), (5, 6, 5, "peach1"), (7, 7, 7, "peach3"), (10, 8, 9, "peach1")):
        curtain.line(paint, (top, 8), (top, 20), (tie, 33), (hem, 52))
    curtain.fill("white3", 1, 1, 12, 7).dots(
        "peach2", *((x, y) for y in (2, 4, 6) for x in range(1 + y // 2 % 2, 13, 2))
    )
    return curtain.fill("teal2", 4, 32, 6, 2).outlined("peach0").fill("steel2", 0, 0, 14)


def beds() -> dict[str, Canvas]:
    drinks = grid("..000.. ..0.0.. 0000000 0333320 0+$+$+0 0222210 0000000", "orange")
    pieces = {
        "bed_1": _bed("pink", _patient("curly", "grey", "light", "calm"), (c.tangerines(), 8, 23)),
        "bed_2": _bed("blue", _patient("buzz", "grey", "tan", "aside"), (_newspaper(), 4, 17)),
        "bed_3": _bed("teal", _patient("spiky", "black", "warm", "talk"), (_plaster(), 14, 24)),
        "bed_4": _bed("yellow", _patient("bob", "brown", "light", "shut"), (c.bear(), 3, 17)),
        "bed_5": _bed("blue", _patient("parted", "black", "deep", "weary"), (_overbed_table(), 0, 22)),
    }
    small = {
        "locker_flowers": _locker(c.flowers("pink")),
        "locker_drinks": _locker(drinks),
        "locker_photo": _locker(c.photo()),
        "heart_monitor": _heart_monitor(),
        "bed_curtain": _curtain(),
    }
    drips = {"drip_clear": _drip("sky"), "drip_yellow": _drip("yellow")}
    return (
        {name: bed.shadowed(30) for name, bed in pieces.items()}
        | {name: piece.shadowed(5) for name, piece in small.items()}
        | {name: drip.shadowed(4, rounded=True) for name, drip in drips.items()}
    )
