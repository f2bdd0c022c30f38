"""The language of the player's system: Korean, or else English."""

import ctypes
import os
import plistlib
import sys
from contextlib import suppress
from pathlib import Path

from engine.sim.base.text import Lang

WINDOWS_KOREAN = 0x12


def system_language() -> Lang:
    name = (_from_environment() or _from_desktop()).lower()
    return "ko" if name == "ko" or name.startswith(("ko_", "ko-", "ko.", "korean")) else "en"


def _from_environment() -> str:
    # In the order that gettext reads them. "C" and "POSIX" say nothing about the person.
    names = (os.environ.get(key, "").split(":")[0] for key in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next((name for name in names if name.partition(".")[0] not in ("", "C", "POSIX")), "")


def _from_desktop() -> str:
    if sys.platform == "win32":
        return "ko" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == WINDOWS_KOREAN else "en"
    if sys.platform == "darwin":
        with suppress(OSError, ValueError, LookupError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    return ""
