"""Run a real language model on this machine, to try the game against."""

from platformdirs import user_cache_path

CACHE = user_cache_path("officetown", appauthor=False) / "local-model"
