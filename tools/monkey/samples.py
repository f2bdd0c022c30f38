"""What the monkey picks from: text to type, sizes for the window, offices, and files good and bad."""

import json
import os
import shutil
import unicodedata
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from engine.folders import ASSETS, ROOT
from engine.office import LIMITS, dump_office, from_document
from engine.sim.base.text import Lang
from game.running import Request
from tools.art.big_map import write_big_map

NAMES = ("Mina", "Theo Park", "김민지", "박", "O’Neil", "José", "lead", "a", "Kim Min Ji", "남궁 민수")
TEXTS = (
    *NAMES,
    *("Ann, Bo, 지수", "Ann\nAnn\nann", "점심은 김치찌개래요", "ㅋㅋㅋ", "ㄱㅏ", "We ship on Friday!"),
    *("", " ", "\t", "\r\n", "\0", "a\0b", "\ud800", "x\udcffy", "\u200b", "\u202eabc", "\u0301", "\u3164", "\ufeff"),
    *("😀", "👩‍👩‍👧 party", "مرحبا", "漢字", "İß", "²", unicodedata.normalize("NFD", "한글")),
    *("{", "{}", "{0}", "{name}", "{you:은}", "%s %(a)d", "\\", "\\1", "'; --", '"""', "<b>&amp;", "[a]", "(", "_"),
    *("0", "-1", "0.4", "1,000", "1e308", "nan", "9" * 400),
    *("W" * 3000, "가" * 900, "so long " * 300, "\n" * 200),
    *(
        ".",
        "..",
        "/",
        "~",
        "~nobody",
        "a/b",
        "../out",
        "con",
        "x.toml",
        "x.town",
        "http://[",
        "http://model.invalid/v1",
    ),
)
PASTED = (
    "직원 명단\n이름\t직급\t성격\n김민수\t대리\t꼼꼼함\n박서연\t부장\n이지훈\t수간호사",
    "1. Mina Cho - Head Chef\n2. 张伟 (QA)",
    "Cho, Mina\nPark, Theo",
)
# What an input method shows, step by step. The last is committed.
SYLLABLES = (("ㅎ", "하", "한"), ("ㄱ", "그", "글"), ("ㅋ",), ("ㅇ", "아", "안", "않"))
# The usual ones are repeated, as are the small ones, which are quick to draw.
SIZES = (
    *((1024, 600), (1280, 720)) * 5,
    *((1025, 601), (1366, 705), (1537, 901), (1920, 1010), (2048, 1200), (1024, 1400), (2600, 600)),
    *((1, 1), (320, 200), (800, 599), (1023, 40), (30, 900)),
)
OFFICES = ("startup", "sitcom", "pair", "odd", "crowd")
CROWD = 24  # too many for the roster, and for the graph's ring


class Samples:
    def __init__(self, folder: Path) -> None:
        self._documents = documents = folder / "Documents"
        (documents / "빈 폴더").mkdir(parents=True)
        (folder / "saves").mkdir()
        odd = ("{you}", "%s", "😀 Kim", "W" * LIMITS["name"], "가" * LIMITS["name"], "김민지", "이민지", "7")
        for name, people in (("pair", NAMES[:2]), ("odd", odd), ("crowd", [f"Clerk {n}" for n in range(CROWD)])):
            office = from_document({"name": people[0], "people": list(people)})
            (documents / f"{name}.toml").write_text(dump_office(office), encoding="utf-8")
        write_big_map(CROWD, documents / "crowd.tmx")
        shutil.copy(ASSETS / "offices" / "sitcom.toml", documents / "사무실.TOML")
        for suffix in (".toml", ".tmx", ".town", ".png", ".xlsx", ".csv", ".json"):
            (documents / f"empty{suffix}").touch()
            (documents / f"junk{suffix}").write_bytes(bytes(range(256)))
        (documents / "명단.csv").write_text(PASTED[0].replace("\t", ","), encoding="cp949")
        (documents / "card.json").write_text(json.dumps({"name": "张伟", "description": "so long " * 300}))
        (documents / "lonely.toml").write_text('people = ["Mina"]', encoding="utf-8")
        with suppress(OSError, UnicodeError):  # Not every system allows a name that is not text.
            (documents / os.fsdecode(b"\xb0\xa1.toml")).write_text('people = ["A", "B"]', encoding="utf-8")
        self._strays = [folder / "gone.toml", folder / "gone.town", documents / ("n" * 300), documents, ROOT]

    def request(self, office: str, lang: Lang, seed: int) -> Request:
        file, floor = (self._documents / f"{office}{suffix}" for suffix in (".toml", ".tmx"))
        request = Request(office=str(file) if file.exists() else office, lang=lang, seed=seed)
        return replace(request, map=floor) if floor.exists() else request

    def files(self) -> list[Path]:
        """Whatever could be dropped on the window, the game's own saves and exports too."""
        saves = self._documents.with_name("saves").glob("*.town")
        return [*sorted(self._documents.iterdir()), *sorted(saves), *self._strays]
