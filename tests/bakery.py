"""A made-up workplace that shares no role, rank or stage of work with `software`."""

import tomllib

import tomlkit

from engine.office import dump_office, from_document
from engine.sim.state.workplace import read_workplace
from game.maps import OFFICE_MAP, read_map

BAKERY = read_workplace("""
id = "bakery"
name = { en = "Bakery", ko = "빵집" }
lead_role = "owner"
lead_rank = "chief"
usual_roles = ["baker", "baker", "seller"]
usual_ranks = ["journeyman", "master"]
tools = [
    { id = "assign_task", name = { en = "Hand out orders", ko = "주문 배정" } },
    { id = "call_meeting", name = { en = "Call a huddle", ko = "조회 소집" } },
    { id = "announce_overtime", name = { en = "Keep the ovens on", ko = "연장 근무" } },
    { id = "release", name = { en = "Open the shutters", ko = "개점" } },
    { id = "knead", name = { en = "Knead", ko = "반죽" }, spellings = ["mix"] },
    { id = "taste", name = { en = "Taste", ko = "시식" }, by_another = true },
    { id = "wrap", name = { en = "Wrap", ko = "포장" } },
]
roles = [
    { id = "owner", name = { en = "Patron", ko = "점주" }, tools = ["assign_task", "call_meeting"], rank = "chief" },
    { id = "baker", name = { en = "Oven hand", ko = "제빵사" }, tools = ["knead", "taste"] },
    { id = "seller", name = { en = "Counter hand", ko = "판매원" }, tools = ["wrap"] },
]
ranks = [
    { id = "journeyman", name = { en = "Journeyman", ko = "기능사" }, ages = [20, 29] },
    { id = "master", name = { en = "Old hand", ko = "명장" }, ages = [30, 44], title = "명장" },
    { id = "chief", name = { en = "Chief", ko = "사장" }, ages = [60, 65], title = "사장" },
]
rooms = [
    { id = "desks", name = { en = "Benches", ko = "작업대" }, needs_seats = false },
    { id = "bakehouse", name = { en = "Bakehouse", ko = "제빵실" } },
    { id = "cellar", name = { en = "Cellar", ko = "창고" } },
    { id = "lounge", name = { en = "Shop", ko = "매장" } },
    { id = "toilet", name = { en = "Restroom", ko = "화장실" } },
    { id = "entrance", name = { en = "Door", ko = "입구" }, needs_seats = false },
]
venues = [
    { action = "coffee", rooms = ["bakehouse"] },
    { action = "eat", rooms = ["bakehouse"] },
    { action = "meet", rooms = ["cellar"] },
]
""")
STAFF = (
    {"id": "owner", "name": {"en": "Sunja Oh", "ko": "오순자"}, "role": "점주"},
    {"id": "old", "name": {"en": "Dongsu Kim", "ko": "김동수"}, "role": "baker", "rank": "old hand"},
    {"id": "young", "name": {"en": "Yuna Lee", "ko": "이유나"}, "role": "Oven hand", "age": 21},
    {"id": "till", "name": {"en": "Hana Cho", "ko": "조하나"}},
)


def bakery(**fields):
    return from_document({"people": list(STAFF)} | fields, workplace=BAKERY)


def bakery_map():
    """The shipped map, with two of its rooms put to other uses."""
    return {
        name: content.replace(b'"pantry"', b'"bakehouse"').replace(b'"meeting"', b'"cellar"')
        for name, content in read_map(OFFICE_MAP).items()
    }


def write_bakery(folder):
    """An office file that holds the workplace, the workplace's own file, and its map."""
    for name, content in bakery_map().items():
        (folder / name).write_bytes(content)
    text = dump_office(bakery())
    (folder / "office.toml").write_text(text, encoding="utf-8")
    (folder / "bakery.toml").write_text(tomlkit.dumps(tomllib.loads(text)["workplace"]), encoding="utf-8")
    return folder / "office.toml", folder / "bakery.toml", folder / "map.tmx"
