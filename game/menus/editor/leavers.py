"""Finds a leaver by name, and puts them back in the editor's document."""

from copy import deepcopy
from dataclasses import replace
from functools import reduce

from engine.office import to_document, without_person
from engine.office.building import Document
from engine.office.spelling import fold
from engine.sim.state.definitions import Persona
from engine.sim.state.world import World


def _ids(document: Document) -> set[str]:
    return {person["id"] for person in document["people"]}


def leaver_called(world: World, document: Document, name: str) -> Persona | None:
    """Whoever had that full name, in either language, and has left or is about to. Of several, the last to go."""
    everyone = [*(leaver.person for leaver in world.former.values()), *world.people.values()]
    gone = (person.persona for person in reversed(everyone) if person.id not in _ids(document))
    return next((who for who in gone if fold(name) in (fold(who.name.en), fold(who.name.ko))), None)


def with_leaver(document: Document, world: World, leaver: Persona) -> Document:
    """Only their entry is needed: hiring that id brings back their memories and bonds."""
    here = _ids(document)
    leaver = replace(leaver, could_love=leaver.could_love and tuple(id for id in leaver.could_love if id in here))
    entries = to_document(replace(world.office, people=(leaver,)))["people"]
    return document | {"people": [*document["people"], *entries]}


def removal_undone(document: Document, untouched: Document, id: str) -> Document:
    """Puts back what `without_person` took, and keeps whatever the player has changed since."""
    whole = reduce(without_person, _ids(untouched) - _ids(document) - {id}, deepcopy(untouched))
    less = without_person(whole, id)
    return document | {
        key: _merged(document[key], whole[key], less[key]) for key in ("people", "secrets", "bonds", "past")
    }


def _merged(now: list[Document], whole: list[Document], less: list[Document]) -> list[Document]:
    if now == less:
        return whole
    by_id = {entry["id"]: entry for entry in whole if "id" in entry}
    spared = {entry["id"] for entry in (*less, *now) if "id" in entry}
    taken = [entry for entry in whole if entry not in less and entry.get("id") not in spared]
    return [*(by_id.get(entry.get("id"), entry) if entry in less else entry for entry in now), *taken]
