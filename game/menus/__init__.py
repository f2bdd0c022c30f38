"""Menus that make an office the player's own. Each is an overlay, and stops the clock."""

from game.host import Host
from game.menus.editor import Editor
from game.menus.export import ExportDialog
from game.menus.offices import Lobby, OfficeList
from game.menus.preferences import SettingsScreen
from game.menus.reset import ResetDialog

__all__ = ["Editor", "ExportDialog", "OfficeList", "ResetDialog", "SettingsScreen"]

Host.lobby = Lobby
