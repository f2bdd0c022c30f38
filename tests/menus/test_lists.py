"""Lists and cards, pasted and dropped in the window."""

import json

import pygame
import pytest

from engine.folders import ASSETS
from engine.office.workplaces import shipped
from game.menus import Editor, OfficeList
from game.ui import font, system_font
from game.watch import WatchScreen
from tests.cards import V1, encoded, png, wrapped

SIX = "이름\t직급\r\n김민수\t대리\r\n박서연\t과장\r\n이지훈\t부장\r\n최유진\t사원\r\n정하늘\t주임\r\n한도윤\t인턴\r\n"


def people(player):
    return {person.persona.name.ko: person.persona for person in player.world.people.values()}


def test_six_names_pasted_from_a_spreadsheet_are_shown_as_understood_and_then_watched(play, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: SIX)
    player = play(OfficeList)
    player.click("new")
    player.click("names")
    player.press("ctrl+v")
    assert player.sees("People understood: 6") and player.sees("부장 / Lead")
    assert player.clipped() == [] and player.overlaps() == []
    player.pick("workplace", shipped("company").name.en)
    assert not player.sees("부장 / ")
    player.click("found")
    player.click("consent")
    assert player.world.workplace.id == "company"
    assert player.on_main_screen and people(player)["박서연"].rank == "manager" and len(people(player)) == 6


def test_the_workplace_follows_from_the_jobs_until_the_player_picks_one(play):
    player = play(OfficeList)
    player.click("new")
    player.fill("names", "김영숙 수간호사\n이수민 간호사\n최민준 전공의")
    assert player.app.top.typed.workplace == "hospital"
    player.click("way.school")
    player.click("own_instead")
    player.fill("names", "김영숙 수간호사\n이수민 간호사\n정하늘 간호사")
    player.click("found")
    player.click("consent")
    assert player.world.workplace.id == "school" and list(people(player)) == ["김영숙", "이수민", "정하늘"]


def test_the_editor_promises_no_romance_or_secret_once_the_player_has_said_no(play):
    player = play(OfficeList)
    player.click("new")
    player.fill("names", "Ann\nBo\nCy")
    player.click("found")
    player.click("consent")
    for tab in ("secrets", "company"):
        player.click(f"tabs.{tab}")
        assert player.sees("makes up none"), tab


def test_an_ambiguous_list_says_why_and_stays_to_be_mended(play):
    player = play(OfficeList)
    player.click("new")
    player.fill("names", "Cho, Mina\nPark, Theo")
    player.click("found")
    assert player.sees("unclear whether") and player.sees("Cho, Mina") and not player.has("consent")


def test_a_list_dropped_on_the_running_office_is_shown_before_anything_starts(play, tmp_path):
    player = play(WatchScreen)
    (tmp_path / "명단.csv").write_text(SIX.replace("\t", ","), encoding="cp949")
    player.drop(tmp_path / "명단.csv")
    assert player.sees("People understood: 6") and len(people(player)) == 4
    player.click("found")
    player.click("consent")
    assert len(people(player)) == 6


def test_a_list_dropped_on_the_editor_adds_those_who_are_not_there_yet(play, tmp_path):
    player = play(Editor)
    here = next(iter(player.world.people.values())).persona.name.en
    (tmp_path / "new.txt").write_text(f"Name,Job,Rank\n{here}\nAda Quill,Archivist,Senior", encoding="utf-8")
    player.drop(tmp_path / "new.txt")
    player.click("understood")
    player.click("apply")
    player.click("consent")
    assert len(people(player)) == 5 and people(player)["Ada Quill"].role == "archivist"


def test_a_card_dropped_on_the_editor_becomes_a_person(play, tmp_path):
    player = play(Editor)
    card = wrapped(V1 | {"description": "She files things. " * 99})
    (tmp_path / "mara.png").write_bytes(png((b"tEXt", b"chara\0" + encoded(card))))
    player.drop(tmp_path / "mara.png")
    assert player.sees("The description was shortened")
    player.click("apply")
    player.click("consent")
    assert people(player)["Mara Voss"].traits == ("blunt", "proud")


def test_a_card_needs_a_free_desk(play, tmp_path):
    player = play(Editor)
    (tmp_path / "mara.json").write_text(json.dumps(V1), encoding="utf-8")
    draft = player.app.top.draft
    while len(draft.people) < draft.desks:
        draft.hire("Temp")
    player.drop(tmp_path / "mara.json")
    assert player.sees("Desks free: 0") and len(draft.people) == draft.desks


def test_many_mistakes_in_a_dropped_file_get_a_page(play, tmp_path):
    player = play(OfficeList)
    (tmp_path / "bad.toml").write_text("".join(f'[[people]]\nname = "P{n}"\nage = 5\n' for n in range(25)))
    player.drop(tmp_path / "bad.toml")
    assert player.sees("25 mistakes") and player.has("understood")


@pytest.fixture
def system_fonts(monkeypatch):
    def forget():
        for cached in (system_font.fonts, font._stand_in, font.drawable):
            cached.cache_clear()

    def install(*files):
        monkeypatch.setattr(system_font, "files", lambda: files)
        forget()

    yield install
    forget()


def test_a_name_that_no_font_can_draw_is_pointed_out(play, system_fonts):
    system_fonts()
    player = play(Editor)
    assert not player.sees("cannot be drawn")
    player.fill("name", "张伟")
    assert player.sees("cannot be drawn")


def test_a_letter_that_galmuri_lacks_is_borrowed_from_the_system(system_fonts, monkeypatch):
    letter = "漢"
    monkeypatch.setattr(font, "_FULLEST", "11-Bold")  # It has no Han letters, so the regular font plays the system's.
    system_fonts()
    assert font.lacking(letter)
    system_fonts("no such file.ttf", str(ASSETS / "font" / "Galmuri11.ttf"))
    body = font.Face("11-Bold", 1, False)
    assert not font.lacking(letter) and body.width(letter) > body.width("?")
