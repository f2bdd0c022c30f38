from dataclasses import replace

import pygame
import pytest

from engine.office import load_office
from engine.sim.base.text import Text
from engine.sim.social import facts
from engine.store.log import Search
from game.menus import Editor
from game.menus.editor.draft import Draft
from tests.offices import office_of


def apply(player):
    player.click("apply")
    if player.has("consent"):
        player.click("consent")
    assert player.sees("Applied"), player.texts()


def test_looking_at_every_page_changes_nothing(play):
    player = play(office="startup")
    player.run(minutes=120)
    player.open(Editor)
    player.press(*"123456", "escape")
    assert player.on_main_screen


def test_a_person_is_changed_and_keeps_their_memories(play):
    player = play()
    player.run(minutes=60)
    memories = list(player.world.people["sori"].memories)
    bonds = dict(player.world.people["sori"].bonds)
    player.open(Editor, person="sori")
    before = player.world.people["sori"].persona
    player.fill("name", "Sol Kim")
    player.click("age.more")
    player.pick("type", "Slacker")
    player.pick("hair_color", "Pink")
    player.click("trait.calm")
    apply(player)
    sori = player.world.people["sori"]
    assert sori.persona.name == Text.of("Sol Kim"), "no stale Korean name is left"
    assert (sori.persona.age, sori.persona.type, sori.persona.look.hair_color) == (
        before.age + 1,
        "slacker",
        "pink",
    )
    assert "calm" in sori.persona.traits and sori.persona.goal == before.goal
    assert sori.memories == memories and sori.bonds == bonds


def test_a_slip_of_the_finger_does_not_cost_the_other_language(play):
    player = play(Editor)
    player.click("name")
    player.press("end")
    player.type("x")
    assert player.sees("Not applied yet")
    player.press("backspace")
    assert not player.sees("Not applied yet")


def test_a_missing_name_is_pointed_out_in_place_and_nothing_typed_is_lost(play):
    player = play()
    player.open(Editor, person="sori")
    player.fill("name", "")
    player.click("tabs.company")
    player.fill("company", "A {curly} shop")
    player.click("apply")
    assert player.sees("Give this a name.") and player.world.office == load_office("sitcom")
    player.type("Sol")
    apply(player)
    assert player.world.office.company.ko == "A {curly} shop"
    assert player.world.people["sori"].persona.name.en == "Sol"


def test_closing_with_changes_asks_first(play):
    player = play(Editor)
    player.click("age.more")
    player.press("escape")
    player.click("confirm.no")
    assert player.sees("Not applied yet")
    player.click("leave")
    player.click("confirm.yes")
    assert player.on_main_screen and player.world.office == load_office("sitcom")


def remove(player, id):
    player.scroll_to(f"person.{id}", "cast")
    player.click(f"person.{id}")
    player.click("remove")
    assert player.sees("Secrets that you wrote about them")
    player.click("confirm.yes")


def hire(player, name):
    player.click("Hire someone")
    player.type(name)
    player.press("enter")


def test_a_newcomer_does_not_inherit_the_life_of_a_leaver_with_the_same_first_name(play):
    player = play(Editor)
    remove(player, "sori")
    hire(player, "Sori")
    apply(player)
    assert "sori" in player.world.former and len(player.world.people) == 4
    assert list(player.world.people.values())[-1].persona.name.en == "Sori"
    player.run(minutes=90)
    assert all(person.tile for person in player.world.people.values())


@pytest.mark.parametrize("name", ["Jihoon Park", "jihoon  park", "박지훈"])
def test_hiring_a_leavers_name_brings_them_back_and_the_editor_says_so(play, name):
    player = play(office="startup")
    player.run(minutes=60)
    was, staff = player.world.people["jihoon"], set(player.world.people)
    player.open(Editor)
    remove(player, "jihoon")
    apply(player)
    hire(player, name)
    assert player.sees("Jihoon Park has worked here before")
    apply(player)
    back = player.world.people["jihoon"]
    assert set(player.world.people) == staff and not player.world.former
    assert back.persona == was.persona and back.bonds == was.bonds and was.memories[0] in back.memories
    assert player.host.running.log(Search(kinds=["joined"]))[-1].record["text"] == "Jihoon joined the team."


