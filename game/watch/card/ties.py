"""The card's pages about other people: bonds both ways, and what is known and from whom."""

from engine.chronicle.ties import DRAMA
from engine.sim.state.person import Belief, Person
from engine.sim.state.world import World
from game import boards
from game.cast import label, narrate, when
from game.tie_styles import STYLES
from game.ui import Box, Ui, t
from game.watch import cast
from game.watch.viewing import Viewing


def bonds(ui: Ui, column: Box, v: Viewing, person: Person) -> None:
    world = v.world
    ties = [(who, bond) for who, bond in person.bonds.items() if who in world.people]
    for who, bond in sorted(ties, key=lambda tie: (DRAMA[tie[1].state], tie[0])):
        row = column.cut_top(48, 2)
        if not ui.visible(row):
            continue
        if ui.item(row, f"bond.{who}"):
            v.select(who)
        row, style, back = row.inset(2, 1), STYLES[bond.state], world.people[who].bonds.get(person.id)
        cast.face(ui, row.cut_left(32, 6).centred(32, 32), world, who)
        top, state = row.cut_top(17), label("state", bond.state)
        ui.chip(top.cut_right(ui.chip_width(state, style.icon), 4), state, style.colour, icon=style.icon)
        ui.label(top, cast.name(world, who), "bold", cast.ink(world, who))
        middle = row.cut_top(14)
        ui.label(middle.cut_right(24, 4), f"{bond.affinity:.0f}", "small", align="right")
        ui.bar(
            middle.centred(middle.w, 8),
            bond.affinity / 100,
            "good" if bond.affinity >= 40 else "bad",
            tip=t("watch.bonds.affinity"),
        )
        if bond.casual:
            ui.label(row.cut_right(44), t("watch.bonds.casual"), "small", "accent", "right")
        if back:
            text = t("watch.bonds.back", state=label("state", back.state), affinity=round(back.affinity))
            ui.label(row, text, "small", "dim")
    if ui.button(column.cut_top(26, 4), t("watch.bonds.graph"), icon="graph", id="card.graph"):
        v.open(boards.RelationshipGraph(v.host, person=person.id))


def secrets(ui: Ui, column: Box, v: Viewing, person: Person) -> None:
    world = v.world
    known = [(world.facts[id], belief) for id, belief in person.beliefs.items() if id in world.facts]
    for title, icon, secret in (("secrets", "lock", True), ("news", "chat", False)):
        ui.section(column, t(f"watch.known.{title}"), icon)
        some = sorted((pair for pair in known if pair[0].secret == secret), key=lambda pair: -pair[1].tick)
        if not some:
            ui.write(column, t(f"watch.known.no_{title}"), colour="dim")
        for fact, belief in some:
            if column.y > ui.screen.bottom:
                column.cut_top(40)  # Out of sight, and measured properly once it is scrolled nearer.
                continue
            text, notes = narrate(world, fact.what), [_source(world, belief)]
            if hidden := [cast.name(world, who) for who in fact.hidden_from if who != person.id]:
                notes.append(t("watch.known.hidden", names=", ".join(hidden)))
            note, width = "\n".join(notes), column.w - 8
            row = column.cut_top(ui.text_height(text, width) + ui.text_height(note, width, "small") + 6, 2)
            if (fact.secret or fact.origin == "planted") and ui.item(
                row, f"fact.{fact.id}", tip=t("watch.known.trace")
            ):
                v.open(boards.RumourBoard(v.host, fact=fact.id))
            row = row.inset(4, 3)
            ui.write(row, text, gap=0)
            ui.paragraph(row, note, "small", "dim")


def _source(world: World, belief: Belief) -> str:
    name = cast.name(world, belief.source) if belief.source else ""
    return t(f"watch.known.{belief.how}", name=name, when=when(belief.tick))
