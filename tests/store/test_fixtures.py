"""Saves that earlier versions wrote open whole, and play on."""

import json
import zlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import fields, is_dataclass

import pytest

from engine.sim.base import clock
from engine.sim.vocab.looks import Look
from engine.store import backups, shelf
from engine.store.log import _COMMON, Search
from engine.store.reader import Reader
from engine.store.tables import FORMAT
from tests.saves import fixtures, sql, unpack

FIRST_KINDS = 98  # of memory, in the first release


def values(thing):
    """Every plain value inside it, counted. The names of fields are left out, since a later format may change them."""
    if is_dataclass(thing):
        thing = [getattr(thing, field.name) for field in fields(thing)]
    elif isinstance(thing, Mapping):
        thing = list(thing.values())
    if not isinstance(thing, list | tuple | set | frozenset):
        return Counter([] if thing is None else [thing])
    found = Counter()
    for part in thing:
        found.update(values(part))
    return found


def data(path, table, where="1"):
    return [json.loads(text) for (text,) in sql(path, f"SELECT data FROM {table} WHERE {where}")]


@pytest.fixture
def first(tmp_path):
    """The saves of format 1, by name."""
    names = {fixture.rpartition("/")[2].partition(".")[0]: fixture for fixture in fixtures(1)}
    return {name: unpack(fixture, tmp_path / f"{name}.town") for name, fixture in names.items()}


def test_the_first_formats_saves_hold_every_kind_of_memory_and_every_stage_of_a_scene(first):
    kinds = {kind for path in first.values() for (kind,) in sql(path, "SELECT kind FROM memories")}
    scenes = [scene for path in first.values() for scene in data(path, "clock")[0]["scenes"].values()]
    assert len(kinds) == FIRST_KINDS
    assert {scene["stage"] for scene in scenes} == {"deciding", "scripting", "gathering", "playing"}


def test_one_of_them_holds_a_models_run(first):
    model = first["model"]
    assert data(model, "prompts") and sql(model, "SELECT * FROM vectors")
    assert {call["purpose"] for call in data(model, "log", "type = 'call'")} >= {"intend", "voice", "embed"}
    assert any(memory["words"] and memory["evidence"] for memory in data(model, "memories"))


def test_one_of_them_has_its_own_map_and_roles(first):
    own, standard = first["edited-file"], first["model"]
    assert data(own, "floor") != data(standard, "floor")
    assert {role["id"] for role in data(own, "office")[0]["roles"]} >= {"nurse", "matron"}


@pytest.mark.parametrize(("name", "described"), [("edited-file", True), ("edited-preset", False)])
def test_two_of_them_lost_one_person_and_hired_another(first, name, described):
    events = data(first[name], "log", "type = 'event'")
    (leaver,) = data(first[name], "clock")[0]["former"]
    assert {"left", "joined"} <= {event["kind"] for event in events}
    assert any(f'id = "{leaver}"' in (event.get("office") or "") for event in events) == described


@pytest.mark.parametrize("name", ["edited-file", "edited-preset"])
def test_someone_who_left_under_the_first_format_gets_their_portrait_back_from_the_log(first, name):
    (leaver,) = shelf.load(first[name]).state.world.former.values()
    (left,) = data(first[name], "log", "tag = 'event.left'")
    assert leaver.person.persona.look != Look() and leaver.person.persona.traits
    assert leaver.tick == left["tick"]


def test_every_earlier_format_has_saves():
    assert all(fixtures(format) for format in range(1, max(2, FORMAT)))


@pytest.mark.parametrize("fixture", fixtures())
def test_it_opens_with_every_value_that_it_holds(save, fixture):
    state = shelf.load(unpack(fixture, save)).state
    world, people = state.world, state.world.people

    assert [(world.tick, state.lang)] == sql(save, "SELECT tick, language FROM clock")
    assert [(id,) for id in people] == sql(save, "SELECT id FROM people ORDER BY position")
    assert dict(state.map_files) == dict(sql(save, "SELECT name, bytes FROM map_files"))
    assert dict(state.vectors) == dict(sql(save, "SELECT key, bytes FROM vectors"))
    (now,) = data(save, "clock")
    assert list(world.former) == list(now.pop("former"))
    pairs = [(raw, getattr(world, name, world)) for name, raw in now.items()]
    pairs += [(data(save, "office"), world.office), (data(save, "floor"), world.floor)]
    for table, keys, find in (
        ("people", "id", people.get),
        ("facts", "id", world.facts.get),
        ("relationships", "person, towards", lambda id, towards: people[id].bonds[towards]),
        ("memories", "person, position", lambda id, position: people[id].memories[position]),
        ("beliefs", "person, fact", lambda id, fact: people[id].beliefs[fact]),
    ):
        pairs += [(json.loads(raw), find(*key)) for raw, *key in sql(save, f"SELECT data, {keys} FROM {table}")]
    for raw, loaded in pairs:
        assert not values(raw) - values(loaded), raw


@pytest.mark.parametrize("fixture", fixtures())
def test_it_opens_with_every_log_record_and_prompt(save, fixture):
    reader = Reader.open(unpack(fixture, save))
    rows = sql(save, "SELECT data, why FROM log ORDER BY number")
    for (raw, why), record in zip(rows, reader.records(reader.load().records), strict=True):
        written = json.loads(raw)
        assert written.pop("translations", None) == getattr(record, "translations", None)
        if why:
            written["why"] = json.loads(zlib.decompressobj(-zlib.MAX_WBITS, _COMMON).decompress(why))
        assert written.items() <= record.items()
    for scene, raw in sql(save, "SELECT scene, data FROM prompts"):
        assert list(map(list, reader.prompt(scene))) == json.loads(raw)


@pytest.mark.parametrize("fixture", fixtures())
def test_it_plays_on_for_a_day_and_opens_again(start, save, fixture):
    original = sql(unpack(fixture, save), "SELECT * FROM people")
    ((format,),), ((tick,),) = sql(save, "PRAGMA user_version"), sql(save, "SELECT tick FROM clock")
    played = start(clock.DAY, seed=None, lang=None)
    log = played.log(Search())
    played.close()

    assert played.resumed and played.session.world.tick == tick + clock.DAY
    assert shelf.load(save).state.world == played.session.world
    assert start(seed=None, lang=None).log(Search()) == log
    kept = backups.folder(save) / f"format-{format}.town"
    assert kept.exists() == (format < FORMAT)
    assert not kept.exists() or sql(kept, "SELECT * FROM people") == original


@pytest.mark.parametrize("fixture", fixtures())
def test_its_events_have_ids_that_later_ones_do_not_repeat(start, save, fixture):
    unpack(fixture, save)
    log = start(3 * clock.HOUR, seed=None, lang=None).log(Search(types=("event",)))
    ids = [event["id"] for _, event in log]
    assert len(set(ids)) == len(ids) > 0 and all(set(event["because"]) <= set(ids) for _, event in log)
