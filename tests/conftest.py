import os

import pytest

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the player's own saves or settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("OFFICETOWN_HOME", str(folder))
    return folder


@pytest.fixture
def clipboard(monkeypatch):
    """The sizes of the pictures that would have gone to the desktop's own."""
    copied = []
    monkeypatch.setattr("copykitten.copy_image", lambda pixels, width, height: copied.append((width, height)))
    return copied


@pytest.fixture
def drive():
    """`drive(screen, size=, lang=, scale=)` opens a window on a screen and returns its Driver."""
    # Imported here so that the engine's tests never load pygame.
    from game.ui import App, set_language
    from tests.driver import Driver

    apps = []

    def open_window(*screens, size=(1280, 720), lang="en", scale=None):
        set_language(lang)
        app = App(size, scale)
        apps.append(app)
        for screen in screens:
            app.push(screen)
        return Driver(app)

    yield open_window
    for app in apps:
        app.close()
    set_language("en")
