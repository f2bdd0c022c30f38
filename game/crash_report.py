"""The file that holds the details of an unexpected error, so that the player need not see them."""

import platform
import time
import traceback
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

from engine.folders import saves_folder
from game.version import version


def write_report(error: Exception) -> Path | None:
    """Returns where it is, or None if no folder would take it."""
    details = f"Office Town {version()}, Python {platform.python_version()}, {platform.platform()}\n\n"
    details += "".join(traceback.format_exception(error))
    for folder in (saves_folder(), Path(gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            path = folder / time.strftime("crash-%Y%m%d-%H%M%S.txt")
            # One error may bring on another within the second, and the first is the one that matters.
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                print(details, file=file)
            return path
    return None
