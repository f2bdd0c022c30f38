"""The layout of the office that ships with the game."""

from tools.art.plan import Plan


def office() -> Plan:
    plan = Plan(30, 20)
    plan.shell(door_x=6)
    for furnish in (_desks, _meeting_room, _pantry, _lounge, _toilet, _entrance):
        furnish(plan)
    return plan


def _desks(plan: Plan) -> None:
    plan.room("desks", 9, 3, 12, 16, capacity=30)
    plan.hang("window_2", 146, 8)
    plan.hang("window_3", 198, 8)
    plan.clock(271, 12)
    plan.hang("poster", 289, 11)
    plan.paint("rugs", "rug_clay", 14, 3, 7, 4)
    plan.desk("desk_lead", 17, 4, "office_chair_lead")
    plan.place("bookshelf", 19, 3, 2, nudge=(3, -8))
    plan.place("plant_tall", 15, 3, nudge=(2, -4))
    plan.place("kanban", 10, 5, 3, nudge=(0, -2))
    plan.lamp(14, 2, 7, 5)
    plan.lamp(8, 2, 7, 6)
    for top in (8, 14):
        plan.paint("rugs", "rug_carpet", 10, top - 1, 11, 6)
        plan.lamp(9, top - 2, 13, 7)
    # Desks are handed out in this order, so those that show a face fill first.
    for number, (x, y) in enumerate(((15, 8), (12, 8), (18, 8), (15, 14), (12, 14), (18, 14)), 1):
        plan.desk(f"desk_down_{number}", x, y, "office_chair_orange" if y == 8 else "office_chair_navy")
    for number, (x, y) in enumerate(((12, 11), (18, 11), (15, 11), (15, 17), (18, 17)), 1):
        plan.desk(f"desk_up_{number}", x, y, "office_chair_orange" if y == 11 else "office_chair_navy")
    plan.place("printer", 11, 16, 3, nudge=(0, 3))
    plan.hang("slippers", 309, 185)
    plan.seat("stand", 10, 3, "up")
    plan.seat("stand", 13, 3, "up")
    plan.seat("stand", 11, 6, "up")
    plan.seat("stand", 12, 17, "up")


def _meeting_room(plan: Plan) -> None:
    plan.room("meeting", 1, 3, 7, 8, capacity=12)
    plan.paint("rugs", "rug_sage", 1, 4, 7, 6)
    plan.hang("window_2b", 14, 8)
    plan.hang("whiteboard", 66, 10)
    plan.place("air_conditioner", 7, 3, nudge=(3, -8))
    for y in (3, 4, 5, 6, 7, 10):
        plan.place("glass_wall", 8, y)
    plan.place("meeting_table", 3, 6, 3, 2)
    for x in (4, 3, 5):
        plan.seat("chair", x, 5, "down", "chair_yellow_down")
    plan.seat("chair", 2, 6, "right", "chair_yellow_right")
    plan.seat("chair", 6, 6, "left", "chair_yellow_left")
    for x in (4, 3, 5):
        plan.seat("chair", x, 8, "up", "chair_yellow_up")
    for x in (4, 6, 2):
        plan.seat("stand", x, 3, "down")
    plan.place("plant_snake", 0, 3, nudge=(7, -3))
    plan.place("plant_bushy", 1, 10, nudge=(-6, -2))
    plan.lamp(0, 2, 9, 9)


def _pantry(plan: Plan) -> None:
    plan.room("pantry", 21, 3, 8, 5, capacity=6)
    plan.wall("wall_brick", 21, 0, 9)
    plan.paint("floor", "checks", 21, 3, 9, 5)
    plan.hang("cafe_sign", 361, 9)
    plan.hang("wall_shelf", 402, 10)
    plan.place("water_cooler", 21, 3, nudge=(1, -6))
    plan.place("coffee_counter", 22, 3, 3, nudge=(0, -4))
    plan.place("sink_counter", 25, 3, 3, nudge=(0, -4))
    plan.place("fridge", 28, 3, nudge=(4, -4))
    plan.place("high_table", 23, 6, nudge=(0, -2))
    plan.place("snack_shelf", 27, 6, 2, nudge=(8, 4))
    plan.place("rice_cooker", 26, 6, nudge=(4, 4))
    plan.block(26, 7, 3)
    plan.seat("stand", 23, 4, "up")
    plan.seat("stand", 22, 6, "right")
    plan.seat("stand", 24, 6, "left")
    plan.seat("stand", 21, 4, "up")
    plan.seat("stand", 26, 4, "down")
    plan.seat("stand", 28, 4, "left")
    plan.lamp(20, 1, 10, 7)


