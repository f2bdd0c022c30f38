"""One seed's month, with a few ideas planted, and what can be measured from it."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from engine.session import Session
from engine.session.records import Record
from engine.sim.base import clock
from engine.sim.base.text import Lang
from engine.sim.levers.inputs import Gift, Plant
from engine.sim.state.memory import Memory
from engine.sim.state.person import Person
from engine.sim.state.world import World
from tools.offices import new_session

PLANT_TIME = 10 * 60
PLANT_EVERY = 7  # days; news on the first of each week's days 3, a gathering on day 5
PARTY_TIME = 18 * 60 + 30
COFFEE_DELAY = 30  # minutes into each phase


@dataclass
class Month:
    world: World
    office: str
    records: list[Record] = field(default_factory=list)
    news_reach: list[int] = field(default_factory=list)  # knowers, two days after each planting
    activities: Counter[str] = field(default_factory=Counter)  # minutes, over everyone
    open_threads: list[int] = field(default_factory=list)  # each noon
    most_memories: int = 0
    lang: Lang = "en"
    first_week_milestones: set[tuple[str, int]] = field(default_factory=set)
    last_day_memories: set[tuple[str, int]] = field(default_factory=set)  # of importance 4 or more

    def events(self, kind: str) -> list[Record]:
        return [r for r in self.records if r.get("kind") == kind]

    @cached_property
    def lines(self) -> list[Record]:
        return [r for r in self.records if r["type"] == "line"]

    @property
    def acts(self) -> Counter[str]:
        return Counter(r["act"] for r in self.lines if r["step"] == "open")

    def held(self) -> dict[tuple[str, int], Memory]:
        return {(p.id, m.id): m for p in self.everyone().values() for m in p.memories}

    def everyone(self) -> dict[str, Person]:
        return {id: leaver.person for id, leaver in self.world.former.items()} | self.world.people


def month(
    seed: int,
    days: int,
    office: str = "startup",
    lang: Lang = "en",
    coffee: bool = False,
    without: tuple[str, ...] = (),
) -> Month:
    session = new_session(office, seed, lang, without)
    world = session.world
    result = Month(world, office, lang=lang)
    for _ in range(days * clock.DAY):
        if world.tick % clock.MINUTE == 0:
            _player(session, result, days, coffee)
            result.activities.update(person.action.activity for person in world.people.values())
        if world.tick % clock.DAY == clock.tick_at(1, clock.LUNCH):
            result.open_threads.append(len(world.storyline.threads))
        session.step()
        if records := session.take_records():
            result.records += records
            _look_at_memories(result, days)
    return result


def _player(session: Session, result: Month, days: int, coffee: bool) -> None:
    world = session.world
    if world.minute == PLANT_TIME:
        who = world.dice.pick(list(world.people), "report")
        if (earlier := f"news-{world.day - 2}") in world.facts:
            result.news_reach.append(sum(earlier in p.beliefs for p in world.people.values()))
        if world.day % PLANT_EVERY == 3:
            session.do(Plant(who, "The office is moving across town.", f"news-{world.day}"))
        if world.day % PLANT_EVERY == 5 and world.day + 2 <= days:
            session.do(Plant(who, "A pizza night", gathering=clock.tick_at(world.day + 2, PARTY_TIME)))
    if coffee and world.minute - COFFEE_DELAY in clock.PHASES.values() and world.cups and world.present():
        session.do(Gift(max(world.present(), key=lambda p: p.stress).id))


def _look_at_memories(result: Month, days: int) -> None:
    world = result.world
    result.most_memories = max(result.most_memories, *(len(p.memories) for p in world.people.values()))
    if world.day <= 7:
        result.first_week_milestones |= {key for key, m in result.held().items() if m.milestone}
    if world.day == days:
        today = (key for key, m in result.held().items() if m.importance >= 4 and clock.day_of(m.tick) == days)
        result.last_day_memories.update(today)
