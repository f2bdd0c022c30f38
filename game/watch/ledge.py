"""Along the foot of the map: the zoom, what time is doing, and what is on today."""

from pygame import Rect

from engine.sim.base import calendar, clock
from engine.sim.company import overtime
from engine.sim.company.occasions import overtime_tonight
from engine.sim.levers import standoff
from engine.sim.state.world import World
from engine.sim.story import seasons
from game import boards
from game.cast import label, narrate
from game.ui import Box, Colour, Ui, t, theme
from game.watch import cast, hand
from game.watch.viewing import Viewing

PHASE_SHOWS = 4.0  # seconds
FOR_THE_TIME = 170  # the width that is kept for the pill that says what time is doing
UNLIKELY, LIKELY = 0.35, 0.7  # chances that a lead gives way
_HEIGHT = 24


class Ledge:
    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self._phase, self._cups = viewing.world.phase, viewing.world.cups
        self._tick = viewing.world.tick
        self._phase_began = self._cup_came = -PHASE_SHOWS
        self.covered: list[Rect] = []  # for bubbles to keep clear of

    def update(self) -> None:
        v = self._viewing
        if v.world.phase != self._phase and not v.pace.errand:
            self._phase_began = v.now
            v.play("phase")
        if v.world.cups > self._cups:
            self._cup_came = v.now
        hand.announce(v, self._tick)
        self._phase, self._cups, self._tick = v.world.phase, v.world.cups, v.world.tick

    @property
    def announcing(self) -> bool:
        """Whether a new phase's name is still up."""
        return self._viewing.now < self._phase_began + PHASE_SHOWS

    def draw(self, ui: Ui, view: Box) -> None:
        row, self.covered = view.inset(8).cut_bottom(_HEIGHT), []
        self._zoom(ui, row)
        self._today(ui, row)
        self._time(ui, row, view.centerx)

    def _zoom(self, ui: Ui, row: Box) -> None:
        start = row.x
        ui.idle(row.cut_left(3 * _HEIGHT), "zoom", lambda trio: self._zoom_steps(ui, trio))
        row.cut_left(6)
        hand.ledge_buttons(ui, row, self._viewing)
        self.covered.append(Rect(start, row.y, row.x - start, row.h))

    def _zoom_steps(self, ui: Ui, trio: Box) -> None:
        if ui.button(trio.cut_left(_HEIGHT), icon="plus", tip=t("watch.zoom.in"), key="=", id="zoom.in", repeats=True):
            self._viewing.camera.zoom_by(1)
        if ui.button(
            trio.cut_left(_HEIGHT), icon="minus", tip=t("watch.zoom.out"), key="-", id="zoom.out", repeats=True
        ):
            self._viewing.camera.zoom_by(-1)
        if ui.button(trio, icon="home", tip=t("watch.zoom.all"), key="0", id="zoom.all"):
            self._viewing.camera.show_all()

    def _today(self, ui: Ui, row: Box) -> None:
        v = self._viewing
        world = v.world
        if overtime_tonight(world) and world.present():
            text = t("watch.today.overtime")
            self._pill(ui, pill := row.cut_right(_width(ui, text), 4), text, "moon", "bad")
            if pill.collidepoint(ui.mouse):
                ui.tip(pill, _way_out(world))
        if calendar.is_payday(world.day) and world.minute < clock.LUNCH:
            text = t("watch.today.payday")
            self._pill(ui, row.cut_right(_width(ui, text), 4), text, "smile", "good")
        if not seasons.days_left(world) and world.minute < seasons.GATHER:
            text = t("watch.today.finale", time=clock.hhmm(seasons.GATHER))
            self._pill(ui, pill := row.cut_right(_width(ui, text), 4), text, "flag", "accent")
            if ui.area(pill, "finale"):
                v.open(boards.SeasonBoard(v.host))
        midnight = world.day * clock.DAY
        coming = (fact for fact in world.facts.values() if fact.at and world.tick < fact.at < midnight)
        if (party := min(coming, key=lambda fact: fact.at or 0, default=None)) and party.at:
            text = t("watch.today.gathering", time=clock.hhmm(clock.minute_of(party.at)))
            self._pill(ui, pill := row.cut_right(_width(ui, text), 4), text, "star", "love")
            if ui.area(pill, "gathering", tip=narrate(world, party.what) if pill.collidepoint(ui.mouse) else ""):
                v.open(boards.RumourBoard(v.host, fact=party.id))
        if last := overtime.off_through(world):
            text = t("watch.today.no_overtime", day=last)
            if row.w >= _width(ui, text) + FOR_THE_TIME:  # it has lasted for days, so it gives way to the rest
                self._pill(ui, row.cut_right(_width(ui, text), 4), text, "moon", "good")

    def _time(self, ui: Ui, row: Box, middle: int) -> None:
        v, pace = self._viewing, self._viewing.pace
        if pace.errand == "skip":
            text, icon = t("watch.time.skipping"), "skip"
        elif pace.paused:
            text, icon = t("watch.time.paused"), "pause"
        elif pace.hurrying and not pace.held:
            text, icon = t("watch.time.empty"), "moon"
        elif self.announcing:
            text, icon = label("phase", self._phase), "clock"
            if v.now < self._cup_came + PHASE_SHOWS + 1:
                text, icon = t("watch.today.cup", phase=text), "cup"
        else:
            return
        pill = Box(middle - _width(ui, text) // 2, row.y, _width(ui, text), row.h).clamp(row)
        self._pill(ui, pill, text, icon, "accent")
        if (pace.paused or pace.errand) and ui.area(pill, "time"):
            pace.run(pace.speed)

    def _pill(self, ui: Ui, pill: Box, text: str, icon: str, colour: Colour) -> None:
        self.covered.append(pill)
        ui.box(pill, theme.INK, theme.PLUM.light)
        ui.label(pill, text, "bold", colour, "centre", icon=icon)


def _way_out(world: World) -> str:
    """How tonight's overtime can be called off, and how near that is."""
    if (lead := standoff.boss(world)) is None:
        return ""
    name, chance = cast.name(world, lead.id), standoff.chance(world, lead)
    refusers = ", ".join(cast.name(world, person.id) for person in overtime.refusers(world, lead))
    so_far = t("watch.overtime.refused", names=refusers) if refusers else t("watch.overtime.nobody")
    odds = "unlikely" if chance < UNLIKELY else "even" if chance < LIKELY else "likely"
    return " ".join((t("watch.overtime.how", name=name), so_far, t(f"watch.overtime.{odds}")))


def _width(ui: Ui, text: str) -> int:
    return ui.text_width(text, "bold") + 38
