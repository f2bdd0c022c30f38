"""The player plants an idea in one head: a piece of news, or a get-together to hold."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from engine.sim.base import clock
from engine.sim.base.text import MAX_IDEA, BadInput, Text, scrub
from engine.sim.levers.move import Ahead, PlayerMove, Someone, Words, employee
from engine.sim.person import plans
from engine.sim.social import facts, gatherings
from engine.sim.state.world import World
from engine.sim.vocab.events import About
from engine.sim.vocab.happenings import Happening

LATEST_GATHERING = plans.LAST_ORDERS - 10


@dataclass(frozen=True, slots=True)
class Plant(PlayerMove):
    to: Someone
    text: Annotated[str, Words("idea")]
    id: Annotated[str, Words("id")] | None = None
    gathering: Ahead | None = None  # when it is held

    do = "plant"
    logs: ClassVar = {"plant": About("feed", "idea", by_player=True, unproven=True)}

    def make(self, world: World) -> None:
        person = employee(world, self.to)
        text = scrub(self.text)
        if not 0 < len(text) <= MAX_IDEA:
            raise BadInput(f"An idea takes 1 to {MAX_IDEA} characters.", f"아이디어는 1~{MAX_IDEA}자로 적어 주세요.")
        fact = world.facts.get(self.id or "")
        if fact and (fact.origin, fact.what.text.en, fact.at) != ("planted", text, self.gathering):
            raise BadInput(
                f"The id “{self.id}” is already in use. Give this idea another.",
                f"“{self.id}” ID는 이미 쓰고 있어요. 다른 ID를 정해 주세요.",
            )
        at = self.gathering
        if fact:  # the same idea, in a second head
            facts.learn(world, person, fact, "planted")
            gatherings.answer(person, fact, at and "yes")
        elif at is None:
            fact = facts.establish(world, Happening("text", text=Text.of(text)), self.id, origin="planted")
            facts.learn(world, person, fact, "planted")
            person.muse("think.idea", "idea", fact=fact.id, story=fact.what)
        elif at <= world.tick or clock.minute_of(at) > LATEST_GATHERING:
            latest = clock.hhmm(LATEST_GATHERING)
            raise BadInput(
                f"A gathering has to lie ahead, and start by {latest}. Choose another time.",
                f"모임은 지금보다 나중이어야 하고, 늦어도 {latest}에는 시작해야 해요. 다른 시간을 골라 주세요.",
            )
        else:
            what = Happening("party", person.id, text=Text.of(text))
            fact = gatherings.host(world, person, what, at, id=self.id, origin="planted")
        person.to_intend = person.to_intend or "shock"
        when = at and {"day": clock.day_of(at), "time": clock.hhmm(clock.minute_of(at))}
        self.log(world, "plant", fact.what, person.id, fact=fact.id, idea=text, gathering=when)
