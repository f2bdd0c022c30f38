"""Tiled maps: bundled for a save, read as a floor for the rules, and drawn for the window."""

from engine.folders import MAPS
from game.maps.bundle import Bundle, read_map
from game.maps.check import check_map
from game.maps.floor_plan import load_floor
from game.maps.light import Light
from game.maps.scenery import Feet, Prop, Scenery

OFFICE_MAP = MAPS / "office.tmx"

__all__ = ["OFFICE_MAP", "Bundle", "Feet", "Light", "Prop", "Scenery", "check_map", "load_floor", "read_map"]
