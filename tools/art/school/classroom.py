"""Class 2-3, from the back of the room."""

from tools.art import clutter as c
from tools.art.canvas import Canvas, grid

# From behind, and a size smaller than the staff. 0123 is hair, qwer skin and asdf the uniform.
CROWN = "...000000... ..03332220.. .0332222210. .0222222210."
BLAZER = "..aa++++aa.. .afddddddsa. .afddddddsa. .adddddddsa."
PUPILS = {
    "cropped": f"{CROWN} q0222222110q q0121121110q ..01111110.. ...qweewq... {BLAZER}",
    "bobbed": f"{CROWN} 022222222110 022322222110 021212121110 .0000000000. {BLAZER}",
    "tied": f"{CROWN} .0222!!2110. q0110320110q ..00032000.. ...q0210q... {BLAZER}",
    "asleep": "...000000... .a03332220a. af03222210da ad02222110sa .aa011110aa. .afd++++dsa. .afddddddsa. .adddddddsa.",
}


def _pupil(pose: str, hair: str, bag: str, raised: bool = False) -> Canvas:
    """At a desk, with a bag on its hook. With no `pose`, they are in the sick bay."""
    place = Canvas(24, 27).fill("steel1", 3, 12, 1, 9).fill("steel1", 19, 12, 1, 9).box("birch", 2, 3, 19, 8, 1)
    place.fill("white3", 4, 5, 7, 4).fill("white1", 7, 5, 1, 4).fill(f"{bag}2", 16, 5, 3, 2)
    place.box(bag, 19, 12, 5, 2, 4)
    if raised:
        place.put(
            grid(
                ".qq. qreq qreq qeeq a++a afda afda afda afda afda afda afda adda adsa adsa adsa",
                "ink",
                "warm_skin",
                "navy",
            ),
            17,
            0,
        )
    if pose:
        place.stand(grid(PUPILS[pose], f"{hair}_hair", "warm_skin", "navy"), 6, 20)
    return place.fill("steel1", 7, 21, 1, 6).fill("steel1", 16, 21, 1, 6).box("wood", 6, 19, 12, 1, 2)


def _lectern() -> Canvas:
    lectern = Canvas(22, 19).box("wood", 1, 8, 20, 0, 9).box("wood", 0, 2, 22, 6, 1).put(c.notebook("black"), 3, 1)
    return lectern.oval("yellow2", 9, 12, 4, 4).fill("white3", 14, 5, 3).fill("pink3", 16, 7, 3)


def _blackboard() -> Canvas:
    board = Canvas(76, 28).panel("wood0", "wood2", 0, 0, 76, 27).fill("chalkboard2", 2, 2, 72, 23)
    board.fill("chalkboard1", 2, 2, 72).fill("chalkboard3", 44, 18, 12, 2).fill("chalkboard3", 47, 16, 11, 2)
    board.line("white3", (6, 20), (20, 20), (20, 8), (6, 20)).line("yellow3", (17, 19), (17, 17), (19, 17))
    theorem = grid(
        """....+.........+.........+ .++.+.....+...+......++.+ +.+....+..++....+++.+....
        +.+...+++.+.+.......+.... .++....+..++....+++..++.."""
    )
    board.put(theorem, 25, 6).fill("pink3", 25, 13, 25).fill("white2", 26, 17, 9).fill("white2", 26, 20, 13)
    board.line("chalkboard3", (60, 4), (60, 22)).fill("yellow3", 63, 5, 8).fill("white2", 63, 8, 6)
    board.put(grid(".2.2. 22222 .222. ..2..", "pink"), 65, 16).fill("white2", 63, 11, 7)
    return (
        board.box("steel", 2, 25, 72, 1, 0)
        .box("navy", 52, 23, 7, 1, 0)
        .fill("white3", 12, 25, 3)
        .fill("yellow3", 18, 25, 2)
    )


def classroom() -> dict[str, Canvas]:
    pupils = (
        _pupil("bobbed", "black", "pink", raised=True),
        _pupil("cropped", "black", "blue"),
        _pupil("tied", "brown", "yellow"),
        _pupil("cropped", "brown", "green"),
        _pupil("tied", "black", "purple"),
        _pupil("", "", "teal"),
        _pupil("bobbed", "chestnut", "red"),
        _pupil("asleep", "black", "orange"),
    )
    pieces = {f"pupil_{number}": pupil.shadowed(9, rounded=True) for number, pupil in enumerate(pupils, 1)}
    return pieces | {"lectern": _lectern().shadowed(), "blackboard": _blackboard()}
