"""Output in the player's language, on a console of any encoding."""

import codecs
import errno
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from engine.sim.base.text import BadInput, Lang, Text

PLAINER = {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-", "·": "-", "→": "->", "×": "x"}


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """What the console cannot show becomes its plain form, or an escape from which it can be recovered."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    plain = PLAINER.get(character) or unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return plain or character.encode("ascii", "backslashreplace").decode(), error.start + 1


codecs.register_error("officetown", _plainer)


def _shows_hangul(stream: TextIO) -> bool:
    return bool("가".encode(stream.encoding or "utf-8", "ignore"))


class Console:
    def __init__(self, lang: Lang) -> None:
        for name in ("stdout", "stderr"):
            stream = getattr(sys, name)
            if stream is None:  # started without a console
                setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "utf-8"))
            elif isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="officetown")
        self.lang: Lang = "en"
        self.speak(lang)

    def speak(self, lang: Lang) -> None:
        """English that can be read is better than Korean that cannot."""
        self.lang = lang if _shows_hangul(sys.stdout) else "en"

    def pick(self, en: str, ko: str) -> str:
        return Text(en, ko)(self.lang)

    def show(self, *lines: str) -> None:
        """Results, on stdout."""
        with self._writing():
            print(*lines, sep="\n", flush=True)

    def warn(self, message: Text) -> None:
        with suppress(OSError):
            print(message(self.lang), file=sys.stderr, flush=True)

    def emit(self, pieces: Iterable[str]) -> None:
        """A file's content on stdout: UTF-8 with plain line ends, whatever the console is."""
        with self._writing():
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(encoding="utf-8", newline="\n")
            sys.stdout.writelines(pieces)
            sys.stdout.flush()

    def emit_json(self, value: object) -> None:
        self.emit([json.dumps(value, ensure_ascii=False, indent=1), "\n"])

    def drop_output(self) -> None:
        """Or Python would try to write the rest, and complain, as it exits."""
        with suppress(OSError, ValueError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            if sys.platform == "win32" and error.errno == errno.EINVAL:  # its word for a pipe that has been closed
                raise BrokenPipeError from error
            self.drop_output()
            raise BadInput(
                f"The output could not be written ({error.strerror}). Send it somewhere else.",
                f"출력을 쓸 수 없습니다({error.strerror}). 다른 곳으로 보내 주세요.",
            ) from error
