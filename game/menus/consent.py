"""Asks, once, what the game may do with people whose names the player entered."""

from collections.abc import Callable
from dataclasses import replace

from engine.office.plain_reading import with_words_read
from engine.sim.state.definitions import Office
from game.menus.forms import FOOT, note, right
from game.ui import ICON, ROW, App, Screen, Ui, t

_WIDTH = 520
_INSIDE = _WIDTH - 36
QUESTIONS = ("invent", "turnover")


class Consent(Screen):
    """Calls `then` with the office as answered. Closed without an answer, it changes nothing."""

    overlay = True
    holds_time = True

    def __init__(self, office: Office, then: Callable[[Office], object], footnote: str = "later") -> None:
        self._office, self._then, self._footnote = office, then, footnote
        self._answers = {"invent": office.invent, "turnover": bool(office.turnover)}

    def draw(self, ui: Ui) -> None:
        about, footnote = t("menus.consent.about"), t(f"menus.consent.{self._footnote}")
        meanings = {key: t(f"menus.consent.{key}_about") for key in QUESTIONS}
        height = sum(ui.text_height(text, _INSIDE) for text in (about, *meanings.values()))
        height += ui.text_height(footnote, _INSIDE - ICON - 6) + len(QUESTIONS) * (ROW + 42) + 124
        body, closed = ui.dialog(t("menus.consent.title"), _WIDTH, height, icon="people")
        foot = body.cut_bottom(FOOT, 8)
        ui.write(body, about, gap=12)
        for key in QUESTIONS:
            ui.label(body.cut_top(18, 2), t(f"menus.consent.{key}"), "bold")
            ui.write(body, meanings[key], colour="dim", gap=6)
            options = {word: t(f"menus.consent.{key}_{word}") for word in ("no", "yes")}
            chosen = "yes" if self._answers[key] else "no"
            self._answers[key] = ui.tabs(body.cut_top(ROW, 14), options, chosen, id=key) == "yes"
        note(ui, body, footnote)
        verb = t("menus.consent.do")
        agreed = ui.button(
            right(ui, foot, verb, "check"), verb, icon="check", kind="primary", key="enter", id="consent"
        )
        if closed or agreed:
            self.close()
        if agreed:
            office = replace(self._office, invent=self._answers["invent"], turnover=self._answers["turnover"])
            self._then(with_words_read(office))


def once_asked(app: App, office: Office, then: Callable[[Office], object]) -> None:
    """An office that is not `unasked` goes straight on."""
    if office.turnover is None:
        app.push(Consent(office, then))
    else:
        then(office)