@pytest.mark.parametrize("preset", ["startup", "sitcom"])
def test_hiring_someone_just_removed_undoes_that_and_no_other_change(play, preset):
    world = play(office=preset).world
    for person in world.office.people:
        draft = Draft(world)
        draft.remove(person.id)
        draft.hire(person.name.en)
        assert not draft.changed

        draft.remove(person.id)
        newcomer = draft.hire("Ann Bell")
        draft.document["secrets"].append({"id": "x", "text": "Shh.", "about": [], "known_by": [newcomer["id"]]})
        draft.hire(person.name.en)
        office = draft.read(draft.document)
        assert set(office.people) > set(world.office.people) and set(office.bonds) == set(world.office.bonds)
        assert {secret.id for secret in office.secrets} == {"x", *(secret.id for secret in world.office.secrets)}


def test_a_copy_of_the_lead_gets_none_of_the_leads_powers_and_the_editor_says_so(play):
    player = play()
    lead = player.world.lead()
    player.open(Editor, person=lead.id)
    player.click("copy")
    player.type("Twin")
    player.press("enter")
    assert player.sees("Powers are not copied")
    apply(player)
    twin = player.world.people["twin"]
    assert twin.persona.look == lead.persona.look and not player.world.is_lead(twin)
    assert not {"assign_task", "call_meeting", "release"} & set(player.world.tools(twin))


def test_a_new_role_has_just_the_tools_that_are_ticked(play):
    player = play()
    player.open(Editor, person="sori")
    player.click("tabs.roles")
    player.click("New role")
    player.type("Dove keeper")
    player.press("enter")
    assert player.sees("gets no tasks")
    player.click("tool.run_tests")
    assert not player.sees("gets no tasks")
    player.click("tabs.people")
    player.pick("role", "Dove keeper")
    apply(player)
    assert player.world.tools(player.world.people["sori"]) == ("run_tests",)


def test_bonds_show_as_they_stand_and_only_the_changed_ones_are_applied(play):
    player = play()
    people = player.world.people
    people["sori"].bonds["dongha"] = drifted = replace(people["sori"].bonds["dongha"], affinity=23.4, state="wary")
    player.open(Editor, person="sori")
    player.click("tabs.bonds")
    assert player.sees("23")
    player.pick("state.sori.cheolsu", "Secretly dating")
    apply(player)
    assert people["sori"].bonds["cheolsu"].state == people["cheolsu"].bonds["sori"].state == "secret_couple"
    assert people["sori"].bonds["dongha"] == drifted


def test_a_bond_can_be_set_back_to_what_it_was_on_day_one(play):
    player = play(office=office_of("Ann", "Bo", bonds=[{"from": "ann", "to": "bo", "state": "friend"}]))
    ann = player.world.people["ann"]
    ann.bonds["bo"] = replace(ann.bonds["bo"], affinity=30, state="wary")
    player.open(Editor)
    player.click("tabs.bonds")
    player.pick("state.ann.bo", "Friend")
    apply(player)
    assert (ann.bonds["bo"].state, ann.bonds["bo"].affinity) == ("friend", 70)


def test_a_new_couple_makes_an_ex_of_the_old_partner(play):
    player = play(office=office_of("Ann", "Bo", "Cy", bonds=[{"from": "ann", "to": "bo", "state": "couple"}]))
    player.open(Editor)
    player.click("tabs.bonds")
    player.pick("state.ann.cy", "Secretly dating")
    assert player.sees("Bo becomes an ex")
    apply(player)
    bonds = player.world.people["ann"].bonds
    assert (bonds["bo"].state, bonds["cy"].state) == ("ex", "secret_couple")


def test_a_secret_needs_words_and_a_knower_and_then_enters_the_office(play):
    player = play(Editor)
    player.click("tabs.secrets")
    player.click("New secret")
    player.type("The dove is hired.")
    player.click("apply")
    assert player.sees("Someone has to know it")
    player.click("about.sori")
    player.click("standing.geumja.hidden_from")
    apply(player)
    fact = next(fact for fact in player.world.facts.values() if fact.what.text.en == "The dove is hired.")
    assert fact.hidden_from == ("geumja",)
    assert [id for id, person in player.world.people.items() if fact.id in person.beliefs] == ["sori"]


