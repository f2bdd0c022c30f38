"""The story so far: a day in review with the questions that it leaves open, and the pages of the chronicle."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from engine.chronicle.ripples import hand_in_story, spreading
from engine.chronicle.stories import Story, exchanges_in, kept, overheard, quote_for, read_in, stories_of
from engine.sim.base import clock
from engine.speech.dates import date_name, weekday_name
from engine.store.log import Record, Search
from game.boards.again import clip_buttons, day_button
from game.boards.chronicle import PAGES, MovesPage, Page
from game.boards.chronicle.moves import move_in_words
from game.boards.clippings import overheard_cards, story_card
from game.boards.graph import RelationshipGraph
from game.boards.prospects import Question, open_questions, open_threads
from game.boards.rumours import RumourBoard
from game.cast import WIDE, counted, label, nothing_yet, short_name
from game.host import Host
from game.running import Running
from game.ui import ICON, ROW, Box, Screen, Ui, language, t

DAY = "day"  # the tab
TAB, SIDE = 165, 330  # widths
HEADLINES = 3
MOST_STORIES = 8
MOST_OVERHEARD = 4
MOST_QUESTIONS = 3  # beside the threads
REFRESH = 30 * clock.MINUTE
CHANNELS = {"say": "chat", "whisper": "whisper", "chat": "phone", "thought": "thought"}


def headlines(running: Running, day: int) -> list[str]:
    """The day's most dramatic moments, a sentence each."""
    return [story.lead["text"] for story in stories_of(read_in(running.log, language()), day)[:HEADLINES]]


def own_doing(running: Running, day: int) -> list[str]:
    """A sentence, if any of the day's stories came of the player's moves."""
    stories = stories_of(running.log, day)[:MOST_STORIES]
    ripples = spreading(running.log, day) if stories else []
    number = sum(hand_in_story(story, ripples) is not None for story in stories)
    return [counted("chronicle.moves.own_doing", number)] if number else []


