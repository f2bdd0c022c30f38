"""The settings page for the model: three plain choices, and a form behind Advanced. Only a button calls a server."""

from collections.abc import Callable
from concurrent.futures import Future

from engine import llm
from engine.llm import PROVIDERS, ModelChoice
from engine.llm.client.budget import DEFAULT_MAX_TOKENS, DEFAULT_MAX_USD
from engine.sim.base.text import BadInput
from game.host import Host
from game.menus.forms import FOOT, captioned, left, note, right, side_by_side, warning
from game.menus.model_choices import ModelChoices
from game.menus.model_form import LIMITS, MAX_TYPED, Misfilled, ModelForm
from game.settings import ModelSettings
from game.ui import Box, Ui, language, t, theme

USUAL = {"max_usd": f"{DEFAULT_MAX_USD:g}", "max_tokens": f"{DEFAULT_MAX_TOKENS:,}", "rpm": ""}


class ModelPage:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.choices = ModelChoices(host)
        choice = host.choice
        # A server that the plain choices do not offer was set up in the form, and is changed there.
        self.advanced = bool(choice and not choice.file and not (choice.provider and choice.provider.needs_key))
        self.form = ModelForm.of(host)
        self.models: dict[str, tuple[str, ...]] = {}  # by server
        self.wrong: Misfilled | None = None
        self._asked: tuple[str, Future[llm.Finding]] | None = None
        self._fetching: Future[None] | None = None

    def stop_asking(self) -> None:
        if self._asked:
            self._asked[1].cancel()
        self._asked = None

    @property
    def key(self) -> str:
        server = self.form.server
        return self.form.keys.get(server, self.host.keys.held.get(server, ""))

    def draw(self, ui: Ui, body: Box) -> None:
        saved = self.host.settings.model
        if saved and saved.key_in_keyring and not self._fetching:
            self._fetching = self.host.keys.fetch(saved.base_url)
        foot = body.cut_bottom(FOOT, 6)
        self._status(ui, body)
        if self.advanced:
            self._fields(ui, body)
        else:
            self.choices.draw(ui, body)
        self._buttons(ui, foot)

    def _fields(self, ui: Ui, body: Box) -> None:
        with ui.scroll(body, "model") as column:
            self._server(ui, column)
            self._models(ui, column)
            for name, cell in zip(LIMITS, side_by_side(column, 3), strict=True):
                self.form.limits[name] = self._field(
                    ui,
                    captioned(ui, cell, t(f"menus.model.{name}")),
                    self.form.limits[name],
                    name,
                    USUAL[name],
                )
            self._outcome(ui, column)
            if self.form.provider and (terms := self.form.provider.terms(language())):
                note(ui, column, terms, "info", "eye")
            note(ui, column, t("menus.model.privacy"), icon="eye")

    def _status(self, ui: Ui, body: Box) -> None:
        mind = self.host.mind
        text = mind.status().text(language()) if mind else t("menus.model.rules_about")
        room = ui.card(body.cut_top(ui.text_height(text, body.w - 66) + 38, 10), 10, theme.WHITE)
        working = not mind or mind.status().working
        ui.icon(room.cut_left(36, 10), "robot" if mind else "book", "accent" if working else "bad", 2)
        top = room.cut_top(16, 2)
        if mind:
            meter = mind.meter()
            cost = t("menus.model.price_unknown") if meter.usd is None else f"${meter.usd:.4f}"
            cost = t("menus.ways.free") if mind.choice.file else cost
            spent = t("menus.model.spent", tokens=f"{meter.tokens:,}", cost=cost)
            ui.label(top.cut_right(ui.text_width(spent, "small"), 8), spent, "small", "dim")
        ui.label(top, mind.choice.model if mind else t("menus.model.rules"), "bold")
        ui.paragraph(room, text, colour="dim" if working else "bad")

    def _field(self, ui: Ui, place: Box, value: str, id: str, hint: str = "") -> str:
        wrong = bool(self.wrong and self.wrong.field == id)
        typed = ui.field(place, value, id=id, placeholder=hint, limit=MAX_TYPED, invalid=wrong, password=id == "key")
        if typed != value:
            self.wrong = None
        return typed

    def _server(self, ui: Ui, column: Box) -> None:
        form = self.form
        first, second = side_by_side(column, 2)
        names = {provider: provider.name for provider in PROVIDERS} | {None: t("menus.model.other")}
        provider = ui.dropdown(captioned(ui, first, t("menus.model.provider")), names, form.provider, id="provider")
        if provider != form.provider:
            form.url, form.model = (provider.base_url, provider.model) if provider else ("", "")
            form.embedding_model, self.wrong = "", None
            self.stop_asking()
        form.url = self._field(
            ui, captioned(ui, second, t("menus.model.url")), form.url, "url", "http://localhost:8080/v1"
        )
        first, second = side_by_side(column, 2)
        hint = "key_needed" if provider and provider.needs_key else "key_optional"
        key = self._field(ui, captioned(ui, first, t("menus.model.key")), self.key, "key", t(f"menus.model.{hint}"))
        if key != self.key:
            form.keys[form.server] = key
        places = {True: t("menus.model.in_keyring"), False: t("menus.model.this_run")}
        place = captioned(ui, second, t("menus.model.keep"))
        form.keep_key = ui.tabs(place, places, form.keep_key, id="keep", icons={True: "lock", False: "clock"})

    def _models(self, ui: Ui, column: Box) -> None:
        form = self.form
        listed = {name: name for name in self.models.get(form.server, ())}
        for name, cell in zip(("model", "embedding_model"), side_by_side(column, 2), strict=True):
            place, value = captioned(ui, cell, t(f"menus.model.{name}")), getattr(form, name)
            if listed:
                value = (
                    ui.dropdown(
                        place.cut_right(96, 4),
                        listed,
                        "",
                        id=f"pick.{name}",
                        placeholder=t("menus.model.pick"),
                    )
                    or value
                )
            setattr(form, name, self._field(ui, place, value, name, t(f"menus.model.{name}_hint")))

    def _outcome(self, ui: Ui, column: Box) -> None:
        if self.wrong:
            warning(ui, column, self.wrong.message)
        elif self._asked and not self._asked[1].done():
            note(ui, column, t("menus.model.asking") + "." * (1 + ui.beat(3, lasting=True) % 3), "info", "clock")
        elif self._asked:
            server, finding = self._asked[0], self._asked[1].result()
            if finding.models:
                self.models[server] = finding.models
            if finding.ok:
                note(ui, column, finding.text(language()), "good", "check")
            else:
                warning(ui, column, finding.text(language()))

    def _buttons(self, ui: Ui, row: Box) -> None:
        verb, icon = (t("menus.ways.simple"), "back") if self.advanced else (t("menus.ways.advanced"), "gear")
        if ui.button(left(ui, row, verb, icon), verb, icon=icon, id="advanced"):
            self.advanced = not self.advanced
        elif self.advanced:
            self._form_buttons(ui, row)
        verb = t("menus.model.disconnect")
        if self.host.mind and ui.button(right(ui, row, verb), verb):
            self.host.use_rules()

    def _form_buttons(self, ui: Ui, row: Box) -> None:
        verb = t("menus.model.list")
        if ui.button(left(ui, row, verb, "search"), verb, icon="search"):
            self._ask(llm.list_models)
        verb = t("menus.model.test")
        if ui.button(left(ui, row, verb, "bolt"), verb, icon="bolt"):
            self._ask(lambda choice: llm.test_connection(choice, language()))
        verb = t("menus.model.connect")
        if ui.button(right(ui, row, verb, "robot"), verb, icon="robot", kind="primary", id="connect"):
            self._connect()

    def _read(self) -> tuple[ModelSettings, ModelChoice] | None:
        self.stop_asking()
        try:
            self.wrong = None
            return self.form.read(self.key.strip())
        except Misfilled as wrong:
            self.wrong = wrong
        except BadInput as refusal:
            self.wrong = Misfilled("", refusal.message(language()))
        return None

    def _ask(self, question: Callable[[ModelChoice], "Future[llm.Finding]"]) -> None:
        if read := self._read():
            self._asked = self.form.server, question(read[1])

    def _connect(self) -> None:
        if not (read := self._read()):
            return
        settings, choice = read
        if not choice.model:
            self.wrong = Misfilled("model", t("menus.model.needs_model"))
        elif self._fetching and not self._fetching.done() and self.form.keep_key and not self.key:
            # Connecting without the key would erase it from the keyring.
            self.wrong = Misfilled("key", t("menus.model.locked"))
        elif choice.lacks_key:
            self.wrong = Misfilled("key", t("menus.model.needs_key"))
        else:
            self.host.use_model(settings, self.key.strip())
