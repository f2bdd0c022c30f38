"""The licences of everything that a build carries."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution
from pathlib import Path

from engine.folders import ASSETS
from tools.build import TEXTS
from tools.build.contents import packages

# The wheel has none of these. They are from pygame-ce's source archive and, where that lacks one, from Debian 12.
WITH_PYGAME = TEXTS / "pygame"
_LICENCE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|LGPL)(?!.*\.(pyc?|html)$)", re.IGNORECASE)


def notices() -> str:
    return "\n\n".join([_read([TEXTS / "notices.txt"]), *(f"{'=' * 78}\n{name}\n\n{text}" for name, text in _parts())])


def _parts() -> Iterator[tuple[str, str]]:
    yield "The Galmuri font", _read([ASSETS / "font" / "OFL.txt"])
    home = Path(sys.base_prefix)
    yield "Python", _read([*home.glob("LICENSE*"), *Path(sysconfig.get_path("stdlib")).glob("LICENSE*")])
    for folder in sorted(home.glob("licenses/*")):  # the libraries of a conda Python, as tools.wine leaves them
        yield folder.name, _read(sorted(folder.rglob("*")))
    for package in packages().values():
        yield f"{package.name} {package.version}", _licence(package)
    for path in sorted(WITH_PYGAME.iterdir()):
        yield f"{path.stem.replace('+', ' and ')}, with pygame-ce", _read([path])


def _licence(package: Distribution) -> str:
    about = package.metadata
    stated = about.get_all("License-Expression") or about.get_all("License") or []
    stated += [line for line in about.get_all("Classifier", []) if line.startswith("License ::")]
    texts = _read(Path(file.locate()) for file in package.files or () if _LICENCE.match(file.name))
    return "\n".join([*stated, "", texts])


def _read(paths: Iterable[Path]) -> str:
    texts = (path.read_text(encoding="utf-8", errors="replace").strip() for path in paths if path.is_file())
    return "\n\n".join(dict.fromkeys(texts))
