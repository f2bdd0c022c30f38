"""A bare list of names makes a lively office, and the editor can hire, fire and find people."""

import pytest

from engine.office import find_person, from_document, load_office, new_person, to_document, without_person
from engine.sim.state.workplace import SOFTWARE
from engine.sim.vocab.qualities import TYPES

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eun", "Femi", "Gus", "Hana", "Ivo", "Jun"]


def test_ten_names_make_a_mixed_team_that_is_easy_to_tell_apart():
    people = from_document({"people": NAMES}).people
    assert [person.id for person in people if person.role == "lead"] == ["ana"]
    assert {person.role for person in people} == set(SOFTWARE.role)
    assert {person.type for person in people} == set(TYPES)
    assert len({person.look.top for person in people}) == len({person.look.hair for person in people}) == 10
    assert len({person.drive for person in people}) >= 6
    assert all(person.goal and len(person.traits) == len(person.topics) == 2 for person in people)


def test_names_alone_and_tables_of_names_are_the_same_office():
    assert from_document({"people": NAMES}) == from_document({"people": [{"name": name} for name in NAMES]})


def test_a_hundred_people_all_look_different():
    people = from_document({"people": [f"Person {n}" for n in range(100)]}).people
    assert len({person.look for person in people}) == len({person.id for person in people}) == 100


def test_defaults_keep_clear_of_what_the_file_chose():
    usual = from_document({"people": ["Ana", "Ben"]}).people[0].look.top
    ana, _ = from_document({"people": ["Ana", {"name": "Ben", "look": {"top": usual}}]}).people
    assert ana.look.top != usual


def test_a_newbie_is_not_made_the_lead():
    people = from_document({"people": [{"name": "Ana", "type": "mz_newbie"}, "Ben"]}).people
    assert [person.rank for person in people] == ["junior", "lead"]


def test_a_project_of_ones_own_gets_tasks_but_no_strangers_description():
    project = from_document({"people": NAMES, "project": {"name": "The Hale case"}}).project
    assert (project.name.ko, project.description.en, len(project.tasks)) == ("The Hale case", "", 6)


def test_a_shared_given_name_is_nobodys_id(refusal):
    office = from_document({"people": ["Mina Cho", "Mina Lee", "남궁민수", "Theo Park"]})
    assert [person.id for person in office.people] == ["mina_cho", "mina_lee", "남궁민수", "theo"]
    assert "mina_cho (Mina Cho), mina_lee (Mina Lee)" in refusal(find_person, office, "Mina")
    assert find_person(office, "민수") == "남궁민수"


@pytest.mark.parametrize("typed", ["jihoon", " JIHOON  park", "박지훈", "지훈", "Ji-hoon"])
def test_a_person_is_found_by_any_of_their_names(typed):
    assert find_person(load_office("startup"), typed) == "jihoon"


def test_a_misspelt_name_gets_a_suggestion(refusal):
    assert 'Did you mean "jihoon"?' in refusal(find_person, load_office("startup"), "박지훔")


def test_a_new_hire_has_an_id_and_a_look_of_their_own():
    office = load_office("startup")
    document = to_document(office)
    document["people"].append(new_person(office, "Bora"))
    *others, hired = from_document(document).people
    assert (hired.id, tuple(others)) == ("bora_2", office.people)
    assert hired.role != "lead"
    assert hired.look.top not in {person.look.top for person in others}


def test_anyone_can_leave_and_takes_only_their_own_ties_along():
    office = load_office("startup")
    for leaver in (person.id for person in office.people):
        after = from_document(without_person(to_document(office), leaver))
        assert len(after.people) == 9
        assert after.bonds == tuple(bond for bond in office.bonds if leaver not in (bond.source, bond.to))
        assert [s.id for s in after.secrets] == [s.id for s in office.secrets if leaver not in s.about]
