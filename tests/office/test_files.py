"""An office file gives the same office however it was saved or typed, or says what is wrong with it."""

import unicodedata

import pytest

from engine.office import LIMITS, check_fits, from_document, load_office
from engine.sim.base.text import Text
from engine.sim.state.definitions import StartingBond
from engine.sim.state.workplace import SOFTWARE
from engine.sim.vocab.happenings import Happening


def test_the_ward_is_read_as_written(ward):
    mina, theo, ravi = ward.people
    assert (mina.name, mina.age, mina.role) == (Text("Mina Cho", "조민아"), 26, "nurse")
    assert (mina.look.hair, theo.name, ravi.id) == ("bob", Text.of("박태오"), "ravi")
    assert ward.project.tasks == (Text.of("야간 근무표"), Text.of("약품 재고"))
    assert ward.bonds == (StartingBond("mina", "theo", 80, "secret_couple"),)
    assert ward.secrets[0].what == Happening("text", "mina", text=Text.of("민아가 다른 병원에서 제안을 받았다."))
    assert {role.id: role.tools for role in ward.roles} == {r.id: r.tools for r in SOFTWARE.roles} | {
        "nurse": ("run_tests",)
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_editor_may_have_saved_it(ward, ward_text, saved, encoding, line_end):
    assert load_office(saved(ward_text.replace("\n", line_end).encode(encoding))) == ward


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("Mina O’Neil", "José", "Zoë", "Günther Größ", "“Ace” Núñez")),
        *((name, "cp949") for name in ("가영", "예준", "홍은지", "김민수", "金民秀", "똠방")),
        *((name, "utf-8") for name in ("가영", "O’Neil", "Owes €12", "Acme™", "👩‍💻")),
        *((name, encoding) for name in ("Mina", "가영", "★☆★☆") for encoding in ("utf-16", "utf-16-le", "utf-16-be")),
    ],
)
@pytest.mark.parametrize(
    "above", ["# The people on the second floor, last spring.\n" * n for n in (0, 12, 300)], ids=len
)
def test_one_name_is_enough_to_tell_the_encoding(saved, name, encoding, above):
    office = load_office(saved(f'{above}people = ["{name}", "Theo"]\n'.encode(encoding)))
    assert office.people[0].name == Text.of(name)


def test_decomposed_hangul_is_composed(ward, ward_text, saved):
    assert load_office(saved(unicodedata.normalize("NFD", ward_text))) == ward


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"mz_newbie"', '"MZ newbie"'),
        ('"mz_newbie"', '"MZ 신입"'),
        ('"worker"', '" 워커홀릭 "'),
        ('"lead"', '"팀장"'),
        ('"junior"', '"사원"'),
        ('"secret_couple"', '"Secret-Couple"'),
        ('"grey"', '"Gray"'),
        ('"ENFJ"', '"enfj-t"'),
        ("age = 26", 'age = "26세"'),
        ("age = 26", 'Age = "만 26 세"'),
        ("age = 26", '"나이" = "２６"'),
        ("age = 26", "age\u3000=\u00a026.0"),
        ("deadline_days = 8", 'deadline-days = "8 days"'),
        ("romance = true", "romance = TRUE"),
        ("romance = true", 'romance = "예"'),
        ('language = "ko"', 'language = "Korean"'),
        ("[[people]]", "[[People]]"),
        ("[roles.nurse]", "[Roles.Nurse]"),
        ('id = "mina"', 'id = " MINA"'),
        ('from = "mina"', 'from = "Mina Cho"'),
        ('to = "theo"', 'to = "태오"'),
        ('["hot_tempered", "kind"]', '"Hot tempered, kind"'),
        ('known_by = ["mina"]', 'known_by = "민아"'),
        ('"인증 평가"', "“인증 평가”"),
        ('"인증 평가"', '"""\n  인증\n  평가\x07\n"""'),
    ],
)
def test_loose_typing_gives_the_same_office(ward, ward_text, saved, clean, typed):
    assert clean in ward_text
    assert load_office(saved(ward_text.replace(clean, typed))) == ward


