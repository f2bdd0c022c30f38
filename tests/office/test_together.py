"""All of a file's mistakes are reported at once, and the player's own words are no mistake."""

import pytest

from engine.office import LIMITS, dump_office, from_document, load_office, load_script, read_office


def read(path):
    understood = read_office(path)
    return understood.office, " ".join(note.en for note in understood.notes)


def test_mistakes_of_every_kind_come_in_one_report_in_the_order_of_the_file(ward_text, saved, refusal):
    slips = {
        "age = 26": "aeg = 26\nstress = 900\npace = 'wild'",
        '"bob"': '"mohican"',
        '"worker"': '"wroker"',
        'to = "theo"': 'to = "teho"',
        'known_by = ["mina"]': 'known_by = ["nina", "bina"]',
        '"run_tests"': '"run_test"',
    }
    for clean, wrong in slips.items():
        ward_text = ward_text.replace(clean, wrong)
    head, *lines = refusal(load_office, saved(ward_text)).split("\n- ")
    assert head.endswith("ward.toml: 9 mistakes.")
    words = ("aeg", '"900"', "top of the file", "mohican", "wroker", "teho", "nina", "bina", "run_test")
    assert [word in line for word, line in zip(words, lines, strict=True)] == [True] * 9


def test_a_mistake_causes_no_report_of_another(refusal):
    secret = {"kind": "job_ofer", "about": "a"}
    assert "\n" not in refusal(from_document, {"people": ["A", "B"], "secrets": [secret]})
    bonds = [{"from": "a", "to": "b"}]
    assert "\n" not in refusal(from_document, {"people": [{"nmae": "A"}, "B"], "bonds": bonds})


def test_lines_that_are_not_toml_are_reported_together(saved, refusal):
    said = refusal(load_office, saved('name = Ward\npeople = ["민아"，"지훈"]\ncompany = "Open\n'))
    assert [line[:6] for line in said.split("\n- ")[1:]] == ["line 1", "line 2", "line 3"]
    assert "The mark ， is a full-width one" in said


def test_an_open_bracket_is_one_mistake(saved, refusal):
    assert "\n" not in refusal(load_office, saved('people = ["A", "B"\nname = "x"\ncompany = "y"\n'))


def test_a_report_has_an_end(refusal):
    bonds = [{f"key{n}": 1 for n in range(20)}] * LIMITS["bonds"]
    said = refusal(from_document, {"people": ["A", "B"], "bonds": bonds})
    assert said.startswith("Many mistakes") and said.count("\n") == LIMITS["mistakes"]


def test_an_unknown_job_and_adjective_are_kept_as_words(saved):
    people = '[{ name = "Ada", role = "Accountant", traits = "cheerful, Kind" }, { name = "Bo", role = "accountant" }]'
    office, told = read(saved(f"people = {people}"))
    ada, bo = office.people
    assert (ada.role, bo.role, ada.traits, ada.persona.en) == ("accountant", "accountant", ("kind",), "Cheerful.")
    assert set(office.tools("accountant")) & set(office.workplace.work_tools)
    assert told.count('"Accountant"') == 1 and '"cheerful"' in told
    assert read(saved(dump_office(office))) == (office, "")


def test_a_word_that_is_nearly_known_gets_a_hint(saved):
    _, told = read(saved('people = [{ name = "Ada", role = "desinger", traits = ["anxous"] }, "Bo"]'))
    assert 'Did you mean "designer"?' in told and 'Did you mean "anxious"?' in told


def test_an_office_where_nobody_can_work_says_so(saved):
    _, told = read(saved('people = [{ name = "A", role = "idle" }, { name = "B", role = "idle" }]\n[roles.idle]'))
    assert "Nobody here can do the work" in told


def test_a_string_of_several_lines_has_an_entry_on_each(saved):
    office, _ = read(saved('people = """\n1. Mina Cho\n2. Theo\n"""\n[project]\ntasks = """\n- a, b\n\n- c\n"""'))
    assert [person.name.en for person in office.people] == ["Mina Cho", "Theo"]
    assert [task.en for task in office.project.tasks] == ["a, b", "c"]


@pytest.mark.parametrize("text", ["[[[", "]", '[{"day": 1, "time": "10:30", "do": "gift", "to": "mina"}'])
def test_a_script_with_an_odd_bracket_is_refused(ward, saved, refusal, text):
    assert "bracket has no partner" in refusal(load_script, saved(text, "moves.jsonl"), ward)
