"""No backup gives way to one with less history, and the player is told what a log has lost."""

import os
import shutil
import time

import pytest

from engine.sim.base import clock
from engine.sim.base.text import BadInput
from engine.sim.levers.inputs import Plant
from engine.store import backups, shelf, spare_log
from engine.store.log import Search
from engine.store.reader import Reader
from game.running import reset
from tests.saves import delete_folder, sql


def log_of(path):
    return Reader.open(path).log(Search())


def backed_up(save):
    return [log_of(copy) for copy in backups.backups_of(save)]


def play(running, ticks):
    for _ in range(ticks):
        running.session.step()
    running.save()


def play_to_day(start, day):
    running = start(clock.HOUR)
    running.session.world.tick = clock.tick_at(day, clock.LUNCH)
    running.close()


def test_backups_rotate(start, save):
    for day in range(1, 6):
        play_to_day(start, day)
    assert [copy.day for copy in shelf.list_backups(save)] == [5, 4, 3]


def turn_file_dates_around(save):
    for later, copy in enumerate(sorted(backups.folder(save).iterdir(), reverse=True), 1):
        os.utime(copy, (time.time() + later * 3600,) * 2)


@pytest.mark.parametrize("stamped_by_0_1", [False, True])
def test_file_dates_decide_neither_the_order_nor_what_is_rotated_out(start, save, stamped_by_0_1):
    for day in (1, 2, 3):
        play_to_day(start, day)
    for copy in backups.backups_of(save) if stamped_by_0_1 else ():
        sql(copy, "UPDATE clock SET stamp = lower(hex(randomblob(8)))")
    turn_file_dates_around(save)
    assert [copy.day for copy in shelf.list_backups(save)] == [3, 2, 1]
    play_to_day(start, 4)
    assert [copy.day for copy in shelf.list_backups(save)] == [4, 3, 2]


def test_file_dates_change_neither_when_a_backup_was_made_nor_when_the_next_is_due(start, save, monkeypatch):
    play_to_day(start, 1)
    listed, now = shelf.list_backups(save), time.time()
    turn_file_dates_around(save)
    assert shelf.list_backups(save) == listed and not backups.is_due(save, 1, closing=False)
    monkeypatch.setattr(time, "time", lambda: now + backups.INTERVAL + 1)
    assert backups.is_due(save, 1, closing=False)


def test_a_clock_that_is_set_back_keeps_the_order(start, save, monkeypatch):
    play_to_day(start, 1)
    monkeypatch.setattr(time, "time", lambda: 10**9)
    play_to_day(start, 2)
    assert [copy.day for copy in shelf.list_backups(save)] == [2, 1]


def test_the_newest_is_of_the_story_being_played_though_one_left_behind_went_further(start, save):
    for day in (1, 5):
        play_to_day(start, day)
    shelf.restore(save, shelf.list_backups(save)[-1].path)
    play_to_day(start, 2)
    turn_file_dates_around(save)
    assert [copy.day for copy in shelf.list_backups(save)] == [2, 5, 1]


def test_a_save_deleted_during_play_gets_its_log_and_its_name_back(start, save):
    first = start(2 * clock.HOUR)
    shelf.rename(save, "Monday crew")
    first.close()
    running = start(clock.HOUR)
    log = running.log(Search())
    save.unlink()
    running.close()

    assert log_of(save) == log and backed_up(save) == [log]
    assert shelf.load(save).state.world == running.session.world
    assert shelf.summary(save).name == "Monday crew"
    assert "deleted" in running.notices[0].en and "Nothing is missing" in running.notices[0].en


def test_what_was_played_since_the_last_backup_is_written_again(start, save):
    start(2 * clock.HOUR).close()
    running = start()
    for _ in range(3):
        play(running, clock.HOUR)
    log, about_one = log_of(save), running.log(Search(person="bora"))
    save.unlink()
    running.close()

    assert log_of(save) == log and Reader.open(save).log(Search(person="bora")) == about_one
    assert "Nothing is missing" in running.notices[0].en and not start().notices


def test_what_an_earlier_sitting_left_in_no_backup_is_named_at_once_and_on_the_next_opening(start, save):
    start(2 * clock.HOUR).close()
    early, killed = log_of(save), start()
    play(killed, 2 * clock.HOUR)
    killed.close(save=False)
    lost, running = len(log_of(save)), start()
    play(running, clock.HOUR)
    late = log_of(save)[lost:]
    save.unlink()
    running.close()

    assert log_of(save) == [*early, *late]
    times = early[-1].record["time"], late[0].record["time"]
    for (notice,) in (running.notices, start().notices):
        assert "from day 1 {} to day 1 {}".format(*times) in notice.en
        assert "1일차 {}부터 1일차 {}까지".format(*times) in notice.ko


