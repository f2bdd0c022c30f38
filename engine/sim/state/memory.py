"""One person's recollections: how they are kept, how they fade, and how they come back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from engine.sim.base.clock import DAY
from engine.sim.vocab.because import Because
from engine.sim.vocab.feelings import Emotion
from engine.sim.vocab.happenings import Happening
from engine.sim.vocab.kinds import TOPIC_OF, Topic

CAPACITY = 50
MAX_MILESTONES = 15
MILESTONE_FLOOR = 6.0
FADE_HALF_LIFE = 4 * DAY  # without fading, a full store would stop learning
RECENCY_HALF_LIFE = DAY
PARTNER_WEIGHT = 2.5  # against 1 for each other person and the topic
PLACE_WEIGHT = 0.5
RELEVANCE_WEIGHT = 2.0  # against 1 each for recency and importance


@dataclass(frozen=True, slots=True)
class Memory:
    id: int
    what: Happening
    feeling: Emotion
    importance: int
    tick: int  # when it last happened
    recalled: int  # when it last came to mind
    place: str = ""
    times: int = 1
    milestone: bool = False
    source: str | None = None  # who told it, if it is hearsay
    fact: str | None = None
    circle: tuple[str, ...] | None = None  # the only people before whom it may come up; None is anyone
    words: str = ""  # a model's gist or insight, shown in place of `what`
    evidence: tuple["Memory", ...] = ()  # copies, so that an insight outlives what it rests on
    raised: bool = False  # already brought up with the person it concerns
    because: Because = field(default=(), kw_only=True)

    def weight(self, now: int) -> float:
        """Its importance today."""
        faded: float = self.importance * 0.5 ** ((now - self.recalled) / FADE_HALF_LIFE)
        return max(faded, MILESTONE_FLOOR) if self.milestone else faded

    @property
    def is_insight(self) -> bool:
        return TOPIC_OF[self.what.kind] == "insight"


@dataclass(frozen=True, slots=True)
class Reminder:
    """What a person is reminded by. `likeness` rates memories, by id, against a free-text cue."""

    partner: str | None = None
    people: tuple[str, ...] = ()
    topic: Topic | None = None
    place: str = ""
    likeness: Mapping[int, float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Recalled:
    memory: Memory
    sim: float
    rec: float
    imp: float

    @property
    def score(self) -> float:
        return RELEVANCE_WEIGHT * self.sim + self.rec + self.imp


def keep(memories: list[Memory], new: Memory) -> Memory:
    """Store a memory, merging a repeat into its twin and forgetting the faintest when full."""
    if new.milestone and sum(m.milestone for m in memories) >= MAX_MILESTONES:
        new = replace(new, milestone=False)
    for twin in memories:
        if twin.what == new.what and twin.words == new.words:
            memories.remove(twin)
            # Repetition strengthens, but a hundred chats never outweigh a quarrel.
            importance = max(twin.importance, min(10, new.importance + min(twin.times, 2)))
            milestone = twin.milestone or new.milestone
            new = replace(new, id=twin.id, importance=importance, times=twin.times + 1, milestone=milestone)
            break
    memories.append(new)
    if len(memories) > CAPACITY:
        memories.remove(min(memories, key=lambda m: (m.milestone, m.weight(new.recalled))))
    return new


def recall(memories: Sequence[Memory], owner: str, cue: Reminder, now: int, count: int) -> tuple[Recalled, ...]:
    """The best `count` memories by relevance, recency and importance. Nothing is changed."""
    if not memories:
        return ()
    sim = _relevance(memories, owner, cue)
    rec = 0.5 ** (np.array([now - m.tick for m in memories]) / RECENCY_HALF_LIFE)
    imp = np.array([m.weight(now) for m in memories]) / 10
    # Rounding keeps the order the same on processors that differ in the last bit.
    sim, rec, imp = sim.round(3), rec.round(3), imp.round(3)
    best = np.argsort(-(RELEVANCE_WEIGHT * sim + rec + imp), kind="stable")[:count]
    return tuple(Recalled(memories[i], float(sim[i]), float(rec[i]), float(imp[i])) for i in best)


def _relevance(memories: Sequence[Memory], owner: str, cue: Reminder) -> np.ndarray:
    """The cosine between the cue and each memory, over people, topic and place."""
    people = dict.fromkeys(cue.people, 1.0) | ({cue.partner: PARTNER_WEIGHT} if cue.partner else {})
    wanted = np.array([*people.values(), bool(cue.topic), PLACE_WEIGHT * bool(cue.place)])
    rows, squares = [], []
    for m in memories:
        cast = {p for p in (*m.what.people, m.source) if p and p != owner}
        same_place = PLACE_WEIGHT * (m.place == cue.place)
        rows.append([*(p in cast for p in people), TOPIC_OF[m.what.kind] == cue.topic, same_place])
        squares.append(len(cast) + 1 + PLACE_WEIGHT**2)
    sim: np.ndarray = np.array(rows) @ wanted / (np.sqrt(squares) * (np.linalg.norm(wanted) or 1))
    if cue.likeness:
        likeness = np.array([cue.likeness.get(m.id, 0.0) for m in memories])
        sim = sim + (1 - sim) * likeness.clip(0, 1)
    return sim
