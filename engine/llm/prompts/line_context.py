"""What a rule may know about the line that it is checking."""

import re
from dataclasses import dataclass
from functools import cache

from engine.llm.prompts.layers import templates
from engine.sim.base.text import Lang

NEVER = "(?!)"


@dataclass(frozen=True, slots=True)
class Context:
    lang: Lang
    names: tuple[str, ...]
    prompt: str
    unspeakable: str  # the parts of the prompt that nobody would say aloud, in lower case
    longest: int  # characters
    speaker: str = ""

    @property
    def me(self) -> str:
        """A pattern for the speaker's name."""
        return _named((self.speaker,))

    @property
    def others(self) -> str:
        return _named(tuple(name for name in self.names if name != self.speaker))

    def without_names(self, text: str) -> str:
        return re.sub(rf"(?<![A-Za-z]){_named(self.names)}(?![a-z])", "", text)


@cache
def listed(name: str) -> tuple[str, ...]:
    return tuple(templates("proofreading")[name].split())


def _named(names: tuple[str, ...]) -> str:
    """A Korean name may have its surname in front."""
    spelled = "|".join(re.escape(name) for given in names if given for name in (given, given.upper()))
    return f"(?:[가-힣]?(?:{spelled}))" if spelled else NEVER
