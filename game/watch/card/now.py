"""The card's first page: what weighs on someone, how their day is planned, and what they may do."""

from engine.sim.acts import ACTS
from engine.sim.base import clock
from engine.sim.person.stress import WARNING
from engine.sim.social import promises
from engine.sim.state.person import Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from game.cast import label, term
from game.ui import Box, Ui, language, t, theme
from game.watch import cast
from game.watch.card import stakes
from game.watch.viewing import Viewing

CHART_HOURS = 36
_HOURS_A_DAY = clock.DAY // clock.HOUR


def draw(ui: Ui, column: Box, v: Viewing, person: Person) -> None:
    world = v.world
    stakes.draw_open(ui, column, v, person)
    ui.section(column, t("watch.now.stress"), "bolt")
    _chart(ui, column.cut_top(62, 4), world, person)
    _causes(ui, column, person)
    ui.section(column, t("watch.now.plan"), "flag")
    _plan(ui, column, world, person)
    ui.section(column, t("watch.now.tools"), "key")
    _tools(ui, column, world, person)
    persona = person.persona
    ui.section(column, t("watch.now.about"), "person")
    if persona.traits:
        ui.write(column, ", ".join(label("trait", trait) for trait in persona.traits), colour="accent")
    ui.write(column, t("watch.now.drive", drive=label("drive", persona.drive).lower()), colour="accent")
    if person.manner:
        ui.write(column, t("watch.now.manner", manner=label("manner", person.manner).lower()), colour="accent")
    stakes.draw_lasting(ui, column, world, person)
    for key, text in (("persona", persona.persona), ("goal", persona.goal), ("private", persona.private)):
        if text:
            ui.write(column, t(f"watch.now.{key}"), "small", "dim", gap=0)
            ui.write(column, text(language()))


def _chart(ui: Ui, box: Box, world: World, person: Person) -> None:
    if not ui.visible(box):
        return
    ui.box(box, theme.WHITE, theme.CREAM.shade)
    ui.tip(box, t("watch.now.chart"))
    plot, levels = box.inset(5, 4), [*person.stress_history[-CHART_HOURS:], person.stress]
    span = max(_HOURS_A_DAY, len(levels) - 1)
    ui.fill(Box(box.x + 1, box.y + 1, box.w - 2, 3 + plot.h * (100 - WARNING) // 100), theme.rgb(0xFBE3DC))
    first_hour = world.tick // clock.HOUR - len(levels) + 2
    points = [(plot.x + plot.w * i / span, plot.bottom - plot.h * level / 100) for i, level in enumerate(levels)]
    for hour, (x, _) in enumerate(points[:-1], first_hour):
        if hour >= 0 and hour % _HOURS_A_DAY == 0 and x < plot.right - 40:
            ui.fill(Box(x, box.y + 1, 1, box.h - 2), theme.CREAM.base)
            ui.label(
                Box(x + 3, box.bottom - 15, 44, 14),
                t("watch.day", day=hour // _HOURS_A_DAY + 1),
                "small",
                "faint",
            )
    ui.lines(points, "accent", 2)
    ui.circle(points[-1], 3, cast.stress_tone(person.stress))


def _causes(ui: Ui, column: Box, person: Person) -> None:
    causes = sorted(((n, cause) for cause, n in person.causes.items() if n >= 0.5), reverse=True)
    if not causes:
        ui.write(column, t("watch.now.calm"), colour="dim")
    for amount, cause in causes:
        row = column.cut_top(16)
        ui.label(row.cut_left(96, 4), label("cause", cause))
        ui.label(row.cut_right(24, 4), f"{amount:.0f}", align="right")
        ui.bar(row.centred(row.w, 8), amount / max(50, causes[0][0]), "warn")
    column.cut_top(4)


def _plan(ui: Ui, column: Box, world: World, person: Person) -> None:
    if person.plan_words:
        ui.write(column, person.plan_words, colour="info")
    if not person.plan:
        ui.write(column, t("watch.now.no_plan"), colour="dim")
    for block in person.plan:
        row, current = column.cut_top(17), block.start <= world.minute < block.end
        if not ui.visible(row):
            continue
        if current:
            ui.box(row, "picked")
        doing, row = label("activity", block.activity), row.inset(3, 0)
        if block.company:
            doing = t("watch.now.with", doing=doing, name=cast.name(world, block.company))
        ui.label(row.cut_left(40, 4), clock.hhmm(block.start), "small", "dim")
        ui.label(row, doing, "bold" if current else "body", "faint" if block.end <= world.minute else "text")
    column.cut_top(4)
    _engagements(ui, column, world, person)
    if person.intentions or person.agenda:
        ui.write(column, t("watch.now.aims"), "small", "dim", gap=0)
    timed = (f"{_time(intention.at)} {_aim(world, intention.move)}" for intention in person.agenda)
    for aim in dict.fromkeys((*timed, *(_aim(world, intention.move) for intention in person.intentions))):
        ui.write(column, f"→ {aim}", colour="accent", gap=1)
    column.cut_top(3)


def _engagements(ui: Ui, column: Box, world: World, person: Person) -> None:
    if outing := person.outing:
        ui.write(column, t("watch.now.outing", time=_time(outing.leaves), purpose=outing.purpose), colour="info")
    for promise in world.promises:
        if person.id in (promise.who, promise.whom):
            key, other = ("promised", promise.whom) if promise.who == person.id else ("owed", promise.who)
            what, day = promises.subject(promise)(language()), clock.day_of(promise.due)
            words = t(f"watch.now.{key}", name=cast.name(world, other), what=what, day=day, time=_time(promise.due))
            ui.write(column, words, colour="info")


def _time(tick: int) -> str:
    return clock.hhmm(clock.minute_of(tick))


def _aim(world: World, move: Move) -> str:
    act, title = ACTS[move.act], label("act", move.act)
    return title if act.crowd or act.loud else f"{title}: {cast.name(world, move.target)}"


def _tools(ui: Ui, column: Box, world: World, person: Person) -> None:
    tools, role = world.tools(person), person.persona.role
    if not tools:
        ui.write(column, t("watch.now.no_tools"), colour="dim")
    row = Box(0, 0, 0, 0)
    for title in (term(world.workplace, "tool", tool) for tool in tools):
        if ui.chip_width(title) > row.w:
            row = column.cut_top(19)
        ui.chip(row, title, "accent")
    column.cut_top(4)
    standard = world.workplace.role.get(role)
    usual = standard.tools if standard else tools
    for key, odd in (("extra", set(tools) - set(usual)), ("missing", set(usual) - set(tools))):
        if odd:
            names = ", ".join(sorted(term(world.workplace, "tool", tool) for tool in odd))
            ui.icon(Box(column.topleft, (16, 16)), "warning", "warn")
            text = t(f"watch.now.{key}_tools", role=term(world.workplace, "role", role), tools=names)
            column.cut_top(ui.paragraph(Box(column.x + 20, column.y, column.w - 20, 200), text, colour="warn"), 4)
    for task in world.project.tasks:
        if task.owner == person.id and task.tool:
            row = column.cut_top(17)
            ui.bar(row.cut_right(48, 6).centred(48, 8), task.progress, "info")
            ui.label(row, task.name(language()), icon="board")
    column.cut_top(4)
