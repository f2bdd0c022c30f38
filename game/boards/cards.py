"""Today's hand of incidents, of which the player may start one."""

from collections.abc import Callable

from engine.sim.levers import cards
from engine.sim.levers.inputs import StartIncident
from engine.sim.state.incident import Tone
from game.boards.moving import MoveDialog
from game.cast import BIG_FACE, face, narrate, nothing_yet
from game.host import Host
from game.ui import Box, Colour, Ui, language, t, theme

TONES: dict[Tone, tuple[Colour, str]] = {
    "funny": ("good", "happy"),
    "tender": ("love", "shy"),
    "tense": ("warn", "tired"),
    "painful": ("bad", "sad"),
}


class CardsDialog(MoveDialog):
    def __init__(self, host: Host, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(host, then)
        self.hand: list[cards.Card] = []
        self._dealt_at: int | None = None
        self.chosen: str | None = None

    def draw(self, ui: Ui) -> None:
        world = self.host.world
        bar = cards.spent(world)
        if self._dealt_at != world.tick:
            self._dealt_at, self.hand = world.tick, [] if bar else cards.hand(world)
        body, closed = ui.dialog(t("hand.cards.title"), 760, 340, icon="dice")
        ui.write(body, t("hand.cards.about"), colour="dim", gap=10)
        foot = body.cut_bottom(28, 10)
        if not self.hand:
            nothing_yet(ui, body, "dice", bar(language()) if bar else t("hand.cards.none"))
        for card, place in zip(self.hand, body.columns(cards.HAND, 10), strict=False):
            self._card(ui, place, card)
        dealt = any(card.incident.id == self.chosen for card in self.hand)
        self.foot(ui, foot, t("hand.cards.do"), "dice", StartIncident(self.chosen) if self.chosen and dealt else None)
        if closed:
            self.close()

    def _card(self, ui: Ui, place: Box, card: cards.Card) -> None:
        world, incident = self.host.world, card.incident
        colour, mood = TONES[incident.tone]
        ui.box(place, theme.WHITE, "line")
        if ui.item(place, f"card.{incident.id}", selected=incident.id == self.chosen):
            self.chosen = incident.id
        room = place.inset(12)
        top = room.cut_top(18, 12)
        ui.chip(top, t(f"hand.cards.{incident.tone}"), colour)
        ui.label(top, t("hand.cards.days", days=incident.days), "small", "dim", "right")
        face(ui, room.cut_top(BIG_FACE, 12).centred(BIG_FACE, BIG_FACE), world.people[card.concerned].persona, mood)
        ui.paragraph(room, narrate(world, card.question), "bold", align="centre")
