"""How the rule mind answers the player: it knows a menu of questions, and otherwise only what it recalls."""

import re
from collections.abc import Iterator
from typing import Any

from engine.minds import everyday
from engine.sim.state.briefs import ReplyBrief
from engine.sim.state.memory import Memory
from engine.sim.state.scene import Cue
from engine.sim.vocab.feelings import FEELINGS
from engine.sim.vocab.kinds import WRONGS
from engine.sim.vocab.qualities import talk_tag
from engine.sim.vocab.solo_cues import INTERVIEW

MENU = {
    "plan": r"\bplan|\btoday\b|going to|계획|오늘|할 ?(거|일)",
    "news": r"\bnews|\bgossip|\brumou?r|\bheard?\b|\bnew\b|소식|소문|들은|새로운",
    "self": r"how are you|yourself|who are you|\bfeel|\bdoing\b|\bok(ay)?\b|어때|어떠|기분|괜찮|소개|누구|지내",
}
RINGS_A_BELL = 0.3  # the least similarity at which a memory counts as an answer
THE_VERY_THING = 0.6  # at which it beats the menu


def cues(brief: ReplyBrief) -> Iterator[Cue]:
    me = brief.me
    asked = next((name for name, pattern in MENU.items() if re.search(pattern, brief.question.lower())), None)
    # Secrets are kept from the player's questions as from anyone's.
    tellable = [
        r
        for r in me.memories
        if r.memory.circle is None and not r.memory.is_insight
        if r.memory.fact is None or r.memory.feeling == "curious"  # plain news
    ]
    best = max(tellable, key=lambda r: r.sim, default=None)
    if said := everyday.personal(brief):
        yield from _spoken(brief, said)
    elif brief.about:
        tie = next(tie for tie in me.ties if tie.to == brief.about)
        shared = next((r.memory for r in tellable if brief.about in r.memory.what.people), None)
        sore = (
            shared is not None and shared.what.kind in WRONGS and shared.what.people[:2] == (brief.about, me.profile.id)
        )
        tags = {"close": tie.affinity >= 70, "cold": tie.affinity <= (55 if sore else 35), "feud": tie.state == "feud"}
        yield _cue(brief, "colleague", *(tag for tag in tags if tags[tag]), other=brief.about)
        if shared:
            yield _memory(brief, shared)
    elif best and best.sim >= THE_VERY_THING:
        yield _memory(brief, best.memory)
    elif asked == "plan":
        yield _cue(brief, "plan", other=me.plan.target) if me.plan.target else _cue(brief, "no_plan")
    elif asked == "news":
        news = next((known for known in me.knows if not known.secret), None)
        if news is None:
            yield _cue(brief, "no_news")
        else:
            yield _cue(brief, "news", *["hearsay"] * bool(news.source), story=news.what, source=news.source)
    elif said := everyday.passing(brief):
        yield from _spoken(brief, said)
    elif asked == "self":
        yield _cue(brief, "self", *([f"cause={me.worry}"] if me.worry not in ("secret", "heartache") else []))
    elif best and best.sim >= RINGS_A_BELL:
        yield _memory(brief, best.memory)
    else:
        yield unknown(brief)


def everyday_cues(brief: ReplyBrief) -> list[Cue]:
    """The answer to an everyday question, if it is one."""
    return list(_spoken(brief, everyday.personal(brief) or everyday.passing(brief)))


def _spoken(brief: ReplyBrief, said: list[everyday.Say]) -> Iterator[Cue]:
    return (_keyed(brief, key, *tags, **slots) for key, tags, slots in said)


def unknown(brief: ReplyBrief) -> Cue:
    return _cue(brief, "unknown")


def _memory(brief: ReplyBrief, memory: Memory) -> Cue:
    mood = FEELINGS[memory.feeling].mood
    return _cue(brief, "memory", *mood, story=memory.what, when=memory.tick, source=memory.source)


def _cue(brief: ReplyBrief, step: str, *tags: str, **slots: Any) -> Cue:
    return _keyed(brief, f"interview.{step}", *tags, **slots)


def _keyed(brief: ReplyBrief, key: str, *tags: str, **slots: Any) -> Cue:
    me = brief.me.profile
    level = ("stressed",) if me.stress >= 60 else ("relaxed",) if me.stress < 30 else ()
    tags = (*tags, *level, me.type, me.drive, *me.traits, talk_tag(me.talkativeness), f"manner={me.manner}")
    tags += ("boss",) * brief.setting.roster[me.id].is_lead
    now = brief.setting.dice.tick
    return Cue(
        key, me.id, None, "say", "polite", INTERVIEW.get(key, ""), now, tags, project=brief.setting.project, **slots
    )
