"""What a draft still lacks before it can be applied, and in which field."""

from typing import NamedTuple

from game.menus.editor.draft import Draft, Wording, shown
from game.menus.forms import blank
from game.ui import t


class Spot(NamedTuple):
    tab: str
    subject: str  # the id of the person or the secret; empty on a page with one form
    field: str


def _blank(wording: Wording | None) -> bool:
    return blank(shown(wording))


def gaps(draft: Draft) -> dict[Spot, str]:
    found: dict[Spot, str] = {}

    def need(missing: bool, spot: Spot, message: str) -> None:
        if missing:
            found[spot] = t(f"menus.editor.needs.{message}")

    need(_blank(draft.document["name"]), Spot("company", "", "name"), "name")
    need(_blank(draft.project["name"]), Spot("project", "", "name"), "name")
    for index, task in enumerate(draft.project["tasks"]):
        need(_blank(task), Spot("project", "", f"tasks.{index}"), "words")
    for person in draft.people:
        need(_blank(person["name"]), Spot("people", person["id"], "name"), "name")
        for key in ("catchphrases", "topics"):
            for index, wording in enumerate(person[key]):
                need(_blank(wording), Spot("people", person["id"], f"{key}.{index}"), "words")
    for secret in draft.document["secrets"]:
        id = secret["id"]
        need(not secret.get("kind") and _blank(secret.get("text")), Spot("secrets", id, "text"), "secret")
        need(len(set(secret["about"])) < len(secret["about"]), Spot("secrets", id, "about"), "pair")
        need(not secret["known_by"], Spot("secrets", id, "known_by"), "knower")
    return found
