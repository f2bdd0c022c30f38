"""The layout of the school."""

from tools.art.plan import Plan
from tools.art.school.classroom import classroom
from tools.art.school.desks import desks
from tools.art.school.furniture import furniture
from tools.art.school.surfaces import hangings, patterns
from tools.art.tilesets import Kit


def school() -> Plan:
    plan = Plan(30, 20, Kit("school_", patterns(), desks() | furniture() | classroom() | hangings()))
    plan.shell(door_x=22)
    for furnish in (_staff_room, _tea_corner, _meeting_table, _rest_room, _classroom, _corridor, _toilet):
        furnish(plan)
    return plan


def _staff_room(plan: Plan) -> None:
    plan.room("desks", 1, 3, 19, 10, capacity=30)
    plan.paint("floor", "parquet", 0, 3, 21, 17)
    for name, left in (("window_2", 36), ("window_2b", 104)):
        plan.hang(name, left, 8)
        plan.hang("curtain", left - 6, 8)
        plan.hang("curtain", left + 45, 8)
    plan.hang("flag", 160, 7)
    plan.hang("motto", 157, 22)
    plan.hang("window_1", 187, 8)
    plan.hang("curtain", 181, 8)
    plan.hang("curtain", 210, 8)
    plan.clock(221, 10)
    plan.hang("timetable", 238, 7)
    plan.hang("loudspeaker", 308, 8)
    plan.paint("rugs", "rug_clay", 7, 3, 7, 4)
    plan.desk("desk_lead", 10, 4, "office_chair_lead")
    plan.place("plant_gift", 13, 3, nudge=(6, 0))
    plan.place("exam_safe", 19, 3, nudge=(12, -6))
    plan.place("printer", 18, 5, 2, nudge=(7, 0))
    plan.place("homework_table", 17, 3, 2, nudge=(3, -3))
    plan.place("stove", 15, 5, nudge=(0, 2))
    plan.light("screen", 244, 87, 8, 6)
    for left in (0, 10):
        plan.lamp(left, 5, 11, 8)
    plan.lamp(6, 2, 9, 5)
    plan.lamp(13, 1, 8, 7)
    # Desks are handed out in this order, so those that show a face fill first.
    for number, x in enumerate((8, 12, 5, 15, 2, 18), 1):
        plan.desk(f"desk_down_{number}", x, 8, "office_chair_navy" if x < 10 else "office_chair_green")
    for number, x in enumerate((8, 12, 5, 15, 2, 18), 1):
        plan.desk(f"desk_up_{number}", x, 11, "office_chair_navy" if x < 10 else "office_chair_green")
    plan.seat("stand", 15, 3, "up")
    plan.seat("stand", 14, 5, "right")
    plan.seat("stand", 16, 5, "left")
    plan.seat("stand", 18, 6, "up")


def _tea_corner(plan: Plan) -> None:
    plan.room("pantry", 1, 3, 6, 4, capacity=6)
    plan.paint("floor", "terrazzo", 0, 3, 7, 3)
    plan.place("fridge", 1, 3, nudge=(-7, -4))
    plan.place("tea_counter", 2, 3, 3)
    plan.place("water_cooler", 5, 3, nudge=(2, -2))
    plan.seat("stand", 3, 4, "up")
    plan.seat("stand", 2, 5, "right")
    plan.seat("stand", 4, 5, "left")
    plan.seat("stand", 5, 4, "up")
    plan.seat("stand", 1, 4, "down")
    plan.seat("stand", 6, 5, "left")
    plan.lamp(0, 1, 8, 7)


def _meeting_table(plan: Plan) -> None:
    plan.room("meeting", 1, 14, 9, 5, capacity=13)
    plan.place("cabinets_1", 0, 13, 3, nudge=(6, 6))
    plan.place("cabinets_2", 3, 13, 3, nudge=(6, 6))
    plan.paint("rugs", "rug_carpet", 1, 14, 8, 5)
    plan.place("meeting_table", 3, 16, 4, 2, nudge=(0, -1))
    for x in (4, 5, 3, 6):
        plan.seat("chair", x, 15, "down", "chair_blue_down")
    plan.seat("chair", 2, 16, "right", "chair_blue_right")
    plan.seat("chair", 7, 16, "left", "chair_blue_left")
    for x in (3, 6):
        plan.seat("chair", x, 18, "up", "chair_blue_up")
    for x, y in ((8, 15), (8, 17), (9, 14)):
        plan.seat("stand", x, y, "left")
    plan.seat("stand", 1, 15, "right")
    plan.seat("stand", 1, 17, "right")
    plan.place("plant_tall", 9, 18, nudge=(4, 6))
    plan.place("parcels", 6, 13, nudge=(14, 6))
    plan.block(7, 13)
    plan.lamp(0, 13, 10, 7)


