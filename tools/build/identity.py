"""The icon and the version that the system shows for the program."""

import sys
from pathlib import Path

from packaging.version import Version
from PIL import Image

from game.sprites.sheet import FOLDER
from game.version import version
from tools.build import NAME

US_ENGLISH, UNICODE = 0x0409, 0x04B0


def write_icon(folder: Path) -> Path:
    """Every size is scaled here, or Pillow would blur the pixels."""
    path = folder / ("icon.icns" if sys.platform == "darwin" else "icon.ico")
    with Image.open(FOLDER / "icon.png") as drawn:
        sizes = [drawn.resize((side, side), Image.Resampling.NEAREST) for side in (1024, 512, 256, 128, 64, 32)]
    sizes[0].save(path, append_images=sizes[1:])
    return path


def windows_version() -> object:
    """What Explorer shows under Properties, and Task Manager as the program's name."""
    from PyInstaller.utils.win32 import versioninfo as info  # It can be imported only on Windows.

    numbers = (*Version(version()).release, 0, 0, 0)[:4]
    words = {"ProductName": NAME, "FileDescription": NAME, "ProductVersion": version(), "FileVersion": version()}
    table = info.StringTable(f"{US_ENGLISH:04X}{UNICODE:04X}", [info.StringStruct(*pair) for pair in words.items()])
    languages = info.VarFileInfo([info.VarStruct("Translation", [US_ENGLISH, UNICODE])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), languages])
