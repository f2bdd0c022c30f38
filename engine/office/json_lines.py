"""The objects of a JSON Lines file, even if it was pretty-printed, wrapped in a list or annotated."""

import json
import re
from collections.abc import Iterator

from engine.office.mistakes import Mistake, quoted
from engine.office.spelling import given_twice
from engine.office.syntax import nested_too_deeply

STRING = r'"(?:[^"\\\n]|\\.?)*+"?'
TRAILING_COMMA = r",(?=\s*+[}\]])"
BETWEEN_OBJECTS = re.compile(r"[\s,\[\]]*")


class JsonLines:
    """`line` is where the object last read, or refused, begins."""

    def __init__(self, text: str) -> None:
        plain = "\n".join(map(_plain, text.split("\n")))
        self._text = re.sub(f"({STRING})|{TRAILING_COMMA}", lambda found: found[1] or "", plain)
        self.line = 1

    def __iter__(self) -> Iterator[object]:
        decoder = json.JSONDecoder(strict=False, object_pairs_hook=_without_repeats)
        start = end = 0
        between = ""  # what stands outside the objects
        while (gap := BETWEEN_OBJECTS.match(self._text, end)) and gap.end() < len(self._text):
            self.line += self._text.count("\n", start, gap.end())
            start = gap.end()
            try:
                value, end = decoder.raw_decode(self._text, start)
            except RecursionError:
                raise nested_too_deeply() from None
            except Mistake:
                raise
            except ValueError:
                example = '{"day": 1, "time": "10:30", "do": "gift", "to": "mina"}'
                raise Mistake(
                    f"This is not JSON. Check its quotes, commas and brackets against this: {example}",
                    f"JSON으로 읽을 수 없습니다. 따옴표, 쉼표, 괄호를 다음 예와 비교해 주세요: {example}",
                ) from None
            between += gap[0]
            yield value
        between += self._text[end:]
        if between.count("[") != between.count("]"):
            raise Mistake(
                "A square bracket has no partner. Close the list, or remove the bracket.",
                "짝이 맞지 않는 대괄호가 있습니다. 목록을 닫거나 괄호를 지워 주세요.",
            )


def _plain(line: str) -> str:
    if line.lstrip().startswith(("#", "//")):
        return ""
    # A line without one straight quote was typed in an editor that curls them all.
    return re.sub(r"\s", " ", line if '"' in line else re.sub("[“”]", '"', line))


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    entries: dict[str, object] = {}
    for key, value in pairs:
        if key in entries:
            raise given_twice(quoted(key).strip('"'))
        entries[key] = value
    return entries
