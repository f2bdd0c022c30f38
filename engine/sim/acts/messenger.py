"""The group messenger: an all-hands room, and a back room without the lead."""

from engine.sim.acts.act import WORKING, Act, Outcome, why
from engine.sim.acts.pair import Pair, Urge
from engine.sim.base.clock import DAY, day_of
from engine.sim.company import occasions
from engine.sim.person import hindsight
from engine.sim.vocab.kinds import Kind

LEADS_DOINGS: tuple[Kind, ...] = (
    "overtime", "chased", "called_meeting", "assigned", "bad_review", "blamed", "shot_down",
)  # fmt: skip


def _vent(p: Pair) -> Urge | None:
    lead = p.world.lead()
    if lead is None or p.boss or p.to_boss:
        return None
    # The back room hears of today's grievances, and from the one who suffered them.
    today = (m for m in p.recent(LEADS_DOINGS, 1) if day_of(m.tick) == p.world.day and not m.raised)
    told = (m for m in today if m.what.who == lead.id and m.what.whom in (None, p.me.id))
    memory = max(told, key=lambda m: m.importance, default=None)
    if p.move.act == "chat_vent":  # meant ever since the announcement, however recent that is
        memory = next((m for m in p.memories if m.id == p.move.memory), memory)
    if memory is None or not hindsight.holds(p.me, memory, p.world.tick):
        return None
    tonight = memory.what.kind == "overtime" and occasions.overtime_tonight(p.world)
    urge = p.wants(stress=0.4 * p.strain, character=0.5 * p.am("mz_newbie") + 0.15 * p.am("slacker", "instigate"),
                   occasion=0.7 * (tonight and p.am("mz_newbie")))  # fmt: skip
    return urge.recalling(memory)


def _cheer(p: Pair) -> Urge | None:
    """Once, and wanted so much that it is seldom crowded out: the player is waiting for it."""
    if p.boss or p.to_boss or p.world.since("chat_cheer") <= p.world.since("overtime_off"):
        return None
    memory = p.any_memory(("ended_overtime",), 1.5)
    return p.wants(occasion=2.0).recalling(memory) if memory else None


ACTS = (
    Act("chat_vent", "complains that {story}", _vent, {
        "pile_on": Outcome("complains too, with a new grievance",
                           lambda p: why(stress=0.3 + p.strain), ("amused", "amused"),
                           close="ends the chat, going back to work"),
        "calm": Outcome("urges everyone to calm down",
                        lambda p: why(character=0.3 + 0.4 * p.am("worker", "mediate")),
                        close="ends the chat, going back to work"),
    }, channels=("chat",), room="backroom", rest=DAY, crowd=True, face="angry", juice=3),
    Act("chat_cheer", "rejoices that {story}", _cheer, {
        "join_in": Outcome("rejoices too, with a plan for the evening", lambda p: why(occasion=1), ("happy", "happy"),
                           close="ends the chat, going back to work"),
    }, channels=("chat",), room="backroom", cause="overtime", rest=DAY, plannable=False, crowd=True, face="happy"),
    Act("chat_banter", "asks everyone an idle question",
        lambda p: None if p.boss or p.to_boss else p.wants(whim=0.38, character=0.2 * p.am("slacker", "mz_newbie")), {
        "reply": Outcome("replies",
                         lambda p: why(whim=1), ("amused", "amused"), close="ends the chat, going back to work"),
    }, channels=("chat",), room="backroom", during=("work", "overtime"), rest=DAY, plannable=False, crowd=True),
    Act("chat_notice", "posts a reminder to all staff",
        lambda p: p.wants(duty=0.55, deadline=0.15 * p.pressure), {
        "reply": Outcome("replies, knowing that the lead is reading",
                         lambda p: why(duty=1), close="ends the chat, going back to work"),
    }, tone="work", channels=("chat",), room="all", phases=("arrival", *WORKING), tool="call_meeting", rest=DAY,
        plannable=False, crowd=True),
)  # fmt: skip
