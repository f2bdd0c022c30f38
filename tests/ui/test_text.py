import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui import LINE_HEIGHT, font, icons, set_language, strings, t

BODY = font.face("body", 1)
ANY_TEXT = st.text(st.characters() | st.sampled_from("가 \n\0\ud800\u200b\t😀"), max_size=60)


@pytest.mark.parametrize(
    ("given_text", "drawn"),
    [
        ("a\0b\ud800c\u200bd", "abcd"),
        ("one\ttwo\r\nthree", "one two\nthree"),
        (unicodedata.normalize("NFD", "한글 ㅋㅋ é"), "한글 ㅋㅋ é"),
        ("lunch🍜👨‍👩‍👧", "lunch"),
        ("𝐌ina", "Mina"),
        ("ሰላም", "???"),
    ],
)
def test_text_is_made_drawable(given_text, drawn):
    assert font.drawable(given_text) == drawn


@settings(derandomize=True, deadline=None, max_examples=60)
@given(ANY_TEXT, st.integers(30, 200))
def test_any_text_wraps_within_its_width_and_loses_no_letter(text, width):
    lines = font.wrap(BODY, text, width)
    assert all(BODY.render(line, (0, 0, 0)).get_width() <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(font.drawable(text).split())


def test_korean_wraps_at_spaces_and_only_an_overlong_word_breaks():
    assert font.wrap(BODY, "커피 한잔 할까요", 70) == ("커피 한잔", "할까요")
    assert font.wrap(BODY, "ㅋ" * 7, 50) == ("ㅋ" * 4, "ㅋ" * 3)


def test_bold_borrows_what_it_lacks_from_the_regular_font():
    bold = font.face("bold", 1)
    assert bold.width("漢") == BODY.width("漢")


@pytest.mark.parametrize("style", LINE_HEIGHT)
@pytest.mark.parametrize("text", ["The quick brown fox", "커피 한잔 할까요?", "10:30", "Settings", "Lily will"])
def test_what_fits_at_scale_one_fits_at_one_and_a_half(style, text):
    assert font.face(style, 1.5).width(text) <= font.face(style, 1).width(text) * 1.5 + 3


@pytest.mark.parametrize("name", sorted(path.stem for path in strings.FOLDER.glob("*.toml")))
def test_every_string_has_both_languages_with_the_same_slots(name):
    for key, text in strings.area(name).items():
        assert text.en and text.ko, key
        assert set(strings.SLOT.findall(text.en)) == set(strings.SLOT.findall(text.ko)), key
        assert font.drawable(text.en + text.ko) == text.en + text.ko, key


def test_slots_stay_text_and_the_language_switches_live(tmp_path, monkeypatch):
    (tmp_path / "lobby.toml").write_text(
        '[door]\nhello = { en = "{name} greets {key}", ko = "{key}, {name}" }', encoding="utf-8"
    )
    monkeypatch.setattr(strings, "FOLDER", tmp_path)
    assert t("lobby.door.hello", name="{key}\\1", key="{0}") == "{key}\\1 greets {0}"
    set_language("ko")
    korean = t("lobby.door.hello", name="민아", key="안녕")
    set_language("en")
    assert korean == "안녕, 민아"


def test_every_icon_is_a_square_grid_of_its_own():
    grids = icons.grids().values()
    assert {(len(rows), len(row)) for rows in grids for row in rows} == {(11, 11)}
    assert len({tuple(rows) for rows in grids}) == len(grids)
