"""One sitting in front of one office: what every part of the screen reads, and the moves they share.

Parts act on input as they draw, one after another. So that they all draw the same frame, a move that changes
what is being looked at waits for the next `update`.
"""

from collections.abc import Callable
from typing import Literal

from pygame import Vector2

from engine.sim.levers.inputs import Gift
from engine.sim.state.person import Person
from engine.sim.state.thread import Thread
from engine.sim.state.world import World
from engine.sim.story import dilemmas
from engine.store.log import Entry
from game.host import Host
from game.maps import Scenery, scenery_of
from game.ui import Screen
from game.watch.bubbles import Bubbles, is_thanks
from game.watch.camera import Camera
from game.watch.gauges import Gauges
from game.watch.pace import Pace
from game.watch.signs import Signs
from game.watch.stage import Stage
from game.watch.story import Line

Deed = Literal["coffee", "whisper", "why"]
SPOTLIGHT = 2.5  # seconds for which someone is pointed out
EARSHOT = 96  # map pixels beyond the view, from where a line still gets a bubble at its edge
_LINE_SOUNDS = {"say": "blip", "whisper": "whisper", "chat": "chat"}


class Viewing:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.running = host.running
        self.pace = Pace(self.running)
        self.stage = Stage(scenery_of(self.running.map_files))
        self.camera = Camera(self.stage.scenery.size, self._middle_of_desks())
        self.bubbles = Bubbles()
        self.signs = Signs()
        self.gauges = Gauges()
        self.now = 0.0  # real seconds
        self.selected: str | None = None
        self.pointed: str | None = None  # whom the mouse is over, on the map or in the roster
        self.spotlight = "", 0.0  # who, and until when
        self.tab = "all"
        self.only: str | None = None  # the feed's filter
        self.sought: int | None = None  # an entry that the feed is to scroll to
        self.explaining = False  # whether it is to open that line's "why" too
        self.deeds: set[Deed] = set()  # what the player has just tried, until the hint takes it
        self.asking: list[Thread] = []  # whose dilemmas are on show
        self.typing_until = 0.0  # the office waits for an answer that is being typed, as long as keys keep coming
        self._moves: list[Callable[[], None]] = []
        self._caught_up: tuple[int, int] | None = None
        self._sufferer: Person | None = None
        self.listeners: list[Callable[[list[Entry]], None]] = []

    @property
    def world(self) -> World:
        return self.running.session.world

    @property
    def edition(self) -> int:
        """Goes up with every line, event and edit, paused or not."""
        return self.pace.shown

    @property
    def sufferer(self) -> Person:
        """Whoever is most stressed, among those in the office if anyone is."""
        if self._sufferer is None or self._sufferer.id not in self.world.people:
            self._sufferer = max(self.world.present() or self.world.people.values(), key=lambda person: person.stress)
        return self._sufferer

    def update(self, dt: float) -> None:
        self.now += dt
        while self._moves:
            self._moves.pop(0)()
        world, pace = self.world, self.pace
        pace.held = self.running.reading or any(screen.holds_time for screen in self.host.app.screens)
        pace.held |= self.now < self.typing_until
        entries = pace.advance(dt)
        self.running.autosave()
        self.bubbles.update(dt, pace.stopped and not entries, frozenset(world.scenes))
        if pace.errand == "skip" or pace.staging:
            self.bubbles.clear()
        else:
            for entry in entries:
                self._stage_entry(entry)
        if self._caught_up != (moment := (world.tick, self.edition)):
            self._caught_up, self._sufferer = moment, None
            self.bubbles.keep_only({person.id for person in world.present()})
            self.gauges.aim(world)
            self.asking = dilemmas.asking(world)
        self.gauges.update(dt)
        # The editor can remove anyone at any time.
        if self.selected not in world.people:
            self.selected = None
        if self.only and not world.persona(self.only):
            self.only = None
        for listener in self.listeners if entries else ():
            listener(entries)

    def open(self, screen: Screen) -> None:
        self.play("click")
        self.host.app.push(screen)

    def play(self, sound: str, volume: float = 1.0) -> None:
        self.host.app.sounds.play(sound, volume)

    def select(self, who: str | None) -> None:
        def move() -> None:
            self.selected = who

        self._moves.append(move)
        self.play("click")

    def in_view(self, who: str, margin: int = 0) -> bool:
        tile = self.world.people[who].tile if who in self.world.people else None
        seen = self.camera.seen.inflate(2 * margin, 2 * margin)
        return tile is not None and seen.collidepoint(Vector2(tile) * Scenery.tile_size)

    def visit(self, who: str) -> None:
        """Takes the camera to someone."""
        if who in self.world.people and self.world.people[who].tile:
            self.camera.follow(who)
            self.spotlight = who, self.now + SPOTLIGHT

    def read(self, tab: str, number: int, explaining: bool = False) -> None:
        """Brings an entry into view in the feed."""

        def move() -> None:
            self.selected, self.tab, self.only, self.sought = None, tab, None, number
            self.explaining = explaining

        self._moves.append(move)

    def explain(self, number: int) -> None:
        """Brings a line into view with its "why" open."""
        self.read("all", number, explaining=True)

    def send_coffee(self, who: str) -> None:
        before = self.world.people[who].stress
        self.running.session.do(Gift(who))
        self.gauges.relieve(who, before - self.world.people[who].stress)
        self.deeds.add("coffee")
        self.play("coffee")

    def _middle_of_desks(self) -> Vector2:
        desks = [Vector2(person.desk) for person in self.world.people.values()]
        return sum(desks, Vector2()) * Scenery.tile_size / len(desks)

    def _stage_entry(self, entry: Entry) -> None:
        self.signs.react(entry.record, self.world, self.now)
        if entry.record["type"] == "line":
            line = Line.of(entry)
            near = is_thanks(line) or self.in_view(line.speaker, EARSHOT)
            shown = near and self.bubbles.offer(line, self.world.hand.seated)
            heard = shown or (line.channel == "chat" and self.pace.speed == 1)
            if heard and line.channel in _LINE_SOUNDS:
                self.play(_LINE_SOUNDS[line.channel], 0.6)
