"""A workplace as a file: named by an office, changed by a player, checked, and kept by a save."""

import re

import pytest

from engine.folders import ROOT
from engine.office import dump_office, load_office
from engine.office.fitting import fitted
from engine.office.incidents import load_incident
from engine.office.library import shipped_library
from engine.office.workplaces import SHIPPED, WORKPLACES, is_workplace, load_workplace
from engine.sim.base.text import BadInput, Text
from engine.sim.state.incident import Library
from engine.sim.state.workplace import SOFTWARE
from game.running import Request, Running

FLORIST = """\
based_on = "software"
commercial = false
wears = { outfit = ["apron"] }
projects = [{ name = "The wedding order", tasks = ["the bouquets", "the arch"] }]

[words.ko]
"회사" = "꽃집"

[lines]
en = '''
== small_talk
open: The tulips have opened without permission.
  reply: They always do.
'''
"""
OFFICE = 'workplace = "florist.toml"\npeople = ["Ann", "Bo", "Cy"]\n'


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "florist.toml").write_text(FLORIST, encoding="utf-8")
    (tmp_path / "shop.toml").write_text(OFFICE, encoding="utf-8")
    return tmp_path / "shop.toml"


@pytest.mark.parametrize("id", WORKPLACES)
def test_a_copy_of_a_shipped_workplace_is_the_same_workplace(id, tmp_path):
    copy = tmp_path / "mine.toml"
    copy.write_bytes((SHIPPED / f"{id}.toml").read_bytes().replace(b"\n", b"\r\n"))
    assert is_workplace(copy)
    assert load_workplace(copy) == load_workplace(id)


def test_an_office_takes_its_projects_and_clothes_from_the_file_beside_it(shop):
    office = load_office(shop)
    assert office.workplace.id == "florist"
    assert office.project.name.en == office.next_projects[0].name.en == "The wedding order"
    assert {person.look.outfit for person in office.people} == {"apron"}


def test_a_snag_is_kept_in_the_language_that_it_is_written_in_even_by_a_written_office(shop):
    own = 'based_on = "software"\nsnags = ["The van is/was stuck.", "트럭이 고장 났다"]\n'
    (shop.parent / "florist.toml").write_text(own, encoding="utf-8")
    office = load_office(shop)
    snags = office.workplace.snags_among(office.project.tasks)
    assert snags == (Text("The van is/was stuck", ""), Text("", "트럭이 고장 났다"))
    shop.write_text(dump_office(office), encoding="utf-8")
    assert load_office(shop).workplace == office.workplace


def test_projects_of_ones_own_do_not_inherit_another_trades_snags(shop):
    assert load_office(shop).workplace.snags == ()


@pytest.mark.parametrize(
    ("snag", "fix"),
    [
        ('"the van broke"', "is/was"),
        ('"트럭이 느리다"', "있다"),
        ('{ ko = "다" }', "있다"),
        ("{}", "empty"),
        ("[1]", "text"),
    ],
)
def test_a_snag_that_cannot_be_inflected_is_refused_with_the_fix(snag, fix, tmp_path):
    (tmp_path / "mine.toml").write_text(f'based_on = "school"\nsnags = [{snag}]\n', encoding="utf-8")
    with pytest.raises(BadInput, match=fix):
        load_workplace(tmp_path / "mine.toml")


def test_one_in_the_players_folder_goes_by_its_name(shop, monkeypatch):
    monkeypatch.setenv("OFFICETOWN_HOME", str(shop.parent))
    (shop.parent / "workplaces").mkdir()
    (shop.parent / "florist.toml").rename(shop.parent / "workplaces" / "florist.toml")
    assert load_workplace("Florist").wears == {"outfit": ("apron",)}


