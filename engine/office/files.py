"""Text out of a file, however an editor saved it."""

import re
from contextlib import suppress
from pathlib import Path

from engine.folders import ASSETS
from engine.office.decoding import decoded, not_text
from engine.office.limits import LIMITS
from engine.office.mistakes import Mistake
from engine.released import keep_old_names

NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF", b"SQLite format", b"\x89PNG", b"\x1f\x8b")
# Control characters are dropped from every text anyway, and the parsers would refuse them.
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufeff]")
# Text copied out of a chat or a web page often keeps these.
CODE_FENCE = re.compile(r"^```[a-z]* *$", re.MULTILINE)


def read_bytes(path: Path, limit: str = "file_bytes") -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(LIMITS[limit] + 1)
    except FileNotFoundError:
        raise Mistake("There is no such file. Check the path.", "파일이 없습니다. 경로를 확인해 주세요.") from None
    except (OSError, ValueError, RuntimeError):
        raise Mistake(
            "This cannot be read. Check that it is a file, not a folder, and that you may open it.",
            "읽을 수 없습니다. 폴더가 아닌 파일인지, 열 권한이 있는지 확인해 주세요.",
        ) from None
    if len(data) > LIMITS[limit]:
        size = f"{LIMITS[limit] // 1_000_000} MB"
        raise Mistake(
            f"The file is larger than {size}. Check that it is the right one, or shorten it.",
            f"파일이 {size}보다 큽니다. 맞는 파일인지 확인하거나 내용을 줄여 주세요.",
        )
    return data


def read_text(path: Path) -> str:
    """The file's text, with plain line ends."""
    data = read_bytes(path)
    if data.startswith(NOT_TEXT):
        raise not_text()
    if path.is_relative_to(ASSETS):
        with suppress(UnicodeDecodeError):  # unless someone has saved it otherwise
            return tidied(data.decode("utf-8"))
    return tidied(decoded(data))


def tidied(text: str) -> str:
    return CODE_FENCE.sub("", CONTROL.sub("", re.sub("\r{0,2}\n|\r", "\n", text)))


keep_old_names(__name__)
