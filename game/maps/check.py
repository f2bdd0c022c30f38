"""Everything that is wrong with a map, in one list."""

from pathlib import Path

from engine.sim.base.text import BadInput, Text
from game.maps.bundle import MAIN, gather, open_bundle
from game.maps.floor_plan import survey
from game.maps.layers import read_layers
from game.maps.limits import reading
from game.maps.scenery import Scenery
from game.maps.unsupported import unsupported


def check_map(path: Path | str) -> list[Text]:
    """The map's problems, each with its fix. An empty list means that it can be played."""
    problems: list[Text] = []
    refused: list[Text] = []
    try:
        bundle, problems = gather(Path(path))
        root = open_bundle(bundle)
        with reading(MAIN):
            refused = list(unsupported(root))
        problems += refused
        drawable = not problems
        layers = read_layers(root)
        problems += survey(layers)[1]
        if drawable:
            Scenery(bundle)  # Some faults, such as a damaged image, show only in drawing.
    except BadInput as error:
        # A refused feature, such as zstd, also makes the layers unreadable. That is no second problem.
        if not refused:
            problems.append(error.message)
    return problems
