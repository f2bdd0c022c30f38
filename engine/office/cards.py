"""A character card from a chat program, as a person: JSON, or a PNG with the JSON inside."""

import base64
import json
import re
import unicodedata
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.office.building import Document
from engine.office.files import read_bytes, read_text
from engine.office.limits import LIMITS
from engine.office.mistakes import Mistake
from engine.office.schema import MBTI
from engine.office.spelling import SLACK, fold, spellings
from engine.sim.base.text import Text, scrub
from engine.sim.vocab.qualities import TRAITS

SUFFIXES = (".json", ".png")
CHUNK_KEYS = (b"ccv3", b"chara")  # the newer first: a V3 card carries both
# V2 and V3 keep the keys of V1, under "data". The char_ ones are from before V1.
NAME, DESCRIPTION, PERSONALITY = ("name", "char_name"), ("description", "char_persona"), ("personality",)
UNUSED = {
    ("scenario", "world_scenario"): Text("the scenario", "시나리오"),
    ("first_mes", "char_greeting", "alternate_greetings"): Text("the greetings", "첫 인사"),
    ("mes_example", "example_dialogue"): Text("the example dialogue", "예시 대화"),
    ("system_prompt", "post_history_instructions"): Text("the instructions to the model", "모델 지시문"),
    ("character_book",): Text("the lorebook", "로어북"),
}
PLACEHOLDER = re.compile(r"\{\{(?:char|user)}}|<(?:bot|char|user)>", re.IGNORECASE)
STATED_AGE = re.compile(
    r"(?:\bage|나이)[\s:=(\"'\[]{1,5}(?<!age )(\d{1,4})"
    r"|(\d{1,4})[- ](?:year-old|years old)|(\d\d)[세살]",
    re.I,
)


@dataclass(frozen=True)
class Card:
    person: Document  # keys of an office file's [[people]]
    notes: tuple[Text, ...]  # what was shortened or left out


def is_card(path: Path) -> bool:
    """By its name alone. A `.json` may also be a map."""
    return path.suffix.lower() in SUFFIXES


def load_card(path: Path) -> Card:
    """Raises BadInput."""
    try:
        return _card(_data(_inside_png(path) if path.suffix.lower() == ".png" else read_text(path)))
    except Mistake as mistake:
        raise mistake.explained(scrub(str(path))) from None


def _inside_png(path: Path) -> bytes:
    """The picture itself is never unpacked."""
    import png

    data, texts = read_bytes(path, "card_bytes"), {}
    try:
        for count, (kind, chunk) in enumerate(png.Reader(bytes=data).chunks()):
            if count == (most := LIMITS["card_chunks"]):
                raise Mistake(
                    f"This PNG has more than {most:,} chunks. Export the card as JSON.",
                    f"PNG의 청크가 {most:,}개를 넘습니다. 카드를 JSON으로 내보내 주세요.",
                )
            if kind in (b"tEXt", b"zTXt", b"iTXt"):
                key, _, text = chunk.partition(b"\0")
                texts[key.lower()] = kind, text
        for key in filter(texts.__contains__, CHUNK_KEYS):
            text = _unpacked(*texts[key]).strip()
            return text if text.startswith(b"{") else base64.b64decode(text + b"==")
    except Mistake:
        raise
    except (png.Error, zlib.error, ValueError, EOFError):
        raise Mistake(
            "This PNG is damaged, or is no PNG. Export the card again.",
            "손상되었거나 PNG가 아닌 파일입니다. 카드를 다시 내보내 주세요.",
        ) from None
    raise Mistake(
        "This picture holds no character card. Chat apps and image editors strip it: use the original file, or JSON.",
        "캐릭터 카드가 들어 있지 않은 그림입니다. 메신저나 편집기를 거치면 지워지니, 원본이나 JSON 파일을 써 주세요.",
    )


def _unpacked(kind: bytes, text: bytes) -> bytes:
    most, packed = LIMITS["file_bytes"], kind == b"zTXt" or (kind == b"iTXt" and text.startswith(b"\1"))
    if kind != b"tEXt":
        text = text[1:] if kind == b"zTXt" else text[2:].split(b"\0", 2)[-1]  # past the method and the language
    if len(text := zlib.decompressobj().decompress(text, most + 1) if packed else text) > most:
        size = f"{most // 1_000_000} MB"
        raise Mistake(
            f"The card's text is larger than {size}. Export it without its lorebook.",
            f"카드의 글이 {size}보다 큽니다. 로어북을 빼고 내보내 주세요.",
        )
    return text


