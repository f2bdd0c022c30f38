"""Edits the running office: company, project, people, roles, bonds, secrets, and what the game made up."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.chronicle.export import check_target
from engine.office import cards, check_fits, dump_office, has_own_people, read_office, unasked
from engine.office.lists import staff
from engine.office.understood import Understood
from engine.sim.base.text import BadInput
from engine.sim.state.definitions import Office
from engine.store.database import explained, replacing
from game.cast import WIDE
from game.host import Host
from game.menus.account import long_refusals, understood_page, worth_showing
from game.menus.consent import Consent
from game.menus.editor.bonds import BondsPage
from game.menus.editor.company import CompanyPage, ProjectPage
from game.menus.editor.draft import Draft, shown
from game.menus.editor.gaps import gaps
from game.menus.editor.invented import InventedPage
from game.menus.editor.people import PeoplePage
from game.menus.editor.roles import RolesPage
from game.menus.editor.secrets import SecretsPage
from game.menus.files import FilePicker, suggested
from game.menus.forms import FOOT, left, right, warning_below
from game.ui import Box, Confirm, Screen, Ui, language, t

PAGES = (PeoplePage, BondsPage, SecretsPage, RolesPage, ProjectPage, CompanyPage, InventedPage)


class Editor(Screen):
    overlay = True
    holds_time = True  # A day passes in the time it takes to write five people.

    def __init__(self, host: Host, person: str | None = None, project: bool = False) -> None:
        self.host = host
        self.draft = Draft(host.world)
        self.pages = {page.tab: page(self.draft, host.app) for page in PAGES}
        self.tab = "project" if project else "people"
        self.pages["people"].subject = self.pages["bonds"].subject = person or ""
        self.problem = ""
        self._checked = False  # gaps are pointed out only once the player has tried to apply
        self._quitting: Confirm | None = None

    def lets_quit(self) -> bool:
        if self.draft.changed and self._quitting not in self.app.screens:
            self._quitting = self._ask_to_discard(self.app.quit)
        return not self.draft.changed

    def on_drop(self, path: Path) -> None:
        with long_refusals(self.app):
            self._import(path)

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("menus.editor.title"), *WIDE, icon="pencil", pad=10)
        lacking = gaps(self.draft) if self._checked else {}
        marked = frozenset(spot.tab for spot in lacking)
        ui.idle(body.cut_top(28, 8), (self.tab, marked), lambda row: self._tabs(ui, row, marked))
        for number, tab in enumerate(self.pages, 1):
            self.tab = tab if ui.key(str(number)) else self.tab
        foot = body.cut_bottom(FOOT, 8)
        warning_below(ui, body, t("menus.editor.needs.first") if lacking else self.problem)
        page = self.pages[self.tab]
        page.gaps = lacking
        with ui.scope(self.tab):
            page.draw(ui, body)
        if self._foot(ui, foot) or closed:
            self._leave()

    def _tabs(self, ui: Ui, row: Box, marked: frozenset[str]) -> None:
        names = {tab: t(f"menus.editor.tab.{tab}") for tab in self.pages}
        icons = {tab: page.icon for tab, page in self.pages.items()}
        self.tab = ui.tabs(row, names, self.tab, icons=icons, marked=marked)

    def _foot(self, ui: Ui, row: Box) -> bool:
        verb = t("menus.editor.import")
        if ui.button(left(ui, row, verb, "import"), verb, icon="import", key="ctrl+o"):
            self.app.push(FilePicker(verb, (".toml", *staff.SUFFIXES, *cards.SUFFIXES), self._import))
        verb = t("menus.editor.export")
        if ui.button(left(ui, row, verb, "export"), verb, icon="export", key="ctrl+e") and self._complete():
            name = suggested(shown(self.draft.document["name"]), ".toml")
            self.app.push(FilePicker(verb, (".toml",), self._export, name))
        verb, changed = t("menus.editor.apply"), self.draft.changed
        place = right(ui, row, verb, "check")
        if ui.button(place, verb, icon="check", kind="primary", enabled=changed, key="ctrl+s", id="apply"):
            self._apply(ui)
        closed = ui.button(right(ui, row, t("ui.close")), t("ui.close"), id="leave")
        if changed:
            ui.label(row.inset(6, 0), t("menus.editor.unapplied"), colour="warn", align="right", icon="pencil")
        else:
            ui.label(row.inset(6, 0), t("menus.editor.waits"), colour="dim", align="right", icon="pause")
        return closed

    def _complete(self) -> bool:
        """If it is not, turns to the first field that lacks something."""
        spot = next(iter(gaps(self.draft)), None)
        self._checked = spot is not None
        if spot:
            self.tab, self.pages[spot.tab].subject = spot.tab, spot.subject
            if spot.field not in ("about", "known_by"):
                self.app.ui.focus(spot.field)
        return spot is None

    def _apply(self, ui: Ui) -> None:
        if not self._complete():
            return
        try:
            if self._brings_own_people():
                self.app.push(Consent(unasked(self.draft.office()), self._answered, "written"))
                return
            self.draft.apply(self.host.running.session)
        except BadInput as refusal:
            self.problem = refusal.message(language())
        else:
            self.problem = ""
            ui.toast(t("menus.editor.applied"), "good")

    def _brings_own_people(self) -> bool:
        """For the first time. A file, or a player who has just set these switches, has answered already."""
        was, draft = self.host.world.office, self.draft
        same = (draft.document["invent"], draft.document["turnover"]) == (was.invent, was.turnover)
        return same and not draft.answered and has_own_people(draft.office()) and not has_own_people(was)

    def _answered(self, office: Office) -> None:
        self.draft.document |= {"invent": office.invent, "turnover": office.turnover}
        self.draft.answered = True
        self._apply(self.app.ui)

    def _import(self, path: Path) -> None:
        if cards.is_card(path):
            self._hire_from(cards.load_card(path))
        elif staff.is_list(path):
            understood = staff.StaffList.open(path).understood(self.draft.workplace)
            self.app.push(understood_page(understood, partial(self._hire_all, understood)))
        else:
            self._replace_with(read_office(path))

    def _hire_from(self, card: cards.Card) -> None:
        person = self.draft.hire_as(card.person)
        notes = [note(language()) for note in card.notes] or [t("menus.editor.people.card_whole")]
        self._show(person["id"], " ".join([t("menus.editor.people.from_card"), *notes]))

    def _hire_all(self, understood: Understood) -> None:
        if hired := self.draft.hire_listed(understood):
            self._show(hired[0]["id"], t("menus.editor.people.from_list", n=len(hired)))
        else:
            self.problem = t("menus.editor.people.all_here")

    def _show(self, person: str, notice: str) -> None:
        page = self.pages["people"]
        assert isinstance(page, PeoplePage)
        self.tab, page.subject, page.notice = "people", person, (person, notice)

    def _replace_with(self, understood: Understood) -> None:
        office = understood.office
        check_fits(office, self.draft.desks)
        staying = sum(person.id in self.host.world.people for person in office.people)
        counts = {
            "stay": staying,
            "join": len(office.people) - staying,
            "leave": len(self.host.world.people) - staying,
        }
        question, verb = t("menus.editor.import_about", **counts), t("menus.editor.import")
        self.app.push(Confirm(verb, question, verb, lambda: self.draft.load(office)))
        if worth_showing(understood):
            self.app.push(understood_page(understood))

    def _export(self, path: Path) -> None:
        text = dump_office(self.draft.for_a_file())
        check_target(path)
        with explained(path, writing=True), replacing(path) as file:
            file.write_text(text, encoding="utf-8")
        self.app.ui.toast(t("menus.written", path=path), "good")

    def _leave(self) -> None:
        if self.draft.changed:
            self._ask_to_discard(self.close)
        else:
            self.close()

    def _ask_to_discard(self, then: Callable[[], None]) -> Confirm:
        title, question, verb = (t(f"menus.editor.discard{part}") for part in ("_title", "_about", ""))
        self.app.push(asking := Confirm(title, question, verb, then, danger=True))
        return asking
