"""The player pokes the cat, the arcade or the coffee machine, and whoever is nearest notices."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, ClassVar, NamedTuple

from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.levers.move import PlayerMove, Words, refuse
from engine.sim.person import bonds, plans, stress
from engine.sim.person.remembering import remember
from engine.sim.social import facts, onlookers, romance
from engine.sim.space.floor import Tile
from engine.sim.space.layout import distance
from engine.sim.state.person import Block, Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.talk import musings
from engine.sim.vocab.events import About
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind
from engine.sim.vocab.levers import THINGS, Thing

RESTS = 4 * clock.HOUR  # before anyone looks up for the same thing again
BREAK = 25  # minutes
RELIEF = 6
FAR = 12  # tiles that count as much against someone as their taste for it counts in favour


def _keep_company(world: World, first: Person, others: list[Person]) -> None:
    """A cat draws two, who get on the better for it."""
    free = (p for p in others if p.action.activity in ("work", "break"))
    second = max(free, key=lambda p: p.bonds[first.id].affinity + 30 * world.dice.roll("cat", p.id), default=None)
    if second is None:
        return
    if world.minute < clock.HOME_TIME:
        plans.break_together(world, Move("", first.id, second.id))
    for a, b in ((first, second), (second, first)):
        remember(world, a, Happening("fussed_over_cat", first.id, second.id), "happy")
        bonds.nudge(world, a, b.id, 3)
        romance.stir(world, a, b, 3)
    second.muse("poke.joins", "likes", other=first.id)
    onlookers.envy(world, first, second)


def _be_caught(world: World, player: Person, others: list[Person]) -> None:
    """It is loud, and a lead who hears it in working hours minds."""
    lead = next((p for p in others if world.is_lead(p)), None)
    if lead and world.phase in ("morning", "afternoon"):
        bonds.nudge(world, lead, player.id, -4)
        lead.muse("poke.frowns", "duty", other=player.id)


def _fear_the_machine(world: World, taker: Person, others: list[Person]) -> None:
    """Whoever once broke it takes it personally. Or else someone starts a ghost story."""
    if culprit := next((p for p in others if facts.secret_of(world, p.id, "broke_machine")), None):
        stress.add(culprit, "secret", 8, world.because)
        culprit.muse("poke.spooked", "secrecy", tags=("guilty",))
    elif others:
        max(others, key=lambda p: p.has("gossip") + p.has("anxious")).muse("poke.spooked", "suspicion")


class Plaything(NamedTuple):
    kind: Kind  # of what the one who notices does
    room: str  # where it usually stands
    draws: Callable[[Person], float]
    then: Callable[[World, Person, list[Person]], None]


PLAYTHINGS: dict[Thing, Plaything] = {
    "cat": Plaything("petted_cat", "lounge", lambda p: p.stress / 100 + 0.3 * p.has("kind"), _keep_company),
    "arcade": Plaything("played_arcade", "lounge", lambda p: p.has("slacker") + 0.5 * p.has("coast"), _be_caught),
    "coffee_machine": Plaything("took_stray_cup", "pantry", lambda p: p.stress / 100, _fear_the_machine),
}


@dataclass(frozen=True, slots=True)
class Poke(PlayerMove):
    thing: Thing
    room: Annotated[str, Words("id")] | None = None  # the kind of room that it stands in, if not the usual

    do = "poke"
    logs: ClassVar = {"poke": About("feed", "exclaim", over="first", by_player=True)}

    def make(self, world: World) -> None:
        refuse(self.unnoticed(world))
        plaything, there = PLAYTHINGS[self.thing], self._place(world)

        def drawn(person: Person) -> float:
            near = -distance(person.tile or there, there) / FAR
            return near + plaything.draws(person) + 0.5 * world.dice.roll("poked", person.id)

        person, *others = sorted(_free(world), key=drawn, reverse=True)
        world.hand.made[self.thing] = world.tick
        what = Happening(plaything.kind, person.id)
        self.log(world, "poke", what, person.id, thing=self.thing, room=self.room)
        stress.relieve(person, RELIEF)
        remember(world, person, what, "amused")
        facts.witness(world, what, (p.id for p in others if distance(p.tile or there, there) <= onlookers.EYESHOT))
        if person.action.activity == "work" and plans.minutes_left(world, person) > BREAK:
            plans.commit(world, person, Block("break", world.minute, world.minute + BREAK))
        line = Move("poke.notices", person.id, person.id, "occasion", tags=(f"thing={self.thing}",))
        musings.think_aloud(world, person, [line])
        plaything.then(world, person, others)

    def unnoticed(self, world: World) -> Text | None:
        """Why nobody would look up."""
        if self.thing not in THINGS:
            known = ", ".join(THINGS)
            return Text(f"There is no such thing. Choose one of: {known}.", f"없는 물건이에요. 쓸 수 있는 것: {known}.")
        if self.room is not None and self.room not in world.workplace.room:
            known = ", ".join(world.workplace.room)
            return Text(f"There is no such room. Choose one of: {known}.", f"없는 방이에요. 쓸 수 있는 것: {known}.")
        if (wait := world.hand.last(self.thing) + RESTS - world.tick) > 0:
            hours = -(-wait // clock.HOUR)
            return Text(
                f"Nobody looks up a second time. Try again in {hours} h of office time.",
                f"이제 아무도 안 쳐다봐요. 사무실 시간으로 {hours}시간 뒤에 다시 해 보세요.",
            )
        if not _free(world):
            return Text("Nobody is free to notice. Try again later.", "눈치챌 사람이 없어요. 나중에 다시 해 보세요.")
        return None

    def _place(self, world: World) -> Tile:
        kind = self.room or PLAYTHINGS[self.thing].room
        room = next((room for room in world.floor.rooms if room.kind == kind), None)
        return (room.x + room.width // 2, room.y + room.height // 2) if room else world.floor.door


def _free(world: World) -> list[Person]:
    return [p for p in world.present() if p.scene is None and p.action.activity not in ("meeting", "home", "out")]