def _lounge(plan: Plan) -> None:
    plan.room("lounge", 21, 10, 8, 9, capacity=16, opens="11:30", closes="20:30")
    plan.wall("low_wall_brick", 24, 8, 6)
    plan.hang("bunting", 387, 133)
    plan.hang("snapshots", 391, 142)
    plan.hang("neon", 421, 143)
    plan.light("screen", 422, 144, 19, 10)
    plan.place("plant_snake", 23, 9, nudge=(1, 0))
    plan.place("dining_table", 24, 12, 2, nudge=(0, 1))
    for x in (24, 25):
        plan.seat("chair", x, 11, "down", "chair_red_down")
    plan.seat("chair", 23, 12, "right", "chair_red_right")
    plan.seat("chair", 26, 12, "left", "chair_red_left")
    plan.paint("rugs", "rug_clay", 22, 14, 7, 5)
    plan.set_down("sofa", 24, 15, 3, nudge=(0, -1))
    for x in (24, 25, 26):
        plan.seat("chair", x, 15, "down")
    plan.place("coffee_table", 24, 17, 3, nudge=(0, -2))
    plan.seat("chair", 23, 17, "right", "beanbag_right")
    plan.seat("chair", 27, 17, "left", "beanbag_left")
    for x in (24, 25):
        plan.seat("chair", x, 13, "up", "chair_red_up")
    plan.place("floor_lamp", 27, 15, 2, nudge=(-2, -4))
    plan.place("arcade", 28, 10, nudge=(7, -5))
    plan.place("cat", 28, 16, nudge=(-5, -5))
    plan.place("plant_bushy", 28, 18, nudge=(7, 6))
    plan.seat("stand", 28, 11, "up")
    plan.seat("stand", 22, 14, "down")
    plan.seat("stand", 22, 15, "right")
    plan.seat("stand", 27, 11, "right")
    plan.light("screen", 457, 147, 12, 9)
    plan.lamp(21, 8, 9, 8)
    plan.lamp(21, 12, 9, 8)


def _toilet(plan: Plan) -> None:
    plan.room("toilet", 1, 13, 3, 3, capacity=1)
    plan.paint("floor", "bathroom", 0, 13, 4, 3)
    plan.wall("low_wall_tiled", 0, 11, 4)
    plan.wall("low_wall_plain", 0, 16, 4)
    plan.side_wall(3, 11, 14)
    plan.hang("mirror", 44, 186)
    plan.hang("toilet_sign", 48, 265)
    plan.seat("chair", 1, 13, "down")
    plan.set_down("toilet", 1, 13, nudge=(0, -4))
    plan.place("stall_door", 1, 14, nudge=(-2, -8))
    plan.place("basin", 3, 13, nudge=(-7, -7))
    plan.lamp(0, 11, 5, 6)


def _entrance(plan: Plan) -> None:
    plan.room("entrance", 4, 13, 5, 7, capacity=12)
    plan.paint("floor", "stone", 4, 13, 5, 7)
    plan.paint("floor", "stone", 0, 18, 4, 2)
    plan.wall("low_wall_plain", 4, 11, 5)
    plan.hang("logo", 91, 183)
    plan.place("vending_machine", 4, 13, 2, nudge=(-3, -7))
    plan.place("shoe_rack", 6, 13, 2, nudge=(-4, -1))
    plan.place("plant_gift", 8, 13, nudge=(0, -3))
    plan.place("bicycle", 1, 18, 2, nudge=(-8, -2))
    plan.place("parcels", 3, 18, nudge=(-2, 2))
    plan.place("umbrellas", 5, 18, nudge=(0, 6))
    plan.place("planter", 8, 18, 2, nudge=(2, 6))
    plan.place("bins", 21, 18, nudge=(-1, 7))
    plan.seat("stand", 7, 15, "down")
    plan.seat("stand", 5, 16, "right")
    plan.lamp(2, 11, 9, 9)
