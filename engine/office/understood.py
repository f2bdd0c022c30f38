"""An office as it was read, with what the player should know of the reading."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.sim.base.text import Lang, Text
from engine.sim.state.definitions import Office, Persona
from engine.sim.state.workplace import Workplace
from engine.speech.words import word

HEADINGS = (
    Text("Name", "이름"),
    Text("Rank", "직급"),
    Text("Job", "직무"),
    Text("Age", "나이"),
    Text("Also", "그 밖에"),
)


class Cell(NamedTuple):
    words: str
    stated: bool  # False: the game filled it in


@dataclass(frozen=True)
class Understood:
    office: Office
    notes: tuple[Text, ...] = ()
    stated: tuple[frozenset[str], ...] = ()  # only of a staff list: the keys that it gave for each person
    better: Workplace | None = None  # one that knows more of its jobs and ranks

    def table(self, lang: Lang) -> list[list[Cell]]:
        """A row under `HEADINGS` for each person of a staff list."""
        return [self._row(person, keys, lang) for person, keys in zip(self.office.people, self.stated, strict=False)]

    def _row(self, person: Persona, stated: frozenset[str], lang: Lang) -> list[Cell]:
        workplace = self.office.workplace
        rank, job = workplace.name_of("rank", person.rank)(lang), workplace.name_of("role", person.role)(lang)
        also = {
            "mbti": [person.mbti],
            "type": [word(lang, "type", person.type)],
            "traits": [word(lang, "trait", trait) for trait in person.traits],
            "topics": [topic(lang) for topic in person.topics],
            "catchphrases": [f'"{phrase(lang)}"' for phrase in person.catchphrases],
        }
        title = person.title(lang) if "title" in stated else rank
        return [
            Cell(person.name(lang), True),
            Cell(rank if title == rank else f"{title} / {rank}", bool({"rank", "title"} & stated)),
            Cell(job[:1].upper() + job[1:], "role" in stated),
            Cell(str(person.age), "age" in stated),
            Cell(", ".join(words for key, values in also.items() if key in stated for words in values), True),
        ]
