"""The editor's page for people: who they are, and hiring, copying and removing them."""

from functools import partial

from engine.office import LIMITS
from engine.office.schema import MBTI
from engine.sim.vocab.ambitions import AMBITIONS
from engine.sim.vocab.manners import MANNERS
from engine.sim.vocab.qualities import DRIVES, TALKATIVENESS, TRAITS, TYPES
from game.cast import term
from game.menus.editor.draft import Entry, shown
from game.menus.editor.page import SIDE, Page, labelled
from game.menus.editor.quiz import Quiz
from game.menus.editor.reading import note_reading
from game.menus.editor.wardrobe import wardrobe
from game.menus.forms import CAPTION, FOOT, AskName, captioned, left, note, side_by_side, toggles, warning
from game.ui import ROW, Box, Confirm, Ui, t, theme
from game.ui.font import lacking


class PeoplePage(Page):
    tab, icon = "people", "people"
    notice = "", ""  # whom it is about, and what it says

    def draw(self, ui: Ui, room: Box) -> None:
        side = room.cut_left(SIDE, 10)
        buttons = side.cut_bottom(FOOT, 6)
        person = self.pick_person(ui, side)
        ui.idle(buttons, (len(self.draft.people), person["id"]), lambda row: self._staffing(ui, row, person))
        sheet = ui.card(room, 12, theme.WHITE)
        with ui.scope(person["id"]):
            mirror = sheet.cut_right(256, 12)
            with ui.scroll(sheet, "form") as column:
                if self.notice[0] == person["id"]:
                    note(ui, column, self.notice[1], "warn")
                self._facts(ui, column, person)
                self._words(ui, column, person)
            with ui.scroll(mirror, "look") as column:
                ui.section(column, self.caption("look"), "eye")
                wardrobe(ui, column, person)

    def _staffing(self, ui: Ui, row: Box, person: Entry) -> None:
        count, most = len(self.draft.people), min(self.draft.desks, LIMITS["people"])
        full = "" if count < most else t("menus.editor.people.full", n=most)
        verb, least = self.caption("remove"), LIMITS["min_people"]
        tip = verb if count > least else t("menus.new.too_few", n=least)
        if ui.button(row.cut_right(FOOT, 4), icon="trash", enabled=count > least, tip=tip, id="remove"):
            question = t("menus.editor.people.remove_about", name=shown(person["name"]))
            self.app.push(Confirm(verb, question, verb, partial(self.draft.remove, person["id"]), danger=True))
        verb = self.caption("copy")
        if ui.button(row.cut_right(FOOT, 4), icon="copy", enabled=not full, tip=full or verb, id="copy"):
            self.app.push(AskName(verb, self.caption("hire_name"), LIMITS["name"], partial(self._copy, person)))
        verb = self.caption("hire")
        if ui.button(row, verb, icon="plus", enabled=not full, tip=full, key="n"):
            self.app.push(AskName(verb, self.caption("hire_name"), LIMITS["name"], self._hire))

    def _hire(self, name: str) -> None:
        person, world = self.draft.hire(name), self.draft.world
        self.subject = person["id"]
        if world.persona(self.subject):
            key = "stays" if self.subject in world.people else "returns"
            self.notice = self.subject, t(f"menus.editor.people.{key}", name=shown(person["name"]))

    def _copy(self, original: Entry, name: str) -> None:
        copy = self.draft.copy(original, name)
        key = "copied" if copy["role"] == original["role"] else "copied_without_powers"
        roles = {
            "old": term(self.draft.workplace, "role", original["role"]),
            "new": term(self.draft.workplace, "role", copy["role"]),
        }
        self.subject = copy["id"]
        self.notice = copy["id"], t(f"menus.editor.people.{key}", **roles)

    def _facts(self, ui: Ui, column: Box, person: Entry) -> None:
        roles, workplace = self.draft.document["roles"], self.draft.workplace
        ui.section(column, self.caption("who"), "person")
        self.text(ui, column, person, "name", "name")
        if lacking(shown(person["name"])):
            warning(ui, column, self.caption("undrawn"))
        self.text(ui, column, person, "title", "title")
        role, rank, age = side_by_side(column, 3)
        self.choice(ui, role, person, "role", {id: term(workplace, "role", id) for id in roles})
        self.choice(ui, rank, person, "rank", {id: term(workplace, "rank", id) for id in workplace.rank})
        place = captioned(ui, age, self.caption("age"))
        person["age"] = ui.stepper(place, person["age"], LIMITS["min_age"], LIMITS["max_age"], id="age")
        tools = ", ".join(term(workplace, "tool", tool) for tool in roles[person["role"]]["tools"])
        note(ui, column, t("menus.editor.people.can", tools=tools or self.caption("nothing")), icon="key")
        ui.section(column, self.caption("character"), "spark")
        verb = t("menus.quiz.open")
        if ui.button(left(ui, column.cut_top(ROW, 8), verb, "question"), verb, icon="question", id="quiz"):
            self.app.push(Quiz(person))
        note_reading(ui, column, self.draft.world, person)
        row = side_by_side(column, 1)[0]
        mbti = row.cut_right(90, 8)
        kind, drive = row.columns(2, 8)
        self.choice(ui, kind, person, "type", labelled("type", TYPES))
        self.choice(ui, drive, person, "drive", labelled("drive", DRIVES))
        self.choice(ui, mbti, person, "mbti", {each: each for each in MBTI})
        ui.label(column.cut_top(CAPTION, 3), self.caption("traits"), colour="dim")
        person["traits"] = list(toggles(ui, column, labelled("trait", TRAITS), person["traits"], "trait"))
        ambition, manner = side_by_side(column, 2)
        self._optional(ui, ambition, person, "ambition", tuple(AMBITIONS))
        self._optional(ui, manner, person, "manner", tuple(MANNERS))
        place = captioned(ui, column, self.caption("talkativeness"))
        options = labelled("talkativeness", tuple(TALKATIVENESS))
        person["talkativeness"] = ui.tabs(place, options, person["talkativeness"], id="talkativeness")
        self.texts(ui, column, person, "catchphrases", "catchphrase")
        self.texts(ui, column, person, "topics", "topic")

    def _optional(self, ui: Ui, column: Box, person: Entry, key: str, ids: tuple[str, ...]) -> None:
        options = {"": self.caption("suited")} | labelled(key, ids)
        if chosen := ui.dropdown(captioned(ui, column, self.caption(key)), options, person.get(key, ""), id=key):
            person[key] = chosen
        else:
            person.pop(key, None)

    def _words(self, ui: Ui, column: Box, person: Entry) -> None:
        ui.section(column, t("menus.editor.free_text"), "robot")
        note(ui, column, self.caption("words_about"))
        self.text(ui, column, person, "goal", "goal", 2)
        self.text(ui, column, person, "persona", "persona", 3)
        self.text(ui, column, person, "private", "private", 3)
