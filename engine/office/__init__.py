"""Office files and scripts, as players write them, turned into the definitions that the rules read."""

from engine.office.building import check_fits, from_document, unasked
from engine.office.limits import LIMITS
from engine.office.loading import PRESETS, load_office, read_office
from engine.office.names import find_person
from engine.office.own_people import has_own_people
from engine.office.script import load_script
from engine.office.writing import dump_office, new_person, to_document, without_person

__all__ = [
    "LIMITS",
    "PRESETS",
    "check_fits",
    "dump_office",
    "find_person",
    "from_document",
    "has_own_people",
    "load_office",
    "load_script",
    "new_person",
    "read_office",
    "to_document",
    "unasked",
    "without_person",
]
