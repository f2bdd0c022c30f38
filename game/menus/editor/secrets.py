"""The editor's page for secrets: what, about whom, who knows, and who must not."""

from engine.office import LIMITS
from engine.office.names import unused_id
from engine.office.schema import PAIR_SECRETS
from engine.office.spelling import fold
from engine.sim.base.text import Text
from engine.sim.state.briefs import Badge
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import SECRET_KINDS, Kind
from engine.speech.grammar import grammar
from game.cast import FACE, name_tag, nothing_yet, short_names, tiles
from game.menus.editor.draft import Draft, Entry, Wording, shown, sketch
from game.menus.editor.page import SIDE, Page
from game.menus.forms import FOOT, captioned, toggles, warning
from game.ui import ROW, App, Box, Ui, language, t, theme

LISTS = ("known_by", "hidden_from")
MOODS = {"unaware": "neutral", "known_by": "shy", "hidden_from": "angry"}


class SecretsPage(Page):
    tab, icon = "secrets", "lock"

    def __init__(self, draft: Draft, app: App) -> None:
        super().__init__(draft, app)
        self._names: dict[str, str] = {}
        self._own_words: dict[str, Wording] = {}  # kept while a ready-made secret is tried

    def draw(self, ui: Ui, room: Box) -> None:
        secrets: list[Entry] = self.draft.document["secrets"]
        self._names = short_names(map(sketch, self.draft.people))
        side = room.cut_left(SIDE, 10)
        buttons = side.cut_bottom(FOOT, 6)
        sheet = ui.card(room, 12, theme.WHITE)
        if secrets:
            secret = self._pick(ui, side, secrets)
            with ui.scope(self.subject), ui.scroll(sheet, "secret") as column:
                self._what(ui, column, secret)
                self._who(ui, column, secret)
        else:
            nothing_yet(ui, sheet, "lock", self.caption("none" if self.draft.document["invent"] else "none_invented"))
        place = buttons.cut_right(FOOT, 4)
        if ui.button(place, icon="trash", enabled=bool(secrets), tip=t("menus.delete"), id="remove"):
            secrets[:] = [secret for secret in secrets if secret["id"] != self.subject]
        if ui.button(buttons, self.caption("add"), icon="plus", enabled=len(secrets) < LIMITS["secrets"], key="n"):
            taken = [*self.draft.world.facts, *(secret["id"] for secret in secrets)]
            self.subject = unused_id("secret", set(map(fold, taken)))
            secrets.append({"id": self.subject, "text": "", "about": [], "known_by": [], "hidden_from": []})
            ui.focus("text")

    def _sentence(self, kind: Kind, about: list[str]) -> str:
        workplace = self.draft.workplace
        roster = {
            id: Badge(id, Text.of(self._names[id]), workplace.ranks[0].id, "", workplace=workplace) for id in about
        }
        return grammar(language()).narrate(Happening(kind, about[0], about[-1] if about[1:] else None), roster)

    def _title(self, secret: Entry) -> str:
        if secret.get("kind"):
            return self._sentence(secret["kind"], secret["about"])
        return shown(secret.get("text")).strip() or self.caption("add")

    def _pick(self, ui: Ui, side: Box, secrets: list[Entry]) -> Entry:
        ids = [secret["id"] for secret in secrets]
        self.subject = self.subject if self.subject in ids else ids[0]
        lacking = {spot.subject for spot in self.gaps if spot.tab == self.tab}

        def height(secret: Entry, width: int) -> int:
            return ui.text_height(self._title(secret), width - 40) + 16

        for secret, row in ui.rows(side, "secrets", secrets, height, show=ids.index(self.subject)):
            if ui.item(row, f"secret.{secret['id']}", selected=secret["id"] == self.subject):
                self.subject = secret["id"]
            row = row.inset(8)
            sign = row.cut_left(16, 8).cut_top(16)
            ui.icon(sign, *(("warning", "bad") if secret["id"] in lacking else ("lock", "accent")))
            ui.paragraph(row, self._title(secret))
        return secrets[ids.index(self.subject)]

    def _what(self, ui: Ui, column: Box, secret: Entry) -> None:
        ui.section(column, self.caption("what"), "lock")
        was = secret.get("kind", "")
        subject = secret["about"][:1] or list(self._names)[:1]
        kinds = {"": self.caption("own_words")} | {kind: self._sentence(kind, subject) for kind in SECRET_KINDS}
        kinds |= {was: self._title(secret)} if was in PAIR_SECRETS else {}
        kind = ui.dropdown(column.cut_top(ROW, 8), kinds, was, id="kind")
        if kind != was and kind:
            if "text" in secret:
                self._own_words[secret["id"]] = secret.pop("text")
            secret["kind"] = kind
            self._concern(secret, subject)
        elif kind != was:
            del secret["kind"]
            secret["text"] = self._own_words.get(secret["id"], "")
        if not kind:
            self.text(ui, column, secret, "text", "secret", 2)
            ui.section(column, self.caption("about"), "person")
            self._concern(secret, list(toggles(ui, column, self._names, secret["about"], "about")))
            return
        seats = captioned(ui, column, self.caption("about")).columns(3, 8)
        pairs = zip(seats, secret["about"], strict=False)
        self._concern(secret, [ui.dropdown(seat, self._names, id, id="about") for seat, id in pairs])
        warning(ui, column, self.gap("about"))

    def _concern(self, secret: Entry, about: list[str]) -> None:
        """People usually know their own secret."""
        new = [id for id in about if id not in (*secret["about"], *secret["known_by"], *secret["hidden_from"])]
        secret["about"], secret["known_by"] = about, secret["known_by"] + new

    def _who(self, ui: Ui, column: Box, secret: Entry) -> None:
        column.cut_top(6)
        ui.section(column, self.caption("who"), "eye")
        warning(ui, column, self.gap("known_by"))
        standings = {key: self.caption(key) for key in ("unaware", *LISTS)}
        for person, tile in tiles(column, self.draft.people, 390, FACE + 10, 6):
            if not ui.visible(tile):
                continue
            ui.outline(tile)
            id, tile = person["id"], tile.inset(5)
            was = next((key for key in LISTS if id in secret[key]), "unaware")
            now = ui.tabs(tile.cut_right(224, 6).centred(224, ROW), standings, was, id=f"standing.{id}")
            name_tag(ui, tile, sketch(person), mood=MOODS[now])
            if now != was:
                for key in LISTS:
                    secret[key] = [other for other in secret[key] if other != id] + [id] * (key == now)
