"""The rules, the speech and the save take tools, roles, ranks and rooms from the office's workplace."""

from dataclasses import replace

import pytest

from engine.office import from_document, load_office, new_person, to_document
from engine.sim.base import clock
from engine.sim.base.text import BadInput, Text
from engine.sim.company import work
from engine.sim.levers.inputs import EditOffice
from engine.sim.state.person import Action
from engine.sim.state.workplace import POWERS, SOFTWARE, Venue
from engine.sim.state.world import Task
from engine.speech.grammar import grammar
from engine.store import shelf
from game.maps import OFFICE_MAP, load_floor, read_map
from game.running import Request, Running
from tests.bakery import BAKERY, bakery, bakery_map
from tests.offices import events, lines, run, session_of


def baking(lang="en", seed=1):
    return session_of(bakery(), seed, lang, floor=load_floor(bakery_map(), BAKERY))


def test_an_office_file_is_read_and_filled_in_by_its_workplace():
    office = bakery(roles={"helper": {"tools": "mix, 포장"}})
    posts = [(person.role, person.rank) for person in office.people]
    assert posts[:3] == [("owner", "chief"), ("baker", "master"), ("baker", "journeyman")]
    assert posts[3][0] == "seller" and 60 <= office.people[0].age <= 65
    assert office.tools("helper") == ("knead", "wrap") and new_person(office, "Bo")["role"] == "baker"
    assert from_document(to_document(office), workplace=BAKERY) == office


@pytest.mark.parametrize(
    ("fields", "offered"),
    [
        ({"people": [{"name": "Bo", "rank": "intern"}, "Cy"]}, "journeyman, master, chief"),
        ({"roles": {"baker": {"tools": ["write_code"]}}}, "knead, taste, wrap"),
    ],
)
def test_another_workplaces_words_are_refused_and_its_own_offered(fields, offered):
    with pytest.raises(BadInput, match=offered):
        bakery(**fields)


def test_another_workplaces_job_is_kept_as_words_and_given_this_ones_tools():
    office = bakery(people=[{"name": "Bo", "role": "developer"}, "Cy"])
    assert office.people[0].role == "developer"
    assert set() < set(office.tools("developer")) <= set(BAKERY.work_tools)


def test_a_map_needs_the_workplaces_rooms():
    with pytest.raises(BadInput, match="no bakehouse room") as refusal:
        load_floor(read_map(OFFICE_MAP), BAKERY)
    assert "제빵실" in refusal.value.message.ko


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_work_passes_through_its_stages_and_people_eat_where_it_says(lang):
    session = baking(lang)
    world = session.world
    records = run(session, minutes=clock.LUNCH + 30 - clock.OPENING)
    eating = {world.layout.place(p.spot) for p in world.present() if p.action.activity == "lunch"}
    assert "bakehouse" in eating and "lounge" not in eating
    records += run(session, days=6)
    used = events(records, "tool")
    assert {event["tool"] for event in used} - set(POWERS) == {"knead", "taste", "wrap"}
    assert len(lines(records)) > 300


@pytest.mark.parametrize(("then", "owner"), [("taste", "old"), ("knead", "young")])
def test_a_stage_that_needs_another_goes_to_a_colleague_however_busy(then, owner):
    world = baking().world
    task = Task(1, Text.of("Rye"), ("knead", then), worked=0.999, owner="young")
    world.project.tasks = [task, Task(2, Text.of("Buns"), ("knead",), owner="old")]
    world.people["young"].action = Action("type", "work", 99)
    work.toil(world, world.people["young"])
    assert (task.stage, task.owner) == (1, owner)


def test_titles_and_the_lead_are_the_workplaces():
    world = baking("ko").world
    roster, address = world.roster(), grammar("ko").address
    assert world.lead().id == "owner"
    assert [address(roster["young"], roster[id], "polite") for id in ("owner", "old")] == ["사장님", "김 명장님"]
    assert address(roster["owner"], roster["old"], "polite") == "김 명장"


def test_a_save_keeps_its_own_copy(tmp_path):
    save = tmp_path / "bakery.town"
    running = Running(Request(save=save, office=bakery(), seed=1, lang="en"), map_files=bakery_map())
    run(running.session, minutes=120)
    running.close()
    loaded = shelf.load(save).state.world
    assert loaded.workplace == BAKERY and loaded == running.session.world


def test_an_edit_cannot_change_the_workplace():
    session = baking()
    with pytest.raises(BadInput, match="keeps its kind of workplace"):
        session.do(EditOffice(load_office("sitcom")))
    assert session.world.office == bakery()


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"tools": SOFTWARE.tools[1:]}, "tool assign_task"),
        ({"tools": tuple(tool for tool in SOFTWARE.tools if tool.id != "run_tests")}, "tool run_tests"),
        ({"ranks": SOFTWARE.ranks * 2}, "rank is declared twice"),
        ({"lead_role": "boss"}, "role boss"),
        ({"usual_ranks": ("cadet",)}, "rank cadet"),
        ({"usual_roles": ()}, "usual role"),
        ({"rooms": SOFTWARE.rooms[1:]}, "place desks"),
        ({"venues": (Venue(action="eat", rooms=("roof",)),)}, "place roof"),
    ],
)
def test_a_workplace_that_names_what_it_does_not_declare_is_refused(changes, named):
    with pytest.raises(ValueError, match=named):
        replace(SOFTWARE, **changes)


def test_every_term_of_the_shipped_workplace_has_both_names():
    terms = (*SOFTWARE.tools, *SOFTWARE.roles, *SOFTWARE.ranks, *SOFTWARE.rooms)
    assert [term.id for term in terms if not (term.name.en and term.name.ko)] == []
    assert SOFTWARE.name_of("role", "head_nurse") == Text.of("head nurse")
