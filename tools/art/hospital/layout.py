"""The layout of the ward."""

from tools.art.hospital.beds import beds
from tools.art.hospital.equipment import equipment
from tools.art.hospital.station import station
from tools.art.hospital.surfaces import hangings, patterns
from tools.art.plan import Plan
from tools.art.tiles import TILE
from tools.art.tilesets import Kit

# What stands on either side of each bed.
BEDSIDES = (
    ("drip_clear", "locker_flowers"),
    ("drip_yellow", "locker_drinks"),
    ("drip_clear", "locker_photo"),
    ("drip_yellow", "heart_monitor"),
    ("drip_clear", "locker_flowers"),
)


def hospital() -> Plan:
    plan = Plan(30, 20, Kit("hospital_", patterns(), beds() | station() | equipment() | hangings()))
    plan.shell(door_x=4)
    plan.paint("floor", "lino", 0, 3, 30, 17)
    for furnish in (_beds, _treatment_room, _toilet, _station, _case_room, _break_room, _entrance):
        furnish(plan)
    return plan


def _beds(plan: Plan) -> None:
    plan.room("beds", 1, 3, 19, 4, capacity=12)
    plan.paint("floor", "planks", 0, 3, 20, 3)
    plan.paint("rugs", "guide_lines", 0, 7, 30)
    for index, (drip, locker) in enumerate(BEDSIDES):
        x = 1 + index * 4
        plan.hang("window_2b" if index % 2 else "window_2", x * TILE - 4, 6)
        plan.place(f"bed_{index + 1}", x, 3, 2, 3, nudge=(-1, -8))
        plan.place(locker, x + 2, 3, nudge=(-5, -4))
        plan.place(drip, x - 1, 4, nudge=(4, 0))
        if index:
            plan.place("bed_curtain", x - 1, 3, nudge=(-7, -2))
        if index < len(BEDSIDES) - 1:
            plan.seat("stand", x + 2, 4, "left")
        plan.seat("stand", x + 1, 6, "up")
        plan.lamp(x - 2, 1, 6, 7)
    plan.light("screen", 237, 31, 11, 7)
    plan.place("linen_cart", 1, 7, nudge=(-6, 0))


def _treatment_room(plan: Plan) -> None:
    plan.room("treatment", 20, 3, 6, 4, capacity=4)
    plan.paint("floor", "scrub_green", 20, 3, 7, 3)
    plan.wall("wall_tiled", 20, 0, 10)
    plan.side_wall(19, 0, 5)
    plan.hang("cross", 358, 10)
    plan.hang("eye_chart", 408, 7)
    plan.hang("window_1", 376, 6)
    plan.place("medicine_cabinet", 20, 3, 2, nudge=(1, -6))
    plan.place("couch", 23, 3, 3, nudge=(2, 2))
    plan.set_down("examination_lamp", 25, 3, nudge=(9, 4))
    plan.place("dressing_trolley", 25, 5, nudge=(5, 2))
    plan.place("oxygen", 20, 5)
    for x, y in ((24, 4), (21, 4), (22, 3), (23, 5)):
        plan.seat("stand", x, y, "right" if x == 22 else "up" if y == 4 else "down")
    plan.lamp(19, 1, 8, 7)


def _toilet(plan: Plan) -> None:
    plan.room("toilet", 27, 3, 2, 3, capacity=1)
    plan.paint("floor", "bathroom", 27, 3, 3, 3)
    plan.side_wall(26, 0, 5)
    plan.hang("toilet_sign", 436, 14)
    plan.hang("wash_your_hands", 455, 10)
    plan.seat("chair", 28, 3, "down")
    plan.set_down("toilet", 28, 3, nudge=(0, -4))
    plan.place("stall_door", 28, 4, nudge=(3, -8))
    plan.place("plant_tall", 28, 7, nudge=(7, -2))
    plan.lamp(26, 1, 4, 6)


def _station(plan: Plan) -> None:
    plan.room("desks", 8, 8, 14, 11, capacity=30)
    plan.paint("floor", "powder", 9, 10, 12, 8)
    plan.wall("low_wall_plain", 11, 8, 8)
    plan.hang("duty_roster", 180, 134)
    plan.hang("bed_board", 206, 134)
    plan.hang("call_panel", 254, 135)
    plan.light("screen", 256, 137, 13, 8)
    plan.hang("ward_plate", 274, 136)
    plan.clock(289, 134)
    plan.place("medicine_trolley", 10, 9, nudge=(-4, 0))
    plan.place("crash_cart", 19, 9, nudge=(5, 0))
    plan.desk("desk_lead", 13, 11, "office_chair_lead")
    # Desks are handed out in this order, so those that show a face fill first.
    for number, (x, y) in enumerate(((13, 16), (16, 16), (10, 16), (19, 16), (16, 11), (10, 11), (19, 11)), 1):
        plan.desk(f"desk_down_{number}", x, y, "office_chair_teal", nudge=(0, 6 if y == 16 else 0))
    for number, x in enumerate((10, 19, 16, 13), 1):
        plan.desk(f"desk_up_{number}", x, 14, "office_chair_navy")
    for x, y in ((11, 10), (18, 10), (9, 9), (20, 10)):
        plan.seat("stand", x, y, "up" if y == 10 else "right")
    for left in (7, 13):
        plan.lamp(left, 8, 10, 7)
        plan.lamp(left, 13, 10, 7)


