"""Records where everyone is and what they are doing. It runs on every tick, so it only notes what has changed."""

import zlib
from typing import Any

from pydantic_core import to_json

from engine.sim.state.definitions import Office
from engine.sim.state.person import Person
from engine.sim.state.world import World
from engine.store.codec import encode
from engine.store.footage import LENGTH, Player, Reel

STATE_EVERY = LENGTH // 2  # stress changes slowly, and costs more to read


class Recorder:
    def __init__(self) -> None:
        self._reels: list[Reel] = []
        self._office: Office | None = None  # it is replaced whenever the staff, a name or a look changes
        self._troupe = ""
        self._start = self._stop = 0
        self._lasts: list[list[Any]] = []  # each person, and what was last noted of them
        self._moves: list[tuple[Any, ...]] = []
        self._states: list[tuple[Any, ...]] = []

    def film(self, world: World) -> None:
        """Call it after each tick, before the clock moves on."""
        tick = world.tick
        if tick != self._stop or not tick % LENGTH or world.office is not self._office:
            self._change_reel(world)
        self._stop, at = tick + 1, tick - self._start
        for last in self._lasts:
            who, person, tile, facing, action, scene = last
            if person.tile is tile and person.action is action and person.facing is facing and person.scene is scene:
                continue
            if person.scene is not scene:  # It is as a scene ends that its feelings come.
                self._states.append((at, who, *_state(person)))
            last[2:] = tile, facing, action, scene = person.tile, person.facing, person.action, person.scene
            self._moves.append((at, who, tile, facing, action.kind, action.activity, scene))
        if not at % STATE_EVERY:
            self._states += [(at, who, *_state(person)) for who, person, _, _, _, _ in self._lasts if person.tile]

    def reels(self) -> list[Reel]:
        """Those that are not yet known to be saved. The last may grow, and then takes its own place."""
        return [*self._reels, self._packed()] if self._stop > self._start else list(self._reels)

    def forget(self, saved: set[Reel]) -> None:
        self._reels = [reel for reel in self._reels if reel not in saved]

    def _change_reel(self, world: World) -> None:
        self._reels = self.reels()
        if world.office is not self._office:
            personas = (person.persona for person in world.people.values())
            self._office, self._troupe = world.office, encode([Player(p.id, p.name, p.look) for p in personas])
        self._start, self._moves, self._states = world.tick, [], []
        self._lasts = [[who, person, None, None, None, None] for who, person in enumerate(world.people.values())]

    def _packed(self) -> Reel:
        film = to_json({"moves": self._moves, "states": self._states})
        return Reel(self._start, self._stop, self._troupe, zlib.compress(film, 4))


def _state(person: Person) -> tuple[int, int | None, tuple[str, int] | None]:
    felt = (person.memories[-1].feeling, person.memories[-1].tick) if person.memories else None
    return round(person.stress), person.cups[-1] if person.cups else None, felt
