"""Potted plants, grown leaf by leaf."""

from tools.art.canvas import Canvas, grid

LEAF = "...0000. .003330. 0332220. 0322120. 0221210. 011110.. .0000..."


def _pot(ramp: str) -> Canvas:
    return grid(
        """.0000000000. 033333322210 001111111100 .0332222210. .0322222210. .0322222110. ..02221110..
        ..00000000..""",
        ramp,
    )


def _leafy(pot: str, height: int, *leaves: tuple[int, int]) -> Canvas:
    plant, leaf = Canvas(22, height), grid(LEAF, "leaf")
    for x, y in leaves:
        plant.line("leaf0", (x + 4, y + 5), (11, height - 10), (11, height - 7))
    plant.stand(_pot(pot), 5, height)
    for x, y in leaves:
        plant.put(leaf if x > 6 else leaf.mirrored(), x, y)
    return plant


def _snake_plant() -> Canvas:
    plant = Canvas(14, 24)
    for tip, top, root in ((2, 6, 4), (11, 4, 8), (6, 1, 6), (9, 8, 7)):
        blade = Canvas(14, 24).shape("leaf1", (tip, top), (tip + 1, top + 4), (root + 1, 17), (root - 1, 17))
        plant.put(blade.line("leaf3", (tip, top), (tip - 1, top + 4), (root - 1, 17)).outlined("leaf0"))
    return plant.stand(_pot("yellow"), 1, 24)


def _opening_gift() -> Canvas:
    """The money tree with a pink ribbon that every new Korean office is sent."""
    tree = _leafy("navy", 34, (7, 0), (2, 3), (12, 3), (0, 8), (14, 8), (5, 7), (9, 9))
    ribbon = grid(
        """.00..00. 03300330 .002200. .030030. 033.0330 0#3..3#0 033..330 0#3..3#0 033..330 0#3..3#0
        00....00""",
        "pink",
    )
    return tree.put(ribbon, 7, 17)


def plants() -> dict[str, Canvas]:
    pieces = {
        "plant_tall": _leafy("white", 33, (8, 0), (2, 3), (13, 5), (0, 10), (6, 7), (14, 12), (9, 11), (3, 15)),
        "plant_bushy": _leafy("clay", 23, (7, 0), (1, 3), (13, 3), (0, 9), (14, 9), (4, 7), (9, 6)),
        "plant_snake": _snake_plant(),
        "plant_gift": _opening_gift(),
    }
    return {name: plant.shadowed(5, rounded=True) for name, plant in pieces.items()} | {
        "planter": _planter().shadowed()
    }


def _planter() -> Canvas:
    planter, leaf = Canvas(32, 22).box("birch", 0, 8, 32, 4, 8), grid(LEAF, "leaf")
    for x in range(4, 30, 4):
        planter.fill("birch2", x, 14, 1, 6)
    for index, (x, y) in enumerate(((3, 1), (10, 0), (16, 2), (22, 0), (0, 5), (7, 6), (13, 5), (19, 7), (24, 5))):
        planter.put(leaf if index % 2 else leaf.mirrored(), x, y)
    return planter.dots("pink3", (9, 4), (21, 5), (27, 3)).dots("yellow3", (4, 6), (16, 3))
