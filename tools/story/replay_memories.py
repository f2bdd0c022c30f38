"""Feeds a recorded agent's day through one memory store, and says what survives.

Takes a `nodes.json` of the generative_agents project: `python -m tools.story.replay_memories FILE`.
"""

import argparse
import json
from collections import Counter
from datetime import datetime
from pathlib import Path
from statistics import mean

from engine.sim.base.clock import DAY
from engine.sim.base.text import Text
from engine.sim.state.memory import Memory, keep
from engine.sim.vocab.happenings import Happening


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    recorded = json.loads(parser.parse_args().file.read_text(encoding="utf-8")).values()
    nodes = sorted(recorded, key=lambda node: node["node_count"])
    start = datetime.fromisoformat(nodes[0]["created"])
    store: list[Memory] = []
    for node in nodes:
        tick = round((datetime.fromisoformat(node["created"]) - start).total_seconds() / 86400 * DAY)
        what = Happening("text", text=Text.of(node["description"]))
        keep(store, Memory(node["node_count"], what, "neutral", node["poignancy"], tick, tick))
    rated = {node["description"]: node["poignancy"] for node in sorted(nodes, key=lambda node: node["poignancy"])}
    kept = {memory.what.text.en for memory in store}
    print(f"{len(nodes)} records, {len(rated)} distinct, {len(store)} kept, {len(store) - len(kept)} duplicates")
    print(f"Mean recorded importance: {mean(rated.values()):.1f} of all, {mean(rated[t] for t in kept):.1f} of kept")
    print(f"Kept that mention being idle: {sum('idle' in text for text in kept)}")
    survivors = Counter(rated[text] for text in kept)
    for importance, count in sorted(Counter(rated.values()).items(), reverse=True):
        print(f"  importance {importance}: {survivors[importance]} of {count} kept")
    for memory in sorted(store, key=lambda memory: -memory.importance)[:5]:
        print(f"  {memory.importance} (×{memory.times}) {memory.what.text.en[:100]}")


if __name__ == "__main__":
    main()
