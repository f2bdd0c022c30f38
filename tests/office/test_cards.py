"""A character card becomes a person, and says what was lost on the way."""

import json
import unicodedata
import zlib

import pytest

from engine.office import LIMITS, from_document, load_office
from engine.office.cards import load_card
from tests.cards import V1, encoded, png, wrapped

MARA = {
    "name": "Mara Voss",
    "persona": "Blunt, meticulous, proud. Mara Voss is a 34-year-old archivist (INTJ) who distrusts someone.",
    "traits": ["blunt", "proud"],
    "mbti": "INTJ",
    "age": 34,
}
OLD = b"tEXt", b"chara\0" + encoded({"name": "An older copy"})


@pytest.mark.parametrize(
    ("content", "suffix"),
    [
        (json.dumps(V1), "json"),
        (json.dumps(wrapped(V1)).encode("utf-16"), "JSON"),
        (json.dumps({"name": "Stale"} | wrapped(V1, 3)), "json"),
        (png((b"tEXt", b"chara\0" + encoded(V1))), "png"),
        (png(OLD, (b"tEXt", b"ccv3\0" + encoded(wrapped(V1, 3)))), "png"),
        (png((b"zTXt", b"Chara\0\0" + zlib.compress(encoded(wrapped(V1))))), "png"),
        (png((b"iTXt", b"chara\0\0\0en\0\0" + json.dumps(V1).encode())), "png"),
        (png((b"tEXt", b"chara\0" + encoded(V1).rstrip(b"=")), side=2**30), "png"),
    ],
    ids=range(8),
)
def test_every_common_shape_gives_the_same_person(saved, content, suffix):
    card = load_card(saved(content, f"card.{suffix}"))
    assert card.person == MARA
    assert [note.en for note in card.notes] == ["Left out, having no place in an office: the greetings."]


def test_a_card_given_as_an_office_is_pointed_to_the_editor(saved, refusal):
    assert "drop it on the editor" in refusal(load_office, saved(json.dumps(V1), "card.json"))


def test_what_is_too_long_is_cut_at_a_sentence_and_the_player_is_told(saved):
    data = {"name": "엘프 " * 30, "description": "나이: 312. " + "숲에서 왔다. " * 500}
    card = load_card(saved(json.dumps(wrapped(data)), "card.json"))
    person = from_document({"people": [card.person, "B"]}).people[0]
    assert person.persona.ko.endswith("왔다.") and len(person.persona.ko) > LIMITS["persona"] - 10
    name, description, age = (note.en for note in card.notes)
    assert "name was shortened" in name and "from 4,008 characters" in description and "312 became 99" in age


@pytest.mark.parametrize(
    ("content", "suffix", "why"),
    [
        (png(), "png", "holds no character card"),
        (png(OLD)[:-20], "png", "damaged"),
        (b"GIF89a", "png", "is no PNG"),
        (png((b"tEXt", b"chara\0????")), "png", "not the JSON"),
        (png((b"zTXt", b"chara\0\0" + zlib.compress(bytes(30_000_000)))), "png", "larger than 2 MB"),
        (png(*[(b"IDAT", b"")] * LIMITS["card_chunks"], OLD), "png", "more than 20,000 chunks"),
        (bytes(LIMITS["card_bytes"] + 1), "png", "larger than 20 MB"),
        ("[" * 1_000_000, "json", "not the JSON"),
        ('{"name": 3}', "json", 'no "name"'),
        ('{"name": "Kid", "description": "Age: 16"}', "json", "19 or over"),
        (unicodedata.normalize("NFD", '{"name": "아이", "description": "16세 학생."}'), "json", "19 or over"),
        ('{\n"name": "Mara"\n"description": ""}', "json", "Mend line 3"),
    ],
    ids=range(12),
)
def test_what_is_no_usable_card_says_why(saved, refusal, content, suffix, why):
    assert why in refusal(load_card, saved(content, f"card.{suffix}"))