class Recap(Screen):
    overlay = holds_time = True

    def __init__(
        self,
        host: Host,
        day: int | None = None,
        explain: Callable[[int], None] | None = None,
        *,
        catch_up: bool = False,
    ) -> None:
        """`explain` shows why a line was said, given its number in the log.

        With `catch_up`, a day that has little to tell yet gives way to the weeks before it.
        """
        self._explain = explain
        self.host, self.day = host, day or host.world.day
        self._log = kept(read_in(host.running.log, language()))
        self._pages: dict[str, Page] = {}
        self.tab = DAY
        self._read()
        if catch_up and self.day > 1 and len(self._stories) < HEADLINES:
            self.turn_to("weeks")

    def turn_to(self, tab: str, move: Record | None = None) -> None:
        self.tab = tab
        if tab != DAY:
            page = self._pages.get(tab) or self._pages.setdefault(tab, PAGES[tab](self.host, self._open_day))
            if move and isinstance(page, MovesPage):
                page.choose(move)
        self._read()

    def _open_day(self, day: int) -> None:
        self.day = day
        self.turn_to(DAY)

    def _read(self) -> None:
        if self.tab == DAY:
            self._read_day()
        else:
            self._pages[self.tab].read()
        self._threads = open_threads(self.host.world)
        self._questions = open_questions(self.host.world)[:MOST_QUESTIONS]
        self._read_at = self.host.world.tick

    def _read_day(self) -> None:
        log = self._log
        lines: list[Record] = [line | {"number": number} for number, line in log(Search(types=("line",), day=self.day))]
        exchanges = exchanges_in(lines)
        self._stories = [(story, quote_for(story, exchanges)) for story in stories_of(log, self.day)[:MOST_STORIES]]
        ripples = spreading(log, self.day) if self._stories else []
        self._hands = {story.events[0].number: hand_in_story(story, ripples) for story, _ in self._stories}
        quotes = [quote for _, quote in self._stories]
        self._overheard = [each for each in overheard(exchanges) if each not in quotes][:MOST_OVERHEARD]
        self._spoken = Counter(line["channel"] for line in lines)
        self._talkers = Counter(line["speaker"] for line in lines if line["channel"] != "thought")

    def update(self, dt: float) -> None:
        if self.host.world.tick - self._read_at >= REFRESH:
            self._read()

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("boards.recap.title"), *WIDE, icon="book", pad=12)
        ui.idle(body.cut_top(ROW + 2, 6), (self.tab, self.host.world.day), lambda row: self._tabs(ui, row))
        if self.tab == DAY:
            self._draw_day(ui, body)
        else:
            if self.tab == "weeks":  # It stands in for a day that has only just begun.
                self._open_questions(ui, body.cut_right(SIDE, 12))
            self._pages[self.tab].draw(ui, body)
        if closed:
            self.close()

    def _tabs(self, ui: Ui, row: Box) -> None:
        """The chronicle waits until there is a past."""
        names = [DAY, *(name for name, page in PAGES.items() if self.host.world.day > 1 or page is MovesPage)]
        icons = {DAY: "book"} | {name: page.icon for name, page in PAGES.items()}
        titles = {name: t(f"chronicle.{name}.tab") for name in names}
        tab = ui.tabs(row.cut_left(min(row.w, TAB * len(names))), titles, self.tab, icons=icons, id="chronicle")
        if tab != self.tab:
            self.turn_to(tab)

    def _draw_day(self, ui: Ui, body: Box) -> None:
        side = body.cut_right(SIDE, 12)
        self._days(ui, body.cut_top(34, 8))
        if not (self._stories or self._overheard):
            quiet = "early" if self.day == self.host.world.day else "quiet"
            nothing_yet(ui, body, "moon", t(f"boards.recap.{quiet}"))
        with ui.scroll(body, f"day.{self.day}") as column:
            for place, (story, quote) in enumerate(self._stories):
                story_card(
                    ui, column, self.host.world, story, quote, partial(self._story_buttons, story), top=place == 0
                )
            if self._overheard:
                column.cut_top(4)
                ui.section(column, t("boards.recap.overheard"), "whisper")
                overheard_cards(ui, column, self.host.world, self._overheard, self._quote_buttons)
        self._tally(ui, side.cut_bottom(24 + 18 * len(CHANNELS) + 18, 6))
        self._open_questions(ui, side)

    def _open_questions(self, ui: Ui, side: Box) -> None:
        ui.idle(side, (*self._threads, *self._questions), lambda side: self._list_questions(ui, side))

    def _list_questions(self, ui: Ui, side: Box) -> None:
        ui.section(side, t("boards.recap.open"), "question")
        with ui.scroll(side, "questions") as column:
            for number, question in enumerate(self._threads):
                with ui.scope(number):
                    self._question(ui, column, question)
            if self._threads and self._questions:
                column.cut_top(6)
                ui.section(column, t("boards.recap.brewing"), "whisper")
            for question in self._questions:
                self._question(ui, column, question)

    def _story_buttons(self, story: Story, ui: Ui, row: Box, quote: list[Record]) -> None:
        clip_buttons(ui, row, self.host, story.lead)
        self._ask_why(ui, row, quote)
        if hand := self._hands.get(story.events[0].number):
            ripple, began = hand
            title = t("chronicle.moves.began" if began else "chronicle.moves.hand")
            place = row.cut_right(ui.button_width(title, MovesPage.icon) + 4).inflate(-4, 4)
            tip = t("chronicle.moves.trace", move=move_in_words(self.host.world, ripple.move.record))
            if ui.button(place, title, icon=MovesPage.icon, kind="primary", tip=tip, id="recap.hand"):
                self.turn_to(MovesPage.name, ripple.move.record)

    def _quote_buttons(self, ui: Ui, row: Box, quote: list[Record]) -> None:
        clip_buttons(ui, row, self.host, quote[0])
        self._ask_why(ui, row, quote)

    def _ask_why(self, ui: Ui, row: Box, quote: list[Record]) -> None:
        if not (quote and self._explain):
            return
        title = t("boards.recap.why")
        place = row.cut_right(ui.button_width(title)).inflate(0, 4)
        if ui.button(place, title, tip=t("boards.recap.why_tip"), id="recap.why"):
            self._explain(quote[0]["number"])
            self.close()

    def _days(self, ui: Ui, row: Box) -> None:
        today, day = self.host.world.day, self.day
        tools = row.cut_right(210, 8).inset(0, 3)
        day_button(ui, row, self.host, day)
        earlier, later = tools.cut_left(28, 4), tools.cut_right(28, 4)
        day -= ui.button(earlier, icon="left", enabled=day > 1, tip=t("boards.recap.earlier"), key="left", repeats=True)
        days = {number: t("boards.day", day=number) for number in range(today, 0, -1)}
        day = ui.dropdown(tools, days, day, id="day")
        day += ui.button(
            later, icon="right", enabled=day < today, tip=t("boards.recap.later"), key="right", repeats=True
        )
        title = t("boards.recap.today" if self.day == today else "boards.recap.day", day=self.day)
        ui.label(row.cut_left(ui.text_width(title, "title"), 12), title, "title")
        date = date_name(self.day, language())
        if ui.text_width(date) > row.w:
            date = weekday_name(self.day, language())
        ui.label(row, date, colour="dim")
        if day != self.day:
            self._open_day(day)

    def _tally(self, ui: Ui, room: Box) -> None:
        ui.section(room, t("boards.recap.tally", day=self.day), "chart")
        most = max(self._spoken.values(), default=1)
        for channel, icon in CHANNELS.items():
            row = room.cut_top(18)
            ui.label(row.cut_left(110), label("channel", channel), icon=icon)
            ui.label(row.cut_right(44), str(self._spoken[channel]), "bold", align="right")
            ui.bar(row.inset(0, 4), self._spoken[channel] / most, "info")
        for id, _ in self._talkers.most_common(1):
            ui.label(
                room,
                t("boards.recap.talker", name=short_name(self.host.world, id)),
                colour="dim",
                icon="star",
            )

    def _question(self, ui: Ui, column: Box, question: Question) -> None:
        width = column.w - ICON - 24
        detail = ui.text_height(question.detail, width, "small") + 2 if question.detail else 0
        row = column.cut_top(ui.text_height(question.text, width) + detail + 16, 2)
        if question.fact and ui.item(row, f"open.{question.fact}", tip=t("boards.recap.trace")):
            self.app.push(RumourBoard(self.host, question.fact))
        if question.person and ui.item(row, f"open.{question.person}", tip=t("boards.recap.bonds")):
            self.app.push(RelationshipGraph(self.host, question.person))
        ui.rule(Box(row.x, row.bottom, row.w, 2))
        row = row.inset(8)
        ui.icon(row.cut_left(ICON, 8).cut_top(16), question.icon, "accent")
        ui.write(row, question.text, gap=2)
        if question.detail:
            ui.paragraph(row, question.detail, "small", "dim")