@pytest.mark.parametrize(
    ("clean", "wrong", "message"),
    [
        (
            "age = 26",
            "aeg = 26",
            'line 13, people #1 > aeg (Mina Cho): There is no such key here. Did you mean "age"?',
        ),
        (
            "age = 26",
            "age = 17",
            'line 13, people #1 > age (Mina Cho): "17" does not fit. Give a whole number from 19',
        ),
        ("age = 26", 'age = "20대"', "Give a whole number"),
        ("age = 26", "age = 26\nAGE = 27", "people #1 > age (Mina Cho): This is given twice"),
        ("age = 26", "age = 26세", "line 13: Cannot read `age = 26세`. Write one key = value"),
        (
            "age = 26",
            "romance = false",
            "line 13, people #1 > romance (Mina Cho): This key belongs at the top",
        ),
        (
            'id = "theo"',
            'id = "Mina"',
            'line 24, people #2 > id (박태오): The id "Mina" is already used by #1',
        ),
        ('name = "Ravi Rao"', "age = 40", "line 29, people #3 > name: This is missing"),
        ('name = "Ravi Rao"', 'name = " "', "line 30, people #3 > name: This is empty"),
        (
            'name = "Ravi Rao"',
            'name = "Ravi Rao',
            'line 30: Cannot read `name = "Ravi Rao`. Close the quotes',
        ),
        (
            'to = "theo"',
            'to = "teho"',
            'line 34, bonds #1 > to: Nobody here is called "teho". Did you mean "theo"?',
        ),
        ('to = "theo"', 'to = "mina"', "the same person twice"),
        (
            '"run_tests"',
            '"run_test"',
            'line 45, roles > nurse > tools #1: "run_test" is not one of the choices. Did',
        ),
        ('"worker"', '"워커홀맄"', 'Did you mean "worker"?'),
        ('"bob"', '"mohican"', 'look > hair (Mina Cho): "mohican" is not one of the choices. Use one of: '),
        ('ko = "조민아"', 'jp = "ミナ"', "name > jp: There is no such key here"),
        ('known_by = ["mina"]', "known_by = []", "Nobody knows this secret"),
        ('known_by = ["mina"]', 'hidden_from = ["mina"]', "mina already knows this secret"),
        ('id = "offer"', 'kind = "job_offer"', "either text or a kind"),
        ("[[people]]", "[people]", "start each person with [[people]]"),
        (
            '"인증 평가"',
            f'"{"가" * 81}"',
            "line 6, project > name: This has 81 characters. Shorten it to 80.",
        ),
    ],
)
def test_a_mistake_is_named_with_its_place_and_a_fix(ward_text, saved, refusal, clean, wrong, message):
    path = saved(ward_text.replace(clean, wrong))
    said = refusal(load_office, path)
    assert said.startswith(str(path))
    assert message in said


def test_a_mistake_in_a_list_of_inline_tables_has_its_own_line(saved, refusal):
    path = saved('people = ["A", "B"]\nbonds = [\n  { from = "a", to = "b" },\n  { from = "b", to = "z" },\n]')
    assert "line 4, bonds #2 > to" in refusal(load_office, path)


def bond(source, to, state="colleague"):
    return {"from": source, "to": to, "state": state}


@pytest.mark.parametrize(
    ("ties", "message"),
    [
        ({"bonds": [bond("a", "b"), bond("A", "B")]}, "already a bond from a to b"),
        ({"bonds": [bond("a", "b", "couple"), bond("b", "a", "feud")]}, "one state both ways"),
        ({"bonds": [bond("a", "b", "couple"), bond("c", "b", "secret_couple")]}, "b is already with a"),
        ({"secrets": [{"kind": "fell_for", "about": ["a"]}]}, "is about two people"),
        ({"secrets": [{"id": "x", "text": "One", "about": "a"}] * 2}, "secrets #2 > id"),
        ({"past": [{"kind": "helped", "who": "a", "text": "the plan"}]}, "needs whom"),
        ({"past": [{"kind": "helped", "who": "a", "whom": "b"}]}, "needs text"),
    ],
)
def test_ties_that_make_no_sense_are_refused(refusal, ties, message):
    assert message in refusal(from_document, {"people": ["A", "B", "C"], **ties})


def test_a_crush_is_known_only_to_the_one_who_has_it():
    office = from_document({"people": ["A", "B"], "secrets": [{"kind": "fell_for", "about": ["b", "a"]}]})
    assert (office.secrets[0].what, office.secrets[0].known_by) == (Happening("fell_for", "b", "a"), ("b",))


def test_a_role_of_ones_own_leaves_the_standard_role_of_a_like_name_alone():
    people = [{"name": "A", "role": "engineer"}, {"name": "B", "role": "developer"}]
    office = from_document({"people": people, "roles": {"Engineer": {"tools": ["run_tests"]}}})
    tools = {role.id: role.tools for role in office.roles}
    assert [tools[person.role] for person in office.people] == [("run_tests",), SOFTWARE.usual_tools("developer")]


def test_emoji_and_braces_stay_text(saved):
    words = "{name} 👩‍💻 %s True [[x]] “hi” # {0.__class__}"
    assert load_office(saved(f'company = "{words}"\npeople = ["A", "B"]')).company == Text.of(words)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        pytest.param("", "people: This is missing", id="empty"),
        pytest.param('people = ["Alone"]', "at least 2 people", id="lonely"),
        pytest.param(f"people = {[f'P{n}' for n in range(101)]}", "at most 100", id="crowd"),
        pytest.param("#" * (LIMITS["file_bytes"] + 1), "larger than 2 MB", id="huge"),
        pytest.param("people = " + "[" * 100_000, "nested more than 8", id="brackets"),
        pytest.param("a." * 100_000 + "a = 1", "nested more than 8", id="dots"),
        pytest.param("people = " + "9" * 5000, "Cannot read", id="digits"),
        pytest.param('company = "a' + "\u0301\u0316" * 100_000 + '"', "Shorten it to 600", id="accents"),
        pytest.param(b"PK\x03\x04 a word processor's file", "Save it from a text editor", id="zip"),
        pytest.param(b"people = \x81\xff", "Save it from a text editor", id="bytes"),
    ],
)
def test_a_file_past_a_limit_is_refused(saved, refusal, content, message):
    assert message in refusal(load_office, saved(content))


def test_what_is_not_a_file_is_named(tmp_path, refusal):
    assert 'Did you mean "sitcom"?' in refusal(load_office, "sitcon")
    assert "no such file" in refusal(load_office, tmp_path / "gone.toml")
    assert "not a folder" in refusal(load_office, tmp_path)


def test_everyone_needs_a_desk(ward, refusal):
    check_fits(ward, 3)
    assert "3 people, but the map has desks for 2" in refusal(check_fits, ward, 2)
