"""The player pokes the cat, the arcade or the coffee machine, and someone near goes over to it."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, ClassVar, NamedTuple

from engine.sim.base import clock
from engine.sim.base.text import Text
from engine.sim.levers.move import Coordinate, PlayerMove, Words, refuse
from engine.sim.person import bonds, movement, plans, stress
from engine.sim.person.remembering import remember
from engine.sim.social import facts, onlookers, romance
from engine.sim.space.floor import STEPS, Tile
from engine.sim.space.layout import distance
from engine.sim.state.person import Action, Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.talk import musings, openings
from engine.sim.vocab.events import About
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import Kind
from engine.sim.vocab.levers import THINGS, Thing
from engine.sim.vocab.routine import ActionKind

RESTS = 4 * clock.HOUR  # before anyone looks up for the same thing again
STAYS = 20 * clock.MINUTE
AT_LEAST = 5 * clock.MINUTE  # even if something else is due
BESIDE = 3  # tiles from the thing, within which one can stand
RELIEF = 6
FAR = 12  # tiles that count as much against someone as their taste for it counts in favour


def _keep_company(world: World, first: Person, others: list[Person], there: Tile) -> None:
    """A cat draws two, who get on the better for it."""
    free = (p for p in others if p.action.activity in ("work", "break") and _spot_by(world, p, there))
    second = max(free, key=lambda p: p.bonds[first.id].affinity + 30 * world.dice.roll("cat", p.id), default=None)
    if second is None:
        return
    _go_over(world, second, there, "think")
    for a, b in ((first, second), (second, first)):
        remember(world, a, Happening("fussed_over_cat", first.id, second.id), "happy")
        bonds.nudge(world, a, b.id, 3)
        romance.stir(world, a, b, 3)
    second.muse("poke.joins", "likes", other=first.id)
    onlookers.envy(world, first, second)


def _be_caught(world: World, player: Person, others: list[Person], there: Tile) -> None:
    """It is loud, and a lead who hears it in working hours minds."""
    lead = next((p for p in others if world.is_lead(p)), None)
    if lead and world.phase in ("morning", "afternoon"):
        bonds.nudge(world, lead, player.id, -4)
        lead.muse("poke.frowns", "duty", other=player.id)


def _fear_the_machine(world: World, taker: Person, others: list[Person], there: Tile) -> None:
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
    then: Callable[[World, Person, list[Person], Tile], None]
    doing: ActionKind = "think"


PLAYTHINGS: dict[Thing, Plaything] = {
    "cat": Plaything("petted_cat", "lounge", lambda p: p.stress / 100 + 0.3 * p.has("kind"), _keep_company),
    "arcade": Plaything("played_arcade", "lounge", lambda p: p.has("slacker") + 0.5 * p.has("coast"), _be_caught),
    "coffee_machine": Plaything("took_stray_cup", "pantry", lambda p: p.stress / 100, _fear_the_machine, "coffee"),
}


@dataclass(frozen=True, slots=True)
class Poke(PlayerMove):
    thing: Thing
    room: Annotated[str, Words("id")] | None = None  # the kind of room that it stands in, if not the usual
    _: KW_ONLY
    x: Coordinate | None = None  # the tile that it stands on; else the middle of that room
    y: Coordinate | None = None

    do = "poke"
    logs: ClassVar = {"poke": About("feed", "exclaim", over="first", by_player=True)}

    def flaw(self) -> Text | None:
        if (self.x is None) != (self.y is None):
            return Text("Give both `x` and `y`, or neither.", "`x`와 `y`는 둘 다 적거나 둘 다 빼 주세요.")
        return None

    def make(self, world: World) -> None:
        refuse(self.flaw() or self.unnoticed(world))
        plaything, there = PLAYTHINGS[self.thing], self._place(world)

        def drawn(person: Person) -> float:
            near = -distance(person.tile or there, there) / FAR
            return near + plaything.draws(person) + 0.5 * world.dice.roll("poked", person.id)

        free = sorted(_free(world), key=drawn, reverse=True)
        person = next(p for p in free if _spot_by(world, p, there))
        others = [p for p in free if p is not person]
        world.hand.made[self.thing] = world.tick
        what = Happening(plaything.kind, person.id)
        self.log(world, "poke", what, person.id, thing=self.thing, room=self.room)
        stress.relieve(person, RELIEF)
        remember(world, person, what, "amused")
        facts.witness(world, what, (p.id for p in others if distance(p.tile or there, there) <= onlookers.EYESHOT))
        _go_over(world, person, there, plaything.doing)
        line = Move("poke.notices", person.id, person.id, "occasion", tags=(f"thing={self.thing}",))
        musings.think_aloud(world, person, [line])
        plaything.then(world, person, others, there)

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
        if not any(_spot_by(world, person, self._place(world)) for person in _free(world)):
            return Text(
                "Nobody can get to it just now. Try again later, or poke something else.",
                "지금은 아무도 거기까지 갈 수 없어요. 나중에 다시 하거나 다른 물건을 눌러 보세요.",
            )
        return None

    def _place(self, world: World) -> Tile:
        if self.x is not None and self.y is not None:
            return self.x, self.y
        kind = self.room or PLAYTHINGS[self.thing].room
        room = next((room for room in world.floor.rooms if room.kind == kind), None)
        return (room.x + room.width // 2, room.y + room.height // 2) if room else world.floor.door


def _free(world: World) -> list[Person]:
    """The player's own person goes only where they are sent."""
    idle = (p for p in world.present() if p.scene is None and p.id != world.hand.steered(world.tick))
    busy = ("meeting", "party", "home", "out")
    return [p for p in idle if p.action.activity not in busy and not openings.called_away(world, p)]


def _spot_by(world: World, person: Person, there: Tile) -> Tile | None:
    """The nearest free floor that they can get to, on the thing's side of any wall, and in front of it if possible."""
    layout, here, (x, y) = world.layout, person.tile or person.desk, there
    at, steps = layout.room_at, range(-BESIDE, BESIDE + 1)
    taken = {world.floor.door, *(other.spot for other in world.present() if other is not person)}
    around = ((x + dx, y + dy) for dx in steps for dy in steps)
    floor = [tile for tile in around if tile in layout.paths.open and layout.paths.connected(here, tile)]
    inside = [tile for tile in floor if at.get(tile) is at.get(there)] or floor
    # A room's hours keep nobody from the cat: the lounge of the usual map is closed all morning.
    free = (tile for tile in inside if tile not in taken and movement.would_fit(world, at.get(tile), person))
    return min(free, key=lambda tile: (tile[0] - x) ** 2 + (tile[1] - y - 0.4) ** 2, default=None)


def _go_over(world: World, person: Person, there: Tile, doing: ActionKind) -> None:
    """It is left out of their plan, in which a break is taken wherever the coffee is."""
    spot = _spot_by(world, person, there)
    assert spot is not None
    # The last step is towards the thing where there is room for that, so that they end up facing it.
    dx, dy = STEPS[movement.facing(there, spot)]
    behind = spot[0] + dx, spot[1] + dy
    if behind in world.layout.paths.open and movement.walk(world, person, behind) and spot not in person.path:
        person.path, person.spot = [*person.path, spot], spot
    else:
        movement.walk(world, person, spot)
    arrives, due = world.tick + len(person.path), clock.tick_at(world.day, plans.current(world, person).end)
    person.action = Action(doing, "break", max(arrives + AT_LEAST, min(arrives + STAYS, due)))
    person.lately[openings.CALLED_AWAY] = world.tick
