"""The window, its stack of screens, and the frame loop."""

import gc
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pygame

from engine import background
from engine.sim.base.text import BadInput
from game.ui.keys import key_name
from game.ui.layout import SMALLEST, fit_scale, largest_scale, scale_of_density
from game.ui.pane import Pane
from game.ui.placement import SMALLEST_CORNER, Placement, Shape
from game.ui.popups import Ui
from game.ui.sounds import Sounds
from game.ui.strings import language

FPS = 60
DOZE = 0.1  # seconds between updates while nothing is being drawn
# Seconds. At Python's usual 5 ms, a frame waits that long for a busy thread after each large blit.
THREAD_TURN = 0.0005
# The collector's middling searches come often, so that each is short. A full one outlasts a frame, so it is rare.
COLLECTING = 2, 300  # Python's usual thresholds are 10 and 10
FULL_SCREEN_KEYS = ("f11", "alt+enter")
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
    in_corner = False  # whether the window is small, and above the others, while this is on top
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
        self,
        size: tuple[int, int] | None = None,
        scale: float | None = None,
        title: str = "Office Town",
        *,
        shape: Shape | None = None,
    ) -> None:
        """Opens the window: at `size`, or else as `shape` and the desktop suggest. A `scale` of None is auto."""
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
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Windows' list of candidates, as for Hanja
        try:
            pygame.display.init()
            self.placement = Placement(title, size, shape or Shape())
            self.window = self.placement.window
            self.window.get_surface()
        except pygame.error as error:
            raise BadInput(
                f"The window could not be opened ({error}). Without a display, use `simulate`.",
                f"창을 열 수 없습니다({error}). 화면이 없는 곳에서는 `simulate`를 써 주세요.",
            ) from error
        sys.setswitchinterval(THREAD_TURN)
        gc.set_threshold(gc.get_threshold()[0], *COLLECTING)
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
        self._full_screen_key: int | None = None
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
        with background.frame(), self._guarded():
            self._take_events(dt)
            self.ui.pass_time(dt)
            self._unspent += dt
            self._draw(self._update())

    def step(self, dt: float) -> None:
        """Like `frame`, but draws only if something has changed and the window can be seen."""
        with background.frame(), self._guarded():
            self._take_events(dt)
            # A toast waits for the player to come back.
            self.ui.pass_time(0 if self._hidden else dt)
            self._unspent += dt
            if self._wants_frame or self._unspent >= DOZE:
                screens = self._update()
                if self._wants_frame:
                    self._draw(screens)

    @property
    def visible(self) -> bool:
        return not self._hidden

    @property
    def _wants_frame(self) -> bool:
        return self.ui.wants_frame and not self._hidden

    def _take_events(self, dt: float) -> None:
        self.placement.arrange(bool(self.screens) and self.top.in_corner)
        self.placement.watch(events := pygame.event.get(), dt)
        for event in events:
            self._hidden = _HIDES.get(event.type, self._hidden)
            self.ui.wake()
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                if all(screen.lets_quit() for screen in self.screens[::-1]):
                    self.quit()
            elif event.type == pygame.KEYDOWN and key_name(event) in FULL_SCREEN_KEYS:
                self._full_screen_key = event.scancode
            elif event.type == pygame.KEYUP and event.scancode == self._full_screen_key:
                # Only now, since a key that is held repeats.
                self._full_screen_key = None
                self.placement.set_full_screen(not self.placement.shape.full_screen)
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
        density = self.placement.density
        if self.placement.in_corner:
            surface = self._pane.begin(SMALLEST_CORNER)
            self.ui.begin(surface, largest_scale(surface.size, SMALLEST_CORNER, scale_of_density(density)))
        else:
            surface = self._pane.begin(SMALLEST)
            self.ui.begin(surface, fit_scale(surface.size, self.scale, density))
        for screen in screens:
            if screen in self.screens:
                with self._refusals(), self.ui.scope(id(screen)):
                    screen.draw(self.ui)
        self.ui.end()
        if self.ui.typing:
            pygame.key.set_text_input_rect(self._pane.in_window(self.ui.caret))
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

    def run(self, then: Callable[[], object] = lambda: None) -> None:
        """Runs until the window closes, the last screen leaves, or Ctrl-C or SIGTERM arrives.

        `then` is called once the first frame is up.
        """
        with ExitStack() as after:
            for stop in (signal.SIGINT, signal.SIGTERM):
                after.callback(signal.signal, stop, signal.signal(stop, lambda *_: self.quit()))
            after.callback(self.close)
            self.frame(0)
            self.sounds.open()
            then()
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
