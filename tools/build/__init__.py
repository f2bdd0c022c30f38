"""The game as a folder to double-click, with Python and every package inside it."""

from engine.folders import ROOT

NAME = "Office Town"
TEXTS = ROOT / "tools" / "build" / "texts"
