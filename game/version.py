"""The game's version, which pyproject.toml sets."""

from importlib import metadata


def version() -> str:
    try:
        return metadata.version("officetown")
    except metadata.PackageNotFoundError:
        return "unknown"
