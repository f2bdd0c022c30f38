"""Settings: language, scale, full screen and sound, which apply at once, and the model."""

from engine.sim.base.text import Lang
from game.host import Host
from game.menus.forms import note
from game.menus.model_page import ModelPage
from game.ui import ROW, Box, Screen, Ui, language, t

LANGUAGES: dict[Lang, str] = {"ko": "한국어", "en": "English"}
SCALES = (1.0, 1.5, 2.0)


class SettingsScreen(Screen):
    overlay = holds_time = True

    def __init__(self, host: Host, model: bool = False) -> None:
        self.host = host
        self.tab = "model" if model else "general"
        self.model = ModelPage(host)

    def on_close(self) -> None:
        self.model.stop_asking()

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("menus.settings.title"), 900, 570, icon="gear")
        icons = {"general": "gear", "model": "robot"}
        names = {tab: t(f"menus.settings.{tab}") for tab in icons}
        self.tab = ui.tabs(body.cut_top(28, 10), names, self.tab, icons=icons)
        for number, tab in enumerate(icons, 1):
            self.tab = tab if ui.key(str(number)) else self.tab
        if self.tab == "model":
            self.model.draw(ui, body)
        else:
            self._general(ui, body.inset(190, 14))
        if closed:
            self.close()

    def _general(self, ui: Ui, column: Box) -> None:
        host, settings = self.host, self.host.settings
        ui.section(column, "Language · 언어", "chat")
        if (lang := ui.tabs(column.cut_top(28, 6), LANGUAGES, language(), id="language")) != language():
            host.change(language=lang)
        ui.write(column, t("menus.settings.language_about"), colour="dim", gap=20)
        ui.section(column, t("menus.settings.scale"), "search")
        scales: dict[float | None, str] = {None: t("menus.settings.auto")} | {s: f"{s:.0%}" for s in SCALES}
        if (scale := ui.tabs(column.cut_top(28, 6), scales, settings.scale, id="scale")) != settings.scale:
            host.change(scale=scale)
        if settings.scale and ui.scale < settings.scale:
            note(ui, column, t("menus.settings.too_small"), "warn")
        placement = host.app.placement
        full = ui.checkbox(column.cut_top(ROW, 14), t("menus.settings.full_screen"), placement.shape.full_screen)
        placement.set_full_screen(full)
        ui.section(column, t("menus.settings.sound"), "sound")
        if ui.checkbox(column.cut_top(ROW, 20), t("menus.settings.play"), settings.sound) != settings.sound:
            host.change(sound=not settings.sound)
            host.app.sounds.play("notice")
        ui.section(column, t("menus.settings.moments"), "star")
        staged = ui.checkbox(column.cut_top(ROW, 20), t("menus.settings.stage_moments"), settings.big_moments)
        if staged != settings.big_moments:
            host.change(big_moments=staged)
        ui.section(column, t("menus.settings.hints"), "question")
        if (
            ui.checkbox(column.cut_top(ROW), t("menus.settings.show_hints"), not settings.hints_seen)
            == settings.hints_seen
        ):
            host.change(hints_seen=not settings.hints_seen)
