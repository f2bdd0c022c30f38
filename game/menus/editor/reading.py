"""Tells the player which of a person's fields a model has read out of their own words."""

from engine.office.writing import wording_of
from engine.sim.base.text import Text
from engine.sim.person.reading import read_by_model
from engine.sim.state.world import World
from game.menus.editor.draft import Entry
from game.menus.forms import note
from game.ui import Box, Ui, t


def note_reading(ui: Ui, column: Box, world: World, entry: Entry) -> None:
    """A field drops off the list as soon as the player changes it."""
    persona = world.persona(entry["id"])
    names = [n for n in read_by_model(persona) if entry.get(n) == _as_entered(getattr(persona, n))] if persona else []
    if names:
        fields = ", ".join(t(f"menus.editor.people.{name}") for name in names)
        note(ui, column, t("menus.editor.people.read_by_model", fields=fields), "info", "robot")


def _as_entered(value: object) -> object:
    return wording_of(value) if isinstance(value, Text) else list(value) if isinstance(value, tuple) else value
