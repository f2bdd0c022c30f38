"""Whatever a file holds, it gives an office that survives a round trip, or a message."""

import json
import tomllib

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.office import LIMITS, dump_office, from_document, load_office, load_script, to_document
from engine.sim.base.text import BadInput, Text, scrub

seeded = settings(derandomize=True, max_examples=120, deadline=None, database=None)
wording = st.text(st.characters(exclude_categories=()), max_size=12)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | wording | st.sampled_from(["mina", "lead"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(wording | st.just("en"), inner, max_size=3),
    max_leaves=5,
)


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def outcome(load, *arguments):
    """What was loaded, or None after a refusal that either language can print."""
    try:
        return load(*arguments)
    except BadInput as refusal:
        assert refusal.message.en.encode("utf-8") != refusal.message.ko.encode("utf-8")
        return None


def assert_round_trip(office):
    assert office is None or from_document(tomllib.loads(dump_office(office))) == office


@seeded
@given(st.lists(wording, min_size=2, max_size=6))
def test_any_names_get_ids_of_their_own(names):
    office = outcome(from_document, {"people": names})
    assert_round_trip(office)
    if office:
        assert len({person.id for person in office.people}) == len(names)
        assert all(0 < len(person.id) <= LIMITS["id"] for person in office.people)


@seeded
@given(wording)
def test_any_text_stays_text_through_a_file(saved, words):
    office = from_document({"people": ["A", "B"], "company": words})
    assert load_office(saved(dump_office(office))).company == Text.of(scrub(words))


@seeded
@given(st.data(), values)
def test_any_value_anywhere_in_a_document(ward, data, value):
    document = to_document(ward)
    del document["next_projects"]
    places = list(slots(document))
    node, key = places[data.draw(st.integers(0, len(places) - 1))]
    node[key] = value
    assert_round_trip(outcome(from_document, document))


@seeded
@given(st.integers(0, 700), st.integers(0, 20), st.binary(max_size=4) | wording.map(scrub).map(str.encode))
def test_any_damage_to_a_file(ward_text, saved, start, length, noise):
    data = ward_text.encode("utf-8")
    assert_round_trip(outcome(load_office, saved(data[:start] + noise + data[start + length :])))


@seeded
@given(st.data(), values)
def test_any_value_anywhere_in_a_script(ward, script_text, saved, data, value):
    lines = [json.loads(line) for line in script_text.splitlines()]
    places = list(slots(lines))
    node, key = places[data.draw(st.integers(0, len(places) - 1))]
    node[key] = value
    moves = outcome(load_script, saved("\n".join(map(json.dumps, lines)), "s.jsonl"), ward)
    assert moves is None or len(moves) == sum(isinstance(line, dict) for line in lines)
