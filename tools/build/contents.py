"""What goes into a build, beyond what PyInstaller finds by following imports, and what stays out."""

from collections.abc import Iterator
from functools import cache
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from engine.folders import ASSETS, MAPS, ROOT
from engine.store.upgrade import MIGRATIONS

PROJECT = "officetown"
CODE = (ROOT / "engine", ROOT / "game")
READ_THEIR_OWN_VERSION = (PROJECT, "genai-prices")
# Imported by a package that the game uses, for something that the game never asks of it.
UNUSED = ("tkinter", "readline", "pydoc", "pygame.docs", "pygame.examples", "pygame.tests", "pydantic.mypy")
UNUSED_OF_PILLOW = ("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk")
PART_OF_WINDOWS = ("ucrtbase.dll", "api-ms-win-")


@cache
def packages() -> dict[str, metadata.Distribution]:
    """All that the game depends on, however indirectly, on this system."""
    found: dict[str, metadata.Distribution] = {}
    waiting, seen = [(PROJECT, "")], set()
    while waiting:
        seen.add(wanted := waiting.pop())
        name, extra = wanted
        found[name] = metadata.distribution(name)
        for needed in map(Requirement, found[name].requires or ()):
            if not needed.marker or needed.marker.evaluate({"extra": extra}):
                waiting += {(canonicalize_name(needed.name), each) for each in ("", *needed.extras)} - seen
    return {name: found[name] for name in sorted(found) if name != PROJECT}


def left_out() -> list[str]:
    """The test and build tools are installed too, and a library that can do without them would draw them in."""
    needed = {PROJECT, *packages()}
    owners = metadata.packages_distributions().items()
    return [
        *UNUSED,
        *UNUSED_OF_PILLOW,
        *(module for module, names in owners if needed.isdisjoint(map(canonicalize_name, names))),
    ]


def modules() -> list[str]:
    """All of the game's own, since commands are imported by name."""
    paths = (path for path in _files(*CODE) if path.suffix == ".py" and MIGRATIONS not in path.parents)
    return [".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for path in paths]


def data() -> list[tuple[str, str]]:
    """Each file, and the folder that it goes to. Alembic reads the migrations as files."""
    beside_code = (path for path in _files(*CODE) if path.suffix != ".py" or MIGRATIONS in path.parents)
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in (*_files(ASSETS, MAPS), *beside_code)]


def _files(*folders: Path) -> Iterator[Path]:
    for folder in folders:
        yield from (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
