"""What a model was sent for one scene, layer by layer."""

from engine.minds.mind import Prompt
from game.ui import Screen, Ui, has_string, t


class PromptSheet(Screen):
    overlay = holds_time = True

    def __init__(self, prompt: Prompt | None) -> None:
        self._prompt = prompt or ()

    def draw(self, ui: Ui) -> None:
        body, closed = ui.dialog(t("watch.prompt.title"), 720, 620 if self._prompt else 140, icon="robot")
        with ui.scroll(body, "layers") as column:
            ui.write(column, t("watch.prompt.about" if self._prompt else "watch.prompt.gone"), colour="dim", gap=8)
            for number, (layer, text) in enumerate(self._prompt, 1):
                title = t(key) if has_string(key := f"watch.layer.{layer}") else layer.replace("_", " ")
                ui.section(column, f"{number}. {title}")
                ui.write(column, text, gap=10)
        if closed:
            self.close()
