"""Text that the player wrote, and errors that the player reads, in both languages."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

Lang = Literal["en", "ko"]
LANGS: tuple[Lang, ...] = ("en", "ko")
MAX_IDEA = 200  # characters in a planted idea, or in a question of an interview
_UNPRINTABLE = re.compile(r"(?!\s)[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Text:
    """One thing said in two languages. The rules carry it around and never look inside."""

    en: str = ""
    ko: str = ""

    @classmethod
    def of(cls, words: str) -> "Text":
        """Text that exists in one language only, and so reads the same in both."""
        return cls(words, words)

    def __call__(self, lang: Lang) -> str:
        return self.ko if lang == "ko" else self.en

    def __bool__(self) -> bool:
        return bool(self.en or self.ko)


class BadInput(Exception):
    """Something the player gave cannot be used. The message names the cause and the fix."""

    def __init__(self, en: str, ko: str) -> None:
        super().__init__(en)
        self.message = Text(en, ko)


def scrub(words: str) -> str:
    """Outside text as one composed line, without control characters or lone surrogates."""
    return " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub("", words)).split())
