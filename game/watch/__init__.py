"""The screen on which the player watches the office."""

from game.watch.screen import WatchScreen

__all__ = ["WatchScreen"]
