"""Names for the game's vocabulary, such as `cause.deadline`, from assets/lines/<lang>/words.toml."""

import tomllib
from functools import cache

from engine.folders import ASSETS
from engine.sim.base.text import Lang


@cache
def words(lang: Lang) -> dict[str, dict[str, str]]:
    return tomllib.loads((ASSETS / "lines" / lang / "words.toml").read_text(encoding="utf-8"))


def word(lang: Lang, group: str, key: str) -> str:
    """A key with no entry, such as a role of the player's own, is its own name."""
    return words(lang).get(group, {}).get(key, key.replace("_", " "))
