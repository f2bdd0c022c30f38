"""Which of a person's typed fields the player left unset, and filling those from a model's reading of their text.

A guess or a reading is kept as its values. So a field becomes the player's by being changed, however that is done.
"""

from dataclasses import replace
from typing import Any

from engine.sim.base.text import Text
from engine.sim.state.character import CHARACTER, Character
from engine.sim.state.definitions import Persona
from engine.sim.state.world import World

TRIMMINGS = ("talkativeness", "mbti")  # not worth a call by themselves


def own_words(persona: Persona) -> tuple[Text, ...]:
    return persona.persona, persona.goal, persona.private


def read_by_model(persona: Persona) -> tuple[str, ...]:
    return tuple(name for name in _still(persona, persona.read) if getattr(persona, name))


def read_plainly(persona: Persona) -> tuple[str, ...]:
    """By `engine.office.plain_reading`, with no model."""
    return _still(persona, persona.skimmed)


def unset(persona: Persona) -> tuple[str, ...]:
    # A guess is kept under a plain reading, to go back to. If the player picks it over that reading, it is theirs.
    guessed = (name for name in _still(persona, persona.guessed) if getattr(persona.skimmed, name) is None)
    not_chosen = (*guessed, *read_plainly(persona), *_still(persona, persona.read))
    return tuple(name for name in CHARACTER if name in not_chosen or getattr(persona, name) is None)


def is_unread(persona: Persona) -> bool:
    """A goal alone says too little, and may be one that the game drew."""
    if persona.read_from == own_words(persona) or not (persona.persona or persona.private):
        return False
    return any(name not in TRIMMINGS for name in unset(persona))


def take(world: World, asked: Persona, reading: Character) -> None:
    """Nothing changes if the text has been edited, or they have left, since it was asked."""
    person = world.people.get(asked.id)
    if person is None or own_words(person.persona) != own_words(asked):
        return
    was = person.persona
    values: dict[str, Any] = {name: value for name in unset(was) if (value := getattr(reading, name)) is not None}
    if values.get("ambition") == "love" and not world.office.romance:
        del values["ambition"]
    guessed, skimmed = (replace(each, **dict.fromkeys(values)) for each in (was.guessed, was.skimmed))
    read = replace(was.read, **values)
    person.persona = replace(was, **values, guessed=guessed, skimmed=skimmed, read=read, read_from=own_words(was))
    people = (person.persona if persona.id == was.id else persona for persona in world.office.people)
    world.office = replace(world.office, people=tuple(people))
    world.log("reading", None, was.id, fields={n: list(v) if isinstance(v, tuple) else v for n, v in values.items()})


def carried_over(new: Persona, old: Persona | None) -> Persona:
    """An edit comes by way of a document, which states every field and so forgets who chose it."""
    if old is None or any(each != Character() for each in (new.guessed, new.skimmed, new.read)):
        return new
    return replace(new, guessed=old.guessed, skimmed=old.skimmed, read=old.read, read_from=old.read_from)


def _still(persona: Persona, character: Character) -> tuple[str, ...]:
    return tuple(name for name in CHARACTER if getattr(character, name) == getattr(persona, name) is not None)