def test_someone_who_has_heard_a_secret_since_can_be_made_to_forget_it(play):
    player = play()
    world = player.world
    facts.learn(world, world.people["sori"], world.facts["novel"], "told", "dongha")
    player.open(Editor)
    player.click("tabs.secrets")
    player.click("standing.sori.unaware")
    apply(player)
    assert [id for id, person in world.people.items() if "novel" in person.beliefs] == ["geumja", "dongha"]


def test_a_renamed_task_keeps_its_progress_and_the_others_their_korean(play):
    player = play()
    player.run(minutes=180)
    before = [replace(task) for task in player.world.project.tasks]
    deadline = player.world.project.deadline_day
    player.open(Editor, project=True)
    player.fill("tasks.0", "the cake")
    player.click("deadline.more")
    player.click("Add a task")
    player.type("the band")
    apply(player)
    cake, *others, band = player.world.project.tasks
    assert (cake.name.ko, cake.progress, band.name.en) == ("the cake", before[0].progress, "the band")
    assert [task.name for task in others] == [task.name for task in before[1:]]
    assert player.world.project.deadline_day == deadline + 1


def test_an_exported_office_file_imports_again(play):
    player = play(Editor)
    player.fill("name", "Goldie")
    player.click("Export as a file")
    player.fill("file", "백년해로")
    player.press("enter")
    file = player.documents / "백년해로.toml"
    assert load_office(file).people[0].name.en == "Goldie"

    other = play(Editor, office=office_of("Ann", "Bo"))
    other.drop(file)
    assert other.sees("staying: 0, joining: 4, leaving: 2")
    other.click("confirm.yes")
    assert list(other.world.people) == ["ann", "bo"], "nothing happens until it is applied"
    apply(other)
    assert other.world.office.people == load_office(file).people
    assert other.world.project.name.en == load_office("sitcom").project.name.en
    assert other.world.people["cheolsu"].bonds["sori"].state == "crush"


def test_closing_the_window_with_changes_asks_first(play):
    player = play(Editor)
    player.click("age.more")
    for answer, stays_open in (("confirm.no", True), ("confirm.yes", False)):
        player.post(pygame.WINDOWCLOSE)
        player.post(pygame.QUIT)
        player.settle()
        assert player.app.running
        player.click(answer)
        assert player.app.running == stays_open and isinstance(player.app.top, Editor)


def test_ctrl_s_applies_from_inside_a_field_with_the_unfinished_syllable(play):
    player = play()
    player.open(Editor, person="sori")
    player.fill("name", "김소")
    player.compose("리")
    player.press("ctrl+s")
    player.click("consent")
    assert player.world.people["sori"].persona.name.ko == "김소리"


def test_a_rewritten_project_is_announced_once_and_survives_starting_over(play):
    player = play()
    player.open(Editor, project=True)
    player.fill("name", "Bread Fair")
    player.fill("tasks.0", "the rye")
    player.click("deadline.more")
    apply(player)
    assert len(player.host.running.log(Search(kinds=("project",)))) == 1
    player.host.reset()
    project = player.world.project
    assert (project.name.en, project.tasks[0].name.en) == ("Bread Fair", "the rye")


def test_a_deadline_can_be_put_off_to_the_length_that_it_began_with(play):
    player = play()
    deadline = player.world.project.deadline_day
    player.run(days=1)
    player.open(Editor, project=True)
    player.click("deadline.more")
    apply(player)
    assert player.world.project.deadline_day == deadline + 1


def test_a_way_of_talking_is_chosen_and_then_left_to_the_game(play):
    player = play()
    player.open(Editor, person="sori")
    player.pick("manner", "Old school")
    apply(player)
    assert player.world.people["sori"].manner == "old_school"
    player.pick("manner", "One that suits them")
    apply(player)
    player.press("escape")
    player.run(minutes=2)
    sori = player.world.people["sori"]
    assert sori.persona.manner is None and sori.manner == "bright_side"
