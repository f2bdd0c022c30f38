import json
import shutil
import unicodedata

import pytest

from engine.store import backups, shelf
from engine.store.database import locked
from game.menus import Editor, ExportDialog, OfficeList, ResetDialog
from game.recent import known_saves
from tests.saves import sql, unpack
from tools.art.big_map import write_big_map


def names(player):
    return [person.persona.name.en for person in player.world.people.values()]


def listed():
    return sorted(shelf.summary(path).name for path in known_saves())


def test_five_names_make_an_office_and_the_editor_opens_on_it(play):
    player = play(OfficeList)
    player.press("n")
    player.type("칼퇴 주식회사")
    player.press("enter")
    player.type("김민지, 박준호, Sam")
    assert "김민지, 박준호, Sam" in player.texts(), "Enter moves on, and types nothing"
    player.press("enter")
    player.type("이서윤,Ravi")
    player.click("found")
    player.click("consent")
    assert names(player) == ["김민지", "박준호", "Sam", "이서윤", "Ravi"]
    assert player.world.lead().persona.name.ko == "김민지"
    assert isinstance(player.app.top, Editor) and "칼퇴 주식회사" in listed()


def test_too_few_or_too_many_names_are_explained_and_nothing_typed_is_lost(play, tmp_path):
    player = play(OfficeList)
    player.click("New office")
    player.fill("names", "Ann")
    player.click("found")
    assert player.sees("at least 2 people")
    player.fill("names", ",".join(f"P{n}" for n in range(30)))
    player.click("found")
    player.click("consent")
    assert player.sees("has desks for") and len(player.world.people) == 4

    write_big_map(30, tmp_path / "넓은 사무실.tmx")
    player.drop(tmp_path / "넓은 사무실.tmx")
    player.click("found")
    player.click("consent")
    assert len(player.world.people) == 30


def test_an_office_file_is_found_in_a_korean_folder_as_macos_spells_it(play):
    player = play(OfficeList)
    folder = player.documents / unicodedata.normalize("NFD", "내 사무실")
    folder.mkdir()
    (folder / "우리 팀.toml").write_text('people = ["가영", "나영"]', encoding="cp949")
    (folder / "틀린 것.toml").write_text('peple = ["가영"]', encoding="utf-8")
    player.click("Open a file")
    player.click("entry.내 사무실", times=2)
    player.click("entry.틀린 것.toml")
    player.click("choose")
    assert player.sees("peple")
    player.click("entry.우리 팀.toml")
    player.press("enter")
    player.click("found")
    assert player.on_main_screen and names(player) == ["가영", "나영"]


def test_a_dropped_file_that_is_no_office_says_so(play, tmp_path):
    player = play(OfficeList)
    (tmp_path / "photo.png").write_bytes(b"\x89PNG....")
    player.drop(tmp_path / "photo.png")
    assert player.sees("not plain text") and isinstance(player.app.top, OfficeList)


def test_an_office_is_renamed_duplicated_resumed_and_deleted(play):
    player = play()
    player.run(minutes=30)
    first = player.host.path
    player.open(OfficeList)
    player.click("Rename")
    player.fill("answer", "Doves")
    player.press("enter")
    player.click("Duplicate")
    assert listed() == ["Doves", "Doves (copy)"]
    player.click("resume")
    assert player.on_main_screen and player.host.path != first and player.world.minute == 9 * 60

    player.open(OfficeList)
    player.press("delete")
    assert not player.has("confirm.yes"), "the open office cannot be deleted"
    player.press("down", "delete", "enter")
    assert first.exists(), "Enter alone deletes nothing"
    player.click("confirm.yes")
    assert listed() == ["Doves (copy)"]


def test_a_click_outside_a_dialog_leaves_the_keyboard_in_its_field(play):
    player = play(OfficeList)
    player.click("Rename")
    player.fill("answer", "Do")
    player.click_at(5, 5)
    player.type("ves")
    player.press("enter")
    assert listed() == ["Doves"]


def test_a_save_found_damaged_on_selection_cannot_be_resumed_renamed_or_duplicated(play):
    spoilt = play().host.path
    player = play(seed=2)
    sql(spoilt, "DELETE FROM people WHERE id = 'sori'")
    shutil.rmtree(backups.folder(spoilt))
    player.open(OfficeList)
    player.press("down")
    assert player.sees("is damaged") and player.sees("no backup that opens") and not player.sees("None yet")
    assert not {"enter", "f2", "ctrl+d"} & set(player.ui.shortcuts) and "delete" in player.ui.shortcuts


def test_a_save_that_another_game_had_open_can_be_tried_again(play):
    other = play().host.path
    player = play(OfficeList, seed=2)
    with locked(other):
        player.press("down", "enter")
    assert player.sees("already open")
    player.press("enter")
    assert player.host.path == other


def test_the_list_marks_the_backup_from_before_an_upgrade(play, home):
    player = play(OfficeList, resume=True, lang="en", save=unpack("format-1/edited-file.town.xz", home / "old.town"))
    assert sum("before the game was updated" in text for text in player.texts()) == 1


def test_the_open_office_goes_back_to_a_backup(play):
    player = play()
    player.run(minutes=60)
    player.open(OfficeList)
    player.run(minutes=15)
    tick = player.world.tick
    player.click("restore")
    player.click("confirm.yes")
    assert player.on_main_screen and player.world.tick == 0
    (kept,) = set(known_saves()) - {player.host.path}
    assert shelf.load(kept).state.world.tick == tick and player.sees(shelf.summary(kept).name)


def test_a_backup_that_was_replaced_after_it_was_listed_is_not_restored(play, monkeypatch):
    player = play()
    player.open(OfficeList)
    player.run(minutes=15)
    monkeypatch.setattr(backups, "INTERVAL", 0)
    player.host.running.save()
    player.click("restore")
    player.click("confirm.yes")
    assert player.sees("Choose again") and known_saves() == [player.host.path]


def test_a_reset_asks_first_and_keeps_the_old_story(play):
    player = play()
    player.run(minutes=60)
    player.open(ResetDialog)
    player.press("escape")
    assert player.world.tick > 0
    player.open(ResetDialog)
    player.click("confirm.yes")
    assert player.world.tick == 0
    assert sorted(shelf.summary(path).time for path in known_saves()) == ["08:30", "09:30"]


@pytest.mark.parametrize(("format", "start"), [("html", "<!doctype"), ("md", "# "), ("jsonl", "{")])
def test_the_story_is_exported_in_each_format(play, format, start):
    player = play()
    player.run(minutes=30)
    player.open(ExportDialog)
    player.click(f"format.{format}")
    player.click("export")
    player.fill("file", "우리 이야기")
    player.press("enter")
    path = player.documents / f"우리 이야기.{format}"
    player.until(lambda: player.app.top.written)
    assert path.read_text(encoding="utf-8").lower().startswith(start) and player.sees(str(path))


def test_an_export_replaces_a_file_only_when_told_to(play):
    player = play(ExportDialog)
    notes = player.documents / "notes.jsonl"
    notes.write_text("mine", encoding="utf-8")
    player.press("3", "enter")
    player.fill("file", "no such folder/notes")
    player.press("enter")
    assert player.sees("a folder that exists")
    player.click("entry.notes.jsonl", times=2)
    assert notes.read_text(encoding="utf-8") == "mine"
    player.click("confirm.yes")
    player.until(lambda: player.app.top.written)
    assert json.loads(notes.read_text(encoding="utf-8").splitlines()[0])["day"] == 1
