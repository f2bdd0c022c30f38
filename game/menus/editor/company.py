"""The editor's pages for the company and for the running project."""

from engine.office import LIMITS
from engine.sim.state.definitions import PACES
from game.cast import counted
from game.menus.editor.page import Page
from game.menus.forms import captioned, note
from game.ui import ROW, Box, Ui, t, theme


class CompanyPage(Page):
    tab, icon = "company", "home"

    def draw(self, ui: Ui, room: Box) -> None:
        office = self.draft.document
        rules, words = room.columns(2, 10)
        with ui.scroll(ui.card(rules, 12, theme.WHITE), "rules") as column:
            ui.section(column, self.caption("basics"), "home")
            self.text(ui, column, office, "name", "project_name")
            office["romance"] = ui.checkbox(column.cut_top(ROW, 2), self.caption("romance"), office["romance"])
            about = "romance_about" if office["invent"] else "romance_written"
            ui.write(column, self.caption(about), colour="dim", gap=8)
            office["turnover"] = ui.checkbox(column.cut_top(ROW, 2), self.caption("turnover"), office["turnover"])
            ui.write(column, self.caption("turnover_about"), colour="dim", gap=8)
            self.choice(ui, column, office, "pace", {pace: self.caption(f"paces.{pace}") for pace in PACES})
            column.cut_top(8)
            ui.section(column, self.caption("how"), "bulb")
            for step in ("how_people", "how_ties", "how_apply"):
                note(ui, column, self.caption(step), "text", "right")
        with ui.scroll(ui.card(words, 12, theme.WHITE), "words") as column:
            ui.section(column, t("menus.editor.free_text"), "robot")
            note(ui, column, t("menus.editor.free_text_about"))
            self.text(ui, column, office, "company", "company", 6)
            self.text(ui, column, office, "ground_rules", "ground_rules", 6)


class ProjectPage(Page):
    tab, icon = "project", "board"

    def draw(self, ui: Ui, room: Box) -> None:
        project, world = self.draft.project, self.draft.world
        plan, tasks = room.columns(2, 10)
        with ui.scroll(ui.card(plan, 12, theme.WHITE), "plan") as column:
            ui.section(column, self.caption("running"), "board")
            self.text(ui, column, project, "name", "project_name")
            days = project["deadline_days"]
            due = f"{t('boards.day', day=world.day + days - 1)} · {counted('boards.project.left', days - 1)}"
            place = captioned(ui, column, self.caption("deadline")).cut_left(280)
            project["deadline_days"] = ui.stepper(place, days, 1, LIMITS["deadline_days"], id="deadline", text=due)
            self.text(ui, column, project, "description", "description", 6)
            note(ui, column, self.caption("about"))
        with ui.scroll(ui.card(tasks, 12, theme.WHITE), "tasks") as column:
            ui.section(column, self.caption("work"), "check")
            self.texts(ui, column, project, "tasks", "task", least=1)
