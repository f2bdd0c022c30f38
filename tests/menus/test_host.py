import shutil

import pytest

from engine.sim.base.text import BadInput
from engine.store.reader import Reader
from game.menus import SettingsScreen
from game.running import Request
from game.settings import Settings, load_settings, save_settings
from game.ui import language
from tests.saves import sql


def test_settings_apply_at_once_and_outlast_the_run(play):
    player = play(SettingsScreen, size=(1920, 1080))
    player.click("한국어")
    player.click("효과음 켜기")
    player.click("100%")
    assert player.sees("설정") and player.host.running.session.lang == "ko"
    assert player.app.sounds.muted and player.ui.scale == 1

    again = play(resume=True, size=(1920, 1080))
    assert language() == "ko" and again.app.sounds.muted and again.ui.scale == 1


def test_a_flag_outranks_the_settings_for_one_run(play):
    save_settings(Settings(language="ko"))
    player = play(lang="en")
    player.host.change(sound=False)
    assert language() == "en" and load_settings().language == "ko"
    play(resume=True)
    assert language() == "ko"


@pytest.mark.parametrize("content", [b"", b"{", b"\xff\xfe\x00", b"[]", b'{"scale": 0}', b'{"version": 2}'])
def test_damaged_or_newer_settings_are_set_aside(home, content):
    (home / "settings.json").write_bytes(content)
    assert load_settings() == Settings()
    assert (home / "settings.damaged").read_bytes() == content


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_may_have_been_through_notepad(home, encoding):
    (home / "settings.json").write_text('{"language": "ko"}', encoding=encoding)
    assert load_settings() == Settings(language="ko")


def test_settings_that_cannot_be_saved_last_for_the_run(play, home):
    (home / "settings.json").mkdir()
    player = play(SettingsScreen)
    player.click("Play sounds")
    assert player.app.sounds.muted and player.sees("Cannot write")


def test_the_office_stays_open_when_another_will_not_open(play, tmp_path):
    player = play()
    running, junk = player.host.running, tmp_path / "junk.town"
    junk.write_text("not a save", encoding="utf-8")
    with pytest.raises(BadInput):
        player.host.open(Request(save=junk))
    assert player.host.running is running


def damaged_after_a_day(play):
    player = play()
    player.run(days=1)
    path = player.host.path
    player.host.close()
    path.write_bytes(path.read_bytes()[:5000])
    return path


@pytest.mark.parametrize(
    ("statement", "named", "offered"),
    [
        ("UPDATE clock SET data = json_set(data, '$.project.effort', 0)", "project.effort", True),
        ("UPDATE clock SET language = 'fr'", "'fr'", True),
        ("PRAGMA user_version = 99", "Update the game", False),
    ],
)
def test_the_list_says_why_an_office_will_not_open_and_offers_backups_for_damage_only(play, statement, named, offered):
    player = play()
    path = player.host.path
    player.host.close()
    sql(path, statement)
    player = play(resume=True)
    assert player.sees(named) and not player.on_main_screen
    assert player.sees("Restore") == player.sees("Backups") == player.sees("is damaged") == offered


def test_a_damaged_last_office_is_named_and_its_backup_offered(play):
    path = damaged_after_a_day(play)
    wreck = path.read_bytes()
    player = play(resume=True)
    assert player.sees("is damaged") and not player.on_main_screen
    player.click("restore", nth=0)
    player.click("confirm.yes")
    assert player.on_main_screen and player.world.day == 2
    assert path.with_suffix(".damaged").read_bytes() == wreck
    assert Reader.open(path).summary().day == 2


def test_a_damaged_last_office_can_be_left_for_a_new_one(play):
    path = damaged_after_a_day(play)
    player = play(resume=True)
    player.click("New office")
    player.click("way.startup")
    player.click("found")
    assert player.on_main_screen and len(player.world.people) == 10 and player.host.path != path


def test_a_loss_found_as_one_office_closes_is_told_in_the_next(play):
    player = play()
    player.run(minutes=60)
    player.host.running.save()
    player.host.path.unlink()
    player.host.open(Request(office="sitcom", seed=2))
    (notice,) = player.host.running.notices
    assert "deleted" in notice.en and "Nothing is missing" in notice.en


def test_an_office_written_again_on_closing_is_resumed_and_its_loss_told_once_in_the_window(play, home):
    play().run(minutes=60)
    player = play(resume=True)
    player.run(days=3)
    path, tick = player.host.path, player.world.tick
    shutil.rmtree(home)

    again = play(resume=True)
    assert (again.host.path, again.world.tick) == (path, tick)
    notice = again.host.running.notices.pop()
    assert (
        "deleted" in notice.en and "missing from the start to day 1 09:" in notice.en and "기록이 없습니다" in notice.ko
    )
    assert not again.host.running.notices and not play(resume=True).host.running.notices


def test_an_office_written_again_during_play_is_resumed_after_a_kill(play, home):
    player = play()
    path = player.host.path
    shutil.rmtree(home)
    player.host.running.save()
    player.frames()
    player.host.close(save=False)
    assert play(resume=True).host.path == path


def test_a_rescue_on_closing_is_told_in_the_next_window(play):
    player = play()
    sql(player.host.path, "UPDATE clock SET stamp = 'another game'")
    with pytest.raises(BadInput, match="saved as"):
        player.host.close()
    (notice,) = play(resume=True).host.running.notices
    assert "rescued.town" in notice.en


@pytest.mark.parametrize("content", ["", "{", "7", "[[1]]"])
def test_damaged_notices_do_not_stop_the_opening(play, home, content):
    (home / "untold.json").write_text(content, encoding="utf-8")
    assert not play().host.running.notices and not (home / "untold.json").exists()


def test_a_bad_flag_stays_an_error_of_the_command_line(play, tmp_path):
    path = damaged_after_a_day(play)
    with pytest.raises(BadInput, match="damaged"):
        play(resume=True, save=path)
    play()
    with pytest.raises(BadInput, match="no such file"):
        play(resume=True, script=tmp_path / "absent.jsonl")
