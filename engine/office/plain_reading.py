"""Fills the typed fields that the player left unset from the plain words of their text, with no model."""

from collections import Counter
from dataclasses import replace
from typing import Any

from engine.office import plain_words
from engine.office.defaults import DRIVES_OF_TYPE, TYPE_ORDER, defaults
from engine.office.hunted import hunt_of
from engine.office.plain_words import Meaning
from engine.sim.base.text import Text
from engine.sim.person import reading
from engine.sim.state.definitions import Office, Persona

FIELDS = ("type", "drive", "traits", "talkativeness", "manner", "ambition")
CORE = ("type", "drive", "traits")  # whoever has set all three has said what the person is like
MOST_TRAITS = 4
OLDEST_NEWBIE = 35


def with_words_read(office: Office) -> Office:
    """Reading it again changes nothing, unless a text, or what the office allows, has changed."""
    people = (replace(_read(office, persona), hunt=hunt_of(office, persona)) for persona in office.people)
    return replace(office, people=tuple(people))


def _read(office: Office, persona: Persona) -> Persona:
    unset, was = reading.unset(persona), persona.skimmed
    by_model = persona.read_from == reading.own_words(persona)
    if not reading.read_plainly(persona) and not set(CORE) & set(unset):
        return persona
    found = _found(office, persona, unset)
    values: dict[str, Any] = {}
    skimmed: dict[str, Any] = {}
    for name in FIELDS:
        now, before = getattr(persona, name), getattr(was, name)
        if name not in unset or before not in (None, now) or (by_model and before is None):
            continue
        if name in found:
            values[name] = skimmed[name] = found[name]
        elif before is not None:
            guess = getattr(persona.guessed, name)
            # A model's reading has done away with the guess, and then there is none to go back to.
            if guess is not None or name in ("manner", "ambition"):
                values[name], skimmed[name] = guess, None
    read = replace(persona.read, **dict.fromkeys(values))
    return replace(persona, **values, read=read, skimmed=replace(was, **skimmed))


def _found(office: Office, persona: Persona, unset: tuple[str, ...]) -> dict[str, Any]:
    table = plain_words.table()
    said = [meaning for meaning in _said(persona) if _allowed(office, persona, meaning)]
    values = {meaning.value for meaning in said}
    clashing = {
        each for one, others in table["rules_out"].items() for other in others if {one, other} <= values
        for each in (one, other)
    }  # fmt: skip
    found: dict[str, Any] = {}
    for (name, value), _ in Counter(each for each in said if each.value not in clashing).most_common():
        if name == "traits":
            found[name] = (*found.get(name, ()), value)[:MOST_TRAITS]
        else:
            found.setdefault(name, value)
    traits = found.get("traits", ()) if "traits" in unset else persona.traits
    for name, value in (entry for trait in traits for entry in table["suggests"].get(trait, {}).items()):
        if found.get(name) in (None, table["milder"].get(value)):
            found[name] = value
    ruled_out = {other for trait in traits for other in table["rules_out"].get(trait, ())}
    if persona.guessed.type in ruled_out:
        found.setdefault("type", next(each for each in TYPE_ORDER if each not in ruled_out))
    if persona.guessed.drive in ruled_out:
        drives = DRIVES_OF_TYPE[found.get("type", persona.type) if "type" in unset else persona.type]
        found.setdefault("drive", next(each for each in reversed(drives) if each not in ruled_out))
    return found


def _said(persona: Persona) -> list[Meaning]:
    def meanings(text: Text) -> list[Meaning]:
        return [meaning for words in dict.fromkeys((text.en, text.ko)) for meaning in plain_words.meanings(words)]

    drawn = any(persona.goal in goals for goals in defaults().goals.values())
    wanted = [] if drawn else [meaning for meaning in meanings(persona.goal) if meaning.field == "ambition"]
    return [*wanted, *meanings(persona.persona), *meanings(persona.private)]


def _allowed(office: Office, persona: Persona, meaning: Meaning) -> bool:
    """A reading may be wrong, so it gives nothing that the game would not be allowed to make up."""
    match meaning.value:
        case "love":
            return office.invent and office.romance
        case "escape" | "dishonest":
            return office.invent
        case "mz_newbie":
            return persona.age <= OLDEST_NEWBIE and not office.is_lead(persona)
    return True
