"""What people hold or wear for an occasion, what a room is decked with, and what flies through the air."""

from tools.art.canvas import Canvas, grid

FESTIVE = ("red", "yellow", "teal", "pink", "blue")
# Each gets an outline in the darkest step of its first ramp.
HELD = {
    "bouquet": (
        "..32.fd.. .3222dds. fd212$32. ddse$e221 .swerew1. .+=wew=+. ..+===+.. ...+!+... ...!+!... ...===...",
        "red",
        "leaf",
        "pink",
    ),
    "letter": ("133333331 313333313 331333133 3331!1333 333!!!332 222222222", "white"),
    "box": (
        """.r.r........ rerer..+++.. .wew...+f+.$ .!!!.++dds.$ 333333333333 222221122222 222221122222 222222222+=1
        222222222==1 111111111111""",
        "wood",
        "leaf",
        "sky",
    ),
    "trophy": (
        "..33333.. 333+32222 3.3+322.1 2.33221.1 .2332211. ...221... ....2.... ...321... ..eeeee.. ..ww$ww..",
        "yellow",
        "walnut",
    ),
    "ring": ("...f... ..f+d.. ...s... ..$.$.. 33$.$32 222$221 2222211", "purple", "leaf", "sky"),
    "notepad": ("!!!!! 33333 31113 33333 31133", "white"),
}
HAT = "..+.. ..3.. .3+2. .322. 3+2+1 32211"
GARLAND = ".+3..e++e..3+. +$3we3223ew3$+ .+w........w+."
ROSE = ".33. 3232 3221 .11."
BELLS = """..ee...ee.. ..ewewewe.. ...ww.ww... ..32...32.. .3+21.3+21. .3221.3221. 33221.33221 ..1.....1.."""
BALLOON = "..332.. .3+322. 3+32222 3322221 2222221 .22221. ..211.. ...1..."
CAKE = """...$...$...$... ...!...!...!... ...e...e...e... .+++++++++++++. ++!+++!+!+++!++ +++++++++++++++
    3+33+333+33+32+ 333333333333222 $$$$$$$$$$$$$$$ 222222222222111 ==============="""
PIZZA = """...2222222... .22$$$!$$$22. 2$!$$$$$e$$$2 2$$$e$!$$$!$2 2$$!$$$$$$$$2 .11$$$e$!$11. ...1111111..."""
SPECKS = {
    "heart": (".00.00. 0320220 0222210 .02210. ..010.. ...0...", "pink"),
    "petal": (".33 332 22.", "pink"),
    "petal_turned": ("33. .22", "pink"),
    "paper": ("000000 033330 031130 033330 031130 033330 000000", "white"),
    "paper_turned": ("...00... ..0330.. .031330. 03331330 .033330. ..0320.. ...00...", "white"),
    "rain": ("3 3 2 2 1", "sky"),
    "star": ("..3.. ..+.. 3+++3 ..+.. ..3..", "yellow"),
    "star_turned": (".3. 3+3 .3.", "yellow"),
    "leaf": ("..32 .322 221. 1...", "orange"),
    "leaf_turned": ("332. .221", "yellow"),
}


def _lined(text: str, *ramps: str) -> Canvas:
    bare = grid(text, *ramps)
    return Canvas(bare.width + 2, bare.height + 2).put(bare, 1, 1).outlined(f"{ramps[0]}0")


def _balloons(sway: int) -> Canvas:
    bunch = Canvas(21, 36)
    for ramp, x, y in (("teal", 6, 0), ("yellow", 0, 6 + sway), ("red", 11, 7 - sway)):
        bunch.line("white1", (x + 4, y + 9), (10, 26), (10, 32)).put(_lined(BALLOON, ramp), x, y)
    return bunch.box("purple", 7, 30, 7, 1, 3).fill("yellow2", 10, 31, 1, 4)


def _bunting(first: int) -> Canvas:
    """One swag, two tiles wide."""
    swag = Canvas(32, 12).line("white3", (0, 0), (5, 2), (12, 4), (19, 4), (26, 2), (31, 0))
    for index, (x, y) in enumerate(((1, 2), (9, 4), (17, 5), (25, 3))):
        ramp = FESTIVE[(first + index) % len(FESTIVE)]
        swag.put(grid("0333220 0322210 .02210. .02210. ..010.. ...0...", ramp), x, y)
    return swag


def _easel(page: int) -> Canvas:
    easel = Canvas(22, 32).line("wood0", (4, 20), (2, 31)).line("wood0", (17, 20), (19, 31))
    easel.line("wood2", (5, 20), (3, 31)).line("wood1", (16, 20), (18, 31)).fill("wood1", 4, 26, 14)
    easel.panel("steel0", "white3", 0, 1, 22, 20).fill("white1", 1, 19, 20).panel("steel0", "steel2", 6, 0, 10, 3)
    if page == 0:
        for index, (ramp, height) in enumerate((("blue", 4), ("teal", 7), ("yellow", 6), ("red", 11))):
            easel.fill(f"{ramp}2", 3 + 4 * index, 17 - height, 3, height)
        easel.fill("steel2", 2, 17, 18)
    elif page == 1:
        easel.oval("blue2", 3, 6, 11, 11).shape("yellow2", (8, 11), (8, 6), (11, 7), (13, 9), (13, 11))
        easel.fill("red2", 15, 8, 4).fill("steel3", 15, 11, 4).fill("steel3", 15, 14, 3)
    else:
        easel.line("steel2", (3, 5), (3, 17), (19, 17)).line("red2", (4, 15), (8, 10), (11, 13), (17, 6))
        easel.fill("red2", 15, 6, 3).fill("red2", 17, 6, 1, 3)
    return easel.shadowed(4, rounded=True)


