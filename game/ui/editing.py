"""The text being edited in a field: caret, selection, clipboard, undo, and the syllable being composed."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field

import pygame

_WORD = re.compile(r"\w+|[^\w\s]+")
_UNDO_STEPS = 100


@dataclass
class Draft:
    text: str
    limit: int | None = None
    multiline: bool = False
    secret: bool = False
    caret: int = 0
    anchor: int = 0
    composing: str = ""
    history: list[tuple[str, int]] = field(default_factory=list)

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    def move(self, to: int, select: bool = False) -> None:
        self.caret = max(0, min(len(self.text), to))
        if not select:
            self.anchor = self.caret

    def select_word(self) -> None:
        for word in _WORD.finditer(self.text):
            if word.start() <= self.caret <= word.end():
                self.anchor, self.caret = word.span()
                return

    def insert(self, words: str) -> None:
        """Puts `words` in place of the selection, as far as the limit allows."""
        words = words.replace("\r\n", "\n")
        # Tabs are kept too: they part the cells that were copied from a spreadsheet.
        kept = (c if c in "\n\t" and self.multiline else " " if c.isspace() else c for c in words)
        words = "".join(c for c in kept if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs"))
        words = unicodedata.normalize("NFC", words)
        start, end = self.selection
        if self.limit is not None:
            words = words[: max(0, self.limit - len(self.text) + end - start)]
        if words or start != end:
            self.history = [*self.history[-_UNDO_STEPS:], (self.text, self.caret)]
        self.text = self.text[:start] + words + self.text[end:]
        self.move(start + len(words))

    def _step(self, forward: bool, by_word: bool) -> int:
        if not by_word:
            return self.caret + (1 if forward else -1)
        words = list(_WORD.finditer(self.text))
        if forward:
            return next((w.end() for w in words if w.end() > self.caret), len(self.text))
        return next((w.start() for w in reversed(words) if w.start() < self.caret), 0)

    def press(self, name: str) -> None:
        """Applies an editing key that needs no knowledge of where the lines break."""
        *held, base = name.split("+")
        by_word, select = "ctrl" in held or "alt" in held, "shift" in held
        start, end = self.selection
        if base in ("left", "right"):
            collapse = start != end and not select and not by_word
            edge = end if base == "right" else start
            self.move(edge if collapse else self._step(base == "right", by_word), select)
        elif base in ("backspace", "delete"):
            if start == end:
                self.move(self._step(base == "delete", by_word), select=True)
            self.insert("")
        elif name == "ctrl+a":
            self.anchor, self.caret = 0, len(self.text)
        elif name == "ctrl+z" and self.history:
            self.text, caret = self.history.pop()
            self.move(caret)
        elif name in ("ctrl+c", "ctrl+x") and start != end and not self.secret:
            with suppress(pygame.error):
                pygame.scrap.put_text(self.text[start:end])
                if base == "x":
                    self.insert("")
        elif name == "ctrl+v":
            # A clipboard that is locked, or holds no text, has nothing to paste.
            with suppress(pygame.error, UnicodeError):
                if pasted := pygame.scrap.get_text():
                    self.insert(pasted if self.multiline else pasted.strip("\r\n"))
