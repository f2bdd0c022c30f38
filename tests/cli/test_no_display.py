"""`play` on a machine with no display, in a process of its own, since SDL chooses its driver once."""

import os
import subprocess
import sys

import pytest

from engine.folders import ROOT
from engine.store import shelf
from tests.patience import PATIENCE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Windows and macOS always have a display")

LEADS = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
# The game as it is, but for a player who leaves at once. One that fails to refuse therefore ends too.
ONE_FRAME = "import main, game.ui; game.ui.App.step = lambda app, dt: app.quit(); main.main()"


def play(*flags, **variables):
    env = {name: value for name, value in os.environ.items() if name not in LEADS} | {"PYTHONUTF8": "1"} | variables
    command = [sys.executable, "-c", ONE_FRAME, "play", *flags]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8", timeout=PATIENCE)


@pytest.mark.parametrize(
    ("lang", "variables", "cause"),
    [
        ("en", {}, "No display"),
        ("ko", {}, "화면을 찾지 못해"),
        ("en", {"SDL_VIDEODRIVER": "x11"}, "Without a display"),
    ],
)
def test_play_refuses_names_the_way_out_and_leaves_no_file(home, lang, variables, cause):
    done = play("--lang", lang, "--save", home / "new.town", **variables)
    assert done.returncode == 2
    assert cause in done.stderr and "simulate" in done.stderr
    assert not list(home.iterdir())


@pytest.mark.parametrize("driver", ["dummy", "offscreen"])
def test_play_runs_unseen_for_whoever_asks_for_that(home, driver):
    done = play("--seed", "7", "--save", home / "new.town", SDL_VIDEODRIVER=driver)
    assert done.returncode == 0, done.stderr
    assert shelf.load(home / "new.town").state.world.seed == 7
