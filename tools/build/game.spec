# PyInstaller runs this as Python, with Analysis, EXE and the rest defined. Use `python -m tools.build`.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

from engine.folders import ROOT
from game.version import version
from tools.build import NAME, contents, identity

found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[*contents.data(), *(each for name in contents.READ_THEIR_OWN_VERSION for each in copy_metadata(name))],
    hiddenimports=contents.modules(),
    excludes=contents.left_out(),
)
binaries = [entry for entry in found.binaries if not entry[0].lower().startswith(contents.PART_OF_WINDOWS)]
icon = str(identity.write_icon(Path(workpath)))
# One folder, and nothing packed with UPX: antivirus programs distrust a game that unpacks itself.
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=NAME,
    console=False,
    upx=False,
    icon=None if sys.platform == "linux" else icon,
    version=identity.windows_version() if sys.platform == "win32" else None,
)
folder = COLLECT(program, binaries, found.datas, name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon,
        version=version(),
        bundle_identifier="town.office.game",
        info_plist={"NSHighResolutionCapable": True},
    )