def test_the_spare_log_is_bounded_and_drops_its_oldest(start, save, monkeypatch):
    monkeypatch.setattr(spare_log, "MOST", 1)
    running = start()
    play(running, clock.HOUR)
    before = len(log_of(save))
    play(running, clock.HOUR)
    last_write = log_of(save)[before:]
    save.unlink()
    shutil.rmtree(backups.folder(save))
    running.close()
    assert log_of(save) == last_write and "missing from the start" in running.notices[0].en


def test_reading_the_log_of_a_deleted_save_has_it_written_again(start, save):
    start(clock.HOUR).close()
    running = start()
    log = running.log(Search())
    save.unlink()
    running.log(Search())
    assert running.autosave() and not running.trouble
    running.save()
    assert running.log(Search()) == log


def test_a_folder_deleted_during_play_is_made_again_with_all_of_this_sitting(start, tmp_path):
    save = tmp_path / "mine" / "office.town"
    running = start(save=save)
    shelf.rename(save, "Monday crew")
    opening = log_of(save)
    for _ in range(2):
        play(running, clock.HOUR)
        delete_folder(save.parent)
        play(running, clock.HOUR)

    assert not running.trouble and shelf.load(save).state.world == running.session.world
    assert log_of(save) == [*opening, *running.take_entries()] and shelf.summary(save).name == "Monday crew"
    assert ["Nothing is missing" in notice.en for notice in running.notices] == [True, True]
    assert backed_up(save) == [log_of(save)]
    with pytest.raises(BadInput, match="already open"):
        start(save=save)


def test_backups_put_back_after_the_folder_went_outlast_the_shorter_log(start, tmp_path):
    save = tmp_path / "mine" / "office.town"
    start(clock.HOUR, save=save).close()
    whole, running = log_of(save), start(save=save)
    away = save.parent.rename(tmp_path / "away")
    play(running, clock.HOUR)
    shutil.copytree(backups.folder(away / save.name), backups.folder(save), dirs_exist_ok=True)
    running.close()
    for day in range(2, 7):
        play_to_day(lambda ticks: start(ticks, save=save), day)
    assert whole in backed_up(save)


def test_a_rescued_office_takes_its_log_from_the_backups_and_the_sitting(start, save, tmp_path, home):
    start(5, save=tmp_path / "other.town", seed=8).close()
    start(clock.HOUR).close()
    running = start()
    play(running, clock.HOUR)
    play(running, clock.HOUR)
    log = running.log(Search())
    shutil.copy(tmp_path / "other.town", save)
    with pytest.raises(BadInput, match="saved as"):
        running.close()
    assert log_of(next(home.glob("*-rescued.town"))) == log and not running.notices


def test_the_story_left_by_restoring_keeps_its_last_backup_and_lends_no_log(start, save):
    for day in (1, 2, 3):
        play_to_day(start, day)
    left = log_of(save)
    shelf.restore(save, shelf.list_backups(save)[-1].path)
    running = start()
    running.session.do(Plant(running.session.world.present()[0].id, "Another story"))
    running.session.world.tick = clock.tick_at(3, clock.HOME_TIME)
    log = running.log(Search())
    save.unlink()
    running.close()
    assert log_of(save) == log

    for day in range(4, 9):
        play_to_day(start, day)
    assert [copy.day for copy in shelf.list_backups(save)] == [8, 7, 6, 3]
    assert backed_up(save)[-1] == left


def test_a_new_office_under_an_old_name_leaves_the_old_backup(start, save):
    start(clock.HOUR).close()
    old = log_of(save)
    save.unlink()
    for _ in range(2):
        start(2 * clock.HOUR, seed=8).close()
    assert backed_up(save) == [log_of(save), old]


def test_starting_over_takes_the_backups_along_with_the_old_story(start, save):
    start(clock.HOUR).close()
    kept = reset(save)
    assert backed_up(kept) == [log_of(kept)] and backed_up(save) == [log_of(save)]


def test_a_save_that_has_lost_a_record_leaves_the_backup_that_has_it(start, save):
    start(clock.HOUR).close()
    whole = log_of(save)
    sql(save, "DELETE FROM log WHERE number = 5")
    start(clock.HOUR).close()
    assert whole in backed_up(save)
