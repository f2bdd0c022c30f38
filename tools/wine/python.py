"""Installs conda-forge's Python for Windows, and the Windows wheels that uv.lock names."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from engine.folders import ROOT
from tools.wine import CACHE

VERSION = "3.11"  # Later ones call functions that Wine 8 lacks.
HOME = CACHE / "python"
LINTERS = ("mypy", "ruff", "import-linter")


def need(programs: Iterable[str], how: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"This needs {' and '.join(missing)}: {how}")


def install() -> None:
    """Brings it up to date with the lock file, which takes a second if it is."""
    need(["uv"], "pip install uv")
    if not (HOME / "licenses").exists():
        need(["micromamba"], "see its documentation for how to install it")
        shutil.rmtree(HOME, ignore_errors=True)
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(HOME), "--platform", "win-64"]
        subprocess.run([*create, "--channel", "conda-forge", "--no-py-pin", f"python={VERSION}"], check=True)
        _gather_licences()
    export = ["uv", "export", "--quiet", "--frozen", "--no-hashes", "--group", "build"]
    export += [f"--no-emit-package={name}" for name in LINTERS]
    locked = subprocess.run(export, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    sync = ["uv", "pip", "sync", "--quiet", "--python", sys.executable, "--link-mode", "copy", "--compile-bytecode"]
    sync += ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", VERSION]
    subprocess.run([*sync, "--target", HOME / "Lib" / "site-packages", "-"], cwd=ROOT, input=locked, check=True)


def _gather_licences() -> None:
    """Conda leaves them in its cache. The build looks for them beside Python."""
    draft = HOME / "licenses.part"
    for record in (HOME / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        texts = Path(package["extracted_package_dir"], "info", "licenses")
        if texts.exists() and any(file.endswith(".dll") for file in package["files"]):
            shutil.copytree(texts, draft / f"{package['name']} {package['version']}")
    draft.rename(HOME / "licenses")
