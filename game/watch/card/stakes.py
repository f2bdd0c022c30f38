"""On the card's first page: what hangs over a person, what they are after, and what has marked them."""

from engine.sim.base import clock
from engine.sim.person import ambitions
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.sim.story import dilemmas
from game.cast import due, label, narrate
from game.ui import Box, Ui, language, t
from game.watch import hand
from game.watch.viewing import Viewing


def draw_open(ui: Ui, column: Box, v: Viewing, person: Person) -> None:
    world = v.world
    threads = [thread for thread in world.storyline.announced if person.id in thread.cast.values()]
    away = person.away_until >= world.day
    if not (threads or person.notice or away):
        return
    ui.section(column, t("watch.now.open"), "question")
    if person.notice:
        ui.write(column, t("watch.now.notice", day=max(world.day, person.notice.last_day)), "bold", "warn")
    if away:
        ui.write(column, t("watch.now.away", day=person.away_until), colour="info")
    for thread in threads:
        ui.write(column, narrate(world, thread.question), gap=0)
        ui.write(column, due(world, thread.due_day), "small", "dim")
        if thread.concerned == person.id and thread in dilemmas.unanswered(world):
            title = t("hand.advice.button")
            if ui.button(column.cut_top(24, 6), title, icon="question", kind="primary", id=f"advise.{thread.id}"):
                hand.advise(v, thread)


def draw_lasting(ui: Ui, column: Box, world: World, person: Person) -> None:
    ui.write(column, t("watch.now.ambition", ambition=label("ambition", ambitions.of(world, person))), colour="accent")
    for mark in reversed(person.marks):
        name = mark.name(language())
        ui.write(column, f"★ {name[:1].upper()}{name[1:]}", "bold", gap=0)
        ui.write(
            column, f"{t('watch.day', day=clock.day_of(mark.tick))} · {narrate(world, mark.cause)}", "small", "dim"
        )
