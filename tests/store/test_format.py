"""The format can grow: a change is noticed, an old id is followed, and an unknown one is named."""

import json
from dataclasses import dataclass, field
from enum import Enum
from typing import Annotated, Literal

import pytest
from pydantic import Discriminator

from engine.sim.base import clock
from engine.sim.vocab.ids import Id
from engine.store import renames, shelf, tables
from engine.store.codec import decode, detach, encode
from engine.store.refusals import Unreadable
from tests.saves import sql
from tools.save_schema import FOLDER, shape, snapshot_of


def test_what_a_save_holds_changes_only_with_its_format():
    advice = "Raise FORMAT in engine/store/tables.py and run `python -m tools.save_schema`. See docs/saves.md."
    assert snapshot_of(tables.FORMAT).exists(), advice
    assert shape() == json.loads(snapshot_of(tables.FORMAT).read_text(encoding="utf-8"))["shape"], advice


@pytest.mark.parametrize("snapshot", sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem)
def test_every_id_that_a_save_could_hold_is_still_known_or_renamed(snapshot):
    lost = [
        f"{group}: {id}"
        for group, ids in json.loads(snapshot.read_text(encoding="utf-8"))["ids"].items()
        for id in ids.split()
        if renames.current_id(Id(group, checked=False), id) not in renames.KNOWN[group]
    ]
    assert not lost, "Add these to RENAMES in engine/store/renames.py."


def respell(save, old, new):
    for table in ("clock", "office", "people", "memories", "relationships", "facts"):
        sql(save, f"UPDATE {table} SET data = replace(data, '{old}', '{new}')")


@pytest.fixture
def in_mid_scene(start):
    running = start(clock.HOUR)
    world = running.session.world
    while not any(len(scene.cast) > 1 and scene.played == 1 for scene in world.scenes.values()):
        running.session.step()
    running.close()
    return world, next(scene for scene in world.scenes.values() if len(scene.cast) > 1 and scene.played == 1)


def test_a_renamed_act_is_followed_into_scenes_and_timers(in_mid_scene, save, monkeypatch):
    world, scene = in_mid_scene
    act = scene.move.act
    for old in (f'"act":"{act}"', f'"key":"{act}.', f'"{act}":{world.last[act]}'):
        respell(save, old, old.replace(f'"{act}', '"of_old'))
    with pytest.raises(Unreadable, match="of_old"):
        shelf.load(save)
    monkeypatch.setitem(renames.RENAMES, "act", {"of_old": act})
    assert shelf.load(save).state.world == world


def test_a_renamed_outcome_still_takes_effect(in_mid_scene, save, monkeypatch):
    world, scene = in_mid_scene
    answer = scene.beats[1]
    old = f"{scene.move.act}.of_old"
    respell(save, f'"key":"{answer.cue.key}"', f'"key":"{old}"')
    respell(save, f'"step":"{answer.step}"', '"step":"of_old"')
    monkeypatch.setitem(renames.RENAMES, "act", {old: answer.cue.key})
    assert shelf.load(save).state.world == world


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ('"kind":"job_offer"', '"kind":"won_lottery"', "won_lottery"),
        ('"feeling":"happy"', '"feeling":"smug"', "smug"),
        ('"traits":["', '"traits":["witty","', "witty"),
        ('"state":"colleague"', '"state":"nemesis"', "nemesis"),
        ('"hair":"', '"hair":"neon_', "neon_"),
        ('"activity":"work"', '"activity":"nap"', "nap"),
        ('"cups":3', '"cups":3,"money":5', "money"),
    ],
)
def test_what_this_version_does_not_know_is_named_and_put_down_to_a_newer_one(start, save, old, new, named):
    start(clock.HOUR).close()
    respell(save, old, new)
    with pytest.raises(Unreadable, match=f"{named}.*newer Office Town") as refusal:
        shelf.load(save)
    assert named in refusal.value.message.ko


@pytest.mark.parametrize("new", ['"cups":"3"', '"cups":3.5', '"cups":null', '"cups":true'])
def test_a_value_of_the_wrong_type_is_named_and_never_converted(start, save, new):
    start().close()
    respell(save, '"cups":3', new)
    with pytest.raises(Unreadable, match=r"damaged.*cups"):
        shelf.load(save)


class Weather(Enum):
    RAIN = "rain"
    SNOW = "snow"


@dataclass(kw_only=True)
class Promise:
    tag: Literal["promise"] = "promise"
    to: list[str]


@dataclass(kw_only=True)
class Threat:
    tag: Literal["threat"] = "threat"
    to: list[str]


@dataclass
class Diary:
    weather: Weather
    entries: list[Annotated[Promise | Threat, Discriminator("tag")]]
    note: int | str | list[int] | None = field(default=None, kw_only=True)


@pytest.mark.parametrize("note", [None, 3, "3", [3]])
def test_enums_unions_and_keyword_only_fields_come_back_and_are_copied(note):
    diary = Diary(Weather.SNOW, [Threat(to=["ann"]), Promise(to=["bo"])], note=note)
    copy = detach(diary)
    assert decode(Diary, encode(diary)) == copy == diary
    assert copy.entries[0].to is not diary.entries[0].to and (note != [3] or copy.note is not note)
    assert shape(Diary)["classes"]["Diary"]["weather"] == "'rain' | 'snow'"


def test_a_union_of_classes_without_a_tag_is_refused_before_it_is_ever_saved():
    @dataclass
    class Vague:
        entry: Promise | Threat

    with pytest.raises(TypeError, match="needs a tag"):
        shape(Vague)
