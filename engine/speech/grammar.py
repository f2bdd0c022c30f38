"""What each language has to be able to say."""

from typing import Protocol

from engine.sim.base.text import Lang
from engine.sim.state.briefs import Badge, Roster
from engine.sim.state.memory import Memory
from engine.sim.state.scene import Cue, PlanNote
from engine.sim.vocab.happenings import Happening
from engine.speech import english, korean


class Grammar(Protocol):
    def short_name(self, badge: Badge, /) -> str:
        """What narration and the window call someone: Jihoon, 지훈."""

    def address(self, speaker: Badge, listener: Badge, register: str, /) -> str:
        """What one person calls another to their face."""

    def fill(self, template: str, cue: Cue, roster: Roster, /) -> str:
        """A phrasebook line with its slots filled in."""

    def narrate(self, what: Happening, roster: Roster, /) -> str:
        """One sentence in the third person."""

    def retold(self, what: Happening, cue: Cue, roster: Roster, /) -> str:
        """One sentence with the names and pronouns that the cue's speaker would use."""

    def memory(self, memory: Memory, owner: str, roster: Roster, /) -> str:
        """One sentence as its owner remembers it, with who told them. A model's `words` stand as they are."""

    def plan(self, note: PlanNote, roster: Roster, /) -> str:
        """The one-line plan."""

    def reason(self, reason: str, cue: Cue, roster: Roster, /) -> str:
        """The one-line reason for a line."""


def grammar(lang: Lang) -> Grammar:
    if lang == "ko":
        return korean
    return english
