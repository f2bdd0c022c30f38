"""The project: how far it is against its deadline, who holds each task, and who did what lately."""

from functools import partial

from engine.sim.base import calendar, clock
from engine.sim.company.projects import VERDICT
from engine.sim.company.work import behind, days_left, elapsed, holders
from engine.sim.state.world import Task
from engine.store.log import Entry, Record, Search
from game import menus
from game.boards import standing
from game.boards.season import SeasonBoard
from game.cast import FACE, WIDE, counted, face, name_tag, nothing_yet, term, worded
from game.host import Host
from game.menus.forms import note
from game.ui import ICON, ROW, Box, Colour, Screen, Ui, language, t, theme

OWNER, SHARE = 150, 40  # the widths beside a task's name
LATELY = 60


def _meter(ui: Ui, row: Box, name: str, share: float, colour: Colour, tip: str = "") -> None:
    ui.label(row.cut_left(90), t(f"boards.project.{name}"))
    ui.label(row.cut_right(44), f"{share:.0%}", "bold", align="right")
    ui.bar(row.inset(0, 6), share, colour, tip=tip)


class ProjectBoard(Screen):
    overlay = True

    def __init__(self, host: Host) -> None:
        self.host = host
        self._deeds: list[Entry] = []
        self._read_at = clock.LONG_AGO

    def update(self, dt: float) -> None:
        if self.host.world.tick - self._read_at >= 2 * clock.MINUTE:
            self._deeds = self.host.running.log(Search(kinds=("tool",), limit=LATELY))[::-1]
            self._read_at = self.host.world.tick

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("boards.project.title"), *WIDE, icon="board", pad=12)
        side = body.cut_right(280, 12)
        self._company(ui, side)
        self._lately(ui, side)
        self._head(ui, body)
        tasks = self.host.world.project.tasks
        done = sum(task.tool is None for task in tasks)
        ui.section(body, t("boards.project.tasks", done=done, of=len(tasks)), "board")
        self._unable(ui, body)

        def height(task: Task, width: int) -> int:
            return ui.text_height(task.name(language()), width - OWNER - SHARE - 20, "bold") + 42

        for task, row in ui.rows(body, "tasks", sorted(tasks, key=lambda task: task.tool is None), height):
            shows = task.name, *task.route, task.stage, task.owner, f"{task.progress:.0%} {task.worked:.2f}"
            ui.still(row.cut_top(row.h - 4), (shows, id(self.host.world.office)), partial(self._task, ui, task=task))
        if closed:
            self.close()

    def _head(self, ui: Ui, body: Box) -> None:
        world = self.host.world
        project, lang = world.project, language()
        words = Box(body)
        rewrite = words.cut_right(ui.button_width(t("boards.project.rewrite"), "pencil"), 8).cut_top(28)
        if ui.button(rewrite, t("boards.project.rewrite"), icon="pencil", key="e"):
            self.app.push(menus.Editor(self.host, project=True))
        body.cut_top(max(28, ui.paragraph(words, project.name(lang), "heading")), 2)
        ui.write(body, project.description(lang), colour="dim", gap=8)
        room = ui.card(body.cut_top(76, 10), 10, theme.WHITE)
        self._verdict(ui, room.cut_right(170, 12))
        due = "boards.project.slipped" if project.slipped else "boards.project.due"
        work, time = room.rows(2, 4)
        _meter(ui, work, "work", project.progress, "good")
        _meter(
            ui,
            time,
            "time",
            elapsed(world),
            "warn",
            t(due, day=project.deadline_day, time=clock.hhmm(VERDICT)),
        )

    def _unable(self, ui: Ui, body: Box) -> None:
        """Why a task has no owner."""
        world = self.host.world
        waiting = dict.fromkeys(task.tool for task in world.project.tasks if task.tool and not task.owner)
        if tools := [term(world.workplace, "tool", tool) for tool in waiting if not holders(world, tool)]:
            note(ui, body, t("boards.project.unable", tools=", ".join(tools)), "warn", "question")

    def _verdict(self, ui: Ui, room: Box) -> None:
        world = self.host.world
        outcome = world.project.outcome
        head = t(f"boards.project.{outcome}") if outcome else counted("boards.project.left", days_left(world))
        if not outcome and days_left(world) == 1 and calendar.date_of(world.day).weekday == "friday":
            head = t("boards.project.left.monday")
        ui.label(room.cut_top(30), head, "heading", align="centre")
        ui.tip(room, "" if outcome else t("boards.project.judged"))
        if outcome:
            ui.label(room, t("boards.project.next"), colour="dim", align="centre")
        elif behind(world):
            # "Behind" would contradict a work bar that is ahead of the time bar.
            trouble = "behind" if world.project.progress < elapsed(world) else "bottleneck"
            ui.label(room, t(f"boards.project.{trouble}"), "bold", "bad", "centre", icon="warning")
        else:
            ui.label(room, t("boards.project.on_track"), "bold", "good", "centre", icon="check")

    def _task(self, ui: Ui, row: Box, task: Task) -> None:
        room = ui.card(row, 6, theme.WHITE if task.tool else theme.PAPER)
        owner, seat = self.host.world.people.get(task.owner or ""), room.cut_left(OWNER, 8)
        if task.tool is None:
            ui.label(seat.inset(8, 0), t("boards.project.done"), "bold", "good", icon="check")
        elif owner:
            name_tag(ui, seat, owner.persona, term(self.host.world.workplace, "role", owner.persona.role))
        else:
            ui.label(seat.inset(8, 0), t("boards.project.nobody"), colour="warn", icon="question")
        top = room.cut_top(room.h - 24, 2)
        ui.label(top.cut_right(SHARE).cut_top(16), f"{task.progress:.0%}", "small", "dim", "right")
        ui.paragraph(top, task.name(language()), "bold", "text" if task.tool else "dim")
        for stage, (tool, cell) in enumerate(zip(task.route, room.columns(len(task.route), 4), strict=True)):
            past, now = stage < task.stage, stage == task.stage
            ui.bar(cell.cut_bottom(6, 1), 1 if past else task.worked * now, "good" if past else "accent")
            sign = "check" if past else "play" if now else ""
            if sign:
                ui.icon(cell.cut_left(ICON - 2).centred(ICON, 12), sign, "good" if past else "warn")
            ui.label(cell, term(self.host.world.workplace, "tool", tool), "small", "text" if now else "dim")

    def _company(self, ui: Ui, side: Box) -> None:
        ui.section(side, worded(self.host.world.workplace, "boards.season.company"), "home")
        for sentence, colour in standing.sentences(self.host.world):
            ui.write(side, sentence, colour=colour)
        if ui.button(side.cut_top(ROW, 10), t("boards.season.open"), icon="flag", id="season"):
            self.app.push(SeasonBoard(self.host))

    def _lately(self, ui: Ui, side: Box) -> None:
        world = self.host.world
        ui.section(side, t("boards.project.lately"), "clock")
        if not self._deeds:
            nothing_yet(ui, side, "clock", t("boards.project.quiet"))

        def height(deed: Entry, width: int) -> int:
            return max(FACE, ui.text_height(deed.record["text"], width - FACE - 8) + 16) + 10

        for deed, row in ui.rows(side, "lately", self._deeds, height, key=lambda deed: deed.number):
            ui.still(row, (deed.number, id(world.office)), partial(self._deed, ui, deed=deed.record))

    def _deed(self, ui: Ui, row: Box, deed: Record) -> None:
        world = self.host.world
        who, seat = deed["people"][0], row.cut_left(FACE, 8).cut_top(FACE)
        if persona := world.persona(who):
            face(ui, seat, persona)
        top = row.cut_top(14, 2)
        stamp = t("boards.when", day=deed["day"], time=deed["time"])
        ui.label(top.cut_right(ui.text_width(stamp, "small"), 4), stamp, "small", "dim")
        ui.label(top, term(world.workplace, "tool", deed["tool"]), "small", "accent")
        ui.paragraph(row, deed["text"])
