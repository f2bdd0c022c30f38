"""Things that happen, as records that either language can put into words.

Memories, facts and events all hold a `Happening`. Its kind says what each of its fields means.
"""

from dataclasses import dataclass

from engine.sim.base.text import Text
from engine.sim.vocab.kinds import Kind


@dataclass(frozen=True, slots=True)
class Happening:
    kind: Kind
    who: str | None = None
    whom: str | None = None
    other: str | None = None
    text: Text = Text()

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(p for p in (self.who, self.whom, self.other) if p)
