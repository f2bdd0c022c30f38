"""Chooses which big moments are staged, and keeps the office from running ahead of the one that is."""

from engine.sim.state.scene import Scene
from engine.sim.state.sitting import Question
from engine.sim.state.world import World
from engine.sim.talk import spoken_to
from engine.store.log import Entry, Record
from game.ui import Box, Ui, t, theme
from game.watch.moments import spotting
from game.watch.moments.playback import Playback
from game.watch.moments.stagings import LIFE_CHANGING, STAGINGS
from game.watch.moments.theatre import Theatre
from game.watch.viewing import Viewing


def _talk_of_player(world: World) -> Scene | None:
    """Face to face, with whoever the player is."""
    seated = world.hand.seated
    talks = (scene for scene in world.scenes.values() if scene.channel != "chat" and len(scene.cast) > 1)
    return next((scene for scene in talks if seated in scene.cast), None) if seated else None


class Director:
    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self.playback: Playback | None = None
        self._live: spotting.Live | None = None
        self._theatre: Theatre | None = None
        self._best = 0, 0  # a day, and the highest rank that was staged on it
        self._rests_until: dict[str, float] = {}
        self._asked: Question | None = None  # of the player, whose answer may yet make a big moment of it
        self._since_asked: list[Record] = []
        viewing.pace.each_tick = self._hear

    def update(self, dt: float) -> None:
        v, playback = self._viewing, self.playback
        if playback is None:
            return
        if playback.over or v.pace.errand or not v.host.settings.big_moments:
            self._end()
            return
        if self._live:
            self._live.translate(v.world)
        if sound := playback.advance(dt, paused=v.pace.paused or v.pace.held or len(v.host.app.screens) > 1):
            v.play(sound)
        v.pace.waiting = not playback.wants_more
        v.pace.prompted = playback.wants_more and playback.hurried

    def draw(self, ui: Ui, view: Box) -> None:
        v, playback = self._viewing, self.playback
        if not playback or not self._theatre:
            return
        if ui.area(view, "moment", repeats=True) or ui.key("enter"):
            playback.hurry()
        bar = self._theatre.draw(ui, view, playback).inset(0, 3)
        with ui.clip(view):
            skip, off = t("moment.skip"), t("moment.off")
            if ui.button(bar.cut_right(ui.button_width(skip, "skip"), 6), skip, icon="skip", key="escape", id="cut"):
                playback.closing = 1
            if ui.button(bar.cut_right(ui.button_width(off)), off, kind="flat", tip=t("moment.off_tip"), id="cut.all"):
                v.host.change(big_moments=False)
                ui.toast(t("moment.turned_off"))
            if v.pace.paused:
                self._paused(ui, bar, view.centerx)

    def _paused(self, ui: Ui, bar: Box, middle: int) -> None:
        text, pace = t("watch.time.paused"), self._viewing.pace
        pill = Box(0, bar.y, ui.text_width(text, "bold") + 38, bar.h).move_to(centerx=middle).clamp(bar)
        ui.box(pill, theme.INK, theme.PLUM.light)
        ui.label(pill, text, "bold", "accent", "centre", icon="pause")
        if ui.area(pill, "time"):
            pace.run(pace.speed)

    def _hear(self, entries: list[Entry]) -> None:
        v, records = self._viewing, [entry.record for entry in entries]
        question = spoken_to.waiting(v.world)
        self._keep(question, records)
        if question:
            self._end()  # The player has a part in it, and needs the map to answer.
        elif self._live and _talk_of_player(v.world) and v.world.hand.seated not in self._live.moment.shots[-1].cast:
            self._end()  # Their own talk would pass unseen behind it.
        elif self._live and not all(screen.overlay for screen in v.host.app.screens[1:]):
            self._end()  # Nobody can read it, and the office must not wait for that.
        elif self._live and not self._live.moment.complete:
            self._live.hear(v.world, records)
            v.pace.waiting = bool(self.playback and not self.playback.wants_more)
        elif not self._live and self._is_watched() and not self._stage_answer():
            cues = [*filter(None, (spotting.cue_in(v.world, r) for r in records)), *spotting.farewells(v.world)]
            if cue := next(filter(self._is_due, cues), None):
                self.begin(cue, records)

    def _keep(self, question: Question | None, records: list[Record]) -> None:
        if question and question != self._asked:
            self._asked, self._since_asked = question, []
        if self._asked and self._asked.scene not in self._viewing.world.scenes:
            self._asked = None
        if self._asked:
            self._since_asked += records

    def _stage_answer(self) -> bool:
        """Once the answer is settled, the talk is staged from its opening like anyone else's."""
        if self._asked is None:
            return False
        scene = self._viewing.world.scenes[self._asked.scene]
        if scene.stage == "scripting":
            return False  # A staging hurries the clock, which would leave a model no time to write.
        cue, self._asked = spotting.of_exchange(scene, self._asked.opening), None
        if cue is None or scene.channel == "chat" or not self._is_due(cue):
            return False
        told = scene.played > cue.turns_at  # and then the opening would be shown with the outcome's faces
        self.begin(cue, [r for r in self._since_asked if not (told and r.get("step") == "open")])
        return True

    def _is_watched(self) -> bool:
        v = self._viewing
        undisturbed = len(v.host.app.screens) == 1 and v.host.app.visible and not v.host.app.ui.typing
        return v.host.settings.big_moments and undisturbed and v.pace.errand != "turn"

    def _is_due(self, cue: spotting.Cue) -> bool:
        v, staging = self._viewing, cue.shot.staging
        if (talk := _talk_of_player(v.world)) and talk is not cue.scene:
            return False
        rank = STAGINGS[staging].rank
        stands_out = rank == LIFE_CHANGING or (v.world.day, rank) > self._best
        return stands_out and v.now >= self._rests_until.get(staging, 0)

    def begin(self, cue: spotting.Cue, records: list[Record]) -> None:
        """`records` are those since it began."""
        v, staging = self._viewing, cue.shot.staging
        live = spotting.Live(v.world, cue)
        live.hear(v.world, records)
        if not live.moment.shots:
            return
        self._best = max(self._best, (v.world.day, STAGINGS[staging].rank))
        self._rests_until[staging] = v.now + 60 * STAGINGS[staging].rests
        self._live, self.playback = live, Playback(live.moment)
        self._theatre = Theatre(v.stage, v.world.layout, v.camera)
        v.pace.cancel()
        v.pace.waiting = v.pace.staging = True

    def _end(self) -> None:
        v = self._viewing
        self._live = self.playback = self._theatre = None
        v.pace.waiting = v.pace.staging = v.pace.prompted = False
