"""The player's one gift. The receiver cannot know who sent it, and so may credit a colleague."""

from dataclasses import dataclass
from typing import ClassVar

from engine.sim.base import clock
from engine.sim.base.text import BadInput
from engine.sim.levers.move import PlayerMove, Someone, employee
from engine.sim.person import bonds, plans, stress
from engine.sim.person.remembering import remember
from engine.sim.social import onlookers, romance
from engine.sim.space.layout import distance
from engine.sim.state.person import Intention, Person
from engine.sim.state.scene import Move
from engine.sim.state.world import World
from engine.sim.talk import musings
from engine.sim.vocab.events import About
from engine.sim.vocab.happenings import Happening

RELIEF = 16
REPEAT = 0.4  # what is left of the relief for each cup that they have had lately
LATELY = 9 * clock.DAY // 2
LEAST = 2
SURE_ENOUGH = 0.62


@dataclass(frozen=True, slots=True)
class Gift(PlayerMove):
    to: Someone

    do = "gift"
    logs: ClassVar = {"gift": About("feed", "cup", overhead="sparkle", over="first", inward=True, by_player=True)}

    def make(self, world: World) -> None:
        person = employee(world, self.to)
        name = person.persona.name
        if person.tile is None:
            raise BadInput(
                f"{name.en} is not in the office. You keep the cup; send it when they are in.",
                f"{name.ko} 님은 지금 사무실에 없어요. 커피는 그대로 있으니 출근하면 보내 주세요.",
            )
        if world.cups == 0:
            raise BadInput(
                "You have no coffee left. You get another cup when the next part of the day begins.",
                "남은 커피가 없어요. 다음 시간대가 시작되면 한 잔이 생겨요.",
            )
        give(world, person)


def give(world: World, person: Person) -> None:
    world.cups -= 1
    recent = [tick for tick in person.cups if world.tick - tick < LATELY]
    person.cups = [*recent, world.tick]
    before = person.stress
    stress.relieve(person, max(LEAST, RELIEF * REPEAT ** len(recent)))
    what = Happening("got_coffee", person.id)
    sender = _guess(world, person)
    levels = {"stress_before": round(before), "stress_after": round(person.stress)}
    Gift.log(world, "gift", what, person.id, **levels, credited=sender and sender.id)
    memory = remember(world, person, what, "grateful")
    lines = [Move("coffee.thanks", person.id, person.id, "coffee", memory=memory.id, tags=("again",) * bool(recent))]
    if sender:
        lines.append(Move("coffee.guess", person.id, person.id, "coffee", other=sender.id))
        _credit(world, person, sender)
    musings.think_aloud(world, person, lines)


def _guess(world: World, person: Person) -> Person | None:
    def likely(other: Person) -> float:
        bond = person.bonds[other.id]
        near = distance(other.tile or other.desk, person.tile or person.desk) <= 4
        hope = 0.25 * (bond.state == "crush") + 0.15 * near + 0.1 * other.has("kind")
        return bond.affinity / 200 + hope + 0.35 * world.dice.roll("sender", person.id, other.id, len(person.cups))

    best = max((p for p in world.present() if p is not person), key=likely, default=None)
    return best if best and likely(best) >= SURE_ENOUGH else None


def _credit(world: World, person: Person, sender: Person) -> None:
    world.because = world.log("credited", Happening("guessed_sender", person.id, sender.id))
    remember(world, person, Happening("coffee_from", sender.id, person.id), "happy", circle=(person.id, sender.id))
    bonds.nudge(world, person, sender.id, 3)
    romance.stir(world, person, sender, 4)
    plans.intend(world, person, Intention(Move("thank_coffee", person.id, sender.id), world.tick + clock.DAY))
    onlookers.envy(world, person, sender, "coffee.jealous")