def test_a_written_office_and_a_save_need_the_file_no_more(shop):
    office, save = load_office(shop), shop.with_suffix(".town")
    Running(Request(office=str(shop), save=save)).close()
    (shop.parent / "florist.toml").unlink()
    shop.write_text(dump_office(office), encoding="utf-8")
    assert not is_workplace(shop)
    assert load_office(shop) == office
    resumed = Running(Request(save=save))
    assert resumed.session.world.workplace == office.workplace
    resumed.close()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"software"', '"sofware"', r'line 1, based_on: .*Did you mean "software"'),
        ("commercial = false", 'lead_role = "led"', r'line 2, lead_role: .*Did you mean "lead"'),
        ("commercial = false", "usual_ranks = []", r"line 2, usual_ranks: This is missing"),
        ("commercial = false", 'map = "ofice"', r'line 2, map: .*Did you mean "office"'),
        ("commercial = false", 'tools = [{ id = "trim", name = "Trim" }]', r"line 2, tools: .*assign_task"),
        ('["apron"]', '["apon"]', r'line 3, wears > outfit: .*Did you mean "apron"'),
        (', tasks = ["the bouquets", "the arch"]', "", r"line 4, projects #1 > tasks: This is missing"),
        ('"꽃집"', '"{꽃집"', r"line 7, words > ko > 회사: .*plain words"),
        ("  reply:", "  replay:", r"line 13, .*small_talk has no such step. Use one of: open, reply"),
        ("  reply:", "    reply:", r"line 13, .*indent"),
        ("tulips", "{tags}", r"line 12, .*There is no \{tags\}"),
        ("tulips", "{you:이}", r"line 12, .*There is no \{you"),
        ("open:", "open [bos]:", r"line 12, .*There is no \[bos\]"),
        ("tulips", "tulips " * 100, r"line 12, .*600 characters"),
        ("== small_talk\n", "\n" * 5001, r"lines > en: .*at most 5000"),
    ],
)
def test_a_mistake_is_named_with_its_file_its_line_and_the_fix(shop, old, new, said):
    (shop.parent / "florist.toml").write_text(FLORIST.replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput, match=rf"florist\.toml, .*{said}"):
        load_office(shop)


@pytest.mark.parametrize(
    ("named", "said"), [('"sofware"', 'Did you mean "software"'), ('"gone.toml"', "beside the office file")]
)
def test_an_office_that_names_no_workplace_is_told_so(shop, named, said):
    shop.write_text(OFFICE.replace('"florist.toml"', named), encoding="utf-8")
    with pytest.raises(BadInput, match=rf"shop\.toml, line 1, workplace: .*{said}"):
        load_office(shop)


def _incident(folder, keys):
    path = folder / "own.toml"
    path.write_text(
        keys + re.findall(r"```toml\n(.*?)```", (ROOT / "docs/incidents.md").read_text("utf-8"), re.DOTALL)[0], "utf-8"
    )
    return load_incident(path)


def test_an_incident_comes_only_where_it_suits(shop):
    library = Library(incidents={"own": _incident(shop.parent, 'workplaces = ["commercial"]\n')})
    assert list(fitted(library, SOFTWARE).incidents) == ["own"]
    assert not fitted(library, load_office(shop).workplace).incidents


def test_an_incident_is_told_of_a_workplace_or_a_role_that_there_is_not(tmp_path):
    with pytest.raises(BadInput, match=r'workplaces #1: .*Did you mean "software"'):
        _incident(tmp_path, 'workplaces = ["sofware"]\n')
    with pytest.raises(BadInput, match=r'must: .*Did you mean "developer"'):
        _incident(tmp_path, 'workplaces = ["software"]\nmust = ["thief works_as develper"]\n')


def test_shared_incidents_take_the_workplaces_words(shop):
    before, after = (
        repr([*fitted(shipped_library(), w).incidents.values()]) for w in (SOFTWARE, load_office(shop).workplace)
    )
    assert "회사가" in before
    assert "꽃집이" in after
    assert not re.search("(?<![가-힣n])회사가", after)


def test_a_workplace_that_has_lost_its_based_on_is_still_taken_for_one(tmp_path):
    (tmp_path / "clinic.toml").write_text('name = "Clinic"\n[words.en]\noffice = "surgery"\n', encoding="utf-8")
    assert is_workplace(tmp_path / "clinic.toml")
