"""A plain, valid office of any size up to 100 desks, for the scale benchmark.

Each room is a band of equal bays across the map, so rooms grow with the number of people.
"""

import math
from collections.abc import Callable
from pathlib import Path

from engine.folders import ASSETS
from tools.art.plan import Plan

BAY_WIDTH, BAY_HEIGHT = 11, 6
DESKS_A_BAY, PLACES_A_BAY = 6, 10
TOP = 3


def write_big_map(people: int, path: Path) -> None:
    pods, tens = math.ceil((people - 1) / DESKS_A_BAY), math.ceil(people / PLACES_A_BAY)
    columns = max(2, math.ceil(tens / 2))
    rows = 2 + math.ceil((pods + 1) / columns) + 2 * math.ceil(tens / columns)
    plan = Plan(columns * BAY_WIDTH + 2, TOP + rows * BAY_HEIGHT + 1)
    plan.shell(door_x=plan.width - 6)
    top = TOP

    def band(kind: str, bays: int, furnish: Callable[[Plan, int, int, int], None], capacity: int) -> None:
        nonlocal top
        height = math.ceil(bays / columns) * BAY_HEIGHT
        hours = {"opens": "11:30", "closes": "20:30"} if kind == "lounge" else {}
        plan.room(kind, 1, top, plan.width - 2, height, capacity=capacity, **hours)
        for bay in range(bays):
            x, y = 1 + bay % columns * BAY_WIDTH, top + bay // columns * BAY_HEIGHT
            furnish(plan, x, y, bay)
            plan.lamp(x, y, BAY_WIDTH, BAY_HEIGHT)
        top += height

    band("pantry", columns, _pantry, columns * PLACES_A_BAY)
    band("desks", pods + 1, lambda plan, x, y, bay: _desks(plan, x, y, bay, people), 3 * people)
    band("lounge", tens, _lounge, 2 * people)
    band("meeting", tens, _meeting, 2 * people)
    plan.room("toilet", 1, top, 2 * tens + 1, BAY_HEIGHT, capacity=tens)
    plan.paint("floor", "bathroom", 0, top, 2 * tens + 2, BAY_HEIGHT + 1)
    for stall in range(tens):
        plan.seat("chair", 2 + 2 * stall, top + 2, "down", "toilet")
        plan.place("stall_door", 2 + 2 * stall, top + 3, nudge=(0, -8))
    plan.room("entrance", plan.width - 10, top, 9, BAY_HEIGHT + 1, capacity=people)
    plan.paint("floor", "stone", plan.width - 10, top, 10, BAY_HEIGHT + 1)
    plan.write(path, ASSETS / "tilesets")


def _pantry(plan: Plan, x: int, y: int, _bay: int) -> None:
    plan.paint("floor", "checks", x - 1, y, BAY_WIDTH + 2, BAY_HEIGHT)
    plan.hang("window_3", (x + 6) * 16, 8)
    plan.place("coffee_counter", x + 1, y, 3)
    plan.place("fridge", x + 4, y, 2)
    plan.seat("stand", x + 2, y + 1, "up")
    plan.seat("stand", x + 8, y, "up")
    for table in (x + 3, x + 8):
        plan.place("high_table", table, y + 3)
        plan.seat("stand", table - 1, y + 3, "right")
        plan.seat("stand", table + 1, y + 3, "left")
        plan.seat("stand", table, y + 2, "down")
        plan.seat("stand", table, y + 4, "up")


def _desks(plan: Plan, x: int, y: int, bay: int, people: int) -> None:
    plan.paint("rugs", "rug_carpet" if bay else "rug_clay", x, y, BAY_WIDTH, BAY_HEIGHT)
    if bay == 0:
        plan.desk("desk_lead", x + 5, y + 2, "office_chair_lead")
        return
    for place in range(min(DESKS_A_BAY, people - 1 - (bay - 1) * DESKS_A_BAY)):
        way, row = ("down", y + 1) if place < 3 else ("up", y + 4)
        plan.desk(f"desk_{way}_{(bay + place) % 5 + 1}", x + 2 + place % 3 * 3, row, "office_chair_orange")


def _lounge(plan: Plan, x: int, y: int, _bay: int) -> None:
    for left in (x + 2, x + 7):
        _table(plan, "dining_table", "red", left, y + 2, 2, 1)


def _meeting(plan: Plan, x: int, y: int, _bay: int) -> None:
    plan.paint("rugs", "rug_sage", x + 1, y, BAY_WIDTH - 2, BAY_HEIGHT)
    _table(plan, "meeting_table", "yellow", x + 4, y + 2, 3, 2)
    plan.seat("stand", x + 2, y + 3, "right")
    plan.seat("stand", x + 8, y + 3, "left")


def _table(plan: Plan, name: str, colour: str, x: int, y: int, w: int, h: int) -> None:
    plan.place(name, x, y, w, h)
    for column in range(x, x + w):
        plan.seat("chair", column, y - 1, "down", f"chair_{colour}_down")
        plan.seat("chair", column, y + h, "up", f"chair_{colour}_up")
    plan.seat("chair", x - 1, y, "right", f"chair_{colour}_right")
    plan.seat("chair", x + w, y, "left", f"chair_{colour}_left")
