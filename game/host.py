"""What every screen shares: the window, the settings, and the office that is open.

host = Host(App())
host.launch(request, lambda: MainScreen(host))    # pushes that screen, or the office list
host.app.run()                                    # the main screen calls `host.update()` every frame
host.close()

A test can stop at `Host(app).open(Request(office="sitcom", seed=1))`.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Protocol

from engine import llm
from engine.llm import ModelChoice
from engine.llm.builtin.catalogue import builtin_choice
from engine.sim.base.text import BadInput, Lang, Text
from engine.sim.state.world import World
from engine.store import shelf
from engine.store.log import Record
from game import saves
from game.api_keys import ApiKeys
from game.connecting import Connecting
from game.exporting import Exporting
from game.language import system_language
from game.recent import choose_save, remember
from game.running import Request, Running, reset
from game.settings import ModelSettings, Settings, load_settings, save_settings
from game.ui import App, Screen, language, set_language, t
from game.untold import keep_untold, take_untold

if TYPE_CHECKING:
    from engine.llm import ModelMind


class Cinema(Protocol):
    """Replays and pictures. They draw the map, so the main screen supplies this for the boards beneath it."""

    def watch(self, record: Record) -> None: ...
    def watch_from(self, tick: int) -> None: ...
    def share(self, record: Record) -> None: ...
    def share_season(self, season: int) -> None: ...


class Host:
    # The screen for an office that will not open. The menus stand on the host, so it is they who supply it.
    lobby: ClassVar[Callable[["Host", Path, Text, Callable[[], Screen]], Screen] | None] = None

    def __init__(self, app: App, settings: Settings | None = None) -> None:
        self.app = app
        self.settings = settings or load_settings()
        self.keys = ApiKeys()
        self.choice: ModelChoice | None = None  # the model in force, from a flag or from the settings
        self.mind: ModelMind | None = None
        self.connecting = Connecting()
        self.exporting = Exporting()
        self.path: Path | None = None  # of the open save
        self.untold: list[Text] = []  # notices left by an office as it closed
        self.cinema: Cinema | None = None
        self._running: Running | None = None
        self._remade = 0  # the open office's count, when it was last remembered
        self._home: Callable[[], Screen] = Screen
        self._language: Lang | None = self.settings.language
        self._spent = 0, 0.0  # tokens and dollars, by the minds that this run has closed
        self._fetching: Future[None] | None = None
        self._storing: Future[bool] | None = None
        self._told: set[str] = set()  # the troubles of the built-in model that is running
        self._apply()

    @property
    def running(self) -> Running:
        """It is another object once the player has opened another office, or reset this one."""
        assert self._running, "Only the office list is shown while no office is open."
        return self._running

    @property
    def world(self) -> World:
        return self.running.session.world

    def launch(self, request: Request, home: Callable[[], Screen]) -> None:
        """Opens what the command line asks for, whose flags outrank the settings for this run.

        Raises BadInput for a bad flag. A last office that will not open is dealt with in the window.
        """
        self._home, self.choice = home, request.model
        self._language = request.lang or self._language
        chosen = choose_save(request)
        try:
            self.open(chosen)
        except BadInput as problem:
            if request.save or not chosen.save or not _will_not_open(chosen, problem):
                raise
            set_language(self._language or system_language())
            self._show_lobby(chosen.save, problem)
        else:
            self.app.push(home())
        if self.settings.builtin_on and not request.model:
            with self._toasting():
                self.use_builtin()
        elif self.settings.model_on and not request.model:
            self._resume_model()

    def open(self, request: Request) -> None:
        """Raises BadInput, and keeps the present office, if the other cannot be opened."""
        request = choose_save(replace(request, lang=request.lang or self._language, model=None))
        assert request.save
        if self.path == request.save.resolve():
            return
        running = Running(request)
        try:
            self._close()
        except BadInput as unsaved:
            self.app.ui.toast(unsaved.message(language()), "bad")
        self._running, self.path, self._language = running, request.save.resolve(), running.session.lang
        untold = list(dict.fromkeys([*self.untold, *take_untold()]))
        running.notices[:] = [*untold, *(new for new in running.notices if all(new.en not in old.en for old in untold))]
        self.untold, self._remade = [], 0
        remember(self.path)
        self._apply()
        self._connect()

    def close(self, save: bool = True) -> None:
        """Raises BadInput if the office could not be saved. It is closed either way.

        What the player has not been told yet is kept for the next window.
        """
        self._finish_exports()
        try:
            self._close(save)
        except BadInput as unsaved:
            keep_untold([unsaved.message])
            raise

    def reset(self) -> Path:
        """Starts the office's story afresh. Returns where the old save is kept."""
        self.running.save()
        if trouble := self.running.trouble:
            raise BadInput(trouble.en, trouble.ko)
        self.exporting.wait()
        return self._while_closed(reset)

    def restore(self, path: Path, backup: Path) -> Path:
        """Opens the office as a backup has it. Returns where the file that it replaces is kept."""
        self.exporting.wait()
        if path == self.path:
            self.running.stop_backups()
            return self._while_closed(lambda path: saves.restore(path, backup))
        kept = saves.restore(path, backup)
        self.open(Request(save=path))
        return kept

    def change(self, **fields: object) -> None:
        """Changes settings at once. If they cannot be saved, they last for this run."""
        self.settings = self.settings.model_copy(update=fields)
        if "language" in fields:
            self._language = self.settings.language or system_language()
        self._apply()
        with self._toasting():
            save_settings(self.settings)

    def use_model(self, model: ModelSettings, key: str) -> None:
        """Connects. `key` is for this server, and goes to the keyring if `model` says so."""
        self.choice, self._fetching, self._storing = choice_of(model, key), None, None
        before, url = self.settings.model, model.base_url
        self.keys.held[url] = key
        # The settings remember one server, so no key is left in the keyring where they cannot reach it.
        if before and before.key_in_keyring and (before.base_url != url or not model.key_in_keyring):
            self.keys.erase(before.base_url)
        if key and model.key_in_keyring:
            self._storing = self.keys.store(url, key)
        self._settle_on(model=model, model_on=True)

    def use_key(self, model: str, base_url: str, key: str) -> None:
        """Connects a plain choice. The limits that were set under Advanced stay."""
        before = self.settings.model
        limits = before.model_dump(include={"rpm", "max_tokens", "max_usd"}) if before else {}
        self.use_model(ModelSettings(model=model, base_url=base_url, key_in_keyring=True, **limits), key)

    def use_builtin(self) -> None:
        """Raises BadInput if it has not been downloaded."""
        self.choice, self._fetching = builtin_choice(), None
        self._settle_on(builtin_on=True)

    def use_rules(self) -> None:
        """Goes back to the rule mind. The model's settings stay for another day."""
        self.choice = self._fetching = None
        self._settle_on()

    def update(self) -> None:
        """Takes up what other threads have finished, and remembers an office whose folder had been deleted."""
        with self._toasting():
            self._take_up_models()
        if export := self.exporting.take_ended():
            try:
                self.app.ui.toast(t("menus.export.done", path=export.result()), "good")
            except BadInput as refusal:
                self.app.ui.toast(_export_failed(refusal)(language()), "bad")
        if self.path and self.running.remade != self._remade:
            self._remade = self.running.remade
            remember(self.path)
        if self._fetching and self._fetching.done():
            self._fetching = None
            self._use_settings()
        if self._storing and self._storing.done():
            stored, self._storing = self._storing.result(), None
            if self.settings.model and not stored:
                self.change(model=self.settings.model.model_copy(update={"key_in_keyring": False}))
                self.app.ui.toast(t("menus.model.no_keyring"), "warn")

    def _finish_exports(self) -> None:
        self.exporting.wait()
        while export := self.exporting.take_ended():
            if isinstance(refusal := export.exception(), BadInput) and self._running:
                self._running.notices.append(_export_failed(refusal))

    def _take_up_models(self) -> None:
        connecting, toast = self.connecting, self.app.ui.toast
        if connecting.take_download():
            toast(t("menus.ways.downloaded"), "good")
            if connecting.download_wanted and not connecting.sign_in:
                self.use_builtin()
        if signed_in := connecting.take_key():
            self.use_key(*signed_in)
            toast(t("menus.ways.signed_in"), "good")
        if self.mind and self.mind.choice.file:
            status = self.mind.status()
            if (status.state == "stopped" or status.cause == "too_slow") and status.cause not in self._told:
                self._told.add(status.cause)
                toast(status.text(language()), "warn")

    def _settle_on(self, **fields: object) -> None:
        self.connecting.choose_another()
        self.change(**{"model_on": False, "builtin_on": False} | fields)
        self._connect()

    @contextmanager
    def _toasting(self) -> Iterator[None]:
        try:
            yield
        except BadInput as refusal:
            self.app.ui.toast(refusal.message(language()), "warn")

    def _close(self, save: bool = True) -> None:
        running, path, self._running, self.path = self._running, self.path, None, None
        if running and path:
            self.untold = running.notices  # the list itself, to which closing may add
            try:
                running.close(save)
            finally:
                keep_untold(self.untold)
            if save:
                remember(path)  # The list of recent offices may have been deleted since the opening.

    def _apply(self) -> None:
        self.app.scale, self.app.sounds.muted = self.settings.scale, not self.settings.sound
        if self._language:
            set_language(self._language)
            if self._running:
                self._running.session.lang = self._language

    def _resume_model(self) -> None:
        model = self.settings.model
        if model and model.key_in_keyring:
            self._fetching = self.keys.fetch(model.base_url)
        else:
            self._use_settings()

    def _use_settings(self) -> None:
        if model := self.settings.model:
            with self._toasting():
                self.choice = choice_of(model, self.keys.held.get(model.base_url, ""))
            self._connect()

    def _connect(self) -> None:
        """A budget is for the whole run, so a new mind gets only what the earlier ones have left."""
        if self.mind and not self.mind.choice.file:  # whose tokens cost nothing
            meter = self.mind.meter()
            self._spent = self._spent[0] + meter.tokens, self._spent[1] + (meter.usd or 0)
        self.mind, self._told = None, set()
        if not self._running:
            return
        if choice := self.choice:
            tokens, usd = choice.max_tokens, choice.max_usd
            tokens, usd = tokens and max(0, tokens - self._spent[0]), usd and max(0, usd - self._spent[1])
            self.mind = llm.connect(replace(choice, max_tokens=tokens, max_usd=usd))
        self._running.session.use_mind(self.mind)

    def _while_closed(self, action: Callable[[Path], Path]) -> Path:
        path = self.path
        assert path
        try:
            self._close()
            return action(path)
        finally:
            try:
                self.open(Request(save=path))
            except BadInput as problem:
                self._show_lobby(path, problem)

    def _show_lobby(self, path: Path, problem: BadInput) -> None:
        if not Host.lobby:
            raise problem
        self.app.switch(Host.lobby(self, path, problem.message, self._home))


def choice_of(model: ModelSettings, key: str = "") -> ModelChoice:
    return ModelChoice(**model.model_dump(exclude={"key_in_keyring"}), key=key or None)


def _export_failed(refusal: BadInput) -> Text:
    why = refusal.message
    return Text(en=f"The story was not exported. {why.en}", ko=f"이야기를 내보내지 못했어요. {why.ko}")


def _will_not_open(request: Request, problem: BadInput) -> bool:
    """Whether the fault lies with the save. Every refusal of a save names it; that of a script does not."""
    return request.save is not None and shelf.exists(request.save) and str(request.save) in problem.message.en