def _case_room(plan: Plan) -> None:
    plan.room("meeting", 1, 10, 7, 5, capacity=12)
    plan.wall("low_wall_plain", 0, 8, 7)
    plan.paint("rugs", "rug_carpet", 0, 10, 8, 5)
    plan.hang("wash_your_hands", 24, 134)
    plan.hang("light_box", 44, 134)
    plan.light("screen", 45, 135, 32, 16)
    plan.place("skeleton", 6, 10, nudge=(0, -6))
    plan.place("plant_snake", 0, 10, nudge=(7, -5))
    plan.place("case_table", 3, 12, 3, nudge=(0, 2))
    for x in (4, 3, 5):
        plan.seat("chair", x, 11, "down", "chair_blue_down")
    plan.seat("chair", 2, 12, "right", "chair_blue_right")
    plan.seat("chair", 6, 12, "left", "chair_blue_left")
    for x in (4, 3, 5):
        plan.seat("chair", x, 13, "up", "chair_blue_up")
    for x, y in ((2, 10), (1, 11), (1, 13)):
        plan.seat("stand", x, y, "right")
    plan.seat("stand", 7, 13, "left")
    plan.lamp(0, 8, 9, 8)


def _break_room(plan: Plan) -> None:
    plan.room("pantry", 23, 10, 6, 3, capacity=6)
    plan.room("lounge", 22, 13, 7, 6, capacity=16)
    plan.paint("floor", "planks", 22, 10, 8, 10)
    plan.wall("low_wall_brick", 22, 8, 8)
    plan.place("water_cooler", 22, 10, nudge=(1, -6))
    plan.place("coffee_counter", 23, 10, 3, nudge=(0, -4))
    plan.place("sink_counter", 26, 10, 3, nudge=(0, -4))
    plan.hang("thank_you_cards", 412, 133)
    plan.seat("stand", 24, 11, "up")
    plan.seat("stand", 23, 12, "right")
    plan.seat("stand", 27, 11, "up")
    plan.seat("stand", 28, 12, "left")
    plan.seat("stand", 26, 11, "down")
    plan.place("snack_table", 24, 14, 3, nudge=(0, 1))
    for x in (24, 25, 26):
        plan.seat("chair", x, 13, "down", "chair_green_down")
    plan.seat("chair", 23, 14, "right", "chair_green_right")
    plan.seat("chair", 27, 14, "left", "chair_green_left")
    plan.paint("rugs", "rug_sage", 22, 16, 5, 3)
    plan.set_down("sofa", 23, 17, 3, nudge=(0, -1))
    for x in (23, 24, 25):
        plan.seat("chair", x, 17, "down")
    plan.seat("chair", 25, 15, "up", "chair_green_up")
    plan.place("floor_lamp", 22, 17, nudge=(-2, -4))
    plan.light("screen", 353, 256, 10, 7)
    plan.hang("slippers", 388, 291)
    plan.place("plant_bushy", 28, 13, nudge=(7, 2))
    plan.place("lockers", 27, 17, 2, nudge=(10, 4))
    plan.seat("stand", 22, 15, "right")
    plan.seat("stand", 28, 15, "left")
    plan.seat("stand", 27, 18, "up")
    plan.lamp(21, 8, 9, 7)
    plan.lamp(21, 13, 9, 7)


def _entrance(plan: Plan) -> None:
    plan.room("entrance", 1, 15, 7, 5, capacity=12)
    plan.place("vending_machine", 1, 16, nudge=(-6, 0))
    plan.set_down("waiting_seats", 2, 16, 3)
    plan.block(2, 16, 3)
    plan.place("fish_tank", 5, 16, 2)
    plan.light("screen", 83, 247, 26, 12)
    plan.place("wheelchair", 1, 18, nudge=(0, 6))
    plan.place("planter", 6, 18, 2, nudge=(4, 6))
    plan.seat("stand", 3, 17, "down")
    plan.seat("stand", 6, 17, "left")
    plan.lamp(0, 14, 9, 6)
