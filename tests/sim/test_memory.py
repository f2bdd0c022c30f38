import math

from engine.sim.base.clock import DAY
from engine.sim.state.memory import CAPACITY, Memory, Reminder, keep, recall
from engine.sim.vocab.happenings import Happening


def memory(id, kind="chatted", whom="bo", importance=3, tick=0, **fields):
    return Memory(id, Happening(kind, "ann", whom), "neutral", importance, tick, tick, **fields)


def test_the_least_important_goes_first():
    store = []
    for n in range(CAPACITY + 1):
        keep(store, memory(n, whom=f"p{n}", importance=2 if n == 20 else 5))
    assert len(store) == CAPACITY
    assert 20 not in [m.id for m in store]


def test_a_full_store_still_learns_because_old_memories_fade():
    store = [memory(n, whom=f"p{n}", importance=8) for n in range(CAPACITY)]
    keep(store, memory(99, importance=4, tick=10 * DAY))
    assert 99 in [m.id for m in store]


def test_a_milestone_outlasts_a_year_of_chatter():
    store = [memory(0, "started_dating", importance=9, milestone=True)]
    for n in range(1, 365):
        keep(store, memory(n, whom=f"p{n}", importance=8, tick=n * DAY))
    assert store[0].what.kind == "started_dating"


def test_repeats_merge_and_strengthen_but_only_so_far():
    store = []
    for n in range(20):
        keep(store, memory(n, tick=n))
    assert [(m.times, m.importance, m.tick) for m in store] == [(20, 5, 19)]


def test_recall_differs_with_the_partner():
    store = [memory(1, whom="bo"), memory(2, whom="cy")]
    assert [recall(store, "ann", Reminder(partner), 0, 1)[0].memory.id for partner in ("bo", "cy")] == [1, 2]


def test_the_newer_and_the_weightier_come_first():
    newer = recall([memory(1, tick=0), memory(2, whom="cy", tick=DAY)], "ann", Reminder(), DAY, 2)
    weightier = recall([memory(1), memory(2, whom="cy", importance=9)], "ann", Reminder(), DAY, 2)
    assert [r.memory.id for r in newer] == [r.memory.id for r in weightier] == [2, 1]


def test_a_tie_all_round_still_gives_numbers():
    recalled = recall([memory(1), memory(2, whom="cy")], "ann", Reminder(), 0, 2)
    assert all(math.isfinite(r.score) for r in recalled)


def test_likeness_to_free_text_lifts_a_memory():
    store = [memory(1), memory(2, whom="cy")]
    assert recall(store, "ann", Reminder(likeness={2: 0.8}), 0, 1)[0].memory.id == 2
