"""The 16-pixel tiles: floors, rugs and walls. Floors stay quiet so that people stand out."""

from tools.art.canvas import Canvas

TILE = 16


def plain(paint: str, width: int = TILE, height: int = TILE) -> Canvas:
    return Canvas(width, height).fill(paint, 0, 0, width, height)


def _planks() -> Canvas:
    planks = Canvas(6 * TILE, 2 * TILE)
    for row, (shift, tones) in enumerate(((0, "23"), (30, "32"), (12, "22"), (38, "23"))):
        y = row * 8
        for index in range(-1, 2):
            x = shift + index * 48
            planks.fill(f"floor{tones[index % 2]}", x, y, 48, 8).fill("floor1", x, y, 1, 8)
            planks.fill("floor1", x + 9 + row * 5, y + 2 + row % 3, 5)
        planks.fill("floor1", 0, y + 7, planks.width)
    return planks


def _rug(ramp: str) -> Canvas:
    rug = Canvas(48, 48).panel(f"{ramp}0", f"{ramp}2", 5, 5, 38, 38)
    rug.fill(f"{ramp}3", 8, 8, 32, 32).fill(f"{ramp}2", 9, 9, 30, 30)
    for y in range(12, 37, 8):
        for x in range(12, 37, 8):
            if (x + y) % 16 == 0:
                rug.dots(f"{ramp}1", (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
    return rug


def _wall(height: int, finish: str) -> Canvas:
    wall = plain("wall2", TILE, height)
    if finish == "brick":
        wall.fill("brick3", 0, 0, TILE, height)
        for y in range(1, height, 4):
            for x in range(-(y // 4 % 2) * 4, TILE, 8):
                wall.fill("brick1" if (x % 16 + y) % 5 == 0 else "brick2", x, y, 7, 3)
    elif finish == "tiled":
        wall.fill("mint1", 0, 0, TILE, height)
        for y in range(2, height, 4):
            for x in range(-(y // 4 % 2) * 4, TILE, 8):
                wall.fill("mint3", x, y, 7, 3)
    else:
        wall.fill("wall1", 0, 5, TILE, 2).fill("teal2", 0, height - 10, TILE, 10)
        wall.fill("teal3", 0, height - 10, TILE).fill("teal1", 3, height - 8, 1, 6)
        wall.fill("teal1", 11, height - 8, 1, 6)
    wall.fill("teal1", 0, height - 3, TILE, 2).fill("teal0", 0, height - 1, TILE)
    return wall.fill("ink1", 0, 0, TILE, 4).fill("ink3", 0, 4, TILE)


def _edges() -> dict[str, Canvas]:
    left = Canvas(TILE, TILE).fill("ink1", 0, 0, 5, TILE).fill("ink3", 5, 0, 1, TILE)
    corner = Canvas(TILE, TILE).put(left).fill("ink1", 0, 0, TILE, 4)
    bottom = Canvas(TILE, TILE).fill("ink3", 0, 10, TILE).fill("ink1", 0, 11, TILE, 5)
    foot = Canvas(TILE, TILE).put(bottom).put(left).fill("ink1", 0, 11, TILE, 5)
    inner = Canvas(TILE, TILE).fill("ink3", 10, 0, 6, TILE).fill("ink1", 11, 0, 4, TILE)
    inner_end = Canvas(TILE, TILE).put(inner).box("wall", 10, 2, 6, 0, 12).box("teal", 10, 10, 6, 0, 4)
    return {
        "edge_left": left,
        "edge_right": left.mirrored(),
        "edge_top_left": corner,
        "edge_top_right": corner.mirrored(),
        "edge_bottom": bottom,
        "edge_bottom_left": foot,
        "edge_bottom_right": foot.mirrored(),
        "edge_inner": inner,
        "edge_inner_top": Canvas(TILE, TILE).put(inner).fill("ink1", 0, 0, TILE, 4),
        "edge_inner_end": inner_end,
        "threshold": Canvas(TILE, TILE).fill("steel1", 0, 10, TILE, 6).fill("sky2", 1, 11, 14, 3),
        "wall_shadow": Canvas(TILE, TILE).fill("shadow", 0, 0, TILE, 3),
    }


def painted_walls(dado: str, rail: str) -> dict[str, Canvas]:
    """The walls of a public building, painted to waist height, with the ends that match them."""
    walls = {}
    for name, height in (("wall_plain", 48), ("low_wall_plain", 32)):
        wall = plain("wall3", TILE, height).fill("wall1", 0, 5, TILE).fill("wall2", 0, 6, TILE, 2)
        wall.fill(f"{dado}2", 0, height - 11, TILE, 11).fill(f"{dado}1", 0, height - 9, TILE)
        wall.fill(f"{rail}3", 0, height - 12, TILE).fill(f"{rail}1", 0, height - 11, TILE, 2)
        wall.fill(f"{dado}1", 0, height - 3, TILE, 2).fill(f"{dado}0", 0, height - 1, TILE)
        walls[name] = wall.fill("ink1", 0, 0, TILE, 4).fill("ink3", 0, 4, TILE)
    edges = _edges()
    end = Canvas(TILE, TILE).put(edges["edge_inner_end"]).box(dado, 10, 10, 6, 0, 4)
    foot = Canvas(TILE, TILE).put(edges["edge_bottom"]).put(edges["edge_inner"]).fill("ink1", 0, 11, TILE, 5)
    return walls | {"edge_inner_end": end, "edge_inner_foot": foot}


def patterns() -> dict[str, Canvas]:
    """Pictures one or more tiles in size, which the tileset cuts up."""
    checks = plain("mint3").fill("mint2", 0, 0, 8, 8).fill("mint2", 8, 8, 8, 8)
    bathroom = plain("sky2")
    for line in (7, 15):
        bathroom.fill("sky3", line, 0, 1, TILE).fill("sky3", 0, line, TILE)
    stone = plain("stone2").fill("stone1", 15, 0, 1, TILE).fill("stone1", 0, 15, TILE)
    return {
        "planks": _planks(),
        "checks": checks,
        "bathroom": bathroom,
        "stone": stone.dots("stone3", (3, 4), (4, 4), (10, 9), (6, 12), (11, 2)),
        **{f"rug_{ramp}": _rug(ramp) for ramp in ("carpet", "sage", "clay")},
        **{f"wall_{finish}": _wall(48, finish) for finish in ("plain", "brick", "tiled")},
        **{f"low_wall_{finish}": _wall(32, finish) for finish in ("plain", "brick", "tiled")},
        **_edges(),
        "blocked": Canvas(TILE, TILE).line("red2", (2, 2), (13, 13)).line("red2", (13, 2), (2, 13)),
    }
