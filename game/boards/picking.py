"""A grid of people to choose one from."""

from collections.abc import Callable, Sequence

from engine.sim.state.person import Person
from game.cast import name_tag, tiles
from game.ui import Box, Ui


def pick_person(
    ui: Ui,
    room: Box,
    people: Sequence[Person],
    chosen: str | None,
    note: Callable[[Person], str] = lambda person: "",
    id: str = "who",
    width: int = 150,
    height: int = 46,
) -> str | None:
    """Returns whoever is chosen now. One who is no longer among them is not."""
    with ui.scroll(room, "people" if id == "who" else id) as column:
        for person, tile in tiles(column, people, width, height, 2):
            selected = person.id == chosen
            if ui.item(tile, f"{id}.{person.id}", selected=selected):
                chosen = person.id
            if ui.visible(tile):
                name_tag(ui, tile.inset(6, 0), person.persona, note(person), "happy" if selected else "neutral")
    return chosen if any(person.id == chosen for person in people) else None
