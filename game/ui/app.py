"""The window, its stack of screens, and the frame loop."""

import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pygame

from engine.sim.base.text import BadInput
from game.ui.layout import SMALLEST, fit_scale
from game.ui.pane import Pane
from game.ui.popups import Ui
from game.ui.sounds import Sounds
from game.ui.strings import language

FPS = 60
DOZE = 0.1  # seconds between updates while nothing is being drawn
# Seconds. At Python's usual 5 ms, a frame waits that long for a busy thread after each large blit.
THREAD_TURN = 0.0005
_HIDES = {
    pygame.WINDOWMINIMIZED: True,
    pygame.WINDOWHIDDEN: True,
    pygame.WINDOWRESTORED: False,
    pygame.WINDOWMAXIMIZED: False,
    pygame.WINDOWSHOWN: False,
}


class Screen:
    """One page of the game. Under an `overlay`, the screens beneath go on updating and drawing."""

    overlay = False
    holds_time = False  # whether the office waits while this is open
    app: "App"  # Set when the screen is pushed.

    def update(self, dt: float) -> None:
        """Lets `dt` seconds pass, drawn or not. If that changes what shows, call `app.ui.wake()`."""

    def draw(self, ui: Ui) -> None:
        """Draws the screen and acts on its widgets."""

    def on_drop(self, path: Path) -> None:
        """Called on the top screen when a file is dropped on the window."""

    def lets_quit(self) -> bool:
        """Asked when the window's close button is pressed. A screen that says no must tell the player why."""
        return True

    def on_close(self) -> None:
        """Called once, when the screen leaves the stack or the game quits."""

    def close(self) -> None:
        self.app.remove(self)


