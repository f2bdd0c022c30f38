"""In a seat: what to do with a colleague, from that person's legal moves."""

from engine.sim.acts import ACTS
from engine.sim.base.text import MAX_IDEA
from engine.sim.company import work
from engine.sim.levers.inputs import Approach
from engine.sim.levers.seat.talking import legal_moves
from engine.sim.state.person import Person
from engine.sim.state.scene import Move
from engine.sim.talk import agenda, openings
from game.boards.moving import MoveDialog
from game.boards.picking import pick_person
from game.cast import label, narrate, nothing_yet, short_name, tiles
from game.host import Host
from game.ui import ROW, Box, Ui, language, t

# By an act's tone, but for those that are said to everyone.
ICONS = {"light": "smile", "tender": "heart", "work": "board", "tense": "bolt", "news": "whisper", "everyone": "people"}


def _group(move: Move) -> str:
    act = ACTS[move.act]
    return "everyone" if act.crowd else act.tone


class TalkDialog(MoveDialog):
    def __init__(self, host: Host, target: str | None = None) -> None:
        super().__init__(host)
        self.target = self._first = target
        self.move: Move | None = None
        self.words = ""
        self._moves: dict[str, list[Move]] = {}  # by colleague

    def draw(self, ui: Ui) -> None:
        world = self.host.world
        if world.hand.seat is None:
            self.close()
            return
        me = world.people[world.hand.seat.who]
        named = self.target in world.people and short_name(world, self.target or "")
        body, closed = ui.dialog(
            t("seat.talk.title", name=named) if named else t("seat.talk.anyone"), 800, 640, icon="chat"
        )
        foot, typed = body.cut_bottom(28, 8), body.cut_bottom(ROW, 8)
        others = sorted((p for p in world.present() if p is not me), key=lambda p: p.id != self._first)
        target = pick_person(ui, body.cut_left(170, 12), others, self.target, lambda other: self._note(me, other))
        if target != self.target:
            self.target, self.move = target, None
        if target and target not in self._moves:
            self._moves[target] = [m for m in legal_moves(world, me, world.people[target]) if not ACTS[m.act].own_topic]
        if moves := self._moves.get(target or ""):
            self._list(ui, body, moves)
        else:
            nothing_yet(ui, body, "chat", t("seat.talk.nothing" if target else "seat.talk.pick"))
        if self.host.running.session.mind:
            self.words = ui.field(typed, self.words, id="words", placeholder=t("seat.talk.own"), limit=MAX_IDEA)
        else:
            ui.label(typed, t("seat.talk.no_model"), "small", "dim", icon="robot")
        if (approach := self._approach()) and ui.submitted("words"):
            self.make(approach)
        else:
            self.foot(ui, foot, t("seat.talk.go"), "chat", approach)
        if closed:
            self.close()

    def _approach(self) -> Approach | None:
        """Words with no move picked are just something to talk about."""
        if self.move:
            return Approach(self.move.act, self.move.target, self.move.fact or "", self.words)
        return (
            Approach(agenda.OWN_TOPIC.id, self.target, words=self.words) if self.target and self.words.strip() else None
        )

    def _note(self, me: Person, other: Person) -> str:
        world = self.host.world
        if not (openings.available(world, other) and openings.within_reach(world, me, other)):
            return t("seat.talk.busy")
        return label("state", me.bonds[other.id].state)

    def _list(self, ui: Ui, room: Box, moves: list[Move]) -> None:
        with ui.scope(self.target), ui.scroll(room, "moves") as column:
            for group, icon in ICONS.items():
                if not (theirs := [move for move in moves if _group(move) == group]):
                    continue
                ui.section(column, t(f"seat.talk.{group}"), icon)
                for move, cell in tiles(column, [move for move in theirs if not self._subject(move)], 135, ROW + 2, 3):
                    self._offer(ui, cell, move)
                for move in filter(self._subject, theirs):
                    subject, width = self._subject(move), column.w - 150
                    row = column.cut_top(max(ROW + 2, ui.text_height(subject, width, "small")), 3)
                    self._offer(ui, row.cut_left(140, 10).cut_top(ROW + 2), move)
                    ui.paragraph(row.centred(row.w, ui.text_height(subject, width, "small")), subject, "small", "dim")
                column.cut_top(6)

    def _subject(self, move: Move) -> str:
        world = self.host.world
        if move.story:
            return narrate(world, move.story)
        task = work.task_by_id(world, move.task)
        return task.name(language()) if task else short_name(world, move.other) if move.other else ""

    def _offer(self, ui: Ui, cell: Box, move: Move) -> None:
        id = f"move.{move.act}" + f".{move.fact}" * bool(move.fact)
        if ui.button(cell, label("act", move.act), on=move is self.move, id=id):
            self.move = None if move is self.move else move
