"""The part of the rumour board that sets each version of a story beside those who believe it."""

from engine.sim.social import versions
from engine.sim.state.world import Fact, World
from engine.sim.vocab.happenings import Happening
from game.cast import narrate, short_name
from game.ui import Box, Ui, t

MOST_NAMES = 8


def believers_by_version(world: World, fact: Fact) -> dict[Happening, list[str]]:
    """The original first, then each as it arose. So too its believers."""
    found: dict[Happening, list[str]] = {fact.what: []}
    knowers = (person for person in world.people.values() if fact.id in person.beliefs)
    for person in sorted(knowers, key=lambda p: (p.beliefs[fact.id].tick, p.beliefs[fact.id].source is not None)):
        found.setdefault(versions.held(person, fact), []).append(person.id)
    return found


def draw_versions(ui: Ui, column: Box, world: World, fact: Fact) -> None:
    found = believers_by_version(world, fact)
    if len(found) == 1:
        return
    ui.section(column, t("boards.rumours.versions"), "chat")
    for number, (version, believers) in enumerate(found.items(), 1):
        row = Box(column)
        ui.chip(row.cut_left(76).cut_top(16), t("boards.rumours.version", n=number), "accent" if number > 1 else "dim")
        row.cut_top(ui.paragraph(row, narrate(world, version)), 2)
        row.cut_top(ui.paragraph(row, _credits(world, fact, version, believers), "small", "dim"))
        column.cut_top(row.y - column.y, 8)


def _credits(world: World, fact: Fact, version: Happening, believers: list[str]) -> str:
    if not believers:
        return t("boards.rumours.held_by_nobody")
    names = ", ".join(short_name(world, id) for id in believers[:MOST_NAMES]) + ", …" * (len(believers) > MOST_NAMES)
    held = t("boards.rumours.held_by", names=names)
    teller = world.people[believers[0]].beliefs[fact.id].source
    if version == fact.what or teller not in world.people or teller in believers:
        return held
    return f"{t('boards.rumours.changed_by', name=short_name(world, teller))} {held}"
