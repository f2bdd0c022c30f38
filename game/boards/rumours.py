"""Every secret, idea, gathering and piece of news, and how far each has travelled."""

from engine.sim.base import clock
from engine.sim.social import stakes, verdicts
from engine.sim.state.world import Fact
from engine.store.log import Record, Search
from game.boards.grapevine import FORBIDDEN, HEIGHT, WIDTH, beliefs_in, draw_grapevine
from game.boards.plant import PlantDialog
from game.boards.versions import draw_versions
from game.cast import WIDE, name_tag, narrate, nothing_yet, quoted, short_name, tiles, when
from game.host import Host
from game.ui import ICON, ROW, Box, Screen, Ui, t, theme

MOST_TELLINGS = 6
ICONS = {"secret": "lock", "idea": "bulb", "gathering": "people", "news": "chat"}


def kind_of(fact: Fact) -> str:
    if fact.at is not None:
        return "gathering"
    if fact.origin == "planted":
        return "idea"
    # One that everybody has heard is no longer `secret`, and is still worth tracing.
    return "secret" if fact.secret or fact.hidden_from or fact.origin == "office" else "news"


class RumourBoard(Screen):
    overlay = True

    def __init__(self, host: Host, fact: str | None = None) -> None:
        self.host = host
        self.kind, self.chosen = "secret", fact
        self._show(fact)
        # Those with a route to trace come first. The order is fixed now, so that rows never jump.
        beliefs = (item for person in host.world.people.values() for item in person.beliefs.items())
        self._travelled = {id for id, belief in beliefs if belief.source}
        self._tellings: dict[tuple[str, int], Record | None] = {}

    def _show(self, id: str | None) -> None:
        if id in self.host.world.facts:
            self.kind, self.chosen = kind_of(self.host.world.facts[id]), id

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("boards.rumours.title"), *WIDE, icon="whisper", pad=10)
        side = body.cut_left(350, 10)
        self.kind = ui.tabs(side.cut_top(ROW, 6), {k: t(f"boards.rumours.kind.{k}") for k in ICONS}, self.kind)
        if ui.button(side.cut_bottom(28, 6), t("boards.plant.title"), icon="bulb", key="i"):
            self.app.push(PlantDialog(self.host, then=self._show))
        facts = [fact for fact in reversed(self.host.world.facts.values()) if kind_of(fact) == self.kind]
        facts.sort(key=lambda fact: fact.id not in self._travelled)
        sheet = ui.card(body, 12, theme.WHITE)
        if facts:
            at = next((index for index, fact in enumerate(facts) if fact.id == self.chosen), 0)
            at = (at + ui.key("down", repeat=True) - ui.key("up", repeat=True)) % len(facts)
            self.chosen = facts[at].id
            self._list(ui, side, facts, at)
            with ui.scope(facts[at].id):
                self._sheet(ui, sheet, facts[at])
        else:
            nothing_yet(ui, sheet, ICONS[self.kind], t(f"boards.rumours.none.{self.kind}"))
        if closed:
            self.close()

    def _known(self, fact: Fact) -> int:
        return sum(fact.id in person.beliefs for person in self.host.world.people.values())

    def _list(self, ui: Ui, side: Box, facts: list[Fact], at: int) -> None:
        world = self.host.world

        def height(fact: Fact, width: int) -> int:
            return ui.text_height(narrate(world, fact.what), width - 18) + 32

        for fact, row in ui.rows(side, f"facts.{self.kind}", facts, height, key=lambda fact: fact.id, show=at):
            if ui.item(row, f"fact.{fact.id}", selected=fact.id == self.chosen):
                self.chosen = fact.id
            ui.rule(Box(row.x, row.bottom - 1, row.w, 1))
            row = row.inset(9, 6)
            foot, known = row.cut_bottom(16, 4), self._known(fact)
            ui.paragraph(row, narrate(world, fact.what))
            ui.bar(foot.cut_left(90, 6).inset(0, 4), known / len(world.people), "info")
            ui.label(foot.cut_left(100), t("boards.rumours.known", n=known, of=len(world.people)), "small", "dim")
            if fact.author:
                ui.chip(foot, t("boards.rumours.made_up"), "bad")
            if any(fact.id in world.people[id].beliefs for id in fact.hidden_from if id in world.people):
                ui.chip(foot, t("boards.rumours.out"), "bad", icon="warning")

    def _sheet(self, ui: Ui, sheet: Box, fact: Fact) -> None:
        world = self.host.world
        with ui.scroll(sheet, "sheet") as column:
            words = Box(column)
            ui.icon(words.cut_left(ICON, 8).cut_top(22), ICONS[kind_of(fact)], "accent")
            column.cut_top(ui.paragraph(words, narrate(world, fact.what), "heading"), 6)
            chips = column.cut_top(16, 10)
            if fact.at is not None:
                ui.chip(chips, t("boards.rumours.held", when=when(fact.at)), "accent", icon="clock")
            elif fact.tick > 0 or fact.origin == "planted":
                ui.chip(chips, t("boards.rumours.since", when=when(fact.tick)), icon="clock")
            if fact.wish:
                ui.chip(chips, t("boards.rumours.wish"), "info", icon="robot")
            for id in fact.about[:3]:
                ui.chip(chips, t("boards.rumours.about", name=short_name(world, id)), icon="person")
            self._standing(ui, column, fact)
            draw_versions(ui, column, world, fact)
            ui.section(column, t("boards.rumours.route"), "whisper")
            draw_grapevine(ui, column, world, fact)
            self._words(ui, column, fact)
            unaware = [id for id, person in world.people.items() if fact.id not in person.beliefs]
            self._group(ui, column, "must_not", "lock", [id for id in unaware if id in fact.hidden_from])
            self._group(ui, column, "unaware", "question", [id for id in unaware if id not in fact.hidden_from])

    def _standing(self, ui: Ui, column: Box, fact: Fact) -> None:
        """What is at stake and how it stands, which the player knows before the office does."""
        if fact.stake is None:
            return
        world, chips = self.host.world, column.cut_top(16, 10)
        ui.chip(chips, t(f"boards.stake.{fact.stake}.name"), "accent", tip=t(f"boards.stake.{fact.stake}.leads_to"))
        truth = "true" if fact.true else "false"
        if fact.author:
            ui.chip(chips, t("boards.rumours.lie", name=short_name(world, fact.author)), "bad", icon="warning")
        if fact.settled is not None:
            ui.chip(chips, t(f"boards.rumours.proved.{truth}", when=when(fact.settled)), "good" if fact.true else "bad")
            return
        if not fact.author:
            ui.chip(chips, t(f"boards.plant.truth.{truth}"), "good" if fact.true else "bad")
        if stakes.is_live(world, fact):
            ui.chip(chips, t("boards.rumours.due", day=verdicts.last_day(fact)), icon="flag")

    def _telling(self, teller: str, tick: int) -> Record | None:
        if (teller, tick) not in self._tellings:
            search = Search(channels=("say", "whisper", "chat"), person=teller, day=clock.day_of(tick))
            lines = (line for _, line in self.host.running.log(search))
            then = (line for line in lines if (line["speaker"], line["tick"]) == (teller, tick))
            self._tellings[teller, tick] = next(then, None)
        return self._tellings[teller, tick]

    def _words(self, ui: Ui, column: Box, fact: Fact) -> None:
        world = self.host.world
        beliefs = beliefs_in(world, fact).values()
        moments = sorted({(belief.tick, belief.source) for belief in beliefs if belief.source})
        lines = [line for tick, teller in moments[-MOST_TELLINGS:] if (line := self._telling(teller, tick))]
        if lines:
            column.cut_top(8)
            ui.section(column, t("boards.rumours.words"), "chat")
        for line in lines:
            row = Box(column)
            ui.label(row.cut_left(96).cut_top(16), when(line["tick"]), "small", "dim")
            column.cut_top(ui.paragraph(row, quoted(world, line)), 4)

    def _group(self, ui: Ui, column: Box, title: str, icon: str, people: list[str]) -> None:
        if not people:
            return
        column.cut_top(8)
        ui.section(column, t(f"boards.rumours.{title}"), icon)
        for id, tile in tiles(column, people, WIDTH - 30, HEIGHT):
            if ui.visible(tile):
                ui.box(tile, theme.PAPER, FORBIDDEN.colour if title == "must_not" else "line")
                name_tag(ui, tile.inset(4), self.host.world.people[id].persona)
