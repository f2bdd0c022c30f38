"""An office's people standing in a row, as in a team photo."""

from collections.abc import Sequence

from engine.sim.state.definitions import Persona
from engine.sim.state.workplace import SOFTWARE, Workplace
from game.cast import BACKDROP, term
from game.sprites import doll
from game.ui import Box, Ui, language, t, theme

HEIGHT = 96
WIDTH = 38  # of one person
FLOOR = theme.rgb(0xD9B98C)


def lineup(ui: Ui, stage: Box, people: Sequence[Persona], workplace: Workplace = SOFTWARE) -> None:
    """As many as fit. They take turns to wave, and whoever is pointed at says who they are."""
    ui.box(stage, BACKDROP, theme.CREAM.outline)
    room = stage.inset(1)
    ui.fill(Box(room).cut_bottom(26), FLOOR)
    ui.fill(Box(room.x, room.bottom - 28, room.w, 2), theme.mix(BACKDROP, theme.INK, 0.25))
    if not people:
        ui.label(room.cut_top(room.h - 28), t("menus.new.empty"), colour="dim", align="centre")
    shown = people[: room.w // WIDTH]
    row = room.centred(min(room.w, len(shown) * (WIDTH + 22)), room.h)
    zoom = 3 if row.w >= len(shown) * 50 else 2
    row = row.cut_bottom(24 * zoom + 8).cut_top(24 * zoom)
    for index, (persona, place) in enumerate(zip(shown, row.columns(len(shown)), strict=True)):
        waving = place.collidepoint(ui.mouse) or ui.beat(1) % (2 * len(shown)) == index
        ui.image(place, doll(persona.look, "talk" if waving else "stand", "down", ui.beat(4)), zoom)
        ui.tip(place, f"{persona.name(language())} · {term(workplace, 'role', persona.role)}")
