"""Tells the player which of a person's fields a model, or the game itself, has read out of their own words."""

from engine.office.writing import wording_of
from engine.sim.base.text import Text
from engine.sim.person.reading import read_by_model, read_plainly
from engine.sim.state.world import World
from game.menus.editor.draft import Entry
from game.menus.forms import note
from game.ui import Box, Ui, language, t


def note_reading(ui: Ui, column: Box, world: World, entry: Entry) -> None:
    """A field drops off the list as soon as the player changes it."""
    persona = world.persona(entry["id"])
    if persona is None:
        return
    for key, icon, read in (("read_by_model", "robot", read_by_model), ("read_plainly", "spark", read_plainly)):
        if names := [name for name in read(persona) if entry.get(name) == _as_entered(getattr(persona, name))]:
            fields = ", ".join(t(f"menus.editor.people.{name}") for name in names)
            note(ui, column, t(f"menus.editor.people.{key}", fields=fields), "info", icon)
    if persona.hunt and entry.get("goal") == wording_of(persona.goal):
        note(ui, column, t("menus.editor.people.hunts", matter=persona.hunt.matter(language())), "info", "question")


def _as_entered(value: object) -> object:
    return wording_of(value) if isinstance(value, Text) else list(value) if isinstance(value, tuple) else value
