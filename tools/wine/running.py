"""Runs the Windows Python in the checkout."""

import signal
import subprocess
from collections.abc import Sequence

from filelock import FileLock

from engine.folders import ROOT
from tools.wine import CACHE, python
from tools.wine.prefix import Prefix, windows_path


def run_python(arguments: Sequence[str]) -> int:
    """Returns its exit status. The first run sets everything up."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    libraries = ";".join(windows_path(folder) for folder in (python.HOME, python.HOME / "Library" / "bin"))
    prefix = Prefix(CACHE / "prefix", {"WINEPATH": libraries, "PYTHONUNBUFFERED": "1"})
    with FileLock(CACHE / "lock"):
        try:
            python.install()
            prefix.create()
            prefix.run([python.HOME / "python.exe", *arguments], cwd=ROOT)
        except subprocess.CalledProcessError as failure:
            return failure.returncode
    return 0
