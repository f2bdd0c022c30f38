"""Show a friend: the picture is saved and copied as the dialog opens. A scene can also be made a GIF."""

import webbrowser
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import pygame
from PIL.Image import Image
from pygame import Surface

from engine.folders import saves_folder
from engine.store.database import explained
from engine.store.shelf import free_path
from game.menus.forms import FOOT, note, right
from game.ui import GUTTER, ROW, Box, Screen, Ui, t
from game.watch.clips import animation, files, strip
from game.watch.clips.animation import Animation
from game.watch.clips.sheet import WIDTH


class ShareDialog(Screen):
    """Files are encoded and written on a thread. A GIF that is still being drawn is dropped on closing."""

    overlay = holds_time = True

    def __init__(self, picture: Surface, name: str, moving: Animation | None = None, remark: str = "") -> None:
        self._picture, self._name, self._moving, self._remark = picture, name, moving, remark
        self._worker = ThreadPoolExecutor(1, "pictures")
        self._saving: Future[tuple[Path, bool]] | None = self._worker.submit(self._save, files.taken(picture))
        self._drawing: Iterator[Surface] | None = None
        self._frames: list[Image] = []
        self._encoding: Future[Path] | None = None
        self.png: Path | None = None
        self.gif: Path | None = None
        self._copied = False
        self._backdrop: Surface | None = None

    @property
    def filming(self) -> bool:
        return bool(self._drawing or self._encoding)

    def make_gif(self) -> None:
        self.gif, self._frames, self._drawing = None, [], iter(self._moving or ())

    def on_close(self) -> None:
        self._worker.shutdown(wait=False)

    def update(self, dt: float) -> None:
        """A file that could not be written raises BadInput here, which the player is shown."""
        if self._saving or self.filming:
            self.app.ui.wake()
        if (saving := self._saving) and saving.done():
            self._saving = None
            self.png, self._copied = saving.result()
        if (encoding := self._encoding) and encoding.done():
            self._encoding = None
            self.gif = encoding.result()
        if self._drawing:  # One of its frames in each of the window's.
            if frame := next(self._drawing, None):
                self._frames.append(files.taken(frame))
            else:
                self._drawing, self._encoding = None, self._worker.submit(self._save_gif)

    def draw(self, ui: Ui) -> None:
        self._hold_backdrop(ui)
        body, closed = ui.dialog(t("clips.share.title"), 700, 580, icon="camera")
        with ui.scroll(body.cut_left(WIDTH + GUTTER, 14), "preview") as column:
            _preview(ui, column, self._picture)
        foot = body.cut_bottom(FOOT, 6)
        if self._saving:
            note(ui, body, t("clips.share.saving"), icon="clock")
        if self._copied:
            note(ui, body, t("clips.share.copied"), "good", "copy")
        if self.png:
            note(ui, body, t("menus.written", path=self.png), "good", "check")
        note(ui, body, self._remark)
        if self._moving:
            self._offer_gif(ui, body, self._moving)
        closed |= ui.button(right(ui, foot, t("ui.close")), t("ui.close"), id="share.close")
        folder, written = t("clips.share.folder"), self.png or self.gif
        if written and ui.button(right(ui, foot, folder, "folder"), folder, icon="folder", id="share.folder"):
            webbrowser.open(written.resolve().parent.as_uri())
        if closed:
            self.close()

    def _hold_backdrop(self, ui: Ui) -> None:
        """While it films, a still stands in for the screens beneath, which leaves their share of a frame to the GIF."""
        if self._backdrop:
            ui.surface.blit(self._backdrop)
        elif self.filming:
            self._backdrop = ui.surface.copy()
        if self._backdrop and not (self.filming and self._backdrop.size == ui.surface.size):
            self._backdrop = None
        self.overlay = not self._backdrop

    def _offer_gif(self, ui: Ui, body: Box, moving: Animation) -> None:
        ui.rule(body.cut_top(12, 4))
        if self.gif:
            note(ui, body, t("menus.written", path=self.gif), "good", "check")
            frame = self._frames[ui.beat(1 / animation.FRAME) % len(self._frames)]
            with ui.clip(body):
                _preview(ui, body, pygame.image.frombytes(frame.tobytes(), frame.size, "RGB"))
        elif self.filming:
            note(ui, body, t("clips.share.filming"), icon="clock")
            ui.bar(body.cut_top(10), 0.8 * len(self._frames) / len(moving))
        else:
            ui.write(body, t("clips.share.about_gif"), colour="dim", gap=8)
            title = t("clips.share.gif")
            place = body.cut_top(ROW + 4).cut_left(ui.button_width(title, "play"))
            if ui.button(place, title, icon="play", kind="primary", key="g", id="share.gif"):
                self.make_gif()

    def _save(self, picture: Image) -> tuple[Path, bool]:
        large = files.enlarged(picture, strip.ZOOM)
        copied = files.copy(large)
        files.write_png(path := self._free(".png"), large)
        return path, copied

    def _save_gif(self) -> Path:
        files.write_gif(path := self._free(".gif"), self._frames, animation.FRAME, animation.ZOOM)
        return path

    def _free(self, suffix: str) -> Path:
        folder = saves_folder() / "pictures"
        with explained(folder, writing=True):
            folder.mkdir(parents=True, exist_ok=True)
        return free_path(folder, self._name, suffix)


def _preview(ui: Ui, column: Box, picture: Surface) -> None:
    """Only the part in view is enlarged."""
    real = ui.real(column.cut_top(picture.height).cut_left(WIDTH))
    seen = real.clip(ui.surface.get_clip())
    if part := pygame.Rect(0, (seen.y - real.y) / ui.scale, WIDTH, seen.h / ui.scale).clip(picture.get_rect()):
        ui.surface.blit(_resized(picture, tuple(part), seen.size, smooth=bool(ui.scale % 1)), seen)


@lru_cache(maxsize=2)  # the picture, and a frame of the GIF
def _resized(picture: Surface, part: tuple[int, ...], size: tuple[int, int], smooth: bool) -> Surface:
    plain = Surface(part[2:], depth=32)
    plain.blit(picture, (0, 0), part)
    return (pygame.transform.smoothscale if smooth else pygame.transform.scale)(plain, size)
