"""TOML as people type it, and the line on which a key stands."""

import re
import tomllib
import unicodedata
from collections import Counter
from functools import lru_cache
from typing import Any

from engine.office.limits import LIMITS
from engine.office.mistakes import Mistake, Place, by_line
from engine.office.spelling import fold
from engine.sim.base.text import Text, scrub

SHOWN_LENGTH = 60
SYNTAX_ERRORS = 10  # reported at once: each takes another reading
READ_AGAIN = 200_000  # characters; a longer file is read only once
WIDE_MARK = re.compile("[，、＝［］｛｝＂＇＃．]")

# Every branch matches once it has begun, even without its closing quote, which keeps a scan linear.
STRING_OR_COMMENT = (
    r'"""(?:[^"\\]|\\.?|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.?)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
)
SLIP = (
    r'(?P<curly>[“”][^“”"\n]*+[“”"]|‘[^‘’\n]*+’)'
    r"|(?P<space>[\u00a0\u2000-\u200b\u202f\u3000])"
    r"|(?P<switch>\b(?i:true|false)\b)"
    r"|(?P<endless>\b\w{200,})"
)


def parse_toml(text: str, source: str) -> dict[str, Any]:
    text = re.sub(f"{STRING_OR_COMMENT}|{SLIP}", _mended, text)
    if _too_deep(text):
        raise nested_too_deeply().explained(source)
    lines = text.rstrip().split("\n")
    wrong: dict[int, Mistake] = {}
    for _ in range(SYNTAX_ERRORS):
        try:
            document = tomllib.loads("\n".join([*lines, ""]))
        except ValueError as error:
            found = re.search(r"at line (\d+)", str(error))
            number = min(int(found[1]), len(lines)) if found else len(lines)
            wrong.setdefault(number, _syntax_error(str(error), lines[number - 1]))
            if len(text) > READ_AGAIN or not _stands_alone(lines[number - 1], str(error)):
                break
            lines[number - 1] = ""
        else:
            if not wrong:
                return document
            break
    raise by_line(wrong, source)


def _stands_alone(line: str, complaint: str) -> bool:
    """Whether the file can be read on without this line, and the next complaint be about something else."""
    assigns = re.match(r"[^=\[{#]+=", line) and not re.search("\"\"\"|'''", line)
    closed = line.count("[") == line.count("]") and line.count("{") == line.count("}")
    return bool(assigns) and closed and not ("Unclosed" in complaint and not re.search(r"[\[{]", line))


def _mended(found: re.Match[str]) -> str:
    """Slips outside strings that can mean only one thing."""
    if found["curly"]:
        return f'"{found[0][1:-1]}"'
    if found["endless"]:  # no key or number is this long: cut off, it fails on its own line, and cheaply
        return f"{found[0][:SHOWN_LENGTH]}..."
    if found["space"]:
        return " "
    return found[0].lower() if found["switch"] else found[0]


def _too_deep(text: str) -> bool:
    """Checked before parsing: brackets cost a parser its stack, and dotted keys quadratic memory."""
    depth = dots = 0
    for mark in re.findall(r"[\[\]{}.,=\n]", re.sub(STRING_OR_COMMENT, "", text)):
        depth = max(0, depth + (mark in "[{") - (mark in "]}"))
        dots = dots + 1 if mark == "." else 0
        if max(depth, dots) > LIMITS["nesting"]:
            return True
    return False


def nested_too_deeply() -> Mistake:
    return Mistake(
        f"This is nested more than {LIMITS['nesting']} levels deep. Check that each bracket is closed.",
        f"{LIMITS['nesting']}단계보다 깊게 중첩되어 있습니다. 괄호를 모두 닫았는지 확인해 주세요.",
    )


def _syntax_error(complaint: str, line: str) -> Mistake:
    hint = _wide_mark(line) or _hint(complaint)
    shown = scrub(line.strip()[:SHOWN_LENGTH])
    return Mistake(f"Cannot read `{shown}`. {hint.en}", f"`{shown}` 부분을 읽을 수 없습니다. {hint.ko}")


def _wide_mark(line: str) -> Text:
    """An input method for Korean, Chinese or Japanese types these, and they look almost right."""
    for mark in WIDE_MARK.findall(re.sub(STRING_OR_COMMENT, "", line)):
        plain = "," if mark == "、" else unicodedata.normalize("NFKC", mark)
        return Text(
            f"The mark {mark} is a full-width one. Type a plain {plain} in its place.",
            f"{mark} 기호가 전각 문자입니다. 영문 자판의 {plain} 기호로 바꿔 주세요.",
        )
    return Text()


def _hint(complaint: str) -> Text:
    if re.search("twice|overwrite|Duplicate|immutable|redefine", complaint):
        return Text(
            "This is given twice. Remove one, or start each person with [[people]], in double brackets.",
            "두 번 적혀 있습니다. 하나를 지우거나, 사람마다 대괄호 두 겹의 [[people]]로 시작해 주세요.",
        )
    if re.search(r"Unescaped|hex value|scalar value", complaint):
        return Text("Write a backslash in text twice: \\\\.", "글 속의 역슬래시는 \\\\처럼 두 번 적어 주세요.")
    if re.search("Illegal character|Unterminated|invalid character", complaint):
        return Text(
            'Close the quotes on the same line, or put """ around text of several lines.',
            '따옴표는 같은 줄에서 닫고, 여러 줄의 글은 """로 감싸 주세요.',
        )
    if re.search("Unclosed|end of a table|end of an array", complaint):
        return Text(
            "A comma or a closing bracket is missing here or just above. Add it.",
            "이 줄이나 바로 윗줄에 쉼표나 닫는 괄호가 빠졌습니다. 넣어 주세요.",
        )
    return Text(
        'Write one key = value on a line, with text in double quotes: name = "Mina".',
        '한 줄에 하나씩 키 = 값으로 적고, 글과 한글 키는 큰따옴표로 감싸 주세요: name = "민아".',
    )


def line_of(text: str, place: Place) -> int | None:
    """The line that holds `place`, or else the nearest table or key around it."""
    wanted = tuple(fold(step) if isinstance(step, str) else step for step in place)
    lines = _lines(text)
    return next((lines[wanted[:n]] for n in range(len(wanted), 0, -1) if wanted[:n] in lines), None)


@lru_cache(maxsize=1)  # A file's mistakes are looked up one after another.
def _lines(text: str) -> dict[Place, int]:
    lines: dict[Place, int] = {}
    seen: Counter[str] = Counter()
    table: Place = ()
    key: Place = ()
    listed = 0  # inline tables under `key`, when each has a line of its own
    for number, line in enumerate(text.split("\n"), 1):
        if header := re.fullmatch(r"(\[\[?)([^\[\]#,]+)\]\]?\s*(#.*)?", line.strip()[:SHOWN_LENGTH]):
            first, *rest = _keys(header[2])
            if header[1] == "[[" and not rest:
                seen[first] += 1
            table = (first, seen[first] - 1, *rest) if seen[first] else (first, *rest)
            lines.setdefault(table, number)
        elif assigned := re.match(r"([^=#{]+)=", line):
            key, listed = (*table, *_keys(assigned[1])), 0
            lines.setdefault(key, number)
        elif line.lstrip().startswith("{"):
            lines.setdefault((*key, listed), number)
            listed += 1
    return lines


def _keys(dotted: str) -> list[str]:
    return [fold(key).strip("\"'") for key in dotted.split(".", LIMITS["nesting"])]
