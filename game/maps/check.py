"""Everything that is wrong with a map, in one list."""

from pathlib import Path

from engine.sim.base.text import BadInput, Text
from engine.sim.space.floor import Floor
from engine.sim.state.workplace import SOFTWARE, Workplace
from game.maps.bundle import gather, open_layers, read_map
from game.maps.floor_plan import load_floor, survey
from game.maps.scenery import Scenery
from game.maps.unsupported import unsupported


def check_map(path: Path | str, workplace: Workplace = SOFTWARE) -> list[Text]:
    """The map's problems, each with its fix. An empty list means that it can be played."""
    problems: list[Text] = []
    try:
        bundle, problems = gather(Path(path))
        layers = open_layers(bundle)
        problems += unsupported(layers)
        drawable = not problems
        problems += survey(layers, workplace)[1]
        if drawable:
            Scenery(bundle)  # Some faults, such as a damaged image, show only in drawing.
    except BadInput as error:
        problems.append(error.message)
    return problems


def unplayable(path: Path | str, problems: list[Text]) -> BadInput:
    return BadInput(
        "\n- ".join([f"{path} cannot be played yet:", *(problem.en for problem in problems)]),
        "\n- ".join([f"{path}: 아직 쓸 수 없는 맵입니다.", *(problem.ko for problem in problems)]),
    )


def open_map(path: Path | str, workplace: Workplace) -> tuple[dict[str, bytes], Floor]:
    """For a new office. A refusal names all that is wrong, and not only what stopped the reading."""
    try:
        bundle = read_map(path)
        return bundle, load_floor(bundle, workplace)
    except BadInput as error:
        raise unplayable(path, check_map(path, workplace)) from error
