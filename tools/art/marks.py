"""The small marks that float over heads, and the window's icon."""

from tools.art.canvas import Canvas, grid

MARKS = {
    "heart": (".22...22. 2+32.2222 232222221 222222221 .2222221. ..22211.. ...211... ....1....", "red"),
    "broken_heart": (
        ".22....22. 2332..2222 23222..221 2222..2221 .2222..21. ..22..11.. ...21.1... ....1.....",
        "purple",
    ),
    "storm": (
        """...2332.... .223322.22. 23222222332 22222222221 .111111111. ....$$..... ...$$$$.... .....$.....
        ....$......""",
        "grey",
    ),
    "sweat": ("..3.. ..3.. .332. 3+322 3+322 33221 .221.", "blue"),
    "whisper": (
        ".333333333. 33333333333 33033033033 33333333333 .222332222. ...32...... ...2.......",
        "purple",
    ),
    "anger": (
        "..32.32.. ..22.22.. 3221.2222 221...211 ......... 322...322 2222.3221 ..22.22.. ..21.21..",
        "red",
    ),
    "sparkle": (
        "...3....3. ...3...3+3 ..3+3...3. 33+++32... ..3+2..... ...2...... ...2...3.. ..........",
        "yellow",
    ),
    "question": (".3333. 33..32 ....32 ...32. ..32.. ...... ...... ..32..", "blue"),
    "exclaim": ("333 332 332 .2. .2. ... ... 332 221", "orange"),
    "zzz": (
        "......33333 .........3. ........3.. .......3... 3333..22222 ..3........ .3......... 2222.......",
        "blue",
    ),
    "note": ("..333333 ..322222 ..2....2 ..2....2 ..2....2 332..332 221..221", "teal"),
    "idea": ("..333.. .3+333. 3+33332 3333332 .33232. ..322.. ..===.. ..===..", "yellow"),
    "chat": ("qqqqqqq e22222e e2###2e e2###2e e2#222e e22222e e2+++2e e22222e eee+eee", "yellow", "steel"),
    "thought": (
        "..+++.++.. .++++++++. ++++++++++ +++++++++2 .2++2+++2. ..22..22.. .......... .+2....... .22.......",
        "white",
    ),
    "cup": (
        ".....dd .....d. ....d.. +++++++ 3++r+r3 3r+e++3 3eew+e3 3e+eww3 .3eww3. .3www3. .33333.",
        "sky",
        "walnut",
        "green",
    ),
    "cake": (
        "....$.... ....e.... .!..e..!. +++++++++ +3++3++3+ 232232232 $$$$$$$$$ 222222221 =========",
        "pink",
        "blue",
    ),
}


def marks() -> dict[str, Canvas]:
    pictures = {"shadow": Canvas(12, 5).oval("shadow", 0, 0, 12, 5)}
    for name, (text, *ramps) in MARKS.items():
        bare = grid(text, *ramps)
        pictures[f"mark/{name}"] = Canvas(bare.width + 2, bare.height + 2).put(bare, 1, 1).outlined("ink0")
    return pictures


def icon() -> Canvas:
    """An iced americano with a secret."""
    cup = Canvas(32, 32).shape("sky3", (6, 10), (21, 10), (19, 27), (8, 27))
    cup.shape("walnut1", (8, 13), (19, 13), (18, 26), (9, 26)).fill("walnut2", 8, 13, 12, 3)
    for x, y in ((9, 12), (15, 13), (12, 16)):
        cup.fill("sky1", x, y, 3, 3).fill("sky3", x, y, 2, 2)
    cup.fill("yellow2", 8, 20, 12, 4).fill("green2", 12, 3, 2, 7).fill("white3", 5, 9, 18, 2)
    tile = Canvas(32, 32).panel("teal0", "teal2", 0, 0, 32, 32).fill("teal3", 1, 1, 30)
    return tile.put(cup.outlined("ink0"), 0, 1).put(marks()["mark/heart"], 19, 3)
