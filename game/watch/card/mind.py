"""The card's page of insights, each with its evidence, and of the memories that a person still holds."""

from functools import lru_cache

from engine.sim.base import clock
from engine.sim.base.text import Lang
from engine.sim.state.briefs import Badge
from engine.sim.state.memory import CAPACITY, Memory
from engine.sim.state.person import Person
from engine.speech.grammar import grammar
from game.cast import label
from game.ui import Box, Ui, language, t, theme
from game.watch.viewing import Viewing

_BADGE = 22


@lru_cache(maxsize=4)
def _told(memories: tuple[Memory, ...], owner: str, roster: tuple[Badge, ...], lang: Lang) -> list[str]:
    badges = {badge.id: badge for badge in roster}
    return [grammar(lang).memory(memory, owner, badges) for memory in memories]


def draw(ui: Ui, column: Box, v: Viewing, person: Person) -> None:
    world = v.world
    newest = sorted(person.memories, key=lambda memory: -memory.tick)
    insights = [memory for memory in newest if memory.is_insight]
    plain = [memory for memory in newest if not memory.is_insight]
    shown = (*(m for insight in insights for m in (insight, *insight.evidence)), *plain)
    texts = iter(_told(shown, person.id, tuple(world.roster().values()), language()))
    ui.section(column, t("watch.mind_page.insights"), "bulb")
    if not insights:
        ui.write(column, t("watch.mind_page.no_insights"), colour="dim")
    for insight in insights:
        _memory(ui, column, insight, next(texts), world.tick)
        for _ in insight.evidence:
            text = next(texts)
            row = column.cut_top(ui.text_height(text, column.w - _BADGE - 14, "small") + 2)
            row.cut_left(_BADGE + 6)
            ui.fill(row.cut_left(2, 6), theme.GOLD.base)
            ui.paragraph(row, text, "small", "dim")
            ui.tip(row, t("watch.mind_page.evidence"))
        column.cut_top(6)
    ui.section(column, t("watch.mind_page.memories", count=len(newest), most=CAPACITY), "book")
    for memory in plain:
        _memory(ui, column, memory, next(texts), world.tick)


def _memory(ui: Ui, column: Box, memory: Memory, text: str, now: int) -> None:
    row = column.cut_top(ui.text_height(text, column.w - _BADGE - 6) + 14, 4)
    if not ui.visible(row):
        return
    weight, badge = memory.weight(now), row.cut_left(_BADGE, 6).cut_top(18)
    ui.box(badge, theme.mix(theme.CREAM.base, theme.GOLD.base, round(weight) / 10), theme.CREAM.shade)
    ui.label(badge, f"{weight:.0f}", "bold", align="centre")
    ui.tip(badge, t("watch.mind_page.importance", now=f"{weight:.1f}", first=memory.importance))
    ui.write(row, text, gap=0)
    day = clock.day_of(memory.tick)
    notes = [
        t("watch.day", day=day) if day > 0 else t("watch.mind_page.before"),
        label("feeling", memory.feeling),
    ]
    notes += [f"×{memory.times}"] if memory.times > 1 else []
    notes += [t("watch.mind_page.milestone")] if memory.milestone else []
    ui.label(row, " · ".join(notes), "small", "dim")
