"""Sitting down as a colleague or as a new intern, and standing up again."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, ClassVar

from engine.sim.base.text import BadInput, Text, scrub
from engine.sim.company import staffing
from engine.sim.levers.move import PlayerMove, Someone, Words, employee, refuse
from engine.sim.state.definitions import Persona
from engine.sim.state.person import Person
from engine.sim.state.sitting import Sitting
from engine.sim.state.staff import Hire
from engine.sim.state.world import World
from engine.sim.vocab.events import About
from engine.sim.vocab.looks import EVERYDAY, Look

MAX_NAME = 40  # characters, as in an office file
_YOUNG_HAIR = ("black", "brown", "chestnut", "blond")


@dataclass(frozen=True, slots=True)
class TakeSeat(PlayerMove):
    """As the colleague `to`, or as a new intern called `name`."""

    to: Someone | None = None
    name: Annotated[str, Words("name")] = ""

    do = "sit"
    logs: ClassVar = {"sat_down": About("feed", "sparkle", over="first", by_player=True)}

    def flaw(self) -> Text | None:
        if bool(self.to) == bool(scrub(self.name)):
            return Text(
                "Give one of the two: `to`, to be a colleague, or `name`, to join as an intern.",
                "둘 중 하나만 적어 주세요. 직원이 되려면 `to`, 인턴으로 들어가려면 `name`이에요.",
            )
        if len(scrub(self.name)) > MAX_NAME:
            return Text(f"Give a name of at most {MAX_NAME} characters.", f"이름은 {MAX_NAME}자까지 적을 수 있어요.")
        return None

    def make(self, world: World) -> None:
        refuse(self.flaw())
        if self.to:
            persona = employee(world, self.to).persona
            refuse(other_side(world, self.to))
            text = Text(f"You took {persona.name.en}'s seat.", f"{persona.name.ko} 님의 자리에 앉았다.")
        else:
            refuse(no_place(world) or name_taken(world, self.name))
            persona = _intern(world, scrub(self.name))
            text = Text(f"You joined as {persona.name.en}, an intern.", f"인턴 {persona.name.ko} 님이 되어 입사했다.")
        self.log(world, "sat_down", None, persona.id, text=text, intern=not self.to)
        if not self.to:
            staffing.queue(world, Hire(persona=persona, reason="edit"))
            staffing.settle(world)
        world.hand.seat = Sitting(who=persona.id, moved=world.tick)


@dataclass(frozen=True, slots=True)
class LeaveSeat(PlayerMove):
    """The person carries on by themselves, an intern too. A move that was still waiting for its moment is dropped."""

    do = "stand"
    logs: ClassVar = {"stood_up": About("transcript", by_player=True)}

    def make(self, world: World) -> None:
        person = seated(world)[1]
        name = person.persona.name
        text = Text(f"You left {name.en}'s seat.", f"{name.ko} 님의 자리에서 일어났다.")
        self.log(world, "stood_up", None, person.id, text=text)
        world.hand.seat = None


def seated(world: World) -> tuple[Sitting, Person]:
    seat = world.hand.seat
    if seat is None:
        raise BadInput(
            "You are nobody in this office yet. Take a seat first.", "아직 앉은 자리가 없어요. 먼저 자리에 앉아 주세요."
        )
    return seat, world.people[seat.who]


def other_side(world: World, id: str) -> Text | None:
    """Why this seat cannot be taken now: whoever began a talk must not also be the one to answer it."""
    person = world.people[id]
    scene = world.scenes.get(person.scene or 0)
    if scene is None or scene.move.by != "player" or scene.move.actor == id:
        return None
    name = person.persona.name
    return Text(
        f"{name.en} is in a talk that you started. Take this seat when it is over.",
        f"{name.ko} 님은 내가 시작한 대화의 상대예요. 대화가 끝난 뒤에 앉아 주세요.",
    )


def no_place(world: World) -> Text | None:
    """Why no intern can start now."""
    if not staffing.has_free_desk(world):
        return Text(
            "There is no free desk for an intern. Take a colleague's seat, or use a bigger map.",
            "인턴이 앉을 빈 책상이 없어요. 다른 직원의 자리에 앉거나 더 큰 맵을 써 주세요.",
        )
    if world.staff_changes:
        return Text(
            "Someone is joining or leaving just now. Try again in a moment.",
            "지금 인사 이동을 처리하는 중이에요. 잠시 뒤에 다시 해 주세요.",
        )
    return None


def name_taken(world: World, name: str) -> Text | None:
    names = {each.casefold() for badge in world.roster().values() for each in (badge.name.en, badge.name.ko)}
    if scrub(name).casefold() not in names:
        return None
    return Text(
        "Someone of that name works here, or once did. Choose another name.",
        "같은 이름의 직원이 있거나 있었어요. 다른 이름을 적어 주세요.",
    )


def intern_id(taken: Container[str]) -> str:
    return next(id for id in (f"intern{n if n > 1 else ''}" for n in count(1)) if id not in taken)


def _intern(world: World, name: str) -> Persona:
    """Of the lowest rank, learning the job of whoever is most junior."""
    mentor = min(world.people.values(), key=lambda person: (world.is_lead(person), world.level(person)))
    rank, role = world.workplace.ranks[0], mentor.persona.role
    choices = {part: EVERYDAY[part] for part in ("hair", "outfit", "top")} | {"hair_color": _YOUNG_HAIR}
    choices |= world.workplace.wardrobe(role)
    look = {part: _least_seen(world, rank.id, part, options) for part, options in choices.items()}
    return Persona(
        intern_id(world.roster()),
        Text.of(name),
        rank.ages[1],
        "mz_newbie",
        role,
        rank.id,
        drive="care",
        look=replace(Look(accessory="lanyard"), **look),
    )


def _least_seen(world: World, rank: str, part: str, options: Sequence[str]) -> str:
    """Among those of that rank first, and then among everyone who has worked here."""
    everyone = [*filter(None, map(world.persona, world.roster()))]

    def seen(option: str) -> tuple[int, int, float]:
        ranks = [persona.rank for persona in everyone if getattr(persona.look, part) == option]
        return ranks.count(rank), len(ranks), world.dice.roll("intern", part, option)

    return min(options, key=seen)
