"""The player's preferences, in one small file beside the saves. It never holds an API key."""

from contextlib import suppress
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from engine.folders import saves_folder
from engine.office.decoding import decoded
from engine.sim.base.text import BadInput, Lang
from engine.store.database import explained, replacing
from engine.store.shelf import free_path

FILE = "settings.json"


class ModelSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    model: str
    base_url: str
    embedding_model: str | None = None
    rpm: int | None = None
    max_tokens: int | None = None
    max_usd: float | None = None
    key_in_keyring: bool = False  # so that the keyring, which may ask for a password, is opened only for a key


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    language: Lang | None = None  # None: the office's, else the system's
    scale: float | None = Field(None, ge=1, le=3)  # None: to suit the window
    window_size: tuple[int, int] | None = None  # None: to suit the display
    maximised: bool = False
    full_screen: bool = False
    sound: bool = True
    big_moments: bool = True  # are staged
    model: ModelSettings | None = None
    model_on: bool = False
    builtin_on: bool = False  # with neither, the rule mind runs
    hints_seen: bool = False
    hints_done: tuple[str, ...] = ()  # the steps behind a player who has not seen them all
    levers_met: tuple[str, ...] = ()  # those that have been introduced


def load_settings() -> Settings:
    """A file that is damaged, or from a newer game, is set aside under another name."""
    path = saves_folder() / FILE
    try:
        return Settings.model_validate_json(decoded(path.read_bytes()))
    except ValueError:
        with suppress(OSError, BadInput):
            path.rename(free_path(path.parent, path.stem, ".damaged"))
    except OSError:
        pass
    return Settings()


def save_settings(settings: Settings) -> None:
    path = saves_folder() / FILE
    with explained(path, writing=True):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_text(settings.model_dump_json(indent=1), encoding="utf-8")
