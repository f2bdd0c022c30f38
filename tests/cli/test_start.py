"""The window opens without loading what only some players need."""

import os
import subprocess
import sys

from engine.folders import ROOT

UNNEEDED = {"alembic", "charset_normalizer", "engine.llm.mind", "keyring", "openai", "openpyxl", "PIL", "tomlkit"}
FIRST_FRAME = """
import os, sys, main, game.ui
frame = game.ui.App.frame
game.ui.App.frame = lambda app, dt: (frame(app, dt), print(*sys.modules, flush=True), os._exit(0))
main.main()
"""


def test_a_new_and_a_resumed_office_load_nothing_unneeded_before_the_first_frame(tmp_path):
    env = os.environ | {"OFFICETOWN_HOME": str(tmp_path), "SDL_VIDEODRIVER": "dummy"}
    for _ in ("new", "resumed"):
        started = subprocess.run([sys.executable, "-c", FIRST_FRAME], cwd=ROOT, env=env, capture_output=True, text=True)
        loaded = set(started.stdout.split())
        assert "game.watch" in loaded, started.stderr
        assert not loaded & UNNEEDED
