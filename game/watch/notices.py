"""Over the top of the map: notices of big moments, the day's headlines, and trouble with saving."""

from pygame import Rect

from engine.chronicle.stories import read_in
from engine.sim.catalogue import event_icon
from engine.sim.levers.inputs import EditOffice
from engine.sim.story import seasons
from engine.store.log import Entry, Search
from game import boards
from game.boards.recap import headlines, own_doing
from game.menus.consent import Consent
from game.sprites import mark
from game.ui import Box, Ui, language, t, theme
from game.watch.hand import Prompts
from game.watch.hint import Hint
from game.watch.pace import is_big
from game.watch.story import Moment
from game.watch.viewing import Viewing

NOTICES = 2
NOTICE_LASTS, DIGEST_LASTS = 10.0, 40.0  # real seconds, not counting pauses
HEADLINES = 3
CARD = 300
_NOTICE_TEXT = 250


class Notices:
    def __init__(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self._hint, self._prompts = Hint(viewing), Prompts(viewing)
        self._moments: list[tuple[Moment, float]] = []
        self._digest: tuple[str, int, list[str], float] | None = None  # title key, day, headlines, until
        self._language = language()
        self._day = viewing.world.day
        # An office from before the question goes on as it was until the next morning. A new one is asked at once.
        self._asked_on = self._day if viewing.world.office.invent else 0
        self._season_shown = viewing.world.company.finales[-1:]
        self.covered: list[Rect] = []  # for bubbles to keep clear of
        viewing.listeners.append(self._hear)
        if viewing.running.resumed:
            days = (day for day in (self._day, self._day - 1) if day and headlines(viewing.running, day))
            self._sum_up("previously", next(days, 0))

    def update(self) -> None:
        v = self._viewing
        world, now = v.world, v.pace.motion
        emptied = world.phase == "evening" and not world.present()
        if world.day > self._day or (world.day == self._day and emptied):
            self._sum_up("evening", self._day)
            self._day += 1
        if world.office.turnover is None and world.day > self._asked_on and not v.pace.held:
            self._asked_on = world.day
            v.open(Consent(world.office, lambda office: v.running.session.do(EditOffice(office))))
        self._show_finale()
        self._moments = [(moment, until) for moment, until in self._moments if until > now]
        if self._digest and self._digest[3] < now:
            self._digest = None
        if self._language != language():
            self._translate()

    def _translate(self) -> None:
        self._language = language()
        log = read_in(self._viewing.running.log, language())
        self._moments = [
            (Moment.of(entry), until)
            for moment, until in self._moments
            for entry in log(Search(after=moment.number - 1, before=moment.number + 1))
        ]
        if self._digest:
            self._sum_up(*self._digest[:2])

    def _show_finale(self) -> None:
        """Once the news has been heard and taken in. It waits for the player to be done with any other screen."""
        v = self._viewing
        latest = v.world.company.finales[-1:]
        if latest == self._season_shown or (seasons.just_ended(v.world) and v.world.minute < seasons.OVER):
            return
        if len(v.host.app.screens) == 1 and not v.pace.staging:
            self._season_shown = latest
            v.open(boards.SeasonBoard(v.host, latest[0].season))

    def _hear(self, entries: list[Entry]) -> None:
        v = self._viewing
        if big := [(Moment.of(entry), v.pace.motion + NOTICE_LASTS) for entry in entries if is_big(entry.record)]:
            self._moments = [*self._moments, *big][-NOTICES:]
            if not v.pace.staging:
                v.play("notice")

    def _sum_up(self, title: str, day: int) -> None:
        if day:
            lines = list(headlines(self._viewing.running, day))[:HEADLINES] or [t("watch.digest.quiet")]
            lines += own_doing(self._viewing.running, day)
            self._digest = title, day, lines, self._viewing.pace.motion + DIGEST_LASTS

    def draw(self, ui: Ui, view: Box) -> None:
        room, self.covered = view.inset(8), []
        left, right = Box(room.x, room.y, CARD, room.h), Box(room.right - 350, room.y, 350, room.h)
        self._trouble(ui, left)
        self.covered += self._one_card(ui, left)
        for moment, _ in list(self._moments):
            self._notice(ui, right, moment)

    def _one_card(self, ui: Ui, column: Box) -> list[Rect]:
        """What soon passes comes before what will wait."""
        hint, prompts = self._hint, self._prompts
        hint.follow(ui)
        if hint.asked_for:
            return hint.draw(ui, column)
        return (
            self._draw_digest(ui, column)
            or prompts.news(ui, column)
            or hint.draw(ui, column)
            or prompts.plea(ui, column)
        )

    def _cut(self, column: Box, height: int) -> Box:
        self.covered.append(column.cut_top(height, 6))
        return Box(self.covered[-1])

    def _trouble(self, ui: Ui, column: Box) -> None:
        if trouble := self._viewing.running.trouble:
            text = trouble(language())
            card = self._cut(column, ui.text_height(text, CARD - 16) + 36)
            ui.block(card)
            ui.box(card, theme.RED.outline, theme.RED.light)
            card = card.inset(8)
            ui.label(card.cut_top(16, 4), t("watch.trouble"), "bold", "bad", icon="warning")
            ui.paragraph(card, text)

    def _draw_digest(self, ui: Ui, column: Box) -> list[Rect]:
        if not self._digest:
            return []
        title, day, lines, _ = self._digest
        heights = [ui.text_height(line, CARD - 28, max_lines=3) for line in lines]
        place = column.cut_top(sum(heights) + 3 * len(lines) + 66)
        ui.idle(place, (title, day), lambda place: self._digest_card(ui, place, title, day, lines, heights))
        return [place]

    def _digest_card(self, ui: Ui, place: Box, title: str, day: int, lines: list[str], heights: list[int]) -> None:
        v, card = self._viewing, ui.card(place)
        top = card.cut_top(20, 4)
        closed = ui.button(top.cut_right(20), icon="close", kind="flat", tip=t("ui.close"), id="digest.close")
        ui.label(
            top,
            t(f"watch.digest.{title}", day=day),
            "bold",
            "accent",
            icon="moon" if title == "evening" else "book",
        )
        for line, height in zip(lines, heights, strict=True):
            row = card.cut_top(height, 3)
            ui.fill(Rect(row.cut_left(12).move(2, 6).topleft, (4, 4)), theme.GOLD.shade)
            ui.paragraph(row, line)
        more = t("watch.digest.more")
        if ui.button(card.cut_bottom(24).cut_right(ui.button_width(more)), more, id="digest.more"):
            v.open(boards.Recap(v.host, day, v.explain))
            closed = True
        if closed:
            self._digest = None

    def _notice(self, ui: Ui, column: Box, moment: Moment) -> None:
        height = ui.text_height(moment.text, _NOTICE_TEXT, "bold", 4)
        card = self._cut(column, max(height, 26) + 16)
        width = min(_NOTICE_TEXT, ui.text_width(moment.text, "bold"))
        card.cut_left(card.w - width - 78)
        self.covered[-1] = Rect(card)
        ui.idle(card, moment, lambda card: self._notice_card(ui, card, moment, height))

    def _notice_card(self, ui: Ui, card: Box, moment: Moment, height: int) -> None:
        v = self._viewing
        touch = ui.area(card, "notice", tip=t("watch.notice"))
        ui.box(card, theme.PLUM.base if touch.hovered else theme.INK, theme.GOLD.base)
        ui.image(card.cut_left(44), mark(event_icon(moment.kind, moment.what) or "exclaim"), 2)
        spot = card.cut_right(30, 4).centred(20, 20)
        closed = ui.button(spot, icon="close", kind="flat", tip=t("ui.close"), id="notice.close")
        ui.paragraph(card.centred(card.w, height), moment.text, "bold", theme.GOLD.light)
        if touch:
            v.read("all", moment.number)
            if moment.people:
                v.visit(moment.people[0])
        if touch or closed:
            self._moments = [pair for pair in self._moments if pair[0] is not moment]
