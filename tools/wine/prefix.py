"""A Wine prefix, which is one Windows machine, with what Wine 8 lacks added to it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tools.wine.python import HOME, need

# With Wine's own C and C++ runtimes, numpy fails and the model server hangs.
RUNTIMES = ("ucrtbase", "msvcp140", "vcomp140", "vcruntime140", "vcruntime140_1")
OVERRIDES = f"mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d;{','.join(RUNTIMES)}=n,b"
# Extensions written in Rust import this one function, which Wine has under an older name.
MISSING_DLL = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
PACKAGES = "apt-get install wine wine64 binutils-mingw-w64-x86-64"


def windows_path(path: Path) -> str:
    return "Z:" + str(path.resolve()).replace("/", "\\")


class Prefix:
    def __init__(self, folder: Path, variables: Mapping[str, str] | None = None) -> None:
        self.folder = folder
        own = ("PYTHON", "SDL_", "VIRTUAL_ENV", "OFFICETOWN_", "LC_", "LANGUAGE")  # they are about the Linux side
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(own)}
        self.env |= {"WINEPREFIX": str(folder), "WINEDLLOVERRIDES": OVERRIDES, "WINEDEBUG": "-all", "LANG": "C.UTF-8"}
        self.env |= variables or {}

    def create(self) -> None:
        """Does nothing if it has been done."""
        system = self.folder / "drive_c" / "windows" / "system32"
        last = system / "bcryptprimitives.dll"
        if last.exists():
            return
        need(("wine", "x86_64-w64-mingw32-ld"), PACKAGES)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.run(["wineboot", "--init"])
        self.run(["winecfg", "-v", "win10"])
        shutil.copy(HOME / "ucrtbase.dll", system)  # Windows 10 has it, so the game's build does not.
        with TemporaryDirectory() as scratch:
            Path(scratch, "exports.def").write_text(MISSING_DLL, encoding="ascii")
            subprocess.run(["x86_64-w64-mingw32-as", os.devnull, "-o", "empty.o"], cwd=scratch, check=True)
            link = ["x86_64-w64-mingw32-ld", "--shared", "-e", "0", "empty.o", "exports.def", "-o", str(last)]
            subprocess.run(link, cwd=scratch, check=True)

    def start(self, command: Sequence[str | Path], **options: Any) -> subprocess.Popen[bytes]:
        return subprocess.Popen(["wine", *command], env=self.env, stdin=subprocess.DEVNULL, **options)

    def run(self, command: Sequence[str | Path], cwd: Path | None = None) -> None:
        """Shows its output as it comes. Raises CalledProcessError."""
        # Python cannot start under Wine if its output is a file, so the output always goes through a pipe.
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=sys.stdout) as relay:
            try:
                status = self.start(command, cwd=cwd, stdout=relay.stdin, stderr=subprocess.STDOUT).wait()
            finally:
                self.stop()  # Wine's services hold the pipe open.
        if status:
            raise subprocess.CalledProcessError(status, command)

    def stop(self) -> None:
        """Ends every program in this prefix."""
        for flag in ("--kill", "--wait"):
            subprocess.run(["wineserver", flag], env=self.env, check=False)