def _data(text: str | bytes) -> dict[str, Any]:
    try:
        card = json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) and isinstance(text, str) and text else None
        mend = Text(f"Mend line {line}, or export", f"{line}번째 줄을 고치거나 ") if line else Text("Export", "")
        raise Mistake(
            f"This is not the JSON of a character card. {mend.en} the card again.",
            f"캐릭터 카드의 JSON으로 읽을 수 없습니다. {mend.ko}카드를 다시 내보내 주세요.",
        ) from None
    data = card.get("data", card) if isinstance(card, dict) else None
    if not (isinstance(data, dict) and _text(data, NAME)):
        raise Mistake(
            'This is no character card: it has no "name". Export one character as a V1, V2 or V3 card.',
            '"name"이 없어 캐릭터 카드로 읽을 수 없습니다. 캐릭터 한 명을 V1, V2, V3 카드로 내보내 주세요.',
        )
    return data


def _text(data: dict[str, Any], keys: tuple[str, ...]) -> str:
    """Composed, or the 세 of an age that was typed on a Mac would go unseen."""
    found = (data[key].strip() for key in keys if isinstance(data.get(key), str))
    return unicodedata.normalize("NFC", next(filter(None, found), ""))


def _card(data: dict[str, Any]) -> Card:
    notes: list[Text] = []

    def fitted(words: str, limit: str, what: Text) -> str:
        most, head = LIMITS[limit], words[: LIMITS[limit] * SLACK]
        user = "상대" if re.search("[가-힣]", head) else "someone"
        clean = scrub(PLACEHOLDER.sub(lambda found: user if "user" in found[0].lower() else name, head))
        if len(clean) <= most and head == words:
            return clean
        whole = re.match(rf".{{{most // 2},{most - 1}}}[.!?。](?= )|.{{{most // 2},{most}}}(?= )", clean)
        short = whole[0] if whole else clean[:most].strip()
        notes.append(
            Text(
                f'{what.en} was shortened from {len(words):,} characters to {len(short)}. It now ends "{short[-30:]}"',
                f'{what.ko} {len(words):,}자를 {len(short)}자로 줄였습니다. 끝부분: "{short[-30:]}"',
            )
        )
        return short

    name = ""
    name = fitted(_text(data, NAME), "name", Text("The name", "이름"))
    personality, description = _text(data, PERSONALITY), _text(data, DESCRIPTION)
    # The personality goes first: it is short, and it is what shows in an office.
    about = " ".join(filter(None, (personality + "." * personality[-1:].isalpha(), description)))
    person: Document = {"name": name, "persona": fitted(about, "persona", Text("The description", "설명"))}
    about = about[: LIMITS["persona"] * SLACK]
    known, words = spellings(TRAITS, "trait"), re.split(r"[,;+\n.\"()\[\]:]| and ", personality[: len(about)] or about)
    if traits := list(dict.fromkeys(known[fold(word)] for word in words if fold(word) in known)):
        person["traits"] = traits
    if mbti := re.search(rf"\b({'|'.join(MBTI)})\b", about, re.ASCII):
        person["mbti"] = mbti[0]
    if age := _age(about, notes):
        person["age"] = age
    if unused := [what for keys, what in UNUSED.items() if any(map(data.get, keys))]:
        en, ko = (", ".join(what(lang) for what in unused) for lang in ("en", "ko"))
        notes.append(Text(f"Left out, having no place in an office: {en}.", f"사무실에서 쓸 데가 없어 뺐습니다: {ko}."))
    return Card(person, tuple(notes))


def _age(about: str, notes: list[Text]) -> int | None:
    """One that is labelled, or else the first that is mentioned near the start."""
    found = sorted(STATED_AGE.finditer(about), key=lambda each: not each[1])
    if not found or (not found[0][1] and found[0].start() > 200):
        return None
    age, youngest, oldest = int(found[0][found[0].lastindex or 0]), LIMITS["min_age"], LIMITS["max_age"]
    if age < youngest:
        raise Mistake(
            f"The card gives an age of {age}, and everyone in an office is {youngest} or over. Use another card.",
            f"카드의 나이가 {age}세입니다. 사무실에는 {youngest}세 이상만 들어올 수 있으니 다른 카드를 써 주세요.",
        )
    if age > oldest:
        notes.append(Text(f"The age of {age} became {oldest}.", f"나이 {age}세는 {oldest}세로 바꿨습니다."))
    return min(age, oldest)
