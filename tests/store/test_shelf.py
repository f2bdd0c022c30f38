"""The office list: naming, copying, deleting and resetting saves, and which one opens next."""

import pytest

from engine.sim.base.text import BadInput
from engine.store import shelf
from game.recent import choose_save, known_saves, remember
from game.running import Request, reset


def test_a_name_given_during_play_outlasts_the_next_save(start, save):
    running = start(8)
    shelf.rename(save, "  Monday\ncrew ")
    running.close()
    summary = shelf.summary(save)
    assert (summary.name, summary.day, summary.time, summary.people) == ("Monday crew", 1, "08:32", 10)
    with pytest.raises(BadInput):
        shelf.rename(save, " ")


def test_a_duplicate_lives_on_when_the_original_is_deleted(start, save):
    start(8).close()
    copy = shelf.duplicate(save, "../second/one")
    shelf.delete(save)
    assert list(save.parent.iterdir()) == [copy]
    assert start(save=copy).session.world.tick == 8


def test_a_reset_starts_the_same_office_afresh_and_keeps_the_old_story(start, save):
    old = start(40, office="sitcom", lang="ko")
    old.close()
    kept = reset(save)

    new = start(seed=None, lang=None)
    assert (new.session.world.tick, new.session.lang) == (0, "ko")
    assert (new.session.world.office, new.map_files) == (old.session.world.office, old.map_files)
    assert shelf.load(kept).state.world == old.session.world
    assert shelf.summary(kept).name.endswith("(다시 시작하기 전, 1일차)")


def test_restoring_keeps_a_sound_save_in_the_list(start, home):
    save = home / "mine.town"
    running = start(40, save=save, lang="ko")
    running.save()
    running.close(save=False)
    kept = shelf.restore(save, shelf.list_backups(save)[0].path)

    assert set(known_saves()) == {save, kept}
    assert shelf.load(save).state.world.tick == 0
    assert shelf.load(kept).state.world == running.session.world
    assert shelf.summary(kept).name.endswith("(되돌리기 전, 1일차)")


def test_a_long_name_gives_up_its_end_to_say_which_story_was_replaced(start, save):
    start(8).close()
    shelf.rename(save, "Doves " + "x" * 54)
    name = shelf.summary(shelf.restore(save, shelf.list_backups(save)[0].path)).name
    assert name.startswith("Doves x") and name.endswith("x (before restoring, day 1)")


def test_play_resumes_the_last_office_unless_a_new_one_is_asked_for(start, save, home):
    first = choose_save(Request()).save
    assert first == home / "startup.town"
    for path in (first, save):
        start(save=path).close()
        remember(path)

    assert choose_save(Request(lang="ko")).save == save
    assert choose_save(Request(office="startup")).save == home / "startup-2.town"
    assert known_saves() == [save, first]
    save.unlink()
    assert choose_save(Request()).save == first
    (home / "recent.json").write_text("{", encoding="utf-8")
    assert known_saves() == [first]


@pytest.mark.parametrize(("name", "file"), [("CON", "con-office"), ("Aux.", "aux-office"), ("Console", "console")])
def test_no_save_is_named_as_a_device_of_windows(tmp_path, name, file):
    assert shelf.free_path(tmp_path, name).stem == file