def _gourd(burst: bool) -> Canvas:
    """The paper ball that is split open at a celebration, to let a streamer fall."""
    ball = Canvas(20, 20).oval("yellow1", 1, 1, 18, 18).oval("yellow2", 1, 1, 16, 16).oval("yellow3", 4, 3, 6, 5)
    ball = ball.fill("red2", 1, 9, 18, 2).fill("red1", 14, 10, 5).outlined("yellow0")
    hung = Canvas(34, 58).fill("white1", 16, 0, 1, 14)
    if not burst:
        return hung.put(ball, 7, 12)
    for ramp, x, length in (("teal", 7, 14), ("pink", 10, 20), ("blue", 23, 19), ("red", 26, 13)):
        hung.line(f"{ramp}2", *((x + y // 3 % 2, 24 + y) for y in range(length)))
    hung.panel("red0", "white3", 12, 16, 10, 38).fill("red2", 13, 50, 8, 3).fill("white1", 20, 17, 1, 33)
    for y in (24, 33, 42):
        hung.put(grid("..2.. 22222 .222. .2.2.", "red"), 14, y)
    half = Canvas(17, 20).put(ball.cut(0, 0, 10, 20), 2).fill("yellow0", 11, 1, 1, 18).line("yellow0", (11, 1), (16, 0))
    return hung.put(half, 0, 12).put(half.mirrored(), 17, 12)


def _arch() -> Canvas:
    """Three tiles of roses and white drapes, for two to stand under."""
    arch = Canvas(56, 50)
    half = Canvas(28, 50).shape("white3", (7, 22), (10, 12), (18, 6), (27, 5), (27, 9), (19, 13), (12, 21), (8, 33))
    half.line("white1", (27, 9), (19, 13), (12, 21), (8, 33)).line("white2", (22, 8), (14, 14), (9, 24))
    half.fill("white3", 4, 18, 4, 26).fill("white1", 7, 34, 1, 10)
    half = half.outlined("white0").fill("pink1", 4, 32, 6, 2).box("white", 1, 43, 10, 2, 3)
    spots = ((2, 37), (1, 25), (2, 19), (3, 13), (6, 8), (11, 4), (16, 2), (22, 1))
    for x, y in spots:
        half.put(_lined(".332. 33221 32211 .211.", "leaf"), x - 1, y + 1)
    for index, (x, y) in enumerate(spots):
        half.put(_lined(ROSE, ("pink", "white", "red")[index % 3]), x, y - 1)
    return arch.put(half).put(half.mirrored(), 28).put(_lined(BELLS, "yellow", "pink"), 22, 4)


def _wedding_cake() -> Canvas:
    cake = Canvas(20, 33).fill("steel2", 9, 26, 2, 5).fill("steel2", 6, 31, 8).fill("steel3", 1, 25, 18)
    for x, y, width in ((2, 19, 16), (4, 13, 12), (6, 7, 8)):
        cake.fill("white3", x, y, width, 6).fill("white1", x + width - 2, y, 2, 6).fill("pink2", x, y + 5, width)
        cake.dots("pink1", *((x + step, y + 1 + step // 2 % 2) for step in range(0, width, 2)))
    return cake.put(grid("32.22 32221 .221. ..1..", "red"), 7, 3).outlined("white0")


def _carpet() -> Canvas:
    carpet = Canvas(44, 16).panel("red0", "red1", 0, 0, 44, 16).panel("yellow2", "red2", 2, 2, 40, 12)
    return carpet.dots("pink3", (6, 11), (7, 11), (21, 10), (22, 11), (36, 9), (37, 10), (14, 12), (30, 12))


def props() -> dict[str, Canvas]:
    made = {name: _lined(*drawn) for name, drawn in HELD.items()}
    made |= {name: grid(*drawn) for name, drawn in SPECKS.items()}
    made |= {"cake": _lined(CAKE, "pink", "blue"), "pizza": _lined(PIZZA, "wood", "leaf")}
    made |= {"gourd": _gourd(burst=False), "gourd_burst": _gourd(burst=True)}
    made |= {"arch": _arch(), "wedding_cake": _wedding_cake(), "carpet": _carpet()}
    made |= {"garland": _lined(GARLAND, "pink", "leaf")}
    made |= {f"balloons_{sway}": _balloons(sway) for sway in range(2)}
    made |= {f"easel_{page}": _easel(page) for page in range(3)}
    for index, ramp in enumerate(FESTIVE):
        made |= {f"hat_{index}": _lined(HAT, ramp), f"bunting_{index}": _bunting(index)}
        made |= {f"confetti_{index}": grid("32 22", ramp), f"confetti_{index}_turned": grid("332", ramp)}
    return {f"prop/{name}": picture for name, picture in made.items()}
