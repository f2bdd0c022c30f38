"""The player answers someone's dilemma. What they make of it is settled when their thread is."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from engine.sim.base.text import BadInput
from engine.sim.levers.move import PlayerMove, Someone, Words, employee
from engine.sim.state.scene import Move
from engine.sim.state.thread import Thread
from engine.sim.state.world import World
from engine.sim.story import advice, dilemmas
from engine.sim.talk import musings
from engine.sim.vocab.events import About
from engine.sim.vocab.happenings import Happening


@dataclass(frozen=True, slots=True)
class Advise(PlayerMove):
    to: Someone
    choice: Annotated[str, Words("id")]

    do = "advise"
    logs: ClassVar = {"advice": About("feed", "idea", over="first", inward=True, by_player=True)}

    def make(self, world: World) -> None:
        person = employee(world, self.to)
        thread, choice = self._meant(world, [t for t in dilemmas.unanswered(world) if t.concerned == self.to])
        assert thread.dilemma
        thread.dilemma.advised = choice
        thread.dilemma.welcome = choice == dilemmas.leaning(world, thread)
        option = dilemmas.options(world, thread).get(choice)
        what = Happening("was_advised", person.id)
        self.log(world, "advice", what, person.id, thread=thread.id, choice=choice, option=option)
        thread.dilemma.because = world.because
        if person.tile:
            tags = ("good" if thread.dilemma.welcome else "bad", *advice.trust_tags(world, person))
            musings.think_aloud(world, person, [Move("advice.heard", person.id, person.id, "advice", tags=tags)])

    def _meant(self, world: World, theirs: list[Thread]) -> tuple[Thread, str]:
        """An option's id will do, or as much of its beginning as fits no other."""
        name = world.people[self.to].persona.name
        if not theirs:
            raise BadInput(
                f"{name.en} is not asking for advice. Wait until they do.",
                f"{name.ko} 님은 지금 조언을 구하고 있지 않아요. 물어 올 때까지 기다려 주세요.",
            )
        offered = [(thread, id) for thread in reversed(theirs) for id in dilemmas.options(world, thread)]
        typed = self.choice.strip().casefold().replace(" ", "_")
        found = [entry for entry in offered if entry[1].casefold() == typed][:1]
        found = found or [entry for entry in offered if entry[1].casefold().startswith(typed)]
        if len(found) != 1:
            ids = ", ".join(id for _, id in offered)
            raise BadInput(
                f"“{self.choice}” is not one of {name.en}'s choices. Give one of: {ids}.",
                f"“{self.choice}”: {name.ko} 님의 선택지가 아니에요. 다음 중에서 골라 주세요: {ids}.",
            )
        return found[0]
