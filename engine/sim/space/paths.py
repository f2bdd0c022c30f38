"""Shortest walks over a floor, by A*."""

import heapq
from collections.abc import Iterator

from engine.sim.space.floor import STEPS, Floor, Tile


class Paths:
    def __init__(self, floor: Floor) -> None:
        self._seats = {seat.tile for seat in floor.seats if seat.kind != "stand"}
        everywhere = {(x, y) for x in range(floor.width) for y in range(floor.height)}
        self.open = frozenset(everywhere - floor.blocked - self._seats)
        self._around = {tile: tuple(self._open_beside(tile)) for tile in (*self.open, *self._seats)}
        # Searching for an unreachable goal visits the whole map, so regions answer that first.
        self._region = self._label_regions()

    def beside(self, tile: Tile) -> tuple[Tile, ...]:
        """The open tiles one step from an open tile or a seat."""
        return self._around.get(tile, ())

    def connected(self, start: Tile, goal: Tile) -> bool:
        return start == goal or not self._regions_of(start).isdisjoint(self._regions_of(goal))

    def find(self, start: Tile, goal: Tile) -> list[Tile] | None:
        """The tiles after `start` up to and including `goal`, or None if there is no way."""
        if start == goal:
            return []
        if not self.connected(start, goal):
            return None
        gx, gy = goal
        last_steps = self._around[goal]
        came: dict[Tile, Tile] = {}
        cost = {start: 0}
        frontier = [(0, 0, start)]
        while frontier:
            _, _, tile = heapq.heappop(frontier)
            if tile in last_steps:
                path = [goal]
                while tile != start:
                    path.append(tile)
                    tile = came[tile]
                return path[::-1]
            walked = cost[tile] + 1
            for step in self._around[tile]:
                if walked < cost.get(step, walked + 1):
                    cost[step], came[step] = walked, tile
                    left = abs(step[0] - gx) + abs(step[1] - gy)
                    heapq.heappush(frontier, (walked + left, left, step))
        return None

    def _open_beside(self, tile: Tile) -> Iterator[Tile]:
        for dx, dy in STEPS.values():
            if (step := (tile[0] + dx, tile[1] + dy)) in self.open:
                yield step

    def _regions_of(self, tile: Tile) -> set[Tile]:
        return {self._region[t] for t in (tile, *self.beside(tile)) if t in self._region}

    def _label_regions(self) -> dict[Tile, Tile]:
        region: dict[Tile, Tile] = {}
        for first in self.open:
            if first in region:
                continue
            region[first] = first
            todo = [first]
            while todo:
                for step in self._around[todo.pop()]:
                    if step not in region:
                        region[step] = first
                        todo.append(step)
        return region
