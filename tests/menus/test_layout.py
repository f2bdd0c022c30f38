"""Every menu and board, with texts as long as an office file allows."""

import pytest

from engine.office import LIMITS
from engine.sim.base import clock
from engine.sim.levers.inputs import Plant
from game import boards, menus
from tests.offices import office_of

NAMES = {
    "en": ["Maximiliana", "Bartholomew", "Christopher", "Wilhelmina", "Alessandro"],
    "ko": ["남궁하늘빛", "황보가람솔", "제갈아름드리", "선우초롱별", "독고한아름"],
}
FILLER = {
    "en": "Featherstonehaugh-Cholmondeley and the quarterly numbers ",
    "ko": "분기별 실적 보고와 전사 워크숍 준비 ",
}
# A screen, then what to click, checking after each.
TOUR = [
    (menus.Editor, *(f"tabs.{tab}" for tab in ("bonds", "secrets", "roles", "project", "company"))),
    (menus.OfficeList, "new", "way.sitcom", "way.file"),
    (menus.SettingsScreen, "tabs.model", "advanced"),
    (menus.ExportDialog, "export"),
    (menus.ResetDialog,),
    (boards.RelationshipGraph, "seat.p1"),
    (boards.RumourBoard, "tabs.idea", "tabs.gathering", "tabs.news"),
    (boards.ProjectBoard,),
    (boards.Recap,),
    (boards.PlantDialog, "tabs.gathering"),
]


def longest(lang, limit, start=""):
    return (start + FILLER[lang] * 60)[: LIMITS[limit]].strip()


def wordy_office(lang, names):
    texts = {key: longest(lang, key) for key in ("goal", "persona", "private")}
    people = [
        {"id": f"p{n}", "name": name, "topics": [longest(lang, "topic")], **texts} for n, name in enumerate(names)
    ]
    project = {
        "name": longest(lang, "project_name"),
        "description": longest(lang, "description"),
        "tasks": [longest(lang, "task", f"{n} ") for n in range(3)],
    }
    secret = {
        "text": longest(lang, "secret"),
        "about": ["p1", "p2", "p3"],
        "hidden_from": ["p0"],
        "known_by": ["p1", "p4"],
    }
    bonds = [
        {"from": "p1", "to": "p2", "state": "secret_couple"},
        {"from": "p3", "to": "p4", "state": "crush"},
    ]
    company = {key: longest(lang, key) for key in ("company", "ground_rules")}
    return office_of(*people, name=project["name"], project=project, secrets=[secret], bonds=bonds, **company)


def tour(play, lang, size, names):
    """Yields the player at each stop."""
    player = play(office=wordy_office(lang, names), lang=lang, size=size)
    player.host.running.session.do(Plant("p1", longest(lang, "idea")))
    player.host.running.session.do(Plant("p2", longest(lang, "idea"), gathering=clock.tick_at(2, 18 * 60)))
    player.run(minutes=400)
    for screen, *clicks in TOUR:
        player.open(screen)
        yield player
        for target in clicks:
            player.click(target)
            yield player
        while not player.on_main_screen:
            player.app.pop()


@pytest.mark.parametrize(
    ("lang", "size"), [("en", (1280, 720)), ("ko", (1280, 720)), ("en", (1024, 600)), ("ko", (1920, 1080))]
)
def test_nothing_is_clipped_or_overlaps(play, lang, size):
    names = [longest(lang, "name", f"{name} ") if lang == "en" else name for name in NAMES[lang]]
    stops = tour(play, lang, size, names)
    assert [(p.app.top, p.clipped(), p.overlaps()) for p in stops if p.clipped() or p.overlaps()] == []


def test_a_name_too_wide_for_any_label_is_shortened_and_nothing_else_gives_way(play):
    for player in tour(play, "ko", (1280, 720), [letter * LIMITS["name"] for letter in "뷁똠쀍햏홯"]):
        assert not player.overlaps()
        assert all(any(letter * 20 in text for letter in "뷁똠쀍햏홯") for text in player.clipped())