def _rest_room(plan: Plan) -> None:
    plan.room("lounge", 10, 15, 10, 4, capacity=16, opens="11:30", closes="20:30")
    plan.paint("floor", "planks", 10, 15, 11, 5)
    plan.wall("low_wall_plain", 12, 13, 9)
    plan.side_wall(20, 13, 19)
    plan.hang("notices", 199, 214)
    plan.hang("class_photos", 268, 215)
    plan.place("lunch_table", 12, 17, 3, nudge=(0, 1))
    for x in (12, 13, 14):
        plan.seat("chair", x, 16, "down", "chair_orange_down")
    plan.seat("chair", 11, 17, "right", "chair_orange_right")
    plan.seat("chair", 15, 17, "left", "chair_orange_left")
    plan.paint("rugs", "rug_clay", 16, 16, 4, 3)
    plan.set_down("sofa", 17, 15, 3, nudge=(-1, -1))
    for x in (17, 18, 19):
        plan.seat("chair", x, 15, "down")
    plan.place("rice_cakes", 17, 17, 2, nudge=(0, 2))
    plan.seat("chair", 13, 18, "up", "chair_orange_up")
    plan.seat("stand", 16, 16, "right")
    plan.seat("stand", 11, 15, "down")
    plan.seat("stand", 19, 17, "left")
    plan.seat("stand", 10, 16, "right")
    plan.set_down("floor_lamp", 15, 15, nudge=(8, -8))
    plan.light("screen", 251, 213, 10, 7)
    plan.place("cat", 19, 18, nudge=(4, 6))
    plan.lamp(10, 13, 11, 7)


def _classroom(plan: Plan) -> None:
    plan.room("classroom", 21, 3, 8, 7, capacity=4)
    plan.side_wall(20, 0, 10)
    plan.hang("blackboard", 350, 10)
    plan.hang("window_1", 440, 8)
    plan.hang("curtain", 434, 8)
    plan.hang("curtain", 463, 8)
    plan.place("lectern", 24, 4, nudge=(0, -4))
    places = ((x, y) for y in (6, 8) for x in (22, 24, 26, 28))
    for number, (x, y) in enumerate(places, 1):
        plan.place(f"pupil_{number}", x, y, nudge=(-2, 2))
    for x, y in ((24, 3), (27, 4)):
        plan.seat("stand", x, y, "down")
    plan.place("plant_bushy", 28, 3, nudge=(6, -3))
    plan.lamp(20, 1, 10, 9)


def _corridor(plan: Plan) -> None:
    plan.room("corridor", 21, 10, 8, 4, capacity=8)
    plan.room("entrance", 21, 14, 4, 6, capacity=12)
    plan.paint("floor", "terrazzo", 21, 11, 9, 9)
    plan.paint("rugs", "keep_right", 21, 13, 8)
    plan.wall("low_wall_plain", 22, 9, 8)
    plan.hang("sliding_door", 352, 149)
    plan.hang("class_plate", 372, 151)
    plan.hang("artwork", 392, 150)
    plan.place("trophy_case", 27, 11, 2, nudge=(9, -9))
    plan.place("extinguisher", 23, 11, nudge=(2, -12))
    plan.seat("stand", 25, 11, "up")
    plan.seat("stand", 24, 12, "right")
    plan.seat("stand", 26, 12, "left")
    plan.wall("low_wall_plain", 24, 14, 2)
    plan.hang("loudspeaker", 392, 232)
    plan.place("shoe_rack", 24, 16, nudge=(2, -8))
    plan.place("plant_snake", 21, 14, nudge=(-1, 0))
    plan.place("bins", 28, 13, nudge=(7, -3))
    plan.place("ball_cart", 24, 18, 2, nudge=(0, 6))
    plan.place("umbrellas", 21, 18, nudge=(0, 6))
    plan.seat("stand", 22, 15, "down")
    plan.seat("stand", 21, 17, "right")
    plan.lamp(20, 9, 10, 6)
    plan.lamp(20, 13, 7, 7)


def _toilet(plan: Plan) -> None:
    plan.room("toilet", 26, 16, 3, 3, capacity=1)
    plan.paint("floor", "bathroom", 26, 16, 4, 4)
    plan.wall("low_wall_tiled", 26, 14, 4)
    plan.side_wall(25, 14, 16)
    plan.hang("mirror", 421, 234)
    plan.hang("toilet_sign", 436, 232)
    plan.seat("chair", 28, 16, "down")
    plan.set_down("toilet", 28, 16, nudge=(0, -4))
    plan.place("stall_door", 28, 17, nudge=(2, -8))
    plan.place("basin", 26, 16, nudge=(2, -7))
    plan.place("mops", 28, 18, nudge=(8, 8))
    plan.lamp(25, 14, 5, 6)
