"""Which of the office's secrets a person's goal is to get to the bottom of."""

import re
from functools import cache
from itertools import groupby

from engine.office.plain_words import HANGUL, listed, pattern, plain, table
from engine.sim.base.text import LANGS, Text
from engine.sim.state.definitions import Hunt, Office, Persona

PARTICLE = re.compile(r"(?<=.)(?:에서|에게|으로|[이가을를은는의에도로와과])$")
SHORTEST = 3  # letters in an English word that can name something


def hunt_of(office: Office, persona: Persona) -> Hunt | None:
    """The matter is named in the goal's own words, so that to speak of it gives nothing away."""
    unknown = [s for s in office.secrets if s.what.text and persona.id not in (*s.about, *s.known_by)]
    if not unknown or not any(_seeks(persona.goal(lang)) for lang in LANGS):
        return None
    names = {word for each in office.people for lang in LANGS for word in _names(each.name(lang))}
    hunts = []
    for secret in unknown:
        told = {stem for lang in LANGS for _, stem in _words(secret.what.text(lang))} - names
        en, ko = (_shared(persona.goal(lang), told) for lang in ("en", "ko"))
        if en or ko:
            named = table()["hunt"]["matter"]
            matter = Text(named["en"].format(en or ko), named["ko"].format(ko or en))
            hunts.append((persona.id in secret.hidden_from, len(en or ko), Hunt(secret.id, matter)))
    return max(hunts, key=lambda each: each[:2])[2] if hunts else None


@cache
def _seeking() -> re.Pattern[str]:
    return re.compile("|".join(pattern(entry).pattern for entry in listed("hunt", "seeks")))


def _seeks(goal: str) -> bool:
    return bool(_seeking().search(plain(goal)))


def _names(name: str) -> list[str]:
    """A Korean is also called by the given name alone."""
    return [stem for _, stem in _words(f"{name} {name[1:]}" if HANGUL.match(name) else name)] + [name, name[1:]]


def _words(text: str) -> list[tuple[str, str]]:
    """Each as it would be named, and as it is compared."""
    words = []
    for word in re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text)):
        if HANGUL.search(word):
            noun = PARTICLE.sub("", word)
            words.append((noun, plain(noun)))
        else:
            words.append((word, plain(word).removesuffix("s")))
    return words


def _shared(goal: str, told: set[str]) -> str:
    """The longest run of the goal's rare words that the secret has too."""

    def counts(entry: tuple[str, str]) -> bool:
        word, stem = entry
        verb = len(word) > 2 and word.endswith(("다", "고", "지"))
        can_name = not verb if HANGUL.search(word) else len(word) >= SHORTEST
        return stem in told and can_name and plain(word) not in listed("hunt", "common") and not _seeks(word)

    runs = (" ".join(word for word, _ in run) for shared, run in groupby(_words(goal), counts) if shared)
    return max(runs, key=len, default="")
