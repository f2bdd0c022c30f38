"""The player swaps two desks. New neighbours have a lot to say to each other, for better or worse."""

from dataclasses import dataclass, replace
from typing import ClassVar

from engine.sim.base.text import Text
from engine.sim.levers.move import PlayerMove, Someone, employee, made_today, refuse
from engine.sim.person import stress
from engine.sim.person.remembering import remember
from engine.sim.social import onlookers
from engine.sim.state.hand import Neighbours
from engine.sim.state.person import Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.talk import musings, neighbours
from engine.sim.vocab.events import About
from engine.sim.vocab.happenings import Happening

MOST_PAIRS = 6  # so that new neighbours never have most of the day's talk
BAD_COMPANY = 35  # affinity
ELBOW_TO_ELBOW = 6  # stress


@dataclass(frozen=True, slots=True)
class SwapDesks(PlayerMove):
    to: Someone
    target: Someone

    do = "swap_desks"
    logs: ClassVar = {"swap_desks": About("feed", "question", by_player=True)}

    def flaw(self) -> Text | None:
        if self.to != self.target:
            return None
        return Text("A swap takes two people. Name another in `target`.", "`target`에 다른 사람을 적어 주세요.")

    def make(self, world: World) -> None:
        refuse(self.flaw())
        a, b = employee(world, self.to), employee(world, self.target)
        refuse(spent(world))
        world.hand.made[self.do] = world.tick
        gained = {a.id: new_neighbours(world, a, b), b.id: new_neighbours(world, b, a)}
        a.desk, b.desk = b.desk, a.desk
        what = Happening("swapped_desks", a.id, b.id)
        self.log(world, "swap_desks", what, a.id, b.id, neighbours={id: [p.id for p in gained[id]] for id in gained})
        kept = [pair for pair in world.hand.neighbours if neighbours.still_new(world, pair)]
        pairs = ((id, other.id) for id in gained for other in gained[id])
        met = [Neighbours(people=pair, since=world.tick, because=world.because) for pair in pairs]
        world.hand.neighbours = [*kept, *met][-MOST_PAIRS:]
        for mover in (a, b):
            _move_in(world, mover, gained[mover.id], what)


def spent(world: World) -> Text | None:
    if not made_today(world, SwapDesks.do):
        return None
    return Text(
        "Desks have been swapped today already. You can swap again tomorrow.",
        "오늘은 이미 자리를 바꿨어요. 내일 다시 바꿀 수 있어요.",
    )


def new_neighbours(world: World, mover: Person, other: Person) -> list[Person]:
    """Whom they would have next to them at the other's desk, and do not have now."""
    return [p for p in neighbours.of(world, other) if p is not mover and p not in neighbours.of(world, mover)]


def _move_in(world: World, mover: Person, met: list[Person], what: Happening) -> None:
    remember(world, mover, what, "curious")
    if mover.action.activity in ("work", "overtime", "desk_lunch"):
        mover.action = replace(mover.action, until=world.tick)
    for other in met:
        for one, two in ((mover, other), (other, mover)):
            if one.bonds[two.id].affinity <= BAD_COMPANY:
                stress.add(one, "conflict", ELBOW_TO_ELBOW, world.because)
    if mover.tile is None:
        return
    felt = max(met, key=lambda other: abs(mover.bonds[other.id].affinity - 50), default=None)
    thought = Move("think.moved", mover.id, mover.id, "occasion", felt.id if felt else None)
    musings.think_aloud(world, mover, [thought])
    if felt and mover.bonds[felt.id].affinity > 50:
        onlookers.envy(world, mover, felt)
