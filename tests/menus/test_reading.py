"""What a model has read out of a person's text shows in the editor, and the player can overrule it."""

from dataclasses import replace

from engine.sim.base.text import Text
from engine.sim.person import reading
from engine.sim.state.character import CHARACTER, Character
from game.menus import Editor
from game.menus.editor.draft import Draft
from tests.offices import office_of, session_of


def test_a_reading_is_named_in_the_editor_until_the_player_changes_it(play):
    player = play(office=office_of({"name": "Priya", "persona": "Deadpan."}, "Dex"))
    reading.take(player.world, player.world.people["priya"].persona, Character(type="socialite"))
    player.open(Editor, person="priya")
    assert player.sees("Read by the model")
    player.pick("type", "Slacker")
    assert not player.sees("Read by the model")
    player.click("apply")
    persona = player.world.people["priya"].persona
    assert persona.type == "slacker" and "type" not in reading.unset(persona) and "drive" in reading.unset(persona)


def test_every_field_that_can_be_read_is_named_in_the_editor(play):
    player = play(office=office_of({"name": "Priya", "persona": "Embalmer."}, "Dex"))
    persona = player.world.people["priya"].persona
    read = replace(persona.guessed, title=Text.of("Embalmer"), manner="deadpan", ambition="escape")
    reading.take(player.world, persona, read)
    player.open(Editor, person="priya")
    assert reading.read_by_model(player.world.people["priya"].persona) == CHARACTER and player.sees("Read by the model")


def test_someone_hired_in_the_editor_is_open_to_a_reading_but_for_what_was_picked():
    session = session_of(office_of("Ada", "Ben"))
    draft = Draft(session.world)
    draft.hire("Cleo").update(persona="Shy.", traits=["proud"])
    draft.apply(session)
    unset = reading.unset(session.world.people["cleo"].persona)
    assert {"type", "drive", "title"} <= set(unset) and "traits" not in unset


def test_plain_words_are_read_on_applying_and_named_in_the_editor():
    session = session_of(office_of("Ada", "Ben"))
    draft = Draft(session.world)
    draft.people[0]["persona"] = "Arrogant."
    draft.hire("Cleo").update(persona="Chatty and kind.", traits=["calm", "blunt", "proud"])
    draft.apply(session)
    ada, _, cleo = session.world.office.people
    assert (ada.traits, cleo.traits, cleo.talkativeness) == (("proud",), ("calm", "blunt", "proud"), "chatty")
    assert not draft.changed


def test_the_editor_names_a_plain_reading_and_a_hunt(play):
    priya = {"name": "Priya", "persona": "Lazy.", "goal": "Find who took the urn."}
    secret = {"text": "Dex broke the urn", "about": ["dex"], "known_by": ["dex"]}
    player = play(office=office_of(priya, "Dex", secrets=[secret]))
    player.open(Editor, person="priya")
    assert player.sees("Read from your own words") and player.sees("Their goal is about a secret")
    player.pick("type", "Workhorse")
    assert not player.sees("Read from your own words")