class App:
    def __init__(
        self, size: tuple[int, int] | None = None, scale: float | None = None, title: str = "Office Town"
    ) -> None:
        """Opens the window: at `size`, or else as large as suits the desktop. A `scale` of None is auto."""
        if not getattr(pygame, "IS_CE", False):
            raise BadInput(
                "The pygame package has replaced pygame-ce. Uninstall both, then install pygame-ce again.",
                "pygame 패키지가 pygame-ce를 덮어썼습니다. 둘 다 지운 뒤 pygame-ce를 다시 설치해 주세요.",
            )
        # Windows would stretch and blur the pixels, and any system would eat the click that focuses.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        # SDL keeps the display awake from its start, and under X11 `set_allow_screensaver` may not undo that.
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        try:
            pygame.display.init()
            self.window = pygame.Window(title, size or _size_for_desktop(), resizable=True)
            self.window.get_surface()
        except pygame.error as error:
            raise BadInput(
                f"The window could not be opened ({error}). Without a display, use `simulate`.",
                f"창을 열 수 없습니다({error}). 화면이 없는 곳에서는 `simulate`를 써 주세요.",
            ) from error
        self.window.minimum_size = SMALLEST
        sys.setswitchinterval(THREAD_TURN)
        pygame.key.set_repeat(400, 35)
        pygame.key.stop_text_input()
        self.scale = scale
        self.ui = Ui()
        self.sounds = Sounds()
        self.screens: list[Screen] = []
        self.running = True
        # Given any error but a `BadInput` that ends a frame. With None, the error is raised.
        self.on_error: Callable[[Exception], None] | None = None
        self._pane = Pane(self.window)
        self._hidden = False
        self._unspent = 0.0  # seconds that the screens have yet to be told of

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        screen.app = self
        self.screens.append(screen)
        self.ui.wake()

    def remove(self, screen: Screen) -> None:
        if screen in self.screens:
            self.screens.remove(screen)
            self.ui.forget(id(screen))
            self.ui.wake()
            screen.on_close()

    def pop(self) -> None:
        self.remove(self.top)

    def switch(self, screen: Screen) -> None:
        """Closes every screen and shows this one."""
        self.close_screens()
        self.push(screen)

    def quit(self) -> None:
        self.running = False

    def close_screens(self) -> None:
        """Top first, and each one even if another fails."""
        with ExitStack() as closing:
            for screen in self.screens:
                closing.callback(self.remove, screen)

    def _showing(self) -> list[Screen]:
        bottom = max((i for i, screen in enumerate(self.screens) if not screen.overlay), default=0)
        return self.screens[bottom:]

    def frame(self, dt: float) -> None:
        """One whole frame: input, `dt` seconds of updating, drawing, and showing it."""
        with self._guarded():
            self._take_events()
            self.ui.pass_time(dt)
            self._unspent += dt
            self._draw(self._update())

    def step(self, dt: float) -> None:
        """Like `frame`, but draws only if something has changed and the window can be seen."""
        with self._guarded():
            self._take_events()
            # A toast waits for the player to come back.
            self.ui.pass_time(0 if self._hidden else dt)
            self._unspent += dt
            if self._wants_frame or self._unspent >= DOZE:
                screens = self._update()
                if self._wants_frame:
                    self._draw(screens)

    @property
    def _wants_frame(self) -> bool:
        return self.ui.wants_frame and not self._hidden

    def _take_events(self) -> None:
        for event in pygame.event.get():
            self._hidden = _HIDES.get(event.type, self._hidden)
            self.ui.wake()
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                if all(screen.lets_quit() for screen in self.screens[::-1]):
                    self.quit()
            elif event.type == pygame.DROPFILE and self.screens:
                with self._refusals():
                    self.top.on_drop(Path(event.file))
            else:
                self.ui.feed(self._pane.placed(event))

    def _update(self) -> list[Screen]:
        """Returns the screens that are ready to be drawn."""
        dt, self._unspent = self._unspent, 0.0
        ready = []
        for screen in self._showing():
            if screen in self.screens:
                with self._refusals():
                    screen.update(dt)
                    ready.append(screen)
        return ready

    def _draw(self, screens: list[Screen]) -> None:
        surface = self._pane.begin()
        self.ui.begin(surface, fit_scale(surface.get_size(), self.scale))
        for screen in screens:
            if screen in self.screens:
                with self._refusals(), self.ui.scope(id(screen)):
                    screen.draw(self.ui)
        self.ui.end()
        self._pane.show()

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.ui.toast(error.message(language()), "bad")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not self.on_error:
                raise
            self._abandon_frame(error)
            self.on_error(error)

    def _abandon_frame(self, error: Exception) -> None:
        """The widget set stopped half-way, with anything open, focused or clipped, so a new one takes over."""
        # A list that was being drawn puts its clip back when it is let go, which must not be in a later frame.
        traceback.clear_frames(error.__traceback__)
        broken, self.ui = self.ui, Ui()
        self.ui.record, self.ui.real_mouse = broken.record, broken.real_mouse
        broken.surface.set_clip(None)
        pygame.key.stop_text_input()

    def run(self) -> None:
        """Runs until the window closes, the last screen leaves, or Ctrl-C or SIGTERM arrives."""
        with ExitStack() as after:
            for stop in (signal.SIGINT, signal.SIGTERM):
                after.callback(signal.signal, stop, signal.signal(stop, lambda *_: self.quit()))
            after.callback(self.close)
            self.frame(0)
            self.sounds.open()
            clock = pygame.Clock()
            while self.running and self.screens:
                # pygame's own wait for an event polls every millisecond, which costs more than this.
                self.step(clock.tick(FPS) / 1000)

    def close(self) -> None:
        """Closes every screen, then the window."""
        try:
            self.close_screens()
        finally:
            self.sounds.close()
            self.window.destroy()


def _size_for_desktop() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    for size in ((2560, 1440), (1920, 1080), (1280, 720)):
        if size[0] <= width and size[1] + 80 <= height:
            return size
    return max(SMALLEST[0], min(1280, width)), max(SMALLEST[1], min(720, height))
