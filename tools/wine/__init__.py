"""Windows programs on Linux: a Windows Python with the project's locked packages, and Wine to run it."""

from platformdirs import user_cache_path

CACHE = user_cache_path("officetown", appauthor=False) / "wine"
