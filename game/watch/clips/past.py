"""One day as it was recorded, in the shape of a world, so that whatever draws the present can draw it too."""

from dataclasses import replace

from engine.chronicle.stories import Log, read_in
from engine.sim.base import clock
from engine.sim.state.memory import Memory
from engine.sim.state.person import Action, Notice, Person
from engine.sim.state.scene import Move, Scene
from engine.sim.state.thread import Storyline
from engine.sim.state.world import World
from engine.sim.vocab.happenings import Happening
from engine.store.clips import day_log
from engine.store.footage import Footage, Player, Stance
from engine.store.log import Record
from game.ui import language


class Past:
    """`world` is only for drawing. It has nobody's bonds, beliefs or plans."""

    def __init__(self, present: World, log: Log, footage: Footage, day: int) -> None:
        self.day, self.footage = day, footage
        self.entries = day_log(read_in(log, language()), day)
        records = [entry.record for entry in self.entries]
        self._first_lines: dict[int, Record] = {r["scene"]: r for r in reversed(records) if r["type"] == "line"}
        self._notices = {
            who: Notice(reason=record.get("reason", "edit"), last_day=day)
            for record in records
            if record.get("kind") == "left" and record["tick"] + 1 == day * clock.DAY
            for who in record["people"]
        }
        everyone = (*(leaver.person for leaver in present.former.values()), *present.people.values())
        self._absent = {person.id: Person(person.persona, person.desk) for person in everyone}
        self._as_then: dict[Player, Person] = {}
        self._cast: list[Player] = []
        self.world = replace(present, people={}, former={}, facts={}, scenes={}, storyline=Storyline())
        self.world.layout, self.world.library = present.layout, present.library
        self.go_to(clock.tick_at(day, clock.OPENING))

    def go_to(self, tick: int) -> None:
        """Where nothing was recorded, the office is empty and people look as they do today."""
        world = self.world
        shot = {who: how for who, how in (self.footage.at(tick) or {}).items() if who.id in self._absent}
        before = self.footage.at(tick - 1) or {}
        if list(shot) != self._cast or not world.people:
            # Names are kept for as long as the office is the same object.
            self._cast, world.office = list(shot), replace(world.office)
        world.tick, world.scenes = tick, {}
        world.people = self._absent | {
            who.id: self._person(who, how, before.get(who, how)) for who, how in shot.items()
        }
        for person in world.present():
            if (line := self._first_lines.get(person.scene or 0)) and line["tick"] <= tick:
                move = Move(line["act"], line["speaker"], person.id)
                world.scenes[line["scene"]] = Scene(line["scene"], move, line["channel"], (), line["tick"], "playing")

    def _person(self, who: Player, how: Stance, before: Stance) -> Person:
        if who not in self._as_then:
            today = self._absent[who.id]
            self._as_then[who] = Person(replace(today.persona, name=who.name, look=who.look), today.desk)
        person = self._as_then[who]
        person.tile, person.came_from, person.facing, person.scene = how.tile, before.tile, how.facing, how.scene
        person.path = [how.tile] if how.tile and before.tile not in (None, how.tile) else []
        person.action, person.notice = Action(how.doing, how.activity, 0), self._notices.get(who.id)
        person.causes, person.cups = {"personal": how.stress}, [] if how.cup is None else [how.cup]
        person.memories = [Memory(0, Happening("text"), how.felt[0], 0, how.felt[1], 0)] if how.felt else []
        return person
