"""Build the game for this system: `uv run --group build python -m tools.build`. On Linux, add --windows for that."""

import argparse
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.folders import ROOT
from game.version import version
from tools.build import NAME, TEXTS
from tools.build.notices import notices
from tools.wine.prefix import windows_path
from tools.wine.running import run_python

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
LARGEST_FOR_WINDOWS = 70_000_000  # bytes, zipped


def build(out: Path) -> Path:
    """Returns the archive, which holds one folder."""
    with TemporaryDirectory(prefix="officetown-") as scratch:
        frozen, folder = Path(scratch, "frozen"), Path(scratch, NAME)
        folder.mkdir()
        write_papers(folder)
        freeze = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", "--distpath", str(frozen)]
        subprocess.run([*freeze, "--workpath", scratch, "tools/build/game.spec"], cwd=ROOT, check=True)
        for part in frozen.glob("*.app" if SYSTEM == "macos" else "*/*"):
            part.rename(folder / part.name)
        machine = platform.machine().lower().replace("amd64", "x86_64")
        name = out.resolve() / f"OfficeTown-{version()}-{SYSTEM}-{machine}"
        # A tar file keeps the links and the permissions that the other systems need.
        return Path(shutil.make_archive(str(name), "zip" if SYSTEM == "windows" else "gztar", scratch, NAME))


def write_papers(folder: Path) -> None:
    papers = {path.name: path.read_text(encoding="utf-8").format(version=version()) for path in TEXTS.glob("README*")}
    for name, text in (papers | {"NOTICES.txt": notices()}).items():
        (folder / name).write_text(text, encoding="utf-8-sig")  # The mark keeps Notepad from guessing.


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.build", description=__doc__)
    parser.add_argument("--windows", action="store_true", help="make the Windows build, under Wine")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder for the archive; dist by default")
    options = parser.parse_args()
    if options.windows and SYSTEM == "macos":
        parser.error("the Windows build is made on Windows or on Linux")
    if options.windows and SYSTEM == "linux":
        sys.exit(run_python(["-m", "tools.build", "--out", windows_path(options.out)]))
    try:
        archive = build(options.out)
    except subprocess.CalledProcessError:
        sys.exit("PyInstaller failed, as it says above. If it is missing, put `--group build` after `uv run`.")
    size = archive.stat().st_size
    print(f"{archive.name}: {size / 1e6:.1f} MB")
    if SYSTEM == "windows" and size > LARGEST_FOR_WINDOWS:
        sys.exit(f"That is over {LARGEST_FOR_WINDOWS / 1e6:.0f} MB. Leave something out in tools/build/contents.py.")


if __name__ == "__main__":
    main()
