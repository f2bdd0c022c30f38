"""Things that happen, as records that either language can put into words.

Memories, facts and events all hold a `Happening`. Its kind says what each of its fields means.
"""

from dataclasses import KW_ONLY, dataclass

from engine.sim.base.text import Text
from engine.sim.vocab.claims import Twist
from engine.sim.vocab.kinds import Kind

# What something was about, by name: which client, how much, what was said. Each name is a slot in its wording.
Particulars = tuple[tuple[str, Text], ...]
MATTER = "matter"  # the particular that holds what people call a tale's whole affair: "the pudding business"


@dataclass(frozen=True, slots=True)
class Happening:
    kind: Kind
    who: str | None = None
    whom: str | None = None
    other: str | None = None
    text: Text = Text()
    _: KW_ONLY
    particulars: Particulars = ()
    told: Text = Text()  # in place of its kind's entry in stories.toml, so that it outlasts the incident's file
    twists: tuple[Twist, ...] = ()  # what it has gained in the telling, oldest first

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.who, self.whom, self.other)))

    def particular(self, name: str) -> Text | None:
        return next((text for key, text in self.particulars if key == name), None)
