"""Reads what an incident says: its scenes' lines, its tales and its question, with the slots in them checked."""

import re
from collections.abc import Collection, Iterator
from hashlib import blake2b

from engine.office import spelling
from engine.office.limits import LIMITS
from engine.office.mistakes import Mistake, at, quoted
from engine.sim.base.text import Text
from engine.sim.state.incident import Telling, WrittenLine
from engine.sim.vocab.kinds import Kind

LINE = re.compile(r"(?P<speaker>\w+)(?: to (?P<listener>\w+)| (?P<thinks>thinks))? ?[:：] ?(?P<words>.+)")
SLOT = re.compile(r"\{(?P<name>\w+)(?P<form>\.(?:i|me|s|was|them|their))?(?P<ending>:[가-힣 ]+)?\}")
PLACES = ("who", "whom", "other")


def script(en: str, ko: str, cast: Collection[str], slots: Collection[str], incident: str) -> tuple[WrittenLine, ...]:
    """Either language stands in for the other. Given both, they must have the same speakers in the same order."""
    with at("en"):
        english = list(_lines(en, cast, (*slots, "you")))
    with at("ko"):
        korean = list(_lines(ko, cast, (*slots, "you")))
    english, korean = english or korean, korean or english
    if not english:
        raise Mistake(
            "This scene has no lines. Add `en` or `ko`.", "대사가 없는 장면입니다. `ko`나 `en`을 적어 주세요."
        )
    turns = [[(line["speaker"], line["thinks"]) for line in lines] for lines in (english, korean)]
    if turns[0] != turns[1]:
        number = next((n for n, (a, b) in enumerate(zip(*turns, strict=False)) if a != b), min(map(len, turns))) + 1
        raise Mistake(
            f"`en` and `ko` part ways at their line {number}. Give them the same speakers in the same order.",
            f"`en`과 `ko`가 {number}번째 대사부터 어긋납니다. 말하는 사람과 순서를 똑같이 맞춰 주세요.",
            "ko",
        )
    written = []
    for index, (line, twin) in enumerate(zip(english, korean, strict=True)):
        listener = None if line["thinks"] else line["listener"] or twin["listener"] or _listener(english, index)
        if listener == line["speaker"] or (listener is None and "{you" in (line["words"] + twin["words"]).lower()):
            raise Mistake(
                f"{quoted(line[0])} is said to nobody else. Name a part in place of {{you}}, or say whom it is to.",
                f"{quoted(twin[0])}: 듣는 사람이 없습니다. {{you}} 대신 배역을 적거나 들을 사람을 적어 주세요.",
            )
        id = blake2b(f"{incident} {line['words']} {twin['words']}".encode(), digest_size=5).hexdigest()
        wording = Text(_without_endings(line["words"]), twin["words"])
        thought = bool(line["thinks"])
        written.append(WrittenLine(id=id, speaker=line["speaker"], listener=listener, thought=thought, wording=wording))
    return tuple(written)


def telling(kind: Kind, text: Text, cast: Collection[str], slots: Collection[str]) -> Telling:
    """The parts become who, whom and other, in the order in which the English names them."""
    for words in (text.en, text.ko):
        _check_slots(words, slots)
    named = (slot["name"].lower() for slot in SLOT.finditer(f"{text.en} {text.ko}"))
    parts = tuple(dict.fromkeys(name for name in named if name in cast))
    if len(parts) > len(PLACES):
        raise Mistake(
            "This names more than three people. Leave one out.", "사람은 셋까지만 나올 수 있습니다. 줄여 주세요."
        )
    places = dict(zip(parts, PLACES, strict=False))

    def placed(slot: re.Match[str]) -> str:
        return slot[0].replace(slot["name"], places.get(slot["name"].lower(), slot["name"]), 1)

    told = Text(_without_endings(SLOT.sub(placed, text.en)), SLOT.sub(placed, text.ko))
    return Telling(kind=kind, told=told, parts=parts)


def nickname(text: Text, particulars: Collection[str]) -> Text:
    """It may hold particulars, but no people and no particles: the rules fill it in, and know no grammar."""
    for words in (text.en, text.ko):
        _check_slots(words, particulars)
        for slot in SLOT.finditer(words):
            if slot["form"] or slot["ending"] or slot["name"] not in particulars:
                plain = f"{{{slot['name'].lower()}}}"
                raise Mistake(f"Write {slot[0]} here as {plain}.", f"여기서는 {slot[0]} 대신 {plain}처럼 적어 주세요.")
    return text


def _lines(block: str, cast: Collection[str], slots: Collection[str]) -> Iterator[re.Match[str]]:
    rows: list[object] = [row for row in block.splitlines() if row.strip()]
    for row in spelling.entries(rows, LIMITS["scene_lines"]):
        line = LINE.fullmatch(spelling.words(row, "line"))
        if line is None or line["words"].count("||") > 1 or not all(map(str.strip, line["words"].split("||"))):
            raise Mistake(
                f"{quoted(row)} should read `part: words`, `part to part: words` or `part thinks: words`.",
                f"{quoted(row)}: `배역: 대사`, `배역 to 배역: 대사`, `배역 thinks: 속마음` 꼴로 적어 주세요.",
            )
        for part in filter(None, (line["speaker"], line["listener"])):
            if part not in cast:
                hint = spelling.suggestion(part, {name: name for name in cast})
                raise Mistake(
                    f"{quoted(part)} is not in the cast. {hint.en}", f"{quoted(part)}: 없는 배역입니다. {hint.ko}"
                )
        _check_slots(line["words"], slots)
        yield line


def _listener(lines: list[re.Match[str]], index: int) -> str | None:
    """Whoever spoke last, or else whoever speaks next."""
    around = (*reversed(lines[:index]), *lines[index + 1 :])
    return next((line["speaker"] for line in around if line["speaker"] != lines[index]["speaker"]), None)


def _check_slots(words: str, known: Collection[str]) -> None:
    for slot in SLOT.finditer(words):
        if slot["name"].lower() not in known:
            hint = spelling.suggestion(slot["name"], {name: name for name in known})
            raise Mistake(
                f"There is no slot {quoted(slot[0])}. {hint.en}", f"{quoted(slot[0])}: 없는 칸입니다. {hint.ko}"
            )
    if stray := re.search(r"[{}][^ ]*", SLOT.sub("", words)):
        raise Mistake(
            f"{quoted(stray[0])} is not a slot. Write one as {{hero}}, {{hero.s}} or {{hero:이}}.",
            f"{quoted(stray[0])}: 칸을 읽을 수 없습니다. {{hero}}, {{hero.s}}, {{hero:이}}처럼 적어 주세요.",
        )


def _without_endings(words: str) -> str:
    """For Korean that stands in for English, whose grammar knows no particles."""
    return SLOT.sub(lambda slot: f"{{{slot['name']}{slot['form'] or ''}}}{(slot['ending'] or ':')[1:]}", words)
