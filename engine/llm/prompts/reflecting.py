"""The part of a plan's call in which someone reaches a verdict on a colleague."""

from collections import Counter
from typing import cast

from engine.llm.prompts.layers import Layers, templates
from engine.sim.state.briefs import INSIGHTS, Insight, IntendBrief
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.kinds import KINDS, Kind


class Reflection:
    """`keys` and `task` are empty unless it is time to reflect."""

    def __init__(self, brief: IntendBrief, layers: Layers, template: str) -> None:
        subject, intend = next(iter(brief.reflect_on), None), templates("intend")
        memories = (r.memory for r in brief.me.memories)
        self._evidence = [m for m in memories if subject and subject in (*m.what.people, m.source)]
        self._about = None if subject == brief.me.profile.id else subject
        self.keys: dict[str, tuple[str, ...]] = {"insight": (), "kind": self._conclusions()} if subject else {}
        name = layers.names[self._about] if self._about else intend["yourself"]
        self.task = template.format(name=name, kinds="/".join(self.keys["kind"])) if subject else ""

    def read(self, kind: str | None, words: str) -> tuple[Insight, ...]:
        evidence = tuple(memory.id for memory in self._evidence)
        return (Insight(cast(Kind, kind), self._about, evidence, words),) if words and kind else ()

    def _conclusions(self) -> tuple[str, ...]:
        """Only what the memories bear out is on offer. A small model comes to trust whoever shouted at it."""
        weight: Counter[int] = Counter()
        for memory in self._evidence:
            weight[FEELINGS[memory.feeling].valence] += memory.importance
        borne_out = {0, *(mood for mood in (1, -1) if 2 * weight[mood] > weight[-mood])}
        return tuple(
            kind
            for kind, (feeling, _, _) in INSIGHTS.items()
            if FEELINGS[feeling].valence in borne_out
            if not self._about or KINDS[kind].parts != {"who"}  # that is a verdict on oneself
        )
