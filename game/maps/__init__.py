"""Tiled maps: bundled for a save, read as a floor for the rules, and drawn for the window."""

from pathlib import Path

from engine.folders import MAPS
from engine.sim.state.workplace import Workplace
from game.maps.bundle import Bundle, read_map
from game.maps.check import check_map, open_map, unplayable
from game.maps.documents import MAP_SUFFIXES, is_map
from game.maps.floor_plan import load_floor
from game.maps.light import Light
from game.maps.scenery import Feet, Prop, Scenery, scenery_of

OFFICE_MAP = MAPS / "office.tmx"


def map_of(workplace: Workplace) -> Path:
    """What a new office of this kind is played on, unless the player names a map."""
    named = Path(workplace.map or OFFICE_MAP)
    return named if named.suffix else MAPS / f"{named}.tmx"


__all__ = [
    "MAP_SUFFIXES",
    "OFFICE_MAP",
    "Bundle",
    "Feet",
    "Light",
    "Prop",
    "Scenery",
    "check_map",
    "is_map",
    "load_floor",
    "map_of",
    "open_map",
    "read_map",
    "scenery_of",
    "unplayable",
]
