"""Stress bars that slide to their new level, and show for a moment how much a coffee took off."""

from pygame import Rect

from engine.sim.people import Person
from engine.sim.world import World
from game.ui import Box, Ui, theme
from game.watch import cast

EASE = 8.0  # per second
RELIEF_SHOWS = 2.5  # seconds


class Gauges:
    def __init__(self) -> None:
        self._levels: dict[str, float] = {}
        self._reliefs: dict[str, tuple[float, float]] = {}  # how much, and how many seconds ago

    def update(self, world: World, dt: float) -> None:
        share = min(1.0, EASE * dt)
        for who, person in world.people.items():
            stress = person.stress
            level = self._levels.get(who, stress)
            self._levels[who] = level + (stress - level) * share
        self._reliefs = {w: (fall, age + dt) for w, (fall, age) in self._reliefs.items() if age < RELIEF_SHOWS}

    @property
    def relieving(self) -> bool:
        return bool(self._reliefs)

    def level(self, person: Person) -> float:
        return self._levels.get(person.id, person.stress)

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
