"""What the map showed, as it is saved: reels of a quarter of an hour."""

import json
import zlib
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.space.floor import Facing, Tile
from engine.sim.vocab.feelings import Emotion
from engine.sim.vocab.looks import Look
from engine.sim.vocab.routine import ActionKind, Activity
from engine.store.codec import decode

LENGTH = 15 * clock.MINUTE
MAX_INFLATED = 2**22  # bytes; 100 people who never stood still would take a tenth of it


class Reel(NamedTuple):
    """The ticks from `start` up to `stop`. Together, `troupe` and the deflated `data` are a `Film` as JSON."""

    start: int
    stop: int
    troupe: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Player:
    """Someone as they were then, whatever has become of them since."""

    id: str
    name: Text = field(hash=False)
    look: Look = field(hash=False)


@dataclass(frozen=True, slots=True)
class Film:
    """A change is its tick in the reel, a place in `troupe`, and the first or the last fields of a `Stance`."""

    troupe: tuple[Player, ...]
    moves: tuple[tuple[int, int, Tile | None, Facing, ActionKind, Activity, int | None], ...]
    states: tuple[tuple[int, int, int, int | None, tuple[Emotion, int] | None], ...]


class Stance(NamedTuple):
    tile: Tile | None = None  # None: out of the office
    facing: Facing = "down"
    doing: ActionKind = "leave"
    activity: Activity = "home"
    scene: int | None = None
    stress: int = 0
    cup: int | None = None  # the tick of their latest gift
    felt: tuple[Emotion, int] | None = None  # about the latest thing that happened to them, and when


Shot = dict[Player, Stance]  # everyone, after one tick


class Footage:
    """Some reels, each unpacked when it is first looked at. A damaged one counts as missing."""

    def __init__(self, reels: Iterable[Reel]) -> None:
        self.reels = sorted(reels)
        self._shots: dict[int, list[Shot]] = {}

    def at(self, tick: int) -> Shot | None:
        place = bisect_right(self.reels, tick, key=lambda reel: reel.start)
        if not place:
            return None
        reel = self.reels[place - 1]
        shots = self._unpacked(reel) if tick < reel.stop else []
        return shots[tick - reel.start] if tick - reel.start < len(shots) else None

    def nearest_sight(self, person: str, tick: int) -> int | None:
        """The tick closest to that one at which they were in the office."""
        for reel in sorted(self.reels, key=lambda reel: max(reel.start - tick, tick - reel.stop + 1)):
            shots = enumerate(self._unpacked(reel), reel.start)
            if seen := [at for at, shot in shots if any(who.id == person and how.tile for who, how in shot.items())]:
                return min(seen, key=lambda at: abs(at - tick))
        return None

    def _unpacked(self, reel: Reel) -> list[Shot]:
        if reel.start not in self._shots:
            try:
                text = zlib.decompressobj().decompress(reel.data, MAX_INFLATED).decode()
                self._shots[reel.start] = _shots(
                    decode(Film, text, troupe=json.loads(reel.troupe)), min(LENGTH, reel.stop - reel.start)
                )
            except (zlib.error, ValueError, TypeError, IndexError):
                self._shots[reel.start] = []
        return self._shots[reel.start]


def _shots(film: Film, length: int) -> list[Shot]:
    changes: list[list[tuple[Player, dict[str, Any]]]] = [[] for _ in range(length)]
    for rows, fields in ((film.moves, Stance._fields), (film.states, Stance._fields[-3:])):
        for tick, who, *values in rows:
            changes[tick].append((film.troupe[who], dict(zip(fields, values, strict=False))))
    shots, shot = [], dict.fromkeys(film.troupe, Stance())
    for changed in changes:
        shot = shot.copy() if changed else shot
        for player, news in changed:
            shot[player] = shot[player]._replace(**news)
        shots.append(shot)
    return shots
