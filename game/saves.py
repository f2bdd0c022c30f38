"""Opens a save as the game needs it: the store checks everything but the map, which only the game can read."""

from functools import lru_cache
from pathlib import Path

from engine.sim.base.text import BadInput, Text
from engine.sim.state.workplace import Workplace
from engine.store import refusals, shelf
from engine.store.reader import Saved, Summary
from engine.store.state import State
from game.maps import load_floor, scenery_of


def load(path: Path) -> Saved:
    saved = shelf.load(path)
    check_saved_map(path, saved.state)
    return saved


def list_backups(path: Path) -> list[Summary]:
    return shelf.list_backups(path, load)


def restore(path: Path, backup: Path) -> Path:
    return shelf.restore(path, backup, load)


def check_saved_map(path: Path, state: State) -> None:
    """Raises `Unreadable`."""
    try:
        size = _drawn_size(tuple(state.map_files.items()), state.world.workplace)
    except BadInput as refusal:
        # Its advice, to mend the file in Tiled, is of no use for a copy inside a save.
        raise refusals.damaged(path, Text("its map cannot be read", "저장된 맵을 읽을 수 없습니다")) from refusal
    if size != (state.world.floor.width, state.world.floor.height):
        raise refusals.damaged(path, Text("its map and its floor plan differ in size", "맵과 평면도의 크기가 다릅니다"))


@lru_cache(maxsize=1)  # A save and its backups have the same map.
def _drawn_size(files: tuple[tuple[str, bytes], ...], workplace: Workplace) -> tuple[int, int]:
    floor = load_floor(dict(files), workplace)
    scenery_of(dict(files))  # Some faults, such as a damaged image, show only in drawing.
    return floor.width, floor.height
