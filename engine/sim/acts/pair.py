"""One person's view of another: the considerations that acts are scored from."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, cast

from engine.sim.base.clock import DAY, HOUR
from engine.sim.company import work
from engine.sim.person import hindsight
from engine.sim.state.memory import Memory
from engine.sim.state.person import Person
from engine.sim.state.scene import Move
from engine.sim.state.world import Fact, World
from engine.sim.vocab.bond_states import DATING
from engine.sim.vocab.kinds import KINDNESSES, TOPIC_OF, WRONGS, Kind
from engine.sim.vocab.qualities import Quality
from engine.sim.vocab.reasons import Reason

SETTLING_TIME = HOUR  # nobody harks back to what has only just happened
NO_LASTS = 5  # days, for each time that it was said
STILL_SMARTING = 0.6  # put off by more than this, nobody asks


def weightiest(parts: Mapping[str, float]) -> Reason:
    return cast(Reason, max(parts, key=parts.__getitem__))


class Urge:
    """A wanted move. Thousands are weighed a day and few are made, so the move is built only on demand."""

    __slots__ = ("_fields", "parts", "strength")

    def __init__(self, parts: Mapping[str, float], fields: dict[str, Any]) -> None:
        self.parts, self._fields = parts, fields
        self.strength = sum(parts.values())

    @property
    def move(self) -> Move:
        return Move(reason=weightiest(self.parts), **self._fields)

    def about(self, **subject: Any) -> "Urge":
        """`subject` are fields of `Move`."""
        self._fields.update(subject)
        return self

    def planned(self, bonus: float) -> "Urge":
        return Urge({**self.parts, "planned": self.parts.get("planned", 0) + bonus}, self._fields)

    def recalling(self, memory: Memory | None) -> "Urge":
        if memory is None:
            return self
        return self.about(memory=memory.id, story=memory.what, when=memory.tick, tags=("again",) * (memory.times > 1))

    def telling(self, fact: Fact) -> "Urge":
        # Only what happened at a known time has a "when"; a rumour or a standing secret has none.
        when = fact.tick if fact.origin == "event" and not fact.secret and fact.at is None else None
        return self.about(fact=fact.id, story=fact.what, when=when)


class Pair:
    """`move` is what `me` has been asked, when answering, or has in mind already, when following a plan."""

    def __init__(self, world: World, me: Person, you: Person, move: Move | None = None) -> None:
        self.world, self.me, self.you = world, me, you
        self.move = move or Move("", me.id, you.id)
        self.bond = me.bonds[you.id]
        self.liking = (self.bond.affinity - 50) / 50
        self.strain = me.stress / 100
        self.dating = self.bond.state in DATING
        self.crush = self.bond.state == "crush"
        self.feud = self.bond.state == "feud"

    @property
    def pines_elsewhere(self) -> bool:
        return not self.crush and any(bond.state == "crush" for bond in self.me.bonds.values())

    def wants(self, **parts: float) -> Urge:
        """Each keyword is a `Reason`."""
        return Urge(parts, {"actor": self.me.id, "target": self.you.id})

    def am(self, *qualities: Quality) -> int:
        return sum(map(self.me.has, qualities))

    @property
    def urged(self) -> bool:
        """Whether the player has put me up to it, so that I need no cause of my own."""
        return self.move.by == "player"

    def as_urged(self, memory: Memory | None = None) -> Urge:
        return self.wants(idea=1.0).about(tags=() if memory else ("out_of_the_blue",)).recalling(memory)

    @property
    def junior(self) -> bool:
        return self.world.level(self.me) < self.world.level(self.you)

    @cached_property
    def boss(self) -> bool:
        return self.world.is_lead(self.me)

    @cached_property
    def to_boss(self) -> bool:
        return self.world.is_lead(self.you)

    @cached_property
    def pressure(self) -> float:
        return work.pressure(self.world)

    @cached_property
    def load(self) -> int:
        return len(work.tasks_of(self.world, self.me))

    @cached_property
    def memories(self) -> list[Memory]:
        return [] if "memory" in self.world.without else self.me.memories

    @cached_property
    def _about_you(self) -> list[Memory]:
        you = self.you.id
        return [m for m in self.memories if m.what.who == you or m.what.whom == you]

    @cached_property
    def grudge(self) -> float:
        """From 0 to 1: how much of what they did to me I still feel."""
        return self._felt(WRONGS)

    @cached_property
    def sore(self) -> bool:
        if self.feud or self.ousted:
            return True
        return bool(self._about_you) and hindsight.sore(self.me, self.you.id, self.world.tick)

    @cached_property
    def ousted(self) -> bool:
        return hindsight.ousted(self.me, self.you)

    @cached_property
    def debt(self) -> float:
        return self._felt(KINDNESSES)

    def concluded(self, *kinds: Kind) -> float:
        """How many such insights I hold about them."""
        return sum(m.what.kind in kinds and m.what.whom == self.you.id for m in self._about_you)

    def times(self, kind: Kind) -> int:
        """How often I remember this happening between us."""
        return sum(m.times for m in self._about_you if m.what.kind == kind and self.me.id in m.what.people)

    def put_off(self, kind: Kind) -> float:
        """From 0 to 1: how much their saying no keeps me from asking again. Each no is minded for longer."""
        noes = [m for m in self._about_you if m.what.kind == kind and m.what.whom == self.me.id]
        if not noes:
            return 0.0
        days = (self.world.tick - max(m.tick for m in noes)) / DAY
        return max(0.0, 1 - days / (NO_LASTS * sum(m.times for m in noes)))

    def by_you(self, kinds: tuple[Kind, ...], days: float = 5) -> Memory | None:
        """Something they did to me that I have not brought up yet."""
        return self._strongest(m for m in self._unraised(kinds, days) if m.what.whom == self.me.id)

    def by_me(self, kinds: tuple[Kind, ...], days: float = 5) -> Memory | None:
        return self._strongest(m for m in self._unraised(kinds, days) if m.what.who == self.me.id)

    def between_us(self, kinds: tuple[Kind, ...], days: float = 5) -> Memory | None:
        return self.by_you(kinds, days) or self.by_me(kinds, days)

    def of_you(self, kinds: tuple[Kind, ...], days: float = 3) -> Memory | None:
        """Something that they did or underwent, without me."""
        return self._strongest(m for m in self._unraised(kinds, days) if self.me.id not in m.what.people)

    def any_memory(self, kinds: tuple[Kind, ...], days: float = 3) -> Memory | None:
        return self._strongest(self.recent(kinds, days))

    def recent(self, kinds: tuple[Kind, ...], days: float) -> Iterator[Memory]:
        return self._within(self.memories, kinds, days)

    def in_your_time(self, kinds: tuple[Kind, ...], days: float) -> Iterator[Memory]:
        """What is recent and can be spoken of as shared, since they worked here by then."""
        return (m for m in self.recent(kinds, days) if m.tick >= self.you.joined)

    def untold(self) -> list[Fact]:
        """What I know and, as far as I know, they do not; the planned subject alone, if there is one."""
        return self._untold

    def news(self) -> list[Fact]:
        """What is untold and has neither of us in it. How someone's work went is no news once they have left."""
        both = {self.me.id, self.you.id}
        news = (f for f in self._untold if f.is_news and both.isdisjoint((*f.about, *f.what.people)))
        return [f for f in news if not (f.what.who in self.world.former and TOPIC_OF[f.what.kind] == "work")]

    @cached_property
    def _untold(self) -> list[Fact]:
        facts, planned = self.world.facts, self.move.fact
        return [
            facts[id]
            for id, belief in self.me.beliefs.items()
            if self.you.id not in belief.shared and planned in (None, id) and self.you.id not in facts[id].about
        ]

    def _felt(self, kinds: tuple[Kind, ...]) -> float:
        mine = (m for m in self._about_you if m.what.kind in kinds and m.what.whom == self.me.id)
        return min(1.0, sum(m.weight(self.world.tick) for m in mine) / 12)

    def _unraised(self, kinds: tuple[Kind, ...], days: float) -> Iterator[Memory]:
        """What a model has planned to raise is not pushed aside by something that has happened since."""
        unraised = [m for m in self._about_you if not m.raised]
        planned = self.move.by == "model" and [m for m in unraised if m.id == self.move.memory and m.what.kind in kinds]
        return self._within(planned or unraised, kinds, days)

    def _within(self, memories: list[Memory], kinds: tuple[Kind, ...], days: float) -> Iterator[Memory]:
        now = self.world.tick
        # A model plans for later, so nothing is too fresh for it, and its subject does not grow too old meanwhile.
        settling, planned = (0, self.move.memory) if self.move.by == "model" else (SETTLING_TIME, None)
        timely = (
            m for m in memories if m.what.kind in kinds and (settling <= now - m.tick <= days * DAY or m.id == planned)
        )
        return (m for m in timely if hindsight.holds(self.me, m, now))

    def _strongest(self, memories: Iterator[Memory]) -> Memory | None:
        return max(memories, key=lambda m: m.weight(self.world.tick), default=None)
