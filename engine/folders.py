"""Where the game's own files and the player's files live."""

import os
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
MAPS = ROOT / "maps"


def saves_folder() -> Path:
    """Saves and settings: $OFFICETOWN_HOME, else a clone's `saves/`, else the user's data folder."""
    if home := os.environ.get("OFFICETOWN_HOME"):
        return Path(home)
    if (ROOT / "pyproject.toml").is_file():
        return ROOT / "saves"
    return platformdirs.user_data_path("officetown", appauthor=False)
