"""Stress bars that slide to their new level, and show for a moment how much a coffee took off."""

from pygame import Rect

from engine.sim.state.person import Person
from engine.sim.state.world import World
from game.ui import Box, Ui, theme
from game.watch import cast

EASE = 8.0  # per second
THERE = 0.3  # near enough to stop sliding
RELIEF_SHOWS = 2.5  # seconds


class Gauges:
    def __init__(self) -> None:
        self._levels: dict[str, float] = {}
        self._sliding: dict[str, float] = {}  # towards these
        self._reliefs: dict[str, tuple[float, float]] = {}  # how much, and how many seconds ago

    def aim(self, world: World) -> None:
        """Call when the world has changed."""
        stresses = {who: person.stress for who, person in world.people.items()}
        self._levels = {who: self._levels.get(who, stress) for who, stress in stresses.items()}
        self._sliding = {who: stress for who, stress in stresses.items() if stress != self._levels[who]}

    def update(self, dt: float) -> None:
        share = min(1.0, EASE * dt)
        for who, stress in list(self._sliding.items()):
            self._levels[who] += (stress - self._levels[who]) * share
            if abs(stress - self._levels[who]) < THERE:
                self._levels[who] = self._sliding.pop(who)
        self._reliefs = {w: (fall, age + dt) for w, (fall, age) in self._reliefs.items() if age < RELIEF_SHOWS}

    @property
    def moving(self) -> bool:
        return bool(self._sliding or self._reliefs)

    @property
    def relieved(self) -> tuple[str, ...]:
        return tuple(self._reliefs)

    def level(self, person: Person) -> float:
        level = self._levels.get(person.id)
        return person.stress if level is None else level

    def relieve(self, who: str, fall: float) -> None:
        self._reliefs[who] = fall, 0.0

    def relief(self, who: str) -> tuple[float, float] | None:
        return self._reliefs.get(who)

    def draw(self, ui: Ui, rect: Rect, person: Person) -> None:
        level = round(self.level(person))  # as the number beside it reads
        ui.bar(rect, level / 100, cast.stress_tone(level))
        if relief := self.relief(person.id):
            fall, age = relief
            ghost = person.stress + fall * min(1.0, max(0.0, RELIEF_SHOWS - age))
            left, right = (round(rect.w * min(100, mark) / 100) for mark in (level, ghost))
            ui.fill(Box(rect.x + left, rect.y + 1, right - left - 1, rect.h - 2), theme.ON_DARK["info"])
