"""What the map showed is recorded, saved with the office, and thinned out after five days."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from engine.sim.base.clock import DAY, HOUR
from engine.sim.levers.inputs import EditOffice
from engine.store.clips import clip_of, day_log, is_kept
from engine.store.footage import Footage
from engine.store.reader import Reader
from engine.store.reel_rows import WHOLE_DAYS
from game.running import Request, Running


@pytest.fixture
def running(tmp_path):
    office = Running(Request(save=tmp_path / "my.town", seed=1, lang="en"))
    yield office
    office.close()


def play(running, ticks):
    """What was true after each tick."""
    world, truth = running.session.world, {}
    for _ in range(ticks):
        running.session.step()
        truth[world.tick - 1] = {p.id: (p.tile, p.facing, p.action.kind, p.scene) for p in world.people.values()}
    return truth


def seen(footage, tick):
    shot = footage.at(tick)
    return shot and {who.id: (how.tile, how.facing, how.doing, how.scene) for who, how in shot.items()}


def test_every_tick_is_as_it_was_whether_saved_or_not(running):
    truth = play(running, HOUR + 7)
    running.save()
    truth |= play(running, HOUR)
    footage = running.footage(1)
    assert {tick: seen(footage, tick) for tick in truth} == truth
    assert footage.at(max(truth) + 1) is None


def test_a_killed_game_has_its_recording_up_to_its_last_save_and_carries_on(running, tmp_path):
    truth = play(running, HOUR + 7)
    running.save()
    play(running, HOUR)
    resumed = Running(Request(save=shutil.copy(running.path, tmp_path / "killed.town")))
    assert resumed.footage(1).at(HOUR + 7) is None
    truth |= play(resumed, HOUR)
    resumed.close()
    footage = Footage(Reader.open(resumed.path).reels(1))
    assert {tick: seen(footage, tick) for tick in truth} == truth


def test_people_stay_as_they_were_after_an_edit_or_a_departure(running):
    play(running, HOUR + 7)
    office = running.session.world.office
    first, gone, *rest = office.people
    dyed = replace(first, look=replace(first.look, hair_color="pink"))
    people = (*rest, dyed)
    running.session.do(EditOffice(replace(office, people=people, bonds=(), secrets=(), past=())))
    truth = play(running, 20)
    footage = running.footage(1)
    before, after = ({who.id: who.look for who in footage.at(tick)} for tick in (HOUR + 6, HOUR + 7))
    assert (before[first.id], before[gone.id]) == (first.look, gone.look)
    assert after[first.id] == dyed.look and gone.id not in after
    assert {tick: seen(footage, tick) for tick in truth} == truth


def test_after_five_days_only_the_big_moments_are_left_and_each_is_whole(running):
    play(running, DAY)
    running.save()
    entries, whole = day_log(running.log, 1), running.footage(1)
    clips = [clip_of(entries, record) for _, record in entries if is_kept(record)]
    world = running.session.world

    world.tick = WHOLE_DAYS * DAY
    running.save()
    assert running.footage(1).reels == whole.reels

    world.tick += DAY
    running.save()
    left = running.footage(1)
    assert 0 < len(left.reels) < 0.6 * len(whole.reels)
    assert all(clip.ticks(left) == clip.ticks(whole) != range(0) for clip in clips)


@pytest.mark.parametrize(
    "damage", ["data = x'00'", "data = NULL", "data = 'text'", "stop = NULL", "stop = 1", "troupe = 0"]
)
def test_a_damaged_reel_is_missing_and_the_rest_still_show(running, damage):
    truth = play(running, HOUR)
    running.save()
    with closing(sqlite3.connect(running.path)) as save, save:
        save.execute(f"UPDATE reels SET {damage} WHERE start = 60")
    footage = running.footage(1)
    assert footage.at(70) is None
    assert seen(footage, 130) == truth[130]
