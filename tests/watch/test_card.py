from dataclasses import replace

import pytest

from engine.sim.base import clock
from engine.sim.levers.inputs import EditOffice
from engine.speech.grammar import grammar

DOORS = {
    "g": "RelationshipGraph", "r": "RumourBoard", "b": "ProjectBoard", "d": "Recap", "i": "PlantDialog",
    "e": "Editor", "o": "OfficeList", "ctrl+e": "ExportDialog", "ctrl+r": "ResetDialog",
    ",": "SettingsScreen", "k": "SettingsScreen",
}  # fmt: skip


@pytest.fixture
def player(watch):
    player = watch(ticks=clock.tick_at(1, 11 * 60))
    player.press("space", "]")
    return player


def chosen(player):
    return player.world.people[player.viewing.selected]


def test_the_card_shows_what_someone_remembers_and_leads_on_to_a_colleague(player):
    person = chosen(player)
    player.click("page.memories")
    newest = max((m for m in person.memories if not m.is_insight), key=lambda m: m.tick)
    assert player.sees(grammar("en").memory(newest, person.id, player.world.roster()))
    player.click("page.bonds")
    other = next(who for who in person.bonds if player.has(f"bond.{who}"))
    player.click(f"bond.{other}")
    assert player.viewing.selected == other


def test_asking_gives_an_answer_with_its_memories_and_changes_nothing(player):
    memories = list(chosen(player).memories)
    player.click("page.ask")
    player.fill("question", "What about the deadline?")
    player.press("enter")
    assert player.sees("What about the deadline?")
    assert player.sees("Total ") and player.sees("how recent it is (Rec)")
    player.click("ask.self")
    assert player.sees("How are you?")
    assert chosen(player).memories == memories


def test_the_card_warns_of_a_tool_that_the_role_does_not_usually_have(player):
    office, role = player.world.office, chosen(player).persona.role
    roles = tuple(replace(r, tools=("write_copy", "run_tests")) if r.id == role else r for r in office.roles)
    player.host.running.session.do(EditOffice(replace(office, roles=roles)))
    player.scroll_to("Beyond the usual", "sheet")
    assert player.sees("Beyond the usual")


def test_the_card_closes_when_its_person_is_let_go(player):
    office, who = player.world.office, player.viewing.selected
    people = tuple(persona for persona in office.people if persona.id != who)
    player.host.running.session.do(EditOffice(replace(office, people=people, bonds=(), secrets=(), past=())))
    player.frames(3)
    assert player.has("feed")
    assert not player.has(f"roster.{who}")


def test_every_shortcut_opens_its_screen_and_the_clock_runs_on_only_under_a_live_board(watch):
    player = watch(office="sitcom", ticks=300)
    for key, screen in DOORS.items():
        player.press(key)
        assert type(player.app.top).__name__ == screen
        tick = player.world.tick
        player.wait(0.5, dt=0.25)
        assert (player.world.tick > tick) == (screen in ("RelationshipGraph", "RumourBoard", "ProjectBoard"))
        player.app.pop()
        player.frames(2)


def test_mute_is_remembered(watch):
    player = watch()
    player.press("m")
    assert player.app.sounds.muted
    assert not player.host.settings.sound
