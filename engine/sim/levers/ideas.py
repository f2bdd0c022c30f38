"""The player plants an idea in one head: news, a rumour with something at stake, or a get-together to hold."""

import re
from dataclasses import KW_ONLY, dataclass, replace
from typing import Annotated, ClassVar

from engine.sim.base import clock
from engine.sim.base.text import MAX_IDEA, BadInput, Text, scrub
from engine.sim.levers.move import Ahead, PlayerMove, Someone, Words, employee
from engine.sim.person import plans
from engine.sim.social import facts, gatherings, invention, stakes
from engine.sim.state.person import Person
from engine.sim.state.world import Fact, World
from engine.sim.vocab.claims import ACCUSATIONS, Stake
from engine.sim.vocab.events import About
from engine.sim.vocab.happenings import Happening

LATEST_GATHERING = plans.LAST_ORDERS - 10


@dataclass(frozen=True, slots=True)
class Plant(PlayerMove):
    to: Someone
    text: Annotated[str, Words("idea")]
    id: Annotated[str, Words("id")] | None = None
    gathering: Ahead | None = None  # when it is held
    _: KW_ONLY
    stake: Stake | None = None
    about: Someone | None = None
    true: bool = True

    do = "plant"
    logs: ClassVar = {"plant": About("feed", "idea", by_player=True, unproven=True)}

    def flaw(self) -> Text | None:
        if self.gathering is None or (self.stake, self.about, self.true) == (None, None, True):
            return None
        return Text(
            "A gathering takes no `stake`, `about` or `true`. Leave those out, or leave out `gathering`.",
            "모임에는 `stake`, `about`, `true`를 쓸 수 없습니다. 이 항목들을 빼거나 `gathering`을 빼 주세요.",
        )

    def make(self, world: World) -> None:
        if flaw := self.flaw():
            raise BadInput(flaw.en, flaw.ko)
        if self.about is not None:
            employee(world, self.about)
        person = employee(world, self.to)
        text = scrub(self.text)
        if not 0 < len(text) <= MAX_IDEA:
            raise BadInput(f"An idea takes 1 to {MAX_IDEA} characters.", f"아이디어는 1~{MAX_IDEA}자로 적어 주세요.")
        if not (self.about or may_stake(world, self.stake, text)):
            replace(self, stake=None).make(world)
            return
        fact = world.facts.get(self.id or "")
        if fact and not self._repeats(fact, text):
            raise BadInput(
                f"The id “{self.id}” is already in use. Give this idea another.",
                f"“{self.id}” ID는 이미 쓰고 있어요. 다른 ID를 정해 주세요.",
            )
        at = self.gathering
        if fact:  # the same idea, in a second head
            self._log(world, fact)
            facts.learn(world, person, fact, "planted")
            gatherings.answer(person, fact, at and "yes")
        elif at is None:
            what = self.idea(world, person, text)
            fact = facts.establish(world, what, self.id, origin="planted", stake=self.stake, true=self.true)
            self._log(world, fact)
            facts.learn(world, person, fact, "planted")
            if fact.stake is None:
                person.muse("think.idea", "idea", fact=fact.id, story=what)
            elif not stakes.accuses(fact, what, person):
                person.muse("think.rumour", "idea", fact=fact.id, story=what, tags=stakes.tags(fact))
        elif at <= world.tick or clock.minute_of(at) > LATEST_GATHERING:
            latest = clock.hhmm(LATEST_GATHERING)
            raise BadInput(
                f"A gathering has to lie ahead, and start by {latest}. Choose another time.",
                f"모임은 지금보다 나중이어야 하고, 늦어도 {latest}에는 시작해야 해요. 다른 시간을 골라 주세요.",
            )
        else:
            what = Happening("party", person.id, text=Text.of(text))
            fact = gatherings.host(world, person, what, at, id=self.id, origin="planted")
            self._log(world, fact)
        person.to_intend = person.to_intend or "shock"

    def _log(self, world: World, fact: Fact) -> None:
        at = self.gathering
        when = at and {"day": clock.day_of(at), "time": clock.hhmm(clock.minute_of(at))}
        claim = {"stake": fact.stake, "about": None if at else fact.what.who, "true": fact.true}
        self.log(world, "plant", fact.what, self.to, fact=fact.id, idea=scrub(self.text), gathering=when, **claim)

    def _repeats(self, fact: Fact, text: str) -> bool:
        """A second planting need not say again what is at stake."""
        same = (fact.origin, fact.what.text.en, fact.at) == ("planted", text, self.gathering)
        agrees = self.stake in (None, fact.stake) and self.about in (None, fact.what.who)
        return same and agrees and (self.true or not fact.true)

    def idea(self, world: World, thinker: Person, text: str) -> Happening:
        """An accusation needs a subject: the one given, the one that it names, or whoever the thinker likes least."""
        subject = self.about or (named_in(world, text) if self.stake in ACCUSATIONS else None)
        if subject or self.stake not in ACCUSATIONS:
            return Happening("text", subject, text=Text.of(text))
        suspect = min(thinker.bonds, key=lambda id: thinker.bonds[id].affinity, default=thinker.id)
        return Happening("text", suspect, text=Text.of(text), twists=("named",))


def may_stake(world: World, stake: Stake | None, text: str) -> bool:
    """For an idea with no subject given. To pick the suspect of an accusation would be to make something up."""
    return invention.allowed(world, stake) or named_in(world, text) is not None


def named_in(world: World, text: str) -> str | None:
    """The first employee whom a sentence names, in either language."""
    found = []
    for person in world.people.values():
        name = person.persona.name
        for word in {*name.en.split()[:1], *name.ko.split()[:1]}:
            # Korean drops the surname, and joins a particle to what is left.
            korean = re.fullmatch("[가-힣]{2,4}", word)
            pattern = word[-2:] if korean else rf"(?<![a-z]){re.escape(word)}(?![a-z])"
            if match := re.search(pattern, text, re.IGNORECASE):
                found.append((match.start(), person.id))
    return min(found)[1] if found else None
