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
    plan.hang("clock", 271, 12)
    plan.hang("poster", 289, 11)
    plan.paint("rugs", "rug_clay", 15, 3, 5, 4)
    plan.desk("desk_lead", 17, 4, "office_chair_lead")
    plan.place("bookshelf", 19, 3, 2, nudge=(3, -8))
    plan.place("plant_tall", 15, 3, nudge=(2, -4))
    plan.place("air_conditioner", 9, 3, nudge=(-8, -8))
    plan.place("kanban", 11, 5, 3, nudge=(0, -2))
    plan.lamp(15, 3, 6, 4)
    for top in (8, 14):
        plan.paint("rugs", "rug_carpet", 10, top - 1 + (top == 8), 11, 5)
        plan.lamp(9, top - 2, 13, 7)
    # Desks are handed out in this order, so those that show a face fill first.
    for number, (x, y) in enumerate(((15, 8), (12, 8), (18, 8), (15, 14), (12, 14), (18, 14)), 1):
        plan.desk(f"desk_down_{number}", x, y, "office_chair_orange" if y == 8 else "office_chair_navy")
    for number, (x, y) in enumerate(((12, 11), (18, 11), (15, 11), (15, 17), (18, 17)), 1):
        plan.desk(f"desk_up_{number}", x, y, "office_chair_orange" if y == 11 else "office_chair_navy")
    plan.place("printer", 11, 16, 3, nudge=(0, 3))
    plan.hang("slippers", 304, 182)
    plan.seat("stand", 11, 3, "up")
    plan.seat("stand", 13, 3, "up")
    plan.seat("stand", 12, 6, "up")
    plan.seat("stand", 12, 17, "up")


def _meeting_room(plan: Plan) -> None:
    plan.room("meeting", 1, 3, 7, 8, capacity=12)
    plan.paint("rugs", "rug_sage", 1, 4, 7, 6)
    plan.hang("window_2b", 14, 8)
    plan.hang("whiteboard", 72, 10)
    for y in (3, 4, 5, 6, 7, 10):
        plan.place("glass_wall", 8, y)
    plan.place("meeting_table", 3, 6, 3, 2)
    for x in (4, 3, 5):
        plan.seat("chair", x, 5, "down", "chair_yellow_down")
    plan.seat("chair", 2, 6, "right", "chair_yellow_right")
    plan.seat("chair", 6, 6, "left", "chair_yellow_left")
    for x in (4, 3, 5):
        plan.seat("chair", x, 8, "up", "chair_yellow_up")
    for x in (4, 7, 2):
        plan.seat("stand", x, 3, "down")
    plan.place("plant_snake", 0, 3, nudge=(7, -3))
    plan.place("plant_bushy", 1, 10, nudge=(-6, -2))
    plan.lamp(1, 3, 7, 7)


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
    plan.place("high_table", 24, 6, nudge=(0, -2))
    plan.place("snack_shelf", 27, 7, 2, nudge=(9, -2))
    plan.seat("stand", 23, 4, "up")
    plan.seat("stand", 23, 6, "right")
    plan.seat("stand", 25, 6, "left")
    plan.seat("stand", 21, 4, "up")
    plan.seat("stand", 26, 4, "down")
    plan.seat("stand", 28, 4, "left")
    plan.lamp(20, 1, 10, 7)


def _lounge(plan: Plan) -> None:
    plan.room("lounge", 21, 9, 8, 10, capacity=16, opens="11:30", closes="20:30")
    plan.place("planter", 25, 8, 2, nudge=(0, -2))
    plan.place("planter", 27, 8, 2, nudge=(4, -2))
    plan.place("dining_table", 24, 11, 2, nudge=(0, 1))
    for x in (24, 25):
        plan.seat("chair", x, 10, "down", "chair_red_down")
    plan.seat("chair", 23, 11, "right", "chair_red_right")
    plan.seat("chair", 26, 11, "left", "chair_red_left")
    plan.paint("rugs", "rug_clay", 22, 15, 7, 4)
    plan.set_down("sofa", 24, 15, 3, nudge=(0, -1))
    for x in (24, 25, 26):
        plan.seat("chair", x, 15, "down")
    plan.place("coffee_table", 24, 17, 3, nudge=(0, -2))
    plan.seat("chair", 23, 17, "right", "beanbag_right")
    plan.seat("chair", 27, 17, "left", "beanbag_left")
    for x in (24, 25):
        plan.seat("chair", x, 12, "up", "chair_red_up")
    plan.place("floor_lamp", 27, 14, nudge=(5, 10))
    plan.place("arcade", 28, 12, nudge=(7, 0))
    plan.place("cat", 28, 15, nudge=(6, 2))
    plan.place("plant_bushy", 28, 18, nudge=(7, 6))
    plan.seat("stand", 28, 13, "up")
    plan.seat("stand", 22, 13, "down")
    plan.seat("stand", 22, 15, "right")
    plan.light("screen", 457, 184, 12, 9)
    plan.lamp(21, 8, 8, 6)
    plan.lamp(22, 12, 8, 7)


def _toilet(plan: Plan) -> None:
    plan.room("toilet", 1, 13, 2, 3, capacity=1)
    plan.paint("floor", "bathroom", 0, 13, 4, 3)
    plan.wall("low_wall_tiled", 0, 11, 4)
    plan.wall("low_wall_plain", 0, 16, 4)
    plan.paint("edges", "edge_inner", 3, 11, 1, 4)
    plan.block(3, 13, 1, 2)
    plan.hang("mirror", 35, 185)
    plan.hang("toilet_sign", 46, 265)
    plan.seat("chair", 1, 13, "down", "toilet")
    plan.place("basin", 2, 13, nudge=(2, -5))
    plan.lamp(0, 12, 4, 4)


def _entrance(plan: Plan) -> None:
    plan.room("entrance", 4, 13, 5, 7, capacity=12)
    plan.paint("floor", "stone", 4, 13, 5, 7)
    plan.paint("floor", "stone", 0, 18, 4, 2)
    plan.wall("low_wall_plain", 4, 11, 5)
    plan.hang("logo", 84, 183)
    plan.place("shoe_rack", 4, 13, 2, nudge=(-4, -4))
    plan.place("plant_gift", 8, 13, nudge=(-2, -3))
    plan.place("bicycle", 1, 18, 2, nudge=(-8, -4))
    plan.place("parcels", 3, 18, nudge=(-2, 2))
    plan.place("umbrellas", 5, 18, nudge=(0, 6))
    plan.place("bins", 9, 18, nudge=(4, 7))
    plan.seat("stand", 6, 14, "down")
    plan.seat("stand", 5, 16, "right")
    plan.lamp(3, 11, 7, 8)
