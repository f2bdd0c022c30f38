"""How the rule mind reflects and plans a day."""

from collections.abc import Iterator

from engine.sim.state.briefs import Insight, IntendBrief, Intent, Outline, Wish
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.kinds import KINDNESSES, TOPIC_OF, WRONGS, Kind
from engine.sim.vocab.qualities import PersonType
from engine.sim.vocab.routine import Mode

WORTH_PLANNING = 0.77
WISHES = 2
STILL_RAW = 8  # a hurt this important crowds out any warm conclusion
MODES_BY_TYPE: dict[PersonType, dict[Mode, float]] = {
    "worker": {"focus": 8.0, "mingle": 1.5, "coast": 0.5},
    "slacker": {"focus": 1.5, "mingle": 3.0, "coast": 5.0},
    "socialite": {"focus": 3.0, "mingle": 6.0, "coast": 1.0},
    "mz_newbie": {"focus": 5.0, "mingle": 2.0, "coast": 2.5},
}


def intend(brief: IntendBrief) -> Intent:
    dice, id = brief.setting.dice, brief.me.profile.id
    wanted = {i: o.want + 0.3 * dice.roll("wish", id, o.move.act) for i, o in enumerate(brief.options)}
    chosen = sorted((i for i in wanted if wanted[i] >= WORTH_PLANNING), key=lambda i: -wanted[i])[:WISHES]
    return Intent(_outline(brief), tuple(Wish(index) for index in chosen), tuple(_insights(brief)))


def _outline(brief: IntendBrief) -> Outline:
    me, setting, dice = brief.me.profile, brief.setting, brief.setting.dice
    worn_out = me.stress > 70 or any(r.memory.what.kind == "overworked" for r in brief.me.memories)
    pressed = bool(brief.me.tasks) and (setting.behind or setting.days_to_deadline < 2)
    modes = dict(MODES_BY_TYPE[me.type])
    modes["focus"] *= 2 if pressed else 1
    modes["coast"] *= 3 if worn_out else 1
    driven = me.type == "worker" or "ambitious" in me.traits
    return Outline(
        dice.weighted(modes, "morning", me.id),
        "desk" if dice.roll("lunch", me.id) < 0.08 + 0.25 * (pressed and driven) + 0.2 * worn_out else "lounge",
        dice.weighted(modes, "afternoon", me.id),
        dice.roll("late", me.id) < driven * (0.2 + 0.4 * pressed) * (not worn_out),
    )


def _insights(brief: IntendBrief) -> Iterator[Insight]:
    """What do my memories of this person add up to? An earlier insight counts as evidence for a stronger one."""
    me = brief.me.profile
    memories = [r.memory for r in brief.me.memories]
    kind: Kind
    for id in brief.reflect_on:
        ours = [m for m in memories if id in m.what.people[:2] and me.id in m.what.people[:2]]
        earlier = {m.what.kind: m for m in ours if m.is_insight}
        lived = [m for m in ours if not m.is_insight]
        good = [m for m in lived if FEELINGS[m.feeling].valence > 0]
        wrongs = [m for m in lived if m.what.kind in WRONGS and m.what.who == id]
        if any(m.importance >= STILL_RAW and FEELINGS[m.feeling].valence < 0 for m in lived):
            good = []
        if sum(m.times for m in wrongs) >= 2 and len(wrongs) >= len(good):
            kind, evidence = ("enemy", [earlier["wary"], *wrongs]) if "wary" in earlier else ("wary", wrongs)
        elif len(good) >= 2 and "trusts" in earlier:
            kind, evidence = "ally", [earlier["trusts"], *good]
        elif len(good) >= 2 and any(m.what.kind in KINDNESSES and m.what.who == id for m in good):
            kind, evidence = "trusts", good
        elif len(good) >= 3:
            kind, evidence = "fond", good
        else:
            continue
        yield Insight(kind, id, tuple(m.id for m in evidence))
    burdens = [m for m in memories if TOPIC_OF[m.what.kind] == "work" and FEELINGS[m.feeling].valence < 0]
    if brief.reflect_on and me.stress >= 60 and len(burdens) >= 2:
        yield Insight("overworked", None, tuple(m.id for m in burdens))
