"""While the player is one of the staff: a bar beside the map, what they are asked, and what a click on the map does."""

from collections.abc import Mapping

from pygame import Rect, Vector2

from engine.sim.base.text import MAX_IDEA
from engine.sim.levers.inputs import LeaveSeat, Respond, Walk
from engine.sim.state.sitting import Question, Sitting
from engine.sim.state.world import World
from engine.sim.talk import spoken_to
from game import boards
from game.cast import label, tiles
from game.maps import Scenery
from game.ui import ROW, Box, Ui, t
from game.watch import cast, tags
from game.watch.viewing import Viewing

WIDTH, BAR = 520, 76
ANSWERS_IN_A_ROW = 3
TYPING_PAUSE = 8.0  # seconds without a key, after which the office goes on
_LEDGE = 30  # kept clear below
_AROUND = 40  # and round the player, for whoever is speaking to them


def click(ui: Ui, v: Viewing, who: str | None) -> None:
    """On someone, or else on the floor."""
    if who == v.world.hand.seated:
        v.select(who)
    elif who:
        v.open(boards.TalkDialog(v.host, who))
    else:
        x, y = (Vector2(ui.real_mouse) - v.camera.origin) / v.camera.scale // Scenery.tile_size
        v.running.session.do(Walk(int(x), int(y)))
        v.play("click")


class SeatBar:
    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self._words = ""
        self._question: Question | None = None  # that the words are for
        self._player_at: Rect | None = None
        self.covered: list[Rect] = []  # for bubbles to keep clear of

    def draw_bar(self, ui: Ui, side: Box) -> None:
        """Cuts `side`. Anywhere on the map, it would hide somebody's desk."""
        v, world = self._viewing, self._viewing.world
        if (seat := world.hand.seat) is None:
            return
        room = ui.panel(side.cut_bottom(BAR), 6)
        row, leave, speak = room.cut_bottom(ROW, 4), t("seat.leave"), t("seat.speak")
        cast.face(ui, face := room.cut_left(32, 8).centred(32, 32), world, seat.who)
        if ui.area(face, "seat.find", tip=t("watch.card.find")):
            v.visit(seat.who)
        ui.label(room.cut_top(18), t("seat.you", name=cast.name(world, seat.who)), "bold", tags.YOU)
        ui.label(room, _status(world, seat), "small", "dim")
        talks, leaves = row.columns(2, 3)
        is_in = world.people[seat.who].tile is not None
        if ui.button(talks, speak, icon="chat", kind="primary", enabled=is_in, id="seat.talk"):
            v.open(boards.TalkDialog(v.host))
        if ui.button(leaves, leave, id="seat.leave"):
            v.running.session.do(LeaveSeat())

    def draw_question(self, ui: Ui, view: Box, places: Mapping[str, Rect]) -> None:
        """At the foot of the map, or above the player if that is where they are."""
        world, self.covered = self._viewing.world, []
        seat, column = world.hand.seat, view.inset(8).centred(WIDTH, view.h - 16)
        column.cut_bottom(_LEDGE)
        if (question := spoken_to.waiting(world)) != self._question:
            self._question, self._words = question, ""
            self._player_at = places.get(world.hand.seated or "")  # once, so that the answers keep still
            if question:
                self._viewing.play("notice")
        if seat and question:
            self._ask(ui, column, seat, question)

    def _ask(self, ui: Ui, column: Box, seat: Sitting, question: Question) -> None:
        v, world = self._viewing, self._viewing.world
        scene, types = world.scenes[question.scene], v.running.session.mind is not None
        opening, said = scene.beats[question.opening], scene.lines[question.opening].text
        speech = max(34, 18 + ui.text_height(said, WIDTH - 58))
        rows = -(-len(question.outcomes) // ANSWERS_IN_A_ROW) + types
        place = Box(column).cut_bottom(speech + rows * (ROW + 4) + 32)
        if self._player_at and place.colliderect(near := self._player_at.inflate(2 * _AROUND, 2 * _AROUND)):
            place.top = max(column.top, near.top - place.h)
        self.covered.append(Rect(place))
        card = ui.card(place)
        top = card.cut_top(speech, 6)
        cast.face(ui, top.cut_left(32, 10).cut_top(32), world, opening.cue.speaker)
        title = f"{cast.name(world, opening.cue.speaker)} · {label('act', opening.move.act)}"
        ui.label(top.cut_top(18), title, "bold", "accent")
        ui.paragraph(top, said)
        left = (question.until - world.tick) / max(1, question.until - question.since)
        ui.bar(card.cut_bottom(6), left, tip=t("seat.answer.time", name=cast.name(world, seat.who)))
        chosen = self._type(ui, card.cut_top(ROW, 4), question) if types else None
        for outcome, cell in tiles(
            card, question.outcomes, card.w // min(ANSWERS_IN_A_ROW, len(question.outcomes)) - 4, ROW
        ):
            if ui.button(cell, label("outcome", outcome), id=f"answer.{outcome}"):
                chosen = outcome
        if chosen:
            v.typing_until = 0.0
            v.running.session.do(Respond(chosen, self._words))

    def _type(self, ui: Ui, row: Box, question: Question) -> str | None:
        """Enter gives the answer, if there is only one."""
        v = self._viewing
        words = ui.field(row, self._words, id="seat.words", placeholder=t("seat.answer.own"), limit=MAX_IDEA)
        if words != self._words:
            self._words, v.typing_until = words, v.now + TYPING_PAUSE
        return question.outcomes[0] if ui.submitted("seat.words") and len(question.outcomes) == 1 else None


def _status(world: World, seat: Sitting) -> str:
    person = world.people[seat.who]
    if person.tile is None:
        return t("seat.status.away")
    if person.scene:
        return t("seat.status.talking")
    if seat.errand:
        return t("seat.status.waiting", name=cast.name(world, seat.errand.move.target))
    return t("seat.status.steering" if world.hand.steered(world.tick) else "seat.status.alone")
