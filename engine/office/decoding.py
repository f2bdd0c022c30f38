"""The one place where the bytes of a player's file become text."""

import math
import re

from engine.office.mistakes import Mistake

# Without "ascii" in the list, the library does not settle for UTF-8 early, and reads "€12" as Windows-1252.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp949", "cp1252"]
SAMPLE = 2048  # bytes
_PLAIN = re.compile(rb"[\t\n\r -~]*")


def decoded(data: bytes) -> str:
    """Raises `Mistake` if the bytes are text in none of the `ENCODINGS`."""
    if _PLAIN.fullmatch(data):
        return data.decode("ascii")
    from charset_normalizer import from_bytes  # slow to load, and the game's own files need no guessing

    # All of it is sampled, in pieces short enough for one garbled name to count.
    steps = len(data) // SAMPLE + 1
    matches = from_bytes(
        data,
        cp_isolation=ENCODINGS,
        threshold=math.inf,  # A short file is mostly punctuation, which would pass for noise.
        language_threshold=1.0,  # The keys are English in every file, and would outvote a Korean name.
        preemptive_behaviour=False,  # An editor that changes the encoding leaves a declaration of the old one.
        steps=steps,
        chunk_size=len(data) if steps == 1 else (len(data) - 1) // steps,
    )
    # Not `best()`, to which one odd word in a long file is a tie, and a tie goes to CP949.
    match = min(matches, key=lambda match: (match.chaos, -match.multi_byte_usage), default=None)
    if match is None:
        raise not_text()
    return str(match)


def not_text() -> Mistake:
    return Mistake(
        "This is not plain text in a known encoding. Save it from a text editor as UTF-8.",
        "일반 텍스트가 아니거나 인코딩을 알 수 없습니다. 메모장 같은 편집기에서 UTF-8로 저장해 주세요.",
    )
