"""A day in review: its stories from the log, and the questions that the office leaves open."""

from engine.sim import clock
from engine.store.log import Record
from game.boards.cast import FACE, WIDE, face, nothing_yet, short_name
from game.boards.graph import RelationshipGraph
from game.boards.prospects import Question, open_questions
from game.boards.rumours import RumourBoard
from game.boards.stories import Story, quote_for, stories_of
from game.host import Host
from game.running import Running
from game.ui import ICON, Box, Colour, Screen, Ui, t, theme

HEADLINES = 3
MOST_STORIES = 8
MOST_QUESTIONS = 8
REFRESH = 10 * clock.MINUTE
# The heading, its icon and its colour, by the topic of a story's main event.
TOPICS: dict[str, tuple[str, Colour]] = {
    "romance": ("heart", "love"),
    "conflict": ("bolt", "bad"),
    "gossip": ("whisper", "info"),
    "work": ("board", "warn"),
    "coffee": ("cup", "warn"),
    "social": ("people", "good"),
}
MOODS = {
    "romance": "shy", "conflict": "angry", "social": "happy", "coffee": "happy", "made_up": "happy",
    "apologised": "sad", "rejected": "sad", "broke_up": "sad", "flopped": "sad", "stood_up": "sad",
    "near_limit": "tired", "overtime": "tired", "jealous": "angry", "project_succeeded": "happy",
}  # fmt: skip


def headlines(running: Running, day: int) -> list[str]:
    """The day's most dramatic moments, a sentence each."""
    return [story.lead["text"] for story in stories_of(running, day)[:HEADLINES]]


class Recap(Screen):
    overlay = True

    def __init__(self, host: Host, day: int | None = None) -> None:
        self.host, self.day = host, day or host.world.day
        self._read()

    def _read(self) -> None:
        running = self.host.running
        stories = stories_of(running, self.day)[:MOST_STORIES]
        self._stories = [(story, quote_for(running, story)) for story in stories]
        self._questions = open_questions(self.host.world)[:MOST_QUESTIONS]
        self._read_at = self.host.world.tick

    def update(self, dt: float) -> None:
        if self.host.world.tick - self._read_at >= REFRESH:
            self._read()

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("boards.recap.title"), *WIDE, icon="book", pad=12)
        side = body.cut_right(330, 12)
        self._days(ui, body.cut_top(34, 8))
        if not self._stories:
            quiet = "early" if self.day == self.host.world.day else "quiet"
            nothing_yet(ui, body, "moon", t(f"boards.recap.{quiet}"))
        with ui.scroll(body, f"day.{self.day}") as column:
            for place, (story, quote) in enumerate(self._stories):
                self._story(ui, column, story, quote, top=place == 0)
        ui.section(side, t("boards.recap.open"), "question")
        with ui.scroll(side, "questions") as column:
            for question in self._questions:
                self._question(ui, column, question)
        if closed:
            self.close()

    def _days(self, ui: Ui, row: Box) -> None:
        today, day = self.host.world.day, self.day
        tools = row.cut_right(210).inset(0, 3)
        earlier, later = tools.cut_left(28, 4), tools.cut_right(28, 4)
        day -= ui.button(earlier, icon="left", enabled=day > 1, tip=t("boards.recap.earlier"), key="left")
        days = {number: t("boards.day", day=number) for number in range(today, 0, -1)}
        day = ui.dropdown(tools, days, day, id="day")
        day += ui.button(later, icon="right", enabled=day < today, tip=t("boards.recap.later"), key="right")
        ui.label(
            row, t("boards.recap.today" if self.day == today else "boards.recap.day", day=self.day), "title"
        )
        if day != self.day:
            self.day = day
            self._read()

    def _story(self, ui: Ui, column: Box, story: Story, quote: list[Record], top: bool) -> None:
        world, size = self.host.world, 68 if top else FACE
        width = column.w - 24 - 2 * 68 - 16
        others = sorted(story.events[1:])
        said = [f"{short_name(world, line['speaker'])}: “{line['text']}”" for line in quote]
        height = 20 + ui.text_height(story.lead["text"], width, "heading" if top else "bold") + 4
        height += sum(ui.text_height(line, width - 12) + 2 for line in said) + 6 * bool(said)
        height += sum(ui.text_height(event["text"], width - 44) + 2 for _, event in others)
        room = ui.card(column.cut_top(max(height, size) + 20, 6), 10, theme.WHITE).inset(2, 0)
        faces = room.cut_left(2 * 68 + 4, 12).cut_top(size)
        people = [world.people[id].persona for id in story.people if id in world.people]
        faces = faces.centred(len(people) * (size + 4) - 4, size) if people else faces
        for persona in people:
            mood = MOODS.get(story.lead["what"], MOODS.get(story.topic, "neutral"))
            face(ui, faces.cut_left(size, 4), persona, mood)
        topic = story.topic if story.topic in TOPICS else "social"
        icon, colour = TOPICS[topic]
        if not people:
            ui.icon(faces, icon, colour, 3 if top else 2)
        chips = room.cut_top(16, 4)
        ui.chip(chips, t(f"boards.recap.topic.{topic}"), colour, icon=icon)
        ui.label(chips, story.lead["time"], "small", "dim")
        ui.write(room, story.lead["text"], "heading" if top else "bold")
        margin = Box(room.x, room.y, 3, 0)
        for line in said:
            room.cut_top(ui.paragraph(Box(room.x + 12, room.y, width - 12, room.h), line, colour="accent"), 2)
        if said:
            ui.fill(Box(margin.topleft, (3, room.y - margin.y - 2)), "line")
            room.cut_top(6)
        for _, event in others:
            line_room = Box(room)
            ui.label(line_room.cut_left(44).cut_top(16), event["time"], "small", "dim")
            room.cut_top(ui.paragraph(line_room, event["text"]), 2)

    def _question(self, ui: Ui, column: Box, question: Question) -> None:
        width = column.w - ICON - 24
        detail = ui.text_height(question.detail, width, "small", 3) + 2 if question.detail else 0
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
            ui.paragraph(row, question.detail, "small", "dim", max_lines=3)
