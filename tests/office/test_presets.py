"""The presets hold what a first minute needs, in both languages."""

import re
from collections import Counter

import pytest

from engine.office import PRESETS, dump_office, from_document, load_office, to_document
from engine.sim.vocab.qualities import DRIVES, TYPES


def texts(node):
    if isinstance(node, dict) and set(node) == {"en", "ko"}:
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from texts(child)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_written_in_both_languages(preset):
    office = load_office(preset)
    for text in texts(to_document(office)):
        assert re.search("[가-힣]", text["ko"]) and not re.search("[가-힣]", text["en"])
    projects = (office.project, *office.next_projects)
    wording = [text for p in office.people for text in (p.name, p.goal, p.persona, p.private, *p.topics)]
    wording += [text for p in projects for text in (p.name, p.description, *p.tasks)]
    assert all(text.en != text.ko for text in wording)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_survives_the_editor_and_a_file(preset, saved):
    office = load_office(preset)
    assert from_document(to_document(office)) == load_office(saved(dump_office(office))) == office


def test_the_startup_has_a_whole_team():
    people = load_office("Startup").people
    roles = {"lead": 1, "pm": 1, "developer": 3, "designer": 2, "qa": 2, "marketer": 1}
    assert Counter(person.role for person in people) == roles
    types = Counter(person.type for person in people if person.role != "lead")
    assert all(types[type_] >= 2 for type_ in TYPES)
    assert {person.drive for person in people} == set(DRIVES)
    assert len({person.look.top for person in people}) == 10
    assert [person.stress for person in people if not 20 <= person.stress <= 50] == [72]


def test_the_startups_romances_are_possible_and_leave_the_lead_out():
    office = load_office("startup")
    could_love = {person.id: person.could_love for person in office.people}
    romances = [bond for bond in office.bonds if bond.state in ("crush", "secret_couple")]
    assert len(romances) == 4
    assert all(bond.to in could_love[bond.source] for bond in romances)
    assert not could_love["sangchul"]
    assert not any("sangchul" in loves for loves in could_love.values())


def test_the_sitcom_has_four_clashing_drives():
    assert {p.drive for p in load_office("sitcom").people} == {"instigate", "mediate", "joke", "verify"}
